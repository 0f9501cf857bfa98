"""Reading a phrase atom by atom, and what the reading of an argument gives."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from lark import Token

from tapete import CardDef, Steps, Text, Variant
from tapete_dsl.context import Context
from tapete_dsl.lexer import Atom, ScriptError
from tapete_dsl.parser import Branch, first_atom
from tapete_dsl.vocabulary import Vocabulary
from tapete_dsl.wording import Say, Voice
from tapete_dsl.words import Noun, Word

if TYPE_CHECKING:
    from tapete_dsl.selection import Selector

W = TypeVar("W", bound=Word)
Check = Callable[[Context], bool]


@dataclass
class Scope:
    """What is known while one card's script is checked."""

    vocabulary: Vocabulary
    variant: Variant
    card: CardDef
    cards: Mapping[str, CardDef]
    tags: Mapping[str, str]
    """What a quoted word can match: each name, race or class, by its folded form."""
    effect: Callable[[Branch, Scope], Step]
    quality: Callable[[Cursor, Selector], None]
    """This and `effect` are how the language nests. Passing them in keeps imports one-way."""
    it: Noun | None = None
    """What "it" would be called here, or None if it means nothing yet."""
    picked: frozenset[str] = frozenset()
    """The card types of the latest argument."""
    has_amount: bool = False
    standing: bool = False
    """Whether this is under `always`."""
    used: set[str] = field(default_factory=set)
    creates: list[str] = field(default_factory=list)
    warnings: list[ScriptError] = field(default_factory=list)

    def types(self, *traits: str) -> frozenset[str]:
        """The card types that have any of these traits or names; for none, all of them."""
        wanted = set(traits) - {""}
        kinds = self.variant.card_types
        return frozenset(k.name for k in kinds if not wanted or wanted & {k.name, *k.traits})

    def is_(self, *traits: str) -> bool:
        """Whether the card being checked has any of these traits."""
        return self.card.type.name in self.types(*traits)

    def noun(self, types: frozenset[str]) -> Noun:
        """The narrowest noun that covers these card types."""
        nouns = [
            n for n in self.vocabulary.of(Noun) if not n.players and types <= self.types(n.trait)
        ]
        return min(nouns, key=lambda noun: len(self.types(noun.trait)))

    def particle(self, name: str, where: Atom) -> Atom:
        """A small word that the script leaves unsaid, as if it stood at `where`."""
        return Atom("word", where.text, where.start, name, tuple(self.vocabulary.meanings[name,]))

    def require(self, atom: Atom, traits: Sequence[str]) -> None:
        """Refuse a word that can do nothing on this type of card."""
        if not self.is_(*traits):
            kind, kinds = self.card.type.name, ", ".join(sorted(self.types(*traits)))
            raise atom.error(
                f"'{{}}' can never apply to a card of type '{kind}'.",
                f"'{{}}' nunca se aplica a una carta de tipo '{kind}'.",
                Text(f" It is for: {kinds}.", f" Es para: {kinds}."),
            )


_END = Atom("end", "", 0)


