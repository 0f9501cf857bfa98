"""Compare the installed language with the record of what the released one did with each script.

    python tests/rules_dsl/released/record.py            # list the differences
    python tests/rules_dsl/released/record.py --write    # record the installed code's results

A script goes on a card named "Z", among cards that are all defined here, so that changes to the
shipped ones do not matter. A change to these cards, the positions or the policy changes the
fingerprints: run --write on the release afterwards.
"""

import argparse
import gzip
import json
import random
import sys
from dataclasses import replace
from functools import cache
from hashlib import blake2b
from pathlib import Path

import tapete
from tapete.files import Node, Place, Report, fold

RECORD = Path(__file__).with_name("scripts.jsonl.gz")
SEEDS, TURNS, MOST_MOVES = 3, 4, 60
LIVES = ((26, 19), (9, 27), (4, 13))
WEIGHTS = {"move": 0.05, "swap": 0.05, "attack": 2, "block": 3, "yes": 3, "summon": 0.4}

# Name, cost, attack, defense, race, class and script.
UNIDADES = (
    ("Vigía", 1, 1, 4, "Elfo", "Cazador", ""),
    ("Bruto", 4, 4, 5, "Orco", "Soldado", "pierce"),
    ("Lancera", 3, 3, 6, "Humano", "Soldado", ""),
    ("Druida", 5, 2, 7, "Elfo", "Mago", "range"),
    ("Oso", 6, 5, 3, "Bestia", "", ""),
    ("Esqueleto", 1, 2, 1, "No-muerto", "", ""),
    ("Gineta de las zarzas", 2, 1, 2, "Bestia", "", "stealth"),
    ("Quinto de leva", 0, 1, 1, "Humano", "Soldado", ""),
)
ESBIRROS = (
    ("Guerrero", 2, 1, 3, ""),
    ("Arquera", 1, 2, 1, ""),
    ("Bruto", 5, 4, 5, ""),
    ("Oso", None, 3, 7, ""),
    ("Rata de granero", None, 1, 2, "haste"),
    ("Urraca ladrona", None, 2, 4, "unblockable"),
)
OTHERS = {
    "campeon": (
        {"name": "Reina", "type": "campeon", "life": 40, "resource": "sangre"},
        {"name": "Chispa", "type": "utilidad", "cost": 2, "script": "deal 2 to target unit"},
        {"name": "Trueque", "type": "utilidad", "cost": 1, "script": "discard 1, then heal 2"},
        {"name": "Celada", "type": "secreto", "cost": 3, "script": "draw 1"},
        {"name": "Espada", "type": "equipo", "cost": 2, "script": "always, give +1/+0 to bearer"},
        {"name": "Prado", "type": "terreno", "cost": 3},
        {"name": "Cáliz", "type": "artefacto", "uses": 2},
        {"name": "Sangre", "type": "recurso"},
    ),
    "esbirros": (
        {"name": "Pedrada certera", "type": "accion", "script": "deal 2 to target unit"},
        {"name": "Trueque", "type": "accion", "script": "discard 1, then heal 2"},
        {"name": "Celada", "type": "trampa", "script": "draw 1"},
        {"name": "Calma", "type": "global"},
    ),
}
# Units that start nowhere, for the scripts that name them.
NAMED = {
    "campeon": (
        *("A", "G", "Y", "Dragón pequeño", "Fuego fatuo", "Huevo", "Lobo", "Ojo de el Tuerto"),
        *("Peón", "Pollo", "Pregonero", "Veterano"),
    ),
    "esbirros": (
        *("Duende polvorilla", "Elfo", "Espantapájaros", "Mastín", "Orco", "Rata", "Tamborilera"),
        "Trol del puente",
    ),
}
BLANKS = {
    "campeon": {
        "unidad": {"cost": 2, "attack": 3, "defense": 4, "race": "Elfo", "class": "Soldado"},
        **{kind: {"cost": 1} for kind in ("utilidad", "secreto", "terreno", "equipo")},
        "campeon": {"life": 40, "resource": "sangre", "race": "Elfo"},
        "artefacto": {"uses": 2},
        "recurso": {"resource": "sangre"},
    },
    "esbirros": {
        "esbirro": {"cost": 2, "attack": 3, "defense": 4},
        **{kind: {} for kind in ("accion", "trampa", "global")},
    },
}


