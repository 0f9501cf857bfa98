"""What `balance` knows of each card so far, and which games it plays next."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field, replace
from statistics import fmean, median

from tapete import CardDef, Rules
from tapete.files import Node
from tapete_bots.learning.company import COPIES, can_keep_company, find_hosts, is_set_apart
from tapete_bots.learning.training import BRIEF, TRAINED
from tapete_lab.costs import FLOOR, Price, at_cost, cost_field, cost_of, price
from tapete_lab.experiment import Experiment
from tapete_lab.impacts import Figure, Impacts
from tapete_lab.rounds import Round
from tapete_lab.tally import Tally
from tapete_lab.trials import Entry, Orders, Way
from tapete_lab.verdicts import FAIR, MORE_GAMES, OFF, RARELY, Evidence, Verdict, is_doubted

FIRST_ROUND = 120
MAX_ROUND = 2_000
VERSIONS = 2
PATIENCE = 400
"""A card that no deck can be made to hold, and has not come in so many games, is given up."""
SURE_BLANK = 0.007
EASIEST = 0.005
"""The impact that is soonest found fair, since a card must also be seen to beat a blank."""
ROOM = 0.035
"""About how far from that an impact can be, and still be found fair in the end."""
FINISHED = 0.9
PASSED_ON, ALWAYS = 0.25, 0.9
"""Shares of the copies: that others get to play, and that come out of their owner's pile."""
LOPSIDED = 0.3
"""A deck that wins less than this part of its share, or loses as seldom, shows little of a card."""

_WAYS: tuple[Way, ...] = ("bought", "drawn", "chosen", "deck", "summoned")


@dataclass(frozen=True)
class Finding:
    """What is known of one card. `by_cost` has a finding for each cost that it was played at."""

    card: CardDef
    way: Way | None
    evidence: Evidence | None
    verdict: Verdict
    reason: str
    """Why the verdict is `unknown`."""
    by_cost: Mapping[int, Finding] = field(default_factory=dict)
    costs: range = range(0)
    """The costs that could mend it."""
    price: Price | None = None

    @property
    def figure(self) -> Figure | None:
        return self.evidence.figure if self.evidence else None

    @property
    def mended_at(self) -> int | None:
        """Of the costs at which it was found fair, the nearest to where its impact is 0."""
        fair = [
            cost
            for cost in self.costs
            if cost in self.by_cost and self.by_cost[cost].verdict == "fair"
        ]
        best = self.price.best if self.price else 0
        return min(fair, key=lambda cost: abs(cost - best), default=None)


