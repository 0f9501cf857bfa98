from pathlib import Path

import pytest

import tapete
from tapete_testing import check_conformance

VARIANT = Path(__file__).parent.parent

# Another author's keyword, which knows nothing of Veneno and wraps the same rule point.
MATAGIGANTES = """
    import tapete
    from tapete_campeon import kills
    from tapete_dsl import Keyword

    def slays(inner, state, striker, victim):
        giant = state.stat(victim, "cost") >= 6
        return bool(giant and state.stat(striker, "slayer")) or inner(state, striker, victim)

    @tapete.hookimpl
    def tapete_words():
        return [Keyword("slayer", "Slayer", "Matagigantes")]

    @tapete.hookimpl
    def tapete_rules(rules):
        rules.wrap(kills, slays)
"""


def unit(name, attack=1, defense=9, **fields):
    return {"name": name, "type": "unidad", "attack": attack, "defense": defense, **fields}


def advance_to(game, verb):
    while not any(move.verb == verb for move in game.decision.options):
        game.apply(game.decision.default)


def dies_blocking(rules, attacker, blocker):
    game = rules.new_game(0, position={"p1": {"board": [attacker]}, "p2": {"board": [blocker]}})
    for verb, rest in (("attack", f"{attacker} 1"), ("block", f"{blocker} {attacker}")):
        advance_to(game, verb)
        game.apply(game.parse(f"{verb} {rest}"))
    turn = game.state.turn
    while game.state.turn == turn:
        game.apply(game.decision.default)
    return not game.state.cards("board", 1)


@pytest.mark.parametrize("order", ["veneno, matagigantes", "matagigantes, veneno"])
def test_it_combines_with_an_independent_keyword(tapete_plugin, tmp_path, order):
    tapete_plugin("matagigantes", MATAGIGANTES)
    (tmp_path / "variant.yaml").write_text(f"extends: campeon\nplugins: [{order}]\n")
    cards = [unit("Muro"), unit("Coloso", cost=7), unit("Áspid", script="veneno")]
    cards += [unit("David", script="matagigantes"), unit("Ambos", script="poison, slayer")]
    rules = tapete.load(tmp_path, new_cards=cards)
    assert dies_blocking(rules, "Áspid", "Muro")
    assert dies_blocking(rules, "David", "Coloso")
    assert not dies_blocking(rules, "David", "Muro")
    assert dies_blocking(rules, "Ambos", "Muro")


def test_it_is_printed_in_both_languages():
    card = tapete.load(VARIANT).card("Víbora hocicuda")
    assert (card.text("en"), card.text("es")) == ("Poison.", "Veneno.")


def test_plain_campeon_is_untouched():
    rules = tapete.load("campeon")
    assert "poison_needs_damage" not in rules.house
    assert "Víbora hocicuda" not in rules.cards


@pytest.mark.parametrize(("spec", "blocks"), [("poisoner", True), ("poisoner:min_attack=6", False)])
def test_the_bot_blocks_a_big_attacker(spec, blocks):
    rules = tapete.load(VARIANT, new_cards=[unit("Ogro", 5), unit("Áspid", script="veneno")])
    game = rules.new_game(0, position={"p1": {"board": ["Ogro"]}, "p2": {"board": ["Áspid"]}})
    advance_to(game, "attack")
    game.apply(game.parse("attack Ogro 1"))
    advance_to(game, "block")
    for seed in range(5):
        move = rules.host.bot(spec)().choose(tapete.Seat(game, 1, seed))
        assert (move.verb == "block") is blocks


def test_it_keeps_the_invariants():
    assert check_conformance(tapete.load(VARIANT), games=2, bots=["poisoner"]) == []
