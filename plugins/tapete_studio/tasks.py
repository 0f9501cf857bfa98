"""From the page's forms to the command lines of balance, print and export."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path

from tapete import TapeteError, Text
from tapete.files import Node, fold
from tapete_studio.forms import Form, cost_field, type_named
from tapete_studio.jobs import Jobs, loading_options
from tapete_studio.project import Project
from tapete_studio.writing.change import file_stem

_DRAWING = ("deck", "only", "reminders")
_OPTIONS = {
    "balance": ("card", "deck", "games"),
    "pdf": (*_DRAWING, "bleed", "paper", "backs", "save-ink", "summary"),
    "png": (*_DRAWING, "bleed", "dpi"),
    "tts": (*_DRAWING, "url"),
    "xlsx": (),
    "csv": (),
}
_FLAGS = ("reminders", "backs", "save-ink", "summary")
_OUTSIDE = Text("'tts' leads out of the set's folder.", "'tts' lleva fuera de la carpeta.")


def start_task(
    jobs: Jobs, project: Project, kind: str, options: Mapping[str, str], lang: str
) -> str:
    rules, words = project.fresh().rules, [*loading_options(project.loading), f"--lang={lang}"]
    if kind not in _OPTIONS:
        raise Node(kind).unknown(Text("task", "la tarea"), _OPTIONS)
    for name, value in options.items():
        if name not in _OPTIONS[kind]:
            raise Node(name).unknown(Text("option", "la opción"), _OPTIONS[kind])
        if name == "deck" and value not in rules.decks:  # A command would take it for a path.
            raise Node(value).unknown(Text("deck", "el mazo"), rules.decks)
        words.append(f"--{name}" if name in _FLAGS else f"--{name}={value}")
    words.append(str(project.folder))
    stem = file_stem(options.get("deck") or options.get("only") or rules.name)
    if kind == "balance":
        return jobs.start(["balance", "--json", "--progress", *words])
    if kind in ("pdf", "xlsx", "csv"):
        out = Path(f"{stem}.{kind}")
        return jobs.start(["print" if kind == "pdf" else "cards", f"--out={out}", *words], out)
    out = Path(f"{stem}-{kind}")
    if kind == "tts" and "url" not in options:  # The saved object names its pictures by path.
        out = (project.folder / "tts").resolve()
        if not out.is_relative_to(project.folder):
            raise TapeteError(_OUTSIDE)
    return jobs.start(["export", f"--format={kind}", f"--out={out}", *words], out)


def at_cost(project: Project, name: str, cost: int) -> tuple[Form, Form]:
    """A card's form as it is, and with this cost. `4 (2 sangre)` keeps its part while that fits."""
    now = project.fresh()
    form = now.entries["cards"][fold(now.rules.card(name).name)].form
    kind = type_named(now.rules, form["type"])
    if not (field := kind and cost_field(kind)):
        raise TapeteError(Text("This card has no cost.", "Esta carta no tiene coste."))
    text = re.sub(r"^[^\s(]*", str(cost), form.get(field.name, ""), count=1)
    try:
        field.parse(text)
    except ValueError:
        text = str(cost)
    return form, {**form, field.name: text}
