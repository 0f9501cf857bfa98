"""Files as they stand in the release `d6d8009`, taken with `git archive`, against today's code."""

import json
import zipfile
from pathlib import Path

import pytest

import tapete


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    with zipfile.ZipFile(Path(__file__).with_name("d6d8009.zip")) as archive:
        archive.extractall(folder)
    return folder


def counts(result):
    told = json.loads(result.stdout)
    return told["passed"], told["failed"]


def test_its_cards_pass_its_scenarios(release, tapete_cli):
    game = release / "variants" / "tapete_esbirros"
    cards = [arg for file in sorted((game / "cards").iterdir()) for arg in ("--cards", file)]
    assert counts(tapete_cli("test", game / "scenarios", *cards, "--json")) == (52, 0)
    assert counts(tapete_cli("test", release / "tests/acceptance/scenarios", "--json")) == (53, 0)


def test_its_example_plugin_passes_its_scenarios(release, tapete_cli):
    project = release / "examples" / "tapete-veneno"
    record = project / "src" / "tapete_veneno-0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: tapete-veneno\nVersion: 0\n")
    (record / "entry_points.txt").write_text("[tapete]\nveneno = tapete_veneno\n")
    result = tapete_cli("test", project, "--json", env={"PYTHONPATH": str(project / "src")})
    assert counts(result) == (6, 0)


@pytest.mark.parametrize("name", ["shuffle", "look", "scatter", "divide"])
def test_a_plugin_keeps_a_word_that_tapete_now_ships(tapete_plugin, name):
    source = f"""
        import tapete, tapete_dsl
        TAPETE_API = 1

        @tapete.hookimpl
        def tapete_words():
            yield tapete_dsl.Verb({name!r}, run=lambda c: c.state.add_counter("life", c.you, -3))
    """
    cards = [{"name": "Z", "type": "accion", "script": name}]
    rules = tapete.load("esbirros", plugins=[tapete_plugin("mine", source)], new_cards=cards)
    game = rules.new_game(1, position={"p1": {"hand": ["Z"], "life": 9}})
    game.apply(next(move for move in game.decision.options if move.verb == "play"))
    assert game.state.counters["life"][0] == 6
