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
# The guide for plugin authors and the browser's page have tests of their own.
RUN_HERE = [
    page
    for page in PAGES
    if page.stem not in ("plugins", "api", "browser") and BLOCK.search(page.read_text("utf-8"))
]


@pytest.mark.parametrize("page", RUN_HERE, ids=lambda page: page.name)
def test_the_examples_of_a_page_run_in_order(page, tapete_cli, tmp_path):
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
            for program, *args in map(shlex.split, body.splitlines()):
                short = ["--games", "4"] if args[0] in ("simulate", "compare", "sweep") else []
                result = tapete_cli(*args, *short)
                assert (program, result.returncode) == ("tapete", 0), (
                    args,
                    result.stdout,
                    result.stderr,
                )
        else:
            assert language == "text", "a block is either run, saved as a file, or marked as text"


def test_the_scripts_of_the_language_page_compile_alike():
    rows = re.findall(
        r"\| `([^`]+)` \| `([^`]+)` \|", (ROOT / "docs/language.md").read_text("utf-8")
    )
    stays = re.compile("pierce|on |at end|when|always|activate|once")
    cards = [
        {
            "name": f"{n} {side}",
            "script": script,
            **(
                {"type": "unidad", "attack": 1, "defense": 1}
                if stays.match(row[0])
                else {"type": "utilidad"}
            ),
        }
        for n, row in enumerate(rows)
        for side, script in enumerate(row)
    ]
    rules = tapete.load("campeon", new_cards=cards)
    assert len(rows) > 20
    assert [rules.cards[f"{n} 0"].text() for n in range(len(rows))] == [
        rules.cards[f"{n} 1"].text() for n in range(len(rows))
    ]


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
