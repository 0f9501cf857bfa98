"""The routes under /api/lab: from a form's fields to a card, or to what is wrong with it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import yaml

from tapete import CardDef, Problem, Rules, TapeteError
from tapete.files import Node, Place, card_fields, fold
from tapete_dsl import check_wording, glossary
from tapete_print import Look
from tapete_web.forms import describe_field
from tapete_web.gallery import Gallery
from tapete_web.offered import Offered

_FORM = "lab:"


def describe_lab(rules: Rules) -> dict[str, Any]:
    """The fields of each type of card, the cards to start from, and the words of the language."""
    return {
        "types": [
            {
                "name": kind.name,
                "label": kind.label or kind.name,
                "fields": [describe_field(field, field.default) for field in kind.fields],
            }
            for kind in rules.variant.card_types
        ],
        "labels": {field.name: field.label for field in card_fields()},
        "cards": [_as_form(card) for card in rules.cards.values()],
        "words": [{"help": word.help, "example": word.example} for word in glossary(rules)],
    }


def _as_form(card: CardDef) -> dict[str, str]:
    """A card's fields as written, but with each choice in the spelling that the form uses."""
    chosen = [f for f in card.type.fields if f.choices and f.name in card.written]
    spelt = {f.name: describe_field(f, card.fields[f.name])["value"] for f in chosen}
    return {**card.written, **spelt, "type": card.type.name}


def with_card(offered: Offered, variant: str, form: Mapping[str, str]) -> tuple[Rules, CardDef]:
    """The variant with the form's card added, or in place of its namesake."""
    pairs = [(Node.of(k, Place(_FORM + k)), Node.of(v, Place(_FORM + k))) for k, v in form.items()]
    rules = offered.load(variant, Node(tuple(pairs), Place(_FORM + "name")))
    return rules, rules.card(form.get("name", ""))


def preview(
    offered: Offered, gallery: Gallery, variant: str, form: Mapping[str, str], lang: str
) -> dict[str, Any]:
    try:
        rules, card = with_card(offered, variant, form)
        face = gallery.face(Look(rules), card, lang)
    except TapeteError as error:
        return {"face": None, "yaml": "", "problems": [_problem(p, lang) for p in error.problems]}
    record = {
        key: int(text) if text.isdecimal() and len(text) < 9 and str(int(text)) == text else text
        for key, text in card.written.items()
    }
    # A file only patches a namesake, so it must empty the fields that the form has cleared.
    old = (c for name, c in offered.load(variant).cards.items() if fold(name) == fold(card.name))
    record |= {
        key: "" for c in old for key in c.written if key in card.fields and key not in record
    }
    drawn = gallery.picture(face["picture"].rpartition("/")[2])[1]
    warnings = [p for p in rules.warnings if p.place.file.startswith(_FORM)]
    warnings += check_wording(rules, [card])
    return {
        "face": face,
        "yaml": yaml.safe_dump([record], allow_unicode=True, sort_keys=False, width=1000),
        "problems": [_problem(p, lang) for p in (*warnings, *drawn)],
    }


def _problem(problem: Problem, lang: str) -> dict[str, Any]:
    place = problem.place
    ours = place.file.startswith(_FORM)
    return {
        "field": place.file.removeprefix(_FORM) if ours else "",
        "severity": problem.severity,
        "message": problem.message if ours else problem.render(lang),
        "excerpt": place.excerpt if ours else "",
        "caret": place.caret,
    }
