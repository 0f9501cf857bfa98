"""Loading: from a variant's name and the user's files to one frozen ruleset."""

from __future__ import annotations

import copyreg
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from tapete.kernel.cards import CardDef, Deck
from tapete.kernel.variant import Variant
from tapete.loading.card_files import Record, read_cards, records
from tapete.loading.card_set import CardSet, Compiler
from tapete.loading.decks import build_deck, read_decks
from tapete.loading.folders import Layer, resolve
from tapete.loading.nodes import Node
from tapete.loading.rules import Rules
from tapete.plugins.draft import Draft
from tapete.plugins.host import Host, Plugin, sole_owner
from tapete.problems import Place, Problem, Report, TapeteError
from tapete.text import Text, fold


def load(
    variant: str | PathLike[str],
    *,
    house_rules: Mapping[str, object] | None = None,
    cards: Iterable[str | PathLike[str]] = (),
    changes: Mapping[str, object] | None = None,
    new_cards: Node | Sequence[Mapping[str, object]] = (),
    plugins: Iterable[str | PathLike[str]] = (),
) -> Rules:
    """Check and compile a variant, given by its installed name or the path of its folder.

    The files in `cards` add cards or patch their namesakes; `new_cards` wholly replace theirs;
    `changes` maps "CARD.FIELD" to a value; `plugins` are Python files. Raises a `TapeteError`
    that holds every problem found.
    """
    host, report = Host(plugins), Report()
    _, base, layers = resolve(Node(str(variant)), host, report)
    names = [name for layer in layers for name in layer.plugins]
    names += [Node(plugin.name) for plugin in host.plugins if plugin.source is not None]
    rules, draft, compiler = _begin(base, layers[-1].name, host, names)
    layers[0].cards += draft._card_files
    layers.append(Layer(rules.name, None, [Path(path) for path in cards], []))
    card_set = CardSet(base, report)
    wording = next((layer.wording for layer in reversed(layers) if layer.wording), "")
    card_set.as_written = wording == "as written"
    for layer in layers:
        with report.about():
            rules = rules.with_house_rules(layer.rules)
        _lay_cards(layer, card_set, host)
    card_set.layer(records(Node.of(new_cards), base, report), patch=False)
    for target, value in (changes or {}).items():
        card_set.change(target, value)
    defined = card_set.define(compiler)
    decks = _decks(layers, base, defined, host, report) if base.decks else {}
    report[:] = sorted(dict.fromkeys(report), key=lambda p: (p.place.file, p.place.line or 0))
    if any(problem.severity == "error" for problem in report):
        raise TapeteError(*report, *(p for deck in decks.values() for p in deck.problems))
    folders = tuple(layer.folder for layer in layers if layer.folder)
    rules = replace(rules, cards=defined, decks=decks, warnings=tuple(report))
    files = tuple(path for layer in layers for path in layer.cards)
    templates = tuple(layer.template for layer in layers if layer.template)
    rules = replace(rules, folders=folders, card_files=files, templates=templates)
    return rules.with_house_rules(house_rules or {})


def restore(recipe: Mapping[str, Any], host: Host, file: str = "") -> Rules:
    """The ruleset that `Rules._recipe` described, whatever has happened to its files since."""
    report, place = Report(), Place(file)
    base = host.find(
        "tapete_variants", Node(recipe["base"], place), Text("variant", "la variante")
    )[1]
    names = [Node.of(plugin.get("name"), place) for plugin in recipe["plugins"]]
    rules, _, compiler = _begin(base, recipe["variant"], host, names)
    card_set = CardSet(base, report)
    card_set.as_written = recipe.get("as_written") is True
    card_set.layer(records(Node.of(recipe["cards"], place), base, report))
    cards = card_set.define(compiler)
    report.raise_errors()
    index = {fold(name): card for name, card in cards.items()}
    decks = [build_deck(node, base, index) for node in Node.of(recipe["decks"], place).items()]
    rules = replace(rules, cards=cards, decks={deck.name: deck for deck in decks})
    return rules.with_house_rules(Node.of(recipe["house_rules"], place))


def _pickled(rules: Rules) -> tuple[Any, ...]:
    sources = {p.name: p.source for p in rules.host.plugins if p.source is not None}
    return _unpickled, (rules._recipe(), sources)


copyreg.pickle(Rules, _pickled)


