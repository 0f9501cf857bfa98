"""The whole state of a game, and its timing: events, triggers and budgets."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, count, filterfalse, product
from typing import TYPE_CHECKING, Any, NoReturn, cast

from tapete.kernel.cards import (
    EVERYONE,
    FACE_DOWN,
    FACE_UP,
    Aura,
    Card,
    CardDef,
    Deck,
    Event,
    Listener,
    Modifier,
)
from tapete.kernel.components import LAWS, Zone
from tapete.kernel.moves import Decision, Steps
from tapete.kernel.points import leave_play, referee
from tapete.kernel.redeal import Pick
from tapete.kernel.stats import Stats, T, Waiting
from tapete.text import Text

if TYPE_CHECKING:
    from tapete.kernel.ruleset import Ruleset

MAX_DECISIONS = 1_000
MAX_TRIGGERS = 1_000
MAX_STEPS = 20_000
MAX_REPLACEMENTS = 40
MAX_IN_PLAY = 300
MAX_CARDS = 10_000
MAX_NUMBER = 1_000_000

Applied = tuple[tuple[Card, Listener], ...]
"""The replacements that an event or its causes have met. The last takes its place."""


@dataclass(frozen=True)
class Result:
    """How a game ended. `winners` is empty in a draw, and if it is `lost` or not `finished`."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str
    finished: bool = True
    lost: bool = False
    """Whether the game itself has beaten a lone player, or a lone team."""


class GameOver(BaseException):
    """Unwinds the rules. It is no `Exception`, so that a rule's own handler cannot swallow it."""


