"""The keyword, its house rule, and its answer to Campeón's question `kills`."""

from collections.abc import Callable
from pathlib import Path

from tapete import Card, Draft, Field, State, Text
from tapete_campeon import blow, kills
from tapete_dsl import Keyword

POISON = Keyword(
    "poison",
    "Poison",
    "Veneno",
    also=("venom",),
    traits=("unit",),
    help=Text("Its blow kills, whatever the Defensa.", "Su golpe mata, sea cual sea la Defensa."),
    example=Text("poison", "veneno"),
)
_NEEDS_DAMAGE = Field.flag(
    "poison_needs_damage",
    Text("poison_needs_damage", "veneno_exige_daño"),
    default=True,
    help=Text("A blow of no damage does not poison.", "Un golpe sin daño no envenena."),
)


def _poison_kills(
    inner: Callable[[State, Card, Card], bool], state: State, striker: Card, victim: Card
) -> bool:
    if state.stat(striker, "poison"):
        wounds = blow(state, striker, victim) > state.stat(victim, "shield")
        if wounds or not state.rules.house["poison_needs_damage"]:
            return True
    return inner(state, striker, victim)


def install(rules: Draft) -> None:
    rules.wrap(kills, _poison_kills)
    rules.add(_NEEDS_DAMAGE)
    rules.add_cards(Path(__file__).with_name("cards.yaml"))
