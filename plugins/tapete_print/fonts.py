"""Typefaces: those that come with the extra, and a variant's own files."""

from __future__ import annotations

import unicodedata
from functools import lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from tapete import Problem, TapeteError, Text
from tapete.files import Place, printable, read_bytes
from tapete_print.folder_files import MAX_BYTES, digest

FALLBACK = "SourceSansPro-Regular"

_UNUSABLE = Text(
    "This font cannot be used: it is damaged, forbids embedding, or is not TrueType. Most fonts "
    "also come as a .ttf file.",
    "No se puede usar esta fuente: está dañada, prohíbe incrustarla o no es TrueType. Casi todas "
    "existen también como archivo .ttf.",
)


def load(font: str | Path) -> TTFont:
    """A bundled font by its name, or the font in a file, made known to every canvas."""
    return _load(font, digest(font) if isinstance(font, Path) else "")


@lru_cache(maxsize=64)
def _load(source: str | Path, contents: str) -> TTFont:
    if isinstance(source, str):
        package = "font_source_serif_pro" if "Serif" in source else "font_source_sans_pro"
        font = TTFont(source, BytesIO((files(package) / "files" / f"{source}.ttf").read_bytes()))
    else:
        data = read_bytes(source, MAX_BYTES)
        try:
            font = TTFont(contents, BytesIO(data))
            font.face.makeSubset(list(range(128)))
        except Exception:  # A damaged table raises whatever error it happens to.
            raise TapeteError(Problem(_UNUSABLE, Place(str(source)))) from None
        # ReportLab takes two files for one font if they give the same name.
        font.face.name = f"Font-{contents[:16]}".encode()
    # Each picture is a PDF of its own, and most need the same letters.
    subset = lru_cache(maxsize=16)(font.face.makeSubset)
    font.face.makeSubset = lambda codes: subset(tuple(codes))  # type: ignore[method-assign,assignment]
    registerFont(font)
    return font


def visible(text: str) -> str:
    """`text` with accents joined, controls spelt out and invisible marks dropped."""
    text = unicodedata.normalize("NFC", printable(text))
    return "".join(c for c in text if unicodedata.category(c) != "Cf")


def has(font: TTFont, character: str) -> bool:
    return ord(character) in font.face.charToGlyph


def runs(text: str, font: TTFont) -> list[tuple[str, TTFont]]:
    """`text` in stretches, each with a font that has its characters. A box stands for the rest."""
    spare = load(FALLBACK)
    shown = (c if has(font, c) or has(spare, c) else "☐" for c in text)
    stretches = groupby(shown, lambda c: font if has(font, c) else spare)
    return [("".join(letters), used) for used, letters in stretches]
