import re
from itertools import groupby, pairwise

import pypdfium2 as pdfium
import pytest

MM = 72 / 25.4


@pytest.fixture
def eleven(variant):
    return variant(*({"name": f"Carta {n}", "flavor": "Ñandú"} for n in range(7)))


def middles_of_dark_runs(pixels, dots):
    runs = groupby(enumerate(pixels.tobytes()), lambda pixel: pixel[1] < 128)
    spans = [[at for at, _ in run] for dark, run in runs if dark]
    return [(span[0] + span[-1] + 1) / 2 / dots for span in spans]


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_cut_marks_frame_nine_poker_cards(eleven, run_print, paper, size):
    printed, dots = run_print(eleven, "--paper", paper), 10
    page, cards = printed.pdf[0], printed.cards(0)
    assert [side / MM for side in page.get_size()] == pytest.approx(size, abs=0.01)
    assert [len(printed.cards(n)) for n in range(len(printed.pdf))] == [9, 2]

    image = page.render(dots / MM).to_pil().convert("L")
    y, x = round((cards[0].top - 4) * dots), round((cards[0].left - 4) * dots)
    across = middles_of_dark_runs(image.crop((0, y, image.width, y + 1)), dots)
    down = middles_of_dark_runs(image.crop((x, 0, x + 1, image.height)), dots)
    assert [b - a for a, b in pairwise(across)] == pytest.approx([63] * 3, abs=0.15)
    assert [b - a for a, b in pairwise(down)] == pytest.approx([88] * 3, abs=0.15)
    assert [card.left for card in cards] == pytest.approx(across[:3] * 3, abs=0.15)
    assert [card.top for card in cards[::3]] == pytest.approx(down[:3], abs=0.15)
    assert max(cards[0].colour(-0.7, 44)) < 60, "the edge bleeds past the cut"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_back_lies_behind_a_front(eleven, run_print, paper):
    printed = run_print(eleven, "--backs", "--paper", paper)
    assert len(printed.pdf) == 4
    width = printed.pdf[0].get_width() / MM
    for page in (0, 2):
        for front, back in zip(printed.cards(page), printed.cards(page + 1), strict=True):
            mirrored = width - front.left - 63, front.top
            assert (back.left, back.top) == pytest.approx(mirrored, abs=0.01)
            assert back.text() == "Juego"
    assert "cards: 11, pages: 4" in printed.stdout


def test_every_font_is_embedded(eleven, run_print, tmp_path):
    page = run_print(eleven).pdf[0]
    texts = list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_TEXT]))
    assert texts
    for text in texts:
        assert pdfium.raw.FPDFFont_GetIsEmbedded(pdfium.raw.FPDFTextObj_GetFont(text)) == 1
    named = re.findall(rb"/BaseFont /(\S+)", (tmp_path / "cards.pdf").read_bytes())
    assert named
    assert all(b"+Source" in name for name in named)


def test_the_same_call_gives_the_same_bytes(eleven, tapete_cli, tmp_path):
    for seed in "12":
        result = tapete_cli("print", eleven, "--out", f"{seed}.pdf", env={"PYTHONHASHSEED": seed})
        assert result.returncode == 0
    assert (tmp_path / "1.pdf").read_bytes() == (tmp_path / "2.pdf").read_bytes()
