"""Warnings of what plays as it reads, but can never fire or never matter."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from tapete import Text
from tapete.files import fold, suggest
from tapete_dsl import params, tree
from tapete_dsl.check import NEVER_THERE
from tapete_dsl.compiling.selectors import COMPARISONS
from tapete_dsl.setting import Doubt, Setting, only_players
from tapete_dsl.tokens import written_as
from tapete_dsl.words import Change, Trigger, Word

_UNKNOWN = Text(
    "No card has the name, race or class {}.",
    "Ninguna carta tiene el nombre, la raza o la clase {}.",
)
_NO_SUCH = Text("No card of the set fits '{}'.", "Ninguna carta de la colección encaja con '{}'.")
_NOTHING = Text("'{}' changes nothing.", "'{}' no cambia nada.")
_FORGOTTEN = Text(
    "'{}' will not matter: a card loses its changes when it is drawn.",
    "'{}' no servirá: una carta pierde sus cambios al robarla.",
)
_UNHEARD = Text(
    "'{{}}' may never happen: the game does not list the event '{event}' in its `events`.",
    "Puede que '{{}}' no ocurra nunca: el juego no incluye el suceso '{event}' en sus `events`.",
)
_SETTLED = {
    True: Text("'{}' always holds.", "'{}' se cumple siempre."),
    False: Text("'{}' never holds.", "'{}' no se cumple nunca."),
}


def advice(
    abilities: Sequence[tree.Ability], setting: Setting, whole: bool = True
) -> Iterator[Doubt]:
    """A script is not `whole` if some sentence of it could not be read."""
    yield from _whose_counters(abilities)
    for ability in abilities:
        nodes = list(tree.walk(ability))
        heads: list[object] = [
            n for w in nodes if isinstance(w, tree.When) for n in (w.subject, w.object)
        ]
        heads += [n.spared for n in nodes if isinstance(n, tree.Except)]
        heads += [n.party for n in nodes if isinstance(n, tree.Did)]
        heads += [n.description for n in nodes if isinstance(n, tree.Is)]
        heads += [ability.part] if isinstance(ability, tree.Part) else []
        heads += [n.like for n in nodes if isinstance(n, tree.Sharing)]
        for node in nodes:
            if isinstance(node, Word):
                yield from _unheard(node, ability, setting)
            elif isinstance(node, tree.Selector):
                yield from _selector(node, any(node is head for head in heads), setting)
            elif isinstance(node, tree.Comparison):
                yield from _comparison(node, ability, setting)
            elif isinstance(node, tree.Joined) and node.every:
                yield from _contradiction(node)
            elif isinstance(node, tree.Do):
                yield from _call(node, ability, setting)
            elif isinstance(node, tree.Quoted):
                yield from advice(node.abilities, setting.of_type())
            elif isinstance(node, tree.Cards):
                yield from _new_cards(node, setting)
            elif isinstance(node, tree.Repeat) and node.times == tree.Constant(0):
                yield Doubt(_NOTHING, node.span)
        if isinstance(ability, tree.Triggered) and not ability.replaces:
            yield from _after_death(ability)
        if setting.card.type not in setting.variant.card_types:
            yield from _doubled_law(ability)
        if whole and isinstance(ability, tree.Effect | tree.Triggered | tree.Activated):
            last = tree.parts(ability.step)[-1]
            if isinstance(last, tree.Do) and last.word.name == "choose":
                yield Doubt(
                    Text(
                        "Nothing is done with what '{}' chooses.",
                        "No se hace nada con lo que elige '{}'.",
                    ),
                    last.span,
                )


def _unheard(word: Word, ability: tree.Ability, setting: Setting) -> Iterator[Doubt]:
    for event in (need[6:] for need in word.needs if need.startswith("event ")):
        if event not in setting.variant.events:
            yield Doubt(_UNHEARD.format(event=event), ability.span)


def _whose_counters(abilities: Sequence[tree.Ability]) -> Iterator[Doubt]:
    """ "Put a Charge on this card. Spend 2 Charges: ..." spends the player's."""
    calls = [node for node in tree.walk(tuple(abilities)) if isinstance(node, tree.Do)]
    placed = {do.word.name[4:] for do in calls if do.word.name.startswith("put ")}
    for do in (do for do in calls if do.word.name.removeprefix("spend ") in placed):
        yield Doubt(
            Text(
                "'{}' spends the player's, not a card's. For a card's, write 'remove ... from'.",
                "'{}' gasta los del jugador, no los de una carta. Para esos: 'quita ... de'.",
            ),
            do.span,
        )


