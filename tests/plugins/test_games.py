"""Games in YAML: the three that ship, the starters, and each key that they leave unused."""

import copy
import pickle
from itertools import accumulate
from pathlib import Path

import pytest
import yaml

import tapete
from tapete_new.game import start_game
from tapete_testing import check_conformance

ROOT = Path(__file__).parents[2]
GAMES = ["orbita", ROOT / "examples/pellizco", ROOT / "examples/marea"]
SMALL = {
    "players": "2-4",
    "counters": {"coins": 3, "life": 5},
    "types": {"trick": ["cost"], "tower": {"fields": ["cost"], "stays": True}},
    "zones": {"hand": {}, "deck": {}, "discard pile": {}, "yard": {"in play": True}},
    "turn": {"main": {"play": {"card": "a card from your hand", "do": "Play it."}}},
}


@pytest.fixture
def game_of(write):
    def load(*scripts, **keys):
        cards = [
            {"name": n, "type": "trick", "script": s} for n, s in zip("ABC", scripts, strict=False)
        ]
        write("g/cards/c.yaml", yaml.safe_dump([*cards, {"name": "Keep", "type": "tower"}]))
        text = yaml.safe_dump({k: v for k, v in (SMALL | keys).items() if v}, sort_keys=False)
        return tapete.load(write("g/variant.yaml", text).parent)

    return load


def make(game, *moves):
    for text in moves:
        game.apply(game.parse(text))


def play_out(rules, seed, *specs):
    game = rules.new_game(seed, players=len(specs))
    bots = [rules.host.bot(spec)() for spec in specs]
    while not game.over:
        seat = game.decision.player
        game.apply(bots[seat].choose(tapete.Seat(game, seat, seed)))
    return game


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES, ids=lambda name: Path(name).name)
def test_a_game_keeps_the_invariants_and_greedy_beats_random(shipped, name):
    rules = shipped(name)
    assert not rules.warnings
    assert len((rules.folders[0] / "variant.yaml").read_text("utf-8").splitlines()) < 100
    short = rules.with_house_rules({"goal": 1} if "goal" in rules.house else {})
    assert check_conformance(short, games=1, seed=3) == []
    won = (play_out(rules, seed, "greedy", "random").result.winners == (0,) for seed in range(200))
    leads = enumerate(accumulate(2 * one - 1 for one in won), 1)
    assert any(lead > 2.2 * games**0.5 for games, lead in leads)  # In standard errors.


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_new_game_checks_tests_and_plays(tapete_cli, tmp_path, lang):
    assert tapete_cli("new", "game", "mine", "--lang", lang).returncode == 0
    assert tapete_cli("test", "mine").stdout == "1 passed, 0 failed.\n"
    rules = tapete.load(tmp_path / "mine")
    assert not rules.warnings
    assert len(play_out(rules, 1, "greedy", "random", "random").result.winners) == 1


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
@pytest.mark.parametrize("name", ["campeon", "orbita"])
def test_a_copy_is_independent(shipped, name, twin):
    game = shipped(name).new_game(5)
    for _ in range(9):
        game.apply(game.decision.options[0])
    before, other = game.digest(), twin(game)
    assert other.digest() == before
    for _ in range(9):
        other.apply(other.decision.options[0])
    assert game.digest() == before != other.digest()


def test_a_save_outlives_its_game_and_a_folder_can_extend_one(tmp_path, write):
    start_game(tmp_path / "mine", "es")
    more = "- {name: Rayo, type: hechizo, script: Cada oponente pierde 9 de vida.}"
    write("more/cards/c.yaml", more)
    folder = write("more/variant.yaml", "extends: ../mine\nrules: {mano inicial: 6}").parent
    game = play_out(tapete.load(folder), 2, "random", "random", "random")
    assert any(event.card and event.card.name == "Rayo" for event in game.state.log)
    tapete.save(game, tmp_path / "game.json")
    (tmp_path / "mine/variant.yaml").unlink()
    assert tapete.SavedGame.open(tmp_path / "game.json").resume().digest() == game.digest()


WHO = {
    "each opponent": ("cada oponente", [1, 2, 3]),
    "each other player": ("los demás jugadores", [1, 2, 3]),
    "the player to your left": ("el jugador de tu izquierda", [1]),
    "the player to your right": ("el jugador de tu derecha", [3]),
    "the player with the most coins": ("el jugador con más coins", [0, 2]),
    "the opponent with the fewest coins": ("el oponente con menos coins", [3]),
    "the opponent with the most cards in hand": ("el oponente con más cartas en la mano", [3]),
    "the player who controls the most towers": ("el jugador que controle más towers", [1]),
    "each opponent with no cards in hand": ("cada oponente que tenga 0 cartas en la mano", [1, 2]),
}
FOUR = {
    "p1": {"hand": ["A", "B"], "coins": 7},
    "p2": {"yard": ["Keep"]},
    "p3": {"coins": 7},
    "p4": {"hand": ["Keep"], "coins": 1},
}


