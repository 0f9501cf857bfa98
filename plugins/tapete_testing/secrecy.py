"""Invariant 6: changing only what a seat cannot know changes nothing that it is shown."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from tapete import Card, Game, Move, RulesError, Seat, State, Stream
from tapete_testing.playout import Playout, all_cards, detour, wander
from tapete_testing.violations import Breach

_AHEAD = 12


def check(play: Playout, bots: Sequence[str]) -> None:
    for zone in play.rules.zones.values():
        if zone.dealt_from and zone.seen_by == "all":
            raise Breach(f"the zone '{zone.name}' is dealt hidden cards, yet is seen by all")
    _nothing_hidden_is_named(play)
    chance = Stream(play.seed, "secrets")
    factories = {spec: play.rules.host.bot(spec) for spec in bots}
    for number, (step, game) in enumerate(play.probes(24)):
        seat, other = game.decision.player, game.sample(step)
        if path := _difference(_shown(game, seat), _shown(other, seat)):
            raise Breach(f"p{seat + 1}'s {path} depends on hidden cards after move {step}")
        _samples_agree(game, other, step)
        for spec, factory in factories.items() if number % 8 == 1 else ():
            one, two = (factory().choose(Seat(world, seat, step)) for world in (game, other))
            if one != two:
                raise Breach(f"the bot '{spec}' chooses by more than its seat after move {step}")
        try:
            _play_both(game.fork(), other, chance)
            wander(other, chance, _AHEAD)
        except RulesError as error:
            detour(game, chance, 4 * _AHEAD)
            raise Breach(
                f"a sample taken after move {step} cannot be played, as when rules keep a hidden "
                f"card across a yield: {error.problems[0].message}"
            ) from error


def _nothing_hidden_is_named(play: Playout) -> None:
    """Look for hidden cards in each seat's options, the marks that it sees, and its log."""
    met: list[set[str]] = [set() for _ in range(play.players)]
    told = 0
    for step, game in play.walk():
        state = game.state
        if game.over:
            return
        for seat in state.seats:
            hidden = {card for card in all_cards(state) if not state.knows(seat, card)}
            met[seat].update(card.name for card in all_cards(state) if card not in hidden)
            # A player who names a card aloud gives nothing away.
            met[seat].update(str(a) for move in play.moves[step - 1 : step] for a in move.args)
            entries = game.log(seat, told)
            met[seat].update(_names_in(entries))
            for place, value in _open_to(game, seat, hidden):
                for card in _cards_in(value):
                    # A card that has since moved on still bears its name.
                    if card in hidden or not (state.knows(seat, card) or card.name in met[seat]):
                        raise Breach(f"{place} shows p{seat + 1} a card in '{card.zone.name}'")
            for entry in (entry for entry in entries if entry["detail"]):
                for name in sorted({card.name for card in hidden} - met[seat]):
                    if len(name) > 2 and re.search(rf"\b{re.escape(name)}\b", entry["detail"]):
                        raise Breach(
                            f"the log of p{seat + 1} names the hidden card {name} "
                            f"in the event '{entry['kind']}'"
                        )
        told = len(state.log)


def _open_to(game: Game, seat: int, hidden: set[Card]) -> Iterator[tuple[str, object]]:
    for name, marked in game.state.marks.items():
        yield from ((f"the mark '{name}'", v) for card, v in marked.items() if card not in hidden)
    if game.decision.player == seat:
        yield from ((f"the option '{move.verb}'", move.args) for move in game.decision.options)
        for key, value in game.state.vars.items():
            yield f"state.vars[{key!r}], which samples keep,", value


def _cards_in(value: object) -> Iterator[Card]:
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple | frozenset):
        for item in value:
            yield from _cards_in(item)


def _names_in(entries: list[dict[str, Any]]) -> Iterator[str]:
    things = (entry[key] for entry in entries for key in ("card", "other"))
    return (thing["name"] for thing in things if isinstance(thing, dict) and thing)


