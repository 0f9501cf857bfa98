"""How many cards a selector takes, and who picks them."""

from __future__ import annotations

from dataclasses import replace

from tapete_dsl import tree
from tapete_dsl.building.phrase import Words
from tapete_dsl.building.scope import Scope, misfit
from tapete_dsl.params import Targets
from tapete_dsl.setting import fault, has_players


def picked(
    found: tree.Selector, words: Words, scope: Scope, use: Targets | None, plural: bool
) -> tree.Selector:
    """ "a unit" is one that you choose, and a bare plural is each of them."""
    said, number, where = words.one("PICK"), words.number, words.span
    if number == 1 and "A" in words and plural and "OF" not in words and "OR_MORE" not in words:
        raise misfit(words.one("A"))
    if (words.joined_by == "AND_ALSO" and not (plural or "EACH" in words)) or (
        words.joined_by == "AND_ALSO" and (number or said)
    ):
        raise misfit(words.all("NOUN", "NAME", "ADJECTIVE")[-1])
    if use is None:
        if said or words.one("UP_TO", "ANY_NUMBER"):
            raise fault(
                where,
                "Nothing is chosen here. Choose in an earlier step, as in: Choose a unit. "
                "Heal its cost.",
                "Aquí no se elige nada. Elige antes, como en: Elige una unidad. Cura su coste.",
            )
        return replace(found, count=number or 1) if found.pick == "top" else found
    for part in words.all("NO", "COMPARE", "OR_MORE", "MORE"):
        raise misfit(part, 1)
    if "EACH" in words and (said or number or found.pick or "UP_TO" in words):
        raise fault(
            where,
            "Use only one of a number, 'target', 'random' and 'each'.",
            "Usa solo una de estas: un número, 'objetivo', 'aleatoria' o 'cada'.",
        )
    if "ANY_NUMBER" in words:
        number = tree.ANY_NUMBER
    one = not plural and bool(words.one("OTHER", "ANY") or said or use.yours or found.pick)
    one = one or (
        not plural and "THE" in words and any(isinstance(f, tree.Extreme) for f in found.filters)
    )
    if "EACH" in words or (
        number is None
        and not one
        and not said
        and not found.pick
        and _all(found, words, scope, plural)
    ):
        if "UP_TO" in words:
            raise misfit(words.one("UP_TO"), 1)
        return replace(found, pick="each")
    if number == 0 or (number is None and not one):
        raise fault(
            where,
            "Say which of them: 'a' (you choose), a number, 'random' or 'each'.",
            "Di cuáles: 'una' (eliges tú), un número, 'aleatoria' o 'cada'.",
        )
    if "THE" in words and number and "OF" not in words and not (said or found.pick):
        raise misfit(words.one("THE"), 1)
    if said and found.pick:
        raise misfit(said, 1)
    if (
        said
        and said.marks & {"second", "third"}
        and ("third" in said.marks) != (scope.viewpoint != "you")
    ):
        raise misfit(said, 2)
    pick = found.pick or (
        said.value if said else "random" if use.by_luck and not found.ref else "target"
    )
    up_to = bool(words.one("UP_TO", "ANY_NUMBER"))
    if not said:
        scope.note("unsaid pick")
    return replace(found, pick=pick, count=number or 1, up_to=up_to and pick == "target")


def _all(found: tree.Selector, words: Words, scope: Scope, plural: bool) -> bool:
    """Besides a plural, "your terrain" and "the opposite unit" leave nothing to choose."""
    setting = scope.setting
    if plural or any(
        f.adjectives[0].trails for f in found.filters if isinstance(f, tree.Described)
    ):
        return plural or "THE" in words
    units = setting.holders(setting.variant.stats[0]) if setting.variant.stats else setting.types()
    owned = "WHOSE" in words or ("THE" in words and bool(found.side))
    return owned and not has_players(found) and setting.types_of(found).isdisjoint(units)
