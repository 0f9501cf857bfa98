"""A game in progress, and the seat through which a bot sees it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import blake2b
from operator import indexOf
from typing import TYPE_CHECKING, Any, Protocol, cast

from tapete.kernel.by_hand import for_bots
from tapete.kernel.chance import Stream
from tapete.kernel.formality import is_formality
from tapete.kernel.moves import Decision, LazyDecision, Move
from tapete.kernel.redeal import Redeal
from tapete.kernel.state import Result, State
from tapete.kernel.turns import Entry, Run, blame
from tapete.kernel.views import distinct, log_entry, view
from tapete.problems import IllegalMove
from tapete.text import Text

if TYPE_CHECKING:
    from tapete.loading.rules import Rules

_OVER = Text("The game is over.", "La partida ha terminado.")


@dataclass(frozen=True)
class Start:
    """How a game began: all that is needed, with its moves, to play it again."""

    state: State
    seed: int
    position: Any
    aliases: Mapping[str, int]
    tape: tuple[Entry, ...] = ()
    """What leads from `state` to the question at which a saved game was taken up."""
    earlier: Any = None
    """What its save held from before that, for the next save."""
    notes: tuple[str, ...] = ()
    rolled_back: bool = False


class Game:
    """One game, made by `Rules.new_game`. It always stands at a decision, or is over."""

    __slots__ = ("_moves", "_run", "_start")

    def __init__(self, start: Start, snapshots: bool = False) -> None:
        self._start: Start | None = start
        self._moves: list[tuple[int, int, Move]] = []
        try:
            self._run = Run(start.state, start.tape, -1 if snapshots else 0)
            self._run.list_options()
        except Exception as error:
            raise blame(error, start.state, None) from error

    @property
    def rules(self) -> Rules:
        """The ruleset that it is played by."""
        return cast("Rules", self._run.state.rules)

    @property
    def state(self) -> State:
        """The whole state, secrets included. Read it; only rules may write it."""
        return self._run.state

    @property
    def seed(self) -> int:
        """What it was dealt from, and so a secret while it goes on. A sample gives 0."""
        return self._start.seed if self._start else 0

    @property
    def over(self) -> bool:
        """Whether it has ended, finished or not."""
        return self._run.decision is None

    @property
    def decision(self) -> Decision:
        """The pending question. A game that is over has none, and raises `IllegalMove`."""
        if self._run.decision is None:
            raise IllegalMove(_OVER)
        return self._run.decision

    @property
    def choosing(self) -> tuple[int, ...]:
        """If several seats choose at the same time, those that have yet to, in the order asked."""
        return () if self.over else self.state._choosing

    @property
    def result(self) -> Result | None:
        """How it ended, or None while it goes on."""
        return self._run.state.result

    @property
    def history(self) -> list[tuple[int, Move]]:
        """Every move that can be undone, with the seat that made it.

        That is all of them, unless the game was resumed under rules that have changed.
        """
        return [(seat, move) for seat, _, move in self._moves]

    @property
    def notes(self) -> tuple[str, ...]:
        """What its players should be told of how it was resumed."""
        return self._start.notes if self._start else ()

    @property
    def rolled_back(self) -> bool:
        """Whether it was resumed from an earlier point than it was saved at."""
        return bool(self._start and self._start.rolled_back)

    @property
    def work(self) -> int:
        """The decisions, triggers and steps that this copy has run, counting those that made it.

        It grows like the time taken but is the same on any machine, so a bot can budget by it.
        """
        run = self._run
        return run.checkpoint.work + sum(run.state._spent.values())

    def apply(self, move: Move, *, trusted: bool = False) -> None:
        """Make a move. If that raises, for whatever reason, the game has not changed.

        A bot may call a move `trusted` if it is the default, or an option of the game that this
        one was just forked from. A sample then skips listing lazy options until they are read,
        which must be before its next move.
        """
        run = self._run
        decision = run.decision or self.decision
        trusted = trusted and self._start is None
        index = -1 if trusted and type(decision) is LazyDecision else _find(decision, move)
        length = len(run.tape)
        try:
            move = run.enter(move if index < 0 else index)
            if not trusted:
                run.list_options()
            self._moves.append((decision.player, index, move))
        except BaseException as error:
            self._replace(Run(run.checkpoint.state, run.tape[:length]))
            if isinstance(error, Exception):
                raise blame(error, run.state, move) from error
            raise

    def _replace(self, run: Run) -> None:
        run.checkpoint.watcher = self._run.checkpoint.watcher
        run.list_options()
        self._run = run

    def watch(self, watcher: Callable[[State], object]) -> None:
        """Have `watcher` read the state as each later turn begins. Forks are not watched."""
        self._run.checkpoint.watcher = watcher

    def parse(self, text: str) -> Move:
        """The legal move that `text` names, in either language, such as `block "Old Oak" Wolf`.

        Raises `IllegalMove` if it names none now, and another `TapeteError` if it never could.
        """
        return self.rules._parse_move(self.state, self._run.decision, text, self.aliases)

    @property
    def aliases(self) -> Mapping[str, int]:
        """The `Card.serial` behind each alias of a hand-built position."""
        return self._start.aliases if self._start else {}

    def fork(self) -> Game:
        """An independent copy, which accepts the original's moves."""
        twin = Game.__new__(Game)
        twin._run, twin._start, twin._moves = self._run.twin(), self._start, self._moves[:]
        return twin

    __copy__ = fork

    def __deepcopy__(self, memo: object) -> Game:
        return self.fork()

    def __reduce__(self) -> tuple[Any, ...]:
        if (start := self._start) is None:
            raise TypeError("a sample has no past, so it cannot be pickled")
        if start.earlier:
            return cast("tuple[Any, ...]", start.earlier.pickled(self))
        decks, answers = [d.plain() for d in start.state.decks], [i for _, i, _ in self._moves]
        seats = len(self.state.seats)
        return self.rules._replay, (start.seed, seats, decks, start.position, answers)

    def sample(self, seed: int) -> Game:
        """A fork with all that the deciding seat cannot know dealt afresh. It has no past."""
        twin = self.fork()
        twin._start, twin._moves = None, []
        self._run.checkpoint.sampled = True
        twin._run.list_options()  # The deal must not change what is on offer.
        twin._run.enter(Redeal(twin.state, self.decision.player, seed).apply)
        return twin

    def undo(self, count: int = 1) -> None:
        """Take back the last `count` moves."""
        kept = len(self._moves) - count
        if self._start is None or not 0 <= kept <= len(self._moves):
            raise IllegalMove(Text("There is no move to undo.", "No hay jugada que deshacer."))
        answers = [index for _, index, _ in self._moves[:kept]]
        self._replace(Run(self._start.state, [*self._start.tape, *answers]))
        del self._moves[kept:]

    def view(self, seat: int | None) -> dict[str, Any]:
        """All that a seat may know, as JSON-ready data. None is an onlooker."""
        if seat is not None and seat not in self.state.seats:
            raise ValueError(f"there is no seat {seat}")
        return view(self.state, self._run.decision, seat)

    def log(self, seat: int | None, start: int = 0) -> list[dict[str, Any]]:
        """The events from number `start` on, as a seat saw them. None is an onlooker."""
        watcher = len(self.state.seats) if seat is None else seat
        return [log_entry(self.state, event, watcher) for event in self.state.log[start:]]

    def distinct_options(self) -> list[Move]:
        """The pending options, keeping only the first of each set of interchangeable ones."""
        return distinct(self.state, self.decision.options)

    def is_formality(self) -> bool:
        """Whether the pending question has one answer, whatever its player may hold.

        Between people a table must ask any other, or skipping it would show what they lack.
        """
        return is_formality(self._run)

    def digest(self) -> str:
        """A short fingerprint of the state, secrets included."""
        state = self.state
        facts = (
            (state.turn, str(state.phase), state.active, state.next_active),
            (sorted(state.out), state.direction),
            sorted(state.zones.items()),
            sorted(state.counters.items()),
            [(name, marked) for name, marked in sorted(state.marks.items()) if marked],
            sorted(map(ascii, state.modifiers.items())),
            *([v.value(state, s) for s in state.seats] for v in state.rules.variables.values()),
        )
        return blake2b(ascii(facts).encode(), digest_size=6).hexdigest()


