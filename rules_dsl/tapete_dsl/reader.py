"""From a script to its tree, sentence by sentence. A sentence must have exactly one reading."""

from __future__ import annotations

import gc
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from tapete import Text
from tapete_dsl import tree
from tapete_dsl.building.abilities import Draft, with_sentence
from tapete_dsl.building.scope import Ambiguous, weightiest
from tapete_dsl.capacity import could_take
from tapete_dsl.check import check
from tapete_dsl.lexer import Lexer
from tapete_dsl.normal import normal
from tapete_dsl.parser import Parse
from tapete_dsl.pieces import Piece, pieces
from tapete_dsl.setting import Doubt, ScriptError, Setting, fault

MAX_LENGTH = 2_000
MAX_WORDS = 150
MAX_DEPTH = 10
MAX_LINES = 12
MAX_QUOTED = 2

_HEADS = ("TRIGGER", "WHEN", "ALWAYS", "LIMIT", "ACTIVATION", "KEYWORD")

TOO_LONG = Text(
    f"A script has at most {MAX_LENGTH} characters, and each sentence {MAX_WORDS} words.",
    f"El límite es de {MAX_LENGTH} caracteres por carta y {MAX_WORDS} palabras por frase.",
)


class Unparsed(ScriptError):
    """The grammar cannot go on at piece number `at`, which may be the end."""

    def __init__(self, run: list[Piece], at: int) -> None:
        piece = run[min(at, len(run) - 1)]
        super().__init__("", (piece.start, piece.end), -1)
        self.at = at


@dataclass
class Failure:
    """A sentence that could not be read, with all that is needed to try it again."""

    error: ScriptError
    run: list[Piece]
    draft: Draft
    new_line: bool
    follows: bool = False
    """Whether it may only have failed because the sentence that it goes on from did."""


@dataclass
class Reading:
    draft: Draft
    abilities: tuple[tree.Ability, ...] = ()
    failures: list[Failure] = field(default_factory=list)

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        return self.draft.doubts


@contextmanager
def _uncollected() -> Iterator[None]:
    """Parses die young and have no cycles, and looking for some takes a fifth of the time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_uncollected()
def read(script: str, setting: Setting, start: int = 0, end: int | None = None) -> Reading:
    reading = Reading(Draft.blank(setting))
    lost = False
    for run, new_line in _sentences(list(_pieces(script, setting, start, end)), setting):
        try:
            reading.draft, reading.abilities = _lines(script, run, reading.draft, new_line, {})
        except ScriptError as error:
            failure = getattr(error, "failure", None) or Failure(
                error, run, reading.draft, new_line
            )
            failure.follows = lost and not _has_head(run, setting)
            reading.failures.append(failure)
            lost = True
        else:
            lost = lost and not _has_head(run, setting)
    return reading


def _pieces(script: str, setting: Setting, start: int, end: int | None) -> Iterator[Piece]:
    """With a keyword's number put in, and a stop after a quotation that ends its sentence."""
    letter, number = setting.number
    for piece in pieces(script, start, end):
        if letter and piece.kind == "pair":
            piece = piece._replace(value=re.sub(f"(?i){letter}", str(number), piece.value))
        elif piece[:2] == ("word", letter):
            piece = piece._replace(kind="number", value=str(number))
        yield piece
        following = script[piece.end :].lstrip()[:1] if piece.kind == "quote" else ""
        if following.isupper() and piece.value.rstrip().endswith("."):
            yield Piece("stop", ".", piece.end - 1, piece.end)


def _quotations(script: str, run: list[Piece], setting: Setting) -> dict[int, Reading]:
    """What each quotation that could be an ability reads as, by where it starts."""
    found = {}
    for piece in run:
        if piece.kind != "quote" or setting.names.quoted(piece.value)[0] in setting.names.bearers:
            continue
        inside = list(pieces(piece.value))
        likely = len(inside) > 3 or (len(inside) > 1 and _has_head(inside, setting))
        if likely and not setting.vocabulary.spells(piece.value):
            inner = replace(setting.of_type(), depth=setting.depth + 1)
            if inner.depth > MAX_QUOTED:
                raise fault(
                    (piece.start, piece.end),
                    f"The limit is {MAX_QUOTED} abilities in quotes, one inside another.",
                    f"El límite es de {MAX_QUOTED} habilidades entre comillas, una en otra.",
                    9,
                )
            found[piece.start] = read(script, inner, piece.start + 1, piece.end - 1)
    return found


