"""Drawing the two sides of a card, each with its bottom left corner at the origin."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.utils import ImageReader

from tapete import CardDef, Problem, Rules, TapeteError, Text, say
from tapete_print import fonts
from tapete_print.art import read_art
from tapete_print.emblems import draw_landscape, draw_seal
from tapete_print.lettering import Block, Paragraph, fit
from tapete_print.pen import CARD, GOLD, INK, PAPER, Box, Pen, legible_on, mix, shade
from tapete_print.symbols import draw_symbol

SMALLEST = 6.5
"""The size in points below which names and abilities do not shrink."""
_SMALL_PRINT = 5

_LEFT, _RIGHT, _TOP = 8.2, 54.8, 79.8
"""The centres of the medallions."""
_PICTURE = Box(4, 4, 55, 72)
"""All the room that the picture shares with the type line and the text."""
_BAIZE = HexColor("#1f5a45")
_TIMING_SYMBOLS = {
    "keywords": "diamond",
    "effect": "star",
    "on play": "arrow",
    "on death": "skull",
    "always": "infinity",
    "activate": "bolt",
}

_CUT = Text("This does not fit, and is cut short: {text}", "Esto no cabe y sale cortado: {text}")
_NO_FLAVOR = Text(
    "The flavor text does not fit, and is left out.", "La ambientación no cabe y se omite."
)
_NO_GLYPH = Text(
    "The fonts lack these characters, which print as boxes: {text}",
    "A las fuentes les faltan estos caracteres, que salen como recuadros: {text}",
)


class Side:
    """One side of a card being drawn, and the warnings about it."""

    def __init__(self, pen: Pen, name: str, lang: str) -> None:
        self.pen, self.name, self.lang = pen, name, lang
        self._problems: list[Problem] = []
        self._missing: list[str] = []

    def warnings(self) -> Iterator[Problem]:
        lacking = ", ".join(f"{c} (U+{ord(c):04X})" for c in [*dict.fromkeys(self._missing)][:12])
        glyphs = [Problem(_NO_GLYPH.format(text=lacking))] if lacking else []
        for problem in (*self._problems, *glyphs):
            yield replace(problem, card=_brief(self.name), severity="warning")

    def _write(
        self, text: str, font: str, box: Box, colour: Color, size: float, least: float = SMALLEST
    ) -> None:
        paragraphs = [Paragraph(say(text, self.lang), font)]
        block = fit(paragraphs, box, size, least)
        self._check(block, paragraphs)
        block.draw(self.pen, box, colour)

    def _check(self, block: Block, paragraphs: list[Paragraph]) -> None:
        self._missing += [c for p in paragraphs for c in fonts.missing(p.text, p.font)]
        if block.cut:
            text = _brief(" ".join(p.text for p in paragraphs))
            self._problems.append(Problem(_CUT.format(text=text)))


class Back(Side):
    def draw(self) -> None:
        pen, (x, y) = self.pen, CARD.centre
        pen.box(CARD.inset(3), _BAIZE, radius=2)
        with pen.inside(CARD.inset(5)):
            for row in range(-9, 10):
                for column in range(-6 + row % 2, 7, 2):
                    place = x + column * 4.4, y + row * 4.4
                    draw_symbol(pen, "spark", *place, 6.4, shade(_BAIZE, 0.28))
        pen.box(CARD.inset(5), None, GOLD, radius=0.6)
        draw_seal(pen, self.name, _BAIZE, x, y, 21)
        plate = Box.around(x, y, 45, 11)
        pen.box(plate, shade(_BAIZE, 0.13), GOLD, radius=1.2)
        title = self.name[:1].upper() + self.name[1:]
        self._write(title, fonts.TITLE, plate.inset(2, 0.8), GOLD, 18)


class Front(Side):
    def __init__(self, pen: Pen, rules: Rules, card: CardDef, lang: str) -> None:
        super().__init__(pen, card.name, lang)
        self.rules, self.card, self.face = rules, card, rules.face(card)
        self.frame = HexColor(self.face.frame)
        self.dark = shade(self.frame, 0.17)
        self.has_stats = bool(self.face.bottom_left or self.face.bottom_right)

    def draw(self) -> None:
        face, fields = self.face, self.card.fields
        credits = " · ".join(
            say(part, self.lang)
            for part in (face.footnote, fields["set"], fields["artist"])
            if part
        )
        floor = 10.4 if self.has_stats else 6.6 if credits else _PICTURE.y
        self.pen.box(CARD.inset(2), self.frame, radius=2)
        panel, text = self._fit_text(floor)
        ribbon = Box(3.2, panel.top, 56.6, 5.4 if face.type_line else 0)
        window = _PICTURE._replace(y=ribbon.top, height=_PICTURE.top - ribbon.top)
        self._picture(window)
        self.pen.box(window, None, GOLD)
        self._heading()
        if text.lines:
            self.pen.box(panel, PAPER)
        if face.type_line:
            self.pen.box(ribbon, self.dark, GOLD, radius=1)
            margin = 10.5 if self.has_stats and not text.lines else 2
            self._write(
                face.type_line, fonts.LABEL, ribbon.inset(margin, 0.3), PAPER, 8, _SMALL_PRINT
            )
        text.draw(self.pen, self._text_box(panel), INK, shade(self.frame, 0.3))
        self._stat(face.bottom_left, face.left_label, _LEFT, 1)
        self._stat(face.bottom_right, face.right_label, _RIGHT, -1)
        foot = Box.around(CARD.centre[0], 4.5, 35 if self.has_stats else 54, 4.2)
        self._write(credits, fonts.BODY, foot, legible_on(self.frame), 5.5, _SMALL_PRINT)

    def _fit_text(self, floor: float) -> tuple[Box, Block]:
        """Long text takes room from the picture before it gets small, and flavor gives way."""
        abilities = [self._ability(*line) for line in self.card.abilities.lines]
        flavor = [
            Paragraph(line, fonts.FLAVOR)
            for line in (self.card.fields["flavor"] or "").splitlines()
        ]
        panel = _PICTURE._replace(y=floor, height=0)
        if not abilities and not flavor:
            return panel, Block(0, [], 0)
        for paragraphs in ([*abilities, *flavor], abilities):
            for top, least in ((32, 8), (38, 7.5), (45, SMALLEST)):
                panel = panel._replace(height=top - floor)
                block = fit(paragraphs, self._text_box(panel), 9.5, least)
                if not block.cut:
                    break
            if not (block.cut and abilities and flavor):
                break
            self._problems.append(Problem(_NO_FLAVOR))
            flavor = []
        self._check(block, paragraphs)
        return panel, block

    def _text_box(self, panel: Box) -> Box:
        clearance = 1.4 if self.has_stats else 0
        return Box(panel.x, panel.y + clearance, panel.width, panel.height - clearance).inset(
            2, 1.4
        )

    def _ability(self, timing: str, sentence: str) -> Paragraph:
        text = say(sentence, self.lang)
        head, colon, _ = text.partition(":")
        strong = timing == "keywords" or (colon and timing != "effect")
        symbol = (_TIMING_SYMBOLS | dict(self.face.timing_symbols)).get(timing, "hourglass")
        return Paragraph(text, fonts.BODY, symbol, len(head.split()) if strong else 0)

    def _picture(self, window: Box) -> None:
        if art := self.card.fields["art"]:
            try:
                picture = read_art(art, self.rules.folders, window)
            except TapeteError as error:
                self._problems += error.problems
            else:
                self.pen.canvas.drawImage(ImageReader(picture), *window)
                return
        radius = min(window.height * 0.35, 17)
        x, y = window.centre
        draw_landscape(self.pen, window, self.name, self.frame)
        draw_seal(self.pen, self.name, self.frame, x, y, radius)
        if self.face.emblem:
            draw_symbol(self.pen, self.face.emblem, x, y, radius * 0.68, GOLD)
        else:
            initial = next(iter(fonts.visible(self.name).strip()), "").upper()
            box = Box.around(x, y, radius, radius)
            self._write(initial, fonts.TITLE, box, GOLD, radius * 2.1)

    def _heading(self) -> None:
        pen, face = self.pen, self.face
        left, right = _LEFT if face.corner else 3.2, _RIGHT if face.badge else 59.8
        pen.box(Box(left, _TOP - 4.2, right - left, 8.4), PAPER, GOLD, radius=1)
        left, right = left + (6.4 if face.corner else 2), right - (6 if face.badge else 2)
        box = Box(left, _TOP - 3.9, right - left, 7.8)
        self._write(self.name, fonts.TITLE, box, INK, 11.5)
        if face.subtitle:
            self._tag(face.subtitle, CARD.centre[0], 73.2, 0.5, 21 if face.under_corner else 50)
        lines = say(face.under_corner, self.lang).splitlines()
        for row, (line, symbol) in enumerate(zip_longest(lines, face.under_symbols[: len(lines)])):
            self._tag(line, 3.2, 71.9 - row * 4.4, 0, 24, symbol)
        if face.corner:
            self._medallion(face.corner, _LEFT, _TOP, 5.4, self.dark)
        if face.badge:
            colour, badge = HexColor(face.badge_colour), say(face.badge, self.lang)
            short = "" if face.badge_symbol else badge if len(badge) <= 2 else badge[0]
            self._medallion(short, _RIGHT, _TOP, 5, colour)
            if face.badge_symbol:
                draw_symbol(pen, face.badge_symbol, _RIGHT, _TOP, 5.8, legible_on(colour))
            if short != badge:
                self._tag(badge, 59.8, 71.9, 1, 18)

    def _tag(
        self, text: str, x: float, y: float, anchor: float, widest: float, symbol: str | None = None
    ) -> None:
        """A small label over the picture. `anchor` is the share of it that lies left of `x`."""
        lead = 3 if symbol else 0
        words = fonts.width(fonts.visible(say(text, self.lang)), fonts.LABEL, 7) + 0.1
        width = min(words + lead + 2.6, widest)
        box = Box(x - anchor * width, y - 1.95, width, 3.9)
        self.pen.box(box, INK, mix(GOLD, INK, 0.3), radius=1.95)
        if symbol:
            draw_symbol(self.pen, symbol, box.x + 2.3, y, 2.6, GOLD)
        room = Box(box.x + lead, box.y, width - lead, box.height).inset(1.3, 0)
        self._write(text, fonts.LABEL, room, PAPER, 7, _SMALL_PRINT)

    def _stat(self, value: str, label: str, x: float, inwards: int) -> None:
        if value:
            self._medallion(value, x, 8, 5, self.dark)
            label = say(label, self.lang).upper()
            width = min(fonts.width(fonts.visible(label), fonts.LABEL, 5.5) + 0.1, 17)
            box = Box.around(x + inwards * (6 + width / 2), 8.4, width, 3)
            self._write(label, fonts.LABEL, box, legible_on(self.frame), 5.5, _SMALL_PRINT)

    def _medallion(self, text: str, x: float, y: float, radius: float, colour: Color) -> None:
        self.pen.disc(x, y, radius, INK)
        self.pen.disc(x, y, radius - 0.3, GOLD)
        self.pen.disc(x, y, radius - 0.75, colour)
        box = Box.around(x, y, radius * 1.45, radius * 1.5)
        self._write(text, fonts.STRONG, box, legible_on(colour), radius * 3.4)


def _brief(text: str) -> str:
    return text if len(text) <= 70 else f"{text[:70]}…"
