"""From an exception in a plugin's code to an error that names the plugin and the card."""

from __future__ import annotations

import traceback
from typing import TYPE_CHECKING, cast

from tapete.kernel.cards import Card
from tapete.kernel.moves import Move
from tapete.kernel.state import State
from tapete.problems import RulesError, TapeteError
from tapete.text import Text

if TYPE_CHECKING:
    from tapete.loading.rules import Rules


def blame(error: Exception, state: State, move: Move | None) -> TapeteError:
    """Name the plugin whose code raised, and the card that it was working for."""
    if isinstance(error, TapeteError):
        return error
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    modules = {frame.f_globals.get("__name__", "").partition(".")[0] for frame in frames}
    culprits = [
        plugin.name for plugin in cast("Rules", state.rules).plugins if plugin.package in modules
    ]
    named = [arg for arg in (move.args if move else ()) if isinstance(arg, Card)]
    card = state.acting or next(iter(named), None)
    last = traceback.extract_tb(error.__traceback__)[-1]
    message = Text(
        "Plugin '{plugin}' failed{card}: {error} ({place})",
        "El plugin '{plugin}' falló{card}: {error} ({place})",
    )
    return RulesError(
        message.format(
            plugin=culprits[-1] if culprits else state.rules.variant.name,
            card=Text(f" on the card '{card.name}'", f" con la carta '{card.name}'")
            if card
            else "",
            error=f"{type(error).__name__}: {error}",
            place=f"{last.filename}:{last.lineno}",
        )
    )