def _has_head(run: list[Piece], setting: Setting) -> bool:
    senses = (sense for _, senses in setting.vocabulary.matches(run, 0) for sense in senses)
    return any(role in _HEADS for sense in senses if sense.value != "if" for role in sense.roles)


def _sentences(run: list[Piece], setting: Setting) -> Iterator[tuple[list[Piece], bool]]:
    """The pieces of each sentence, and whether it starts a line. A list of modes is one."""
    found: list[Piece] = []
    depth, new_line, listing = 0, True, False
    solid = [
        next((p for p in run[at + 1 :] if p.kind != "line"), None)
        if run[at].kind in ("stop", "line")
        else None
        for at in range(len(run))
    ]
    for at, piece in enumerate(run):
        following = solid[at]
        depth += (piece.value == "(") - (piece.value == ")") if piece.kind == "sign" else 0
        listing = listing or (piece.kind, piece.value) == ("sign", "•")
        if piece.kind not in ("stop", "line"):
            found.append(piece)
            continue
        joins = (
            following is not None
            and following.kind != "quote"
            and following.value in ("•", "or", "o", "u")
        )
        ends_line = following is None or piece.kind == "line" or run[at + 1].kind == "line"
        noted = (
            following is not None
            and not ends_line
            and following.value == "("
            and _is_keyword(found, setting)
        )
        if piece.kind == "line" and (depth > 0 or joins or not found):
            new_line = new_line or not found
        elif piece.kind == "line" and not listing:
            found.append(piece)
        elif (
            (following is not None and following.value == "•")
            or noted
            or (depth > 0 and following and following.value == ")")
        ):
            continue
        elif found and following and (depth > 0 or joins or (listing and not ends_line)):
            found.append(piece._replace(kind="sign", value="."))
        elif found:
            yield _trimmed(found), new_line
            found, depth, new_line, listing = [], 0, piece.kind == "line", False
    if _trimmed(found):
        yield _trimmed(found), new_line


def _trimmed(run: list[Piece]) -> list[Piece]:
    while len(run) > 1 and (run[-1].kind == "line" or run[-1][:2] == ("sign", ";")):
        run = run[:-1]
    return run


def _is_keyword(run: list[Piece], setting: Setting) -> bool:
    return any(
        "KEYWORD" in sense.roles
        for at in range(len(run))
        for _, senses in setting.vocabulary.matches(run, at)
        for sense in senses
    )


Read = tuple[Draft, tuple[tree.Ability, ...]]


def _lines(
    script: str, run: list[Piece], draft: Draft, new_line: bool, failed: dict[int, ScriptError]
) -> Read:
    """A line break or a ";" ends a sentence if both sides can then be read. Else it is a space."""
    modal = next((at for at in range(len(run)) if _starts_modes(run, at, draft)), len(run))
    breaks, depth = [], 0
    for at, piece in enumerate(run):
        depth += (piece.value == "(") - (piece.value == ")") if piece.kind == "sign" else 0
        if not depth and (piece.kind == "line" or piece[:2] == ("sign", ";")) and at < modal:
            breaks.append(at)
    errors = []
    for end in (*[at for at in breaks if at and run[at - 1].kind != "line"][:MAX_LINES], len(run)):
        first, rest = [p for p in run[:end] if p.kind != "line"], run[end + 1 :]
        while rest and rest[0].kind == "line":
            rest = rest[1:]
        try:
            if len(rest) in failed:
                raise failed[len(rest)]
            done = sentence(script, _trimmed(first), draft, new_line)
        except ScriptError as error:
            vars(error).setdefault("failure", Failure(error, _trimmed(first), draft, new_line))
            errors.append(error)
            if isinstance(error, Unparsed) and error.at < len(first) - 3:
                break
            continue
        try:
            return _lines(script, rest, done[0], run[end].kind == "line", failed) if rest else done
        except ScriptError as error:
            errors.append(failed.setdefault(len(rest), error))
    raise max(errors, key=lambda error: (error.weight >= 2, error.span[0]))


