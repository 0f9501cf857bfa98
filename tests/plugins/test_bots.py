import pytest

import tapete
from tapete_bots.learning.training import BRIEF, skill_for


def play(rules, specs, seed, **start):
    game = rules.new_game(seed, **start)
    chairs = [(rules.host.bot(spec)(), tapete.Seat(game, n, seed)) for n, spec in enumerate(specs)]
    while not game.over:
        bot, seat = chairs[game.decision.player]
        game.apply(bot.choose(seat))
    return game


@pytest.mark.parametrize("variant", ["campeon", "esbirros"])
def test_greedy_beats_random(shipped, variant):
    seats = (["greedy", "random"], ["random", "greedy"])
    assert (
        sum(play(shipped(variant), seats[n % 2], n).result.winners == (n % 2,) for n in range(40))
        >= 36
    )


def test_a_seed_fixes_a_game_of_search(shipped):
    rules = shipped("esbirros").with_house_rules({"max_turns": 5})
    first, second = (play(rules, ["search:iterations=6,turns=1", "greedy"], 2) for _ in range(2))
    assert first.history == second.history


def test_search_finds_a_win_that_takes_a_bad_move_first():
    cards = [
        {"name": "Dolor", "type": "utilidad", "script": "lose 6 life"},
        {"name": "Furia", "type": "utilidad", "script": "deal 20 to opponent if your life < 15"},
    ]
    rules = tapete.load("campeon", new_cards=cards, house_rules={"max_turns": 3})
    position = {"p1": {"hand": ["Dolor", "Furia"]}}
    assert play(rules, ["greedy", "greedy"], 1, position=position).result.winners == ()
    assert play(rules, ["search:iterations=8", "greedy"], 1, position=position).result.winners == (
        0,
    )


def test_greedy_makes_several_blocks_when_no_single_one_saves_it(shipped):
    position = {"p1": {"board": ["Arquera"] * 3}, "p2": {"life": 3, "board": ["Arquera"] * 2}}
    game = shipped("esbirros").new_game(1, position=position)
    for move in ("pass", *["attack Arquera"] * 3, "pass"):
        game.apply(game.parse(move))
    bot, seat = game.rules.host.bot("greedy")(), tapete.Seat(game, 1, 1)
    while game.state.phase == "defense":
        game.apply(bot.choose(seat))
    assert game.state.counters["life"][1] == 1


@pytest.mark.parametrize(
    ("spec", "says"),
    [("gredy", "'greedy'"), ("search:iters=3", "iterations"), ("search:turns=x", "whole number")],
)
def test_a_wrong_bot_is_a_wrong_call(shipped, spec, says):
    with pytest.raises(tapete.CallError, match=says):
        shipped("esbirros").host.bot(spec)


LOOP = "when you heal, may ({}deal 1 to you, then heal 1). on play, deal 1 to you, then heal 1"


def play_a_loop(bot, gain):
    card = {"name": "Noria", "type": "unidad", "attack": 1, "defense": 1}
    rules = tapete.load(
        "campeon", new_cards=[{**card, "script": LOOP.format(gain)}], house_rules={"max_turns": 3}
    )
    game = play(rules, [bot, "greedy"], 1, position={"p1": {"hand": ["Noria"]}})
    assert "play Noria" in str(game.history)
    return game, sum(move.verb == "yes" for _, move in game.history)


@pytest.mark.parametrize("bot", ["greedy", "search:iterations=8"])
def test_a_loop_is_followed_as_far_as_it_gains(bot):
    assert play_a_loop(bot, "")[1] <= 4
    assert 10 < play_a_loop(bot, "give +1/+0 to self, then ")[1] <= 50
    assert play_a_loop(bot, "deal 1 to opponent, then ")[0].result.winners == (0,)


@pytest.fixture
def tried(monkeypatch):
    """The work of each move that is made in any game, real or imagined."""
    work, apply = [], tapete.Game.apply

    def counted(game, move, **how):
        before = game.work
        apply(game, move, **how)
        work.append(game.work - before)

    monkeypatch.setattr(tapete.Game, "apply", counted)
    return work


def first_move(rules, tried):
    hand = ["Perro de osario", "Sepulturero tuerto", "Acólita pálida"]
    player = {"champion": "Nigromante", "hand": hand, "deck": hand, "resources": {"sangre": 2}}
    game = rules.new_game(1, position={"p1": player, "p2": player})
    tried.clear()
    return rules.host.bot("search")().choose(tapete.Seat(game, game.decision.player, 1)), sum(tried)


def test_an_optional_loop_costs_search_about_its_usual_work(shipped, repository, tried):
    looping = tapete.load(
        "campeon", cards=[repository / "tests/acceptance/files/optional-loop.yaml"]
    )
    assert first_move(looping, tried)[1] < 10 * first_move(shipped("campeon"), tried)[1]


def test_search_stops_at_its_budget_and_at_the_same_move(tried):
    costly = {"Nigromante.script": "at start of your turn, repeat 9000 (heal 0)"}
    rules = tapete.load("campeon", changes=costly)
    move, work = first_move(rules, tried)
    assert 20_000 < work < 75_000
    assert first_move(rules, tried) == (move, work)


UNAIDED = """
import tapete

@tapete.hookimpl
def tapete_rules(rules):
    rules.wrap(tapete.evaluate, lambda inner, state, seat: None)
"""


def test_with_no_evaluation_greedy_plays_by_a_skill(write):
    rules = tapete.load("esbirros", plugins=[write("unaided.py", UNAIDED)])
    seats = (["greedy", "random"], ["random", "greedy"])
    assert sum(play(rules, seats[n % 2], n).result.winners == (n % 2,) for n in range(12)) >= 10
    state = rules.new_game(0, position={"p1": {"board": ["Guerrero"] * 5}, "p2": {"life": 2}}).state
    assert skill_for(state, BRIEF).chances(state)[0] > 0.8
