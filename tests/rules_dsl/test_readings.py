"""Two ways of saying one thing give one tree."""

from pathlib import Path

import pytest

HERE = Path(__file__).parent
FILES = (HERE.parent / "acceptance" / "phrasings.txt", HERE / "readings.txt")
ROWS = [
    [part.strip().replace("\\n", "\n") for part in line.split("|")]
    for file in FILES
    for line in file.read_text("utf-8").splitlines()
    if line.strip() and not line.startswith("#")
]


@pytest.mark.parametrize(("kind", "natural", "terse"), ROWS, ids=[row[1] for row in ROWS])
def test_a_natural_sentence_is_the_same_as_its_terse_form(
    setting_for, tree_of, kind, natural, terse
):
    meant = tree_of(terse, setting_for(kind))
    assert meant
    assert tree_of(natural, setting_for(kind)) == meant
