"""What was written for the release plays as it did."""

import runpy
from pathlib import Path

import pytest

RECORD = runpy.run_path(str(Path(__file__).parent / "released" / "record.py"))
CORRECTED = {"tests": ["gain mana"]}  # It healed as much life as you had mana.
LONG = [pytest.param(source, marks=pytest.mark.long) for source in ("tests", "examples")]


@pytest.mark.parametrize("source", ["shipped", "docs", *LONG])
def test_a_released_script_plays_as_it_did(source):
    rows = [row for row in RECORD["read"]() if row["source"] == source and row["accepted"]]
    assert len(rows) > 70
    changed = [
        row["script"]
        for row in rows
        if RECORD["play"](row["variant"], row["type"], row["script"])["play"] != row["play"]
    ]
    assert changed == CORRECTED.get(source, [])
