"""The variants and bots on offer. A request picks among them by name, and never gives a path."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import click

import tapete
from tapete import Rules, Text
from tapete.cli import load_rules
from tapete.files import Node
from tapete_web.forms import describe_field
from tapete_web.match import HUMAN, Match
from tapete_web.trial import game_with

_NEEDS_VARIANT = "--rule, --cards and --set need a VARIANT."


class Offered:
    """The installed variants, after the one that the command line named and changed."""

    def __init__(self, variant: str | None, loading: Mapping[str, Any]) -> None:
        self._plugins = loading.get("plugins", ())
        host = tapete.Host(self._plugins)
        self.bots = sorted(host.offers("tapete_bots"), key=lambda name: name != "search")
        self._sources: dict[str, tuple[str, Mapping[str, Any]]] = {}
        if variant:
            self._sources[load_rules(variant, **loading).name] = variant, loading
        elif any(value for key, value in loading.items() if key != "plugins"):
            raise click.UsageError(_NEEDS_VARIANT)
        self.titles = {}
        for name, owners in host.offers("tapete_variants").items():
            self.titles[name] = owners[0][1].title
            self._sources.setdefault(name, (name, {"plugins": self._plugins}))
        self.variants = list(self._sources)

    def load(self, name: str, new_card: Node | None = None) -> Rules:
        """The variant as its files are now."""
        source, loading = self._sources[
            _one_of(name, self.variants, Text("variant", "la variante"))
        ]
        return tapete.load(source, new_cards=Node([new_card] if new_card else []), **loading)

    def describe(self, name: str) -> dict[str, Any]:
        """What the new-game form asks about a variant."""
        rules = self.load(name)
        return {
            "summary": rules.variant.summary,
            "players": list(rules.variant.players),
            "decks": [deck.name for deck in rules.playable_decks()],
            "rules": [
                describe_field(rule, rules.house[n]) for n, rule in rules.house_fields.items()
            ],
        }

    def start(
        self,
        rules: Rules,
        players: Sequence[str],
        decks: Sequence[str],
        seed: int,
        card: tapete.CardDef | None = None,
    ) -> Match:
        """A new match. The seed picks each deck that is "", and `card` goes to the first seat."""
        for player in players:
            _one_of(player, [HUMAN, *self.bots], Text("player", "el jugador"))
        legal = {deck.name: deck for deck in rules.playable_decks()}
        chosen = [
            legal[_one_of(name, legal, Text("deck", "el mazo"))]
            if name or not legal
            else tapete.Stream(seed, f"deck of {seat}").choice(list(legal.values()))
            for seat, name in enumerate(decks)
        ]
        game = (
            game_with(card, rules, len(players), chosen, seed)
            if card
            else rules.new_game(seed, players=len(players), decks=chosen)
        )
        return Match(game, players, seed)

    def resume(self, content: bytes) -> Match:
        """The match in a save. Its bots play with their default options."""
        saved = tapete.SavedGame.decode(content, "JSON")
        names = [player.partition(":")[0] for player in saved.players]
        players = [name if name in self.bots else HUMAN for name in names]
        return Match(saved.resume(self._plugins), players, saved.data["seed"])


def _one_of(name: str, names: Iterable[str], what: Text) -> str:
    if name not in names:
        raise Node(name).unknown(what, names)
    return name