def _starts_modes(run: list[Piece], at: int, draft: Draft) -> bool:
    vocabulary = draft.scope.setting.vocabulary
    for end, senses in vocabulary.matches(run, at) if run[at].kind == "word" else ():
        if (
            any("CHOOSE" in s.roles for s in senses)
            and end < len(run)
            and run[end].value in (":", "—", "-")
        ):
            return True
    return False


def sentence(script: str, run: list[Piece], draft: Draft, new_line: bool) -> Read:
    _check_size(run)
    readings = _quotations(script, run, draft.scope.setting)
    quoted = {at: tree.Quoted(r.abilities) for at, r in readings.items() if not r.failures}
    try:
        new, abilities = _only_reading(script, run, draft, new_line, quoted)
    except ScriptError as error:
        # A quotation that could not be read is to blame, unless it was taken for a name.
        for failure in (f for r in readings.values() for f in r.failures if error.weight < 4):
            vars(failure.error)["failure"] = failure
            raise failure.error from None
        raise
    doubts = (doubt for at in quoted for doubt in readings[at].doubts)
    return replace(new, scope=replace(new.scope, doubts=(*new.doubts, *doubts))), abilities


def _only_reading(
    script: str, run: list[Piece], draft: Draft, new_line: bool, quoted: dict[int, tree.Quoted]
) -> Read:
    setting, where = draft.scope.setting, (run[0].start, run[-1].end)
    lattice = Lexer(script, run, setting.vocabulary, setting.names, quoted).lattice
    parse = Parse(lattice, could_take, setting.kind)
    # The verb's own reading of a wrong argument makes the better message.
    parse = parse if parse.trees else Parse(lattice, None, setting.kind)
    if not parse.trees:
        raise Unparsed(run, parse.reached)
    found: dict[tuple[tree.Ability, ...], Draft] = {}
    errors, best = [], (math.inf, True)
    for parsed in sorted(parse.trees, key=lambda parsed: parsed.cost):
        if parsed.cost > best[0]:
            break
        try:
            new = with_sentence(draft, parsed, new_line)
            abilities = normal(new.abilities, setting)
            check(abilities, setting)
        except ScriptError as error:
            errors.append(error)
            continue
        # The cheapest reading is meant, and of two such, the one that has a head.
        extra = new.scope.extra - draft.scope.extra
        rank = parsed.cost + extra, not parsed.one("trigger", "keywords", "costs")
        if rank < best:
            found, best = {}, rank
        if rank == best:
            found.setdefault(abilities, new)
    if len(found) > 1:
        raise Ambiguous(where, found)
    if not found:
        raise weightiest(errors)
    ((abilities, new),) = found.items()
    return new, abilities


def _check_size(run: list[Piece]) -> None:
    if sum(piece.kind != "sign" for piece in run) > MAX_WORDS or len(run) > 3 * MAX_WORDS:
        raise ScriptError(TOO_LONG, (run[0].start, run[0].end), 9)
    opened = []
    for piece in (piece for piece in run if piece.kind == "sign"):
        where = piece.start, piece.end
        if piece.value == "(":
            opened.append(where)
        elif piece.value == ")" and not (opened and opened.pop()):
            raise fault(where, "This ')' closes nothing.", "Este ')' no cierra nada.", 3)
        if len(opened) > MAX_DEPTH:
            raise fault(
                where,
                f"This is nested too deeply. The limit is {MAX_DEPTH} parentheses.",
                f"Hay demasiados niveles. El límite es de {MAX_DEPTH} paréntesis.",
                9,
            )
    if opened:
        raise fault(opened[-1], "This '(' is never closed.", "Este '(' no se cierra.", 3)
