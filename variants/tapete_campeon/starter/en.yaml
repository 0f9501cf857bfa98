# What `tapete new variant` starts a designer with.
variant: campeon
cards:
  - {name: Lantern keeper, type: unidad, cost: 2, attack: 2, defense: 1, script: "When you play this unit, draw a card."}
scenarios:
  - name: Lantern keeper draws a card
    given: {p1: {hand: [Lantern keeper], deck: [Lantern keeper], resources: {sangre: 2}}}
    steps:
      - p1 play "Lantern keeper"
      - expect: {p1: {board: [Lantern keeper], hand: 1}}
