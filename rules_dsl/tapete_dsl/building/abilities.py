"""Which ability a sentence belongs to: one that it starts, or the last one, which goes on."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from tapete_dsl import tree
from tapete_dsl.building import amounts, conditions, events, heads, pronouns, selectors, sentences
from tapete_dsl.building.arguments import Binding
from tapete_dsl.building.effects import said_instead
from tapete_dsl.building.items import Item, items_of, replaces_last
from tapete_dsl.building.parts import rule_part
from tapete_dsl.building.scope import Scope, misfit, span, whole
from tapete_dsl.building.unsaid import unsaid
from tapete_dsl.check import require
from tapete_dsl.parser import Branch
from tapete_dsl.setting import Doubt, ScriptError, Setting, fault
from tapete_dsl.small_words.steps import FOR_GOOD
from tapete_dsl.words import Adjective, Change, Happening, Trigger

_Stepped = tree.Effect | tree.Triggered | tree.Activated | tree.Always


@dataclass(frozen=True)
class Draft:
    """A script, as far as it has been read."""

    scope: Scope
    abilities: tuple[tree.Ability, ...] = ()
    going: int | None = None
    """The index of the ability that a sentence with no head would add to."""
    gated: bool = False
    """Whether that ability's head has a condition, which covers all of it."""
    number: int = 0

    @classmethod
    def blank(cls, setting: Setting) -> Draft:
        nesting = amounts.quality, sentences.effect, sentences.steps, events.did, events.total
        scope = Scope(setting, *nesting)
        if setting.about:
            pronouns.remember(scope, replace(setting.about, pick="target"), "picked")
        return cls(scope)

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        return self.scope.doubts

    def fresh(self) -> Scope:
        """The scope of a new ability. Its pronouns cannot reach into the last one."""
        stranded = any(m.types and m.origin in ("picked", "touched") for m in self.scope.mentions)
        notes = frozenset({"stranded"} if stranded else ())
        return replace(
            Draft.blank(self.scope.setting).scope,
            doubts=self.doubts,
            notes=notes,
            extra=self.scope.extra,
        )

    def onward(self) -> Scope:
        kept = self.scope.notes & {"described"}
        return replace(self.scope, notes=kept, x=None, subject=None, agent=None)

    def adding(self, ability: tree.Ability, scope: Scope, gated: bool = False) -> Draft:
        abilities = (*self.abilities, replace(ability, number=self.number))
        return Draft(scope, abilities, len(self.abilities), gated, self.number + 1)

    def changing(self, at: int, scope: Scope, **changes: Any) -> Draft:
        changed = replace(self.abilities[at], **changes)
        abilities = (*self.abilities[:at], changed, *self.abilities[at + 1 :])
        return replace(self, scope=scope, abilities=abilities, going=at)


def with_sentence(draft: Draft, sentence: Branch, new_line: bool) -> Draft:
    if sentence.name == "rule_part":
        if draft.abilities:
            raise fault(
                span(sentence), "Only one sentence goes here.", "Aquí va una sola frase.", 5
            )
        scope = draft.onward()
        return draft.adding(tree.Part(rule_part(sentence, scope), span=span(sentence)), scope)
    if keywords := sentence.one("keywords"):
        scope = draft.onward()
        found = [
            tree.Quality(scope.either(part, _keyword), span=span(part))
            for part in keywords.children
        ]
        going = draft.going if scope.setting.is_("resolves") else None
        draft = replace(draft, scope=scope, abilities=(*draft.abilities, *found), going=going)
    if sentence.name == "restated":
        _restated(sentence, draft.scope.setting)
    if sentence.name == "additional_cost":
        return _requirement(draft, [Branch("costs", sentence.children, *span(sentence), 0)])[0]
    if sentence.one("effect"):
        headed = sentence.all("trigger", "always", "limit", "costs", "zone")
        draft = _headed(draft, sentence, headed) if headed else _headless(draft, sentence, new_line)
    for part in sentence.all("ONLY_ONCE", "only_if"):
        draft = _restricted(draft, part)
    return draft


