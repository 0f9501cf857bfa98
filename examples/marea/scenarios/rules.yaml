scenarios:
  - name: Coming up banks the net
    given: {p1: {net: [Oyster]}, sea: [Giant clam, Limpet]}
    steps:
      - p1 dive
      - end turn
      - expect: {p1: {pearls: 8, life: 5, net: []}}

  - name: The same find twice loses the net and a life
    given: {p1: {net: [Oyster, Giant clam]}, sea: [Oyster, Limpet]}
    steps:
      - p1 dive
      - expect: {p1: {pearls: 0, life: 4, net: []}, active: p2}

  - name: A diver who drowns is out, and the others go on
    players: 3
    given:
      p1: {net: [Oyster], life: 1, pearls: 30}
      p3: {pearls: 3}
      sea: [Oyster, Octopus, Limpet, Mussel]
    steps:
      - p1 dive
      - expect: {winner: none, active: p2, p1: {pearls: 30}, p2: {pearls: 2}, p3: {pearls: 1}}
      - end turn
      - end turn
      - expect: {active: p2}
