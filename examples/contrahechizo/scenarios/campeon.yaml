variant: campeon
cards:
  - {name: Réplica, type: utilidad, cost: 1, script: Counter a card. Draw a card.}
  - {name: Rayo, type: utilidad, script: Deal 4 damage to your opponent.}
  - {name: Ogro, type: unidad, cost: 2, attack: 5, defense: 5, script: "On play: gain 3 life."}
scenarios:
  - name: a countered card is paid for, and does nothing
    given:
      p1: {life: 10, hand: [Ogro], resources: {mana: 2}}
      p2: {hand: [Réplica], deck: [Rayo], resources: {mana: 1}}
    steps:
      - p1 play Ogro
      - p2 play Réplica
      - expect: {p1: {life: 10, board: 0, graveyard: [Ogro], resources: {}}, p2: {hand: [Rayo]}}
  - name: an answer can be answered
    given:
      p1: {hand: [Rayo, Réplica], resources: {mana: 1}}
      p2: {hand: [Réplica], resources: {mana: 1}}
    steps: [p1 play Rayo, p2 play Réplica, p1 play Réplica, expect: {p2: {life: 16}}]
  - name: with nothing to answer it cannot be played
    given: {p1: {hand: [Réplica], resources: {mana: 1}}}
    steps: [p1 cannot play Réplica]
