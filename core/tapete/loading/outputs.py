"""Writing a file so that a failure leaves the old one whole."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from tapete.problems import Place, Problem, TapeteError
from tapete.text import Text


def write_file(path: Path, data: bytes) -> None:
    """Write all of `data` to `path`, or raise a `TapeteError` and change nothing."""
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".{target.name[:100]}.{os.getpid()}.partial")
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # A device or a pipe must not be replaced by a file.
            return
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        cause = error.strerror
        message = Text(f"Cannot write it: {cause}.", f"No se puede escribir: {cause}.")
        raise TapeteError(Problem(message, Place(str(path)))) from None
    finally:
        with suppress(OSError):
            partial.unlink()
