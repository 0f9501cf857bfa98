"""A variant's own rules, written in the cards' language and compiled for its phases to use."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from tapete import Abilities, Card, CardType, State, Steps, Text, Zone
from tapete_dsl import tree
from tapete_dsl.compiling.abilities import acting, recalled
from tapete_dsl.compiling.amounts import always, amount, finder, holds
from tapete_dsl.compiling.calls import purse
from tapete_dsl.compiling.cards import whole_card
from tapete_dsl.compiling.picking import is_hidden
from tapete_dsl.compiling.steps import StepCompiler
from tapete_dsl.printing.abilities import shown
from tapete_dsl.setting import Setting
from tapete_dsl.words.context import Amount, Context
from tapete_dsl.words.kinds import Property, Verb, Word
from tapete_dsl.words.small import CARD

RULE = CardType("rule", Text("Rule", "Regla"), traits=frozenset({"resolves"}))
_RULES = Zone("rules", seen_by="all")


class Rule:
    """One of `rules.scripts`. A method's `seat` is its "you", and `card` is its "it"."""

    text: Text
    """What it was taken to mean."""
    hidden: bool
    """Whether it names cards that "you" cannot see."""
    peeks: bool
    """Whether it asks anything about its "it"."""
    in_sight: bool
    """Whether everyone sees all the cards that it names."""
    is_one_word: bool
    """Whether it only reads one of your counters, variables or formulas."""

    def __init__(self, ability: tree.Ability, setting: Setting) -> None:
        part = ability.step if isinstance(ability, tree.Effect) else vars(ability)["part"]
        self._sources: dict[int, Card] = {}
        self._prices = dict(_prices(part, setting))
        self._dues = _dues(part) if setting.kind == "cost" else []
        self._priced_by = [stat for _, stat, _ in self._dues if stat]
        self.text = shown(part, setting.for_people)
        self.zones = setting.zones_of(part) if isinstance(part, tree.Selector) else ()
        asked = tuple(
            n for n in tree.walk(part) if isinstance(n, tree.Reading | tree.Is | tree.Sharing)
        )
        self.in_sight = not any(is_hidden(one, setting) for one in tree.walk(part))
        self.is_one_word = isinstance(part, tree.Reading) and part.of.ref == "you"
        self._part, self._setting = part, setting
        self.peeks = tree.GIVEN in tree.used(asked)
        self.hidden = any(
            zone.seen_by == "none"
            or (zone.seen_by == "owner" and one.side != "friendly")
            or (zone.seen_by == "others" and bool(one.filters or one.nouns != (CARD,)))
            for one in tree.every(tree.Selector, part)
            for zone in (() if one.ref else setting.zones_of(one))
        )
        words = frozenset(word.name for word in tree.every(Word, part))
        made = Abilities(recalls=recalled(part), words=words)
        self._value: Callable[[Context], Any]
        if isinstance(part, tree.Step):
            made = whole_card([tree.Effect(part)], setting).abilities
            steps, paid = StepCompiler(ability, setting), setting.kind == "cost"
            self._step = steps.payment(tree.parts(part)) if paid else steps(part)
            self._value = self._step.affordable if paid else self._step.possible
        elif isinstance(part, tree.Selector):
            self._finder = finder(part, setting)
            self._value = self._finder.find
        elif isinstance(part, tree.Test):
            self._value = holds(part, setting)
        else:
            self._value = amount(part, setting)
        fixed = self._value is always or isinstance(part, tree.Constant)
        self._fixed = getattr(part, "number", True) if fixed else None
        self.abilities = replace(made, lines=(("effect", self.text),))
        self.card = replace(setting.card, abilities=self.abilities)

    def value(self, state: State, seat: int, card: Card | None = None) -> Any:
        """Its number, truth, cards or seats. For an effect or a cost, whether it can be done."""
        return self._fixed or self._value(self._context(state, seat, card))

    def run(self, state: State, seat: int, card: Card | None = None) -> Steps[bool]:
        """Do an effect, or pay a cost. It gives False if a payment was not made."""
        return acting(self._context(state, seat, card), self._step, None)

    def aim(self, state: State, seat: int, card: Card | None = None) -> Steps[dict[object, Any]]:
        """Ask for an effect's targets ahead of time, as `Action.aim` does."""
        return self._step.aim(self._context(state, seat, card))

    def stacks(self, state: State, seat: int) -> Iterable[Sequence[Any]]:
        """The cards of a script of kind "cards", with the like copies in a supply together."""
        return self._finder.stacks(self._context(state, seat, None))

    def sift(
        self, state: State, seat: int, stacks: Iterable[Sequence[Any]]
    ) -> Iterable[Sequence[Any]]:
        """The stacks that it holds for, or can be done to."""
        if self._priced_by and all(map(state.as_printed, self._priced_by)):
            for funds, stat, due in self._dues:
                left = funds.read(state, seat) - due
                stacks = [one for one in stacks if one[0].definition.stats.get(stat, 0) <= left]
            return stacks
        # What has happened to one copy has not happened to the next.
        stacks = zip(chain(*stacks)) if self.abilities.recalls else stacks
        return [stack for stack in stacks if self.value(state, seat, stack[0])]

    def fits(self, state: State, seat: int, card: Card) -> bool:
        """Whether a script of kind "cards" describes this one, wherever it is."""
        return self._finder.matches(self._context(state, seat, None), card, True)

    def prices(self, state: State, seat: int, card: Card | None = None) -> dict[str, int]:
        """How much of each counter a cost takes."""
        context = self._context(state, seat, card)
        return {name: max(0, size(context)) for name, size in self._prices.items()}

    def spelt(self, state: State) -> Text:
        """Its text, with the number of each house rule in place of its name."""
        return shown(self._by_house(state), self._setting.for_people)

    def goals(self, state: State) -> Iterator[tuple[str, int]]:
        """Each number of a player's that makes a test hold, with how high it must be."""
        part = self._by_house(state)
        for test in part.tests if isinstance(part, tree.Joined) and not part.every else [part]:
            match test:
                case tree.Comparison(tree.Reading(word, of), ">=" | ">", tree.Constant(number)):
                    if of.ref == "you":
                        yield word.name, number + (test.sign == ">")

    def _by_house(self, state: State) -> Any:
        def fixed(node: Any) -> Any:
            number = isinstance(node, tree.Known) and state.rules.house.get(node.quantity.name)
            return tree.Constant(number) if type(number) is int else node

        return tree.mapped(self._part, fixed)

    def _context(self, state: State, seat: int, card: Card | None) -> Context:
        if (source := self._sources.get(seat)) is None:
            source = self._sources[seat] = Card(0, -1, self.card, _RULES, seat, seat)
        context = Context(state, source)
        if card:
            context._named, context._it = {(tree.GIVEN, ""): (card,)}, card
        return context


def _prices(cost: tree.Step, setting: Setting) -> Iterator[tuple[str, Amount]]:
    for step in tree.parts(cost):
        if isinstance(step, tree.Do) and isinstance(step.word, Verb) and step.word.payment:
            counters = [need[8:] for need in step.word.needs if need.startswith("counter ")]
            yield from ((name, amount(step.named()["amount"], setting)) for name in counters)


def _dues(cost: tree.Step) -> list[tuple[Property, str, int]]:
    """For such as "its cost in coins and 1 buy": each purse, with a stat or a number. Else none."""
    dues = []
    for step in tree.parts(cost):
        match purse(step), getattr(step, "args", ()):
            case Property() as funds, (tree.Constant(number),):
                dues.append((funds, "", number))
            case Property() as funds, (tree.Reading(word, of),) if of.var == tree.GIVEN:
                dues += [(funds, word.stat, 0)] if word.stat and not of.filters else []
    return dues if len({funds for funds, _, _ in dues}) == len(tree.parts(cost)) else []