@cache
def table(variant):
    """The rules with only the fixed cards, those cards by folded name, and a Z of each type."""
    if variant == "campeon":
        unit, rows, keys = "unidad", UNIDADES, "name cost attack defense race class script"
    else:
        unit, rows, keys = "esbirro", ESBIRROS, "name cost attack defense script"
    fixed = [
        *({"type": unit, **dict(zip(keys.split(), row, strict=True))} for row in rows),
        *({"name": name, "type": unit, "attack": 1, "defense": 2} for name in NAMED[variant]),
        *OTHERS[variant],
    ]
    blanks = [{"name": f"Z {k}", "type": k, **fields} for k, fields in BLANKS[variant].items()]
    rules = tapete.load(variant, new_cards=[*fixed, *blanks])
    cards = {card["name"]: rules.cards[card["name"]] for card in fixed}
    kinds = {}
    for kind in BLANKS[variant]:
        card = rules.cards[f"Z {kind}"]
        tags = card.tags - {fold(card.name)} | {"z"}
        card = replace(card, name="Z", fields={**card.fields, "name": "Z"}, tags=tags)
        kinds[kind] = card, {**{fold(name): c for name, c in cards.items()}, "z": card}
    return replace(rules, cards=cards, decks={}), kinds


def campeon_position(kind, seed):
    def z(*kinds):
        return ["Z"] * (kind in kinds)

    held = z("unidad", "utilidad", "secreto", "terreno", "equipo")
    own = {"card": "Z" if kind == "unidad" else "Quinto de leva", "counters": 3}
    first = {
        "board": ["Vigía", own, {"card": "Bruto", "attached": z("equipo") or ["Espada"]}],
        "champion": z("campeon") or ["Reina"],
        "artifact": z("artefacto") or ["Cáliz"],
        "terrain": z("terreno") or ["Prado"],
        "secrets": z("secreto") or ["Celada"],
        "hand": [*held, "Chispa", "Esqueleto", "Trueque", "Druida"],
        "deck": ["Oso", *held, "Chispa", "Vigía", "Espada", "Lancera", "Prado", "Celada", "Bruto"],
        "graveyard": [*held, "Lancera", "Esqueleto", "Chispa"],
        "resources": {"sangre": 4, "mana": 1 + seed},
        "reserve": {"estamina": 2, "entrenamiento": 2},
    }
    second = {
        "board": [
            {"card": "Lancera", "counters": 2},
            {"card": "Druida", "attached": ["Espada"]},
            "Esqueleto",
            ("Oso", "Gineta de las zarzas", "Bruto")[seed],
        ],
        "champion": (z("campeon") if seed else []) or ["Reina"],
        "artifact": ["Cáliz"],
        "terrain": ["Prado"],
        "secrets": ["Celada"],
        "hand": [*held, "Vigía", "Trueque", "Espada", "Celada"],
        "deck": ["Chispa", "Bruto", "Gineta de las zarzas", *held, "Trueque", "Oso", "Vigía"],
        "graveyard": ["Oso", "Vigía", "Trueque", "Prado"],
        "resources": {"sangre": 3},
        "reserve": {"mana": 3},
    }
    return {"p1": first, "p2": second}


def esbirros_position(kind, seed):
    def z(*kinds):
        return ["Z"] * (kind in kinds)

    held, stock = z("accion", "trampa"), ["Pedrada certera", "Celada", "Trueque"]
    own = {"card": "Z" if kind == "esbirro" else "Rata de granero", "counters": 3}
    first = {
        "board": ["Guerrero", own, {"card": "Bruto", "wounds": 1}],
        "hand": [*held, *stock, *held],
        "traps": z("trampa") or ["Celada"],
        "mana": 5 + seed,
    }
    second = {
        "board": [
            {"card": "Oso", "wounds": 2, "counters": 2},
            "Arquera",
            "Guerrero",
            ("Urraca ladrona", "Rata de granero", "Bruto")[seed],
        ],
        "hand": [*held, *stock[1:]],
        "traps": ["Celada"],
        "mana": 2,
    }
    return {
        "p1": first,
        "p2": second,
        "market": [*stock, *held, *stock, *stock],
        "market discards": [*held, *stock],
        "globals": [*z("global"), *z("global"), "Calma"],
    }


