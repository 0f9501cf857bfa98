"""Promises about the project as a whole."""

import ast
import importlib
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SURFACE = runpy.run_path(str(ROOT / "tests" / "surface.py"))
SOURCES = [
    path
    for folder in ("core", "rules_dsl", "plugins", "variants")
    for path in (ROOT / folder).rglob("*.py")
]


def test_the_public_surface_is_the_pinned_one():
    pinned, now = set(SURFACE["FILE"].read_text("utf-8").splitlines()), set(SURFACE["lines"]())
    assert SURFACE["broken"](pinned, now) == set(), "this breaks what was released"
    assert now - pinned == set(), "if these are meant to be public for good, run tests/surface.py"


@pytest.mark.parametrize(
    "now", ["f(a)", "f(b=1, a)", "f(a, b=1, c)", "f(a, c=2, b=1)", "f(a, b=2)"]
)
def test_a_changed_signature_counts_as_a_break(now):
    assert SURFACE["broken"](["f(a, b=1)"], [now]) == {"f(a, b=1)"}
    assert SURFACE["broken"](["f(a, b=1)"], ["f(a, b=1, *, c=2)"]) == set()


def test_packages_use_only_each_others_public_names():
    crossings = 0
    for path in [*SOURCES, *ROOT.glob("examples/*/src/*/*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            module = node.module if isinstance(node, ast.ImportFrom) else ""
            if (
                module
                and module.startswith("tapete")
                and module.partition(".")[0] not in path.relative_to(ROOT).parts
            ):
                crossings += 1
                assert module in SURFACE["MODULES"], path
                assert {alias.name for alias in node.names} <= set(
                    importlib.import_module(module).__all__
                ), path
    assert crossings > 100


def test_the_kernel_and_the_language_know_no_game():
    words = re.compile(r"\b(campe[oó]n|esbirros?|man[aá]|lanes?|attack|defense)\b", re.IGNORECASE)
    files = [path for path in SOURCES if path.relative_to(ROOT).parts[0] in ("core", "rules_dsl")]
    assert len(files) > 40
    assert {
        path.name: found for path in files if (found := words.findall(path.read_text("utf-8")))
    } == {}


@pytest.mark.parametrize("variant", ["campeon", "esbirros"])
def test_a_built_wheel_plays_outside_the_checkout(wheel, tmp_path, variant):
    code = (
        "import sys, tapete.main; assert sys.argv.pop() in tapete.main.__file__; tapete.main.main()"
    )
    args = [
        "play",
        variant,
        "--player",
        "random",
        "--player",
        "random",
        "--seed",
        "1",
        "--lang",
        "en",
        str(wheel),
    ]
    result = subprocess.run(
        [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(wheel)!r}); {code}", *args],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert "Winner" in result.stdout, result.stderr


def test_a_built_wheel_has_the_templates(wheel):
    found = {path.parent.name for path in wheel.glob("*/template.yaml")}
    assert found >= {"tapete_print", "tapete_campeon", "tapete_esbirros"}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    target = tmp_path_factory.mktemp("site")
    subprocess.run(
        [
            sys.executable,
            "-m",
            "pip",
            "install",
            "-q",
            "--no-deps",
            "--no-build-isolation",
            "--no-compile",
            "--target",
            target,
            ROOT,
        ],
        check=True,
    )
    return target
