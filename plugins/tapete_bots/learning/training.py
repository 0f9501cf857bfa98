"""Which skill a game gets: one that ships or is cached, or the nearest of those trained further.

Training counts work and not time, and its games have seeds of their own. So where it starts fixes
where it ends, however the games are shared out.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain, pairwise
from math import ceil, hypot, sqrt
from pathlib import Path
from typing import Any, TypeAlias, cast
from weakref import WeakKeyDictionary

from tapete import CardDef, Deck, Rules, State, Stream, TapeteError, Text, evaluate
from tapete.cli import echo
from tapete.files import write_file
from tapete_bots.learning.company import find_hosts
from tapete_bots.learning.lesson import Lesson
from tapete_bots.learning.skill import Skill
from tapete_bots.uniform import Uniform
from tapete_dsl.cache import cache_file, digest

FULL, BRIEF = 100, 3
"""Efforts: that of `learner`, and that for a bot whose opponent is waiting."""
FURTHER = (6, 12)
"""The efforts that are added to a brief training, one by one, while it does not beat `random`."""
LOOKS, CLEARLY = (0, 10, 20, 40, 80), 2.2
WORK, GAMES = 14_000, 40
"""The most of each for a unit of effort."""
BATCH = 10
"""Fixed, and merged in order, so that sums come out the same however the work is shared."""
COPYING = 0.15
"""The share of a first training in which it copies `greedy`, if the variant has an evaluation."""
TRAINED = 25
"""The games that a card must have come up in. For a rare card that is new, training goes on."""
FILES_KEPT = 60
SHIPPED = Path(__file__).with_name("skills")
FORMAT = 2
LINES = 2
"""How many separate trainings a verdict rests on."""

Play: TypeAlias = Callable[[Callable[[range], Any], range], Iterable[Any]]
"""Calls a function on each batch of some games' numbers, and gives the results in order."""

KNOWN: WeakKeyDictionary[Rules, dict[tuple[int, int], Skill]] = WeakKeyDictionary()
"""The skills that bots use in this process, by seats and effort."""
READY: dict[int, Skill] = {}
"""By seats, the skills for every ruleset, in a process that cannot train: an exported site's."""

LEARNING = Text("Learning the game: {:.0%}", "Aprendiendo el juego: {:.0%}")


def batches(games: range) -> Iterator[range]:
    return (games[first : first + BATCH] for first in range(0, len(games), BATCH))


def here(work: Callable[[range], Any], games: range) -> Iterator[Any]:
    return map(work, batches(games))


def skill_for(state: State, effort: int) -> Skill:
    """For a bot in mid-game. The game's decks serve only if the variant has none."""
    rules, seats = cast(Rules, state.rules), len(state.seats)
    if seats in READY:
        return READY[seats]
    known = KNOWN.setdefault(rules, {})
    if (seats, effort) not in known:
        own = any(not deck.problems for deck in rules.decks.values())
        known[seats, effort] = trained(rules, seats, effort, () if own else state.decks)
    return known[seats, effort]


def is_evaluated(state: State) -> bool:
    """Whether the variant can say who is ahead in the middle of a turn."""
    return not state.rules.variant.whole_turns and evaluate(state, 0) is not None


@cache
def shipped(variant: str, seats: int, line: int = 0) -> Skill | None:
    return Skill.read(SHIPPED / f"{family_of(variant, seats, line)}.json")


def trained(
    rules: Rules,
    seats: int,
    effort: int,
    decks: Sequence[Deck] = (),
    play: Play = here,
    tell: Callable[[float], object] | None = None,
    line: int = 0,
) -> Skill:
    """It practises with the variant's decks and with `decks`. `tell` hears the share done.

    Skills of different `line`s have no game and no forebear in common.
    """
    variant = rules.variant.name
    base, family = shipped(variant, seats, line), family_of(variant, seats, line)
    if base and effort <= BRIEF:
        return base
    legal = [deck for deck in rules.decks.values() if not deck.problems]
    decks = [*{str(deck.plain()): deck for deck in (*legal, *decks)}.values()]
    cards, setting = {c.name: _mark(c, decks) for c in rules.cards.values()}, _setting(rules)

    def distance(skill: Skill) -> int:
        return len(skill.cards.items() ^ cards.items()) + (skill.setting != setting)

    # A brief training starts afresh, so that a seed fixes a game at the table whatever is cached.
    reach = len(cards) * (effort > BRIEF)
    near = [one for one in _cached(f"{family}-{effort}") if distance(one) <= reach]
    origin = min([base, *near] if base and effort <= FULL else near, key=distance, default=None)
    if origin and origin.setting == setting and cards.items() <= origin.cards.items():
        return origin
    start, fresh, share = Skill(), frozenset(cards), 1.0
    if origin:
        fresh = frozenset(name for name in cards if cards[name] != origin.cards.get(name))
        share = 0.02 + 1.5 * len(fresh) / max(1, len(cards)) + 0.3 * (origin.setting != setting)
        start = origin.without(fresh)
    guests: list[dict[str, float]] = [{} for _ in decks]
    for name in sorted(fresh):
        for index in find_hosts(rules, rules.cards[name], dict(enumerate(decks)))[0]:
            guests[index][name] = 0.3 if rules.cards[name] in decks[index].cards else 1
    lesson = Lesson(rules, seats, [deck.plain() for deck in decks], guests, start, line)
    opening = rules.new_game(0, players=seats, decks=decks[:1] * seats).state
    if not origin and effort > BRIEF and is_evaluated(opening):
        lesson = replace(lesson, teacher=rules.host.bot("greedy"))
    settled = fresh if origin and origin.setting == setting and share < 0.5 else None
    lesson = replace(lesson, only_guests=bool(settled))
    quiet, tell = not tell and effort <= BRIEF, tell or in_lines()  # Until it has to go on.
    skill = _train(
        lesson, settled, effort * min(1, share), play, (lambda _: None) if quiet else tell
    )
    for _ in range(3 * (effort > BRIEF)):
        if any(0 < skill.met.get(name, 0) < TRAINED for name in settled or ()):
            skill = _train(replace(lesson, skill=skill), settled, effort / 10, play, lambda _: None)
    if lesson.teacher:
        skill = replace(skill, outplayed=_lead(replace(lesson, skill=skill), play) < -CLEARLY)
    elif effort >= BRIEF:
        skill = _proven(replace(lesson, skill=skill), effort, play, tell)
    skill = replace(skill, cards=cards, setting=setting)
    _keep(skill, f"{family}-{effort}")
    return skill


