"""Writing a file so that a failure leaves the old one whole."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from tapete.problems import Place, Problem, TapeteError, cause_of
from tapete.text import Text

_KEPT = Text(
    "The earlier '{path}' is kept as '{backup}'.",
    "El '{path}' anterior se conserva como '{backup}'.",
)


def write_file(path: Path, data: bytes) -> None:
    """Write all of `data` to `path`, or raise a `TapeteError` and change nothing.

    A file that is replaced keeps its permissions.
    """
    _write(path, data, like=path)


def _write(path: Path, data: bytes, like: Path) -> None:
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".{target.name[:50]}.{os.getpid()}.partial")
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A device or a pipe must not be replaced by a file.
            return
        with partial.open("wb") as file:
            _copy_permissions(like, partial)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        raise cannot_write(path, error) from None
    finally:
        with suppress(OSError):
            partial.unlink()


def _copy_permissions(source: Path, target: Path) -> None:
    """As far as this user and this disk allow. A source that does not exist has none."""
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(target, -1, source.stat().st_gid)
            os.chown(target, source.stat().st_uid, -1)
    with suppress(OSError):
        shutil.copymode(source, target)


def cannot_write(path: Path, error: OSError) -> TapeteError:
    cause = cause_of(error)
    message = Text(f"Cannot write it: {cause}.", f"No se puede escribir: {cause.es}.")
    return TapeteError(Problem(message, Place(str(path))))


@contextmanager
def keep_backup(path: Path, tell: Callable[[Text], object]) -> Iterator[None]:
    """Copy `path` aside, if it exists, before a `with` block replaces it.

    The copy is NAME.backup-N.SUFFIX, and `tell` gets the sentence that says so. It is not kept if
    the block leaves the file as it was.
    """
    if not os.path.isfile(path) or not path.stat().st_size:
        yield
        return
    names = (path.with_stem(f"{path.stem}.backup-{number}") for number in count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    try:
        before = path.read_bytes()
    except OSError as error:
        raise cannot_write(backup, error) from None
    _write(backup, before, like=path)
    try:
        yield
    finally:
        if path.is_file() and path.read_bytes() == before:
            backup.unlink()
        else:
            tell(_KEPT.format(path=path, backup=backup))
