"""Random games over random legal decks and house rules. TAPETE_SOAK sets how many."""

import os
import random

import pytest

from tapete.files import Node

GAMES = int(os.environ.get("TAPETE_SOAK", 80))
COPIES = {"épica": 2, "legendaria": 1}
KINDS = {"mística": ("Sangre", "Maná"), "guerra": ("Estamina", "Entrenamiento")}


def house_rules(rules, rng):
    chosen = {}
    for name, rule in rules.house_fields.items():
        if name != "max_turns" and rng.random() < 0.5:
            low, high = rule.limits or (0, 0)
            chosen[name] = (
                rng.choice(rule.choices)
                if rule.choices
                else rng.randint(low, min(high, 2 * rule.default + 2))
            )
    return chosen


def legal_deck(rules, rng):
    cards = list(rules.cards.values())
    champion = rng.choice([card for card in cards if card.type.name == "campeon"])
    category = champion.fields["category"]
    artifact = rng.choice(
        [
            c
            for c in cards
            if c.type.name == "artefacto" and c.fields["class"] == champion.fields["class"]
        ]
    )
    pool = [
        card.name
        for card in cards
        if "held" in card.type.traits and card.fields["category"] in (category, "neutral")
        for _ in range(COPIES.get(card.fields["rarity"], 3))
    ]
    names = [
        champion.name,
        artifact.name,
        *rng.choices(KINDS[category], k=10),
        *rng.sample(pool, rng.randint(30, 40)),
    ]
    return Node.of({"name": "random", "cards": names})


@pytest.mark.parametrize("variant", ["campeon", "esbirros"])
def test_random_games_end_without_error(shipped, variant):
    base, rng, unfinished = shipped(variant), random.Random(variant), 0
    for seed in range(GAMES):
        if seed % 5 == 0:
            rules = base.with_house_rules(house_rules(base, rng))
            decks = [rules.deck(legal_deck(rules, rng)) for _ in range(2 * bool(rules.decks))]
        game = rules.new_game(seed, decks=decks)
        while not game.over:
            game.apply(rng.choice(game.decision.options))
        assert game.result.finished or "turn" in game.result.reason
        unfinished += not game.result.finished
    print(f"{variant}: {GAMES} games, {unfinished} unfinished")
    assert unfinished < GAMES / 20
