"""Being told to stop: by Ctrl-C, by a terminal that closes, or by the system."""

from __future__ import annotations

import signal
import threading
from typing import Any

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


class Stopped(BaseException):
    """It is no `Exception`, so that a bot's or a rule's own handler cannot swallow it."""


class StopSignals:
    """In a `with` block, a signal raises `Stopped`, unless `deaf` is set.

    The first one sets it: a closing terminal sends several, and none may cut the saving short.
    """

    def __init__(self) -> None:
        self.deaf = False
        self.received: int | None = None
        self._before: dict[int, Any] = {}

    def __enter__(self) -> StopSignals:
        if threading.current_thread() is threading.main_thread():
            for number in (getattr(signal, name) for name in _NAMES if hasattr(signal, name)):
                if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
                    self._before[number] = signal.signal(number, self._stop)
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._before.items():
            signal.signal(number, handler)

    def _stop(self, number: int, _: object) -> None:
        if not self.deaf:
            self.deaf, self.received = True, number
            raise Stopped