def _unpickled(recipe: Mapping[str, Any], sources: Mapping[str, bytes]) -> Rules:
    host = Host()
    for name, source in sources.items():
        host._add_source(name, source, f"{name}.py")
    return restore(recipe, host)


def _begin(
    variant: Variant, name: str, host: Host, listed: list[Node]
) -> tuple[Rules, Draft, Compiler | None]:
    """The rules with their plugins applied, but no cards yet."""
    plugins = list({name.text(): host._require(name) for name in listed}.values())
    draft = Draft(variant)
    for plugin in plugins:
        draft._author = plugin.name
        plugin.call("tapete_rules", rules=draft)
    words = {plugin.name: tuple(plugin.call("tapete_words") or ()) for plugin in plugins}

    def elsewhere() -> dict[str, Sequence[object]]:
        found: dict[str, Sequence[object]] = {}
        for plugin in host.plugins:
            with Report().about():
                found[plugin.name] = tuple(plugin.call("tapete_words") or ())
        return {name: offered for name, offered in found.items() if name not in words}

    compiler: Compiler | None = None
    owners: list[tuple[Plugin, Any]] = [
        (p, p) for p in host.plugins if "tapete_compiler" in p.hooks
    ]
    if owners:
        owner = sole_owner("tapete_compiler", owners)[0]
        compiler = owner.call("tapete_compiler", variant=variant, words=words, elsewhere=elsewhere)
    return Rules._freeze(name, draft, host, plugins, compiler), draft, compiler


def _lay_cards(layer: Layer, card_set: CardSet, host: Host) -> None:
    variant, report = card_set.variant, card_set.report
    needed = {fold(name) for name in variant.needs}
    if not layer.inherit_cards:
        card_set.records = {key: r for key, r in card_set.records.items() if key in needed}
    for name in layer.exclude:
        with report.about():
            if fold(name.text()) in needed:
                raise name.error(_NEEDED.format(name=name.text()))
            if card_set.records.pop(fold(name.text()), None) is None:
                raise name.unknown(Text("card", "la carta"), card_set.names())
    found: list[Record] = []
    for path in layer.cards:
        with report.about():
            before = len(report), len(found)
            found += read_cards(path, variant, host, report, has_decks=path in layer.decks)
            if before == (len(report), len(found)) and path not in layer.decks:
                report.append(Problem(_EMPTY, Place(str(path)), severity="warning"))
    card_set.layer(found)
    for name in layer.exclude:
        users = [
            r["name"].text()
            for r in card_set.records.values()
            if "script" in r
            and re.search(rf"\b{re.escape(fold(name.text()))}(e?s)?\b", fold(r["script"].text()))
        ]
        if users and fold(name.text()) not in card_set.records:
            message = _STILL_NAMED.format(name=name.text(), cards=", ".join(users))
            report.append(Problem(message, name.place, severity="warning"))


def _decks(
    layers: list[Layer], variant: Variant, cards: Mapping[str, CardDef], host: Host, report: Report
) -> dict[str, Deck]:
    index = {fold(name): card for name, card in cards.items()}
    decks: dict[str, Deck] = {}
    for layer in layers:
        if not layer.inherit_cards:
            decks.clear()
        for key, deck in list(decks.items()):
            if deck.problems and layer.exclude:
                message = _DROPPED.format(name=decks.pop(key).name)
                report.append(Problem(message, layer.exclude[0].place, severity="warning"))
        seen: dict[str, Node] = {}
        for path in layer.decks:
            with report.about():
                for deck in read_decks(path, variant, index, host, report):
                    node = Node(deck.name, deck.place)
                    if seen.setdefault(fold(deck.name), node) is not node:
                        raise node.repeats(seen[fold(deck.name)], deck.name)
                    decks[fold(deck.name)] = deck
    return {deck.name: deck for deck in decks.values()}


_STILL_NAMED = Text(
    "'{name}' is excluded, but these cards name it: {cards}. Exclude or change them too.",
    "'{name}' está excluida, pero la nombran estas cartas: {cards}. Exclúyelas o cámbialas "
    "también.",
)
_EMPTY = Text("There is no card in this file.", "No hay ninguna carta en este archivo.")
_NEEDED = Text("The rules need '{name}'.", "Las reglas necesitan '{name}'.")
_DROPPED = Text(
    "The inherited deck '{name}' is left out: it is not legal without the excluded cards.",
    "Se omite el mazo heredado '{name}': no es legal sin las cartas excluidas.",
)
