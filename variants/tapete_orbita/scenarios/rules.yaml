scenarios:
  - name: A purchase goes to the discard pile, and the market is refilled
    given:
      p1: {hand: [Carguero, Carguero, Sonda]}
      market: [Barcaza, Urraca, Baliza, Baliza, Eclipse]
      shipyard: [Tasadora]
    steps:
      - p1 cannot buy Barcaza
      - p1 play Carguero
      - p1 play Carguero
      - p1 cannot buy Urraca
      - p1 buy Barcaza
      - expect:
          p1: {credits: 0, discard pile: [Barcaza], orbit: [Carguero, Carguero]}
          market: [Urraca, Baliza, Baliza, Eclipse, Tasadora]

  - name: Clean-up keeps stations, loses what is unspent, and remakes an empty deck
    given:
      p1: {hand: [Puerto franco, Barcaza, Sonda], deck: [Baliza]}
      horizon: [Gemelas]
    steps:
      - p1 play "Puerto franco"
      - p1 play Barcaza
      - end turn
      - expect: {p1: {credits: 0, orbit: [Puerto franco], hand: [Baliza, Barcaza, Sonda]}}
      - end turn
      - expect: {p1: {credits: 1}}

  - name: Exploring resolves the world, and cards hear of it
    given:
      p1: {data: 4, orbit: [Archivo de polvo]}
      horizon: [Mar de metano, Gemelas]
    steps:
      - p1 cannot explore Gemelas
      - p1 explore "Mar de metano"
      - expect: {p1: {fame: 3, credits: 2, data: 0, logbook: [Mar de metano]}}

  - name: Any other player may dodge a Corsaria, which stays in play to no effect
    players: 3
    given:
      p1: {hand: [Urraca]}
      p2: {fame: 5}
      p3: {hand: [Señuelo], deck: [Sonda]}
    steps:
      - p1 play Urraca
      - p3 dodge Señuelo
      - expect: {p1: {credits: 0, orbit: [Urraca]}, p2: {fame: 5}, p3: {hand: [Sonda]}}

  - name: Urraca hits the opponents who lead
    players: 4
    given:
      p1: {hand: [Urraca], fame: 9}
      p2: {fame: 5}
      p3: {fame: 2}
      p4: {fame: 5}
    steps:
      - p1 play Urraca
      - p2 pass
      - p3 pass
      - p4 pass
      - expect: {p1: {fame: 9}, p2: {fame: 4}, p3: {fame: 2}, p4: {fame: 4}}

  - name: Reaching the goal lets the others finish the round
    rules: {goal: 10}
    given:
      p1: {fame: 10}
      p2: {fame: 9, hand: [Velero solar]}
      horizon: [Selva de cristal, Gemelas]
    steps:
      - end turn
      - p2 play "Velero solar"
      - p2 explore "Selva de cristal"
      - p2 pass
      - expect: {winner: p2}
