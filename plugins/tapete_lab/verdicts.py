"""When a card's figures are enough to call it too strong, too weak or fair."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil, hypot
from typing import TYPE_CHECKING, Literal

from tapete_lab.estimates import reach

if TYPE_CHECKING:
    from tapete_lab.impacts import Figure

Verdict = Literal["strong", "weak", "fair", "unknown"]

OFF = 0.03
"""A card is named only if its impact is this far from 0, or is most of the way to a blank's."""
FAIR = 0.05
"""A card is fair once its whole interval is this near to 0."""
FALSE_ALARMS = 0.05
"""The chance that a run names any card at all whose true impact is 0."""
FEWEST = 15
"""A card is judged as one of at least so many, since whoever asks about one will ask about more."""
LOOKS = 4
"""Looking after every round gives chance about as many tries as this many separate runs."""
WARY = 20
"""How many times less of that risk is taken in calling a suspect card fair."""
MIN_GAMES = 50
"""With fewer, the error itself is too unsure."""
DISCORD = 3
"""Standard errors between two trainings, past which more games would not bring them together."""
RARELY, READILY = 0.15, 0.7
"""Shares of a card's copies. One that bots play less than readily is also forced on them."""

MORE_GAMES = ("too few games", "no better than a blank")
"""The reasons for `unknown` that playing on may remove."""


def _bar(figure: Figure, compared: int = 1) -> float:
    """It is the same however long the run is, so stopping early gains nothing."""
    return reach(figure.games, FALSE_ALARMS / (max(1, compared) * LOOKS))


def _bar_for_naming(figure: Figure, compared: int) -> float:
    return _bar(figure, max(compared, FEWEST))


def _beats(one: Figure, other: Figure) -> bool:
    """Where a training leans the same way on both, that takes nothing from the difference."""
    error = max(hypot(one.noise, other.noise), abs(one.lean - other.lean))
    return one.value - other.value > _bar(one) * error


def is_rare(figure: Figure | None) -> bool:
    shares = (figure.played, figure.playable) if figure else ()
    return any(share is not None and share < RARELY for share in shares)


def is_doubted(figure: Figure) -> bool:
    """Whether always playing it would be much unlike what bots do."""
    return figure.played is not None and figure.played < READILY


def stands_out(figure: Figure | None, compared: int) -> bool:
    if figure is None:
        return False
    return abs(figure.value) >= max(OFF, _bar_for_naming(figure, compared) * figure.error)


@dataclass(frozen=True)
class Evidence:
    """A card at one cost: as bots play it, when they must play it, and beside a blank."""

    figure: Figure
    forced: Figure | None = None
    blank: Figure | None = None
    held: bool = False
    """Whether players hold it, and so could leave it unplayed."""

    def verdict(self, compared: int) -> tuple[Verdict, str]:
        """With the reason, if it is `unknown`."""
        figure, forced, blank = self.figure, self.forced, self.blank if self.held else None
        value, error, unsure = figure.value, figure.error, MORE_GAMES[0]
        if figure.games < MIN_GAMES:
            return "unknown", unsure
        if value > 0 and stands_out(figure, compared):
            return "strong", ""
        if abs(figure.lean) > DISCORD * figure.noise and not stands_out(figure, compared):
            return "unknown", "trainings differ"
        if forced and _beats(forced, figure):
            return "unknown", "better forced"
        if blank and _beats(blank, figure):
            return "unknown", "better held"
        if self.held and (figure.played is None or (is_doubted(figure) and not forced)):
            return "unknown", unsure
        # A card is worth the best that can be done with it, so both ways of playing must agree.
        best, doubt = (forced.value, forced.error) if forced and is_doubted(figure) else (-1, 0)
        blankish = blank and value <= min(0.7 * blank.value, -OFF / 2)
        if value <= -_bar_for_naming(figure, compared) * error and (value <= -OFF or blankish):
            return ("weak", "") if best + 2 * doubt < 0 else ("unknown", unsure)
        margin = _bar(figure, self._wariness()) * error
        if abs(value) >= OFF or abs(value) + margin > FAIR or best + doubt > FAIR:
            return "unknown", unsure
        if is_rare(figure) or (self.held and not (blank and _beats(figure, blank))):
            return "unknown", MORE_GAMES[1]
        return "fair", ""

    def _wariness(self) -> int:
        """A card that bots often keep, and that does no good when they must play it, is suspect."""
        forced, blank = self.forced, self.blank
        suspect = is_doubted(self.figure) and forced and blank and not _beats(forced, blank)
        return WARY if suspect else 1

    def more_games(self, compared: int, games: int) -> int:
        """About how many more games would give a verdict, if the figures stayed where they are."""
        figure, blank = self.figure, self.blank if self.held else None
        size, margin = abs(figure.value), FAIR - abs(figure.value)
        if blank:
            margin = min(margin, (figure.value - blank.value) / 1.2)
        bar = _bar(figure, self._wariness())
        named = size >= OFF or (blank and figure.value <= 0.7 * blank.value)
        wanted = size / _bar_for_naming(figure, compared) if named else margin / bar
        return 100 * max(1, ceil(games * ((figure.error / max(wanted, 0.002)) ** 2 - 1) / 100))


def leans(figure: Figure | None) -> bool:
    """Whether it would be named, if it had been the only card looked at, and only once."""
    return bool(figure and abs(figure.value) >= max(OFF, reach(figure.games) * figure.error))
