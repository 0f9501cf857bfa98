"""Steps put together: subjects that carry over, "if", "may", choices, and what each covers."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from typing import Any

from tapete_dsl import tree
from tapete_dsl.building import amounts, conditions, events, pronouns, replacements, selectors
from tapete_dsl.building.clauses import ANYONE, clause, clauses, duration, takes_duration
from tapete_dsl.building.items import (
    RULES,
    Item,
    agent,
    carried,
    governed,
    has_subject,
    is_instead,
    persons,
)
from tapete_dsl.building.scope import Ambiguous, Mention, Scope, misfit, span, whole
from tapete_dsl.check import check_part
from tapete_dsl.parser import Branch
from tapete_dsl.setting import MISFIT, ScriptError, fault, only_players
from tapete_dsl.words import Change, Trigger, Verb

Linked = tuple[Item, tree.Step]


def chain(items: list[Item], scope: Scope) -> tree.Step:
    """The steps of one sentence, up to any "if you do" or "otherwise"."""
    done: list[Linked] = []
    before = scope.mentions
    while items:
        item = items[0]
        _check_link(item, done, scope)
        if item.kind == "PURPOSE" and done:
            first = _joined(done, scope)
            return tree.Attempt(
                first, False, chain([replace(item, link=None), *items[1:]], scope), span=first.span
            )
        shares = bool(done) and _shares_subject(item, scope)
        if not shares:
            scope.subject = None
            if item.kind == "OR":
                scope.mentions = before
        step, used = _step(items, scope, done if shares else [])
        done.append((item, step))
        items = items[used:]
    scope.subject = None
    return _joined(done, scope)


def _check_link(item: Item, done: list[Linked], scope: Scope) -> None:
    if not done:
        return
    assert item.link
    last = done[-1][1]
    leads = isinstance(last, tree.Do) and (
        last.word.name == "choose" or getattr(last.word, "may_fail", False)
    )
    if item.kind == "COLON" and not leads:
        raise misfit(item.link)
    bare = [
        c.children[0] for c in item.clauses if c.children[0].name == "boost" and not item.openers
    ]
    if bare and len(bare) == len(item.clauses) and not _is_predicate(bare[0]):
        last_to = (
            scope.last.named().get("to")
            if scope.last and isinstance(scope.last.word, Change)
            else None
        )
        if item.kind != "OR" or last_to is None:
            raise misfit(bare[0])
        scope.subject = scope.subject or (
            last_to
            if last_to.ref or last_to.pick == "each"
            else pronouns.card(scope, item.span, last_to.count > 1)
        )


def _is_predicate(boost: Branch) -> bool:
    first = boost.children[0]
    given = first.name == "given" and first.one("GIVEN")
    return bool(given and given.value[0].word.predicate)


def _shares_subject(item: Item, scope: Scope) -> bool:
    who = persons(item)
    agrees = (
        not who
        or "third" in who
        or ("plural" in who and bool(scope.subject and scope.subject.pick))
    )
    agrees = agrees and (item.kind in ("AND", "OR") or "order" not in who)
    return bool(scope.subject) and not has_subject(item) and item.action.name != "block" and agrees


def _joined(done: list[Linked], scope: Scope) -> tree.Step:
    kinds, steps = [item.kind for item, _ in done[1:]], [step for _, step in done]
    if "OR" not in kinds:
        return tree.in_order(steps)
    if kinds[-1] == "OR" and set(kinds) <= {"OR", "COMMA"}:
        return _choice(steps, scope)
    at = kinds.index("OR") + 1
    wide = tree.Choose((tree.in_order(steps[:at]), tree.in_order(steps[at:])))
    narrow = [*steps[: at - 1], tree.Choose(tuple(steps[at - 1 : at + 1])), *steps[at + 1 :]]
    raise Ambiguous((done[0][0].span[0], done[-1][0].span[1]), (wide, tree.in_order(narrow)))


def _choice(modes: list[tree.Step], scope: Scope) -> tree.Step:
    """If later modes go on about what the first one picks, it is picked before the choice."""
    choice = tree.Choose(tuple(modes), span=(modes[0].span[0], modes[-1].span[1]))
    return hoisted(choice, modes[0], tuple(modes[1:]), scope)


def hoisted(whole_step: tree.Step, picking: tree.Step, needing: Any, scope: Scope) -> tree.Step:
    """Pick first, where a test or another branch speaks of the card that a step picks."""
    if not isinstance(picking, tree.Do):
        return whole_step
    setting, own = scope.setting, picking.named()
    for name, picked in own.items():
        if not isinstance(picked, tree.Selector) or picked.ref or only_players(picked):
            continue
        nouns = (setting.called(picked, getattr(picking.word.takes[name], "trait", "")),)
        selectors_ = [node for node in tree.walk(needing) if isinstance(node, tree.Selector)]
        first = next(
            (s for s in selectors_ if s.ref in ("it", "controller") or (s.pick and not s.ref)), None
        )
        if first is None or not first.ref or first.nouns != nouns:
            continue
        several = picked.pick == "each" or picked.count > 1
        it = tree.Selector("it", first.pick, nouns=nouns, span=picked.span)
        step: tree.Step = _swapped(whole_step, picked, it)
        choose = setting.vocabulary.named(Verb, "choose")
        if (several and not first.pick) or choose is None:
            return tree.For(picked, step, span=step.span)
        return tree.in_order([tree.Do(choose, (picked,), span=picked.span), step])
    return whole_step


def _swapped(step: tree.Step, old: tree.Selector, new: tree.Selector) -> tree.Step:
    changed: tree.Step = tree.mapped(step, lambda n: new if n == old and n.span == old.span else n)
    return changed


def _step(items: list[Item], scope: Scope, sharing: list[Linked]) -> tuple[tree.Step, int]:
    """The next step, and how many items it takes. `sharing` are those with the same subject."""
    item = items[0]
    if found := agent(item, scope):
        who, branch = found
        if who.ref != "you":
            return _as_player(who, branch, items, scope)
        scope.agent = span(branch)
    if len(items) == 1 and item.opens("if") and conditions.is_about_them(item.openers[0]):
        # "If that player has no cards, they draw one" is all that player's step.
        found = agent(item.unopened(), copy(scope)) if scope.viewpoint == "you" else None
        if found and found[0].ref in ("player", "controller"):
            return _as_player(*found, items, scope)
    if item.openers:
        return _opened(items, scope)
    before = scope.mentions
    if item.action.name == "block":
        with scope.within("bracketed"):
            step: tree.Step = tree.Closed(scope.read_effect(item.action, scope), span=item.span)
    elif item.action.name in RULES:
        step = replacements.action(item.action, scope)
    else:
        steps = clauses(item.action, scope)
        step = tree.in_order(_same_duration(steps, steps[-1]))
    if sharing:
        earlier, last = sharing[-1]
        sharing[-1] = earlier, _same_duration([last], step)[0]
        if item.trailers and item.kind == "AND":
            item = replace(item, link=earlier.link)
            step = tree.in_order([sharing.pop()[1], step])
    return _trailed(step, item, scope, before), 1


def _same_duration(steps: list[tree.Step], last: tree.Step) -> list[tree.Step]:
    timed = tree.Do | tree.During
    lasting = last.duration if isinstance(last, timed) else ""
    return [_lasting(step, lasting) if isinstance(step, timed) else step for step in steps]


def _lasting(step: tree.Step, length: str) -> tree.Step:
    """Each change in it gets the duration, except those that a trigger in it will make."""
    waiting = tuple(one for one in tree.walk(step) if isinstance(one, tree.During))
    later = {node.span for node in tree.walk(waiting) if isinstance(node, tree.Do)}

    def change(node: Any) -> Any:
        if isinstance(node, tree.Do) and takes_duration(node.word, length):
            timeless = not node.duration and node.span not in later
        else:
            timeless = isinstance(node, tree.During) and not node.duration
        return replace(node, duration=length) if timeless else node

    changed: tree.Step = tree.mapped(step, change)
    return changed


@contextmanager
def done_by(who: tree.Selector, scope: Scope, third: bool = True) -> Iterator[None]:
    """Read steps as another player does them: said of them, or else said to them."""
    viewpoint = (
        "other"
        if who.ref != "opponent"
        else {"you": "opponent", "opponent": "you"}.get(scope.viewpoint, "other")
    )
    if who.ref == "author":
        viewpoint = "you"
    marker = Mention(pronouns.YOU, "picked")
    scope.mentions += (marker,)
    victims = (pronouns.YOU,) if who in scope.victims else ()
    with scope.within(viewpoint=viewpoint if third else "you", subject=None, victims=victims):
        yield
    # Which side a card is on was as that player saw it.
    at = (
        next(n for n, m in enumerate(scope.mentions) if m is marker)
        if any(m is marker for m in scope.mentions)
        else len(scope.mentions)
    )
    inside = tuple(replace(m, side="") for m in scope.mentions[at + 1 :] if m.types)
    scope.mentions = scope.mentions[:at] + inside
    pronouns.remember(scope, who, "picked")


def _as_player(
    who: tree.Selector, branch: Branch, items: list[Item], scope: Scope
) -> tuple[tree.Step, int]:
    plural = any("plural" in getattr(part, "marks", ()) for part in branch.children)
    used, doubtful = carried(items, plural and who.pick == "each")
    last, before = items[used - 1], scope.mentions
    outer = [t for t in last.trailers if t.name == "guard" and not conditions.is_about_them(t)]
    inner = replace(last, trailers=tuple(t for t in last.trailers if t not in outer))
    scope.notes -= {"said of them"}
    with done_by(who, scope), scope.within(agent=span(branch)):
        body = chain([*items[: used - 1], inner], scope)
    step: tree.Step = tree.For(who, body, span=(items[0].span[0], last.span[1]))
    if who.pick == "each" and "said of them" in scope.notes and isinstance(body, tree.Do):
        step = _all_at_once(body, who) or step
    check_part(who, scope.setting)
    if doubtful:
        _warn_of_subject(who, body, doubtful, scope)
    return _trailed(step, replace(last, trailers=tuple(outer), link=None), scope, before), used


def _all_at_once(body: tree.Do, who: tree.Selector) -> tree.Step | None:
    """ "each player takes 2 damage" is one blow, and not one for each in turn."""
    takes = zip(body.word.takes.values(), body.args, strict=True)
    if any(getattr(param, "or_you", False) for param, _ in takes):
        return None
    if sum(isinstance(node, tree.Selector) for node in tree.walk(body)) != 1:
        return None
    return replace(body, args=tuple(who if arg == pronouns.YOU else arg for arg in body.args))


def _warn_of_subject(who: tree.Selector, body: tree.Step, item: Item, scope: Scope) -> None:
    alone = replace(item, link=None)
    mine = chain([alone], replace(scope))
    scope.warn(
        item.span,
        "'{}' could be said of either player, and is read as yours. Write one of:",
        "'{}' puede decirse de los dos jugadores, y se lee como tuyo. Escribe una de estas:",
        tree.in_order([tree.For(who, body), mine]),
        tree.For(who, tree.in_order([body, mine])),
    )


def _opened(items: list[Item], scope: Scope) -> tuple[tree.Step, int]:
    """An opener covers the rest of the sentence, or just the brackets that follow it."""
    item, opener = items[0].unopened(), items[0].openers[0]
    inner = [replace(item, link=None), *items[1:]]
    where = opener.start, items[-1].span[1]
    if opener.name == "if":
        test = conditions.guard(opener, scope)
        scope.note("leading if")
        with scope.within("conditional"):
            step = chain(inner, scope)
        if "unsaid subject" in scope.notes and tree.refers(test, "self") and _of_a_group(step):
            scope.warn(span(opener), "'{}' is read as:", "'{}' se lee como:", test)
        return tree.If(test, step, span=where), len(items)
    if opener.name == "instead":
        raise misfit(opener)
    if (
        (subject := opener.one("selector"))
        and opener.name != "for"
        and span(subject) != scope.agent
    ):
        raise misfit(subject, 1)
    if opener.name == "choose":
        return _modes(inner, opener, scope)
    bracketed = item.action.name == "block" and not item.openers
    used = governed(inner) if opener.name == "may" else 1 if bracketed else len(items)
    outside = used == 1 and (
        bracketed or (opener.name == "may" and not item.opens("later", "for", "repeat", "if"))
    )
    if outside:
        inner[0] = replace(inner[0], trailers=())
    before = scope.mentions
    step = _OPENED[opener.name](opener, inner[:used], scope)
    step = replace(step, span=(opener.start, inner[used - 1].span[1]))
    return (_trailed(step, item, scope, before) if outside else step), used


def _may(opener: Branch, items: list[Item], scope: Scope) -> tree.Step:
    step = chain(items, scope)
    if (
        not isinstance(step, tree.Attempt)
        or step.optional
        or "PURPOSE" not in [i.kind for i in items]
    ):
        return tree.Attempt(step, True)
    if isinstance(step.first, tree.Sequence) or step.then is None:
        return replace(step, optional=True)
    return tree.Attempt(tree.in_order([step.first, step.then]), True)


def _for(opener: Branch, items: list[Item], scope: Scope) -> tree.Step:
    group = selectors.selector(opener.one("selector"), scope, ANYONE)
    check_part(group, scope.setting)
    if only_players(group):
        with done_by(group, scope, third=False):
            return tree.For(group, chain(items, scope))
    if not group.ref or group.pick:
        pronouns.remember(scope, replace(group, ref="", pick="target", count=1), "picked")
    return tree.For(group, chain(items, scope))


def _later(opener: Branch, items: list[Item], scope: Scope) -> tree.Step:
    token, step = opener.one("LATER"), chain(items, scope)
    heading = any(
        scope.setting.vocabulary.spells(token.text, t) for t in scope.setting.vocabulary.of(Trigger)
    )
    if (
        heading
        and scope.setting.is_("stays")
        and not (isinstance(step, tree.Closed) or tree.refers(step, "it"))
    ):
        raise fault(
            span(token),
            "'{}' starts an ability. Put a full stop before it, or say 'this turn' or 'next turn'.",
            "'{}' empieza una habilidad. Pon un punto antes, o di 'este turno' o 'próximo turno'.",
            0,
        )
    return delayed(token, step, scope)


def delayed(token: Any, step: tree.Step, scope: Scope) -> tree.Step:
    word = token.value[0].word
    if scope.viewpoint != "you" and any(w in token.text.lower().split() for w in ("your", "tu")):
        raise misfit(token, 2)
    scope.note("eventive")
    return tree.Do(word, (step,), span=span(token))


def _repeat(opener: Branch, items: list[Item], scope: Scope) -> tree.Step:
    part = opener.one("TIMES", "value")
    times = tree.Constant(whole(part)) if part.name == "TIMES" else amounts.value(part, scope)
    check_part(times, scope.setting)
    return tree.Repeat(times, chain(items, scope))


def _for_a_while(opener: Branch, items: list[Item], scope: Scope) -> tree.Step:
    with scope.within("lasting"):
        step = chain(items, scope)
    timed = _lasting(step, duration(opener.one("DURATION"), scope))
    if _lasting(step, "this turn") == step:
        raise fault(
            span(opener),
            "This takes no duration such as '{}'.",
            "Esto no lleva una duración como '{}'.",
        )
    scope.note("timed")
    return timed


def _whenever(opener: Branch, items: list[Item], scope: Scope) -> tree.Step:
    """A trigger that a step sets up. It must say for how long, or be about a card just named."""
    token, word = opener.one("DURATION"), opener.children[0]
    if scope.replacing or scope.viewpoint != "you":
        raise misfit(word, -1)
    kept: dict[str, Any] = {"mentions": scope.mentions, "amount": scope.amount, "last": None}
    with scope.within(replacing=None, victims=(), **kept):
        moments = events.moments(opener, scope)
        once = word.value == "the next time"
        if not (token or once or "lasting" in scope.notes or tree.refers(moments, "it")):
            raise misfit(word, -1)
        tests = [conditions.guard(guard, scope) for guard in opener.all("guard")]
        step = scope.read_steps(items, scope)
        said_instead(step, items, scope)
    body = tree.If(tests[0], step) if tests else step
    ability = tree.Triggered(moments, body, "once" * once, span=span(opener))
    scope.note("eventive", "timed")
    return tree.During(ability, duration(token, scope) if token else "")


def said_instead(step: tree.Step, items: list[Item], scope: Scope) -> None:
    """ "When it would die, draw a card" does not say whether it still dies."""
    adjusts = any(isinstance(node, tree.Adjust) for node in tree.walk(step))
    if scope.replacing and not (adjusts or items[0].opens("may") or any(map(is_instead, items))):
        raise fault(
            (items[0].span[0], items[-1].span[1]),
            "Add 'instead' if '{}' takes the place of what would happen. If not, drop 'would'.",
            "Añade 'en su lugar' si '{}' sustituye a lo que iba a pasar. Si no, quita 'fuera a'.",
            5,
        )


_OPENED = {
    **{"may": _may, "for": _for, "later": _later, "repeat": _repeat},
    **{"lasting": _for_a_while, "whenever": _whenever},
}


def _modes(items: list[Item], opener: Branch, scope: Scope) -> tuple[tree.Step, int]:
    """Modes are parted by ";" or bullets if there are any, and else by "or" and commas."""
    if items[0].action.name == "block" and not any(item.stop for item in items[1:2]):
        used = next((n for n, item in enumerate(items) if n and item.kind != "OR"), len(items))
        starts = list(range(used))
    else:
        used = len(items)
        strong = [
            n
            for n, i in enumerate(items)
            if n and (getattr(i.link, "value", "") in ("•", ";") or (i.stop and i.kind == "OR"))
        ]
        last_or = max((n for n, item in enumerate(items) if item.kind == "OR"), default=0)
        weak = [
            n
            for n, item in enumerate(items)
            if item.kind == "OR" or (item.kind == "COMMA" and n < last_or)
        ]
        between = "entre" in opener.one("CHOOSE").text or "between" in opener.one("CHOOSE").text
        starts = [0, *(strong or weak or ([1] if between and len(items) == 2 else []))]
    if len(starts) < 2:
        raise fault(
            span(opener),
            "A choice is written: Choose one: one thing; or another.",
            "Una elección se escribe: Elige una: una cosa; o la otra.",
            2 if opener.one("CHOOSE").value != "choose" or items[0].action.name == "block" else 1,
        )
    last, before, modes, named = items[used - 1], scope.mentions, [], scope.mentions
    outside = last.trailers if last.action.name == "block" else ()
    items = [*items[: used - 1], replace(last, trailers=last.trailers[len(outside) :])]
    for start, end in zip(starts, [*starts[1:], used], strict=True):
        scope.mentions, scope.last = before, None
        modes.append(
            scope.read_steps(
                [replace(items[start], link=None, stop=""), *items[start + 1 : end]], scope
            )
        )
        named += scope.mentions[len(before) :]
    scope.mentions = named
    count = 2 if opener.one("CHOOSE").value == "choose two" else 1
    step = tree.Choose(tuple(modes), count, span=(opener.start, last.span[1]))
    return _trailed(step, replace(last, trailers=outside, link=None), scope, before), used


def _trailed(step: tree.Step, item: Item, scope: Scope, before: tuple[Mention, ...]) -> tree.Step:
    for part in item.trailers:
        if part.name == "TIMES":
            step = tree.Repeat(tree.Constant(whole(part)), step, span=item.span)
        elif part.name == "LATER":
            step = delayed(part, step, scope)
        elif part.name == "unless":
            step = _unless(step, part, scope)
        elif part.name == "guard":
            step = _guarded(step, part, scope, before)
            if item.kind == "AND":
                scope.warn(
                    span(part),
                    "'{}' covers only the step after 'and'. To cover both, put it first.",
                    "'{}' solo afecta al paso que sigue a 'y'. "
                    "Para que afecte a ambos, ponlo delante.",
                )
        else:
            raise misfit(part)
    return step


def _guarded(step: tree.Step, part: Branch, scope: Scope, before: tuple[Mention, ...]) -> tree.Step:
    """The test comes before the step, so its "it" can only be what was named earlier, or picked."""
    after = scope.mentions
    earlier = any(m.types and m.origin != "self" for m in before)
    picks = (
        [a for a in step.args if isinstance(a, tree.Selector) and not a.ref]
        if isinstance(step, tree.Do)
        else []
    )
    scope.mentions = before + tuple(
        m for m in after[len(before) :] if m.origin == "self" or not m.types
    )
    each = _of_a_group(step) and getattr(part.one("IF"), "value", "") == "while" and bool(picks)
    for picked in picks[:1] if not earlier else ():
        # After "your units ... while", both "it" and "they" are each of them.
        one = replace(picked, pick="target", count=1 + each)
        pronouns.remember(scope, one, "picked", _trait(step, picked))
    test = conditions.guard(part, scope)
    scope.mentions = after
    if each and isinstance(test, tree.Is) and test.subject.ref == "it" and not earlier:
        return _narrowed(step, picks[0], test)
    guarded = tree.If(test, step, span=(step.span[0], part.end))
    if earlier and picks and tree.refers(test, "it"):
        scope.warn(
            span(part),
            "'{}' asks about the card named before this step. "
            "To ask about this step's, choose it first.",
            "'{}' pregunta por la carta nombrada antes de este paso. "
            "Para la de este paso, elígela antes.",
        )
    return guarded if earlier else hoisted(guarded, step, test, scope)


def _of_a_group(step: tree.Step) -> bool:
    changes = isinstance(step, tree.Do) and isinstance(step.word, Change)
    return changes and isinstance(step, tree.Do) and step.named()["to"].pick == "each"


def _narrowed(step: tree.Step, group: tree.Selector, test: tree.Is) -> tree.Step:
    """ "Your units have +1/+0 while attacking" is about your attacking units."""
    said = test.description.filters
    if test.description != tree.Selector(filters=said) or said[1:]:
        raise ScriptError(MISFIT, test.span, 1)
    one: Any = said[0]
    one = replace(one, negated=test.negated)
    return _swapped(step, group, replace(group, filters=selectors.ordered([*group.filters, one])))


def _trait(step: Any, picked: tree.Selector) -> str:
    takes = zip(step.word.takes.values(), step.args, strict=True)
    return next(getattr(param, "trait", "") for param, arg in takes if arg is picked)


def _unless(step: tree.Step, part: Branch, scope: Scope) -> tree.Step:
    """ "... unless they discard a card": whoever is named may pay, or else the step happens."""
    paying = part.one("clause")
    item = Item(None, "", (), Branch("clauses", [paying], *span(part), 0), (), span(paying))
    who, branch = agent(item, scope) or (pronouns.YOU, paying)
    if not has_subject(item) and persons(item) & {"second", "third"} == {"second"}:
        who = pronouns.player(scope, "you", span(paying))
    if who == pronouns.YOU:
        with scope.within(agent=span(branch)):
            return tree.Attempt(clause(paying, scope), True, None, step, span=step.span)
    if who.pick == "each" or scope.viewpoint != "you":
        raise misfit(branch, 2)
    with done_by(who, scope), scope.within(agent=span(branch)):
        cost = clause(paying, scope)
    back = tree.For(pronouns.OPPONENT if who.ref == "opponent" else tree.Selector("author"), step)
    offer = tree.For(who, tree.Attempt(cost, True, None, back), span=step.span)
    return hoisted(offer, step, who, scope)
