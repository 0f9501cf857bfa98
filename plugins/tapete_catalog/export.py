"""Writing a set of cards to a file that reads back the same."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from tapete import CallError, CardDef, Rules, Text, say
from tapete.cli import echo, lang
from tapete.files import card_fields, write_file
from tapete_sheets import write_table

_SOURCE = Text(
    "The cards are read from '{path}'. Write them to another file.",
    "Las cartas se leen de '{path}'. Escríbelas en otro archivo.",
)
_KINDS = Text(
    "--out takes a .csv, .tsv, .xlsx or .yaml file.", "--out admite .csv, .tsv, .xlsx o .yaml."
)


def write(rules: Rules, cards: Sequence[CardDef], path: Path) -> None:
    if path.resolve() in map(Path.resolve, rules.card_files):
        raise CallError(_SOURCE.format(path=path))
    if path.suffix.lower() in (".yaml", ".yml"):
        data = [
            {key: _number_or_text(text) for key, text in card.written.items()} for card in cards
        ]
        write_file(
            path, yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=10_000).encode()
        )
    elif path.suffix.lower() in (".csv", ".tsv", ".xlsx"):
        fields = card_fields(*rules.variant.card_types)
        header = [say(field.label or field.name, lang()) for field in fields]
        write_table(
            path,
            {"cards": [header, *([c.written.get(f.name, "") for f in fields] for c in cards)]},
            lang(),
        )
    else:
        raise CallError(_KINDS)
    echo(
        Text("Wrote {n} cards to {path}.", "Escritas {n} cartas en {path}.").format(
            n=len(cards), path=path
        ),
        err=True,
    )


def _number_or_text(text: str) -> int | str:
    return int(text) if re.fullmatch("0|[1-9][0-9]{0,8}", text) else text
