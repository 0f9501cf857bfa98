"""Giving each of a verb's arguments to the parameter that takes it. No word may be left over."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from tapete import Text, say
from tapete.files import fold
from tapete_dsl import params, tree
from tapete_dsl.building import amounts, boosts, pronouns, selectors
from tapete_dsl.building.new_cards import new_cards
from tapete_dsl.building.phrase import Words
from tapete_dsl.building.scope import Scope, misfit, span
from tapete_dsl.capacity import TAKERS
from tapete_dsl.frames import FREE_WORDS, Frame, fixed_words
from tapete_dsl.parser import Branch, Part, Token
from tapete_dsl.setting import ScriptError, fault, only_players
from tapete_dsl.small_words import CARD
from tapete_dsl.words import Phrasal

EVERY = tree.ThatMany("all")
"""All that there is to take, until it is known whose. No finished tree has one."""


class Binding:
    """The parts of one clause, shared out among the parameters of one frame."""

    def __init__(self, frame: Frame, verb: Part, parts: list[Any], scope: Scope) -> None:
        self.frame, self.verb, self.scope = frame, verb, scope
        self.parts = parts
        self.args: dict[str, Any] = {}
        self.said = self._words()
        # In "lose half your Coins", the amount names the unit.
        for tokens in (list(part.tokens()) for part in parts if part.name == "value"):
            if tokens[0].name == "SCALE" and tokens[-1].name == "PROPERTY" and not self.restates:
                self.said |= frame.one_of & {fold(tokens[-1].text)}
        self.given: dict[str, Any] = {}
        self.spare: list[Any] = []

    def _words(self) -> set[str]:
        """The fixed words, each of which must be the wording's, or join what follows it."""
        said: set[str] = set()
        allowed, following = self.frame.allowed, [*(p.name for p in self.parts[1:]), ""]
        for part, then in zip(self.parts, following, strict=False):
            if part.name != "WORD":
                continue
            word = part.value
            if word in ("your", "their"):
                mine = pronouns.side(self.scope, "you" if word == "your" else word, span(part))
                word = "your" if mine == "friendly" else ""
            joins = {
                "to": then in ("selector", "place")
                or (then in ("value", "boost") and "by" in allowed),
                "in": then == "place" or ("in" in allowed and bool(then)),
                "of": then == "WORD"
                or (then == "selector" and ("of" in allowed or self._copies())),
                "the": then == "WORD" or ("the" in allowed and bool(then)),
                "points": word in allowed
                or then == "WORD"
                or not self.scope.setting.vocabulary.counts_points,
                "as much": any(p.name == "equal" for p in self.parts),
                "again": bool(self.scope.last and self.scope.last.word is self.frame.word)
                or self.restates,
            }
            # After "cost 1 less", "cost 2 more" is the other verb, and not more of the same.
            frames = self.verb.value if word == "again" and isinstance(self.verb, Token) else ()
            if any(fold(part.text) in frame.needed for frame in frames):
                raise misfit(part)
            if word == "to" and "to" in allowed and then:
                continue
            if not joins.get(word, word in allowed) or (word in said and word not in joins):
                raise misfit(part)
            said.add(word)
        return said

    @property
    def restates(self) -> bool:
        """Whether its verb can give a new amount to the event that the ability replaces."""
        return bool(self.scope.replacing and self.frame.word.name in self.scope.replacing.verbs)

    def _copies(self) -> bool:
        return any(isinstance(param, params.CardName) for param in self.frame.word.takes.values())

    def share_out(self) -> None:
        """Each part goes to the first free parameter of its kind."""
        takes = self.frame.word.takes
        if self.parts and any(part.name == "equal" for part in self.parts):
            # The "un" of "inflige un daño igual a..." is no number.
            articles = [
                p
                for p in self.parts
                if [t.text for t in getattr(p, "children", ()) if t.name == "NUMBER"] == ["un"]
            ]
            self.parts = [part for part in self.parts if part not in articles[:1] or self._copies()]
        for before, part in zip([None, *self.parts], self.parts, strict=False):
            kinds = TAKERS.get(part.name, ())
            if part.name == "WORD" and part.value == "of" and _wants_of(before):
                raise misfit(part, 1)
            if part.name == "place":
                linked = before and before.name == "WORD" and before.value in ("to", "in")
                moving = any(isinstance(param, params.Destination) for param in takes.values())
                kinds = kinds[:1] if moving and (linked or part.one("END")) else kinds[1:]
                if before and linked and not moving and before.value == "in":
                    raise misfit(before)
            free = [n for n, p in takes.items() if isinstance(p, kinds) and n not in self.given]
            if "to" in free and before and before.name == "WORD" and before.value == "to":
                free = ["to", *free]
            if name := next(
                (n for n in free if n not in self.args and (n != self.frame.subject or n == "to")),
                None,
            ):
                self.given[name] = part
            elif part.name != "WORD":
                self.spare.append(part)
        frame = self.frame
        if "again" in self.said or self._keeps_unit():  # "Gain 2 more" is of the same thing.
            return
        for word in sorted(frame.needed - self.said) or (
            [] if not frame.one_of or frame.one_of & self.said else [min(frame.one_of)]
        ):
            raise self.missing(f"'{word}'", 0)

    def _keeps_unit(self) -> bool:
        """In "your opponent loses 2 Coins and you gain 2", you gain Coins too."""
        frames = self.verb.value if isinstance(self.verb, Token) else ()
        counted = [f for f in frames if f.one_of and _amount_alone(f.word) and not f.needed]
        # A bare "pay 2" is the game's own price.
        counted = [] if getattr(self.frame.word, "payment", False) else counted
        if not counted or self.said - FREE_WORDS or self.restates or self.frame.mode:
            return False
        if [type(self.frame.word.takes[name]) for name in self.given] != [params.Number]:
            return False
        last = self.scope.last and self.scope.last.word
        units = fixed_words(" ".join(getattr(last, "units", ())))
        if meant := [frame for frame in counted if frame.one_of & units]:
            if self.frame not in meant:
                raise misfit(self.verb)
            return True
        alike = last and (fixed_words(last.wording("en")) - FREE_WORDS) & self.frame.allowed
        named = any(
            fold(t.text) in self.frame.allowed - FREE_WORDS
            for part in self.given.values()
            for t in part.tokens()
        )
        if not (self.frame.one_of or self.frame.needed or alike or named):
            self.scope.warn(
                span(self.verb),
                "Say what, after '{}'. It is read as in: " + self.frame.word.example,
                "Di qué, tras '{}'. Se lee como en: " + say(self.frame.word.example, "es"),
            )
        return False

    def take_spare(self, *names: str) -> Any:
        part = next((part for part in self.spare if part.name in names), None)
        if part is not None:
            self.spare.remove(part)
        return part

    def build(self) -> None:
        """Build the arguments in the order that they were written."""
        extra = None
        if any(
            isinstance(p, params.Boost) or getattr(p, "copies", False)
            for p in self.frame.word.takes.values()
        ):
            extra = self.take_spare("equal", *(["value"] if self._copies() else []))
        for part in self.spare:
            if part.name not in ("per", "DURATION", "block", "REMARK"):
                raise misfit(part)
        order = sorted(self.given.items(), key=lambda pair: pair[1].start)
        if extra and extra.start > order[-1][1].start if order else False:
            order.sort(key=lambda pair: pair[1].name == "boost")
        for name, part in order:
            self.args[name] = self._argument(name, part, extra)
        if extra and not any(isinstance(a, tree.Boost | tree.Cards) for a in self.args.values()):
            raise misfit(extra)

    def _argument(self, name: str, part: Branch, extra: Branch | None) -> Any:
        scope, param = self.scope, self.frame.word.takes[name]
        if isinstance(param, params.Number):
            return self._number(part)
        if isinstance(param, params.Boost):
            return boosts.boost(
                part, scope, self.frame.mode, amounts.value(extra, scope) if extra else None
            )
        if isinstance(param, params.CardName):
            return new_cards(part, param, extra, self.verb, scope)
        if isinstance(param, params.Argument):
            kind, text = part.value  # type: ignore[attr-defined]
            if kind != param:
                raise misfit(part)
            return text
        if isinstance(param, params.Tag):
            Words(part.children).only("NAME")
            return part.one("NAME").value
        if isinstance(param, params.Cost):
            return boosts.price(part)
        if isinstance(param, params.Effect):
            return scope.read_effect(part, scope)
        if isinstance(param, params.Destination):
            return part
        assert isinstance(param, params.Targets)
        found = (
            self._all_in(part, param)
            if part.name == "place"
            else selectors.selector(part, scope, param)
        )
        sides = ("IN_PLAY", "WHOSE", "SIDE", "HELD") * (param.anywhere and not param.zone)
        if name in self.frame.placed and not (
            found.ref or part.name == "place" or part.one("in", "TOP", "did", *sides)
        ):
            raise fault(
                span(part),
                "Say where '{}' comes from, as in 'from your graveyard', or name a card.",
                "Di de dónde sale '{}', como 'de tu cementerio', o nombra una carta.",
                1,
            )
        if not only_players(found) and scope.own is None:
            scope.own = found
        return found

    def _number(self, part: Branch) -> tree.Value:
        tokens = list(part.tokens())
        if [token.name for token in tokens] == ["EVERY"] and self._takes_all(tokens[0]):
            return EVERY
        # "Lose your Coins" is about the Coins, and not that much life.
        named = tokens[-1].name == "PROPERTY" and part.name != "equal" and not self.said
        frames = self.verb.value if named and isinstance(self.verb, Token) else ()
        if any(
            fold(tokens[-1].text) in f.one_of and getattr(f.word, "takes_from", None)
            for f in frames
        ):
            raise misfit(part, 1)
        # In "gana el doble de vida", "vida" is what is gained, and not how much you have.
        bare = tokens[1:] if self.restates and tokens[0].name == "SCALE" else tokens
        if (
            len(bare) == 1
            and bare[0].name == "PROPERTY"
            and any(fold(bare[0].text) in f.allowed for f in (self.frame, *frames))
        ):
            raise misfit(part)
        shown = [m for m in self.scope.mentions[-1:] if m.many and m.zone and m.origin == "picked"]
        if shown and not self.said and tokens[0].value == 1:
            raise misfit(part)  # After cards have been looked at, "draw one" is one of them.
        return amounts.value(part, self.scope)

    def _takes_all(self, token: Token) -> bool:
        word = getattr(self.frame.word, "takes_from", None)
        yours = bool({"your", "tus"} & {*fold(token.text).split()})
        return bool(word and not (yours and (not word.of_players or self.scope.viewpoint != "you")))

    def _all_in(self, part: Branch, param: params.Targets) -> tree.Selector:
        """ "your hand" is each card in it."""
        inside = Branch("in", [part], part.start, part.end, 0)
        each = Token("EACH", "", frozenset(), part.start, part.end, "")
        noun = each._replace(name="NOUN", value=CARD)
        if part.one("END") or not param.cards:
            raise misfit(part)
        return selectors.selector(
            Branch("selector", [each, noun, inside], *span(part), 0), self.scope, param
        )

    def destination(self, part: Branch, param: params.Destination) -> tree.Place:
        """It is the owner's, unless the script names a side that the cards may not be from."""
        scope, where = self.scope, span(part)
        location, whose, end = selectors.place(part, scope)
        moved = next((a for a in self.args.values() if isinstance(a, tree.Selector)), None)
        moved = None if param.new else moved
        if whose == "anyone":
            raise misfit(part)
        owners = whose in ("", "owner") or (whose == "their" and moved and scope.viewpoint == "you")
        if moved is None and whose == "owner":
            raise misfit(part, 1)
        scope.note(*["its owner"] * (whose == "owner"))
        side = "" if owners else pronouns.side(scope, whose, where)
        mention = (
            pronouns.mention_of(scope, moved) if moved and moved.ref in ("it", "rest") else None
        )
        theirs = mention.side if mention else moved.side if moved else "friendly"
        if moved and moved.ref in ("self", "pronoun") and scope.viewpoint == "you":
            theirs = "friendly"
        from_shared = moved and moved.place and scope.setting.zone(moved.place.zone).shared
        if (
            side == ("friendly" if from_shared else theirs)
            or scope.setting.zone(location.zone).shared
        ):
            side = ""
        if (
            not side
            and mention
            and mention.zone
            and theirs == "friendly"
            and not scope.setting.zone(location.zone).shared
        ):
            side = "friendly"
        end = "" if scope.setting.zone(location.zone).seen_by == "all" else end
        if side == "enemy" and not param.anyones:
            raise misfit(part, 2)
        return tree.Place(location, side if param.anyones else "", end, span=where)

    def missing(self, what: str, weight: int = 1) -> ScriptError:
        last = self.parts[-1] if self.parts else self.verb
        message = Text("After '{{}}' comes {what}.", "Después de '{{}}' falta {what}.")
        tokens = list(last.tokens()) if isinstance(last, Branch) else [last]
        return ScriptError(message.format(what=what), span(tokens[-1] if tokens else last), weight)


