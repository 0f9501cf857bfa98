"""From tokens to parse trees, by walking Lark's LALR table along every role of every word."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from tapete_dsl.parse_table import Table, table

MAX_PATHS = 400
"""In a very long sentence, only so many of the cheapest paths are followed."""

# Their readings are kept side by side, so that a sentence's do not multiply.
_PACKED = frozenset({"clause", "fact", "event", "activation", "keyword"})
_OPENERS = {
    **{"test": ("_AS_TEST",), "amount": ("_AS_AMOUNT",), "cost": ("_AS_COST", "_AS_PRICE")},
    **dict.fromkeys(("cards", "players"), ("_AS_GROUP",)),
}


class Token(NamedTuple):
    """A word or phrase in one role. `marks` are its inflections, such as "plural"."""

    name: str
    value: Any
    marks: frozenset[str]
    start: int
    end: int
    text: str
    cost: int = 1
    """Of two readings the cheaper is meant, so a phrase wins over its separate words."""


class Branch:
    """A rule of the grammar, with its parts. `rivals` are other parses of the same words.

    `cost` is the least of their costs, and `own_cost` its own.
    """

    __slots__ = ("children", "cost", "end", "name", "own_cost", "rivals", "start")

    def __init__(self, name: str, children: list[Any], start: int, end: int, cost: int) -> None:
        self.name = name
        self.children = children
        self.start = start
        self.end = end
        self.cost = self.own_cost = cost
        self.rivals: list[Branch] = []

    def all(self, *names: str) -> list[Any]:
        return [child for child in self.children if child.name in names]

    def one(self, *names: str) -> Any:
        """The first part with one of these names, or None."""
        for child in self.children:
            if child.name in names:
                return child
        return None

    def tokens(self) -> Iterator[Token]:
        for child in self.children:
            yield from child.tokens() if isinstance(child, Branch) else (child,)


Part: TypeAlias = Token | Branch
Lattice: TypeAlias = Sequence[Sequence[tuple[Token, int]]]
"""For each word, the tokens that start at it, each with the index of the word after it."""

Takes: TypeAlias = Callable[[Token, list[Part]], bool]
"""Whether a verb could have these arguments. Paths on which it could not are dropped at once."""

_Stack: TypeAlias = tuple[int, Any, Any]


def _cost(stack: _Stack) -> int:
    total = 0
    while stack[1] is not None:
        total, stack = total + stack[1].cost, stack[2]
    return total


class Parse:
    """Every way to parse a run of words. `reached` is the index of the first that none can take."""

    def __init__(self, lattice: Lattice, takes: Takes | None = None, kind: str = "") -> None:
        self._takes = takes
        self._table: Table = table()
        self._live: list[list[_Stack]] = [[] for _ in range(len(lattice) + 1)]
        empty: _Stack = (self._table.start, None, None)
        start = lattice[0][0][0].start if lattice and lattice[0] else 0
        for role in _OPENERS.get(kind, ()):
            opener = Token(role, "", frozenset(), start, start, "", 0)
            self._live[0].append((self._table.rows[empty[0]][role], opener, empty))
        self._live[0] = self._live[0] or [empty]
        self._reduced: dict[object, _Stack] = {}
        self._dead: _Stack = (len(self._table.rows) - 1, None, None)
        self.reached = 0
        for at, tokens in enumerate(lattice):
            for token, after in tokens if self._live[at] else ():
                for stack in self._ready(at, token.name):
                    self._live[after].append((self._table.rows[stack[0]][token.name], token, stack))
                    self.reached = max(self.reached, after)
            if len(self._live[at + 1]) > MAX_PATHS:
                self._live[at + 1] = sorted(self._live[at + 1], key=_cost)[:MAX_PATHS]
        self.trees: list[Branch] = [stack[1] for stack in self._ready(len(lattice), "$END")]

    def expected(self, at: int) -> set[str]:
        """The roles that could come at a word."""
        roles = {role for stack in self._live[at] for role in self._table.rows[stack[0]]}
        return {role for role in roles if not role.islower() and self._ready(at, role)}

    def _ready(self, at: int, role: str) -> list[_Stack]:
        """The stacks that can take a role next, once they have reduced what it ends."""
        rows, end, ready = self._table.rows, self._table.end, {}
        for stack in self._live[at]:
            while (action := rows[stack[0]].get(role)) is not None and action < 0:
                key = id(stack), action
                stack = self._reduced.get(key) or self._reduced.setdefault(
                    key, self._reduce(stack, ~action, at)
                )
            if action is not None or (role == "$END" and stack[0] == end):
                ready[id(stack)] = stack
        return list(ready.values())

    def _reduce(self, stack: _Stack, rule: int, at: int) -> _Stack:
        symbol, name, length = self._table.rules[rule]
        children: list[Part] = []
        end, start, cost = stack[1].end, 0, 0
        for _ in range(length):
            _, part, stack = stack
            start, cost = part.start, cost + part.cost
            if part.name[0] != "_":
                children.insert(0, part)
            elif type(part) is Branch:
                children[:0] = part.children
        branch = Branch(name, children, start, end, cost)
        reduced = self._table.rows[stack[0]][symbol], branch, stack
        if symbol == "_arguments" and self._takes and not self._takes(stack[1], children):
            return self._dead
        if symbol not in _PACKED:
            return reduced
        first = self._reduced.setdefault((id(stack), symbol, at), reduced)
        if first is not reduced:
            first[1].rivals.append(branch)
            first[1].cost = min(first[1].cost, cost)
        return first
