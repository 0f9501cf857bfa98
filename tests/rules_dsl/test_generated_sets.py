"""A small share of what generated_sets.py runs at length."""

import runpy
from pathlib import Path

import pytest

faults = runpy.run_path(str(Path(__file__).with_name("generated_sets.py")))["faults"]


@pytest.mark.long
@pytest.mark.parametrize("number", [0, 1])
def test_the_invariants_hold_with_generated_cards(number):
    assert list(faults(number, games=25, thorough=1)) == []
