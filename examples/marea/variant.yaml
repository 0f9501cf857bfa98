# A game of pushing your luck. Try it: tapete play examples/marea
name: marea
summary: Dive for pearls, and come up before you find the same thing twice.
players: 2-5

house rules:
  goal: {default: 50, min: 1, help: The pearls that start the last round.}

counters:
  life: 5
  pearls: 0

types:
  find: [worth]

zones:
  net: {}
  sea: {role: deck, shared: true, seen by: none, from: beach}
  beach: {role: discard, shared: true}

turn:
  diving:
    do: Put the top card of the sea into your net and resolve it.
    dive: >
      Put the top card of the sea into your net.
      If it has the same name as a card in your net,
      discard your net, lose 1 life and end your turn.
      Otherwise, resolve it.
  surfacing: >
    Gain pearls equal to the total worth of the cards in your net.
    Discard your net.

end: Your pearls are at least the goal.
last round: true
score: your pearls
