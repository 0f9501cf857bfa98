"""All that the browser is told about a game: one seat's view, sorted for drawing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import tapete
from tapete import Game, Rules, Text
from tapete_web.gallery import Gallery
from tapete_web.match import HUMAN, Match
from tapete_web.options import describe_options
from tapete_web.pieces import card_key, piece, stat_tags
from tapete_web.trial import hand_zone

LOG_LINES = 200


def scene(match: Match, gallery: Gallery, lang: str, moment: int | None = None) -> dict[str, Any]:
    """The match as it stands, or at a moment of its replay."""
    game, news = (match.game, match.news) if moment is None else match.past(moment)
    rules, names = game.rules, _names(match.players)
    waiting = match.waiting if moment is None else "replay"
    viewer = None if match.waiting == "handover" else match.viewer
    view, log = game.view(viewer), game.log(viewer)
    lines = [
        _line(entry, text, number >= news)
        for number, entry in enumerate(log)
        if (text := rules.narrate(entry, lang, names))
    ]
    table = {
        "seats": [
            {"name": name, "player": match.players[seat], **_side(rules, view, seat)}
            for seat, name in enumerate(names)
        ],
        "shared": [_row(rules, row) for row in tapete.arrange(rules, view, None)],
        "decision": _decision(game, view, names) if waiting == "move" else None,
        "log": lines[-LOG_LINES:],
    }
    phases = {str(phase): phase for phase in rules.phases}
    return {
        **table,
        "id": match.id,
        "version": match.version,
        "variant": rules.name,
        "waiting": waiting,
        "viewer": viewer,
        "near": match.viewer or 0,
        "deciding": view["decision"] and view["decision"]["player"],
        "active": view["active"],
        "turn": view["turn"],
        "phase": phases[view["phase"]] if view["turn"] else Text("set-up", "preparativos"),
        "result": view["result"],
        "moves": len(game.history),
        "moment": moment,
        "moments": len(match.moments),
        "can_undo": bool(match.choices),
        "faces": {
            name: gallery.face(match.look, rules.card(name), lang)
            for name in sorted({*_cards_in(table)})
        },
        "backs": gallery.backs(match.look, lang),
        "aspect": match.look.size[0] / match.look.size[1],
    }


def _names(players: Sequence[str]) -> list[str]:
    bot = Text("Bot {n}" if len(players) - players.count(HUMAN) > 1 else "Bot")
    person = Text("Player {n}", "Jugador {n}")
    return [(person if who == HUMAN else bot).format(n=n) for n, who in enumerate(players, 1)]


def _zones(view: Mapping[str, Any]) -> list[dict[str, Any]]:
    sides = (view["shared"], *(player["zones"] for player in view["players"]))
    return [zone for side in sides for zone in side.values()]


def _side(rules: Rules, view: Mapping[str, Any], seat: int) -> dict[str, Any]:
    rows = [_row(rules, row) for row in tapete.arrange(rules, view, seat)]
    marks = [row.slot for row in rules.variant.layout if row.zone in view["players"][seat]["zones"]]
    for row, mark in zip(rows, marks, strict=False):
        row["key"] = f"slot:{seat}:{mark}"
    hand = next((row for row in rows if row["zone"] == hand_zone(rules)), None)
    spread = [row for row in rows if row is not hand and not row["pile"]]
    field = [row for row in spread if row["slots"]] or spread[:1]
    player = view["players"][seat]
    return {
        "hand": hand,
        "field": field,
        "aside": [row for row in spread if row not in field],
        "piles": [row for row in rows if row["pile"] and row is not hand],
        "counters": [
            {
                "key": f"counter:{seat}:{name}",
                "label": counter.label,
                "group": counter.group_label or name.rpartition(".")[0],
                "value": player["counters"][name],
            }
            for name, counter in rules.counters.items()
            if counter.label and (player["counters"][name] or not counter.optional)
        ],
        "keywords": stat_tags(rules, player["stats"]),
    }


def _row(rules: Rules, row: Mapping[str, Any]) -> dict[str, Any]:
    return {**row, "cards": [card and piece(rules, card) for card in row["cards"]]}


def _decision(game: Game, view: Mapping[str, Any], names: Sequence[str]) -> dict[str, Any]:
    asked = view["decision"]
    options = describe_options(game, asked, names)
    args = [arg for option in asked["options"] for arg in option["args"]]
    named = {card_key(arg): arg["name"] for arg in args if isinstance(arg, dict)}
    keys = [key for option in options for key in option["paths"][0]]
    named |= {key: key.removeprefix("name:") for key in keys if key.startswith("name:")}
    return {
        "prompt": asked["prompt"],
        "source": asked["card"] and {"key": card_key(asked["card"]), "name": asked["card"]["name"]},
        "options": options,
        "cards": [{"key": key, "name": name} for key, name in named.items()],
    }


def _line(entry: Mapping[str, Any], text: str, fresh: bool) -> dict[str, Any]:
    card, other = entry["card"], entry["other"]
    return {
        "text": text,
        "kind": entry["kind"],
        "player": entry["player"],
        "fresh": fresh,
        "amount": entry["amount"],
        "card": {"key": card_key(card), "name": card["name"]} if card else None,
        "target": f"seat:{other}" if isinstance(other, int) else card_key(other) if other else "",
    }


def _cards_in(data: object) -> Iterator[str]:
    """The name of each card in part of a scene, so that no other card's face is sent."""
    if isinstance(data, dict):
        if "key" in data and "name" in data:
            yield data["name"]
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from _cards_in(item)
