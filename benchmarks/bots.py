"""How strong and how fast a bot is against another, from each side in turn.

python benchmarks/bots.py VARIANT BOT RIVAL... GAMES

A first game, which is timed apart, has the bots train. An empty XDG_CACHE_HOME starts afresh.
In a game with no rivals, BOT has every seat.
"""

import sys
import time
from collections.abc import Callable

import tapete
from tapete_lab.estimates import proportion

Factory = Callable[[], tapete.Bot]


def match(rules: tapete.Rules, bot: Factory, rival: Factory, games: int) -> str:
    wins, unfinished, thoughts, began = 0, 0, [], time.process_time()
    numbers = range(rules.variant.players[0])
    sides = rules.teams or len(numbers)
    for number in range(games):
        seed, own = divmod(number, sides)
        game = rules.new_game(seed)
        bots = [bot() if seat % sides == own else rival() for seat in numbers]
        seats = [tapete.Seat(game, seat, seed) for seat in numbers]
        while not game.over:
            decision, before = game.decision, time.process_time()
            thinking = decision.player % sides == own
            game.apply(bots[decision.player].choose(seats[decision.player]))
            if thinking and len(decision.options) > 1:
                thoughts.append(time.process_time() - before)
        assert game.result
        unfinished += not game.result.finished
        wins += own in game.result.winners
    rate, seconds = proportion(wins, games), time.process_time() - began
    return (
        f"{wins} of {games} games, {rate['value']:.0%} ({rate['low']:.0%} to {rate['high']:.0%}); "
        f"{unfinished} unfinished; {games / seconds:.3g} games a second; "
        f"{sum(thoughts) / len(thoughts):.3f} s a move, "
        f"{sorted(thoughts)[len(thoughts) * 95 // 100]:.3f} s at the 95th percentile"
    )


if __name__ == "__main__":
    variant, bot, *rivals, games = sys.argv[1:]
    rules = tapete.load(variant)
    for rival in rivals:
        bots, start = [*map(rules.host.bot, (bot, rival))], time.process_time()
        match(rules, *bots, 1)
        print(f"{variant}: ready in {time.process_time() - start:.0f} s")
        print(f"{variant}: {bot} beat {rival} in", match(rules, *bots, int(games)), flush=True)
