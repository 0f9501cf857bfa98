"""Listening on loopback until Ctrl-C."""

from __future__ import annotations

import os
import socket
import webbrowser
from contextlib import suppress

import uvicorn

from tapete import TapeteError, Text
from tapete.cli import echo, lang
from tapete_web.offered import Offered
from tapete_web.routes import application

_READY = Text(
    "The table is at {url} (Ctrl-C stops it).", "La mesa está en {url} (Ctrl-C la cierra)."
)
_NO_PORT = Text(
    "Cannot listen on port {port}: {cause}. Choose another with --port.",
    "No se puede escuchar en el puerto {port}: {cause}. Elige otro con --port.",
)


def serve(offered: Offered, port: int, launch: bool) -> None:
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise TapeteError(_NO_PORT.format(port=port, cause=cause)) from None
    # Accepted sockets inherit this; without it each answer waits for a delayed acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        application(offered, lang()),
        log_level="critical",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=2,
    )
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    with listener, suppress(KeyboardInterrupt):
        echo(_READY.format(url=url))
        if launch:
            webbrowser.open(url)
        uvicorn.Server(config).run([listener])
