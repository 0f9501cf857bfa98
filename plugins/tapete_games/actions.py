"""What a player may do, what it costs, and the others' chance to react to it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from tapete import PASS, Card, Decision, Move, State, Steps, Text
from tapete.display.narration import listed
from tapete.display.rulebook import OR
from tapete.kernel.moves import kept_moves
from tapete_games import wording
from tapete_games.plan import TAKEN, Action, Plan, value

MAX_DEPTH = 30
CANCELLED, ANSWERED = "cancelled", "being answered"

_A_CARD = Text("a card", "una carta")
_SPENT = Text("No more of that this turn.", "Este turno ya no se puede repetir.")
_ONLY_IF = Text("Only if {text}.", "Solo si {text}.")
_OBLIGED = Text(
    "You have a card that must come first, since {text}.",
    "Tienes una carta que debe ir antes, porque {text}.",
)
_SHORT = Text("It costs {n} {what}, and you have {held}.", "Cuesta {n} {what}, y tienes {held}.")
_UNPAID = Text("It cannot be paid for: {text}", "No se puede pagar: {text}")
_NOTHING_TO_DO = Text("It has nothing to act on: {text}", "No tiene sobre qué actuar: {text}")
_UNMET = Text(
    "It has no target, or what it asks for is not met.",
    "No tiene objetivo, o no se cumple lo que pide.",
)
_ANSWERING = Text(
    "Now you can only react to that action, or pass.",
    "Ahora solo puedes reaccionar a esa acción, o pasar.",
)
_ONLY_WITH = Text("To {verb}, you need {cards}.", "Para {verb} hace falta {cards}.")


class Deed(NamedTuple):
    """A move, with all that goes with it before anyone reacts."""

    seat: int
    move: Move
    action: Action | None
    card: Card | None = None
    aims: Mapping[object, Any] = {}

    @property
    def targets(self) -> tuple[Card | int, ...]:
        return tuple(one for aim in self.aims.values() if isinstance(aim, list) for one in aim)


def options(state: State, seat: int, actions: Iterable[Action]) -> list[Move]:
    moves, blinding = list[Move](), state.rules._blinding
    for action in actions:
        if action.times and _is_spent(state, seat, action):
            continue
        found: list[Move] = []
        for stack in _stacks(state, seat, action):
            if len(stack) > 1:
                found += kept_moves(action.verb, stack)
            elif card := stack[0]:
                found.append(Move(action.verb, state.blind(seat, card) if blinding else card))
            else:
                found.append(Move(action.verb))
        moves += {move.args: move for move in found}.values() if action.cards[1:] else found
    return moves


def _stacks(state: State, seat: int, action: Action) -> Iterable[Sequence[Any]]:
    """The cards that it can be taken with, like copies together; or one None, if it takes none."""
    scripts = state.rules.scripts
    found: list[Sequence[Any]] = []
    for cards in action.cards or [""]:
        stacks: Any = scripts[cards].stacks(state, seat) if cards else [(None,)]
        for rule in action.rules:
            if not (script := scripts[rule])._fixed:
                stacks = script.sift(state, seat, stacks)
        if not (cards and _plays(state, action)):
            found += stacks
            continue
        for stack in stacks:
            its = stack[0].definition.abilities
            extra = its.requirement or ((action.aims or its.conditional) and its.effect)
            if not extra or extra.possible(state, stack[0]):
                found.append(stack)
    for rule in action.if_able:
        if obliged := list(scripts[rule].sift(state, seat, found)):
            return obliged
    return found


def _is_spent(state: State, seat: int, action: Action) -> bool:
    return 0 < action.times <= state.vars[TAKEN].count((seat, action.verb))


def _cards(state: State, seat: int, action: Action) -> list[Any]:
    """Each card that it could take, or a lone None if it takes none."""
    found = [card for rule in action.cards for card in value(state, rule, seat)]
    return found if action.cards else [None]


def _plays(state: State, action: Action) -> bool:
    words = state.rules.scripts[action.do].abilities.words if action.do else frozenset()
    return "resolve" in words or "play" in words


def nested(state: State, steps: Steps[None]) -> Steps[None]:
    """Cards that play cards, and answers to answers, use up the turn's steps if they never stop."""
    depth = state.vars["depth"] = state.vars.get("depth", 0) + 1
    while depth > MAX_DEPTH:
        state.spend_step()
    yield from steps
    state.vars["depth"] -= 1