def _samples_agree(game: Game, other: Game, step: int) -> None:
    if game.sample(step + 1).digest() != other.sample(step + 1).digest():
        raise Breach(f"a sample taken after move {step} depends on how the hidden cards lay")
    if other.state.log or other.history:
        raise Breach(f"a sample taken after move {step} keeps the past")
    real, dealt = (sorted(card.name for card in all_cards(g.state)) for g in (game, other))
    if real != dealt:
        raise Breach(f"a sample taken after move {step} has other cards than the game")


class _FixedChance(State):
    """Gives two games the same luck from here on, so that only their hidden cards differ."""

    __slots__ = ()

    def random(self, stream: str) -> Stream:
        key = f"conformance {stream}"
        self.vars[key] = self.vars.get(key, 0) + 1
        return Stream(self.vars[key], stream)


def _play_both(game: Game, other: Game, chance: Stream) -> None:
    """Make the same moves in both until the rules disclose a difference, by a card or an event."""
    seat, told = game.decision.player, len(game.state.log)
    game.state.__class__ = other.state.__class__ = _FixedChance
    for _ in range(_AHEAD):
        ours, theirs = _moves(game, seat), _moves(other, seat)
        shared = [key for key in ours if key in theirs]
        if not shared:
            return
        key, phase = chance.choice(shared), game.state.phase
        game.apply(ours[key])
        other.apply(theirs[key])
        where = f"after '{ours[key].verb}' in phase '{phase}'"
        if game.over or other.over:
            return
        if game.log(seat, told) != other.log(seat):
            by_progress = sorted(
                [(game, told), (other, 0)], key=lambda g: len(g[0].log(seat, g[1]))
            )
            if _asks_more(*by_progress[0], *by_progress[1], seat):
                raise Breach(f"hidden cards decide whether a player is asked at all {where}")
            return
        if _known(game.state, seat) != _known(other.state, seat):
            return
        if _picks_unseen(game, seat) != _picks_unseen(other, seat):
            return
        if path := _difference(_shown(game, seat), _shown(other, seat)):
            raise Breach(
                f"p{seat + 1}'s {path} depends on hidden cards {where}, and no event discloses them"
            )


def _picks_unseen(game: Game, seat: int) -> bool:
    """Whether a card's text has someone pick a hidden card. It shows whether there is any."""
    cards = [arg for move in game.decision.options for arg in move.args if isinstance(arg, Card)]
    return bool(game.decision.card) and not all(game.state.knows(seat, card) for card in cards)


def _asks_more(one: Game, start: int, other: Game, other_start: int, seat: int) -> bool:
    """Whether `one` gets to where `other` is by only answering a question put to someone else."""
    behind, ahead = one.log(seat, start), other.log(seat, other_start)
    if behind != ahead[: len(behind)] or one.decision.player == seat or not one.decision.default:
        return False
    one.apply(one.decision.default)
    kinds = [[entry["kind"] for entry in log] for log in (one.log(seat, start), ahead)]
    places = {not g.over and (g.state.phase, g.decision.player) for g in (one, other)}
    return kinds[0] == kinds[1] and len(places) == 1


def _moves(game: Game, seat: int) -> dict[tuple[object, ...], Move]:
    """The options, keyed so that a hidden card matches its like in another deal."""

    def key(arg: Card | int | str) -> object:
        if isinstance(arg, Card):
            known = game.state.knows(seat, arg)
            return arg.name, known and arg.id, game.state.modifiers.get(arg)
        return arg

    return {(move.verb, *map(key, move.args)): move for move in game.decision.options}


def _known(state: State, seat: int) -> list[tuple[str, str]]:
    return [(card.zone.name, card.name) for card in all_cards(state) if state.knows(seat, card)]


def _shown(game: Game, seat: int) -> dict[str, Any]:
    notes = list(game.decision.notes) if game.decision.player == seat else []
    return {"view": game.view(seat), "notes": notes}


def _difference(one: Any, other: Any, path: str = "") -> str:
    """The way to the first part that differs, such as "view.decision.prompt", or ""."""
    if one == other:
        return ""
    if isinstance(one, list) and isinstance(other, list):
        one, other = dict(enumerate(one)), dict(enumerate(other))
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        key = next(key for key in one if one[key] != other[key])
        return _difference(one[key], other[key], f"{path}.{key}")
    return path.lstrip(".")
