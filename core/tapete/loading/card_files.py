"""From a card file to records: each card's fields under their English names, still as text."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from tapete.kernel.fields import Field, by_spelling
from tapete.kernel.variant import Variant
from tapete.loading.documents import quoted, read_yaml
from tapete.loading.fields import NAME, SCRIPT, TEXT, YIELDING, card_fields
from tapete.loading.nodes import Node
from tapete.loading.sheets import Sheet, read_sheets
from tapete.plugins.host import Host
from tapete.problems import Problem, Report
from tapete.text import Text, fold, nearest

Record: TypeAlias = dict[str, Node]

YAML_SUFFIXES = (".yaml", ".yml", ".json")
_FILE_KEYS = (Text("cards", "cartas"), Text("scenarios", "escenarios"), Text("variant", "variante"))
_SUMS = ("total", "totals", "totales", "average", "promedio")
_STRAIGHT = str.maketrans("“”„«»‘’\xa0", '"""""\'\' ')


def read_cards(
    path: Path, variant: Variant, host: Host, report: Report, has_decks: bool = False
) -> list[Record]:
    if path.suffix.lower() not in YAML_SUFFIXES:
        fields = by_spelling(card_fields(*variant.card_types))
        sheets = read_sheets(path, host.reader(path), report, has_decks)
        return [card for s in sheets for card in _from_sheet(s, fields, report, has_decks)]
    root = read_yaml(path)
    keys = {fold(key.text()) for key, _ in root.value} if isinstance(root.value, tuple) else set()
    if keys and not keys & by_spelling([NAME]).keys():
        root = root.keyed(_FILE_KEYS).get("cards", Node(""))
    return records(root, variant, report)


def records(cards: Node, variant: Variant, report: Report) -> list[Record]:
    fields = by_spelling(card_fields(*variant.card_types))
    found = []
    for card in cards.items():
        with report.about():
            named = (v.text() for k, v in card.pairs() if fields.get(fold(k.text())) is NAME)
            name = next(named, None)
            record: Record = {}
            for key, value in card.pairs():
                with report.about(name):
                    _take(record, _field(key, value, fields), value)
            for key, value in card.pairs():
                # A misspelt field has been reported, and should not be reported again as missing.
                unknown = fold(key.text()) not in fields and isinstance(value.value, str)
                if unknown and (near := _near(key.text(), fields)):
                    record.setdefault(fields[near].name, value)
            if not name:
                raise card.error(_NAMELESS)
            found.append(record)
    return found


def _field(key: Node, value: Node, fields: dict[str, Field]) -> Field:
    if fold(key.text()) in fields:
        return fields[fold(key.text())]
    if value.value == "" and "{" in key.place.excerpt:
        raise key.error(_COMMA.format(text=key.text()))
    labels = [field.label or field.name for field in fields.values()]
    raise key.unknown(Text("field", "el campo"), labels)


def _take(record: Record, field: Field, value: Node) -> None:
    if field.name in record:
        raise value.repeats(record[field.name], field.name)
    text = value.text()
    record[field.name] = value
    if field is SCRIPT:
        record[field.name] = replace(value, value=str(value.value).translate(_STRAIGHT))
    cut = (field in (SCRIPT, TEXT) and text) or (field.parse is str and value.comment[1:2].strip())
    if value.comment and cut:
        raise value.error(_HASH.format(fix=f"{field.name}: {quoted(f'{text} {value.comment}')}"))


def _from_sheet(
    sheet: Sheet, fields: dict[str, Field], report: Report, has_decks: bool
) -> Iterator[Record]:
    known = [heading for heading in sheet.header.values() if fold(heading.text()) in fields]
    if has_decks and len(known) == 1:
        return
    columns = _columns(sheet, fields, report, has_decks)
    kind = next((column for column, field in columns.items() if field.name == "type"), None)
    for row in sheet.rows:
        title = row.get(sheet.name_column)
        if title and fold(title.text()) in _SUMS and kind is not None and kind not in row:
            report.append(Problem(_SUM_LEFT_OUT, title.place, severity="warning"))
            continue
        record: Record = {}
        for column, cell in row.items():
            if column in columns:
                field = columns[column]
                _take(record, field, sheet.use(cell, report, as_text=field.parse is str))
        if "name" in record:
            yield record
        elif record.keys() - {"notes"}:
            report.append(Problem(_NAMELESS, next(iter(record.values())).place))


def _columns(
    sheet: Sheet, fields: dict[str, Field], report: Report, has_decks: bool
) -> dict[int, Field]:
    columns: dict[int, Field] = {}
    for column in sorted({*sheet.header, *(column for row in sheet.rows for column in row)}):
        cells = [row[column] for row in sheet.rows if column in row]
        heading = sheet.header.get(column)
        if heading is None:
            report.append(Problem(_HEADLESS, cells[0].place, severity="warning"))
            continue
        name = heading.text()
        with report.about():
            if field := fields.get(fold(name)):
                for earlier in (other for other, seen in columns.items() if seen is field):
                    raise heading.repeats(sheet.header[earlier], field.name)
                columns[column] = field
            elif near := _near(name, fields):
                message = _NEAR.format(name=name, near=near)
                if fields[near] not in YIELDING:
                    raise heading.error(message)
                # Short words such as "test" are near these by chance, and may head a deck.
                if not has_decks:
                    report.append(Problem(message, heading.place, severity="warning"))
            elif not (has_decks and any(cell.text()[0].isdigit() for cell in cells)):
                report.append(Problem(_LEFT_OUT.format(name=name), heading.place, None, "warning"))
    return columns


def _near(name: str, spellings: Collection[str]) -> str | None:
    return nearest(name, spellings, cutoff=0.75)


_NAMELESS = Text("This card has no name.", "Esta carta no tiene nombre.")
_COMMA = Text(
    "Inside {{ }} a comma ends the value, so '{text}' was cut off. Put the whole value in quotes.",
    "Entre {{ }} la coma termina el valor y '{text}' queda fuera. Pon todo el valor entre "
    "comillas.",
)
_HASH = Text(
    "YAML drops everything after ' #'. Move a comment to a line of its own, or else write:\n"
    "    {fix}\n  not:",
    "YAML descarta todo lo que sigue a ' #'. Pon el comentario en su propia línea, o escribe:\n"
    "    {fix}\n  y no:",
)
_SUM_LEFT_OUT = Text(
    "This row is left out: it is a total, and has no type.",
    "Se omite esta fila: es un total, y no tiene tipo.",
)
_HEADLESS = Text(
    "This column is left out: it has no heading.", "Se omite esta columna sin cabecera."
)
_NEAR = Text(
    "Unknown column '{name}'. Did you mean '{near}'? If not, give it a more different name.",
    "No existe la columna '{name}'. ¿Querías decir '{near}'? Si no, dale un nombre más distinto.",
)
_LEFT_OUT = Text(
    "Column '{name}' is left out: it is not a field of a card.",
    "Se omite la columna '{name}': no es un campo de las cartas.",
)
