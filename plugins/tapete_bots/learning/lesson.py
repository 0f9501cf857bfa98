"""Games of a skill against itself, and what is kept of them. Workers need no numerical library."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from tapete import Bot, Deck, Game, Move, Rules, Seat, Stream, TapeteError
from tapete.files import Node
from tapete_bots.learning.company import fault, is_set_apart, swapped, with_guests
from tapete_bots.learning.course import Course, Rows
from tapete_bots.learning.facts import Facts, sides
from tapete_bots.learning.features import blocks
from tapete_bots.learning.policy import Policy, Weighing, subject
from tapete_bots.learning.sight import Part
from tapete_bots.learning.skill import Skill, points, rewards

MAX_WORK = 15_000
"""A game of training that takes more is cut short, as unfinished."""
ELDER_ODDS = 2
"""In one game in so many, one side is an `elder`."""


@dataclass
class Notes:
    """What some games leave."""

    courses: list[Course] = field(default_factory=list)
    choices: Rows = field(default_factory=Rows)
    """For a seat's turn, the features of its moves less those that were to be expected."""
    moments: list[tuple[int, int, bool]] = field(default_factory=list)
    """For each of those: its position, the seat's sign in it, and whether the game was finished."""
    met: Counter[str] = field(default_factory=Counter)
    verbs: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The decisions in which each verb was "offered", and was "preferred"."""
    work: int = 0


class _Pupil(Policy):
    """With a `teacher` it makes that one's moves, and each has a row of its own."""

    def __init__(self, skill: Skill, teacher: Bot | None) -> None:
        super().__init__(skill, 1.0, thorough=True)
        self.verbs = Counter[tuple[str, str]]()
        self.teacher = teacher
        self.rows: list[tuple[int, dict[str, Facts]]] = []
        self.met: set[str] = set()

    def pick(self, seat: Seat, weighing: Weighing) -> Move:
        move = self.teacher.choose(seat) if self.teacher else super().pick(seat, weighing)
        options = seat.decision.options
        move = options[options.index(move)] if self.teacher else move  # It may be a sample's.
        at, turn = weighing.places[weighing.sight.look(move)], seat.moment[0]
        self.verbs.update({("offered", one.verb) for one in weighing.moves})
        self.verbs["preferred", weighing.best().verb] += 1
        shares = defaultdict[Part, float](float)
        for number, chance in enumerate(weighing.odds(self.sureness)):
            for part in weighing.parts[number]:
                shares[part] += (number == at) - chance
        if self.teacher or not self.rows or self.rows[-1][0] != turn:
            self.rows.append((turn, {}))
        for part, share in shares.items():
            if abs(share) <= 0.02:
                continue
            for head, features, times in blocks(weighing.scored[part][1]):
                sums, times = self.rows[-1][1].setdefault(head, {}), times * share
                for name, amount in features.items():
                    sums[name] = sums.get(name, 0) + times * amount
        self.met.update(map(subject, weighing.moves))
        return move


@dataclass(frozen=True)
class Lesson:
    """A game's number fixes everything about it."""

    rules: Rules
    seats: int
    decks: Sequence[Mapping[str, object]]
    guests: Sequence[Mapping[str, float]]
    """For each deck, the cards that it should make room for, and how much."""
    skill: Skill
    line: int
    teacher: Callable[[], Bot] | None = None
    elder: Skill | None = None
    """The skill as it once was. Meeting only itself, it may settle on habits that others beat."""
    only_guests: bool = False
    """Whether nothing else is to be learned, so that a deck without them would teach nothing."""

    def batch(self, numbers: range) -> Notes:
        notes, decks = Notes(), [self.rules.deck(Node.of(deck)) for deck in self.decks]
        for number in numbers:
            notes.work += 50
            with suppress(TapeteError):  # A real game reports a fault, if it meets it.
                self._practise(Stream(number, "lesson" + "b" * self.line), decks, notes)
        return notes

    def duel(self, numbers: range) -> list[float]:
        """For each game, how much better a side does by the skill than the teacher would.

        The teacher has the other sides. If there are none, it plays the same deal again.
        """
        assert self.teacher
        decks, edges = [self.rules.deck(Node.of(deck)) for deck in self.decks], []
        count, teacher = self.rules.teams or self.seats, self.teacher

        def scored(deal: int, own: int | None) -> float:
            bots = [
                Policy(self.skill) if n % count == own else teacher() for n in range(self.seats)
            ]
            _play(game := self._deal(Stream(deal, "duel"), decks), bots)
            return points(game.state)[own or 0]

        for deal, own in (divmod(number, count) for number in numbers):
            with suppress(TapeteError):
                edges.append(scored(deal, own) - (1 / count if count > 1 else scored(deal, None)))
        return edges

    def _deal(self, random: Stream, decks: list[Deck]) -> Game:
        seated = [self._deck(decks, random) for _ in range(self.seats if decks else 0)]
        return self.rules.new_game(random.below(10**12), players=self.seats, decks=seated)

    def _deck(self, decks: list[Deck], random: Stream) -> Deck:
        rules, hosts = self.rules, [index for index, guests in enumerate(self.guests) if guests]
        if not hosts or not (self.only_guests or random.below(3)):
            return random.choice(decks)
        index = random.choice(hosts)
        guests = {rules.cards[name]: weight for name, weight in self.guests[index].items()}
        deck = with_guests(rules, decks[index], guests, random)
        guest = random.choice([*guests])
        if is_set_apart(rules, guest) and (slots := deck.of_type(guest.type.name)):
            other = swapped(deck, random.choice(slots), guest)
            return deck if fault(rules, other) else other
        return deck

    def _practise(self, random: Stream, decks: list[Deck], notes: Notes) -> None:
        game, teacher = self._deal(random, decks), self.teacher
        pupils = [_Pupil(self.skill, teacher() if teacher else None) for _ in range(self.seats)]
        course, start = Course(game), sum(map(len, notes.courses))
        bots: list[Bot] = [*pupils]
        if self.elder and sides(game.state) > 1 and not random.below(ELDER_ODDS):
            for seat in game.state.team(random.below(self.seats)):
                bots[seat] = Policy(self.elder, 1.0)
        _play(game, bots)
        course.end(rewards(game.state))
        notes.courses.append(course)
        for seat, pupil in enumerate(pupils):
            notes.verbs.update(pupil.verbs)
            for turn, row in pupil.rows:
                at, sign = course.position(seat, turn)
                notes.choices.add(row)
                notes.moments.append((start + at, sign, bool(game.result and game.result.finished)))
        met = {event.card.name for event in game.state.log if event.card}
        notes.met.update(met.union(*(pupil.met for pupil in pupils)) & self.rules.cards.keys())
        notes.work += (game.work + sum(pupil.work for pupil in pupils)) * (3 if teacher else 1)


def _play(game: Game, bots: Sequence[Bot]) -> None:
    seats = [Seat(game, number, game.seed) for number in game.state.seats]
    while not game.over and game.work < MAX_WORK:
        game.apply(bots[game.decision.player].choose(seats[game.decision.player]))
