"""The typefaces, which come with the extra so that a PDF is the same on every machine."""

from __future__ import annotations

import unicodedata
from functools import cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby

from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from tapete.files import printable

BODY = "SourceSansPro-Regular"
STRONG = "SourceSansPro-Bold"
LABEL = "SourceSansPro-Semibold"
TITLE = "SourceSerifPro-Bold"
FLAVOR = "SourceSerifPro-It"


@cache
def load(name: str) -> TTFont:
    """The font of that name, made known to every canvas."""
    package = "font_source_serif_pro" if "Serif" in name else "font_source_sans_pro"
    font = TTFont(name, BytesIO((files(package) / "files" / f"{name}.ttf").read_bytes()))
    registerFont(font)
    return font


def visible(text: str) -> str:
    """`text` with accents joined, controls spelt out and invisible marks dropped."""
    text = unicodedata.normalize("NFC", printable(text))
    return "".join(c for c in text if unicodedata.category(c) != "Cf")


def missing(text: str, font: str) -> list[str]:
    """The characters that neither `font` nor the body's font has."""
    return [c for c in visible(text) if not (c.isspace() or _has(font, c) or _has(BODY, c))]


def runs(text: str, font: str) -> list[tuple[str, str]]:
    """`text` in stretches, each with a font that has its characters. A box stands for the rest."""
    shown = (c if _has(font, c) or _has(BODY, c) else "☐" for c in text)
    stretches = groupby(shown, lambda c: font if _has(font, c) else BODY)
    return [("".join(letters), name) for name, letters in stretches]


def width(text: str, font: str, size: float) -> float:
    """In millimetres, at a size in points."""
    return sum(load(name).stringWidth(part, size) for part, name in runs(text, font)) / mm


def _has(font: str, character: str) -> bool:
    return ord(character) in load(font).face.charToGlyph
