"""How strong and how fast a bot is against another, over both seats.

python benchmarks/bots.py VARIANT BOT RIVAL GAMES
"""

import sys
import time
from math import sqrt

import tapete


def main(variant: str, bot: str, rival: str, games: int) -> None:
    rules = tapete.load(variant)
    wins, thoughts, began = 0, [], time.process_time()
    for number in range(games):
        seed, own = divmod(number, 2)
        game = rules.new_game(seed)
        bots = [rules.host.bot(bot if seat == own else rival)() for seat in (0, 1)]
        seats = [tapete.Seat(game, seat, seed) for seat in (0, 1)]
        while not game.over:
            decision, before = game.decision, time.process_time()
            game.apply(bots[decision.player].choose(seats[decision.player]))
            if decision.player == own and len(decision.options) > 1:
                thoughts.append(time.process_time() - before)
        assert game.result
        wins += own in game.result.winners
    share, seconds = wins / games, time.process_time() - began
    print(
        f"{variant}: {bot} beat {rival} in {wins} of {games} games, "
        f"{share:.0%} ± {1.96 * sqrt(share * (1 - share) / games):.0%}; {games / seconds:.3g} "
        "games a second; "
        f"{sum(thoughts) / len(thoughts):.3f} s a move, "
        f"{sorted(thoughts)[len(thoughts) * 95 // 100]:.3f} s at the 95th percentile"
    )


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], sys.argv[3], int(sys.argv[4]))
