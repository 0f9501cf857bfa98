"""`balance` on planted cards, through the real command, and the rules behind its verdicts."""

import json
import os
import random
import signal
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import tapete
from tapete_bots.learning.company import fault, find_hosts
from tapete_lab.costs import at_cost, price
from tapete_lab.experiment import Arm, Experiment
from tapete_lab.impacts import Figure, Impacts
from tapete_lab.inquiry import Finding, looked_at, round_size
from tapete_lab.rounds import Round
from tapete_lab.trials import Entry, Orders
from tapete_lab.verdicts import Evidence

RANDOM = ["--player", "random", "--player", "random"]
QUICK = ["--player", "learner:effort=4"] * 2
CASES = Path(__file__).with_name("balance")


def balance(tapete_cli, *args, **options):
    result = tapete_cli("balance", *args, "--json", **options)
    assert result.returncode == 0, result.stderr
    data = json.loads(result.stdout)
    return data, {card["name"]: card for card in data["cards"]}


@pytest.fixture
def planted(write):
    """Quick games, with twenty identical cards, and others that are drawn, bought or summoned."""
    twin = {"type": "global", "script": "each player loses 1 life"}
    cards = [{"name": f"Igual {n}", **twin} for n in range(20)]
    cards += [
        {"name": "Fuerte", "type": "global", "script": "deal 4 to opponent", "copies": 0},
        {"name": "Cría", "type": "global", "script": "summon a Bicho"},
        {"name": "Bicho", "type": "esbirro", "attack": 2, "defense": 2},
        {"name": "Coloso", "type": "esbirro", "cost": 1, "attack": 6, "defense": 6},
    ]
    write("v/cards/a.yaml", json.dumps(cards))
    rules = "extends: esbirros\ninherit_cards: false\nrules: {starting_life: 15}"
    return write("v/variant.yaml", rules).parent


@pytest.mark.long
def test_planted_cards_get_their_verdicts_whatever_the_jobs(tapete_cli, planted, tmp_path):
    args = [planted, *QUICK, "--games", 1000, "--seed", 3]
    data, cards = balance(tapete_cli, *args, "--jobs", 1, env={"XDG_CACHE_HOME": str(tmp_path)})
    strong, bought, summoned = cards["Fuerte"], cards["Coloso"], cards["Bicho"]
    assert (strong["verdict"], strong["suggested_cost"]) == ("strong", None)
    text = " ".join(data["conclusions"])
    assert "Its type has no cost" in text
    assert "Against `random`, learner:effort=4 won" in text
    assert data["simple_strategies"][-1]["standing"] == "behind"  # It always passes.
    assert (bought["verdict"], bought["measured"]) == ("strong", "bought")
    fair_at = [one["cost"] for one in bought["costs"] if one["verdict"] == "fair"]
    assert len(bought["costs"]) > 2
    assert bought["suggested_cost"] in (fair_at or [None])
    assert (summoned["measured"], summoned["verdict"]) == ("summoned", "unknown")
    assert summoned["high"] > summoned["impact"] > 0
    assert {cards[f"Igual {n}"]["verdict"] for n in range(20)} <= {"fair", "unknown"}
    afresh = {"PYTHONHASHSEED": "5", "XDG_CACHE_HOME": str(tmp_path / "other")}
    assert balance(tapete_cli, *args, "--jobs", 2, env=afresh)[0] == data


def test_bots_that_cannot_beat_random_give_no_verdict(tapete_cli, planted):
    data, cards = balance(tapete_cli, planted, *RANDOM, "--card", "Fuerte", "--jobs", 1)
    assert cards["Fuerte"]["low"] > 0.03
    assert (cards["Fuerte"]["verdict"], cards["Fuerte"]["reason"]) == ("unknown", "weak bot")
    assert "do not clearly beat `random`" in data["conclusions"][-1]


@pytest.mark.long
@pytest.mark.parametrize(
    ("file", "name", "games", "right"),
    [
        ("slow", "Bomba lenta", 120, "strong"),
        ("combo", "Cerrojo", 120, "strong"),
        ("blank", "Nada", 700, "weak"),
    ],
)
def test_cards_that_fool_a_short_sighted_bot(tapete_cli, tmp_path, file, name, games, right):
    args = ["campeon", "--cards", CASES / f"{file}.yaml", "--card", name, "--games", games]
    cards = balance(tapete_cli, *args, "--jobs", 1, env={"XDG_CACHE_HOME": str(tmp_path)})[1]
    assert cards[name]["verdict"] == right


