variant: brisca
scenarios:
  - name: The Tres beats the Rey, and its player leads next
    given:
      trump: [Sota de oros]
      stock: [Dos de bastos, Cuatro de bastos, Cinco de bastos]
      p1: {hand: [Rey de copas, Seis de espadas]}
      p2: {hand: [Tres de copas, Siete de espadas]}
    steps:
      - p2 cannot play Tres de copas
      - p1 play Rey de copas
      - expect: {p1: {trick: [Rey de copas]}}
      - p2 play Tres de copas
      - expect:
          active: p2
          p1: {points: 0, hand: [Seis de espadas, Cuatro de bastos]}
          p2: {points: 14, tricks: 2, hand: [Siete de espadas, Dos de bastos]}

  - name: The lowest trump beats an As, and nobody has to follow suit
    given:
      trump: [Sota de oros]
      stock: [Dos de bastos]
      p1: {hand: [As de copas, Seis de espadas]}
      p2: {hand: [Dos de oros, Cuatro de copas]}
    steps:
      - p1 play As de copas
      - p2 play Dos de oros
      - expect: {p2: {points: 11}}

  - name: A card of another suit loses, and the loser draws the face-up trump
    given:
      trump: [Sota de oros]
      stock: [Dos de bastos]
      p1: {hand: [Dos de copas, Seis de espadas]}
      p2: {hand: [As de bastos, Cuatro de copas]}
    steps:
      - p1 play Dos de copas
      - p2 play As de bastos
      - expect: {trump: 0, p1: {points: 11}, p2: {hand: [Cuatro de copas, Sota de oros]}}

  - name: The suit is still trumps once the face-up card is drawn
    given:
      trump: [Dos de espadas]
      stock: [As de bastos]
      p1: {hand: [Cinco de copas]}
      p2: {hand: [Cuatro de copas]}
    steps:
      - p1 play Cinco de copas
      - p2 play Cuatro de copas
      - p1 play As de bastos
      - p2 play Dos de espadas
      - expect: {winner: p2, p2: {points: 11}}

  - name: The Siete takes a face-up card with points, and then the Dos takes the Siete
    given:
      trump: [As de oros]
      p1: {hand: [Siete de oros, Dos de oros, Siete de copas], tricks: [Dos de copas]}
    steps:
      - p1 cannot swap Dos de oros
      - p1 cannot swap Siete de copas
      - p1 swap Siete de oros
      - p1 swap Dos de oros
      - expect: {trump: [Dos de oros], p1: {hand: [As de oros, Siete de oros, Siete de copas]}}

  - name: There is no swap before winning a trick
    given:
      trump: [As de oros]
      p1: {hand: [Siete de oros, Dos de copas]}
    steps:
      - p1 cannot swap Siete de oros

  - name: The swap can be switched off
    rules: {swap: false}
    given:
      trump: [As de oros]
      p1: {hand: [Siete de oros, Cinco de copas], tricks: [Dos de copas]}
    steps:
      - p1 cannot swap Siete de oros

  - name: Sixty each is a draw
    given:
      p1: {points: 49, hand: [As de copas]}
      p2: {points: 60, hand: [Dos de copas]}
    steps:
      - expect: {winner: draw}

  - name: Partners add their points
    players: 4
    given: &last_trick
      p1: {points: 30, hand: [As de copas]}
      p2: {points: 50, hand: [Dos de copas]}
      p3: {points: 25, hand: [Cuatro de copas]}
      p4: {points: 4, hand: [Cinco de copas]}
    steps:
      - expect: {winner: [p1, p3]}

  - name: Four can also play each for themselves
    players: 4
    rules: {partners: false}
    given: *last_trick
    steps:
      - expect: {winner: p2}
