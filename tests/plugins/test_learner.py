"""What `learner` sees, what it learns, and what it keeps."""

from pathlib import Path

import pytest

import tapete
from tapete_bots.learning import training
from tapete_bots.learning.features import blocks
from tapete_bots.learning.policy import Policy
from tapete_bots.learning.skill import Skill

TESTS = Path(__file__).parent.parent
GAMES = TESTS.parent / "examples/games"
SHIPPED = ["campeon", "esbirros", "orbita"]


@pytest.fixture(autouse=True)
def kept(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return lambda: sorted(tmp_path.glob("tapete/skills/*.json"))


def wins(rules, bot, rival, games, seats=2):
    won = 0
    for number in range(games):
        game, own = rules.new_game(number, players=seats), number % seats
        bots = [rules.host.bot(bot if n in game.state.team(own) else rival)() for n in range(seats)]
        while not game.over:
            seat = game.decision.player
            game.apply(bots[seat].choose(tapete.Seat(game, seat, number)))
        assert game.result.finished
        won += own in game.result.winners
    return won


def never(work, games):
    pytest.fail("It trained. If a shipped set has changed, run benchmarks/ship.py.")


@pytest.mark.parametrize("variant", SHIPPED)
def test_a_shipped_game_needs_no_training_and_beats_random(shipped, variant):
    lines = range(training.LINES)
    one, other = (training.trained(shipped(variant), 2, 100, play=never, line=n) for n in lines)
    assert one.moves != other.moves and not (one.outplayed or other.outplayed)
    assert min(*one.met.values(), *other.met.values()) >= training.TRAINED
    assert wins(shipped(variant), "learner", "random", 10) >= 9


@pytest.mark.parametrize("variant", SHIPPED)
def test_its_scores_are_the_same_whatever_is_hidden(shipped, variant):
    game, policy = shipped(variant).new_game(5), Policy(training.shipped(variant, 2))
    for step in range(120):
        if game.over:
            break
        worlds = [game, game.sample(step)]
        real, imagined = (policy.weigh(world).scores for world in worlds)
        assert real == imagined
        game.apply(policy.choose(tapete.Seat(game, game.decision.player, 5)))
    assert step > 50


def features(game):
    parts = Policy(Skill()).weigh(game).scored.values()
    return sorted(repr(block) for _, found in parts for block in blocks(found))


@pytest.mark.parametrize("folder", sorted(GAMES.iterdir()), ids=lambda folder: folder.name)
def test_it_sees_the_same_whatever_is_hidden(folder):
    rules = tapete.load(folder)
    game, random = rules.new_game(2, players=rules.variant.players[-1]), tapete.Stream(1)
    for step in range(40):
        if game.over:
            break
        assert features(game) == features(game.sample(step))
        moves = game.decision.options
        game.apply(random.choice([move for move in moves if move.verb != "hang"] or moves))
    assert step > 15


def test_it_sees_the_trump_and_its_clues_and_no_other_secret():
    rules = tapete.load(GAMES / "tute")
    game = rules.new_game(1)
    trump, seen = rules.variables["triunfo"], []
    for suit in ("Oros", "Copas"):
        trump.set(game.state, suit)
        seen.append(features(game))
        game.state.vars["triunfo", 0] = suit, False
        seen.append(features(game))
    assert seen[0] != seen[2] and seen[1] == seen[3]
    game = tapete.load(GAMES / "lanterns").new_game(1)
    before, hand = features(game), game.state.cards("hand", game.decision.player)
    game.state.tell(hand, "height", hand[0].definition.stats["height"])
    assert "surely" not in str(before) and "surely" in str(features(game))


def test_a_skill_that_loses_to_random_is_dropped(monkeypatch):
    rules = tapete.load(GAMES / "three-hills")
    monkeypatch.setattr(training, "_train", lambda *_: Skill({"pass": {"": 9}}))
    assert training.trained(rules, 2, training.BRIEF).moves == {}


def test_a_new_card_changes_nothing_of_how_it_plays_the_others():
    rules = tapete.load("campeon", cards=[TESTS / "plugins/balance/slow.yaml"])
    before, after = training.shipped("campeon", 2), training.trained(rules, 2, 20)
    changed = {head for head, row in after.moves.items() if row != before.moves.get(head)}
    assert {head.partition("|")[2] for head in changed} == {"Bomba lenta"}


def test_like_cards_in_play_are_weighed_once_until_something_tells_them_apart(shipped):
    position = {"p1": {"board": ["Arquera"] * 3}, "p2": {"board": ["Guerrero"] * 3}}
    game, policy = shipped("esbirros").new_game(1, position=position), Policy(Skill())
    for move in ("pass", *["attack Arquera"] * 3, "pass"):
        game.apply(game.parse(move))
    assert (len(game.decision.options), len(policy.weigh(game).moves)) == (10, 2)
    game.apply(game.decision.options[0])
    assert (len(game.decision.options), len(policy.weigh(game).moves)) == (7, 3)


def test_an_idle_verb_is_skipped_only_where_it_may_pass(shipped):
    game, policy = shipped("campeon").new_game(1), Policy(Skill(idle=["mulligan", "flip"]))
    assert policy.weigh(game).moves == [tapete.PASS]
    game.apply(tapete.PASS)
    game.apply(tapete.PASS)
    assert [move.verb for move in policy.weigh(game).moves] == ["flip", "flip"]


@pytest.mark.long
def test_a_whole_training_beats_a_brief_one_where_conventions_tempt():
    assert wins(tapete.load(TESTS / "acceptance/games/lanes"), "learner", "greedy", 200) > 100


def test_it_learns_a_game_from_nothing():
    marea = tapete.load(TESTS.parent / "examples/marea")
    assert wins(marea, "learner:effort=6", "random", 60) >= 40


@pytest.mark.long
@pytest.mark.parametrize(("game", "seats", "effort"), [("tapas", 3, 6), ("realm", 2, 100)])
def test_it_learns_to_draft_and_to_build_a_deck(game, seats, effort):
    rules = tapete.load(TESTS / "acceptance/games" / game)
    assert wins(rules, f"learner:effort={effort}", "random", 18, seats) >= 12


@pytest.mark.long
def test_training_is_kept_and_goes_on_when_a_card_changes(kept):
    folder, told = TESTS / "acceptance/games/lanes", []
    first = training.trained(tapete.load(folder), 2, 4, tell=told.append)
    assert (told[0], told[-1], sorted(told)) == (0, 1, told)
    reworded = tapete.load(folder, changes={"Page.flavor": "Nothing to learn."})
    assert training.trained(reworded, 2, 4, play=never).moves == first.moves
    second = training.trained(tapete.load(folder, changes={"Page.attack": "9"}), 2, 4)
    more = second.games - first.games
    assert 0 < more < first.games / 2
    assert second.met["Page"] <= more < second.met["Porter"]
    for file in kept():
        file.write_text(file.read_text().replace("0.", "1.", 1))
    assert training.trained(tapete.load(folder), 2, 4).moves == first.moves


def test_it_plays_a_card_when_that_wins_and_with_no_training():
    rules = tapete.load("campeon", cards=[TESTS / "plugins/balance/combo.yaml"])
    player = {"hand": ["Cerrojo", "Llave"], "board": ["Llave"], "resources": {"sangre": 1}}
    game = rules.new_game(1, position={"p1": player})
    move = rules.host.bot(f"learner:effort={training.BRIEF}")().choose(tapete.Seat(game, 0, 1))
    assert move == game.parse("play Cerrojo")


@pytest.mark.parametrize(("life", "verb"), [(20, "pass"), (14, "play")])
def test_it_keeps_a_card_until_its_condition_holds(life, verb):
    rules = tapete.load("campeon", cards=[TESTS / "plugins/balance/if-low.yaml"])
    position = {"p1": {"hand": ["Remate"], "resources": {"sangre": 1}}, "p2": {"life": life}}
    seat = tapete.Seat(rules.new_game(1, position=position), 0, 1)
    assert rules.host.bot(f"learner:effort={training.BRIEF}")().choose(seat).verb == verb
