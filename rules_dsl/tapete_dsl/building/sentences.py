"""Sentences that lean on the last one: "If you do", "Otherwise" and "instead"."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from tapete_dsl import tree
from tapete_dsl.building.effects import chain, done_by, hoisted
from tapete_dsl.building.items import Item, has_subject, items_of, persons, replaces_last
from tapete_dsl.building.scope import Scope, misfit, span
from tapete_dsl.frames import is_later
from tapete_dsl.parser import Branch
from tapete_dsl.setting import fault, only_players
from tapete_dsl.words import Verb

_BRANCHES = ("SO", "ELSE")
_YOURS = (
    "'{}' is read as yours. To be plain, start it with 'you' or 'that player'.",
    "'{}' se lee como tuyo. Para que quede claro, empieza con 'tú' o con 'ese jugador'.",
)


def effect(branch: Branch, scope: Scope) -> tree.Step:
    """A whole effect, or one in brackets."""
    return steps(items_of(branch.one("effect") if branch.name == "block" else branch), scope)


def steps(items: list[Item], scope: Scope, before: tree.Step | None = None) -> tree.Step:
    """These items as steps, after any that came `before` in the same ability."""
    done = list(tree.parts(before)) if before else []
    first = items[0].link
    if first and (
        not done or (first.name not in (*_BRANCHES, "THEN") and first.value != "and then")
    ):
        raise misfit(first) if done or first.name not in _BRANCHES else _stray(items[0])
    for segment in _segments(items, scope):
        if scope.replacing and (not done or segment[0].kind in _BRANCHES):
            segment = [item.without_instead() for item in segment]
        if segment[0].kind in _BRANCHES:
            done[-1] = _followed(done[-1], segment, scope)
        elif replaces_last(segment):
            done[-1:] = tree.parts(_instead(done[-1] if done else None, segment, scope))
        else:
            _check_subject(segment[0], done[-1] if done else None, scope)
            theirs = not done and _head_is_theirs(segment[0], scope)
            done += tree.parts(chain(segment, scope))
            if theirs and tree.is_yours_alone(done[0]):
                scope.warn(segment[0].span, *_YOURS)
    return tree.in_order(done)


def _segments(items: list[Item], scope: Scope) -> Iterator[list[Item]]:
    start, modal, guarded = 0, False, False
    bullets = any(getattr(item.link, "value", "") == "•" for item in items)
    for at, item in enumerate(items):
        replaces = item.opens("if") and replaces_last(items[at:])
        ends = item.stop or item.kind in _BRANCHES or replaces
        if modal:
            ends = (item.kind == "THEN" and item.stop == ";") or (
                item.stop == "." and item.kind != "OR" and not bullets
            )
        # After a step's own "if" or "may", an "else" in mid-sentence covers one step.
        brief = start and items[start].kind == "ELSE" and not (items[start].stop or guarded)
        if (
            brief
            and not (ends or modal)
            and item.kind in ("THEN", "COMMA")
            and not any(i.openers for i in items[start:at] if i.action.name != "block")
        ):
            ends = True
            scope.warn(
                item.span,
                "'{}' happens either way. To make it part of the 'else', join it with 'and'.",
                "'{}' ocurre en ambos casos. Para que sea parte del 'si no', únelo con 'y'.",
            )
        if at and ends:
            yield items[start:at]
            start, modal = at, False
        guarded = guarded or item.opens("if")
        following = items[at + 1 : at + 2]
        listed = item.action.name != "block" or any(i.stop for i in following)
        modal = modal or (item.opens("choose") and listed)
    yield items[start:]


def _check_subject(item: Item, last: tree.Step | None, scope: Scope) -> None:
    """After another player's sentence, a verb with no subject is yours only if it can be."""
    theirs = (
        isinstance(last, tree.For)
        and only_players(last.each)
        and not isinstance(last.step, tree.Closed)
    )
    who = persons(item)
    if not theirs or has_subject(item) or "third" not in who or scope.viewpoint != "you":
        return
    if "order" not in who:
        raise fault(item.span, "Say who does this: '{}'.", "Di quién hace esto: '{}'.")
    if item.kind == "THEN":
        scope.warn(item.span, *_YOURS)


def _head_is_theirs(item: Item, scope: Scope) -> bool:
    """In "Cuando tu oponente robe, pierde 1 de vida", Spanish does not say who loses it."""
    either = {"order", "third"} <= persons(item) and not (has_subject(item) or item.openers)
    return "their head" in scope.notes and either and scope.viewpoint == "you"


def _stray(item: Item) -> Exception:
    assert item.link
    return fault(
        span(item.link),
        "'{}' must follow a step with 'if' or 'may'.",
        "'{}' debe seguir a un paso con 'si' o 'puedes'.",
    )


