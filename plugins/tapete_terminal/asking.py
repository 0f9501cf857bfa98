"""Putting a decision to a person: the menu, and what their answer means."""

from __future__ import annotations

from rich.columns import Columns

from tapete import Card, Game, IllegalMove, Move, TapeteError, Text, say
from tapete.files import Node, fold
from tapete_terminal.drawing import Drawing
from tapete_terminal.screen import Screen

COMMANDS = {
    "help": ("help", "?", "h", "ayuda"),
    "undo": ("undo", "u", "deshacer"),
    "save": ("save", "guardar"),
    "quit": ("quit", "q", "exit", "salir"),
    "card": ("card", "carta"),
    "look": ("look", "ver"),
    "log": ("log", "registro"),
}
HELP = Text(
    """Answer with a number from the menu, or type the move. Enter takes the one marked *.
  card NAME    read a card
  look [ZONE]  draw the table again, or list the known cards of a zone
  log          everything that has happened
  undo         take back your last move
  save [FILE]  save the game
  quit         save and leave""",
    """Responde con un número del menú, o escribe la jugada. Intro elige la del *.
  carta NOMBRE       leer una carta
  ver [ZONA]         dibujar la mesa otra vez, o listar las cartas de una zona
  registro           todo lo que ha pasado
  deshacer           retirar tu última jugada
  guardar [ARCHIVO]  guardar la partida
  salir              guardar y salir""",
)
_HINT = Text(" Type 'help' for help.", " Escribe 'ayuda' para ver la ayuda.")
_PICK = Text("Pick a number from 1 to {n}.", "Elige un número del 1 al {n}.")


def command_in(answer: str) -> tuple[str, str]:
    """The command that an answer starts with, or "", and the rest of the answer."""
    word, _, rest = answer.partition(" ")
    return next(
        (name for name, words in COMMANDS.items() if fold(word) in words), ""
    ), rest.strip().strip('"')


def show_menu(screen: Screen, game: Game, drawing: Drawing) -> list[Move]:
    decision, moves = game.decision, game.distinct_options()
    notes = dict(zip(decision.options, decision.notes, strict=False))
    asker = (
        f"{decision.card.name}: "
        if decision.card and game.state.knows(decision.player, decision.card)
        else ""
    )
    screen.show(
        asker + say(decision.prompt or Text("Your move.", "Tú juegas."), screen.lang), "bold yellow"
    )
    entries = []
    for number, move in enumerate(moves, 1):
        entry = screen.styled(
            f"{'*' if move == decision.default else ' '}{number:>2} ", "bold green"
        )
        note = f": {say(notes[move], screen.lang)}" if move in notes else ""
        first = move.args[0] if move.args else None
        if isinstance(first, Card) and not first.zone.in_play and first.zone.seen_by == "all":
            note += f" ({say(first.zone.label, screen.lang)})"
        entries.append(entry.append(screen.styled(_spelt(game, move, drawing) + note)))
    for block in entries if notes else [Columns(entries, column_first=True, padding=(0, 2))]:
        screen.show(block)
    return moves


def _spelt(game: Game, move: Move, drawing: Drawing) -> str:
    """A move as it can be typed."""
    kind = game.rules.moves.get(move.verb)
    words = [drawing.say(kind.label if kind and kind.label else move.verb)]
    for arg in move.args:
        if isinstance(arg, Card):
            name = drawing.name({"name": arg.name, "id": arg.id})
            words.append(
                f'"{arg.name}"{name[len(arg.name) :]}'
                if " " in name and len(move.args) > 1
                else name
            )
        else:
            words.append(drawing.say(arg if isinstance(arg, str) else str(arg)))
    return " ".join(words)


def read_move(game: Game, menu: list[Move], answer: str) -> Move:
    """The move that an answer means. Raises a `TapeteError` that says why it means none."""
    if not answer or answer.isdecimal():
        move = (
            game.decision.default if not answer else dict(enumerate(menu, 1)).get(int(answer[:9]))
        )
        if move is None:
            raise IllegalMove(_PICK.format(n=len(menu)))
        return move
    try:
        return game.parse(answer)
    except TapeteError as error:
        raise IllegalMove(Text("") + error.problems[0].message + _HINT) from None


def show_card(screen: Screen, game: Game, name: str) -> None:
    card = game.rules.card(name.partition("#")[0] if name not in game.rules.cards else name)
    face = game.rules.face(card)
    stats = "/".join(
        say(part, screen.lang) for part in (face.bottom_left, face.bottom_right) if part
    )
    facts = [
        say(part, screen.lang).replace("\n", ", ")
        for part in (face.corner, face.under_corner, face.type_line, stats)
    ]
    screen.show(f"{card.name} [{'; '.join(filter(None, facts))}]", "bold")
    screen.show("\n".join(game.rules.lines(card, screen.lang)))


def show_zone(screen: Screen, drawing: Drawing, name: str) -> None:
    zones = {
        fold(s): z.name
        for z in drawing.rules.zones.values()
        for s in (z.label, say(z.label, "es"), z.name)
    }
    if fold(name) not in zones:
        raise Node(name).unknown(
            Text("zone", "la zona"), [z.label or z.name for z in drawing.rules.zones.values()]
        )
    sides = [
        ("", drawing.view["shared"]),
        *(
            (f"{n}: ", p["zones"])
            for n, p in zip(drawing.names, drawing.view["players"], strict=True)
        ),
    ]
    for owner, side in sides:
        if zone := side.get(zones[fold(name)]):
            screen.show(
                f"{owner}({zone['count']}) {', '.join(card['name'] for card in zone['cards'])}"
            )
