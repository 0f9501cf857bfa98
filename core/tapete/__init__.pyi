from .cards import Abilities, Action, Aura, Card, CardDef, Listener
from .chance import Stream
from .decks import Deck
from .draft import Draft
from .faces import Face
from .fields import Field
from .game import Bot, Game, Seat
from .hooks import hookimpl
from .host import Host
from .layout import arrange
from .loader import load
from .moves import NO, PASS, YES, Decision, Move, Steps
from .problems import CallError, IllegalMove, Problem, RulesError, TapeteError
from .rules import Rules
from .saves import SavedGame, save
from .state import Event, Result, State
from .text import Text, say
from .variant import (
    CardType,
    Counter,
    DeckRules,
    Mark,
    MoveKind,
    Row,
    Variant,
    Zone,
    complete_position,
    evaluate,
    point,
    referee,
    settled,
)

__all__ = [
    "NO",
    "PASS",
    "YES",
    "Abilities",
    "Action",
    "Aura",
    "Bot",
    "CallError",
    "Card",
    "CardDef",
    "CardType",
    "Counter",
    "Decision",
    "Deck",
    "DeckRules",
    "Draft",
    "Event",
    "Face",
    "Field",
    "Game",
    "Host",
    "IllegalMove",
    "Listener",
    "Mark",
    "Move",
    "MoveKind",
    "Problem",
    "Result",
    "Row",
    "Rules",
    "RulesError",
    "SavedGame",
    "Seat",
    "State",
    "Steps",
    "Stream",
    "TapeteError",
    "Text",
    "Variant",
    "Zone",
    "arrange",
    "complete_position",
    "evaluate",
    "hookimpl",
    "load",
    "point",
    "referee",
    "save",
    "say",
    "settled",
]
