"""Listening on loopback until Ctrl-C."""

from __future__ import annotations

import os
import socket
import webbrowser
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from tapete import TapeteError, Text
from tapete.cli import echo

_READY = Text(
    "The table is at {url} (Ctrl-C stops it).", "La mesa está en {url} (Ctrl-C la cierra)."
)
_NO_PORT = Text(
    "Cannot listen on port {port}: {cause}. Choose another with --port.",
    "No se puede escuchar en el puerto {port}: {cause}. Elige otro con --port.",
)


def serve(app: ASGIApp, port: int, launch: bool = False, ready: str = _READY) -> None:
    """Listen on 127.0.0.1 until Ctrl-C. `ready` is printed with its {url}, which `launch` opens."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise TapeteError(_NO_PORT.format(port=port, cause=cause)) from None
    # Accepted sockets inherit this; without it each answer waits for a delayed acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app,
        log_level="critical",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=2,
    )
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    with listener, suppress(KeyboardInterrupt):
        echo(ready.format(url=url))
        if launch:
            webbrowser.open(url)
        uvicorn.Server(config).run([listener])