def _doubled_law(ability: tree.Ability) -> Iterator[Doubt]:
    """Each player has a law, so one that is about nobody in particular works for each."""
    if isinstance(ability, tree.Standing):
        about = [ability.change.named()["to"]]
    elif isinstance(ability, tree.Triggered):
        acts = [n for n in tree.walk(ability.step) if isinstance(n, tree.Do)]
        if any(
            getattr(moment, "name", "").endswith(("your turn", "'s turn"))
            for moment in ability.moments
        ):
            return
        if not ability.replaces and not all(
            any(isinstance(a, tree.Selector) for a in do.args) for do in acts
        ):
            return
        if ability.replaces and not any(isinstance(n, tree.Sum) for n in tree.walk(ability.step)):
            return
        about = [node for node in tree.walk(ability) if isinstance(node, tree.Selector)]
    else:
        return
    if not any(one.side or one.ref in ("you", "opponent") or one.pick == "target" for one in about):
        yield Doubt(
            Text(
                "Each player has this law, so '{}' works once for each. Say 'your' or 'you'.",
                "Cada jugador tiene esta ley, así que '{}' vale una vez por cada uno. Di 'tus'.",
            ),
            ability.span,
        )


def _new_cards(cards: tree.Cards, setting: Setting) -> Iterator[Doubt]:
    card = setting.names.cards.get(fold(cards.name))
    if cards.made and card and card.written and not written_as(cards, setting):
        yield Doubt(
            Text(
                "'{}' makes a token, and not the set's card of that name, which differs.",
                "'{}' crea una ficha, y no la carta de ese nombre, que es distinta.",
            ),
            cards.span,
        )


def _selector(selector: tree.Selector, anywhere: bool, setting: Setting) -> Iterator[Doubt]:
    names, named = setting.names, [f for f in selector.filters if isinstance(f, tree.Named)]
    for one in named:
        for name in (name for name in one.names if name not in names.bearers):
            yield Doubt(_UNKNOWN + suggest(name, names.bearers), one.span)
            return
    if selector.ref not in ("", "set") or only_players(selector):
        return
    anywhere = (
        anywhere or bool(selector.ref) or any(isinstance(f, tree.Did) for f in selector.filters)
    )
    types, cards = setting.types_of(selector), list(names.cards.values())
    for one in named:
        bearers = {card.name for name in one.names for card in names.bearers[name]}
        cards = [card for card in cards if (card.name in bearers) != one.negated]
    if named and not any(card.type.name in types for card in cards):
        yield Doubt(_NO_SUCH, selector.span)
    elif not anywhere and not setting.zones_of(selector):
        yield Doubt(NEVER_THERE, selector.span)
    elif _exclusive(selector.filters) or any(
        _never(one, types, setting) for one in selector.filters
    ):
        yield Doubt(
            Text("No card can ever be '{}'.", "Ninguna carta puede ser '{}'."), selector.span
        )


def _never(one: tree.Filter, types: frozenset[str], setting: Setting) -> bool:
    if isinstance(one, tree.Having):
        return not one.negated and types.isdisjoint(setting.types(*one.keyword.traits))
    if not isinstance(one, tree.Measuring) or not isinstance(one.value, tree.Constant):
        return False
    lacking = types.isdisjoint(setting.holders(one.property.name))
    return (one.sign == "<" and not one.value.number) or (
        lacking and not COMPARISONS[one.sign](0, one.value.number)
    )


def _bounds(signs: list[tuple[str, Any]]) -> bool:
    """Whether no number passes all these comparisons."""
    fixed = [(sign, value.number) for sign, value in signs if isinstance(value, tree.Constant)]
    tried = {max(0, number + step) for _, number in fixed for step in (-1, 0, 1)}
    return bool(fixed) and not any(
        all(COMPARISONS[s](n, limit) for s, limit in fixed) for n in tried
    )


def _exclusive(filters: tuple[tree.Filter, ...]) -> bool:
    measures = [f for f in filters if isinstance(f, tree.Measuring)]
    if any(
        _bounds([(m.sign, m.value) for m in measures if m.property is one.property])
        for one in measures
    ):
        return True
    plain = [f for f in filters if isinstance(f, tree.Having | tree.Described) and not f.negated]
    return any(replace(f, negated=True) in filters for f in plain)


def _contradiction(joined: tree.Joined) -> Iterator[Doubt]:
    compared = [test for test in joined.tests if isinstance(test, tree.Comparison)]
    facts = [test for test in joined.tests if isinstance(test, tree.Fact)]
    clash = any(
        _bounds([(c.sign, c.right) for c in compared if c.left == one.left]) for one in compared
    )
    if clash or any(tree.Fact(fact.condition, not fact.negated) in facts for fact in facts):
        yield Doubt(_SETTLED[False], joined.span)