def _restated(sentence: Branch, setting: Setting) -> None:
    """A card's text may repeat how many uses it has, if that is what its field says."""
    name = sentence.one("OWN_FIELD").value
    if (number := setting.card.fields.get(name)) != whole(sentence.one("NUMBER")):
        raise fault(
            span(sentence),
            f"'{{}}' does not agree with the card's field '{name}', which is {number or 'empty'}.",
            f"'{{}}' no coincide con el campo '{name}' de la carta, que es {number or 'vacío'}.",
            5,
        )


def _keyword(branch: Branch, scope: Scope) -> tree.Do:
    token, *parts = branch.children
    frame = token.value[0]
    binding = Binding(frame, token, parts, scope)
    binding.share_out()
    binding.build()
    if binding.spare:
        raise misfit(binding.spare[0])
    takes = frame.word.takes.items()
    args = [binding.args[n] if n in binding.args else unsaid(binding, n, p) for n, p in takes]
    require(scope.setting, span(token), frame.word.traits)
    return tree.Do(frame.word, tuple(args), span=span(branch))


def _body(sentence: Branch, scope: Scope, before: tree.Step | None = None) -> tree.Step:
    if where := sentence.one("where"):
        scope.x = amounts.value(where.one("value"), scope)
        scope.x = amounts.remarked(scope.x, remark) if (remark := where.one("REMARK")) else scope.x
    step = sentences.steps(items_of(sentence.one("effect")), scope, before)
    _check_durations(step, sentence, scope)
    if "standing" in scope.notes and (
        sentence.all("trigger", "costs") or not scope.setting.is_("stays")
    ):
        raise fault(
            span(sentence),
            "This wording is only for a standing ability.",
            "Esta forma de decirlo solo vale para una habilidad continua.",
        )
    if where and "x" not in scope.notes:
        raise misfit(where, 1)
    return step


def _check_durations(step: tree.Step, sentence: Branch, scope: Scope) -> None:
    """A reader may take a change with no duration to share that of the one beside it."""
    tokens = list(sentence.tokens())
    changes = [
        node
        for node in tree.walk(step)
        if isinstance(node, tree.During) or isinstance(getattr(node, "word", None), Change)
    ]
    for first, second in pairwise(sorted(changes, key=lambda node: node.span)):
        if bool(first.duration) == bool(second.duration) or first.span[1] > second.span[0]:
            continue
        between = [t.value for t in tokens if first.span[1] <= t.start < second.span[0]]
        doubtful = tree.refers(second, "it") if first.duration else between == ["and"]
        if (
            doubtful
            and FOR_GOOD not in (first.duration, second.duration)
            and second.span[0] >= sentence.start
        ):
            scope.warn(
                (second if first.duration else first).span,
                "'{}' has no end, unlike the change beside it. Say 'this turn' or 'permanently'.",
                "'{}' no caduca, y el cambio de al lado sí. Di 'este turno' o 'permanentemente'.",
            )


