"""A bot that knows one trick, and reads it from its view."""

from tapete import Card, Move, Seat


class Poisoner:
    """Plays its Veneno cards first, and blocks the biggest attacker with them."""

    def __init__(self, min_attack: int = 2) -> None:
        self.min_attack = min_attack

    def choose(self, seat: Seat) -> Move:
        stats = {
            card["id"]: card["stats"]
            for player in seat.view()["players"]
            for zone in player["zones"].values()
            for card in zone["cards"]
        }

        def worth(move: Move) -> int:
            cards = [stats.get(arg.id, {}) for arg in move.args if isinstance(arg, Card)]
            if not cards or not cards[0].get("poison"):
                return 0
            if move.verb == "block":
                attack: int = cards[1]["attack"]
                return attack if attack >= self.min_attack else -1
            return int(move.verb == "play")

        worths = [worth(move) for move in seat.decision.options]
        options = zip(seat.decision.options, worths, strict=True)
        return seat.random.choice([move for move, value in options if value == max(worths)])
