import csv
import json
import re
from html.parser import HTMLParser

import pytest

import tapete
from tapete_lab import impacts
from tapete_lab.estimates import Ratio
from tapete_lab.experiment import Arm, Experiment
from tapete_lab.trials import Entry

RANDOM = ["--player", "random", "--player", "random"]


def run(tapete_cli, *args, **options):
    result = tapete_cli(*args, "--json", **options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.fixture
def planted(write):
    """Quick games, with one strong global card and twelve that are alike."""
    cards = [{"name": f"Igual {n}", "type": "global", "script": "heal 1"} for n in range(12)]
    cards.append({"name": "Fuerte", "type": "global", "script": "deal 4 to opponent"})
    cards.append(
        {"name": "Inútil", "type": "accion", "script": "destroy target unit with attack > 50"}
    )
    write("v/cards/a.yaml", json.dumps(cards))
    return write(
        "v/variant.yaml", "extends: esbirros\ninherit_cards: false\nrules: {starting_life: 5}"
    ).parent


@pytest.mark.parametrize("variant", ["campeon", "esbirros"])
def test_one_seed_gives_one_output(tapete_cli, variant):
    args = ["simulate", variant, "--games", 27, "--seed", 7, "--player", "random", "--json"]
    first, second = (
        tapete_cli(*args, "--jobs", jobs, env={"PYTHONHASHSEED": str(jobs)}).stdout
        for jobs in (1, 2)
    )
    data = json.loads(first)
    assert first == second
    assert sum(data["wins"]) + data["draws"] + data["unfinished"] == data["games"] == 27
    assert [data["cards"][-1][key] for key in ("impact", "low", "high")] == [None] * 3


@pytest.mark.long
def test_a_planted_card_ranks_first_and_twins_differ_only_by_chance(tapete_cli, planted):
    misses = 0
    for seed in range(4):
        data = run(
            tapete_cli, "simulate", planted, *RANDOM, "--games", 300, "--seed", seed, "--jobs", 1
        )
        strong, twins = (
            data["cards"][0],
            [c for c in data["cards"] if c["name"].startswith("Igual")],
        )
        assert strong["name"] == "Fuerte"
        assert strong["low"] > 0
        assert data["never_played"] == ["Inútil"]
        for a, b in zip(twins[::2], twins[1::2], strict=True):
            halves = ((card["high"] - card["low"]) / 2 for card in (a, b))
            misses += abs(a["impact"] - b["impact"]) > sum(half**2 for half in halves) ** 0.5
    assert misses <= 4  # Of 24 pairs, 1.2 are expected to, and more than 4 is a 1-in-150 event.


@pytest.mark.long
def test_a_card_that_only_long_games_draw_gets_no_credit_for_it(tapete_cli):
    """Win rate when played rewards a dear, useless card: only survivors get to play it."""
    useless = [
        f"--set=Perro de osario.{change}"
        for change in ("cost=8", "attack=1", "defense=1", "script=")
    ]
    data = run(
        tapete_cli,
        "simulate",
        "campeon",
        *useless,
        *RANDOM,
        *["--deck", "Huesos"] * 2,
        "--games",
        250,
        "--jobs",
        1,
    )
    assert next(card for card in data["cards"] if card["name"] == "Perro de osario")["low"] < 0


@pytest.mark.long
def test_compare_finds_a_real_change_and_no_other(tapete_cli, planted):
    args = ["compare", planted, *RANDOM, "--games", 400, "--jobs", 1]
    assert re.search(
        "the impact of Fuerte falls by",
        run(tapete_cli, *args, "--set", "Fuerte.script=heal 1")["verdict"],
    )
    assert "came out the same" in run(tapete_cli, *args, "--set", "Fuerte.flavor=x")["verdict"]
    unsure = tapete_cli(
        *args, "--set", "Igual 1.script=gain 1 mana", "--games", 60
    ).stdout.splitlines()[-1]
    assert re.fullmatch(r"No difference found; about \d+ more games would be needed.*\.", unsure)


def test_compare_plays_both_seats(tapete_cli):
    seats = ["--player", "greedy", "--player", "random", "--deck", "Huesos", "--deck", "Astros"]
    arm = run(tapete_cli, "compare", "campeon", "--rule", "lanes=3", *seats, "--games", 12)["arms"][
        1
    ]
    assert min(arm["wins"]) >= 4
    assert arm["decks"][1]["name"] == "Huesos"
    assert arm["decks"][1]["value"] > 0.8


def test_sweep_covers_the_range(tapete_cli, planted):
    data = run(
        tapete_cli,
        "sweep",
        planted,
        "--vary",
        "starting_life=2,6,12",
        *RANDOM,
        "--games",
        60,
        "--lang",
        "es",
    )
    turns = [arm["turns"]["value"] for arm in data["arms"]]
    assert turns == sorted(turns)
    assert re.match(r"Con starting_life=\d+, .* (sube|baja) ", data["verdict"])
    assert all(d["significant"] for d in data["differences"] if d["measure"] == ["turns"])


@pytest.mark.parametrize(
    "args",
    [
        ["compare", "esbirros"],
        ["diff", "esbirros"],
        ["simulate", "esbirros", "--report", "one", "--games-out", "one"],
        ["sweep", "esbirros", "--vary", "Guerrero.cost=3"],
        ["sweep", "esbirros", "--vary", "Gerrero.cost=1..3"],
        ["simulate", "esbirros", "--player", "human"],
        ["simulate", "esbirros", "--deck", "Huesos"],
        ["simulate", "esbirros", *["--player", "random"] * 3],
    ],
)
def test_wrong_calls_exit_2(tapete_cli, args):
    assert tapete_cli(*args).returncode == 2


def test_an_error_is_counted_and_its_game_saved(tapete_cli, planted, write, tmp_path):
    plugin = write(
        "faulty.py",
        "import tapete, tapete_dsl\n@tapete.hookimpl\ndef tapete_words():\n"
        "    return [tapete_dsl.Verb('explode', run=lambda context: 1 / (context.state.turn - 2) "
        "and None)]\n",
    )
    result = tapete_cli(
        "simulate",
        planted,
        *RANDOM,
        "--plugin",
        plugin,
        "--set",
        "Fuerte.script=explode",
        "--games",
        60,
        "--jobs",
        2,
        "--json",
    )
    data, saves = json.loads(result.stdout), list(tmp_path.glob("error-*.tapete.json"))
    assert (result.returncode, data["games"]) == (1, 60)
    assert 0 < data["errors"] == data["unfinished"] < 20
    assert "Plugin 'faulty' failed on the card 'Fuerte'" in result.stderr
    assert tapete.SavedGame.open(saves[0]).resume([plugin]).state.turn == 1


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.text += data


def test_the_report_is_one_page_in_which_names_stay_text(tapete_cli, planted, write, tmp_path):
    name = "<script>x</script> $a^$ [b]"
    cards = write("odd.yaml", json.dumps([{"name": name, "type": "global", "copies": 9}]))
    run(
        tapete_cli,
        "simulate",
        planted,
        "--cards",
        cards,
        *RANDOM,
        "--games",
        80,
        "--report",
        "r.html",
        "--lang",
        "es",
    )
    page = Page((tmp_path / "r.html").read_text("utf-8"))
    assert page.tags.count("svg") == 3
    assert "script" not in page.tags
    assert all(link.startswith("#") for link in page.links)
    assert page.text.count(name) >= 2
    assert page.text.index("Conclusiones") < page.text.index(f"--cards {cards}")
    assert page.text.index(f"--cards {cards}") < page.text.index("Resultados")
    assert "Guerrero" in page.text  # It is never drawn, and is listed all the same.
    assert page.tags.count("thead") == page.tags.count("table") == 2
    assert "jugadas por random, random" in page.text


def test_games_that_nobody_wins_are_reported_apart_and_some_saved(tapete_cli, tmp_path):
    data = run(tapete_cli, "simulate", "campeon", "--rule", "max_turns=2", *RANDOM, "--games", 30)
    assert (data["unfinished"], data["first_player"]["value"], data["decks"]) == (30, None, [])
    assert all(card["impact"] is None for card in data["cards"])
    assert "Nobody won any game" in data["conclusions"][-1]
    saves = list(tmp_path.glob("unfinished-*.tapete.json"))
    assert len(saves) == 3
    assert not tapete.SavedGame.open(saves[0]).resume().result.finished


def test_partners_share_a_bot_and_a_row(tapete_cli, repository):
    args = ["--player", "random", "--player", "greedy:effort=1", "--rule", "meta=1", "--games", 4]
    output = tapete_cli("simulate", repository / "examples/games/tute", *args).stdout
    rows = re.findall(r"(p\d \+ p\d \(.*\)) win .* (\d+)\n", output)
    assert [who for who, _ in rows] == ["p1 + p3 (random)", "p2 + p4 (greedy:effort=1)"]
    assert sum(int(won) for _, won in rows) == 4


def test_alone_a_game_is_won_or_lost_and_a_change_moves_the_win_rate(tapete_cli, repository):
    args = ["--player", "random", "--set", "Wyrm.defense=6", "--games", 40]
    data = run(tapete_cli, "compare", repository / "examples/games/wyrm", *args)
    hard, easy = data["arms"]
    assert hard["lost"] > 35 and hard["draws"] == 0 and hard["first_player"]["value"] is None
    assert easy["wins"][0] == 40 - easy["lost"] > 20
    assert "the win rate rises by" in data["verdict"]


def test_a_mean_of_few_games_has_students_interval():
    turns = Ratio()
    for length in (10, 12, 14):
        turns.add(length)
    assert turns.estimate() == {"value": 12, "low": 7.0317, "high": 16.9683}
    turns.add(90)
    assert turns.estimate()["low"] < 0 == turns.estimate(least=0)["low"]


def test_a_short_run_treats_decks_alike_and_counts_the_pairings_it_missed(
    tapete_cli, shipped, write
):
    huesos = shipped("campeon").decks["Huesos"].plain()
    write("v/decks/a.yaml", json.dumps([{**huesos, "name": f"=M{n}"} for n in range(4)]))
    folder = write("v/variant.yaml", "extends: campeon").parent
    args = ["compare", folder, "--rule", "lanes=4", *RANDOM, "--games", 16, "--games-out", "g.csv"]
    data = run(tapete_cli, *args)
    assert [deck["games"] for deck in data["arms"][0]["decks"]] == [4] * 8
    assert "Pairings of decks that were never played: 20." in data["conclusions"][-2]
    assert data["diff"]["lines"] == ["Rule lanes 5 -> 4"]
    with (folder.parent / "g.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    changed = [row for row in rows if row["version"] == "lanes=4"]
    assert (len(rows), len(changed)) == (32, 16)
    assert sum(row["winner"] == "p1" for row in changed) == data["arms"][1]["wins"][0]
    assert "'=M0" in {row["p1 deck"] for row in rows}


def test_the_table_of_games_replaces_no_other_file(tapete_cli, write):
    notes = write("notes.csv", "name,cost\n")
    result = tapete_cli("simulate", "esbirros", "--games-out", notes)
    assert (result.returncode, notes.read_text()) == (2, "name,cost\n")


def test_diff_lists_cards_decks_and_rules(tapete_cli, shipped, write):
    deck = shipped("campeon").decks["Huesos"].plain()
    deck["cards"] |= {"Perro de osario": 2, "Nueva": 1}
    write("v/decks/a.yaml", json.dumps(deck))
    cards = [
        {"name": "Nueva", "type": "unidad", "attack": 1, "defense": 1},
        {"name": "ariete de hueso", "attack": "5.0", "cost": "6 (2 sangre)"},
    ]
    write("v/cards/a.yaml", json.dumps(cards))
    law = "{name: Tregua, script: 'At the end of your turn, heal 1.'}"
    folder = write(
        "v/variant.yaml", f"extends: campeon\nexclude: [Mula de carga]\nlaws: [{law}]"
    ).parent
    assert tapete_cli("diff", "campeon", folder, "--rule", "heal_cap=no").stdout.splitlines() == [
        'Card Ariete de hueso: cost "4 (2 sangre)" -> "6 (2 sangre)"',
        "Card Mula de carga: removed",
        "Card Nueva: added",
        "Deck Huesos: Perro de osario 3 -> 2; Nueva 0 -> 1",
        "Rule heal_cap true -> false",
        'Rule law Tregua - -> "At the end of your turn, heal 1."',
    ]
    assert run(tapete_cli, "diff", "esbirros", "esbirros")["cards"] == []


def test_memory_holds_only_so_many_games_and_figures_survive_it(planted, monkeypatch):
    rules = tapete.load(planted)
    experiment = Experiment([Arm("", rules, [])], ["random"] * 2, 0)
    games, figures = [experiment.play(0, number).trials for number in range(240)], []
    for most in (1000, 80):
        monkeypatch.setattr(impacts, "MAX_GAMES", most)
        measured = impacts.Impacts(rules)
        for trials in games:
            measured.add(trials)
        figures.append(measured.figures()[Entry("Fuerte")])
        assert len(measured._open) <= most
    assert figures[0].value == pytest.approx(figures[1].value, abs=figures[0].error)
    assert figures[1].value > 3 * figures[1].error
