# Additional costs of cards that stay in play.
variant: campeon
cards:
  - {name: Paje, type: unidad, attack: 1, defense: 1}
  - {name: Glotón, type: unidad, attack: 4, defense: 4, script: "As an additional cost, discard a card."}
  - {name: Yugo, type: equipo, script: "Como coste adicional, sacrifica una Unidad. La Unidad equipada tiene +3/+3."}
scenarios:
  - name: a unit's extra cost is paid
    given: {p1: {hand: [Glotón, Paje]}}
    steps: [p1 play Glotón, expect: {p1: {board: [Glotón], hand: [], graveyard: [Paje]}}]
  - name: and it cannot pay for itself
    given: {p1: {hand: [Glotón]}}
    steps: [p1 cannot play Glotón]
  - name: an Equipo whose cost takes its only bearer is lost
    given: {p1: {hand: [Yugo], board: [Paje]}}
    steps: [p1 play Yugo, expect: {p1: {board: [], graveyard: [Paje, Yugo]}}]