def _comparison(test: tree.Comparison, ability: tree.Ability, setting: Setting) -> Iterator[Doubt]:
    left, right, compare = test.left, test.right, COMPARISONS[test.sign]
    if left == right or (isinstance(left, tree.Constant) and isinstance(right, tree.Constant)):
        yield Doubt(
            _SETTLED[compare(getattr(left, "number", 0), getattr(right, "number", 0))], test.span
        )
    if not isinstance(right, tree.Constant) or isinstance(left, tree.Constant | tree.Sum):
        return
    least, why = (
        _least(left.of, ability, setting) if isinstance(left, tree.Count) else (0, Text(""))
    )
    outcomes = {
        compare(n, right.number)
        for n in (least, max(least, right.number), right.number + least + 1)
    }
    if len(outcomes) == 1:
        yield Doubt(_SETTLED[outcomes.pop()] + why, test.span)
    elif (
        isinstance(left, tree.Count)
        and right.number <= 1
        and (fixed := _fixtures(left.of, setting))
    ):
        yield Doubt(
            Text(
                f"'{{}}' counts {fixed}, which is in play for the whole game. "
                "If you mean units, say so.",
                f"'{{}}' cuenta también {fixed}, que está en juego toda la partida. "
                "Si solo valen las unidades, dilo.",
            ),
            test.span,
        )


def _least(group: tree.Selector, ability: tree.Ability, setting: Setting) -> tuple[int, Text]:
    """A card in play counts itself, unless its script says "other"."""
    card = setting.card
    names = [f for f in group.filters if isinstance(f, tree.Named)]
    fits = all(
        any(card in setting.names.bearers.get(n, ()) for n in f.names) != f.negated for f in names
    )
    here = setting.is_("stays") and not setting.is_("resolves") and not _dying(ability)
    waiting = isinstance(ability, tree.Requirement) or (
        isinstance(ability, tree.Standing)
        and bool(getattr(ability.change.word.takes["to"], "zone", None))
    )
    plain = not (group.ref or group.other or group.place or group.side == "enemy") and len(
        names
    ) == len(group.filters)
    nested = any(isinstance(n, tree.For | tree.Sequence | tree.Attempt) for n in tree.walk(ability))
    if (
        here
        and plain
        and fits
        and not (waiting or nested)
        and card.type.name in setting.types_of(group)
    ):
        return 1, Text(
            " This card counts itself: write 'other'.",
            " Esta carta se cuenta a sí misma: escribe 'otra'.",
        )
    return 0, Text("")


def _fixtures(group: tree.Selector, setting: Setting) -> str:
    """A card that a description fits, and that never leaves play."""
    if group.ref or group.place or not any(isinstance(f, tree.Named) for f in group.filters):
        return ""
    lasting = setting.types_of(group) & setting.types("stays") - setting.types("mortal", "resolves")
    first = next(f for f in group.filters if isinstance(f, tree.Named))
    cards = [card for name in first.names for card in setting.names.bearers.get(name, ())]
    found = [card.name for card in cards if card.type.name in lasting and not first.negated]
    return f"'{found[0]}'".replace("{}", "") if found else ""


def _dying(ability: tree.Ability) -> bool:
    moments = ability.moments if isinstance(ability, tree.Triggered) else ()
    return any(
        (m.event if isinstance(m, Trigger) else m.happening.event) == "died" for m in moments
    )


def _call(do: tree.Do, ability: tree.Ability, setting: Setting) -> Iterator[Doubt]:
    boost = do.named().get("boost")
    sets = getattr(do.word, "sign", 1) == 0 or isinstance(ability, tree.Quality)
    if (tree.Constant(0) in do.args and not sets) or (
        boost
        and not boost.sets
        and boost == tree.Boost(boost.stats)
        and not any(n for _, n in boost.stats)
    ):
        yield Doubt(_NOTHING, do.span)
    place = getattr(do.named().get("to"), "place", None)
    if isinstance(do.word, Change) and place and setting.zone(place.zone).seen_by == "none":
        yield Doubt(_FORGOTTEN, do.span)


def _after_death(ability: tree.Triggered) -> Iterator[Doubt]:
    """A card that has died is out of the reach of a verb that works only in play."""
    (moment, *others) = ability.moments
    if others or not _dying(ability):
        return
    own = isinstance(moment, Trigger)
    first = tree.parts(ability.step)
    for step in first if own else first[:1]:
        takes = (
            zip(step.word.takes.values(), step.args, strict=True)
            if isinstance(step, tree.Do)
            else ()
        )
        for param, arg in takes:
            dead = isinstance(arg, tree.Selector) and arg.ref == ("self" if own else "it")
            if dead and isinstance(param, params.Targets):
                if not param.anywhere:
                    yield Doubt(
                        Text(
                            "'{}' does nothing: the card has died by then.",
                            "'{}' no hace nada: la carta ya ha muerto.",
                        ),
                        step.span,
                    )
                return