def _find(decision: Decision, move: Move) -> int:
    try:
        return indexOf(map(id, decision.options), id(move))
    except ValueError:
        if move in decision.options:
            return decision.options.index(move)
    options = ", ".join(map(str, decision.options))
    message = Text(
        "'{move}' is not legal now. p{seat} may: {options}.",
        "'{move}' no es legal ahora. p{seat} puede: {options}.",
    )
    raise IllegalMove(message.format(move=move, seat=decision.player + 1, options=options))


class Seat:
    """What a bot is given: its view, its decision and samples, but never the game."""

    __slots__ = ("_drawn_at", "_game", "_offered", "_seed", "_stream", "number")

    def __init__(self, game: Game, number: int, seed: int) -> None:
        self._game = game
        self._seed = seed
        self._drawn_at = (-1, -1)
        self._offered: tuple[Decision, Decision] | None = None
        self.number = number

    @property
    def random(self) -> Stream:
        """This seat's own chance. The seed and the state fix it, so a save keeps it."""
        state = self._game.state
        if self._drawn_at != (now := (state.turn, state._spent["decisions"])):
            self._drawn_at, self._stream = now, Stream(self._seed, f"bot {self.number} {now}")
        return self._stream

    @property
    def decision(self) -> Decision:
        """The question to answer, less what only people can do by hand."""
        decision = self._game.decision
        if decision.player != self.number:
            raise IllegalMove(f"It is not for p{self.number + 1} to decide.")
        rules = self._game._run.state.rules
        if not rules.by_hand:
            return decision
        if not (self._offered and self._offered[0] is decision):
            self._offered = decision, for_bots(rules, decision)
        return self._offered[1]

    @property
    def moment(self) -> tuple[int, str]:
        """The turn and the phase."""
        return self._game.state.turn, self._game.state.phase

    def distinct_options(self) -> list[Move]:
        """The options, without interchangeable repeats."""
        return distinct(self._game.state, self.decision.options)

    def view(self) -> dict[str, Any]:
        """All that this seat may know."""
        return self._game.view(self.number)

    def sample(self, seed: int | None = None) -> Game:
        """A game that looks the same from this seat, to try moves on."""
        if self.decision and seed is None:
            seed = self.random.below(1 << 62)
        return self._game.sample(seed or 0)


class Bot(Protocol):
    """A player. It should take all its chance from `seat.random`, so that a seed fixes the game."""

    def choose(self, seat: Seat) -> Move:
        """Pick one of `seat.decision.options`."""
