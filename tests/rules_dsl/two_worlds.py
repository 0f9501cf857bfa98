"""Two games that differ only in cards that one seat cannot see, played with the same moves."""

from tapete import Card

AHEAD = 8


def samples_differ(one, other, seat, rng, moves=30):
    """Compare the seat's samples for as long as it has been shown the same in both games.

    Gives the moves that lead to a difference, or None, and how many comparisons were made.
    """
    made, compared = [], 0
    for _ in range(moves):
        if one.over or other.over or _shown(one, seat) != _shown(other, seat):
            break
        if one.decision.player == seat:
            compared += 1
            if not _same_future(one.sample(compared), other.sample(compared), rng):
                return made, compared
        if not (pair := _same_move(one, other, seat, rng)):
            break
        made.append(str(pair[0]))
        one.apply(pair[0])
        other.apply(pair[1])
    return None, compared


def _shown(game, seat):
    """A seat is taken to know the changes to the cards that it sees, even before they count."""
    state = game.state
    seen = [m for on, m in state.modifiers.items() if isinstance(on, int) or state.knows(seat, on)]
    return game.view(seat), game.log(seat), seen


def _same_move(one, other, seat, rng):
    """A move for each game, mostly of the card "Z". A choice of hidden cards may be any two."""

    def key(game, move):
        secret = move.verb == "choose"
        return move.verb, [
            None if secret and isinstance(a, Card) and not game.state.knows(seat, a) else str(a)
            for a in move.args
        ]

    pairs = [
        (ours, theirs)
        for ours in one.decision.options
        for theirs in other.decision.options
        if key(one, ours) == key(other, theirs)
    ]
    own = [pair for pair in pairs if "Z#" in str(pair[0])]
    return pairs and rng.choice(own if own and rng.random() < 0.8 else pairs)


def _same_future(one, other, rng):
    for _ in range(AHEAD):
        if _everything(one) != _everything(other):
            return False
        if one.over:
            break
        index = rng.randrange(len(one.decision.options))
        for game in (one, other):
            game.apply(game.decision.options[index])
    return True


def _everything(game):
    state = game.state
    cards = [
        [(card.name, state.modifiers.get(card)) for card in pile]
        for piles in state.zones.values()
        for pile in piles
    ]
    asked = game.over or (game.decision.player, game.decision.prompt, len(game.decision.options))
    return cards, state.counters, len(state.modifiers), asked
