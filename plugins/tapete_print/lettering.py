"""Fitting words into boxes: they wrap, then shrink, and only then are cut short."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from reportlab.lib.colors import Color
from reportlab.lib.units import mm

from tapete_print import fonts
from tapete_print.pen import INK, PAPER, Box, Pen
from tapete_print.symbols import draw_symbol

# In ems.
_LEADING = 1.16
_GAP = 0.45
_INDENT = 1.65

_LONGEST = 4000
"""More characters than any box holds, so the rest need no measuring."""

Line = list[tuple[str, str]]
"""Words, each with its font."""


@dataclass(frozen=True)
class Paragraph:
    text: str
    font: str
    symbol: str = ""
    """Hung in the margin of its first line."""
    strong: int = 0
    """How many of its first words are bold."""


@dataclass(frozen=True)
class Block:
    """Paragraphs broken into lines at one size, in points."""

    size: float
    lines: list[tuple[Line, Paragraph | None]]
    """Each line, with the paragraph that it opens, if any."""
    indent: float
    cut: bool = False

    @property
    def height(self) -> float:
        gaps = sum(opens is not None for _, opens in self.lines[1:])
        return (len(self.lines) * _LEADING + gaps * _GAP) * self.size / mm

    def draw(self, pen: Pen, box: Box, colour: Color, accent: Color = INK) -> None:
        """Draw it in the middle of `box`: flush left if it has symbols, or else centred."""
        em = self.size / mm
        y = box.centre[1] + self.height / 2 + (_GAP + _LEADING / 2) * em
        for line, opens in self.lines:
            y -= (_LEADING + (_GAP if opens else 0)) * em
            if opens and opens.symbol:
                pen.disc(box.x + 0.62 * em, y, 0.68 * em, accent)
                draw_symbol(pen, opens.symbol, box.x + 0.62 * em, y, 0.95 * em, PAPER)
            spare = box.width - _width(line, self.size)
            text = pen.canvas.beginText(box.x + (self.indent or spare / 2), y - 0.32 * em)
            text.setFillColor(colour)
            for index, (word, font) in enumerate(line):
                for part, name in fonts.runs(f" {word}" if index else word, font):
                    text.setFont(name, em)
                    text.textOut(part)
            pen.canvas.drawText(text)


def fit(paragraphs: Sequence[Paragraph], box: Box, largest: float, smallest: float) -> Block:
    """The paragraphs at the largest size that fits, or else as much as fits at the smallest."""
    words = [_words(paragraph) for paragraph in paragraphs]
    size = largest
    while True:
        indent = _INDENT * size / mm if any(p.symbol for p in paragraphs) else 0
        room, block = box.width - indent, Block(size, [], indent)
        lines = (
            (line, None if index else paragraph)
            for paragraph, text in zip(paragraphs, words, strict=True)
            for index, line in enumerate(_wrap(text, room, size))
        )
        for line in lines:
            block.lines.append(line)
            if block.height > box.height:
                break
        whole = all(_width([word], size) <= room for text in words for word in text)
        if block.height <= box.height and (whole or size == smallest):
            return block
        if size == smallest:
            return _cut_short(block, room)
        size = max(smallest, size - 0.5)


def _words(paragraph: Paragraph) -> Line:
    words = " ".join(fonts.visible(paragraph.text).split())[:_LONGEST].split()
    return [
        (word, fonts.STRONG if index < paragraph.strong else paragraph.font)
        for index, word in enumerate(words)
    ]


def _width(line: Line, size: float) -> float:
    spaced = ((f" {word}" if index else word, font) for index, (word, font) in enumerate(line))
    return sum(fonts.width(word, font, size) for word, font in spaced)


def _wrap(words: Line, room: float, size: float) -> Iterator[Line]:
    line: Line = []
    for word, font in words:
        if line and _width([*line, (word, font)], size) > room:
            yield line
            line = []
        while not line and (end := _reach(word, font, room, size)) < len(word):
            yield [(word[:end], font)]
            word = word[end:]
        line.append((word, font))
    if line:
        yield line


def _reach(word: str, font: str, room: float, size: float) -> int:
    """How many of a word's letters fit in `room`; at least one."""
    for index, letter in enumerate(word):
        room -= fonts.width(letter, font, size)
        if room < 0:
            return max(index, 1)
    return len(word)


def _cut_short(block: Block, room: float) -> Block:
    *kept, (line, opens) = block.lines[:-1] or block.lines
    ellipsis = ("…", fonts.BODY)
    while line and _width([*line, ellipsis], block.size) > room:
        word, font = line.pop()
        line += [(word[:-1], font)] if word[:-1] else []
    return replace(block, lines=[*kept, ([*line, ellipsis], opens)], cut=True)