def _wants_of(part: Part | None) -> bool:
    """Whether an "of" after it is its own, as in "all of it" or "equal to the cost of a unit"."""
    roles = [token.name for token in part.tokens()] if isinstance(part, Branch) else []
    return roles == ["ALONE"] or (roles[:1] == ["EQUAL"] and roles[-1] == "PROPERTY")


def _amount_alone(word: Phrasal) -> bool:
    return [type(param) for param in word.takes.values()] == [params.Number]


def remarked(step: tree.Step, token: Token) -> tree.Step:
    """The step with its amount rounded, or held to a maximum."""
    if isinstance(step, tree.Repeat):
        return replace(step, times=amounts.remarked(step.times, token))
    for at, arg in enumerate(step.args) if isinstance(step, tree.Do) else ():
        assert isinstance(step, tree.Do)
        if isinstance(arg, tree.Boost) and arg.times and all(abs(n) < 2 for _, n in arg.stats):
            new: Any = replace(arg, times=amounts.remarked(arg.times, token))
        elif isinstance(arg, tree.Cards):
            new = replace(arg, count=amounts.remarked(arg.count, token))
        elif isinstance(arg, tree.Value):
            new = amounts.remarked(arg, token)
        else:
            continue
        return replace(step, args=(*step.args[:at], new, *step.args[at + 1 :]))
    raise misfit(token, 1)


def scaled(do: tree.Do, factor: tree.Value, where: tuple[int, int]) -> tree.Step:
    """ "for each" multiplies a step's amount, and repeats a step that has none."""
    for at, arg in enumerate(do.args):
        if isinstance(arg, tree.Boost) and not any(n for _, n in arg.stats):
            raise fault(
                where,
                "There is no number for '{}' to multiply.",
                "No hay un número que '{}' multiplique.",
            )
        if isinstance(arg, tree.Boost):
            new: Any = replace(arg, times=amounts.times(arg.times or amounts.ONE, factor))
        elif isinstance(arg, tree.Cards) and getattr(
            list(do.word.takes.values())[at], "copies", False
        ):
            new = replace(arg, count=amounts.times(arg.count, factor))
        elif isinstance(arg, tree.Value):
            new = amounts.times(arg, factor)
        else:
            continue
        return replace(do, args=(*do.args[:at], new, *do.args[at + 1 :]))
    return tree.Repeat(factor, do, span=do.span)
