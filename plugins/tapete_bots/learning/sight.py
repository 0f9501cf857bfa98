"""A move as features, made only from what the deciding seat can see. It names no game."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import compress, zip_longest
from typing import Any, TypeAlias, cast

from tapete import Card, CardDef, Decision, Move, Rules
from tapete.kernel.components import TOLD
from tapete.kernel.variables import plain
from tapete_bots.learning import features
from tapete_bots.learning.board import Board, Thing
from tapete_bots.learning.facts import OF_CARD, Facts, lateness, sides
from tapete_bots.learning.features import Block, Case, Figures, Looks, clash, sign
from tapete_bots.learning.traits import squashed, traits

Found: TypeAlias = Iterator[Block | Case]
Part: TypeAlias = tuple[Callable[..., Iterable[Block | Case]], *tuple[Any, ...]]
"""A method of `Sight` with its arguments. Moves that have a part in common share the work."""

_THINGS = (Card, CardDef)


class Sight:
    """One decision. `last` is the card that the seat last acted with, for a rule's questions."""

    def __init__(self, board: Board, decision: Decision, last: Card | None) -> None:
        self.state = state = board.state
        self.board, self.rules, self.seat = board, cast(Rules, state.rules), decision.player
        self._of, self._whose = board.__getitem__, board.layout.whose.__getitem__
        self.default, self.late = decision.assumed, lateness(state)
        source = decision.card
        if source and source.serial < 0 and source.name not in self.rules.cards:
            source = last or source
        self.source = source if source and state.knows(self.seat, source) else None
        self.team = state.team(self.seat)
        self.asked = decision.card is not None
        self._looks: dict[object, object] = {}
        self._one_verb = len({move.verb for move in decision.options}) == 1

    def look(self, move: Move) -> object:
        """The same for two moves that it has no reason to tell apart."""
        return move.verb, *map(self._first_like, move.args)

    def _first_like(self, thing: object) -> object:
        if (
            type(thing) is not Card
            or thing.zone.slot_mark
            or not self.state.knows(self.seat, thing)
        ):
            return thing
        if (found := self._looks.get(thing)) is None:
            found = thing.definition, thing.zone, thing.controller
            if thing.zone.in_play:
                marks = [marked.get(thing) for marked in self.state.marks.values()]
                facing = map(self._of, self._aimed_at.get(thing, ()))
                found = found, self._of(thing), self.state.modifiers.get(thing), *marks, *facing
            found = self._looks[thing] = self._looks.setdefault(found, thing)
        return found

    def parts(self, move: Move) -> list[Part]:
        verb, cards = move.verb, self.rules.cards
        parts: list[Part] = [] if self._one_verb else [(Sight.of_verb, verb)]
        first: Thing | None = None
        for arg in move.args:
            thing = cards.get(arg, arg) if type(arg) is str else arg
            if not isinstance(thing, _THINGS):
                parts.append((Sight.of_word, verb, thing))
                if type(thing) is int and self._slots and not self.asked:
                    parts.append((Sight.of_slot, verb, first, thing))
                elif type(thing) is int and 0 < thing <= len(self._unseen) and not self.asked:
                    parts.append((Sight.of_unseen, verb, thing))
            elif type(thing) is Card and not self.state.knows(self.seat, thing):
                parts.append((Sight.of_word, verb, self._place(thing)))
            elif first:
                parts.append((Sight.of_pair, verb, first, thing))
            else:
                parts.append((Sight.of_target if self.asked else Sight.of_card, verb, thing))
                first = thing
        if self.default and verb == self.default.verb and move == self.default:
            parts.append((Sight.of_word, verb, "by default"))
        return parts

    def of_verb(self, verb: str) -> Found:
        yield features.of_phase, verb, self.state.phase
        if self.source:
            yield f"{verb} for{OF_CARD}{self.source.name}", self._brief, 1
        elif verb != "pass":
            yield f"{verb} when", self._scene, 0.5

    def of_word(self, verb: str, word: object) -> Found:
        """A number, a player, or a word such as a colour."""
        state, source = self.state, self.source and self.source.definition
        if type(word) is int and self.asked and self._slots:
            yield from self.of_slot(verb, self.source, word)
            yield features.of_place, verb, word
            return
        seats = {f"p{seat + 1}": seat for seat in state.seats} if str(word)[:1] == "p" else {}
        if (seat := seats.get(str(word))) is None:
            yield features.of_word, self.rules, verb, word, source if type(word) is int else None
        else:
            facts = {{"": "mine", "their ": "theirs"}.get(self._whose(seat), "partner"): 1.0}
            facts |= {name: squashed(n[seat]) / 2 for name, n in state.counters.items()}
            yield verb, facts, 1
            yield from features.for_effects(self.rules, verb, facts, source) if source else ()
        if self.asked and ((words := self.board.layout.words) is None or word in words):
            yield f"{verb} about", self._about(word), 1

    def _about(self, word: object) -> Facts:
        """The cards that a word picks out: those of a place, or those that a clue would tell of."""
        facts, lead = dict[str, float](), 0
        for side, pile in self._seen:
            zone = pile[0].zone
            if word == zone.label:
                lead += sum(sum(self._of(card)[-1:]) for card in pile) * (
                    -1 if "their" in side else 1
                )
                facts[f"{side}cards"] = squashed(len(pile))
            for card in pile if zone.seen_by == "others" else ():
                told = [value for _, value, so in self.state.marks[TOLD].get(card, ()) if so]
                its = traits(self.rules, card.definition)
                if word in (*its.suits, *self._of(card)) and word not in told:
                    facts[f"{side}{self._step(card.definition)} {len(told)}"] = 1
        return facts | ({f"lead {max(-3, min(3, (lead + 1) // 3))}": 1} if facts else {})

    def of_unseen(self, verb: str, place: int) -> Found:
        """A card of its own that it cannot see, by the cards that its clues leave possible."""
        told = self.state.marks[TOLD].get(self._unseen[place - 1], ())
        steps = Counter[str]()
        for card, copies in self._missing.items():
            if all((plain(card.fields.get(name)) == plain(v)) == so for name, v, so in told):
                steps[self._step(card)] += copies
        facts = {step: 2 * copies / steps.total() for step, copies in steps.items()}
        facts |= {f"surely {step}": 1 for step in steps if len(steps) == 1}
        yield f"{verb} unseen", facts | {f"told {name}": 1 for name, _, so in told if so}, 2

    def of_card(self, verb: str, card: Thing) -> Found:
        """The card that a move is made with."""
        rules, printed = self.rules, _printed(card)
        its, head = traits(rules, printed), f"{verb} {self._place(card)}"
        named = f"{verb}{OF_CARD}{printed.name}"
        yield features.of_print, rules, head, printed, self.late
        yield f"{head} {printed.type.name}", self._brief, 1
        if type(card) is Card and card.zone.in_play:
            yield features.in_play, named, head, self._looks_of(card)
        else:
            own = self.board.own_names
            company = its.company and not any(group.isdisjoint(own) for group in its.company)
            yield named, self._brief, 1
            yield features.of_company, named, min(own.count(printed.name), 3), bool(company)
        if not rules.variant.stats:
            yield f"{head} beside", self._beside_the_table(printed), 1
        elif figures := self._of(card):
            yield features.against, f"{head} against", figures, self.board.rivals()
        elif its.amount:
            yield features.effect_against, rules, verb, printed, self.board.rivals()

    def of_target(self, verb: str, card: Thing) -> Found:
        """The card that a question is answered with."""
        printed, head = _printed(card), f"{verb} {self._place(card)}"
        sizes = traits(self.rules, printed).sizes
        facts = {"": 1.0, **sizes}
        if isinstance(card, Card):
            facts |= features.as_it_is(self._looks_of(card))
        else:
            facts |= {"unseen": squashed(self._missing[card]), "held": card in self._shown}
        yield f"{head}{OF_CARD}{printed.name}", {"": 1}, 1
        if self.source:
            its, figures = traits(self.rules, self.source.definition), self._of(card)
            facts[f"amount {clash((its.amount, 0), figures)}"] = 1
            facts[f"clash {clash(self._of(self.source), figures)}"] = 1
            yield f"{head} by{OF_CARD}{self.source.name}", facts, 1
            yield from ((f"{head} to {effect}", facts, 1) for effect in its.words)
        yield head, facts, 1

    def of_pair(self, verb: str, first: Thing, second: Thing) -> Found:
        """Such as a blocker and an attacker, alone and with those already set against it."""
        mine, theirs, head = self._of(first), self._of(second), f"{verb} {self._place(second)}"
        if type(second) is Card:
            yield features.of_second, head, self._looks_of(second)
        if len(mine) == len(theirs) == 2 and self._place(first) != self._place(second):
            joined = sum(sum(self._of(card)[:1]) for card in self._aimed_at.get(second, ()))
            if joined:
                head += f" after {clash((joined, 0), theirs)[0]}"
            head += f" {clash((mine[0] + joined, mine[1]), theirs)}"
            yield (
                head,
                {"gives": squashed(sum(mine)) - 1.5, "takes": squashed(sum(theirs)) - 1.5},
                1,
            )
            yield head, self._brief, 1

    def of_slot(self, verb: str, card: Thing | None, slot: int) -> Found:
        """A numbered place, by the cards at it and beside it."""
        near, rivals = [], list[Figures]()
        for at in (slot - 1, slot, slot + 1):
            for one in self._slots.get(at, ()):
                own = one.controller == self.seat
                near.append((own, abs(at - slot), one is not card))
                rivals += () if own else [self._of(one)]
        yield features.of_neighbours, verb, tuple(near)
        if card and (figures := self._of(card)):
            yield features.against, f"{verb} near", figures, tuple(rivals)

    def _place(self, card: Thing) -> str:
        if not isinstance(card, Card):
            return "supply"
        zone = card.zone
        if zone.shared and not (zone.in_play and sides(self.state) > 1):
            return zone.name
        return self._whose(card.controller) + zone.name

    def _step(self, card: CardDef) -> str:
        """How its first number stands to the highest of its suit in play."""
        suit = traits(self.rules, card).suits[:1]
        gap = sum(self._of(card)[:1]) - self._highest.get(suit, 0)
        return "passed" if gap < 1 else "next" if gap == 1 else "later"

    def _looks_of(self, card: Card) -> Looks:
        names = tuple([name for name, marked in self._marks if card in marked])
        return names, self._of(card), self.state.marks["wounds"][card] if "wounds" in names else 0

    def _beside_the_table(self, card: CardDef) -> Facts:
        """For tricks and matching: how it compares with the face-up cards, and with the hand."""
        its, mine, likeness = traits(self.rules, card), self._of(card), ""
        for top in self._face_up if its.suits else ():
            suits = zip(its.suits, traits(self.rules, top.definition).suits, strict=False)
            likeness += f"{self._place(top)} {[a == b for a, b in suits]}"
            if not top.zone.shared:
                likeness += "".join(map(sign, mine, self._of(top)))
        facts = {f"{likeness} {name}": size / 2 for name, size in its.sizes.items()}
        for at, suit in enumerate(its.suits):
            facts[f"alike {at}"] = squashed(sum(suit in suits for suits, _ in self._held))
        if its.suits and mine:
            gaps = [(suits[:1] == its.suits[:1], abs(n - mine[0])) for suits, n in self._held]
            kin = (min(2, gaps.count(gap)) for gap in ((False, 0), (True, 1), (True, 2)))
            facts["kin {} {} {}".format(*kin)] = facts[self._step(card)] = 1
            facts["kin"] = gaps.count((False, 0)) + gaps.count((True, 1))
        if self._marked:
            rank, trick = self._rank(card), ""
            if best := max(self.board.cards, key=lambda c: self._rank(c.definition), default=None):
                beats = rank > self._rank(best.definition)
                trick = f"{self._whose(best.controller)}{beats}"
                facts[f"{trick} {len(self.board.cards)}"] = 1
            for kind in (trick, f"{trick} {rank[:-1]}"):
                facts |= {f"{kind} {n}": size / 2 for n, size in {"": 2, **its.sizes}.items()}
        return facts | {likeness: 1}

    def _rank(self, card: CardDef) -> tuple[int, ...]:
        """Whether it has what each variable names, such as the trump, and then its first number."""
        marked = (plain(card.fields.get(name)) == value for name, value in self._marked)
        return *marked, sum(self._of(card)[:1])

    @cached_property
    def _variables(self) -> list[tuple[str, str, Any]]:
        """The name, kind and value of each that it knows."""
        return [
            (self._whose(seat) + name, one.of, value)
            for name, one in self.rules.variables.items()
            for seat in (self.state.seats if one.own else [self.seat])
            if one.is_known(self.state, self.seat, seat)
            if (value := one.value(self.state, seat)) is not None
        ]

    @cached_property
    def _marked(self) -> list[tuple[str, object]]:
        kinds = ("number", "player", "card")
        return [(of, plain(value)) for _, of, value in self._variables if of not in kinds]

    @cached_property
    def _unseen(self) -> list[Card]:
        """Its own cards that only others see. Nothing but their clues may be read."""
        zones = (name for name, zone in self.rules.zones.items() if zone.seen_by == "others")
        return [card for name in zones for card in self.state.cards(name, self.seat)]

    @cached_property
    def _missing(self) -> Counter[CardDef]:
        """The pack, less the cards in sight."""
        pack = Counter({card: card.stats.get("copies", 1) for card in self.rules.cards.values()})
        return pack - Counter(card.definition for _, pile in self._seen for card in pile)

    @cached_property
    def _shown(self) -> set[CardDef]:
        """What it has been shown of its rivals' hands."""
        state = self.state
        held = (c for c in state._known if c.zone.seen_by == "owner" and state.knows(self.seat, c))
        return {card.definition for card in held if card.controller not in self.team}

    @cached_property
    def _highest(self) -> dict[tuple[str, ...], int]:
        cards = sorted(self.board.cards, key=self._of)
        return {traits(self.rules, c.definition).suits[:1]: sum(self._of(c)[:1]) for c in cards}

    @cached_property
    def _seen(self) -> list[tuple[str, tuple[Card, ...]]]:
        """Each pile whose cards it sees, after whose it is, or "shared "."""
        zones, seen = self.state.zones, self.board.layout.seen
        return [(side, pile) for side, name, at in seen if (pile := zones[name][at])]

    @cached_property
    def _face_up(self) -> list[Card]:
        piles = (pile for side, pile in self._seen if side and (len(pile) < 2 or side == "shared "))
        return [pile[0] for pile in piles if not pile[0].zone.in_play][:3]

    @cached_property
    def _held(self) -> list[tuple[tuple[str, ...], int]]:
        """The suits and the first number of each card in its hand."""
        held = (card for _, pile in self._seen if pile[0].zone.seen_by == "owner" for card in pile)
        return [(traits(self.rules, c.definition).suits, sum(self._of(c)[:1])) for c in held]

    @cached_property
    def _slots(self) -> dict[int, list[Card]]:
        marks, found = self.state.marks, dict[int, list[Card]]()
        for card in self.board.cards:
            if mark := card.zone.slot_mark:
                found.setdefault(marks[mark].get(card, 0), []).append(card)
        return found

    @cached_property
    def _marks(self) -> list[tuple[str, dict[Card, Any]]]:
        marks = self.state.marks
        return [*compress(marks.items(), marks.values())]

    @cached_property
    def _aimed_at(self) -> dict[Thing, list[Card]]:
        found: dict[Thing, list[Card]] = {}
        for _, marked in self._marks:
            for card, value in marked.items():
                if type(value) is Card and card.zone.in_play and self.state.knows(self.seat, card):
                    found.setdefault(value, []).append(card)
        return found

    @cached_property
    def _brief(self) -> Facts:
        """The few numbers that anything may be crossed with."""
        state, seat, rivals = self.state, self.seat, len(self.state.seats) - len(self.team) or 1
        own = len(self.board.own_names)
        facts = {"": 1.0, state.phase: 0.7, "late": 2 * self.late}
        facts["more in play"] = squashed(own - (len(self.board.cards) - own) / rivals) / 2
        for name, lead in self.board.layout.main:
            values = state.counters[name]
            facts[name] = squashed(values[seat]) / 2 - 0.7
            theirs = sum(values) - sum(map(values.__getitem__, self.team))
            facts[lead] = squashed(values[seat] - theirs / rivals) / 3
        for name, of, value in self._variables if self.rules.variables else ():
            if of == "player" or type(value) is not int:
                facts[f"{name} {self._whose(value) if of == 'player' else 'set'}"] = 0.7
            else:
                facts[name] = squashed(value) / 2
        return facts

    @cached_property
    def _scene(self) -> Facts:
        """Counters, the sizes of piles, and the totals of what is seen, by zone and by mark."""
        state, seat, layout = self.state, self.seat, self.board.layout
        counters, share = state.counters, 1 / (len(state.seats) - 1 or 1)
        own, theirs = [], []
        for group in layout.groups:
            values = [*map(sum, zip(*map(counters.__getitem__, group), strict=True))]
            own.append(values[seat])
            theirs.append((sum(values) - values[seat]) * share)
        for piles in state.zones.values():
            own.append(size := len(piles[seat % len(piles)]))
            theirs.append((sum(map(len, piles)) - size) * share)
        totals = defaultdict[str, float](int, zip(layout.totals, own + theirs, strict=True))
        firsts: dict[Card, tuple[str, int]] = {}
        for side, name, at in layout.summed:
            if pile := state.zones[name][at]:
                self._add_up(side, pile, totals, firsts)
        for name, marked in self._marks:
            for side, first in filter(None, map(firsts.get, marked)):
                totals[side + name] += first
        facts = zip(totals, map(squashed, totals.values()), strict=True)
        return dict(compress(facts, totals.values()), late=4 * self.late)

    def _add_up(
        self, side: str, pile: tuple[Card, ...], totals: Facts, firsts: dict[Card, tuple[str, int]]
    ) -> None:
        zone = pile[0].zone
        for card in pile if zone.seen_by == "others" else ():
            told = sorted(name for name, _, so in self.state.marks[TOLD].get(card, ()) if so)
            totals[f"{side}{self._step(card.definition)} {told}"] = 4
        if zone.in_play or not (self.rules.variant.stats or zone.shared or len(pile) > 8):
            found = []
            for card in pile:
                if figures := self._of(card):
                    found.append(figures)
                    firsts[card] = side, figures[0]
            for at, each in enumerate(zip_longest(*found, fillvalue=0)) if found else ():
                totals[f"{side}{zone.name} {at}"] += sum(each)


def _printed(card: Thing) -> CardDef:
    return card.definition if isinstance(card, Card) else card
