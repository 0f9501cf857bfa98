"""Campeón's set-up, first turns and decisions, which a scenario's position skips."""

import pytest

import tapete
from tapete import PASS

CARDS = [
    {"name": "Recluta", "type": "unidad", "attack": 2, "defense": 2},
    {"name": "Veterano", "type": "unidad", "attack": 3, "defense": 3},
    {"name": "Retador", "type": "unidad", "attack": 1, "defense": 1, "script": "desafío"},
    {"name": "Peón", "type": "unidad", "attack": 1, "defense": 1, "race": "Orco"},
    {
        "name": "Caudillo",
        "type": "unidad",
        "cost": 1,
        "attack": 5,
        "defense": 5,
        "race": "Orco",
        "script": "ritual 1. on play, destroy target enemy unit",
    },
    {"name": "Chispa", "type": "utilidad", "cost": 2, "script": "deal 1 to opponent"},
    {"name": "Cepo", "type": "secreto", "cost": 1, "script": "destroy target enemy unit"},
    {"name": "Tributo", "type": "secreto", "script": "deal 1 to opponent"},
    {
        "name": "Nigromante",
        "type": "campeon",
        "life": 17,
        "class": "Brujo",
        "category": "mística",
        "resource": "sangre",
        "script": "on second, deal 3 to opponent",
    },
]


@pytest.fixture(scope="module")
def rules():
    return tapete.load("campeon", new_cards=CARDS)


def new_game(rules, seed=1, **house):
    return rules.with_house_rules(house).new_game(seed, decks=["Huesos", "Huesos"])


def play(game, *moves):
    for move in moves:
        game.apply(game.parse(move))


def until_turn(game, turn):
    while game.state.turn < turn:
        game.apply(game.decision.default)


def verbs(game):
    return {move.verb for move in game.decision.options}


def names(game, zone, seat):
    return [card.name for card in game.state.cards(zone, seat)]


def total(game, group, seat):
    counters = game.state.counters
    return sum(counters[name][seat] for name in counters if name.startswith(f"{group}."))


def test_the_table_at_the_start(shipped):
    rules = shipped("campeon")
    decks = [rules.deck("Huesos"), rules.deck("Espesura")]
    game = rules.new_game(1, decks=decks)
    for seat, deck in enumerate(decks):
        (champion,), (artifact,) = deck.of_type("campeon"), deck.of_type("artefacto")
        main = deck.of_type("unidad", "utilidad", "secreto", "equipo", "terreno")
        assert names(game, "champion", seat) == [champion.name]
        assert names(game, "artifact", seat) == [artifact.name]
        assert len(names(game, "hand", seat)) == 5
        dealt = names(game, "hand", seat) + names(game, "deck", seat)
        assert sorted(dealt) == sorted(card.name for card in main)
        assert (total(game, "reserve", seat), total(game, "resources", seat)) == (10, 0)


def test_life_is_the_number_on_the_champion(rules):
    assert new_game(rules).state.counters["life"] == [17, 17]


def test_the_seed_picks_who_starts_and_shuffles_each_deck(rules):
    def start(seed):
        game = new_game(rules, seed)
        play(game, "pass", "pass")
        return game.decision.player, *(tuple(names(game, "deck", seat)) for seat in (0, 1))

    starts = [start(seed) for seed in range(40)]
    assert starts == [start(seed) for seed in range(40)]
    assert 10 <= sum(first for first, _, _ in starts) <= 30
    assert len({deck for _, *decks in starts for deck in decks}) == 80


@pytest.mark.parametrize("size", [0, 5, 7])
def test_each_player_may_mulligan_once(rules, size):
    game, asked = new_game(rules, opening_hand=size), []
    assert [len(names(game, "hand", seat)) for seat in (0, 1)] == [size, size]
    while "mulligan" in verbs(game):
        seat = game.decision.player
        asked.append(seat)
        before = sorted(names(game, "hand", seat) + names(game, "deck", seat))
        play(game, "mulligan")
        assert sorted(names(game, "hand", seat) + names(game, "deck", seat)) == before
        assert len(names(game, "hand", seat)) == size
    assert sorted(asked) == [0, 1]


def test_a_mulligan_shuffles_the_hand_back_before_drawing(rules):
    kept = []
    for seed in range(30):
        game = new_game(rules, seed)
        seat = game.decision.player
        before = {card.serial for card in game.state.cards("hand", seat)}
        play(game, "mulligan")
        kept.append(len(before & {card.serial for card in game.state.cards("hand", seat)}))
    assert 0 < max(kept) < 5


def test_keeping_the_hand_is_the_default(rules):
    game = new_game(rules)
    seat = game.decision.player
    hand = names(game, "hand", seat)
    assert game.decision.default == PASS
    play(game, "pass")
    assert names(game, "hand", seat) == hand


