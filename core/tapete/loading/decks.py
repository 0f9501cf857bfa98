"""Players' own decks, from YAML or from a sheet with a column of quantities for each."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from tapete.kernel.cards import CardDef, Deck
from tapete.kernel.fields import by_spelling
from tapete.kernel.variant import Variant
from tapete.loading.card_files import YAML_SUFFIXES
from tapete.loading.documents import read_yaml
from tapete.loading.fields import card_fields
from tapete.loading.nodes import Node
from tapete.loading.sheets import read_sheets
from tapete.plugins.host import Host
from tapete.problems import Place, Problem, Report, TapeteError
from tapete.text import Text, fold

MAX_COPIES = 200
_QUANTITY = ("cantidad", "quantity", "qty", "count", "copias", "copies", "n", "#")


def deck_nodes(path: Path, variant: Variant, host: Host, report: Report) -> list[Node]:
    """A file's decks, each as a mapping with a name."""
    if path.suffix.lower() not in YAML_SUFFIXES:
        decks = list(_from_sheets(path, variant, host, report))
    else:
        decks = read_yaml(path).items()
    if not decks:
        raise TapeteError(Problem(_NO_DECK, Place(str(path))))
    return decks


def _from_sheets(path: Path, variant: Variant, host: Host, report: Report) -> Iterator[Node]:
    fields = by_spelling(card_fields(*variant.card_types))
    for sheet in read_sheets(path, host.reader(path), report):
        for column, heading in sheet.header.items():
            rows = [row for row in sheet.rows if column in row and sheet.name_column in row]
            title = fold(heading.text())
            if title in fields or not any(row[column].text()[0].isdigit() for row in rows):
                continue
            if title in _QUANTITY:
                heading = replace(heading, value=sheet.name or path.stem)
            cards = [Node(((row[sheet.name_column], row[column]),)) for row in rows]
            yield Node(((Node("name"), heading), (Node("cards"), Node(cards))), heading.place)


def build_deck(node: Node, variant: Variant, cards: Mapping[str, CardDef]) -> Deck:
    """The deck that `node` lists, with every problem that it has. `cards` is by folded name."""
    assert variant.decks is not None
    report, counts = Report(), dict[CardDef, int]()
    name = Path(node.place.file).stem
    sections = {str(key): kind for key, kind in variant.decks.sections.items()}
    with report.about():
        keys = (Text("name", "nombre"), Text("cards", "cartas"), Text("notes", "notas"))
        for key, _ in node.pairs():
            if fold(key.text()) in cards:
                raise key.error(_UNINDENTED)
        parts = node.keyed([*keys, *variant.decks.sections])
        name = parts.pop("name", Node("")).text() or name
        parts.pop("notes", None)
        for section, part in parts.items():
            for entry, count in _entries(part):
                with report.about():
                    if fold(entry.text()) not in cards:
                        raise entry.unknown(
                            Text("card", "la carta"), (c.name for c in cards.values())
                        )
                    card = cards[fold(entry.text())]
                    if sections.get(section, card.type.name) != card.type.name:
                        raise entry.error(
                            _WRONG_TYPE.format(card=card.name, type=sections[section])
                        )
                    if copies := count.number(0, MAX_COPIES):
                        counts[card] = counts.get(card, 0) + copies
    place = replace(node.place, excerpt="")
    deck = Deck(name, counts, place=place)
    title = Text(f"Deck '{name}': ", f"Mazo '{name}': ")
    if counts or not report:
        report.extend(Problem(title + fault, place) for fault in variant.decks.check(deck))
    return replace(deck, problems=tuple(report))


def _entries(part: Node) -> Iterator[tuple[Node, Node]]:
    for item in part.items():
        if isinstance(item.value, tuple):
            yield from item.value
        else:
            yield item, Node("1")


_UNINDENTED = Text(
    "Indent this card under 'cards:'.", "Sangra esta carta bajo 'cartas:', con dos espacios."
)
_NO_DECK = Text("There is no deck in this file.", "No hay ningún mazo en este archivo.")
_WRONG_TYPE = Text("'{card}' is not of type '{type}'.", "'{card}' no es de tipo '{type}'.")