def test_it_stops_once_it_knows_and_says_so_in_spanish(tapete_cli, planted, tmp_path):
    args = [planted, *QUICK, "--card", "fuerte", "--jobs", 1, "--lang", "es"]
    output = tapete_cli("balance", *args, "--games-out", "g.csv").stdout
    assert "Fuerte es demasiado fuerte: robarla" in output
    assert "Medida con learner:effort=4, en " in " ".join(output.split())
    assert "Igual" not in output
    assert (tmp_path / "g.csv").read_text("utf-8").count("\n") == 1 + 120


def test_cards_in_no_deck_are_measured_or_explained(tapete_cli, write):
    unit = {"type": "unidad", "attack": 1, "defense": 1}
    cards = [
        {**unit, "name": "Carísima", "cost": 60},
        {
            "name": "Forastero",
            "type": "campeon",
            "life": 20,
            "category": "guerra",
            "class": "Monje",
        },
    ]
    names = [f"--card={name}" for name in ("Carísima", "Forastero", "Mariscala", "Sangre")]
    file = write("c.yaml", json.dumps(cards))
    args = ["campeon", "--cards", file, *RANDOM, "--rule", "opening_hand=9", "--games", 70]
    data, found = balance(tapete_cli, *args, *names, "--jobs", 1)
    assert {name: card["measured"] for name, card in found.items()} == {
        "Carísima": "drawn",
        "Forastero": None,
        "Mariscala": "deck",
        "Sangre": "chosen",
    }
    text = " ".join(data["conclusions"])
    assert found["Carísima"]["rarely_played"]
    assert "Forastero fits in no legal deck, and so has no figure. The Artefacto" in text


def test_with_no_winner_there_is_no_verdict(tapete_cli):
    data, cards = balance(tapete_cli, "esbirros", *RANDOM, "--rule", "max_turns=2", "--jobs", 1)
    assert data["unfinished"] == data["games"] == 120
    assert {(card["verdict"], card["impact"]) for card in cards.values()} == {("unknown", None)}


def test_a_fixed_pack_is_refused(tapete_cli, repository):
    result = tapete_cli("balance", repository / "examples/games/tute")
    assert (result.returncode, "fixed pack with no costs" in result.stderr) == (2, True)


def test_alone_a_bot_is_set_beside_random_and_a_deck_drawn_through_shows_nothing(
    tapete_cli, repository
):
    args = ["--player", "greedy", "--set", "Wyrm.defense=20", "--card", "Cut", "--jobs", 1]
    data, cards = balance(tapete_cli, repository / "examples/games/wyrm", *args)
    (bot,) = data["against_random"]
    assert bot["standing"] == "ahead" and bot["low"] > bot["rival"]
    assert (cards["Cut"]["verdict"], cards["Cut"]["reason"]) == ("unknown", "drawn anyway")


def test_a_card_that_only_one_training_finds_strong_is_not_named(planted):
    def games(script):
        rules = tapete.load(planted, changes={"Fuerte.copies": "3", "Fuerte.script": script})
        experiment = Experiment([Arm("", rules, [])], ["random"] * 2, 0)
        return rules, [experiment.play(0, number).trials for number in range(120)]

    def verdict(played, lines):
        impacts = Impacts(rules, against_ordinary=True)
        for trials, line in zip(played, lines, strict=True):
            trials.line = line
            impacts.add(trials)
        return Evidence(impacts.figures()[Entry("Fuerte")]).verdict(1)

    (rules, used), (_, wasted) = games("deal 6 to opponent"), games("each player loses 1 life")
    assert verdict(used + wasted, [0, 1] * 120) == ("strong", "")
    assert verdict(used + wasted, [0] * 120 + [1] * 120) == ("unknown", "trainings differ")


def test_an_unknown_card_is_a_wrong_call(tapete_cli):
    result = tapete_cli("balance", "esbirros", "--card", "Gerrero")
    assert (result.returncode, "'Guerrero'" in result.stderr) == (2, True)


@pytest.mark.long
@pytest.mark.skipif(os.name == "nt", reason="it needs a Unix terminal")
def test_a_terminal_shows_progress_and_ctrl_c_reports_what_is_known(planted):
    pexpect = pytest.importorskip("pexpect")
    args = ["-m", "tapete", "balance", str(planted), *QUICK, "--games", "1000000", "--jobs", "1"]
    with pexpect.spawn(sys.executable, [*args, "--lang", "en"], timeout=200) as child:
        child.expect(r"[12] named, \d+ in doubt")
        child.kill(signal.SIGINT)
        child.expect("Stopped early")
        child.expect("is too (strong|weak)")
        child.expect(pexpect.EOF)
    assert child.exitstatus == 0


