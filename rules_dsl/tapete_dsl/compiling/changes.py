"""Changes to stats: how big they are, how long they last, and what the players are told."""

from __future__ import annotations

from functools import partial
from typing import cast

from tapete import Aura, Card, Event, Gift, Listener, Modifier, Rules, State, Steps, Text
from tapete_dsl import tree
from tapete_dsl.compiling.amounts import always, amount, finder, holds
from tapete_dsl.compiling.picking import noted, sampled
from tapete_dsl.printing.abilities import quotation
from tapete_dsl.setting import Setting
from tapete_dsl.words.context import Amount, Context, Start, Subject, bind, carried
from tapete_dsl.words.kinds import Change, Keyword

BLANK = "no abilities"
_LOST = -1_000_000
_CHANGED = Text("{card}: {other} {detail}.")
_DURATIONS = {
    "": Text("while it stays in play", "mientras siga en juego"),
    "this turn": Text("until the end of the turn", "hasta el final del turno"),
    "later": Text("until the end of turn {last}", "hasta el final del turno {last}"),
    "only": Text("during turn {last}", "durante el turno {last}"),
}


def sized(word: Keyword, number: int) -> str:
    """Each size of a keyword has abilities of its own. The table shows only their sum."""
    return f"_{word.name} {number}"


def boost_sizes(boost: tree.Boost, setting: Setting) -> dict[str, Amount]:
    """What a boost adds to each stat, or takes from it. A keyword is a stat of 1."""
    given = {name: 1 for word in boost.keywords for name in (word.name, *word.implies)}
    for gift in boost.gifts:
        if isinstance(gift, tree.Sized):
            given |= {gift.keyword.name: gift.number, sized(gift.keyword, gift.number): 1}
        else:
            name = str(quotation(gift, setting))  # So all who give that text give one stat.
            given[name] = given.get(name, 0) + 1
    if boost.loses:
        given = dict.fromkeys(given, _LOST) or {BLANK: 1}
    factor = amount(boost.times, setting) if boost.times else None
    amounts = {stat: partial(_scaled, n, factor) for stat, n in boost.stats if n or boost.sets}
    return {**amounts, **{stat: partial(_scaled, n, None) for stat, n in given.items()}}


def _scaled(number: int, factor: Amount | None, context: Context) -> int:
    return context.state.bounded(number * max(0, factor(context))) if factor else number


def turns(duration: str, state: State, you: int, subject: Subject) -> tuple[int, int | None]:
    """The first and the last turn of a change."""

    def next_turn(seat: int) -> int:
        turn, playing = state.turn + 1, state.beside(state.active, state.direction)
        while playing != seat and turn <= state.turn + len(state.seats):
            turn, playing = turn + 1, state.beside(playing, state.direction)
        return turn

    if duration in ("", "this turn"):
        return 0, state.turn if duration else None
    rival = state.beside(you, state.direction)
    if duration.startswith("in "):
        holder = subject.controller if isinstance(subject, Card) else subject
        turn = next_turn({"in your turn": you, "in enemy turn": rival}.get(duration, holder))
        return turn, turn
    yours, theirs = next_turn(you), next_turn(rival)
    ends = {"next turn": yours - 1, "through next turn": yours, "enemy turn": theirs}
    return 0, ends.get(duration)


