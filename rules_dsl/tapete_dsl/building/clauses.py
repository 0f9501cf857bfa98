"""One clause: its verb, its subject, and what trails it."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from tapete_dsl import params, tree
from tapete_dsl.building import amounts, events, pronouns, selectors
from tapete_dsl.building.arguments import EVERY, Binding, remarked, scaled
from tapete_dsl.building.mentions import remember
from tapete_dsl.building.new_cards import of_size
from tapete_dsl.building.scope import Mention, Scope, misfit, span
from tapete_dsl.building.stats import STAT_MODES, stat_change
from tapete_dsl.building.unsaid import INSTEAD_OR_MORE, unsaid
from tapete_dsl.check import ONLY_ITS_COST, check_part
from tapete_dsl.frames import Frame, sets_counter
from tapete_dsl.parser import Branch, Token
from tapete_dsl.setting import MISFIT, ScriptError, everything, fault, has_players, only_players
from tapete_dsl.small_words import CARD
from tapete_dsl.words import Change, Happening, Verb

ANYONE = params.Targets(players=True, anywhere=True)


def clauses(branch: Branch, scope: Scope) -> list[tree.Step]:
    """A clause, and each further set of arguments that shares its verb."""
    first, *more = branch.children
    steps = [clause(first, scope, shared=bool(more))]
    for one, other in pairwise(more):
        # In "and an enemy unit, -2/-2" the comma stands for the verb, and starts no third step.
        if not (one.one("boost", "value") or other.one("selector")) and other.one("boost", "value"):
            raise misfit(other, 1)
    for part in more:
        verb = scope.verb
        if verb is None or (
            all(p.name in ("value", "WORD") for p in part.children) and not part.one("WORD")
        ):
            raise misfit(part)
        with scope.within("gap"):
            steps.append(clause(Branch("clause", [verb, *part.children], *span(part), 0), scope))
        scope.mentions = (
            *scope.mentions[:-1],
            *(replace(last, partial=True) for last in scope.mentions[-1:]),
        )
    return steps


def clause(branch: Branch, scope: Scope, shared: bool = False) -> tree.Step:
    """Of several verbs that are spelt alike, the first that was declared and fits is meant."""
    order = scope.setting.vocabulary.order
    ways = []
    for rival in (branch, *branch.rivals):
        verb = rival.one("VERB")
        giver = scope.setting.vocabulary.giver
        for frame in (
            verb.value
            if verb
            else [Frame(giver, frozenset(), subject="to", mode="bare")]
            if giver
            else []
        ):
            carried = (
                scope.subject and scope.subject.ref != "self" and "subject" not in frame.word.takes
            )
            clash = rival.own_cost >= 20 and any(token.cost >= 20 for token in rival.tokens())
            rank = (
                clash,
                -len(verb.text) if verb else 0,
                bool(carried),
                not (frame.own or frame.mode),
                order[frame.word],
                rival.own_cost,
            )
            ways.append(
                (rank, partial(_checked, frame, rival, rival.own_cost - branch.cost, shared))
            )
    if not ways:
        raise misfit(branch)
    return scope.best(ways, span(branch))


def _checked(frame: Frame, branch: Branch, extra: int, shared: bool, scope: Scope) -> tree.Step:
    scope.extra += extra
    scope.own, scope.verb = None, branch.one("VERB")
    scope.notes -= {"unsaid pick"}
    of_counter = frame.mode and sets_counter(frame.word)
    if frame.mode in STAT_MODES or of_counter or branch.children[0].name == "reading":
        step = trailed(*stat_change(frame, branch, scope))
    else:
        step = _call(frame, branch, scope)
    if shared and "any target" in scope.notes:
        raise misfit(branch)
    check_part(step, scope.setting)
    done = next(node for node in tree.walk(step) if isinstance(node, tree.Do))
    remember(done, scope)
    stative = frame.mode in ("has", "bare", "standing") or (
        isinstance(frame.word, Change) and frame.subject and not frame.mode
    )
    waits = getattr(done.named().get("to"), "pick", "") == "next"
    scope.note("stative" if stative else "eventive", *["timed"] * waits)
    scope.own, scope.last = None, done
    return _adjusted(_arriving(_also_doubled(step, scope), scope), scope)


def _also_doubled(step: tree.Step, scope: Scope) -> tree.Step:
    """To double two stats is a step for each."""
    others, scope.doubled = scope.doubled, ()
    if not (others and isinstance(step, tree.Do) and scope.subject):
        return step
    who = scope.subject
    own = (
        who
        if who.ref and not who.pick
        else tree.Selector("own", nouns=(scope.setting.called(who),))
    )
    steps: list[tree.Step] = [step]
    for word in others:
        boost = tree.Boost(((word.name, 1),), times=tree.Reading(word, own), order=(word.name,))
        args: dict[str, Any] = {"boost": boost, "to": who}
        steps.append(replace(step, args=tuple(args[name] for name in step.word.takes)))
    return tree.in_order(steps)


def _arriving(step: tree.Step, scope: Scope) -> tree.Step:
    """ "Summon a Wolf with Haste" summons it, and gives it Haste."""
    boost, giver, scope.arriving = scope.arriving, scope.setting.vocabulary.giver, None
    if boost is None or giver is None:
        return step
    it = pronouns.card(scope, step.span, scope.mentions[-1].many)
    args: dict[str, Any] = {"boost": boost, "to": it}
    given = tree.Do(giver, tuple(args[name] for name in giver.takes), span=step.span)
    check_part(given, scope.setting)
    return tree.in_order([step, given])


def _adjusted(step: tree.Step, scope: Scope) -> tree.Step:
    """In a replacement, to do the same to the same is to change the amount."""
    if not (scope.replacing and isinstance(step, tree.Do)):
        return step
    args, before = step.named(), tree.ThatMany("event")
    more, scope.notes = "more" in scope.notes, scope.notes - {"more"}
    if step.word.name not in scope.replacing.verbs or step.duration:
        return step
    if args["to"] not in (events.VICTIM, *scope.victims):
        if more:
            raise ScriptError(MISFIT, step.span, 1)
        return step
    amount = tree.Sum("+", before, args["amount"]) if more else args["amount"]
    if isinstance(step.word, Change):
        scope.notes -= {"standing"}
        amount = tree.Constant(0) if amount == before else tree.Sum("-", before, amount)
    return tree.Adjust(amount, span=step.span)


def _call(frame: Frame, branch: Branch, scope: Scope) -> tree.Step:
    parts, word = list(branch.children), frame.word
    subject = parts.pop(0) if parts[0].name == "selector" else None
    verb = parts[0] if frame.mode == "bare" else parts.pop(0)
    if frame.mode == "standing":
        scope.note("standing")
    again = frame.mode == "bare" and not subject and scope.last and scope.last.word is word
    alone = "instead" not in scope.notes and all(part.name == "boost" for part in parts)
    if again and alone and scope.notes & {"conditional", "bracketed"}:
        raise ScriptError(INSTEAD_OR_MORE, span(branch), 5)
    binding = Binding(frame, verb, parts, scope)
    _bind_subject(binding, subject)
    binding.share_out()
    _bind_clitic(binding)
    binding.build()
    scope.note(*["more"] * (binding.restates and "again" in binding.said))
    for name, param in word.takes.items():
        if name not in binding.args:
            binding.args[name] = unsaid(binding, name, param)
    for name, param in word.takes.items():
        if isinstance(param, params.Destination) and name in binding.given:
            binding.args[name] = binding.destination(binding.given[name], param)
    if binding.args.get("amount") == EVERY:
        binding.args["amount"] = everything(word, binding.args, scope.setting)
    do = tree.Do(word, tuple(binding.args[name] for name in word.takes), span=span(branch))
    cards = binding.args.get("units") if word.name == "copy" else None
    if cards and cards.place and cards.nouns == (CARD,) and " " not in verb.text:
        raise fault(
            span(branch),
            "Say where the copy goes in '{}': 'summon a copy of', or 'add a copy of ... to'.",
            "Di adónde va la copia en '{}': 'invoca una copia de', o 'añade una copia de ... a'.",
            5,
        )
    if size := next((m[1:] for m in getattr(verb, "marks", ()) if m[0] == "="), ""):
        if "copy" not in word.name.split() or scope.arriving:
            raise misfit(verb)
        scope.arriving = of_size(verb._replace(value=size), scope)
    if frame.mode == "cautious" and isinstance(word, Verb):
        scope.warn(span(branch), word.caution, getattr(word.caution, "es", word.caution), do)
    if getattr(binding.args.get("to"), "pick", "") == "first":
        return _first_each_turn(trailed(do, binding), scope)
    return trailed(_plainest(do, scope), binding)


def _first_each_turn(do: tree.Step, scope: Scope) -> tree.Step:
    """The first that you play costs less if each does until you have played one."""
    plays = scope.setting.vocabulary.named(Happening, "plays")
    if not (plays and isinstance(do, tree.Do) and getattr(do.word, "stat", "") == "cost"):
        raise ScriptError(ONLY_ITS_COST, do.span, 3)
    to: tree.Selector = do.named()["to"]
    played = tree.When(plays, pronouns.YOU, replace(to, pick="", side="", place=None))
    none = tree.Comparison(tree.Past(played, "this turn"), "<=", tree.Constant(0))
    every = replace(to, pick="each")
    each = tuple(every if arg is to else arg for arg in do.args)
    scope.note("standing")
    return tree.If(none, replace(do, args=each), span=do.span)


def trailed(do: tree.Do, binding: Binding) -> tree.Step:
    """The step with its duration and its "for each"."""
    scope = binding.scope
    if part := binding.take_spare("DURATION"):
        do = replace(do, duration=duration(part, scope))
        scope.note("timed")
        if not takes_duration(do.word, do.duration) or binding.frame.mode == "standing":
            raise fault(
                span(part),
                "This takes no duration such as '{}'.",
                "Esto no lleva una duración como '{}'.",
            )
    elif "for this turn" in scope.notes and getattr(do.named().get("to"), "pick", "") == "next":
        do = replace(do, duration="this turn")
    elif scope.last and scope.last.word is do.word and scope.notes & {"instead", "gap"}:
        do = replace(do, duration=scope.last.duration)
    step: tree.Step = do
    if part := binding.take_spare("per"):
        step = _per(do, part, scope)
    if part := binding.take_spare("REMARK"):
        step = remarked(step, part)
    if getattr(do.word, "may_fail", False) and (part := binding.take_spare("block")):
        step = tree.Attempt(step, False, tree.Closed(scope.read_effect(part, scope)), span=do.span)
    if binding.spare:
        raise misfit(binding.spare[0])
    return step


def takes_duration(word: object, length: str) -> bool:
    """What a verb does starts at once, so it cannot be for a later turn alone."""
    return isinstance(word, Change) or (getattr(word, "timed", False) and length[:3] != "in ")


def duration(token: Token, scope: Scope) -> str:
    """ "Your next turn" and "their next turn" must be that of whoever does the step."""
    person = token.marks & {"second", "third"}
    if person and ("third" in person) != (scope.viewpoint != "you"):
        raise misfit(token, 2)
    if token.value == "in a turn":
        scope.warn(
            span(token),
            "'{}' is read as the next turn of whoever has the card. "
            "Say 'its next turn', 'your next turn' or 'during your opponent's next turn'.",
            "'{}' se lee como el próximo turno de quien tiene la carta. "
            "Di 'su próximo turno', 'tu próximo turno' o 'durante el próximo turno de tu "
            "oponente'.",
        )
        return "in its turn"
    return str(token.value)


def _per(do: tree.Do, part: Branch, scope: Scope) -> tree.Step:
    group, word = part.one("selector"), part.one("FOR").value
    if group is None:
        scope.note("per")
        return scaled(do, amounts.value(part, scope), span(part))
    named = [Mention(arg, "picked") for arg in do.args if arg == pronouns.OPPONENT]
    with scope.within(mentions=(*scope.mentions, *named)):  # "... for each unit they control"
        found = selectors.described(group, scope, "HOW_MANY") if not group.one("PICK") else None
    makes = any(isinstance(arg, tree.Cards) for arg in do.args)
    if (found and only_players(found) and not found.ref and word == "for" and not makes) or (
        found and not has_players(found)
    ):
        if word == "on behalf" or not (group.one("EACH") or word == "per"):
            raise misfit(part, 1)
        scope.note("per")
        count, every = amounts.number_of(found, span(group)), group.one("HOW_MANY")
        return scaled(do, amounts.divided(count, every) if every else count, span(part))
    who = selectors.selector(group, scope, ANYONE)
    picks = any(isinstance(arg, tree.Selector) and arg.ref != "you" for arg in do.args)
    if not only_players(who) or (picks and who.ref != "you"):
        raise misfit(part, 1)
    return tree.For(who, do, span=do.span)


def _bind_subject(binding: Binding, branch: Branch | None) -> None:
    """A card that is the subject is one of the verb's arguments. A player is whoever does it."""
    scope, frame = binding.scope, binding.frame
    takes = frame.word.takes
    name = frame.subject or next(
        (
            n
            for n in ("subject", "to")
            if n in takes and (n == "subject" or isinstance(frame.word, Change))
        ),
        "",
    )
    param = takes[name] if name else ANYONE
    assert isinstance(param, params.Targets)
    if branch is None:
        return
    if span(branch) == scope.agent:
        found = pronouns.YOU
    else:
        with scope.within("subject"):
            found = selectors.selector(branch, scope, param)
    changed = frame.mode == "standing" or (binding.restates and found in scope.victims)
    if found == pronouns.YOU or (changed and only_players(found)):
        if frame.subject:
            binding.args[name] = replace(found, span=span(branch))
            scope.note("said of them")
        return
    if binding.restates and scope.replacing and scope.replacing.subject == "card":
        sources = (m.selector for m in scope.mentions[:1] if m.types)
        if not name and (found in sources or branch.one("IT")):
            return  # "It deals twice that much" is said of any card that would deal damage.
    # "This unit deals 2 damage" is "deal 2 damage", but a unit does not gain or lose life.
    acts = (
        found.ref == "self"
        and not found.filters
        and any(getattr(p, "cards", 0) or isinstance(p, params.CardName) for p in takes.values())
    )
    if (
        only_players(found)
        or not (name or acts)
        or (name and not frame.subject and frame.word is scope.setting.vocabulary.giver)
    ):
        raise fault(span(branch), "'{}' cannot do that.", "'{}' no puede hacer eso.", 1)
    if name:
        binding.args[name] = found
    scope.own = found
    scope.note("subject is own")