def _headed(draft: Draft, sentence: Branch, parts: list[Branch]) -> Draft:
    scope, where = draft.fresh(), span(sentence)
    setting = scope.setting
    triggers, always, costs = (sentence.all(name) for name in ("trigger", "always", "costs"))
    if extra := (*triggers, *always)[1:] or (always and costs):
        raise fault(
            span(extra[0]),
            "'{}' starts an ability. Put a full stop before it.",
            "'{}' empieza una habilidad. Pon un punto antes.",
            1,
        )
    limit, zones = _limit(sentence, triggers), sentence.all("zone")
    elsewhere = bool(zones) or _names_itself_elsewhere(sentence, costs)
    scope.note(*["elsewhere"] * elsewhere)
    for token in (
        triggers[0].all("TRIGGER") if triggers and triggers[0].start > sentence.start else ()
    ):
        if (
            any(setting.vocabulary.spells(token.text, a) for a in setting.vocabulary.of(Adjective))
            and triggers[0].start > sentence.one("effect").start
        ):
            raise misfit(token)
    plain = triggers and [
        getattr(p.value, "is_effect", False)
        for p in triggers[0].all("TRIGGER", "when")
        if p.name == "TRIGGER"
    ] == [True]
    named = any(h.one("activation") and h.one("activation").one("ACTIVATION") for h in costs)
    if (
        setting.is_("resolves")
        and not (limit or named or elsewhere)
        and (parts == costs or (plain and not costs))
    ):
        return _as_effect(draft, sentence, triggers, costs)
    moments = events.moments(triggers[0], scope) if triggers else ()
    guards = [guard for part in (*triggers, *always) for guard in part.all("guard")]
    here = [_is_in(part, scope) for part in zones]
    tests = [conditions.guard(guard, scope) for guard in guards]
    price, cost, only_if = heads.costs(costs, scope)
    if moments or not (costs or limit):
        tests = here + tests
    else:
        only_if = here + only_if
    always = always or (zones if parts == zones else [])
    step = _body(sentence, scope)
    said_instead(step, items_of(sentence.one("effect")), scope)
    if moments and costs:
        if price:
            raise misfit(costs[0], 1)
        step, tests = tree.Attempt(cost, False, step) if cost else step, tests + only_if
    if tests:
        step = tree.If(conditions.joined(True, tests), step, span=where)
    if always:
        if limit:
            raise misfit(sentence.one("limit"), 2)
        return draft.adding(tree.Always(step, span=span(always[0])), scope, bool(tests))
    if moments:
        return draft.adding(
            tree.Triggered(moments, step, limit, span=span(triggers[0])), scope, bool(tests)
        )
    if not costs and isinstance(step, tree.Attempt) and not step.otherwise:
        # "Once per turn, you may pay 2 to draw a card."
        first, *rest = tree.parts(step.first)
        cost, step = (
            (step.first, step.then)
            if step.then
            else (first, tree.in_order(rest))
            if rest
            else (None, first)
        )
    test = conditions.joined(True, only_if) if only_if else None
    ability = tree.Activated(price or heads.free(scope, span(parts[0])), step, cost, test, limit)
    return draft.adding(replace(ability, span=span(parts[0])), scope)


def _is_in(head: Branch, scope: Scope) -> tree.Test:
    location, whose, end = selectors.place(head.one("place"), scope)
    if end or whose not in ("", "you"):
        raise misfit(head.one("place"), 1)
    side = "" if scope.setting.zone(location.zone).shared else "friendly"
    return tree.Is(scope.setting.this, tree.Selector(side=side, place=location), span=span(head))


def _names_itself_elsewhere(sentence: Branch, costs: list[Branch]) -> bool:
    """Whether this card is a cost, or is named with a place, so that it may work out of play."""
    paid = any(token.name in ("THIS", "SELF") for cost in costs for token in cost.tokens())
    roles = " ".join(t.name for t in sentence.tokens() if t.name != "WORD" or t.value != "of")
    return paid or bool(re.search(r"\b(THIS NOUN|SELF|ALONE)( WHOSE)? PLACE", roles))


def _limit(sentence: Branch, triggers: list[Branch]) -> str:
    """ "The first time ... each turn" is once per turn."""
    parts = [*sentence.all("limit"), *(part for t in triggers for part in t.all("limit"))]
    tokens = [part.one("LIMIT") for part in parts]
    whens = [when.one("WHEN") for t in triggers for when in t.all("when")]
    first = next((token for token in whens if token.value == "first"), None)
    if tokens[1:] or (tokens and (tokens[0].value == "each turn") != bool(first)):
        raise misfit(tokens[-1], 1)
    if first and not tokens and "turn" not in first.text:
        raise fault(span(first), "Say 'each turn' after '{}'.", "Di 'cada turno' después de '{}'.")
    return "once per turn" if first else tokens[0].value if tokens else ""


def _as_effect(
    draft: Draft, sentence: Branch, triggers: list[Branch], costs: list[Branch]
) -> Draft:
    """On a card that resolves, "on play" adds nothing, and a cost must be paid to play it."""
    tests: list[tree.Test] = []
    if costs:
        draft, tests = _requirement(draft, costs)
        if tests:
            raise misfit(costs[0], 1)
    scope = draft.onward()
    tests = [conditions.guard(guard, scope) for part in triggers for guard in part.all("guard")]
    step = _body(sentence, scope)
    return _effect(
        draft,
        scope,
        lambda before: tree.in_order(
            [*([before] if before else []), tree.If(tests[0], step) if tests else step]
        ),
    )