def test_a_round_deals_only_legal_decks_that_stay_themselves(shipped):
    rules = shipped("campeon")
    decks = dict(enumerate(rules.decks.values()))
    hosts = {name: find_hosts(rules, card, decks)[0] for name, card in rules.cards.items()}
    arm = Arm("", rules, [deck.plain() for deck in decks.values()])
    games = Round([arm], ["random"] * 2, 0, doubts=dict.fromkeys(hosts, 1.0), hosts=hosts)
    seen = set()
    for number in range(60):
        for deck in games.lineup(0, number).decks:
            own = rules.decks[deck.name].cards
            assert not fault(rules, deck)
            assert sum(max(0, n - own.get(card, 0)) for card, n in deck.cards.items()) <= 8
            seen.update(card.name for card in deck.cards)
    assert seen == set(rules.cards)


def test_chance_alone_seldom_names_a_card_however_often_it_is_looked_at():
    rng, alarms = random.Random(1), 0
    for _ in range(200):
        totals, games, named = [0.0] * 20, 0, False
        for size in (160, 160, 160, 160, 240, 320, 800):
            games += size
            totals = [total + rng.gauss(0, size**0.5) for total in totals]
            figures = [Figure(total / games, games**-0.5, games) for total in totals]
            named |= any(Evidence(one).verdict(20)[0] in ("strong", "weak") for one in figures)
        alarms += named
    assert 0 < alarms <= 14  # 10 are expected at a rate of 5%, and more than 14 one time in 13.


@pytest.mark.parametrize(
    ("free", "played", "forced", "right"),
    [
        (0.0, 0.9, None, ("fair", "")),
        (-0.04, 0.9, None, ("weak", "")),
        (-0.04, 0.05, None, ("unknown", "too few games")),
        (-0.04, 0.05, -0.04, ("weak", "")),
        (-0.04, 0.05, -0.01, ("unknown", "too few games")),
        (-0.04, 0.05, 0.10, ("unknown", "better forced")),
        (-0.10, 0.9, None, ("unknown", "better held")),
        (-0.02, 0.9, None, ("unknown", "no better than a blank")),
        (0.02, 0.3, 0.01, ("fair", "")),
        (0.02, 0.3, -0.06, ("unknown", "too few games")),
        (0.01, 0.3, -0.06, ("fair", "")),
    ],
)
def test_a_verdict_waits_until_the_card_has_had_its_chance(free, played, forced, right):
    figure, blank = Figure(free, 0.01, 500, played, 0.9), Figure(-0.04, 0.007, 900)
    assert Evidence(figure, forced and Figure(forced, 0.01, 300), blank, True).verdict(1) == right


@pytest.mark.parametrize(("lean", "right"), [(0.015, "fair"), (-0.015, "unknown")])
def test_a_card_must_beat_a_blank_under_each_training(lean, right):
    figure, blank = Figure(0, 0.01, 500, 0.9, 0.9, 0.015), Figure(-0.04, 0.007, 900, lean=lean)
    assert Evidence(figure, None, blank, True).verdict(1)[0] == right


@pytest.mark.parametrize("blank", [-0.01, -0.03])
def test_looking_often_seldom_makes_a_blank_fair(blank):
    rng, wrong = random.Random(3), 0
    for _ in range(300):
        card = other = games = 0
        while size := round_size(games, 2000 - games):
            games += size
            card, other = (n + rng.gauss(blank * size, 0.25 * size**0.5) for n in (card, other))
            one, two = (Figure(n / games, 0.25 / games**0.5, games, 0.9) for n in (card, other))
            if (called := Evidence(one, None, two, True).verdict(1)[0]) != "unknown":
                break
        wrong += called == "fair"
    assert wrong <= 9


def test_a_fair_card_that_is_asked_about_alone_is_hardly_ever_named():
    rng, named = random.Random(4), 0
    for _ in range(600):
        total = games = 0
        while size := round_size(games, 2000 - games):
            games, total = games + size, total + rng.gauss(0, 0.25 * size**0.5)
            figure = Figure(total / games, 0.25 / games**0.5, games, 0.9)
            if (called := Evidence(figure).verdict(1)[0]) != "unknown":
                break
        named += called in ("strong", "weak")
    assert named <= 3


