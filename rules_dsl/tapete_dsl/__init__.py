"""The ability language: what a plugin needs in order to add words to it."""

from tapete_dsl.context import Context, can_target
from tapete_dsl.glossary import Entry, glossary
from tapete_dsl.params import (
    Boost,
    CardName,
    Cost,
    Destination,
    Effect,
    Number,
    Price,
    Tag,
    Targets,
)
from tapete_dsl.words import (
    Activation,
    Adjective,
    Change,
    Condition,
    Happening,
    Keyword,
    Location,
    Noun,
    Pronoun,
    Property,
    Term,
    Trigger,
    Verb,
)

__all__ = [
    "Activation",
    "Adjective",
    "Boost",
    "CardName",
    "Change",
    "Condition",
    "Context",
    "Cost",
    "Destination",
    "Effect",
    "Entry",
    "Happening",
    "Keyword",
    "Location",
    "Noun",
    "Number",
    "Price",
    "Pronoun",
    "Property",
    "Tag",
    "Targets",
    "Term",
    "Trigger",
    "Verb",
    "can_target",
    "glossary",
]
