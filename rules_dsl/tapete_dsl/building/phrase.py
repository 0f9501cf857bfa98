"""The words of one selector, sorted by their roles."""

from __future__ import annotations

from typing import Any

from tapete_dsl import tree
from tapete_dsl.building.scope import misfit, whole
from tapete_dsl.parser import Token
from tapete_dsl.small_words import CARD

REFS = ("SELF", "IT", "REST", "PRONOUN", "PLAYER")
_REPEATABLE = ("EACH", "SIDE", "NAME", "ADJECTIVE", "not", "with", "that", "field", "OF")


class Words:
    """The words of one description. Those joined by "or" or "and" are kept together."""

    def __init__(self, parts: list[Any]) -> None:
        self.parts = parts
        self.span = parts[0].start, parts[-1].end
        self.groups: dict[str, list[list[Any]]] = {}
        self.joined_by = ""
        at = 0
        while at < len(parts):
            part = parts[at]
            if isinstance(part, Token) and part.name in ("ALONE", "HELD"):
                part = part._replace(name=part.value if part.name == "ALONE" else "SIDE")
            if part.name == "CARD_OF":  # "Cartas de Unidad" are Unidades.
                part, at = parts[at + 1]._replace(marks=part.marks), at + 1
            if part.name in ("OR_ELSE", "AND_ALSO"):
                kinds = [p.name for p in parts[max(at - 1, 0) : at + 2 : 2]]
                if not at or len(kinds) < 2 or kinds[0] != kinds[1] or kinds[0] not in _JOINABLE:
                    raise misfit(part)
                self.joined_by, at = part.name, at + 1
                self.groups[kinds[0]][-1].append(parts[at])
            elif part.name == "HOW_MANY" and self.one("NOUN", "NAME", "in", "with", *REFS):
                raise misfit(part)
            elif part.name == "PART":
                if "EACH" in self and part.value != 1:
                    raise misfit(part)
                self.groups |= {} if "EACH" in self else {"HOW_MANY": [[part]]}
            elif part.name == "NOUN" and part.value is CARD and at and parts[at - 1].name == "NOUN":
                kinds = self.groups["NOUN"][-1]  # "Unit cards" are units.
                if any(
                    kind.value == "anyone" or kind.value.players or kind.value is CARD
                    for kind in kinds
                ):
                    raise misfit(part, 1)
                kinds[-1] = kinds[-1]._replace(marks=part.marks)
            elif part.name in self.groups and part.name not in _REPEATABLE:
                raise misfit(part, 1)
            else:
                self.groups.setdefault(part.name, []).append([part])
            at += 1

    def __contains__(self, name: str) -> bool:
        return name in self.groups

    def all(self, *names: str) -> list[Any]:
        return [part for name in names for group in self.groups.get(name, ()) for part in group]

    def one(self, *names: str) -> Any:
        return next(iter(self.all(*names)), None)

    def only(self, *names: str) -> None:
        for name in self.groups:
            if name not in names:
                raise misfit(self.one(name), 1)

    @property
    def plural(self) -> bool:
        heads = self.all("NOUN") or [n for n in self.all("NAME") if "quoted" not in n.marks]
        parts = self.all("THE", "WHOSE", "THAT", "OTHER", "NAME", "IT")
        parts += heads or self.all("SIDE", "PICK")
        if not heads and (nouns := [a for a in self.all("ADJECTIVE") if a.text.endswith("s")]):
            return not nouns[0].value.trails  # "Attackers", "tus fichas".
        return any("plural" in part.marks for part in parts)

    @property
    def number(self) -> int | None:
        if "HOW_MANY" in self:
            return whole(self.one("HOW_MANY"), tree.ANY_NUMBER)
        return 1 if "A" in self and "EACH" not in self else None


_JOINABLE = ("NOUN", "NAME", "ADJECTIVE")
