"""The user's cache folder. All in it can be made again, so losing it only costs time."""

from __future__ import annotations

import os
from hashlib import blake2b
from pathlib import Path


def cache_file(name: str) -> Path:
    """Raises `RuntimeError` for a user with no home folder."""
    folder = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(folder or Path.home() / ".cache", "tapete", name)


def digest(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()