def _followed(step: tree.Step, items: list[Item], scope: Scope) -> tree.Step:
    link = items[0].link
    assert link
    slot = "then" if link.name == "SO" else "otherwise"
    coin = link.value if isinstance(link.value, Verb) else None

    def branch() -> tree.Step:
        with scope.within("conditional"):
            return _branch([replace(items[0], link=None, stop=""), *items[1:]], scope)

    def attempt(node: tree.Step) -> tree.Step | None:
        if isinstance(node, tree.Do) and getattr(node.word, "may_fail", False):
            node = tree.Attempt(node, False, span=node.span)
        if not isinstance(node, tree.Attempt) or getattr(node, slot):
            return None
        if coin and not (isinstance(node.first, tree.Do) and node.first.word is coin):
            return None
        if slot == "then":
            return replace(node, then=branch())
        # What was not done has picked no card for "it" to mean.
        undone = {one.word.name for one in tree.walk(node.first) if isinstance(one, tree.Do)}
        while scope.mentions and scope.mentions[-1].verb in undone:
            scope.mentions = scope.mentions[:-1]
        return replace(node, otherwise=branch())

    def condition(node: tree.Step) -> tree.Step | None:
        if (
            not isinstance(node, tree.If)
            or node.otherwise
            or link.value not in ("else", "declined")
        ):
            return None
        return replace(node, otherwise=branch())

    def plain(node: tree.Step) -> tree.Step | None:
        if not isinstance(node, tree.Do | tree.Closed) or coin or link.value == "else":
            return None
        if isinstance(node, tree.Do) and scope.mentions and scope.mentions[-1].partial:
            scope.warn(
                span(link),
                "'{}' asks only about the last of the two. For both, put them in brackets.",
                "'{}' pregunta solo por el último de los dos. Para ambos, ponlos entre paréntesis.",
            )
        return attempt(tree.Attempt(node, False, span=node.span))

    ways = (condition, attempt) if link.value == "else" else (attempt, condition)
    for brackets, way in (*((False, w) for w in ways), *((True, w) for w in ways), (False, plain)):
        if found := _reach(step, way, scope, brackets):
            return found
    raise _stray(items[0])


def _branch(items: list[Item], scope: Scope) -> tree.Step:
    """In another player's step, a bare order is to you, and anything else is said of them."""
    first = items[0]
    who = persons(first)
    if scope.viewpoint == "you" or has_subject(first) or not who or "third" in who:
        return chain(items, scope)
    you = tree.Selector("opponent" if scope.viewpoint == "opponent" else "author")
    with done_by(you, scope):
        return tree.For(you, chain(items, scope))


def _reach(
    step: tree.Step, way: Callable[[tree.Step], tree.Step | None], scope: Scope, brackets: bool
) -> tree.Step | None:
    """Change the outermost step that is still open at the end of the sentence, and that fits."""

    def into(inner: tree.Step | None) -> tree.Step | None:
        return inner and _reach(
            inner,
            way,
            scope,
            (brackets and not isinstance(inner, tree.Closed))
            or (brackets and isinstance(step, tree.Sequence)),
        )

    if isinstance(step, tree.Do) and is_later(step.word):
        assert isinstance(step.args[0], tree.Step)
        return (found := into(step.args[0])) and replace(step, args=(found,))
    if found := way(step):
        return found
    if isinstance(step, tree.During) and step.ability.step != tree.STOP:
        found = into(step.ability.step)
        return found and replace(step, ability=replace(step.ability, step=found))
    if isinstance(step, tree.Sequence):
        return (found := into(step.steps[-1])) and replace(step, steps=(*step.steps[:-1], found))
    if isinstance(step, tree.If | tree.Attempt):
        if step.otherwise:
            return (found := into(step.otherwise)) and replace(step, otherwise=found)
        return (found := into(step.then)) and replace(step, then=found)
    if (
        isinstance(step, tree.For)
        and only_players(step.each)
        and not isinstance(step.step, tree.Closed)
    ):
        trial = replace(scope)
        with done_by(step.each, scope):
            found = into(step.step)
        if found is None:
            vars(scope).update(vars(trial))
        return found and replace(step, step=found)
    if isinstance(step, tree.For | tree.Repeat) or (isinstance(step, tree.Closed) and brackets):
        return (found := into(step.step)) and replace(step, step=found)
    return None


def _instead(last: tree.Step | None, items: list[Item], scope: Scope) -> tree.Step:
    """ "A. If c, B instead" is "If c, B. Otherwise, A"."""
    plain = [item.without_instead() for item in items]
    with scope.within("instead"):
        new = chain([replace(plain[0], link=None), *plain[1:]], scope)
    if (
        last is None
        or not isinstance(new, tree.If)
        or new.otherwise
        or isinstance(last, tree.Attempt)
    ):
        raise fault(
            items[0].span,
            "'instead' goes with an 'if', after the step that it replaces.",
            "'en su lugar' va con un 'si', después del paso que sustituye.",
        )
    words = [node.word for node in tree.walk(new.then) if isinstance(node, tree.Do)]
    if "several steps" in scope.notes and not any(node in words for node in tree.walk(last)):
        raise fault(
            items[0].span,
            "It is not clear which steps this replaces. Write: If ..., this. Otherwise, that.",
            "No está claro qué pasos sustituye. Escribe: Si ..., esto. Si no, aquello.",
        )
    both = replace(new, otherwise=last)
    return hoisted(both, last, (new.test, tree.mapped(new.then, lambda n: n)), scope)
