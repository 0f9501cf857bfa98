"""The `random` bot."""

from tapete import Move, Seat


class Uniform:
    """Picks any legal move."""

    def choose(self, seat: Seat) -> Move:
        return seat.random.choice(seat.decision.options)
