"""Options that are listed only on demand, and moves that a sample takes on trust."""

import random

import pytest

import tapete

PLUGIN = """
import tapete, tapete_campeon

def asked(inner, state, unit):
    {}
    return inner(state, unit)

@tapete.hookimpl
def tapete_rules(rules):
    rules.wrap(tapete_campeon.can_attack, asked)
"""


def with_rule(write, line):
    rules = tapete.load("campeon", plugins=[write("asked.py", PLUGIN.format(line))])
    return rules.new_game(1, position={"p1": {"board": ["Esqueleto"]}})


@pytest.mark.parametrize("variant", ["campeon", "esbirros"])
def test_trusted_moves_play_as_checked_ones_do(shipped, variant):
    for seed in range(4):
        rng, checked = random.Random(seed), shipped(variant).new_game(seed).sample(seed)
        trusting = checked.fork()
        while not checked.over:
            move = rng.choice(checked.decision.options)
            checked.apply(move)
            trusting.apply(move, trusted=True)
            if rng.random() < 0.3:
                trusting = trusting.fork()
            assert trusting.digest() == checked.digest()
            if not checked.over and rng.random() < 0.3:
                assert trusting.decision.options == checked.decision.options
        assert trusting.result == checked.result


def test_only_a_sample_takes_a_move_on_trust(shipped):
    game = shipped("esbirros").new_game(1, position={"p1": {"mana": 0}})
    with pytest.raises(tapete.IllegalMove):
        game.apply(tapete.Move("summon", "Guerrero"), trusted=True)


def test_a_failure_in_listing_is_taken_back_and_blamed(write):
    game = with_rule(write, "1 / 0")
    sample, before = game.sample(0), game.digest()
    with pytest.raises(tapete.RulesError, match="Plugin 'asked'"):
        game.apply(tapete.PASS)
    assert game.digest() == before
    sample.apply(tapete.PASS, trusted=True)  # Nothing is listed yet, so nothing fails.
    with pytest.raises(tapete.RulesError, match="Plugin 'asked'"):
        len(sample.decision.options)


def test_a_listing_that_never_ends_ends_the_game_and_its_forks(write):
    game = with_rule(write, "while True: state.spend_step()")
    sample = game.sample(0)
    game.apply(tapete.PASS)
    assert not game.result.finished
    assert game.fork().result == game.result
    sample.apply(tapete.PASS, trusted=True)
    assert sample.decision.options == (tapete.PASS,)


def test_a_watcher_sees_each_turn_of_its_own_game_once(shipped):
    game, turns = shipped("campeon").new_game(1), []
    game.watch(lambda state: turns.append(state.turn))
    while game.state.turn < 4:
        move = game.decision.default
        game.fork().apply(move)
        game.apply(move)
    assert turns == [1, 2, 3, 4]