@pytest.mark.parametrize("who", WHO)
def test_which_players_are_meant(game_of, who):
    spanish, seats = WHO[who]
    rules = game_of(f"Deal 1 damage to {who}.", f"Inflige 1 de daño a {spanish}.")
    one, other = rules.cards["A"], rules.cards["B"]
    assert (one.text(), rules.warnings) == (other.text(), ())
    again = game_of(one.text(), one.text("es"))
    assert {again.cards[name].text() for name in "AB"} == {one.text()}
    game = rules.new_game(1, players=4, position=FOUR)
    make(game, "play A")
    assert [seat for seat, life in enumerate(game.state.counters["life"]) if life < 5] == seats


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ("an opponent has 7 or more coins", True),
        ("an opponent has 8 or more coins", False),
        ("each opponent has 2 or more coins", False),
        ("no player has 8 or more coins", True),
        ("an opponent controls a tower", True),
        ("each opponent has no cards in hand", False),
        ("you have more coins than each opponent", False),
        ("you have more coins than an opponent", True),
        ("you control fewer towers than an opponent", True),
        ("you control fewer towers than each opponent", False),
        ("the highest coins is 7", True),
        ("your coins divided by 3 is 2", True),
        ("the total coins of all opponents is 11", True),
    ],
)
def test_conditions_on_several_players(game_of, test, holds):
    card = game_of(f"If {test}, gain 1 life.").cards["A"]
    rules = game_of(card.text(), card.text("es"))
    assert {rules.cards[name].text() for name in "AB"} == {card.text()}
    game = rules.new_game(1, players=4, position=FOUR)
    make(game, "play A")
    assert game.state.counters["life"][0] == 5 + holds


def test_one_opponent_is_picked_and_the_dead_are_passed_over(game_of):
    rules = game_of("Deal 5 damage to target opponent.", "A random opponent loses 5 life.")
    game = rules.new_game(1, players=4, position={"p1": {"hand": ["A", "A", "B"]}})
    make(game, "play A", "choose p2", "play A")
    assert [str(move) for move in game.decision.options] == ["choose p3", "choose p4"]
    make(game, "choose p3")
    assert game.view(0)["players"][2]["out"]
    passed = game.fork()
    make(passed, "pass")
    assert passed.state.active == 3
    make(game, "play B")
    assert game.result.winners == (0,)


def test_a_bare_opponent_is_asked_about(game_of):
    with pytest.raises(tapete.TapeteError, match="several opponents") as caught:
        game_of("Gain coins equal to opponent life.", "Your opponent loses 1 life.")
    first, second = (problem.fixes for problem in caught.value.problems)
    assert second == ("Each opponent loses 1 life.", "Target opponent loses 1 life.")
    game = game_of(first[0], second[0]).new_game(1, players=4, position=FOUR)
    make(game, "play A")
    assert game.state.counters["coins"][0] == 7 + 5
    assert not game_of("Your opponent loses 1 life.", players="2").warnings


def test_phases_rounds_and_turn_order(game_of):
    turn = {
        "tax": {"if": "The round is 2 or more.", "do": "Lose 1 coin."},
        "main": {"actions": 2, "earn": "+2 coins", "rest": {"do": "+1 action", "times": 1}},
    }
    keys = {"next": "the opponent with the fewest coins", "round end": "Each player gains 1 life."}
    rules = game_of(turn=turn, end="The round is 3 or more.", penalty="your coins", **keys)
    game = rules.new_game(1, players=3, position={"turn": 1, "p3": {"coins": 0}})
    make(game, "rest")
    assert [str(move) for move in game.decision.options] == ["earn", "pass"]
    make(game, "earn", "earn")
    assert (game.state.active, game.state.counters["coins"]) == (2, [7, 3, 0])
    make(game, "pass", "pass")
    assert (game.state.counters["life"], game.state.counters["coins"]) == ([6] * 3, [7, 3, 0])
    while not game.over:
        make(game, "earn")
    assert game.result.winners == tuple(
        seat for seat, score in enumerate(game.result.scores) if score == min(game.result.scores)
    )


def test_cards_hear_of_entering_play_and_of_the_end(game_of, write):
    script = (
        "When this card enters play, set your coins to 8. Tap this card: gain 1 coin. "
        "At the end of the game, gain 1 life for every 4 coins you have."
    )
    write("g/cartas/d.yaml", yaml.safe_dump([{"name": "Mill", "type": "tower", "script": script}]))
    build = {"card": "a tower from your hand", "do": "Put it into play. Tap it."}
    turn = {"dawn": "Untap your cards.", "main": {"build": build}}
    ending = {"end": "You have 9 or more coins.", "score": "your life", "tie break": "your coins"}
    game = game_of(turn=turn, **ending).new_game(
        1, position={"p1": {"hand": ["Mill"]}, "p2": {"life": 7}}
    )
    make(game, "build Mill")
    assert game.decision.options == (tapete.PASS,)
    make(game, "pass", "pass", "activate Mill", "pass")
    assert (game.result.scores, game.result.winners) == ((7, 7), (0,))