def _bind_clitic(binding: Binding) -> None:
    """The "-la" of "destrúyela". A "-le" may only announce what follows, as in "dale a"."""
    scope, verb = binding.scope, binding.verb
    mark = next((m[1:] for m in getattr(verb, "marks", ()) if m[0] == "-"), "")
    if not mark or "gap" in scope.notes:
        return
    targets = [(n, p) for n, p in binding.frame.word.takes.items() if isinstance(p, params.Targets)]
    name, param = next(
        ((n, p) for n, p in targets if n not in binding.given and n not in binding.args), ("", None)
    )
    if param is None:
        if mark not in ("to it", "to them", "self") or not targets:
            raise misfit(verb)
        return
    if mark == "you" or (mark == "self" and (not param.cards or scope.viewpoint != "you")):
        found = pronouns.player(scope, "you", span(verb)) if mark == "you" else pronouns.YOU
    elif mark == "self":
        found = scope.subject or scope.setting.this
    elif (
        mark.startswith("to") and param.players and scope.mentions and not scope.mentions[-1].types
    ):
        found = pronouns.player(scope, "they", span(verb))
    else:
        found = pronouns.card(scope, span(verb), mark.endswith("them"), use=param)
    binding.args[name] = replace(found, span=span(verb))
    scope.own = scope.own or (None if only_players(found) else found)


def _plainest(do: tree.Do, scope: Scope) -> tree.Do:
    """ "discard two cards from your hand" is the plain "discard 2"."""
    if len(do.args) != 1 or not isinstance(cards := do.args[0], tree.Selector):
        return do
    plain = scope.setting.vocabulary.plainer(do.word)
    any_cards = cards.nouns == (CARD,) and not (cards.filters or cards.ref or cards.up_to)
    if plain and any_cards and "unsaid pick" in scope.notes and cards.pick != "top":
        check_part(do, scope.setting)
        return tree.Do(plain, (tree.Constant(cards.count),), span=do.span)
    return do
