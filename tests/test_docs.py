"""The manual's examples run, and its references are complete."""

import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import tapete
from tapete.main import command

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"(?:<!-- (file|append): (.+?) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)
# What the command just before it prints.
OUTPUT = re.compile(r"([^\n]+)\n```\n\n<!-- output(?:: exit code (\d))? -->\n```text\n([^`]*)```")
LANGUAGE = (ROOT / "docs/language.md").read_text("utf-8")
# How the scripts on that page start when their card stays in play.
STAYS = re.compile(
    "pierce|on |once|when|while|at the end|always|activate|pay 1,|your other|cuando", re.IGNORECASE
)
# The guide for plugin authors and the browser's page have tests of their own.
RUN_HERE = [
    page
    for page in PAGES
    if page.stem not in ("plugins", "api", "browser") and BLOCK.search(page.read_text("utf-8"))
]


@pytest.mark.parametrize("page", RUN_HERE, ids=lambda page: page.name)
def test_the_examples_of_a_page_run_in_order(page, tapete_cli, tmp_path):
    shown = {line: rest for line, *rest in OUTPUT.findall(page.read_text("utf-8"))}
    assert len(shown) == page.read_text("utf-8").count("<!-- output")
    for action, name, language, body in BLOCK.findall(page.read_text("utf-8")):
        if action:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            with (tmp_path / name).open(
                "a" if action == "append" else "w", encoding="utf-8"
            ) as file:
                file.write(body)
        elif language == "python":
            subprocess.run([sys.executable, "-c", body], cwd=tmp_path, check=True)
        elif language == "console":
            for line in body.splitlines():
                program, *args = shlex.split(line)
                code, output = shown.get(line, ("", ""))
                short = (
                    ["--games", "4"]
                    if args[0] in ("balance", "simulate", "compare", "sweep")
                    else []
                )
                result = tapete_cli(*args, *short)
                assert (program, result.returncode) == ("tapete", int(code or 0)), (
                    args,
                    result.stdout,
                    result.stderr,
                )
                assert not output or result.stdout + result.stderr == output
        else:
            assert language == "text", "a block is either run, saved as a file, or marked as text"


def with_scripts(scripts):
    """Campeón with a card for each script, named by its place in the list."""
    unit = {"type": "unidad", "attack": 1, "defense": 1}
    cards = [
        {"name": f"Card {n}", "script": script, **(unit if stays else {"type": "utilidad"})}
        for n, (script, stays) in enumerate(scripts)
    ]
    return tapete.load("campeon", new_cards=cards)


def test_the_scripts_in_a_row_of_the_language_page_compile_alike():
    rows = re.findall(r"\| `([^`]+)` \| `([^`]+)` \|", LANGUAGE)
    rules = with_scripts((script, STAYS.match(row[0])) for row in rows for script in row)
    texts = [rules.cards[f"Card {n}"].text() for n in range(2 * len(rows))]
    assert len(rows) > 50
    assert texts[::2] == texts[1::2]
    assert not rules.warnings


def test_the_scripts_in_a_row_of_the_mechanics_page_compile_alike():
    page = (ROOT / "docs/mechanics.md").read_text("utf-8")
    rows = re.findall(r"\| `([^`]+)` \| `([^`]+)` \|", page)
    stays = re.compile("This|Remove|Your (other|opp|pow)|If (this|you)|On |Pay 2|Wh")
    unit = {"type": "unidad", "attack": 1, "defense": 1}
    cards = [
        {"name": f"Card {n} {lang}", "script": script}
        | (unit if stays.match(row[0]) else {"type": "utilidad"})
        for n, row in enumerate(rows)
        for lang, script in enumerate(row)
    ]
    own = {"counters": ["Doblón", "Carga"], "keywords": {"Saqueo N": "On attack: gain N life."}}
    rules = tapete.load("campeon", new_cards={"cards": cards, **own})
    texts = [rules.cards[card["name"]].text() for card in cards]
    assert len(rows) > 35
    assert texts[::2] == texts[1::2]
    assert not rules.warnings


def test_each_warning_of_the_language_page_is_given():
    table = LANGUAGE.partition("| Warning | Example |")[2].partition("\n\n")[0]
    scripts = re.findall(r"`([^`]+)` \|$", table, re.MULTILINE)
    rules = with_scripts((script, STAYS.match(script)) for script in scripts)
    assert len(scripts) > 5
    assert {w.card for w in rules.warnings} == {f"Card {n}" for n in range(len(scripts))}


def test_each_error_of_the_language_page_is_given():
    scripts = re.findall(r"`([^`]+)` \| An error \|", LANGUAGE)
    assert scripts
    for script in scripts:
        with pytest.raises(tapete.TapeteError, match="there is none"):
            with_scripts([(script, STAYS.match(script))])


@pytest.mark.parametrize("variant", ["campeon", "esbirros"])
def test_the_word_references_are_current(variant):
    page = runpy.run_path(str(ROOT / "docs/make_words.py"))["page"](variant)
    assert (ROOT / f"docs/words-{variant}.md").read_text("utf-8") == page


def test_every_command_and_page_is_listed_and_links_lead_somewhere():
    commands, readme = (ROOT / "docs/commands.md").read_text("utf-8"), PAGES[0].read_text("utf-8")
    assert [
        name for name in command().list_commands(None) if f"`tapete {name}" not in commands
    ] == []
    assert [page.name for page in PAGES[1:] if f"{page.name})" not in readme] == []
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