def test_a_card_that_resolves_itself_ends_the_game_unfinished(game_of):
    game = game_of("Resolve this card.").new_game(1, position={"p1": {"hand": ["A"]}})
    make(game, "play A")
    assert "steps in a turn (A)" in game.result.reason


def test_a_reaction_can_be_answered_and_a_secret_card_stays_secret(game_of):
    hide = {"card": "a card from your hand", "secret": True, "do": "Put it on top of your deck."}
    veto = {"to": ["hide", "veto"], "pay": "2 coins", "do": "Cancel the action."}
    rules = game_of(turn={"main": {"hide": hide}}, reactions={"veto": veto}, players="2")
    game = rules.new_game(1, position={"p1": {"hand": ["Keep"]}})
    make(game, "hide Keep", "veto")
    once = game.fork()
    make(once, "pass")
    make(game, "veto")
    assert [str(move) for move in game.decision.options] == ["pass"]
    make(game, "pass")
    assert [len(g.state.cards("deck", 0)) for g in (once, game)] == [0, 1]
    assert "Keep" not in str([game.log(1), game.view(1)])


def test_units_fight_with_the_default_rules(write):
    fight = {"card": "a unit you control", "do": "It fights an enemy unit.", "times": 1}
    keys = SMALL | {"types": {"beast": ["attack", "defense"]}, "turn": {"main": {"fight": fight}}}
    cub = "- {name: Cub, attack: 1, defense: 2, script: 'On death: draw a card.'}\n"
    write("g/cards/c.yaml", cub + "- {name: Bear, attack: 2, defense: 3}")
    rules = tapete.load(write("g/variant.yaml", yaml.safe_dump(keys)).parent)
    game = rules.new_game(
        1, position={"p1": {"yard": ["Bear"]}, "p2": {"yard": ["Cub"], "deck": ["Bear"]}}
    )
    make(game, "fight Bear", "choose Cub")
    zones = game.view(1)["players"][1]["zones"]
    assert [zones[name]["count"] for name in ("yard", "graveyard", "hand")] == [0, 1, 1]
    assert list(game.state.marks["wounds"].values()) == [1]


def test_a_plugin_adds_words_and_tables_get_prices_and_reasons(tapete_plugin):
    source = """
        import tapete, tapete_dsl

        @tapete.hookimpl
        def tapete_words():
            yield tapete_dsl.Verb("cheer", run=lambda c: c.state.add_counter("fama", c.you, 4))
    """
    cards = [{"name": "Coro", "type": "nave", "script": "Cheer.", "copies": 0}]
    rules = tapete.load("orbita", plugins=[tapete_plugin("cheer", source)], new_cards=cards)
    game = rules.new_game(1, position={"p1": {"hand": ["Coro"]}, "market": ["Urraca"]})
    make(game, "play Coro")
    assert game.state.counters["fama"] == [4, 0]
    (card,) = game.state.cards("mercado")
    assert tapete.say(tapete.price(game.state, 0, card), "es") == "3 Créditos"
    assert ", and you have 0." in tapete.why_not(game.state, 0, (card,))
    assert "Have the most fame" in rules.page()


@pytest.mark.parametrize(
    ("keys", "blamed", "message"),
    [
        ({"zones": {"hand": {"seen bye": "all"}}}, "seen bye", "Did you mean 'seen by'"),
        ({"zones": {"deck": {"from": "discrd"}, "discard": {}}}, "discrd", "'Discard'"),
        ({"setup": "Each player gains 2 coinz."}, "coinz", "Did you mean 'coins?'"),
        ({"setup": "When you draw a card, gain 1 coin."}, "When", "'laws'|rule"),
        ({"win": "Draw a card."}, "Draw", "A condition goes here"),
        ({"end": "The round is 3."}, "The round", "'score:'"),
        ({"players": "2-40"}, "2-40", "up to 10"),
        ({"turn": {"main": "Draw a card."}}, "main", "nothing to decide"),
        ({"turn": {"main": {"mustt": True}}}, "mustt", "Did you mean 'must'"),
        (
            {"turn": {"a": {"take": {"card": "a card in your deck", "do": "Discard it."}}}},
            "a card",
            "can see",
        ),
        ({"turn": {"a": {"go": "Destroy this card."}}}, "this card", "no card of its own"),
        ({"reactions": {"veto": {"to": "plya", "do": "Cancel the action."}}}, "plya", "'play'"),
        ({"zones": {"hand": {}, "deck": {}}}, "players", "'in play: true'"),
    ],
)
def test_a_mistake_has_its_place_and_its_cause(game_of, keys, blamed, message):
    with pytest.raises(tapete.TapeteError, match=message) as caught:
        game_of(**keys)
    place = caught.value.problems[0].place
    assert place.excerpt[place.caret :].lstrip("'").startswith(blamed)


def test_a_card_in_no_zone_and_a_game_with_no_end_are_warned_of(game_of):
    zones = SMALL["zones"] | {"deck": {"starts with": "tricks"}}
    rules = game_of("Draw a card.", zones=zones, counters=["coins"])
    assert sorted(str(w.card) for w in rules.warnings) == ["Keep", "None"]
