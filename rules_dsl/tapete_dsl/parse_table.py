"""The grammar's LALR table. Lark takes a second to make it, so it is kept in the user's cache."""

from __future__ import annotations

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tapete import TapeteError
from tapete.files import write_file
from tapete_dsl.cache import cache_file, digest

GRAMMAR = Path(__file__).with_name("grammar.lark")


class Table(NamedTuple):
    """A row gives, for each symbol, the state to go to, or else `~n` to reduce by rule n.

    The last row is empty: nothing leads on from it.
    """

    rows: list[dict[str, int]]
    rules: list[tuple[str, str, int]]
    """For each rule: its symbol, the name of its branch, and how many parts it has."""
    start: int
    end: int


@cache
def table() -> Table:
    source = GRAMMAR.read_bytes() + Path(__file__).read_bytes()
    with suppress(OSError, RuntimeError):
        checksum, _, data = _cached(source).read_bytes().partition(b"\n")
        if checksum.decode("latin-1") == digest(data):
            return Table(*json.loads(data))
    made = _made()
    data = json.dumps(made, separators=(",", ":")).encode()
    with suppress(OSError, RuntimeError, TapeteError):  # With no cache, every run is only slower.
        _cached(source).parent.mkdir(parents=True, exist_ok=True)
        write_file(_cached(source), f"{digest(data)}\n".encode() + data)
    return made


def _cached(source: bytes) -> Path:
    return cache_file(f"grammar-{digest(source)}.json")


def lark_parser() -> Any:
    """Lark's own parser for the grammar, to be fed tokens."""
    from lark import Lark
    from lark.lexer import Lexer

    class Fed(Lexer):
        def __init__(self, configuration: object) -> None:
            pass

        def lex(self, lexer_state: Any, parser_state: Any = None) -> Any:
            return iter(())

    grammar = GRAMMAR.read_text("utf-8")
    return Lark(grammar, parser="lalr", lexer=Fed, start="sentence").parse_interactive()


def _made() -> Table:
    made = lark_parser().parser_state.parse_conf
    rules: dict[Any, int] = {}
    rows = [
        {
            symbol: to if isinstance(to, int) else ~rules.setdefault(to, len(rules))
            for symbol, (_, to) in made.states[state].items()
        }
        for state in range(len(made.states))
    ]
    shapes = [(str(r.origin.name), str(r.alias or r.origin.name), len(r.expansion)) for r in rules]
    return Table([*rows, {}], shapes, made.start_state, made.end_state)
