"""The report: one self-contained HTML page, with its charts drawn by matplotlib as inline SVG."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Iterable, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from tapete import Text, say
from tapete.files import check_output, printable, read_bytes, write_file
from tapete_lab.tables import INTERVAL, Row, Table, headline

_GREEN, _RED, _GREY = "#1f6f50", "#b4432f", "#8a8f8b"
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "tapete",
    "text.parse_math": False,
    "font.size": 9.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#b9bdb8",
    "ytick.major.size": 0,
}
_TITLE = Text("Balance report", "Informe de equilibrio")


def check_report_path(path: Path, reads: Iterable[Path]) -> None:
    check_output(path, Text("a balance report", "un informe de equilibrio"), _is_report, reads)


def _is_report(path: Path) -> bool:
    start = read_bytes(path, 100_000_000)[:500].decode(errors="replace")
    return bool(re.match(f"(?s)<!doctype html>.*<title>({_TITLE}|{_TITLE.es}): ", start))


def write_report(path: Path, data: Mapping[str, Any], tables: list[Table], lang: str) -> None:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.simplefilter(
            "ignore"
        )  # The browser draws the text, so missing glyphs do not matter.
        sections = [(table, _chart(table, data, lang)) for table in tables]
        if data.get("lengths"):
            title = Text("Length of a game, in turns", "Duración de la partida, en turnos")
            sections.insert(1, (Table("length", title), _lengths(data["lengths"])))
    template = files("tapete_lab").joinpath("report.html.jinja").read_text("utf-8")
    page = jinja2.Template(template, autoescape=True).render(
        data=data,
        sections=sections,
        lang=lang,
        headline=headline(data),
        interval=INTERVAL,
        title=_TITLE,
        figures=Text("The figures", "Las cifras"),
        t=lambda text: printable(say(text, lang)),
    )
    write_file(path, page.encode())


def _chart(table: Table, data: Mapping[str, Any], lang: str) -> str:
    if table.name == "pairings":
        return _matrix(data["pairings"])
    rows = [row for row in table.rows if row.kind != "number" and row.estimate["value"] is not None]
    return _intervals(rows, 1 / len(data["players"]), lang) if rows else ""


def _axes(height: float) -> Axes:
    return Figure(figsize=(7.6, height), layout="constrained").subplots()


def _svg(axes: Axes) -> str:
    text, figure = io.StringIO(), axes.figure
    assert isinstance(figure, Figure)
    figure.savefig(
        text,
        format="svg",
        transparent=True,
        metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")),
    )
    return text.getvalue()[text.getvalue().index("<svg") :]


def _intervals(rows: list[Row], even: float, lang: str) -> str:
    """A dot with its interval for each row, coloured where the interval misses the even line."""
    axes, shares = _axes(0.55 + 0.24 * len(rows)), rows[0].kind == "share"
    line = even if shares else 0
    for y, row in enumerate(rows):
        value, low, high = (row.estimate[end] for end in ("value", "low", "high"))
        colour = _GREEN if low > line else _RED if high < line and value else _GREY
        axes.plot([low, high], [y, y], color=colour, linewidth=2, solid_capstyle="round")
        axes.plot([value], [y], "o", color=colour, markersize=5.5)
    axes.axvline(line, color="#444", linewidth=0.8, linestyle=":")
    axes.set_yticks(range(len(rows)), [printable(say(row.label, lang))[:48] for row in rows])
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.xaxis.set_major_formatter(
        FuncFormatter(lambda x, _: f"{100 * x:g}%" if shares else f"{round(100 * x, 2):+g}")
    )
    axes.tick_params(labeltop=len(rows) > 20)
    axes.grid(color="#eceeea")
    return _svg(axes)


def _matrix(pairings: list[Mapping[str, Any]]) -> str:
    names = sorted({pair["deck"] for pair in pairings})
    axes = _axes(0.6 + 0.6 * len(names))
    grid = [[float("nan")] * len(names) for _ in names]
    for pair in pairings:
        y, x = names.index(pair["deck"]), names.index(pair["against"])
        grid[y][x] = pair["value"]
        label = f"{pair['value']:.0%}\n{pair['low']:.0%}–{pair['high']:.0%}"
        axes.text(x, y, label, ha="center", va="center")
    axes.pcolormesh(
        range(len(names)),
        range(len(names)),
        grid,
        cmap="PiYG",
        vmin=-0.1,
        vmax=1.1,
        edgecolors="white",
    )
    axes.set_xticks(range(len(names)), [f"vs {printable(name)[:24]}" for name in names])
    axes.set_yticks(range(len(names)), [printable(name)[:24] for name in names])
    axes.invert_yaxis()
    return _svg(axes)


def _lengths(lengths: list[list[int]]) -> str:
    axes = _axes(1.9)
    axes.bar([turns for turns, _ in lengths], [games for _, games in lengths], color=_GREEN)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator("auto", integer=True))
    return _svg(axes)
