"""Tapete: a framework for designing card games."""

from tapete.cards import Abilities, Action, Aura, Card, CardDef, Listener
from tapete.chance import Stream
from tapete.decks import Deck
from tapete.draft import Draft
from tapete.fields import Field
from tapete.game import Bot, Game, Seat
from tapete.hooks import hookimpl
from tapete.host import Host
from tapete.layout import arrange
from tapete.loader import load
from tapete.moves import PASS, Decision, Move, Steps
from tapete.problems import CallError, IllegalMove, Problem, RulesError, TapeteError
from tapete.rules import Rules
from tapete.saves import SavedGame, save
from tapete.state import Event, Result, State
from tapete.text import Text, say
from tapete.variant import (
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
    "PASS",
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
