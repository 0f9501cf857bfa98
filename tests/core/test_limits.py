"""Past each limit comes a refusal or an unfinished game, under a cap on memory and CPU time."""

import json
import subprocess
import sys
import zipfile

import pytest

import tapete

resource = pytest.importorskip("resource", reason="the caps need a Unix")


@pytest.fixture
def capped(tmp_path):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    def run(*args):
        command = [sys.executable, "-m", "tapete", *map(str, args), "--lang", "en"]
        result = subprocess.run(
            command, cwd=tmp_path, capture_output=True, text=True, preexec_fn=cap
        )
        assert result.returncode in (0, 1) and "Traceback" not in result.stderr, result.stderr
        return result

    return run


def script(text):
    return json.dumps([{"name": "A", "type": "utilidad", "script": text}])


BOMB = "a: &a0 [x, x]\n" + "".join(f"a{n}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
TOO_BIG = {
    "size": ("a.yaml", "#" * 5_000_001, "limit of 5 MB"),
    "nesting": ("a.yaml", "[" * 100 + "]" * 100, "30 levels"),
    "aliases": ("a.yaml", BOMB, "aliases"),
    "self alias": ("a.yaml", "&a [*a]", "comes before"),
    "set": (
        "a.csv",
        "name,type\n" + "".join(f"c{n},utilidad\n" for n in range(10_001)),
        "10000 cards",
    ),
    "name": ("a.csv", f"name,type\n{'x' * 101},utilidad", "100 letters"),
    "length": ("a.yaml", script("draw 1, " * 300), "2000 characters"),
    "words": ("a.yaml", script("draw " + "1+" * 400 + "1"), "150 words"),
    "depth": ("a.yaml", script("may (" * 11 + "draw 1" + ")" * 11), "10 parentheses"),
    "number": (
        "a.yaml",
        f"- {{name: A, type: unidad, defense: 1, attack: {'9' * 5000}}}",
        "not a whole number",
    ),
    "quotes": ("a.csv", "name,type\n" + '"a" b' * 400_000, "quote"),
}


@pytest.mark.parametrize("case", TOO_BIG)
def test_input_past_a_limit_is_refused(capped, write, case):
    name, text, says = TOO_BIG[case]
    result = capped("check", "campeon", "--cards", write(name, text))
    assert result.returncode == 1
    assert says in result.stdout


def test_a_workbook_that_unpacks_too_far_is_refused(capped, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", " " * 31_000_000)
    assert "30 MB" in capped("check", "campeon", "--cards", "a.xlsx").stdout


def test_too_many_copies_are_refused(capped, write):
    file = write("a.yaml", "- {name: Soborno, copies: 201}")
    assert "between 0 and 200" in capped("check", "esbirros", "--cards", file).stdout


@pytest.mark.parametrize(
    ("cards", "says"),
    [
        ({"Bucle": "repeat 9999 (repeat 9999 (repeat 9999 (heal 0)))"}, "steps in a turn (Bucle"),
        ({"Plaga": 'repeat 9999 (summon 9999 "Guerrero")'}, "cards in play"),
        ({"Doble": "repeat 99 (gain your mana + 1 mana)"}, "as a number (Doble"),
        (
            {"Eco": "heal 1. when you heal, deal 1 to you. when you take damage, heal 1"},
            "triggers in a turn (Eco",
        ),
    ],
)
def test_a_runaway_card_ends_the_game_and_is_named(capped, write, cards, says):
    write("v/variant.yaml", "extends: esbirros\ninherit_cards: false\n")
    write(
        "v/cards/a.yaml",
        json.dumps([{"name": n, "type": "global", "script": s} for n, s in cards.items()]),
    )
    data = json.loads(capped("simulate", "v", "--games", 2, "--json").stdout)
    assert data["unfinished"] == 2
    assert says in data["unfinished_reasons"][0]["reason"]
    assert next(iter(cards)) in data["unfinished_reasons"][0]["reason"]


def test_two_cards_that_trigger_each_other_are_both_named():
    scripts = {
        "Ida": "when you heal, deal 1 to you",
        "Vuelta": "when you take damage, heal 1. activate, deal 1 to you",
    }
    cards = [
        {"name": n, "type": "unidad", "attack": 1, "defense": 1, "script": s}
        for n, s in scripts.items()
    ]
    game = tapete.load("campeon", new_cards=cards).new_game(
        1, position={"p1": {"board": list(scripts)}}
    )
    game.apply(game.parse("activate Vuelta"))
    assert (game.result.finished, game.result.winners) == (False, ())
    assert "(Ida, Vuelta)" in game.result.reason


@pytest.mark.parametrize("bot", ["random", "greedy", "search:iterations=2,turns=1"])
def test_a_free_reanimar_loop_ends_in_any_bots_hands(capped, bot):
    loop = "reanimate 0. give +1/+0 to each friendly unit"
    sets = [f"--set=Diezmo de sangre.{change}" for change in ("cost=0", f"script={loop}")]
    seats = ["--player", bot, "--player", "random", "--deck", "Huesos", "--deck", "Astros"]
    rules = ["--rule", "opening_hand=30", "--rule", "max_turns=4"]
    data = json.loads(
        capped("simulate", "campeon", *sets, *seats, *rules, "--games", 1, "--json").stdout
    )
    assert (data["games"], data["errors"]) == (1, 0)


def test_a_player_who_never_stops_is_stopped():
    card = {"name": "Noria", "type": "utilidad", "script": "reanimate 0"}
    game = tapete.load("campeon", new_cards=[card]).new_game(
        1, position={"p1": {"hand": ["Noria"]}}
    )
    while not game.over:
        game.apply(game.decision.options[0])
    assert game.result.reason == "more than 1000 decisions in a turn (Noria)"