def position(variant, kind, seed):
    """A busy, lopsided table, with Z wherever it can be."""
    given = (campeon_position if variant == "campeon" else esbirros_position)(kind, seed)
    given["p1"]["life"], given["p2"]["life"] = LIVES[seed]
    return given | {"turn": 1 if seed == 1 else 3}


@cache
def position_node(variant, kind, seed):
    return Node.of(position(variant, kind, seed))


def standing(state):
    """What `always` abilities change, which a digest leaves out."""
    return [
        sorted((stat, amount) for stat, amount in state.stats(card).items() if amount)
        for zone in ("board", "hand")
        for seat in state.seats
        for card in state.cards(zone, seat)
    ]


def trace(game, rng):
    """Play a few turns, favouring Z, and yield all that shows how they went."""
    last, turn = game.state.turn + TURNS, None
    for _ in range(MOST_MOVES):
        if game.over or game.state.turn >= last:
            break
        if game.state.turn != turn:
            turn = game.state.turn
            yield standing(game.state)
        options = game.decision.options
        names = [str(move) for move in options]
        weights = [
            WEIGHTS.get(move.verb, 1) * (12 if " Z" in name else 1)
            for move, name in zip(options, names, strict=True)
        ]
        (index,) = rng.choices(range(len(options)), weights)
        yield game.decision.player, names, index
        game.apply(options[index])
        yield game.digest()


def fingerprint(rules, variant, kind):
    """A hash of the seeded games, or the kind of error that stopped one."""
    hashed = blake2b(digest_size=6)
    try:
        for seed in range(SEEDS):
            game = rules.new_game(seed, position=position_node(variant, kind, seed))
            hashed.update(json.dumps(list(trace(game, random.Random(seed)))).encode())
    except tapete.TapeteError as error:
        return type(error).__name__
    return hashed.hexdigest()


def play(variant, type, script):
    """What the installed code makes of a script on a card of this type."""
    rules, kinds = table(variant)
    (blank, cards), report = kinds[type], Report()
    try:
        card = rules.compiler.compile(Node.of(script, Place("script", 1)), blank, cards, report)
    except tapete.TapeteError as error:
        report.extend(error.problems)
    errors, warnings = (
        [str(problem.message) for problem in report if problem.severity == severity]
        for severity in ("error", "warning")
    )
    result = {"accepted": not errors, "error": "", "warnings": warnings, "text": "", "play": ""}
    if errors:
        return result | {"error": errors[0]}
    first = {"Z": card} if type == "recurso" else {}  # Of two of a kind, the first is in use.
    rules = replace(rules, cards={**first, **rules.cards, "Z": card})
    return result | {"text": card.text("en"), "play": fingerprint(rules, variant, type)}


def read():
    return [json.loads(line) for line in gzip.decompress(RECORD.read_bytes()).splitlines()]


def write(rows):
    lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    RECORD.write_bytes(gzip.compress(lines.encode(), mtime=0))


def compare(before, after):
    """Print the differences, and return whether there are any. Wording is only counted."""
    groups = {"newly refused": [], "newly accepted": [], "plays differently": []}
    reworded = 0
    for old, new in zip(before, after, strict=True):
        if old["accepted"] != new["accepted"]:
            group = "newly accepted" if new["accepted"] else "newly refused"
        elif old["play"] != new["play"]:
            group = "plays differently"
        else:
            reworded += old != new
            continue
        was, now = (row["error"] or row["text"] for row in (old, new))
        failed = f" | {new['play']}" if new["play"][:1].isupper() else ""
        groups[group].append(
            f"{old['variant']} {old['type']} ({old['source']}) {old['script']!r}"
            f" | was {was!r} | now {now!r}{failed}"
        )
    for group, lines in groups.items():
        if lines:
            print(f"{group.capitalize()}:", *lines, "", sep="\n")
    counts = ", ".join(f"{len(lines)} {group}" for group, lines in groups.items())
    print(f"{len(before)} scripts: {counts}, {reworded} only with other text or messages")
    return any(groups.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--write", action="store_true", help="rewrite the record's results")
    rewrite, before = parser.parse_args().write, read()
    after = [row | play(row["variant"], row["type"], row["script"]) for row in before]
    differs = compare(before, after)
    if rewrite:
        write(after)
    return int(differs and not rewrite)


if __name__ == "__main__":
    sys.exit(main())