class Inquiry:
    """`load` gives the variant with some more changes, as `--set` would."""

    def __init__(
        self, base: Experiment, cards: list[CardDef], load: Callable[[dict[str, str]], Rules]
    ) -> None:
        self.base, self.cards, self.load = base, cards, load
        self.rules = rules = base.arms[0].rules
        self.impacts = Impacts(rules, against_ordinary=True)
        self.able = False
        """Whether every bot has been seen to beat `random`."""
        self.decks = decks = [rules.deck(Node.of(deck)) for deck in base.arms[0].decks]
        given = dict(enumerate(decks[: base.fixed_decks]))
        self.hosts: dict[str, list[int]] = {}
        self.faults: dict[str, str] = {}
        for card in cards:
            hosts, fault = find_hosts(rules, card, given)
            if not hosts:
                hosts, fault = find_hosts(rules, card, dict(enumerate(decks)))
            self.hosts[card.name], self.faults[card.name] = hosts, fault
        self._held = {card.name for deck in decks for card in deck.cards}
        costs = [cost for card in rules.cards.values() if (cost := cost_of(card))] or [0]
        self._dearest, self._usual = max(costs), median(costs)

    def school(self) -> Rules:
        """The version to train on, in which the cards come up as they will when they are judged."""
        changes = self._copies({card.name: 1 for card in self.cards})
        return self.load(changes) if changes else self.rules

    def findings(self, tally: Tally) -> list[Finding]:
        figures = self.impacts.figures()
        return [self._judge(card, figures, tally) for card in self.cards]

    def _judge(self, card: CardDef, figures: Mapping[Entry, Figure], tally: Tally) -> Finding:
        name, printed, column = card.name, cost_of(card), cost_field(card.type)
        way = next((way for way in _WAYS if Entry(name, way) in figures), None)
        if way is None:
            return Finding(card, None, None, "unknown", "no figure")
        if way in ("deck", "summoned") or not card.automated:
            reason = way if card.automated else "not automated"
            return Finding(card, way, Evidence(figures[Entry(name, way)]), "unknown", reason)
        tried = {e.cost: f for e, f in figures.items() if e == Entry(name, way, e.cost)}
        unmet, strong_only = self._unmet(card, tally), self._understated(card, tally)
        uses = self.impacts.uses
        if way == "drawn" and uses["drawn", name, None] > ALWAYS * uses["piled", name, None]:
            unmet = unmet or "drawn anyway"

        def at(cost: int | None, compared: int) -> Finding:
            forced, blank = figures.get(Entry(name, way, cost, True)), figures.get(Entry("", way))
            held = bool(self.impacts.uses["offered", name, cost])
            evidence = Evidence(tried[cost], forced, blank, held)
            called, reason = evidence.verdict(compared)
            rising = reason in MORE_GAMES and tried[cost].value >= OFF
            if called != "strong" and strong_only and not rising:
                called, reason = "unknown", strong_only
            elif way == "drawn" and called != "strong" and _is_unplayable(tried[cost]):
                # If a lower cost lets it be played, it lacks nothing but a price that can be paid.
                cheaper = any(not _is_unplayable(f) for c, f in tried.items() if c is not None)
                called, reason = replace(evidence, held=False).verdict(compared)
                if not cheaper or cost is not None:
                    called, reason = "unknown", "unplayable"
            elif called in ("fair", "strong") and self._is_blank(card):
                called, reason = "unknown", "does nothing"
            return Finding(
                card, way, evidence, *(("unknown", unmet) if unmet else (called, reason))
            )

        found = at(None, len(self.cards))
        if printed is None or column is None:
            return found
        by_cost = {printed: found, **{cost: at(cost, 1) for cost in tried if cost is not None}}
        low, high = column.limits or (0, 99)
        if found.verdict == "strong":
            costs = range(printed + 1, min(high, printed + 12, max(self._dearest, printed) + 3) + 1)
        else:  # What is free and never runs out would be bought without end.
            costs = range(max(low, way == "bought"), min(printed, self._dearest + 1))
        # A cost that can hardly be paid is too high, whatever chance has made of its figure.
        points = {
            printed if c is None else c: Figure(-FAIR, OFF / 2, f.games)
            if way == "drawn" and _is_unplayable(f)
            else f
            for c, f in tried.items()
        }
        blank = figures.get(Entry("", way))
        floor = min(FLOOR, blank.value + blank.error) if blank else FLOOR
        curve = price(points, costs, self._usual, floor) if costs else None
        return replace(found, by_cost=dict(sorted(by_cost.items())), costs=costs, price=curve)

    def _unmet(self, card: CardDef, tally: Tally) -> str:
        """The first condition for any verdict that does not hold, or ""."""
        lines = self.base.arms[0].skills
        skills = [s for line in lines for (_, effort), s in line.items() if effort > BRIEF]
        hosts = [self.decks[index] for index in self.hosts[card.name]]
        if not self.able:
            return "weak bot"
        if sum(tally.reasons.values()) > (1 - FINISHED) * tally.counts["games",]:
            return "unfinished"
        drawn = not is_set_apart(self.rules, card)
        if drawn and any(skill.met.get(card.name, 0) < TRAINED for skill in skills):
            return "untrained"
        if hosts and not any(can_keep_company(self.rules, deck, card) for deck in hosts):
            return "no company"
        if self._wins(card, tally) < LOPSIDED / max(2, self.base.sides):
            return "hopeless deck" if self.base.sides > 1 else "seldom won"
        return ""

    def _understated(self, card: CardDef, tally: Tally) -> str:
        """Why a figure may show less than the card is worth, so that only `strong` can be said."""
        uses = self.impacts.uses
        if uses["passed", card.name, None] > PASSED_ON * uses["offered", card.name, None]:
            return "changes hands"
        if 1 - self._wins(card, tally) < LOPSIDED * (1 - 1 / max(2, self.base.sides)):
            return "unbeaten deck" if self.base.sides > 1 else "always won"
        return ""

    def _wins(self, card: CardDef, tally: Tally) -> float:
        """The win rate of the card's decks. Each counts as if it were as lopsided as the others."""
        if self.base.sides == 1:
            return tally.measures["wins",].value
        even, names = 1 / self.base.sides, (self.decks[n].name for n in self.hosts[card.name])
        rates = [r.value for n in names if (r := tally.measures.get(("deck", n))) and r.games >= 30]
        gap = fmean([abs(rate - even) for rate in rates] or [0])
        return even + gap if max(rates, default=0) > even else even - gap

    def _is_blank(self, card: CardDef) -> bool:
        """For one that nobody holds, and so cannot be compared with a card left unplayed."""
        cost = cost_field(card.type)
        numbers = (
            n for stat, n in card.stats.items() if stat not in ("copies", cost and cost.name)
        )
        return not (card.abilities.lines or any(numbers) or is_set_apart(self.rules, card))

    def next_round(self, findings: list[Finding], tally: Tally) -> Round | None:
        """None once there is nothing left to find out."""
        games = tally.counts["games",]
        usual = median([f.figure.error for f in findings if f.figure and f.way in _WAYS[:3]] or [1])
        doubts = {f.card.name: doubt for f in findings if (doubt := self._doubt(f, usual, games))}
        if not doubts or (games and not self.able):
            return None
        tried = {f.card: both for f in findings if (both := next_costs(f))}
        changes, loaded = self._copies(doubts), dict[str, Rules]()
        arms = [first := self.base.arms[0]]
        for version in range(VERSIONS if tried else bool(changes)):
            costs = {c: both[version] for c, both in tried.items() if both[version] != cost_of(c)}
            priced = {k: v for card, cost in costs.items() for k, v in at_cost(card, cost).items()}
            label = ", ".join([first.label, *map("=".join, (changes | priced).items())])
            if label not in loaded:
                loaded[label] = self.load(changes | priced) if changes or priced else first.rules
            named = {card.name: cost for card, cost in costs.items()}
            arms.append(replace(first, label=label, rules=loaded[label], costs=named))
        base, orders = (
            self.base,
            self._orders([f for f in findings if f.card.name in doubts], tally),
        )
        return Round(
            arms, base.players, base.seed, base.fixed_decks, False, [], orders, doubts, self.hosts
        )

    def _orders(self, findings: list[Finding], tally: Tally) -> Orders:
        """Blanks, while their figure could tip a verdict, and the cards that bots may underrate."""
        known = [e for f in findings for one in (f, *f.by_cost.values()) if (e := one.evidence)]
        blanks = [evidence.blank for evidence in known if evidence.held]
        needed = any(
            not b or (b.noise > SURE_BLANK and b.value + 4 * b.error > -FAIR) for b in blanks
        )
        held = frozenset(name for how, name, _ in self.impacts.uses if how == "offered" and needed)
        forced = frozenset(
            f.card.name
            for f in findings
            for one in [f.by_cost[cost] for cost in next_costs(f) if cost in f.by_cost] or [f]
            if one.figure and is_doubted(one.figure) and one.reason in MORE_GAMES
        )
        return Orders(held, forced, round(2 * tally.measures["turns",].value))

    def _doubt(self, finding: Finding, usual: float, games: int) -> float:
        """How much a card deserves to be seen: more if it looks off, or is little known."""
        figure, name = finding.figure, finding.card.name
        if figure is None or finding.reason in ("deck", "summoned", "not automated"):
            hosts = self.hosts[name]
            # One that has a figure with its deck gets a better one only by leading another.
            hopeful = len(hosts) > 1 if figure else bool(hosts) and games < 10 * PATIENCE
            waiting = games < PATIENCE or (hopeful and finding.card.automated)
            return (1 if name in self._held else 4) if waiting else 0
        if finding.reason not in MORE_GAMES:
            return 12 if next_costs(finding) else 0
        suspicion = min(abs(figure.value) / figure.error, 3) ** 2 if abs(figure.value) > OFF else 0
        return round((1 + 2 * suspicion) * min(figure.error / usual, 1.5) ** 2, 2) or 0.01

    def _copies(self, doubts: Mapping[str, float]) -> dict[str, str]:
        """Without decks, cards say how many copies there are, so those are what change."""
        changes, most = {}, sorted(doubts, key=lambda name: -doubts[name])
        for rank, name in enumerate(() if self.rules.variant.decks else most):
            copies = self.rules.cards[name].stats.get("copies")
            pressing = rank < 4 and (len(doubts) <= 4 or doubts[name] > 4)
            if copies is not None and copies < (wanted := COPIES if pressing else 1):
                changes[f"{name}.copies"] = str(wanted)
        return changes


