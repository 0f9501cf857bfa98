import pytest

import tapete
from tapete_testing import check_conformance


@pytest.fixture(scope="module")
def rules():
    return tapete.load("brisca")


@pytest.mark.parametrize(("players", "cards"), [(2, 40), (3, 39), (4, 40)])
def test_every_card_is_played_and_all_120_points_are_taken(rules, players, cards):
    for seed in range(10):
        game, chance = rules.new_game(seed, players=players), tapete.Stream(seed)
        while not game.over:
            game.apply(chance.choice(game.decision.options))
        assert game.result.finished
        assert sum(move.verb == "play" for _, move in game.history) == cards
        assert sum(game.state.counters["points"]) == 120


def test_the_table_shows_the_trump_and_the_trick_but_not_a_partners_hand(rules):
    game = rules.new_game(1, players=4)
    leader, move = game.decision.player, game.decision.options[0]
    game.apply(move)
    view = game.view((leader + 2) % 4)
    rows = {
        row["zone"]: row for seat in (leader, None) for row in tapete.arrange(rules, view, seat)
    }
    assert [card["name"] for card in rows["trick"]["cards"]] == [move.card.name]
    assert len(rows["trump"]["cards"]) == 1
    assert (rows["hand"]["cards"], rows["hand"]["hidden"]) == ([], 2)


def test_it_keeps_the_invariants(rules):
    assert check_conformance(rules, games=3) == []