def declare(
    state: State, seat: int, action: Action | None, move: Move, aiming: bool = False
) -> Steps[Deed]:
    """It changes nothing. Targets are asked for if the action has them first, or if `aiming`."""
    card: Any = move.args[0] if move.args and action else None
    if action and isinstance(card, int):
        card = next(one for one in _cards(state, seat, action) if state.blind(seat, one) == card)
    if not (action and action.do and (aiming or action.aims)):
        return Deed(seat, move, action, card)
    aims = yield from state.rules.scripts[action.do].aim(state, seat, card)
    effect = card and state.knows(seat, card) and card.definition.abilities.effect
    if effect and effect.aim and _plays(state, action):
        aims |= yield from effect.aim(state, replace(card, controller=seat))
    return Deed(seat, move, action, card, aims)


def announce(state: State, deed: Deed) -> None:
    assert deed.action
    state.spend_step()
    state.vars[TAKEN] += ((deed.seat, deed.action.verb),)
    if deed.card and not deed.action.secret:
        state.reveal(deed.card)
    state.emit(f"did {deed.action.verb}", deed.seat, deed.card)
    for target in deed.targets if deed.aims and not deed.action.secret else ():
        state.emit("aimed", deed.seat, None, target)


def take(plan: Plan, state: State, deed: Deed) -> Steps[None]:
    """Pay for it, let the others react, and do it. Of two who chose one card, the first has it."""
    seat, _, action, card, aims = deed
    assert action
    scripts = state.rules.scripts
    if card and not state.holds(state.current(card)):
        return
    if action.pay and not (yield from scripts[action.pay].run(state, seat, card)):
        return
    if action.verb in plan.answered and (yield from _is_cancelled(plan, state, deed)):
        if action.if_cancelled:
            yield from scripts[action.if_cancelled].run(state, seat, card)
        return
    stays = card and "stays" in card.definition.type.traits
    if card and action.verb == "play" and not (stays or _plays(state, action)):
        state.emit("played", seat, card)
    if action.do:
        state.aims = aims
        yield from scripts[action.do].run(state, seat, card)
        state.aims = {}


def _is_cancelled(plan: Plan, state: State, deed: Deed) -> Steps[bool]:
    """Everyone is asked, whatever they hold, or being asked would give a hand away."""
    seat, _, action, card, _ = deed
    assert action
    reactions = [one for one in plan.reactions if action.verb in one.answers]
    shown, verb = None if action.secret else card, state.rules.moves[action.verb].label
    outer, scripts, cancelled = state.vars.pop(ANSWERED, ()), state.rules.scripts, False
    state.vars[ANSWERED] = pending = (*outer, (seat, shown, () if action.secret else deed.targets))
    for step in range(1, len(state.seats)):
        other = (seat + step * state.direction) % len(state.seats)
        open_ = {
            one.verb: one
            for one in reactions
            if not one.against or (shown and scripts[one.against].fits(state, other, shown))
        }
        if cancelled or not open_ or other in state.out:
            continue
        prompt = _asking(plan, state, deed, other, open_)
        moves = options(state, other, open_.values())
        free = [move for move in moves if all(one[1] not in move.args for one in pending)]
        move = yield Decision(other, [*free, PASS], prompt)
        if move.verb in open_:
            state.vars[CANCELLED] = False
            announce(state, answer := (yield from declare(state, other, open_[move.verb], move)))
            yield from nested(state, take(plan, state, answer))
            cancelled = state.vars.pop(CANCELLED, False)
    del state.vars[ANSWERED]
    state.vars |= {ANSWERED: outer} if outer else {}
    if cancelled:
        state.emit("cancelled", seat, detail=verb)
    return cancelled