def _is_unplayable(figure: Figure) -> bool:
    return figure.playable is not None and figure.playable < RARELY


def next_costs(finding: Finding) -> list[int]:
    """A cost for each version of the next round, or none if there is no call to try any."""
    curve, printed, costs = finding.price, cost_of(finding.card), finding.costs
    if curve is None or printed is None:
        return []
    if finding.reason == "unplayable":
        return [] if costs[0] in finding.by_cost else [printed, costs[0]]
    if finding.verdict not in ("strong", "weak") or finding.mended_at is not None:
        return []
    likely = [cost for cost in costs if curve.low - 1 <= cost <= curve.high + 1]
    open_ = [
        c for c in likely if c not in finding.by_cost or finding.by_cost[c].reason in MORE_GAMES
    ]
    known = {cost: one.figure for cost, one in finding.by_cost.items() if one.figure}
    spread = min(one.error**2 * one.games for one in known.values())

    def wait(cost: int) -> float:
        """The games that it would still take to be found fair, if luck has been against it."""
        error, games = (known[cost].error, known[cost].games) if cost in known else (FAIR, 0)
        miss = max(0, abs(curve.impacts[cost] - EASIEST) - error / 2)
        return spread * (2.5 / max(ROOM - miss, 0.005)) ** 2 - games + miss

    return [min(open_, key=wait)] * VERSIONS if open_ else []


def looked_at(findings: list[Finding], doubts: Container[str], games: int) -> int:
    """The games so far; but if only costs are in doubt, those at the costs that come next."""
    seen = [0]
    for finding in (one for one in findings if one.card.name in doubts):
        if finding.verdict == "unknown":
            return games
        tried = (finding.by_cost.get(cost) for cost in next_costs(finding))
        seen += [one.figure.games for one in tried if one and one.figure]
    return max(seen)


def round_size(games: int, left: int) -> int:
    """Rounds grow, since each look costs a fit, and gives chance another try."""
    size = min(max(FIRST_ROUND, games // 100 * 40), MAX_ROUND)
    return left if left < 1.5 * size else size