def _requirement(draft: Draft, parts: list[Branch]) -> tuple[Draft, list[tree.Test]]:
    scope = draft.onward()
    price, cost, tests = heads.costs(parts, scope)
    if (
        price
        or cost is None
        or any(isinstance(a, tree.Effect | tree.Requirement) for a in draft.abilities)
    ):
        raise misfit(parts[0], 1)
    require(scope.setting, span(parts[0]), ("played",))
    if tests:
        raise misfit(parts[0], 1)
    abilities = (*draft.abilities, tree.Requirement(cost, span=span(parts[0])))
    return replace(draft, scope=scope, abilities=abilities, going=None), tests


def _effect(draft: Draft, scope: Scope, build: Any) -> Draft:
    at = next((n for n, a in enumerate(draft.abilities) if isinstance(a, tree.Effect)), None)
    if at is None:
        step = build(None)
        return draft.adding(tree.Effect(step, span=step.span), scope)
    ability = draft.abilities[at]
    assert isinstance(ability, tree.Effect)
    return replace(draft.changing(at, scope, step=build(ability.step)), gated=False)


def _headless(draft: Draft, sentence: Branch, new_line: bool) -> Draft:
    setting, items = draft.scope.setting, items_of(sentence.one("effect"))
    going = None if draft.going is None else draft.abilities[draft.going]
    leans = bool(items[0].link) or replaces_last(items)
    label = items[0].openers[0].one("LABEL") if items[0].openers else None
    head = label.value[0].head if label and not (leans or setting.is_("resolves")) else "always"
    head = "on play" if _enters_with(items[0], setting) else head
    if head != "always" and (trigger := setting.vocabulary.named(Trigger, head)):
        return _labelled(draft, sentence, trigger)
    if leans and going:
        return _going_on(draft, sentence)
    if setting.is_("resolves") and not setting.is_("stays"):
        scope = draft.onward()
        return _effect(draft, scope, lambda before: _body(sentence, scope, before))
    onward = None
    if isinstance(going, tree.Effect | tree.Triggered | tree.Activated):
        onward = _going_on(draft, sentence)
        said = (
            n for n in tree.walk(onward.abilities) if getattr(n, "span", (0,))[0] >= sentence.start
        )
        alone = _of_this_card(items[0]) and not any(map(tree.looks_back, said))
        if "pronoun" in onward.scope.notes and not alone:
            return onward
    scope = draft.fresh()
    scope.notes = frozenset()
    try:
        step = _body(sentence, scope)
    except ScriptError:
        if onward is None:
            raise
        return onward
    # "This unit gets +1/+0 for each ..." would pile up if a trigger did it again and again.
    apart = new_line or ("per" in scope.notes and _of_this_card(items[0]))
    if _stands(step, scope, going if onward else None, apart, bool(label)):
        return draft.adding(tree.Always(step, span=span(sentence)), scope)
    if setting.is_("resolves"):
        if not isinstance(going, tree.Effect | None | tree.Always) and not new_line:
            scope.warn(
                span(sentence),
                "'{}' happens as the card resolves. "
                "To join it to the last ability, start with 'Then'.",
                "'{}' ocurre al resolverse la carta. "
                "Para unirlo a la habilidad anterior, empieza con 'Luego'.",
            )
        return (
            onward
            if onward and isinstance(going, tree.Effect)
            else _effect(
                draft, scope, lambda before: tree.in_order([before, step] if before else [step])
            )
        )
    if (
        label
        and (trigger := next((t for t in setting.vocabulary.of(Trigger) if t.is_effect), None))
        and (new_line or not onward)
    ):
        return _labelled(draft, sentence, trigger)
    again = isinstance(going, tree.Triggered) and not getattr(going.moments[0], "is_effect", False)
    if onward and again and _of_this_card(items[0]) and _stands(step, scope, None, True, False):
        onward.scope.warn(
            span(sentence),
            "'{}' is read as part of the ability before it. "
            "Start it with 'Then', or give it a line of its own.",
            "'{}' se lee como parte de la habilidad anterior. "
            "Empieza con 'Luego', o ponlo en su propia línea.",
        )
    if onward:
        return onward
    if (
        isinstance(step, tree.Attempt)
        and not step.optional
        and step.then
        and any(item.kind == "PURPOSE" for item in items)
    ):
        price = heads.free(scope, span(sentence))
        return draft.adding(
            tree.Activated(price, step.then, step.first, span=span(sentence)), scope
        )
    if setting.vocabulary.uses & setting.card.fields.keys():
        return draft.adding(
            tree.Activated(heads.free(scope, span(sentence)), step, span=span(sentence)), scope
        )
    raise fault(
        items[0].span,
        "This card stays in play, so say when it does this. "
        "Start with a head such as 'On play:' or 'Pay 1:'.",
        "Esta carta se queda en juego: di cuándo lo hace. "
        "Empieza por ejemplo con 'Al jugar:' o 'Paga 1:'.",
        5,
    )


