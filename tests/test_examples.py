"""The examples and the template, built and installed as a stranger's plugins are."""

import ast
import json
import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import tapete
from tapete_testing import check_conformance

EXAMPLES = Path(__file__).parent.parent / "examples"


def python(*args, cwd, env=None):
    result = subprocess.run(
        [sys.executable, *map(str, args)],
        cwd=cwd,
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1", "PYTHONUTF8": "1", **(env or {})},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def install(project, site):
    """Build a project's wheel into a folder, and give the environment that finds it."""
    options = ("--no-deps", "--no-build-isolation", "--no-index", "--target", site)
    python("-m", "pip", "install", "--quiet", *options, project, cwd=project)
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(site), os.getenv("PYTHONPATH")]))}


def run_its_tests(project, env):
    return python("-m", "pytest", "-v", "-p", "no:cacheprovider", cwd=project, env=env)


@pytest.mark.long
def test_brisca_works_with_every_command_unchanged(tmp_path, tapete_cli):
    project, site = EXAMPLES / "tapete-brisca", tmp_path / "site"
    env = install(project, site)
    where = python("-c", "import tapete_brisca as b; print(b.__file__)", cwd=tmp_path, env=env)
    assert Path(where.strip()).is_relative_to(site)
    assert "tricks.yaml::Partners add their points PASSED" in run_its_tests(project, env)

    tested = json.loads(tapete_cli("test", "brisca", "--json", env=env).stdout)
    assert (tested["passed"] > 5, tested["failed"]) == (True, 0)

    seats = [arg for who in ("human", "search:iterations=8") * 2 for arg in ("--player", who)]
    seats[5] = "greedy"
    options = ("--seed", 3, "--save", "game.json", "--lang", "en")
    played = tapete_cli("play", "brisca", *seats, *options, input="1\n" * 60, env=env)
    assert played.returncode == 0, played.stderr
    assert "Trump" in played.stdout
    result = json.loads((tmp_path / "game.json").read_text("utf-8"))["result"]
    assert sum(result["scores"][:2]) == 120
    assert result["winners"] in ([0, 2], [1, 3], [])

    seats = ("--player", "search:iterations=20", "--player", "random")
    options = ("--games", 12, "--seed", 1, "--jobs", 1, "--json")
    report = json.loads(tapete_cli("simulate", "brisca", *seats, *options, env=env).stdout)
    assert (report["games"], report["unfinished"]) == (12, 0)
    assert report["wins"][0] > report["wins"][1]


@pytest.mark.long
def test_veneno_passes_its_tests_and_its_bot_plays(tmp_path, tapete_cli):
    project = EXAMPLES / "tapete-veneno"
    env = install(project, tmp_path / "site")
    assert "veneno.yaml::Veneno kills whatever the Defensa PASSED" in run_its_tests(project, env)
    seats = ("--player", "poisoner", "--deck", "Ponzoña", "--player", "random", "--deck", "Huesos")
    options = ("--games", 4, "--seed", 1, "--jobs", 1, "--json")
    simulated = tapete_cli("simulate", project, *seats, *options, env=env)
    assert json.loads(simulated.stdout)["games"] == 4


def test_the_counterspell_plays_and_keeps_the_invariants(tapete_cli, write):
    folder = EXAMPLES / "contrahechizo"
    plugin = ("--plugin", folder / "contrahechizo.py")
    assert "5 passed" in tapete_cli("test", folder / "scenarios", *plugin, "--lang", "en").stdout
    cards = write("c.yaml", "- {name: Réplica, type: accion, copies: 30, script: Counter a card.}")
    rules = tapete.load("esbirros", cards=[cards], plugins=plugin[1:])
    assert check_conformance(rules, games=1, bots=(), invariants=(1, 3, 4, 5, 6, 7)) == []


def test_the_pirates_workbook_is_clean_and_plays(tapete_cli):
    folder = EXAMPLES / "mar-de-doblones"
    assert "Errores: 0. Avisos: 0." in tapete_cli("check", folder, "--lang", "es").stdout
    assert "Pasan: 4. Fallan: 0." in tapete_cli("test", folder, "--lang", "es").stdout
    seats = ("--player", "greedy", "--deck", "Piratas") * 2
    played = tapete_cli("play", folder, *seats, "--seed", 1, "--lang", "es")
    assert played.returncode == 0
    assert "gana 2 Doblones" in played.stdout


@pytest.mark.long
def test_a_new_plugin_passes_its_tests_once_installed(tmp_path, tapete_cli):
    assert tapete_cli("new", "plugin", "Mi Ñandú").returncode == 0
    project = tmp_path / "Mi Ñandú"
    env = install(project, tmp_path / "site")
    assert "3 passed" in run_its_tests(project, env)
    assert "mi-nandu" in tapete_cli("plugins", env=env).stdout
    assert "sorbe 2" in tapete_cli("words", project, "--lang", "es", env=env).stdout
    assert tapete_cli("check", project, "--conformance", env=env).returncode == 0


@pytest.mark.parametrize("name", ["3d", "¡!", "campeon", "tapete-testing"])
def test_a_new_plugin_needs_a_free_and_usable_name(tmp_path, tapete_cli, name):
    assert tapete_cli("new", "plugin", name).returncode == 2
    assert not (tmp_path / name).exists()


def test_a_new_plugin_never_overwrites(tapete_cli, write):
    mine = write("taken/README.md", "mine")
    assert tapete_cli("new", "plugin", "taken").returncode == 1
    assert [(path, path.read_text()) for path in mine.parent.iterdir()] == [(mine, "mine")]


@pytest.mark.parametrize("project", ["tapete-brisca", "tapete-veneno"])
def test_an_example_uses_only_public_names(project):
    own = project.replace("-", "_")
    for path in (EXAMPLES / project).glob("[st]*/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Attribute):
                assert not node.attr.startswith("_"), (path, node.attr)
            elif isinstance(node, ast.Import):
                assert not any(alias.name.startswith("tapete.") for alias in node.names), path
            elif isinstance(node, ast.ImportFrom) and re.match(f"(?!{own})tapete", node.module):
                assert "." not in node.module or node.module in ("tapete.cli", "tapete.files")
                public = import_module(node.module).__all__
                assert {alias.name for alias in node.names} <= set(public), path
