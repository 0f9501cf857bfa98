"""How strong and how fast a bot is against another, over both seats.

python benchmarks/bots.py VARIANT BOT RIVAL GAMES [--unaided]

With --unaided the variant's evaluation is withheld from BOT, which has to learn one.
"""

import sys
import time
from collections.abc import Callable
from dataclasses import replace

import tapete
from tapete_lab.estimates import proportion

Factory = Callable[[], tapete.Bot]


def match(
    rules: tapete.Rules, bot: Factory, rival: Factory, games: int, unaided: bool = False
) -> str:
    wins, thoughts, began, thinking = 0, [], time.process_time(), False
    if unaided:
        given = rules._answers[tapete.evaluate]
        withheld = {tapete.evaluate: lambda *asked: None if thinking else given(*asked)}
        rules = replace(rules, _answers={**rules._answers, **withheld})
    for number in range(games):
        seed, own = divmod(number, 2)
        game = rules.new_game(seed)
        bots = [bot() if seat == own else rival() for seat in (0, 1)]
        seats = [tapete.Seat(game, seat, seed) for seat in (0, 1)]
        while not game.over:
            decision, before = game.decision, time.process_time()
            thinking = decision.player == own
            game.apply(bots[decision.player].choose(seats[decision.player]))
            if thinking and len(decision.options) > 1:
                thoughts.append(time.process_time() - before)
        assert game.result
        wins += own in game.result.winners
    rate, seconds = proportion(wins, games), time.process_time() - began
    return (
        f"{wins} of {games} games, {rate['value']:.0%} ({rate['low']:.0%} to {rate['high']:.0%}); "
        f"{games / seconds:.3g} games a second; {sum(thoughts) / len(thoughts):.3f} s a move, "
        f"{sorted(thoughts)[len(thoughts) * 95 // 100]:.3f} s at the 95th percentile"
    )


if __name__ == "__main__":
    variant, bot, rival, games = sys.argv[1:5]
    rules = tapete.load(variant)
    bots = map(rules.host.bot, (bot, rival))
    print(
        f"{variant}: {bot} beat {rival} in",
        match(rules, *bots, int(games), "--unaided" in sys.argv),
    )
