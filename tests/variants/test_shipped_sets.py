"""What the shipped card sets hold, and that their scenarios and rules pages keep up with them."""

import re
from collections import Counter

import pytest
import yaml

from tapete import say

VARIANTS = ["campeon", "esbirros"]
GLOSSARY = {
    "Invocación": r"\binvocar?\b",
    "Impulsar": r"\+\d+/\+\d+",
    **{
        word: rf"\b{word}\b"
        for word in (
            *("Sigilo", "Sigiloso", "Fiereza", "Reanimar", "Frágil", "Aliarse"),
            *("Ritual", "Perforar", "Drenar", "Rango", "Desafío"),
        )
    },
}


def of_type(rules, kind):
    return [card for card in rules.cards.values() if card.type.name == kind]


@pytest.fixture
def page(repository):
    return lambda variant: (repository / "docs" / f"{variant}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_card_has_a_scenario_named_after_it(shipped, variant):
    rules, named = shipped(variant), set()
    for file in (rules.folders[0] / "scenarios").glob("*.yaml"):
        content = yaml.safe_load(file.read_text(encoding="utf-8"))
        # An inline card replaces its namesake, and the shipped one would go untested.
        assert not {card["name"] for card in content.get("cards", ())} & set(rules.cards)
        named |= {scenario["name"].partition(":")[0] for scenario in content["scenarios"]}
    assert named == set(rules.cards)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_set_loads_without_warnings(shipped, variant):
    assert shipped(variant).warnings == ()


def test_the_esbirros_set(shipped):
    rules = shipped("esbirros")
    counts = Counter(card.type.name for card in rules.cards.values())
    assert counts >= Counter({"global": 14, "accion": 14, "trampa": 8, "esbirro": 6})
    costs = {card.name: card.fields["cost"] for card in of_type(rules, "esbirro")}
    assert {name: cost for name, cost in costs.items() if cost is not None} == {
        "Guerrero": 2,
        "Arquera": 1,
    }
    summoned = {name for card in rules.cards.values() for name in card.abilities.creates}
    assert costs.keys() - summoned == set()


def test_five_globals_ask_for_a_decision(shipped):
    rules, asking = shipped("esbirros"), 0
    player = {"mana": 9, "board": ["Guerrero"]}
    for card in of_type(rules, "global"):
        given = {"p1": player, "p2": player, "globals": [card.name], "market": ["Soborno"]}
        game = rules.new_game(0, position=given)
        while game.state.turn == 3:
            game.apply(game.parse("pass"))
        asking += game.state.phase == "start" and len(game.decision.options) > 1
    assert asking >= 5


def test_the_campeon_set(shipped):
    rules = shipped("campeon")
    cards = rules.cards.values()
    assert len(cards) >= 90
    assert len({card.type.name for card in cards}) == 8
    assert len({card.fields["rarity"] for card in cards}) == 5
    assert {card.fields["category"] for card in cards} == {"mística", "guerra", "neutral"}
    assert len(of_type(rules, "artefacto")) >= 4
    own = {card.name: card.fields["resource"] for card in of_type(rules, "campeon")}
    assert sorted(own.values()) == ["entrenamiento", "estamina", "mana", "sangre"]
    assert own["Nigromante"] == "sangre"
    assert own["Acechadora"] in ("estamina", "entrenamiento")


@pytest.mark.parametrize("word", GLOSSARY)
def test_each_glossary_word_is_on_two_cards_and_on_the_page(shipped, page, word):
    scripts = [card.written.get("script", "") for card in shipped("campeon").cards.values()]
    assert sum(bool(re.search(GLOSSARY[word], s, re.IGNORECASE)) for s in scripts) >= 2
    assert f"| {word}" in page("campeon")


def test_each_champion_has_a_legal_deck(shipped):
    rules = shipped("campeon")
    assert [deck.problems for deck in rules.decks.values()] == [()] * 4
    leaders = {card for deck in rules.decks.values() for card in deck.of_type("campeon")}
    assert leaders == set(of_type(rules, "campeon"))


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_page_lists_every_house_rule_with_its_default(shipped, page, variant):
    for name, rule in shipped(variant).house_fields.items():
        spanish, default = say(rule.label, "es"), str(rule.default).lower()
        assert f"| `{name}` | `{spanish}` | `{default}` |" in page(variant)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_page_lists_every_move_in_both_languages(shipped, page, variant):
    for name, kind in shipped(variant).moves.items():
        spanish = say(kind.label or name, "es")
        assert re.search(rf"^\| `{name}\b[^`]*` \| `{spanish}\b", page(variant), re.MULTILINE), name