@pytest.mark.parametrize("bot", ["random", "greedy", "learner"])
def test_a_blank_is_never_played_and_a_forced_card_never_passed_over(shipped, bot):
    rules = shipped("esbirros")
    names = frozenset(rules.cards)
    orders, seen = Orders(names, names, 1000), set()
    games = Round([Arm("", rules, [])], [bot] * 2, 0, orders=orders)
    for number in range(6):
        played = games.play(0, number)
        trials, again = played.trials, rules.new_game(played.seed)
        for _, move in played.game.history:
            marks = {
                option: trials._mark(option.card)
                for option in again.decision.options
                if option.verb in ("play", "set") and option.card.zone.name == "hand"
            }
            seen.update(marks.values())
            assert marks.get(move) != "blank"
            assert "forced" not in marks.values() or marks.get(move) == "forced"
            again.apply(move)
        seen.update(trials.entries)
    assert {"blank", "forced", Entry("")} <= seen


def test_a_card_is_dealt_with_the_one_that_it_names():
    rules = tapete.load("campeon", cards=[CASES / "combo.yaml"])
    arm = Arm("", rules, [deck.plain() for deck in rules.decks.values()])
    games = Round([arm], ["random"] * 2, 0, doubts={"Cerrojo": 1}, hosts={"Cerrojo": [0, 1, 2, 3]})
    for deck in (deck for number in range(5) for deck in games.lineup(0, number).decks):
        assert [deck.cards[rules.card(name)] for name in ("Cerrojo", "Llave")] == [3, 3]


@pytest.mark.parametrize("shape", [lambda x: -0.03 * x, lambda x: 0.03 * (0.6**x - 1)])
def test_the_range_of_costs_holds_the_true_one(shape):
    rng, prices = random.Random(2), []
    for _ in range(30):
        figures = {c: Figure(rng.gauss(shape(c - 5), 0.015), 0.015, 300) for c in (1, 3, 4, 6, 7)}
        prices.append(price(figures, range(2, 12), 3))
    assert sum(found.low <= 5 <= found.high for found in prices) >= 27
    assert sum(found.high - found.low for found in prices) / 30 < 6
    assert sum(abs(found.best - 5) <= 1 for found in prices) >= 24
    hopeless = price({1: Figure(0.3, 0.01, 99), 3: Figure(0.29, 0.01, 99)}, range(2, 4), 3)
    assert hopeless.low > hopeless.high


def test_the_first_guess_at_a_cost_goes_by_how_far_off_the_card_is():
    guesses = [price({1: Figure(n, 0.02, 80)}, range(2, 11), 3).best for n in (0.06, 0.15, 0.4)]
    assert guesses[0] <= 4 and guesses == sorted(set(guesses))
    assert price({7: Figure(-0.04, 0.015, 200)}, range(7), 3).best <= 3


def test_a_cost_that_is_new_starts_with_short_rounds_unless_a_verdict_is_in_doubt(shipped):
    ram, mule = map(shipped("campeon").card, ("Ariete de hueso", "Mula de carga"))
    figures, costs = {4: Figure(0.2, 0.01, 900), 8: Figure(0.005, 0.02, 110)}, range(5, 11)
    printed = Finding(ram, "drawn", Evidence(figures[4]), "strong", "")
    tried = Finding(ram, "drawn", Evidence(figures[8]), "unknown", "too few games")
    curve = price(figures, costs, 3)
    priced = replace(printed, by_cost={4: printed, 8: tried}, costs=costs, price=curve)
    findings = [priced, replace(tried, card=mule)]
    assert looked_at(findings, {ram.name}, 1010) == 110
    assert looked_at(findings, {ram.name, mule.name}, 1010) == 1010


def test_a_cards_figure_owes_nothing_to_its_games_at_another_cost(shipped):
    rules, name = shipped("campeon"), "Ariete de hueso"
    decks = [rules.deck("Huesos").plain()]
    facts = []
    for costs in ({}, {name: 3}):
        games = Experiment([Arm("", rules, decks, costs)], ["random"] * 2, 0)
        courses = (games.play(0, number).trials.course for number in range(8))
        facts.append({f for course in courses for f in course.sides[0].names[""] if name in f})
    assert len(facts[0]) == len(facts[1]) > 1 and facts[0].isdisjoint(facts[1])


def test_another_cost_keeps_its_parts_while_they_fit(shipped):
    ram = shipped("campeon").card("Ariete de hueso")
    assert [*at_cost(ram, 6).values(), *at_cost(ram, 1).values()] == ["6 (2 sangre)", "1"]
    assert tapete.load("campeon", changes=at_cost(ram, 6)).card(ram.name).stats["cost"] == 6
