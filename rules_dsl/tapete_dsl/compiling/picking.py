"""Picking cards, and telling the kernel of hidden picks so that a sample picks among its own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tapete import PASS, Card, Decision, Modifier, State, Steps, Text
from tapete_dsl import tree
from tapete_dsl.compiling.amounts import finder
from tapete_dsl.compiling.selectors import Finder
from tapete_dsl.setting import Setting, has_players
from tapete_dsl.words.context import CHOOSE, Context, Subject, Unseen
from tapete_dsl.words.kinds import Change

Given = Mapping[int, tuple[Modifier, ...]] | None

_NTH = Text("Choose target {n} of {count}.", "Elige el objetivo {n} de {count}.")
_UP_TO = Text("Choose target {n} of up to {count}.", "Elige el objetivo {n} de hasta {count}.")
_CHOSEN = Text(" Chosen: {names}.", " Elegidos: {names}.")


def available(found: Finder, number: int, context: Context) -> bool:
    """Whether so many can be picked, as far as `you` can tell without seeing hidden cards."""
    if found.hidden:
        state, piles = context.state, found.piles(context)
        cards = (card for zone, seat in piles for card in state.cards(zone.name, seat))
        if sum(not state.knows(context.you, card) for card in cards) >= number:
            return True
    if found.group:
        return len(found.groups(context)) >= number
    return len(found.candidates(context, number)) >= max(1, number)


def choose(found: Finder, context: Context) -> Steps[list[Subject]]:
    """Pick as the script says. A face-down pile that is looked through is shuffled afterwards."""
    state, aimed = context.state, found.selector.pick == "target"
    searched = found.piles(context) if aimed and found.hidden else ()
    piles = [(zone.name, seat) for zone, seat in searched if zone.seen_by == "none"]
    for pile in piles:
        state.sort(*pile)
        if not _blind(state.cards(*pile)):
            state._show_pile(*pile, context.you)
    chosen = yield from (_grouped if found.group else _picked)(found, context)
    if not piles:
        return chosen
    for pile in piles:
        state.shuffle(*pile)
    cards = [now for one in chosen if isinstance(one, Card) and (now := state.follow(one))]
    state.lose_place(cards)
    for card in cards:
        state.reveal(card, context.you)
    return [*cards, *(one for one in chosen if isinstance(one, int))]


def _blind(cards: Sequence[Card]) -> bool:
    """Cards that lie face down are picked blind. Any other hidden ones are looked through."""
    return any(len(card.zone.holds) == 1 for card in cards)


def _picked(found: Finder, context: Context) -> Steps[list[Subject]]:
    state, count, up_to = context.state, found.selector.count, found.selector.up_to
    among = found.candidates(context)
    chosen: list[Subject] = []
    hidden = among if found.hidden or found.pointer else ()
    unknown: list[Card] = []
    for held in hidden:
        if type(held) is Card and held.zone.seen_by != "others":
            unknown += () if state.knows(context.you, held) else (held,)
    by_luck = found.selector.pick == "random" or (unknown and _blind(unknown))
    for card in () if by_luck else unknown:
        state.reveal(card, context.you)
    while among and len(chosen) < count:
        if by_luck:
            one: Subject | None = state.random("effects").choice(among)
        else:
            prompt = _prompt(context, chosen, min(count, len(among) + len(chosen)), up_to)
            one = yield from context.choose(among, prompt, up_to)
        if one is None:
            return chosen
        among.remove(one)
        chosen.append(one)
    # Not being asked would show what a player's hidden cards lack.
    if not by_luck and any(zone.seen_by == "owner" for zone in found.zones):
        for _ in range(min(count - len(chosen), 1 if up_to else count)):
            prompt = _prompt(context, chosen, count, up_to)
            yield Decision(context.you, [PASS], prompt, card=context.source)
    return chosen


def _grouped(found: Finder, context: Context) -> Steps[list[Subject]]:
    """A card at a time, of those that could still make the group."""
    assert found.group and found.group.fits
    state, fits, done, chosen = context.state, found.group.fits, list[Card](), list[Card]()
    if found.joined:
        chosen = found.joined.cards(context)
        if not found.groups(context):
            return []
    for _ in range(found.selector.count):
        while True:
            done, chosen = ([*map(state.current, cards)] for cards in (done, chosen))
            rest = [card for card in found.members(context) if card not in (*done, *chosen)]
            able = [c for c in rest if fits(state, [*chosen, c], [r for r in rest if r is not c])]
            whole = fits(state, chosen, ()) if chosen else found.selector.up_to
            prompt = _prompt(context, chosen, 1, False)
            if not (card := (yield from context.choose(able, prompt, whole))):
                break
            chosen.append(card)
        if not chosen and not able and any(zone.seen_by == "owner" for zone in found.zones):
            yield Decision(context.you, [PASS], prompt, card=context.source)
        done, chosen = done + chosen, []
    return [*done]


def _prompt(context: Context, chosen: Sequence[Subject], count: int, up_to: bool) -> Text:
    """The step that asks, which target this is, and those that came before."""
    nth = _UP_TO if up_to else _NTH
    prompt = asking(context, nth.format(n=len(chosen) + 1, count=count) if count > 1 else CHOOSE)
    if not chosen:
        return prompt
    names = (one.label if isinstance(one, Card) else f"p{one + 1}" for one in chosen)
    return prompt + _CHOSEN.format(names=Text(", ").join(names))


def asking(context: Context, question: Text) -> Text:
    doing = context._doing() if context._doing else Text("")
    if question is CHOOSE and doing.startswith("Choose "):
        return doing
    return Text(f"{doing} {question}", f"{doing.es} {question.es}") if doing else question


def is_hidden(node: object, setting: Setting) -> bool:
    """Whether it describes cards that some seat cannot see."""
    if not isinstance(node, tree.Selector) or node.ref or has_players(node):
        return False
    return any(zone.seen_by != "all" for zone in setting.zones_of(node))


def changes_openly(ability: tree.Ability, setting: Setting) -> bool:
    """Whether all can tell what its changes are, and that they happen, if not to which cards."""
    nodes, steps = list(tree.walk(ability)), tree.every(tree.Do, ability)
    changed = {id(do.named()["to"]) for do in steps if isinstance(do.word, Change)}
    secret = any(is_hidden(node, setting) and id(node) not in changed for node in nodes)
    return not (secret or tree.refers(ability, "own") or any(map(tree.looks_back, nodes)))


def sampled(selector: tree.Selector, setting: Setting, trait: str = "") -> Finder | None:
    """A selector of hidden cards, as a sample can use it: without the filters that compare.

    None where there is nothing to pick again. The top of a pile is only a place.
    """
    if selector.pick == "top" or not is_hidden(selector, setting):
        return None
    compares = {tree.Extreme, tree.Selector, tree.ThatMany, tree.Did}
    plain = tuple(one for one in selector.filters if compares.isdisjoint(map(type, tree.walk(one))))
    return finder(replace(selector, filters=plain), setting, trait)


def noted(found: Finder, context: Context, chosen: list[Subject], given: Given = None) -> Unseen:
    """Tell the kernel of a pick by a `sampled` selector, and of any change `given` to its cards."""
    source, you = context.source, context.you

    def fits(state: State, card: Card) -> bool:
        fresh = Context(state, source)
        fresh.you = you
        return found.matches(fresh, card)

    cards = [card for card in chosen if isinstance(card, Card)]
    most = {"target": len(cards), "random": found.selector.count}.get(found.selector.pick)
    piles = [context.state.cards(zone.name, seat) for zone, seat in found.piles(context)]
    return Unseen(context.state.note_pick(cards, piles, fits, most, given))