class Cursor:
    """A position in a phrase, whose items are atoms and parenthesised blocks."""

    def __init__(self, items: Sequence[Atom | Branch], scope: Scope) -> None:
        self.items = items
        self.scope = scope
        self.at = 0

    @classmethod
    def over(cls, phrase: Branch, scope: Scope) -> Cursor:
        return cls([c.value if isinstance(c, Token) else c for c in phrase.children], scope)

    @property
    def done(self) -> bool:
        return self.at >= len(self.items)

    def peek(self, ahead: int = 0) -> Atom:
        """The next atom. A block looks like its "(", and the end like a blank last atom."""
        beyond = self.at + ahead >= len(self.items)
        item = self.items[-1 if beyond else self.at + ahead] if self.items else _END
        atom = item if isinstance(item, Atom) else first_atom(item)
        return replace(_END, text=atom.text, start=atom.start) if beyond else atom

    def take(self) -> Atom:
        atom = self.peek()
        self.at += 1
        return atom

    def accept(self, *names: str) -> bool:
        """Step over one of these particles or signs, if it is next."""
        found = self.peek().is_(*names)
        self.at += found
        return found

    def word(self, kind: type[W]) -> W | None:
        """Take the next atom if it is a word of this kind."""
        if word := self.peek().means(kind):
            self.at += 1
            self.scope.used.add(word.name)
        return word

    def block(self) -> Branch | None:
        """Take the next item if it is in parentheses, and give what is inside."""
        if self.done or isinstance(item := self.items[self.at], Atom):
            return None
        self.at += 1
        inside: Branch = item.children[1]
        return inside

    def phrases(self, block: Branch) -> list[Cursor]:
        """A block that must hold only plain phrases, separated by commas."""
        found = []
        for step in block.children:
            if isinstance(step, Token) and step.type == "COMMA":
                continue
            parts: list[Any] = [] if isinstance(step, Token) else step.children
            if len(parts) != 1 or parts[0].data != "phrase":
                raise first_atom(step).error("'{}' does not fit here.", "'{}' no encaja aquí.")
            found.append(Cursor.over(parts[0], self.scope))
        return found

    def finish(self) -> None:
        if not self.done:
            raise self.peek().error(
                "'{}' does not fit here. Is a comma missing?",
                "'{}' no encaja aquí. ¿Falta una coma?",
            )

    def missing(self, what: str) -> ScriptError:
        if self.done:
            message = Text("After '{atom}' comes {what}.", "Después de '{atom}' falta {what}.")
        else:
            message = Text("Expected {what}, not '{atom}'.", "Aquí va {what}, y no '{atom}'.")
        return ScriptError(message.format(atom=self.peek().text, what=what), self.peek().start)


@dataclass(frozen=True)
class Arg:
    """An argument, compiled. It has `get`, or else `ask` if it involves a choice or luck."""

    say: Callable[[Voice, str], str]
    get: Callable[[Context], Any] | None = None
    ask: Callable[[Context], Steps[Any]] | None = None
    possible: Callable[[Context], bool] | None = None
    """Whether there are the targets that it needs."""
    enough: Callable[[Context], bool] | None = None
    """Whether there are as many as it asks for, which a payment needs."""
    constant: Any = None
    """Its value, if the script fixes it."""
    detail: Any = None

    def value(self, context: Context) -> Any:
        assert self.get is not None
        return self.get(context)


class Param:
    """A type of argument."""

    what: ClassVar[str] = ""

    def _read(self, cursor: Cursor) -> Arg | None:
        """Take the argument from the cursor, or leave it untouched and give None."""
        raise NotImplementedError

    def _fallback(self, scope: Scope) -> Arg | None:
        """The argument to use when the script gives none."""
        return None


def constant(value: Any, say: Callable[[Voice, str], str]) -> Arg:
    return Arg(say, lambda _: value, constant=value)


def always(_: Context) -> bool:
    return True


def every(tests: Iterable[Check | None]) -> Check:
    """One test for several. Most steps have one or none, and then there is nothing to loop over."""
    needed = [test for test in tests if test and test is not always]
    if len(needed) < 2:
        return needed[0] if needed else always
    first, rest = needed[0], every(needed[1:])
    return lambda context: first(context) and rest(context)


@dataclass(frozen=True)
class Step:
    """An effect, compiled. `run` says whether it happened, which is what `else` asks."""

    run: Callable[[Context], Steps[bool]]
    say: Say
    possible: Check = always
    """Whether it has its targets."""
    affordable: Check = always
    """Whether it can also be done in full."""
    payment: bool = False
    shape: str = "plain"
    """How it joins its neighbours. It is "plain"; "nesting", a word with an effect in it;
    "aside", said of another player; "optional", which `else` may follow; or "compound".
    """
