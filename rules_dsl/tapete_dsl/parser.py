"""From one ability's atoms to its tree, by the Lark grammar."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

from lark import Lark, Token, Tree, UnexpectedToken
from lark.lexer import Lexer

from tapete_dsl.lexer import Atom, ScriptError
from tapete_dsl.words import Change, Noun, Verb

MAX_DEPTH = 10

Branch: TypeAlias = Tree[Any]

_LINKS = ("COMMA", "ELSE", "SO")
_OPENERS = {"may": "MAY", "repeat": "REPEAT", "for": "FOR"}
_PUNCTUATION = {"(": "OPEN", ")": "_CLOSE", ",": "COMMA", "then": "COMMA", "so": "SO"}


class _Fed(Lexer):
    """Stands in for Lark's lexer: the tokens depend on the vocabulary, and are fed from outside."""

    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, lexer_state: Any, parser_state: Any = None) -> Iterator[Token]:
        return iter(())


@cache
def _parser() -> Lark:
    # Strict mode refuses a grammar that has any conflict.
    grammar = files("tapete_dsl").joinpath("grammar.lark").read_text("utf-8")
    return Lark(grammar, parser="lalr", lexer=_Fed, start="ability", strict=True)


def parse(atoms: list[Atom]) -> Branch:
    """The tree, in which each token's `value` is its atom."""
    parser, opened, depth = _parser().parse_interactive(), [], 0
    for kind, atom in _merged(list(_tagged(atoms))):
        token = Token(kind, atom.text)
        token.value = atom
        try:
            parser.feed_token(token)
        except UnexpectedToken as error:
            raise _unexpected(atom, kind, error.expected) from None
        if kind == "OPEN":
            opened.append(atom)
        elif kind == "_CLOSE":
            opened.pop()
        depth = depth + 1 if kind == "MAY" else 0
        if len(opened) > MAX_DEPTH or depth > 1:
            raise atom.error(
                f"This is nested too deeply. The limit is {MAX_DEPTH} parentheses.",
                f"Hay demasiados niveles. El límite es de {MAX_DEPTH} paréntesis.",
            )
    if opened:
        raise opened[-1].error("This '(' is never closed.", "Este '(' no se cierra.")
    try:
        tree: Branch = parser.feed_token(Token("$END", ""))
    except UnexpectedToken as error:
        raise _unexpected(atoms[-1], "$END", error.expected) from None
    return tree


def first_atom(tree: Branch | Token) -> Atom:
    atom: Atom = tree.value if isinstance(tree, Token) else first_atom(tree.children[0])
    return atom


def _starts_step(atom: Atom | None) -> bool:
    return atom is not None and bool(
        atom.means(Verb) or atom.means(Change) or atom.is_(*_OPENERS, "choose")
    )


def _tagged(atoms: list[Atom]) -> Iterator[tuple[str, Atom]]:
    """Give each atom its terminal. A few words are structure only in some places."""
    previous, in_condition, skip = "COMMA", [False], False
    for at, atom in enumerate(atoms):
        following, beyond = [*atoms[at + 1 : at + 3], None, None][:2]
        opens = previous in (*_LINKS, "OPEN", "MAY")
        kind = next((k for name, k in _PUNCTUATION.items() if atom.is_(name)), "ATOM")
        if skip:
            skip = False
            continue
        if atom.is_("else"):
            kind = "ELSE"
        elif atom.is_("if"):
            skip = bool(following and following.is_("not")) and (
                _starts_step(beyond) or bool(beyond and beyond.is_(",", "("))
            )
            kind = "ELSE" if skip else "IF"
        elif atom.is_("choose") and following and following.is_("("):
            kind = "CHOOSE"
        elif atom.is_("may") or (opens and atom.is_(*_OPENERS)):
            kind = next(k for name, k in _OPENERS.items() if atom.is_(name))
        elif atom.is_("and"):
            told = bool(following and following.is_("you", "opponent")) and _starts_step(beyond)
            kind = (
                "COMMA"
                if told or _starts_step(following)
                else "_AND"
                if in_condition[-1]
                else "ATOM"
            )
        elif atom.is_("or") and not (at and following and _alike(atoms[at - 1], following)):
            kind = "_OR"
        if kind == "OPEN":
            in_condition.append(False)
        elif kind == "_CLOSE" and len(in_condition) > 1:
            in_condition.pop()
        elif kind in (*_LINKS, "IF"):
            in_condition[-1] = kind == "IF"
        previous = kind
        yield kind, atom


def _alike(left: Atom, right: Atom) -> bool:
    return left.kind == right.kind == "name" or bool(left.means(Noun) and right.means(Noun))


def _merged(tagged: list[tuple[str, Atom]]) -> Iterator[tuple[str, Atom]]:
    """Drop the commas that only pad another link, as in ", else,"."""
    for at, (kind, atom) in enumerate(tagged):
        before = tagged[at - 1][0] if at else ""
        after = tagged[at + 1][0] if at + 1 < len(tagged) else ""
        if kind != "COMMA" or not (before in _LINKS or after in ("ELSE", "SO", "_OR")):
            yield kind, atom


def _unexpected(atom: Atom, kind: str, expected: set[str]) -> ScriptError:
    if expected == {"_OR"} or expected == {"OPEN"}:
        return atom.error(
            "A choice is written: choose (one thing) or (another).",
            "Una elección se escribe: elige (una cosa) o (la otra).",
        )
    if kind == "$END":
        return atom.error("Something is missing after '{}'.", "Falta algo después de '{}'.")
    if "ATOM" in expected and "COMMA" not in expected:
        return atom.error("Something is missing before '{}'.", "Falta algo antes de '{}'.")
    if kind == "_CLOSE":
        return atom.error("This ')' closes nothing.", "Este ')' no cierra nada.")
    return atom.error(
        "'{}' does not fit here. Is a comma missing?", "'{}' no encaja aquí. ¿Falta una coma?"
    )
