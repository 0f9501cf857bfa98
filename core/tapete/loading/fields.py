"""The fields that every card has, whatever its game."""

from __future__ import annotations

from tapete.kernel.fields import Field
from tapete.kernel.variant import CardType
from tapete.text import Text

NAME = Field("name", Text("name", "nombre"), required=True, also=("card", "carta"))
TYPE = Field("type", Text("type", "tipo"), required=True)
SCRIPT = Field(
    "script",
    Text("script", "habilidad"),
    also=("habilidades", "ability", "abilities", "efecto", "effect", "guion"),
)
EXTRAS = (
    Field("flavor", Text("flavor", "ambientación"), also=("flavour", "sabor", "cita")),
    Field("art", Text("art", "ilustración"), also=("arte", "imagen", "image")),
    Field("artist", Text("artist", "artista"), also=("ilustrador", "ilustradora")),
    Field("set", Text("set", "colección"), also=("edición", "expansión")),
    Field("notes", Text("notes", "notas"), also=("note", "nota")),
)


def card_fields(*types: CardType) -> tuple[Field, ...]:
    """Every field that a card of one of these types can have, in the order they are written."""
    own = {field.name: field for kind in types for field in kind.fields}
    return (NAME, TYPE, *own.values(), SCRIPT, *EXTRAS)