def _asking(plan: Plan, state: State, deed: Deed, other: int, verbs: Iterable[str]) -> Text:
    def name(one: Card | int) -> str:
        if isinstance(one, int):
            return f"p{one + 1}"
        return one.label if state.knows(other, one) else _A_CARD

    assert deed.action
    secret, told = deed.action.secret, plan.sentences[f"did {deed.action.verb}"]
    card = deed.card.label if deed.card and not secret else _A_CARD
    return wording.reaction_prompt(
        told.format(player=name(deed.seat), card=card),
        [] if secret else [*map(name, deed.targets)],
        [state.rules.moves[verb] for verb in verbs],
    )


def _here(plan: Plan, state: State) -> list[Action]:
    return [a for phase in plan.phases if phase.name == state.phase for a in phase.actions.values()]


def price(plan: Plan, state: State, seat: int, what: Card | Move) -> str:
    things = what.args if isinstance(what, Move) else [what]
    card = next((thing for thing in things if isinstance(thing, Card)), None)
    for action in (*_here(plan, state), *plan.actions(), *plan.reactions):
        named = not isinstance(what, Move) or what.verb == action.verb
        if named and action.pay and card in _cards(state, seat, action):
            prices = state.rules.scripts[action.pay].prices(state, seat, card)
            counters, costed = state.rules.counters, card and "cost" in card.definition.stats
            return Text(", ").join(
                Text(f"{n} ") + (counters[c].singular if n == 1 else counters[c].label)
                for c, n in prices.items()
                if n or costed or not any(prices.values())
            )
    return ""


def why_not(plan: Plan, state: State, seat: int, things: tuple[Card | int | str, ...]) -> str:
    """The things are a card, or a verb and perhaps a card's name."""
    (first, name), near = (*things, None, None)[:2], ""
    pressed = first if isinstance(first, Card) else None
    if state.vars.get(ANSWERED):
        return _ANSWERING
    for action in _here(plan, state):
        if first != action.verb and not (pressed and action.cards):
            continue
        fitting = _cards(state, seat, action)
        named = [card for card in fitting if card and card.name == name and state.knows(seat, card)]
        card = pressed or next(iter(named), None)
        if card in fitting:
            if why := _obstacle(state, seat, action, card):
                return why
        elif not card or card.zone.name == "hand" or any(c.zone is card.zone for c in fitting):
            cards = listed((state.rules.scripts[one].text for one in action.cards), OR)
            near = near or _ONLY_WITH.format(verb=state.rules.moves[action.verb].label, cards=cards)
    return near


def _obstacle(state: State, seat: int, action: Action, card: Card | None) -> str:
    """What keeps an action from being taken with a card that it describes, if anything."""
    scripts, allowed = state.rules.scripts, [*chain(*_stacks(state, seat, action))]
    if _is_spent(state, seat, action):
        return _SPENT
    if card in allowed:
        return ""
    rule = next((one for one in action.rules if not value(state, one, seat, card)), "")
    for name, due in scripts[rule].prices(state, seat, card).items() if rule else ():
        if rule == action.pay and due > (held := state.counters[name][seat]):
            counter = state.rules.counters[name]
            return _SHORT.format(
                n=due, held=held, what=counter.label if due > 1 else counter.singular
            )
    if rule:
        why = {action.test: _ONLY_IF, action.pay: _UNPAID}.get(rule, _NOTHING_TO_DO)
        return why.format(text=scripts[rule].spelt(state))
    met = (one for one in action.if_able if any(value(state, one, seat, c) for c in allowed))
    if (rule := next(met, "")) and not value(state, rule, seat, card):
        return _OBLIGED.format(text=scripts[rule].spelt(state))
    return _UNMET
