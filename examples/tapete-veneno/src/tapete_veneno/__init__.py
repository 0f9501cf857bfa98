"""Registers Veneno. This runs for every command, so the real imports wait inside the hooks."""

from __future__ import annotations

from collections.abc import Callable

import tapete

TAPETE_API = 1


@tapete.hookimpl
def tapete_words() -> list[object]:
    from tapete_veneno.keyword import POISON

    return [POISON]


@tapete.hookimpl
def tapete_rules(rules: tapete.Draft) -> None:
    from tapete_veneno.keyword import install

    install(rules)


@tapete.hookimpl
def tapete_bots() -> dict[str, Callable[..., tapete.Bot]]:
    from tapete_veneno.bot import Poisoner

    return {"poisoner": Poisoner}