def test_the_first_player_draws_and_then_must_turn_up_a_resource(rules):
    game = new_game(rules)
    until_turn(game, 1)
    first = game.decision.player
    assert [len(names(game, "hand", seat)) for seat in (first, 1 - first)] == [6, 5]
    assert list(game.decision.options) == [game.parse("flip sangre"), game.parse("flip mana")]


def test_resources_grow_by_one_a_turn_up_to_ten(rules):
    game = new_game(rules)
    for own_turn in range(1, 13):
        until_turn(game, 2 * own_turn - 1)
        assert ("flip" in verbs(game)) == (own_turn <= 10)
        if own_turn <= 10:
            game.apply(game.decision.default)
        assert total(game, "resources", game.state.active) == min(own_turn, 10)


@pytest.mark.parametrize("seed", range(6))
def test_only_the_second_player_gets_the_free_ability_once_after_refilling(rules, seed):
    game = new_game(rules, seed)
    until_turn(game, 2)
    second = game.state.active
    assert game.state.counters["life"] == [17, 17]
    play(game, "flip sangre")
    assert game.state.counters["life"][1 - second] == 14
    until_turn(game, 7)
    assert [game.state.counters["life"][seat] for seat in (1 - second, second)] == [14, 17]


def test_used_resources_come_back_before_the_flip_and_fighters_after_it(rules):
    game = rules.new_game(
        0,
        position={
            "p1": {"board": ["Recluta"]},
            "p2": {"board": ["Recluta"], "spent": {"mana": 2}, "reserve": {"mana": 1}},
        },
    )
    play(game, "pass", "attack Recluta 1")
    play(game, "pass", "block Recluta Recluta")
    until_turn(game, 4)
    assert (verbs(game), total(game, "resources", 1)) == ({"flip"}, 2)
    assert len(game.state.marks["combat"]) == 2
    play(game, "flip mana")
    assert not game.state.marks["combat"]


def test_playing_asks_payment_then_ritual_then_lane_then_targets(rules):
    mine = {"board": ["Peón"], "hand": ["Caudillo"], "resources": {"sangre": 1, "mana": 1}}
    game = rules.new_game(0, position={"p1": mine, "p2": {"board": ["Veterano"]}})
    play(game, "play Caudillo")
    for answer in ("pay sangre", "choose Peón", "lane 1", "choose Veterano"):
        assert game.decision.default == game.parse(answer)
        play(game, answer)
    assert (names(game, "board", 0), names(game, "board", 1)) == (["Caudillo"], [])


@pytest.mark.parametrize(
    ("resources", "mixes"),
    [
        ({"sangre": 5}, 0),
        ({"sangre": 1, "mana": 1}, 0),
        ({"sangre": 2, "mana": 1}, 2),
        ({"sangre": 4, "mana": 4}, 3),
    ],
)
def test_payment_is_asked_only_when_the_mixes_differ(rules, resources, mixes):
    game = rules.new_game(0, position={"p1": {"hand": ["Chispa"], "resources": resources}})
    play(game, "play Chispa")
    assert sum(move.verb == "pay" for move in game.decision.options) == mixes


@pytest.mark.parametrize(("blocker", "asked"), [("Veterano", [1]), ("Recluta", [])])
def test_every_step_of_combat_is_asked_but_a_harmless_counter_attack(rules, blocker, asked):
    game = rules.new_game(0, position={"p1": {"board": ["Recluta"]}, "p2": {"board": [blocker]}})
    play(game, "pass", "attack Recluta 1", "pass", f"block {blocker} Recluta")
    answers = []
    while game.state.turn == 3:
        answers.append((game.decision.player, game.decision.default.verb))
        game.apply(game.decision.default)
    assert answers == [(1, "pass"), (0, "pass"), *((seat, "yes") for seat in asked), (0, "pass")]


def test_a_challenge_is_asked_even_with_nobody_to_challenge(rules):
    game = rules.new_game(0, position={"p1": {"board": ["Retador"]}})
    play(game, "pass", "attack Retador 1")
    assert (list(game.decision.options), game.decision.card.name) == ([PASS], "Retador")


def test_secrets_are_hidden_and_must_be_revealed_then_paid_then_aimed(rules):
    mine = {
        "board": ["Recluta"],
        "hand": ["Tributo", "Cepo"],
        "resources": {"sangre": 1, "mana": 1},
    }
    game = rules.new_game(0, position={"p1": mine, "p2": {"board": ["Veterano"]}})
    play(game, "pass", "attack Recluta 1", "set Tributo", "set Cepo", "pass")
    assert game.view(1)["players"][0]["zones"]["secrets"] == {"count": 2, "cards": []}
    play(game, "pass", "reveal Cepo")
    for verb in ("pay", "choose", "reveal", "pass"):
        assert verbs(game) == {verb}
        game.apply(game.decision.default)