class State(Stats):
    """Everything about one game. Rules read and write it; players and bots get views of it."""

    __slots__ = (
        *("_applied", "_batch", "_in_play", "_picks", "_proposed", "_queue", "_spent"),
        *("active", "decks", "first", "log", "next_active", "phase", "result", "vars"),
        *("_choosing", "_choosing_since", "_goal", "aims", "direction", "out"),
    )

    def __init__(self, rules: Ruleset, players: int, seed: int, decks: Sequence[Deck] = ()) -> None:
        super().__init__(rules, players, seed)
        self.decks = tuple(decks)
        self.phase = "setup"
        self.first = self.active = self.next_active = 0
        self.direction = 1
        """1 while turns pass to the left, which is to the next seat, or else -1."""
        self.out: frozenset[int] = frozenset()
        """The seats that have been eliminated from a game that goes on."""
        self._goal = ""
        self.result: Result | None = None
        self.vars: dict[Any, Any] = {}
        self.aims: Mapping[object, Any] = {}
        """What `Action.aim` gave, for as long as the rules want it kept to."""
        self._choosing: tuple[int, ...] = ()
        self._choosing_since = 0
        self.log: list[Event] = []
        self._picks: dict[object, Pick] = {}
        self._queue: list[tuple[Card, Listener, Event]] = []
        self._batch: list[Event] | None = None
        self._proposed: tuple[tuple[Event, Callable[[int], object], Applied, Card | None], ...] = ()
        self._applied: Applied = ()
        self._in_play = 0
        self._spent = {"decisions": 0, "triggers": 0, "steps": 0}
        for seat, law in product(self.seats, rules.laws):
            self.create(law, LAWS, seat)

    def _copy(self) -> State:
        """A twin. Only valid between phases, when no trigger or batch is pending."""
        twin = State.__new__(type(self))
        twin.rules, twin.seats, twin.decks = self.rules, self.seats, self.decks
        twin.turn, twin.phase, twin.result = self.turn, self.phase, self.result
        twin.first, twin.active, twin.next_active = self.first, self.active, self.next_active
        twin.direction, twin.out, twin._goal = self.direction, self.out, self._goal
        twin._next_id, twin._seed, twin._in_play = self._next_id, self._seed, self._in_play
        twin._auras, twin._listeners, twin._changing = self._auras, self._listeners, self._changing
        twin.zones = {name: piles[:] for name, piles in self.zones.items()}
        twin.counters = {name: values[:] for name, values in self.counters.items()}
        twin.marks = defaultdict(dict, {name: m.copy() for name, m in self.marks.items() if m})
        twin._streams = {name: stream.copy() for name, stream in self._streams.items()}
        twin._copies, twin.log = self._copies[:], self.log[:]
        twin._handed, twin._off, twin.past = self._handed, self._off, self.past
        twin._astray, twin._stacked = self._astray, self._stacked
        twin._known, twin._last = self._known.copy(), self._last.copy()
        twin.vars, twin.modifiers = self.vars.copy(), self.modifiers.copy()
        twin._spent, twin._picks, twin._deals = self._spent.copy(), self._picks.copy(), self._deals
        twin._queue, twin._batch, twin._deriving, twin.acting = [], None, frozenset(), None
        twin.aims, twin._choosing, twin._choosing_since = self.aims, (), 0
        twin._memo, twin._left, twin._proposed, twin._applied = None, (), (), self._applied
        return twin

    def create(self, definition: CardDef, zone: str, seat: int = 0) -> Card:
        """Bring a new copy into the game, at the bottom of a zone."""
        self._copies.append(None)
        where = self.rules.zones[zone]
        card = self._place(len(self._copies) - 1, definition, where, seat, seat, False)
        if card.serial >= MAX_CARDS:
            self._overrun(MAX_CARDS, Text("cards", "cartas"))
        if card.zone.in_play:
            self._enter(card)
        return card

    def move(
        self, card: Card, zone: str, seat: int | None = None, top: bool = False, own: bool = False
    ) -> Card:
        """Put a card in a zone of `seat`, and return it as it is there.

        By default that is its owner, or its controller if it stays in play. With `own`, or from a
        shared zone, the seat becomes its owner. A card that stays in play keeps its modifiers, its
        marks and what is attached to it; under a new controller, only its `lasting` marks.
        """
        came, where, owner = card.zone, self.rules.zones[zone], card.owner
        if came.in_play and where.in_play:
            return self._shift(card, where, card.controller if seat is None else seat, top, own)
        if where.seen_by == "all" and came.seen_by != "all":
            owner = self.vars.pop(f"owner of {card.serial}", owner)
        seat = owner if seat is None else seat
        if came.in_play:
            self._leave(card)
        moved = self._carry(card, where, seat, top, seat if own or came.shared else owner)
        if where.in_play:
            self._enter(moved)
        if came.in_play:
            leave_play(self, card)
        elif where.slot_mark:
            self._give_slot(moved)
        return moved

    def steal(self, card: Card, zone: str, seat: int) -> Card:
        """Show a card, and move it to another seat's hidden zone. It stays its owner's.

        Until it is in plain sight again it passes for the thief's, or `owner` would give it away.
        """
        self.vars.setdefault(f"owner of {card.serial}", card.owner)
        self.reveal(moved := self.move(card, zone, seat, own=True))
        return moved

    def _shift(self, card: Card, zone: Zone, seat: int, top: bool, own: bool) -> Card:
        marks, modifiers = self._marks_on(card), self.modifiers.get(card)
        attached = self.attached(card)
        self._leave(card)
        moved = self._carry(card, zone, seat, top, seat if own or card.zone.shared else card.owner)
        self._enter(moved)
        self._handed = {**self._handed, card: moved}
        if modifiers:
            self.modifiers[moved] = modifiers
        if card in self._off:
            self.switch_off(moved)
        stays, declared = seat == card.controller, self.rules.marks
        for name, value in marks.items():
            if stays or (name in declared and (declared[name].lasting or declared[name].attaches)):
                self.marks[name][moved] = value
        for name, marked in self.marks.items():
            if stays or (name in declared and declared[name].attaches):
                marked.update({other: moved for other, value in marked.items() if value is card})
        if slot := moved.zone.slot_mark:
            self._give_slot(moved, marks.get(slot, 1))
        for other in () if stays else attached:
            self.move(other, other.zone.name, seat)
        return moved

    def _give_slot(self, card: Card, wanted: int = 1) -> None:
        slots = self.marks[card.zone.slot_mark]
        slots.pop(card, None)
        taken = {*map(slots.get, self.cards(card.zone.name, card.controller))}
        slots[card] = next(filterfalse(taken.__contains__, chain([wanted], count(1))))

    def attached(self, card: Card) -> list[Card]:
        """The cards that are attached to this one, by any mark that `attaches`."""
        names, marks = self.rules._attaching, self.marks
        return [other for name in names for other, host in marks[name].items() if host is card]

    def remove(self, card: Card) -> None:
        """Take a card out of the game."""
        if card.zone.in_play:
            self._leave(card)
        self._lift(card)
        if card.zone.in_play:
            leave_play(self, card)

    def _enter(self, card: Card) -> None:
        self._in_play += 1
        if self._in_play > MAX_IN_PLAY:
            self._overrun(MAX_IN_PLAY, Text("cards in play", "cartas en juego"))
        for listener in card.definition.abilities.listeners:
            self.listen(card, listener)
        for aura in card.definition.abilities.auras:
            self._start_aura(card, aura)

    def _leave(self, card: Card) -> None:
        self._in_play -= 1
        if card not in self._last:
            self._remember(card)
        self._stop(card)
        if self._batch is not None:
            self._left += (card,)

    def switch_off(self, card: Card) -> None:
        """Stop the printed abilities of a card in play."""
        self._off |= {card}
        self._stop(card)

    def _stop(self, card: Card) -> None:
        for listener in card.definition.abilities.listeners:
            self._unlisten(card, listener)
        for aura in card.definition.abilities.auras:
            self._auras = _without(self._auras, aura.stat, (card, aura))

    def _start_aura(self, source: Card, aura: Aura) -> None:
        self._changing |= {aura.stat}
        self._auras = {**self._auras, aura.stat: (*self._auras.get(aura.stat, ()), (source, aura))}

    def draw(self, pile: str, zone: str, seat: int, event: str = "drew") -> Card | None:
        """Move a pile's top card to a seat's zone and log it, or return None if there is none."""
        cards = self.cards(pile, seat)
        if not cards:
            return None
        if self._astray:
            self._forget_astray()
        shown = self._known and not self._known.keys().isdisjoint(cards)
        luck = tuple(filterfalse(self._known.__contains__, cards)) if shown else cards
        card = self.move(cards[0], zone, seat)
        self.emit(event, seat, card)
        if luck and luck[0] is cards[0]:
            seen = self.log[-1].seen
            self.log[-1] = tuple.__new__(Event, (event, seat, card, None, 0, "", seen, luck, ""))
        return card

    def add_counter(self, counter: str, seat: int, amount: int) -> None:
        """Change a seat's counter, and that of any seat that shares it."""
        values, kind = self.counters[counter], self.rules.counters[counter]
        total = self.bounded(values[seat] + amount)
        values[seat] = total = total if kind.most is None else min(total, kind.most)
        if kind.shared:
            for other in self.team(seat) if kind.shared == "team" else self.seats:
                values[other] = total

    def team(self, seat: int) -> range:
        """A seat and its partners. Teams sit alternately."""
        teams = self.rules.teams or len(self.seats)
        return self.seats[seat % teams :: teams]

    def modify(
        self,
        subject: Card | int,
        stat: str,
        amount: int,
        until: int | None = None,
        *,
        sets: bool = False,
        since: int = 0,
    ) -> None:
        """Add `amount` to a stat of a card or a seat, or with `sets` make it that.

        `since` and `until` are the first and the last turn on which it counts. A stat that is set
        below 0 is lost: it is 0 whatever auras give, until something adds to it.
        """
        self.spend_step()
        self._changing |= {stat}
        modifier = Modifier(stat, self.bounded(amount), until, sets, since)
        self.modifiers[subject] = (*self.modifiers.get(subject, ()), modifier)

    def note_pick(
        self,
        cards: Iterable[Card],
        among: Iterable[tuple[Card, ...]],
        fits: Callable[[State, Card], bool],
        most: int | None = None,
        modifiers: Mapping[int, tuple[Modifier, ...]] | None = None,
    ) -> object:
        """Say that `cards` are those that fit in some hidden piles, or the `most` picked of them.

        A sample forgets the modifiers of the cards that it deals afresh. It picks again, and gives
        each new card the `modifiers` under its controller. Only `cards` may depend on a secret.
        """
        key, knowers = object(), {card: self._knowers(card) for card in cards}
        self._picks[key] = Pick(
            tuple(knowers), knowers, tuple(among), fits, most, modifiers or {}, self.turn
        )
        return key

    def picked(self, key: object) -> tuple[Card, ...]:
        """The cards of what `note_pick` returned, as this game or sample has them, for a round."""
        return self._picks[key].cards if key in self._picks else ()

    def _expire(self) -> bool:
        """End what lasts until this turn, and say if that sets anything off. It is not logged."""
        if "expired" in self._listeners:
            self.announce(Event("expired"))
        for waiting in self._listeners.values():
            for source, listener in waiting:
                if listener.until is not None and listener.until <= self.turn:
                    self._unlisten(source, listener)
        if self._picks:
            self._picks = {k: left for k, p in self._picks.items() if (left := p.after_turn(self))}
        changing = [*self._auras]
        for subject, modifiers in list(self.modifiers.items()):
            if kept := [m for m in modifiers if m.until is None or m.until > self.turn]:
                self.modifiers[subject] = tuple(kept)
                changing += [m.stat for m in kept]
            else:
                del self.modifiers[subject]
        self._changing = self.rules._self_changing.union(changing)
        referee(self)
        return bool(self._queue or self._proposed)

    def emit(
        self,
        kind: str,
        player: int | None = None,
        card: Card | None = None,
        other: Card | int | None = None,
        amount: int = 0,
        detail: str = "",
        told: str = "",
    ) -> None:
        """Log an event, and queue the abilities that it triggers.

        `told` is its sentence, with the same {blanks}, where its kind's would mislead.
        """
        seen = EVERYONE if card is None or card.zone.seen_by == "all" else self._knowers(card)
        if other and type(other) is Card and other.zone.seen_by != "all":
            seen &= self._knowers(other)
        event = tuple.__new__(Event, (kind, player, card, other, amount, detail, seen, (), told))
        self.log.append(event)
        if kind in self.rules._recalled:
            public = event if seen == EVERYONE else event._replace(card=None, seen=EVERYONE)
            self.past += ((self.turn, public),)
        if self._batch is not None:
            self._batch.append(event)
        elif kind in self._listeners:
            self._trigger((event,), self._listeners)

    def announce(self, event: Event) -> None:
        """Like `emit`, for an event that is not logged. Of a hidden card, its type is recalled."""
        if event.kind in self.rules._recalled and (card := event.card):
            shown = card if card.zone.seen_by == "all" else None
            unlogged = event._replace(card=shown, seen=0, told=card.definition.type.name)
            self.past += ((self.turn, unlogged),)
        if self._batch is not None:
            self._batch.append(event)
        elif event.kind in self._listeners:
            self._trigger((event,), self._listeners)

    @contextmanager
    def batch(self, leaving: Iterable[Card] = ()) -> Iterator[None]:
        """Make the events of a `with` block happen together.

        Cards that leave play in it still hear them all. Those named in `leaving` are remembered
        as they were before any of them left.
        """
        for card in leaving:
            self._remember(card)
        if self._batch is not None:
            yield
            return
        before, self._batch = self._listeners, []
        try:
            yield
            events, self._batch = self._batch, None
            if before or self._listeners:
                self._trigger(events, before)
        finally:
            self._batch, self._left = None, ()

    def listen(self, source: Card, listener: Listener) -> None:
        """Add a trigger. One that is not among the card's own abilities outlives the card."""
        waiting = self._listeners.get(listener.event, ())
        if len(waiting) >= MAX_TRIGGERS:
            self._overrun(MAX_TRIGGERS, Text("waiting triggers", "disparos en espera"))
        self._listeners = {**self._listeners, listener.event: (*waiting, (source, listener))}
        if listener.aura:
            self._start_aura(source, listener.aura)

    def listening(self, event: str) -> list[Card]:
        """The cards that wait for this kind of event."""
        if event not in self._listeners:
            return []
        return [source for source, _ in self._hearing(event, self._listeners[event])]

    def propose(self, event: Event, finish: Callable[[int], object] | None) -> int:
        """Let replacements at an event that is about to happen, and give how much of it does now.

        An event with no size has the amount 1. If a replacement takes its place this gives 0, and
        `settle` later calls `finish` with how much of the event happens after all.
        """
        if (kind := f"would {event.kind}") not in self._listeners or event.amount <= 0:
            return event.amount
        waiting = self._hearing(kind, self._listeners[kind], event.card)
        applied, acting = self._applied, self.acting
        for source, listener in sorted(waiting, key=lambda entry: entry[0].id):
            if listener.own and source is not event.card and source is not event.other:
                continue
            if (source, listener) in self._applied or not listener.matches(self, source, event):
                continue
            applied += ((source, listener),)
            if finish:
                self.spend_step()
                self._fire(source, listener)
            if listener.amount is None:
                # It may ask questions, which a rule point such as a death cannot. So it waits.
                if finish:
                    self._disclose(event.card)
                    self._proposed += ((event, finish, applied, acting),)
                return 0
            amount = listener.amount(self, source, event, finish is not None)
            event = event._replace(amount=max(0, amount))
            if not event.amount:
                break
        return event.amount

    def preview(self, event: Event) -> int:
        """What `propose` would give. Nothing changes."""
        return self.propose(event, None)

    def settle(self) -> Iterable[Decision]:
        """With `yield from`, run the replacements that have taken an event's place."""
        return self._replace_events() if self._proposed else ()

    def _replace_events(self) -> Steps[None]:
        outer, acting = self._applied, self.acting
        proposed, self._proposed = self._proposed, ()
        for event, finish, self._applied, cause in proposed:
            if len(self._applied) > MAX_REPLACEMENTS:
                self._overrun(
                    MAX_REPLACEMENTS, Text("replacements in a row", "reemplazos seguidos")
                )
            self.acting, listener = self._applied[-1]
            left = yield from listener.run(self, self.acting, event)
            self.acting = cause
            finish(cast("int", left))
            referee(self)
            yield from self.settle()
        self._applied, self.acting = outer, acting

    def _unlisten(self, source: Card, listener: Listener) -> None:
        kept = listener.event in self.rules._untracked
        self._listeners = _without(self._listeners, listener.event, (source, listener), kept)
        if listener.aura:
            self._auras = _without(self._auras, listener.aura.stat, (source, listener.aura))

    def _trigger(self, events: Iterable[Event], before: Waiting[Listener]) -> None:
        fired, acting = [], self.acting
        for event in events:
            if event.kind not in self._listeners and event.kind not in before:
                continue
            now, then = self._listeners.get(event.kind, ()), before.get(event.kind, ())
            tracked = now if now is then else tuple(dict.fromkeys(then + now))
            for source, listener in self._hearing(event.kind, tracked, event.card):
                if listener.own and source is not event.card and source is not event.other:
                    continue
                if event.detail == (FACE_DOWN if listener.peeks else FACE_UP):
                    continue
                self.acting = source
                if self.out and source.controller in self.out and not source.zone.shared:
                    continue
                if (not listener.once or (source, listener) in now) and listener.matches(
                    self, source, event
                ):
                    self._spend("triggers", MAX_TRIGGERS)
                    fired.append((source, listener, event))
                    self._fire(source, listener)
        self.acting = acting
        if fired:
            fired.sort(key=lambda f: ((f[0].controller - self.active) % len(self.seats), f[0].id))
            self._queue += fired

    def _fire(self, source: Card, listener: Listener) -> None:
        self._disclose(source)
        if listener.once:
            self._unlisten(source, listener)

    def _disclose(self, card: Card | None) -> None:
        """A card shows itself when its ability works from a hand."""
        if card and self._knowers(card) != EVERYONE and self.holds(card):
            self.reveal(card)
            self.log.append(Event("revealed", card.controller, card))

    def resolve(self) -> Steps[None]:
        """Run the queued triggers: batch by batch, the active seat's first, oldest card first."""
        while True:
            self.rules._referee(self)
            if self._proposed:
                yield from self._replace_events()
            if not self._queue:
                break
            self.acting, listener, event = self._queue.pop(0)
            yield from listener.run(self, self.acting, event)
        self.acting = None

    def could(self, attempt: Callable[[State], Steps[bool]], trials: int = 200) -> bool:
        """Whether some answers to its questions let `attempt` give True. It is tried on copies."""
        waiting: list[tuple[int, ...]] = [()]
        for _ in range(trials):
            if not waiting:
                return False
            answers = waiting.pop()
            self.spend_step()
            steps = attempt(self._copy())
            try:
                decision = next(steps)
                for index in answers:
                    decision = steps.send(decision.options[index])
            except StopIteration as stop:
                if stop.value:
                    return True
            except GameOver:
                return True
            else:
                waiting += [(*answers, index) for index in range(len(decision.options))]
        return False

    def finish(self, winners: Iterable[int], reason: str, scores: Iterable[int] = ()) -> NoReturn:
        """End the game now. Partners win too. No winners is a draw, or with no rivals a loss.

        Scores default to 1 a winner and 0 the rest.
        """
        won = tuple(dict.fromkeys(other for seat in winners for other in self.team(seat)))
        points = tuple(scores) or tuple(int(seat in won) for seat in self.seats)
        self.result = Result(won, points, reason, lost=not won and self.team(0) == self.seats)
        raise GameOver

    def playing(self) -> list[int]:
        """The seats that are still in the game."""
        return [seat for seat in self.seats if seat not in self.out]

    def beside(self, seat: int, step: int = 1) -> int:
        """The nearest seat still in the game to the left, or with a `step` of -1 to the right."""
        seat = (seat + step) % len(self.seats)
        return self.beside(seat, step) if seat in self.out else seat

    def eliminate(self, seats: Iterable[int], reason: str) -> None:
        """Take players out of the game. The last player or team that is left wins."""
        gone = sorted(set(seats) - self.out)
        if not gone:
            return
        if _FALLING in self.vars:
            self.vars[_FALLING] += tuple((seat, reason) for seat in gone)
            return
        left = [seat for seat in self.playing() if seat not in gone]
        if not left or (self.rules.teams != 1 and {*left} <= {*self.team(left[0])}):
            self.finish(left, reason)
        self.out |= frozenset(gone)
        for seat in gone:
            for name, zone in self.rules.zones.items():
                for card in self.cards(name, seat) if zone.in_play and not zone.shared else ():
                    self.switch_off(card)
            self.emit("eliminated", seat, detail=reason)
        self._queue = [e for e in self._queue if e[0].controller not in gone or e[0].zone.shared]

    @contextmanager
    def together(self) -> Iterator[None]:
        """Those who lose in a `with` block, which may yield, all lose as it ends."""
        outermost = _FALLING not in self.vars
        self.vars.setdefault(_FALLING, ())
        yield
        if outermost and (fallen := self.vars.pop(_FALLING)):
            self.eliminate([seat for seat, _ in fallen], fallen[0][1])

    def spend_step(self) -> None:
        """Count one step against the turn's budget. Call it in any loop that a card controls."""
        self._spent["steps"] = steps = self._spent["steps"] + 1
        if steps > MAX_STEPS:
            self._overrun(MAX_STEPS, _IN_A_TURN["steps"])

    def bounded(self, number: int) -> int:
        """Return `number`, or end the game as unfinished if it is past the budget."""
        if abs(number) > MAX_NUMBER:
            self._overrun(MAX_NUMBER, Text("as a number", "como número"))
        return number

    def _spend(self, what: str, limit: int) -> None:
        self._spent[what] += 1
        if self._spent[what] > limit:
            self._overrun(limit, _IN_A_TURN[what])

    def _overrun(self, limit: int, what: str, blame: bool = True) -> NoReturn:
        reason = Text("more than {limit} {what}", "más de {limit} {what}")
        reason = reason.format(limit=limit, what=what)
        recent = Counter(e.card.name for e in self.log[-60:] if e.card and e.seen == EVERYONE)
        names = [name for name, _ in recent.most_common(3)]
        names += [source.name for source, _, _ in self._queue[:2]]
        if self.acting:
            names.append(self.acting.name)
        if blame and names:
            reason += f" ({', '.join(sorted(set(names)))})"
        self.result = Result((), (0,) * len(self.seats), reason, finished=False)
        raise GameOver


def _without(table: Waiting[T], key: str, entry: tuple[Card, T], keep: bool = False) -> Waiting[T]:
    left = {**table, key: tuple([one for one in table.get(key, ()) if one != entry])}
    if not (left[key] or keep):
        del left[key]
    return left


_FALLING = "falling together"
_IN_A_TURN = {
    "decisions": Text("decisions in a turn", "decisiones en un turno"),
    "triggers": Text("triggers in a turn", "disparos en un turno"),
    "steps": Text("steps in a turn", "pasos en un turno"),
}
