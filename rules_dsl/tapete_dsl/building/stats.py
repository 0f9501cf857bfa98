"""Clauses about one stat: "set its cost to 1", "double its cost", "its cost becomes 1"."""

from __future__ import annotations

from dataclasses import replace

from tapete_dsl import params, tree
from tapete_dsl.building import amounts
from tapete_dsl.building.arguments import Binding
from tapete_dsl.building.scope import Scope, misfit, span
from tapete_dsl.frames import Frame, sets_counter
from tapete_dsl.parser import Branch
from tapete_dsl.setting import fault
from tapete_dsl.words import Change, Verb

STAT_MODES = {"set": 0, "raise": 1, "lower": -1, "double": 1}


def stat_change(frame: Frame, branch: Branch, scope: Scope) -> tuple[tree.Do, Binding]:
    parts, setting = list(branch.children), scope.setting
    if parts[0].name == "selector" and span(parts[0]) == scope.agent:
        del parts[0]
    reading = parts.pop(0) if parts[0].name == "reading" else None
    if parts[0].name != "VERB" or (
        frame.mode != "becomes" if reading else frame.mode not in STAT_MODES
    ):
        raise misfit(branch.children[0])
    verb = parts.pop(0)
    if reading:
        scope.note("stative")
    binding = Binding(frame, verb, parts, scope)
    binding.spare = [part for part in parts if part.name != "WORD"]
    for part in () if reading else binding.spare:
        if part.name == "value" and [child.name for child in part.children] == ["reading"]:
            reading = part.children[0]
            binding.spare.remove(part)
            break
    if reading is None:
        raise binding.missing(params.Number.what, 0)
    sign, words = STAT_MODES.get(frame.mode, 0), [token.value for token in reading.all("PROPERTY")]
    fixers = (v for v in setting.vocabulary.of(Verb) if sets_counter(v))
    if fix := next((v for v in fixers if [v.needs] == [w.needs for w in words] and not sign), None):
        mine = amounts.owner(reading, words[0], scope).ref == "you"
        if not (mine and (part := binding.take_spare("value", "equal"))):
            raise misfit(reading, 1)
        return tree.Do(fix, (amounts.value(part, scope),), span=span(branch)), binding
    changes = setting.vocabulary.of(Change)
    word = next(
        (c for c in changes if [c.stat] == [w.name for w in words] and c.sign == sign), None
    )
    if word is None and not {w.name for w in words} <= set(setting.variant.stats):
        raise fault(
            span(reading), "'{}' cannot be changed like this.", "'{}' no se puede cambiar así."
        )
    changer = word or frame.word
    param = changer.takes["to"]
    assert isinstance(param, params.Targets)
    scope.own = who = amounts.owner(reading, words[0], scope, param)
    scope.note("subject is own")
    if frame.mode == "double":
        own = (
            who if who.ref and not who.pick else tree.Selector("own", nouns=(setting.called(who),))
        )
        amount: tree.Value = tree.Reading(words[0], own, span=span(reading))
    elif part := binding.take_spare("value", "equal"):
        amount = amounts.value(part, scope)
    else:
        raise binding.missing(params.Number.what)
    if frame.mode == "double":
        scope.doubled = tuple(words[1:])
        words = words[:1]
    args: dict[str, tree.Argument] = {"to": who, "amount": amount}
    if word is None:
        size, fixed = getattr(amount, "number", 1), isinstance(amount, tree.Constant)
        names = [name for name in setting.variant.stats if name in {w.name for w in words}]
        stats = tuple((name, size * (sign or 1)) for name in names)
        args["boost"] = tree.Boost(stats, (), None if fixed else amount, not sign, tuple(names))
    do = tree.Do(changer, tuple(args[name] for name in changer.takes))
    return replace(do, span=span(branch)), binding