def _of_this_card(item: Item) -> bool:
    """Whether a step starts by naming this card, as a standing ability does."""
    first = next(item.action.tokens())
    return first.name == "THIS" and not item.openers


def _enters_with(item: Item, setting: Setting) -> bool:
    """ "It enters play with 2 counters" says its own moment."""
    verbs = (verb.text.rpartition(" ")[0] for one in item.clauses for verb in one.all("VERB"))
    moment = setting.vocabulary.named(Happening, "enters play")
    return bool(moment) and any(setting.vocabulary.spells(text, moment) for text in verbs)


def _labelled(draft: Draft, sentence: Branch, trigger: Trigger) -> Draft:
    scope = draft.fresh()
    require(scope.setting, span(sentence), trigger.traits)
    events.enter((trigger,), scope)
    step = _body(sentence, scope)
    enters = _enters_with(items_of(sentence.one("effect"))[0], scope.setting)
    if enters and not tree.refers(getattr(step, "args", step), "self"):
        raise misfit(sentence, 9)
    return draft.adding(tree.Triggered((trigger,), step, span=span(sentence)), scope, True)


def _stands(
    step: tree.Step, scope: Scope, going: tree.Ability | None, new_line: bool, label: bool
) -> bool:
    """Whether a sentence with no head says how things are, and not what happens."""
    setting, notes = scope.setting, scope.notes
    nodes = list(tree.walk(step))
    changes = all(isinstance(n.word, Change) for n in nodes if isinstance(n, tree.Do))
    if (
        not changes
        or "timed" in notes
        or any(isinstance(n, tree.Attempt | tree.Choose | tree.For | tree.Repeat) for n in nodes)
    ):
        return False
    if going is None and not (
        setting.is_("resolves") or setting.vocabulary.uses & setting.card.fields.keys()
    ):
        return True
    if any(isinstance(n, tree.Selector) and n.pick in ("target", "random") for n in nodes):
        return False
    if "eventive" not in notes or notes & {"while", "standing"} or label:
        return True
    worn = (
        setting.bearer in nodes
        and isinstance(going, tree.Triggered)
        and getattr(going.moments[0], "is_effect", False)
    )
    return not setting.is_("resolves") and bool(new_line or worn)


def _going_on(draft: Draft, sentence: Branch) -> Draft:
    assert draft.going is not None
    ability, scope = draft.abilities[draft.going], draft.onward()
    assert isinstance(ability, _Stepped)
    step = ability.step
    link = sentence.one("effect").children[0]
    otherwise = link.name == "link" and link.one("ELSE") and link.one("ELSE").value == "else"
    if draft.gated and isinstance(step, tree.If) and not step.otherwise:
        try:
            return draft.changing(
                draft.going, scope, step=replace(step, then=_body(sentence, scope, step.then))
            )
        except ScriptError:
            if not otherwise:
                raise
            scope = draft.onward()
    return draft.changing(draft.going, scope, step=_body(sentence, scope, step))


def _restricted(draft: Draft, part: Any) -> Draft:
    ability = None if draft.going is None else draft.abilities[draft.going]
    scope = draft.onward()
    if draft.going is not None and isinstance(ability, tree.Triggered | tree.Activated):
        if part.name == "ONLY_ONCE" and not ability.limit:
            return draft.changing(draft.going, scope, limit=part.value)
        if isinstance(ability, tree.Activated) and part.name == "only_if":
            with scope.within(mentions=()):
                tests = [ability.only_if, conditions.test(part.one("test"), scope)]
            test = conditions.joined(True, [one for one in tests if one])
            return draft.changing(draft.going, scope, only_if=test)
    raise fault(
        span(part),
        "'{}' must follow a triggered or activated ability.",
        "'{}' debe seguir a una habilidad disparada o activada.",
        1,
    )