class Changer:
    """One change, compiled: `amounts` has what it makes of each stat, and `sets` those it sets."""

    def __init__(self, do: tree.Do, setting: Setting) -> None:
        word, args = do.word, do.named()
        assert isinstance(word, Change)
        self.to, self.trait = next((to, p.trait) for name, p, to in do.targets() if name == "to")
        self.duration, found = do.duration, sampled(self.to, setting, self.trait)
        # No sample repeats it with a filter left out, or in a pile whose cards are drawn clean.
        seen = found and all(zone.seen_by != "none" for zone in found.zones)
        self._sampled = found if seen and found and found.selector == self.to else None
        if word.stat:
            number, sign = amount(args["amount"], setting), word.sign or 1
            self.amounts: dict[str, Amount] = {word.stat: lambda c: sign * max(0, number(c))}
            self.sets, self.loses = set() if word.sign else {word.stat}, False
        else:
            boost = args["boost"]
            self.amounts, self.loses = boost_sizes(boost, setting), boost.loses
            self.sets = {stat for stat, _ in boost.stats if boost.sets}
        self._replaced = self.amounts.keys() - {BLANK} if self.loses else self.sets
        self._keywords = {word.name for word in setting.vocabulary.of(Keyword)}
        self._said: dict[object, Text] = {}

    def by(self, context: Context) -> dict[str, int]:
        return {stat: size(context) for stat, size in self.amounts.items()}

    def run(self, openly: bool, context: Context, to: list[Subject], by: dict[str, int]) -> None:
        """With `openly`, a sample may make a change to hidden cards again, to its own."""
        state, you, sets = context.state, context.you, self._replaced
        if openly and self._sampled:
            given = {seat: self._modifiers(context, seat, by) for seat in state.seats}
            noted(self._sampled, context, to, given)
        for subject in to:
            since, until = turns(self.duration, state, you, subject)
            for stat, size in by.items():
                state.modify(subject, stat, size, until, sets=stat in sets, since=since)
            for stat in self._also_lost(state, subject) if self.loses else ():
                state.modify(subject, stat, -1, until, sets=True, since=since)
            if isinstance(subject, Card) and subject.zone.in_play:
                key = *by.values(), since, until == state.turn or (until,)
                if key not in self._said:
                    self._said[key] = self._told(state, dict(by), since, until)
                state.emit("changed", you, context.source, subject, 0, self._said[key], _CHANGED)

    def _modifiers(self, context: Context, seat: int, by: dict[str, int]) -> tuple[Modifier, ...]:
        since, until = turns(self.duration, context.state, context.you, seat)
        return tuple(Modifier(s, size, until, s in self._replaced, since) for s, size in by.items())

    def _also_lost(self, state: State, subject: Subject) -> list[str]:
        """With all abilities go those that were given; with a keyword, each of its sizes."""
        given = dict.fromkeys(m.stat for m in state.modifiers.get(subject, ()) if m.amount > 0)
        if BLANK in self.amounts:
            return [s for s in given if Gift.is_unseen(s) or self._is_ability(s)]
        printed = subject.definition.stats if isinstance(subject, Card) else {}
        sizes = filter(Gift.is_unseen, {**printed, **given})
        return [stat for stat in sizes if stat[1:].rpartition(" ")[0] in self.amounts]

    def _is_ability(self, stat: str) -> bool:
        return stat in self._keywords or Gift.is_quoted(stat)

    def _told(self, state: State, by: dict[str, int], first: int, last: int | None) -> Text:
        """Such as "gets +2/+0 and gains Range until the end of the turn"."""
        rules, parts = cast("Rules", state.rules), []
        pair = [stat for stat in rules.variant.stats if stat not in self._replaced]
        if len(pair) > 1 and by.keys() & pair:
            both = "/".join(f"{by.pop(stat, 0):+}" for stat in pair)
            parts.append(Text(f"gets {both}", f"recibe {both}"))
        for stat, size in by.items():
            if not Gift.is_unseen(stat):
                parts.append(self._wording(stat, size).format(label=rules.label(stat), size=size))
        ends = "only" if first else "this turn" if last == state.turn else "later"
        span = _DURATIONS["" if last is None else ends].format(last=last)
        return Text(" and ", " y ").join(parts) + " " + span

    def _wording(self, stat: str, size: int) -> Text:
        if stat == BLANK:
            return Text("loses its abilities", "pierde sus habilidades")
        if size < 0 and stat in self._replaced:
            return Text("loses {label}", "pierde {label}")
        if self._is_ability(stat):
            return Text("gains {label}", "gana {label}") + f" {size}" * (size > 1)
        if stat in self._replaced:
            return Text("has {label} {size}", "pasa a tener {label} {size}")
        return Text("gets {size:+} {label}", "recibe {size:+} de {label}")


class Standing(Changer):
    """A change that holds for whichever cards fit, and only while its test does."""

    def __init__(self, do: tree.Do, only_if: tree.Test | None, setting: Setting) -> None:
        super().__init__(do, setting)
        self.cards, self.test = finder(self.to, setting, self.trait), holds(only_if, setting)
        self.printed = not do.lasting and self.to.pick != "next"
        # A count that is the same for every card that it changes is worth keeping.
        counts = any(isinstance(node, tree.Count | tree.Reading) for node in tree.walk(do))
        self.alike = counts and self.printed and not tree.refers(do, "own")
        values = (node for node in tree.walk(do) if isinstance(node, tree.Value))
        self.constant = all(type(value) is tree.Constant for value in values)

    def aura(self, stat: str, size: Amount, start: Start = Context, since: int = 0) -> Aura:
        cards, test, alike, sets = self.cards, self.test, self.alike, stat in self.sets
        own, friendly = cards.selector.ref == "self", self.printed and cards.side == "friendly"
        plain = friendly and cards.plain and not (cards.tests or cards.whose or sets)
        flat = size(cast(Context, None)) if plain and test is always and self.constant else 0
        other = cards.selector.other

        def reaches(source: Card, card: Card) -> bool:
            if own or (friendly and card.controller != source.controller):
                return card is source
            if flat and (card.zone not in cards.zones or (other and card.serial == source.serial)):
                return False
            return cards.kind[card.definition]

        def amount(state: State, source: Card, subject: Subject) -> int:
            if state.turn < since or not cards.matches(context := start(state, source), subject):
                return -sets
            if test is not always and not state._once((test, source), partial(test, context)):
                return -sets
            context._own = subject if isinstance(subject, Card) else None
            return state._once((size, source), partial(size, context)) if alike else size(context)

        return Aura(stat, amount, sets, reaches, flat)

    def begin(self, outer: Context) -> None:
        """Start it for its duration. One for the "next" card ends when such a card is played."""
        state, you, start, once = outer.state, outer.you, carried(outer), self.to.pick == "next"
        holder = you if once else state.beside(you, state.direction)
        since, until = turns(self.duration, state, you, holder)
        if self.to.pick == "each":  # A later "them" is those that fit now.
            bind(outer, self.to.binds, self.cards.find(outer))

        def ends(state: State, source: Card, event: Event) -> bool:
            card = event.card if state.turn >= since else None
            return card is not None and self.cards.matches(start(state, source), card, True)

        for stat, size in self.amounts.items():
            size = partial(_scaled, size(outer), None) if once else size
            event, aura = "played" if once else "lasting", self.aura(stat, size, start, since)
            state.listen(outer.source, Listener(event, ends, _nothing, once, until, aura=aura))


def _nothing(*_: object) -> Steps[None]:
    yield from ()
