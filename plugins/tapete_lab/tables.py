"""Results as titled tables of text, which the terminal and the report both show."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from tapete import Text

INTERVAL = Text("95% interval", "Intervalo del 95%")


@dataclass(frozen=True)
class Row:
    """One estimate. `kind` is "share", "points" (a difference of shares) or "number"."""

    label: str
    estimate: Mapping[str, Any]
    kind: str = "share"
    note: str = ""

    def cells(self) -> tuple[str, str]:
        """The value, and its interval."""
        if self.estimate["value"] is None:
            return "-", ""
        value, low, high = (self._number(self.estimate[end]) for end in ("value", "low", "high"))
        return value, f"[{low}, {high}]"

    def _number(self, value: float) -> str:
        return {"share": f"{value:.1%}", "points": f"{100 * value:+.1f}"}.get(
            self.kind, f"{value:.1f}"
        )


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    rows: list[Row] = field(default_factory=list)
    note: str = ""


def headline(data: Mapping[str, Any]) -> Text:
    return Text(
        "{variant}: {games} games, seed {seed}, played by {bots}. Balance is relative to these "
        "bots.",
        "{variant}: {games} partidas, semilla {seed}, jugadas por {bots}. El equilibrio es "
        "relativo a estos bots.",
    ).format(
        bots=", ".join(data["players"]),
        variant=data["variant"],
        games=data["games"],
        seed=data["seed"],
    )


def _games(count: int) -> Text:
    return Text(f"{count} games", f"{count} partidas")


def of_simulation(data: Mapping[str, Any]) -> Iterator[Table]:
    seats = [
        Row(Text(f"p{n} ({bot}) wins", f"Gana p{n} ({bot})"), rate, note=_games(won))
        for n, (bot, rate, won) in enumerate(
            zip(data["players"], data["win_rates"], data["wins"], strict=True), 1
        )
    ]
    rest = [
        Row(Text("The first player wins", "Gana quien empieza"), data["first_player"]),
        Row(Text("Draws", "Empates"), data["draw_rate"], note=_games(data["draws"])),
        Row(
            Text("Unfinished", "Sin terminar"),
            data["unfinished_rate"],
            note=_games(data["unfinished"]),
        ),
        Row(Text("Turns in a game", "Turnos por partida"), data["turns"], "number"),
    ]
    reasons = "; ".join(f"{r['reason']}: {r['games']}" for r in data["unfinished_reasons"])
    yield Table(
        "results",
        Text("Results", "Resultados"),
        seats + rest,
        reasons and Text("Unfinished: ", "Sin terminar: ") + reasons,
    )
    if data["decks"]:
        rows = [Row(deck["name"], deck, note=_games(deck["games"])) for deck in data["decks"]]
        yield Table(
            "decks",
            Text("Decks", "Mazos"),
            rows,
            Text("Mirror games are left out.", "No cuentan las partidas entre mazos iguales."),
        )
    if pairs := [pair for pair in data["pairings"] if pair["deck"] < pair["against"]]:
        rows = [
            Row(
                Text("{} beats {}", "{} gana a {}").format(p["deck"], p["against"]),
                p,
                note=_games(p["games"]),
            )
            for p in pairs
        ]
        yield Table("pairings", Text("Deck against deck", "Mazo contra mazo"), rows)
    cards = [
        Row(c["name"], {**c, "value": c["impact"]}, "points", _games(c["n"]))
        for c in data["cards"]
        if c["impact"] is not None
    ]
    about = Text(
        "Points of win probability from drawing the card instead of another that the draw could "
        "have given. By chance alone, one interval in twenty misses zero.",
        "Puntos de probabilidad de ganar por robar esa carta en vez de otra que podía haber "
        "salido. Solo por azar, uno de cada veinte intervalos excluye el cero.",
    )
    few = Text(
        "No card has been drawn often enough. Play more games.",
        "Ninguna carta se ha robado lo bastante. Juega más partidas.",
    )
    yield Table(
        "cards", Text("Card impact", "Impacto de las cartas"), cards, about if cards else few
    )
    if data["never_played"]:
        yield Table(
            "unplayed", Text("Never played", "Nunca jugadas"), note=", ".join(data["never_played"])
        )


def of_comparison(data: Mapping[str, Any]) -> Iterator[Table]:
    for arm in data["arms"][1:]:
        rows = []
        for one in (d for d in data["differences"] if d["arm"] == arm["label"]):
            level = {"turns": "number", "card": "points"}.get(one["measure"][0], "share")
            before, after = (Row("", one[when], level).cells()[0] for when in ("before", "after"))
            note = f"{before} > {after}{' *' * one['significant']}"
            label = one["label"][:1].upper() + one["label"][1:]
            rows.append(
                Row(label, one["change"], "number" if level == "number" else "points", note)
            )
        title = Text("{} against {}", "{} frente a {}").format(
            arm["label"], data["arms"][0]["label"]
        )
        stars = Text(
            "* marks a difference that chance does not explain. With this many comparisons, it "
            "takes more than an interval that misses zero.",
            "* señala una diferencia que el azar no explica. Con tantas comparaciones, no basta "
            "con que un intervalo excluya el cero.",
        )
        yield Table("change", title, rows, stars)
