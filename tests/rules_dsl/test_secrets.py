"""Scripts that touch hidden cards give nothing away."""

import pytest

import tapete

UNIT, POWER = "Mula de carga", "Vendaje limpio"


def started(rules, **sides):
    sides["p1"] = {**sides.get("p1", {}), "hand": ["Prueba", *sides.get("p1", {}).get("hand", [])]}
    game = rules.new_game(1, position=sides)
    game.apply(game.parse("play Prueba"))
    return game


def test_a_sample_counts_its_own_hidden_cards(card_with):
    rules = card_with("deal count(enemy unit in hand) to target player")
    outcomes = []
    for hand, deck in (([UNIT] * 2, [POWER] * 2), ([POWER] * 2, [UNIT] * 2)):
        game = started(rules, p2={"hand": hand, "deck": deck})
        samples = [game.sample(seed) for seed in range(20)]
        for sample in samples:
            sample.apply(sample.parse("choose p2"))
        outcomes.append([sample.state.counters["life"][1] for sample in samples])
    assert outcomes[0] == outcomes[1]
    assert set(outcomes[0]) == {18, 19, 20}


def test_a_card_on_its_way_into_play_survives_a_sample(card_with):
    game = started(
        card_with("summon random friendly unit in deck"), p1={"deck": [POWER, UNIT, POWER]}
    )
    for seed in range(5):
        sample = game.sample(seed)
        sample.apply(sample.parse("lane 2"))
        assert [card.name for card in sample.state.cards("board", 0)] == [UNIT]


def test_the_log_does_not_count_the_units_in_a_hand(card_with):
    rules = card_with("give +1/+1 to each friendly unit in hand")
    assert started(rules, p1={"hand": [UNIT]}).log(1) == started(rules, p1={"hand": [POWER]}).log(1)


def test_a_move_of_another_game_is_illegal(shipped):
    ours, theirs = (
        shipped("campeon").new_game(1, position={"p1": {"hand": [name], "resources": {"mana": 2}}})
        for name in (UNIT, POWER)
    )
    with pytest.raises(tapete.IllegalMove):
        ours.apply(theirs.decision.options[0])
