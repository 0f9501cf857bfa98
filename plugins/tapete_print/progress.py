"""A progress bar, on a terminal only."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from tapete import Text, say
from tapete.cli import lang

T = TypeVar("T")


def counted(things: Collection[T], label: str = Text("Drawing", "Dibujando")) -> Iterable[T]:
    console = Console(stderr=True)
    if not console.is_terminal:
        return things
    return track(things, say(label, lang()), len(things), console=console, transient=True)