def _lead(lesson: Lesson, play: Play) -> float:
    """In standard errors, how far a skill is ahead of the teacher. It stops once that is clear."""
    edges: list[float] = []
    for games in pairwise(LOOKS):
        edges += chain(*play(lesson.duel, range(*games)))
        if abs(lead := sum(edges) / (hypot(*edges) or 1)) > CLEARLY:
            break
    return lead


def _proven(lesson: Lesson, effort: int, play: Play, tell: Callable[[float], object]) -> Skill:
    """A brief training goes on until it beats `random`. A skill that ends up behind is dropped."""
    for more in (*FURTHER * (effort == BRIEF), 0):
        lead = _lead(replace(lesson, teacher=Uniform), play)
        if lead > CLEARLY or not more:
            break
        lesson = replace(lesson, skill=_train(lesson, None, more, play, tell))
    return lesson.skill if lead >= 0 else replace(lesson.skill, moves={}, idle=[])


def _train(
    lesson: Lesson,
    fresh: frozenset[str] | None,
    effort: float,
    play: Play,
    tell: Callable[[float], object],
) -> Skill:
    from tapete_bots.learning.fitting import Fitter

    fitter, steps = Fitter(lesson.skill, fresh), ceil(4 * sqrt(effort))
    done, first, games, past = 0.0, lesson.skill.games, 2, list[Skill]()
    while done < 1:
        tell(done)
        teacher = lesson.teacher if done < COPYING else None
        past.append(fitter.skill)
        elder = None if teacher or fresh else Stream(first, "elder").choice(past)
        work = replace(lesson, skill=fitter.skill, teacher=teacher, elder=elder).batch
        notes = list(play(work, range(first, first := first + games)))
        fitter.learn(notes, min(1, 2.1 - 2 * done), bool(teacher))
        spent = max(sum(one.work for one in notes) / WORK, games / GAMES) / effort
        done, games = done + spent, ceil(games / spent / steps / (1 + bool(teacher)))
    tell(1)
    return fitter.skill


def in_lines() -> Callable[[float], None]:
    """Tells the progress of a training on standard error, by quarters."""
    quarters = [0.0, 0.25, 0.5, 0.75, 1.0]

    def tell(done: float) -> None:
        while quarters and quarters[0] <= done:
            echo(LEARNING.format(quarters.pop(0)), err=True)

    return tell


def _mark(card: CardDef, decks: Sequence[Deck]) -> str:
    """What changes if there is anything new to learn about a card."""
    script = " ".join(card.written.get("script", "").split())
    about = card.type.name, sorted(card.stats.items()), sorted(card.tags), script
    return digest(ascii((about, any(card in deck.cards for deck in decks))).encode())[:8]


def _setting(rules: Rules) -> str:
    """The same, for all that is not a card or a deck."""
    recipe = rules._recipe()
    parts = [recipe.get("game"), recipe["house_rules"], rules.mechanics.plain()]
    parts += [(plugin.name, plugin.source) for plugin in rules.plugins]
    return digest(ascii(parts).encode())


def family_of(variant: str, seats: int, line: int) -> str:
    name = variant if variant.isascii() and variant.isalnum() else digest(ascii(variant).encode())
    return f"{name[:40]}-{seats}{'b' * line}-v{FORMAT}"


def _files(pattern: str) -> list[Path]:
    """The newest first."""
    with suppress(OSError, RuntimeError):
        return sorted(cache_file("skills").glob(pattern), key=lambda file: -file.stat().st_mtime)
    return []


def _cached(prefix: str) -> list[Skill]:
    return [skill for file in _files(f"{prefix}-*.json") if (skill := Skill.read(file))]


def _keep(skill: Skill, prefix: str) -> None:
    data = skill.packed()
    with suppress(OSError, RuntimeError, TapeteError):  # With no cache, every run is only slower.
        (folder := cache_file("skills")).mkdir(parents=True, exist_ok=True)
        write_file(folder / f"{prefix}-{digest(data)}.json", data)
        for old in _files("*.json")[FILES_KEPT:]:
            old.unlink()
