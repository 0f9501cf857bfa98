# Changes of stats and of control, and a second Recurso of a kind.
variant: campeon
cards:
  - {name: Muro, type: unidad, attack: 1, defense: 3}
  - {name: Sombra, type: unidad, attack: 2, defense: 1, script: "sigilo. sigiloso, deal 3 to opponent"}
  - {name: Chispa, type: unidad, attack: 1, defense: 1, script: "On play: at the end of this turn, destroy this unit."}
  - {name: Mando, type: utilidad, script: take control of target enemy unit}
  - {name: Regalo, type: utilidad, script: Your opponent takes control of a unit you control.}
  - {name: Merma, type: utilidad, script: give -3/+0 to target unit}
  - {name: Ruina, type: utilidad, script: give -40/+0 to target unit}
  - {name: Giro, type: utilidad, script: swap attack and defense of target unit}
  - {name: Fugaz, type: utilidad, script: "give +3/+0 to target unit, at end of this turn (destroy that unit)"}
  - {name: Otra sangre, type: recurso, resource: sangre, threshold: 1, script: Your units have +7/+7.}
scenarios:
  - name: a swap uses the stats as they show
    given: {p1: {board: [Muro], hand: [Merma, Giro]}}
    steps: [p1 play Merma, p1 play Giro, expect: {stats: {Muro: 3/0}}]
  - name: however far below 0 they were pushed
    given: {p1: {board: [Muro], hand: [Ruina, Giro]}}
    steps: [p1 play Ruina, p1 play Giro, expect: {stats: {Muro: 3/0}}]
  - name: a change of control is no new arrival for Sigiloso
    given: {p1: {hand: [Mando]}, p2: {board: [Sombra]}}
    steps: [p1 play Mando, expect: {p1: {board: [Sombra]}, p2: {life: 20}}]
  - name: nor does it shake off a delayed effect
    given: {p1: {hand: [Fugaz, Mando]}, p2: {board: [Muro]}}
    steps: [p1 play Fugaz, p1 play Mando, end turn, expect: {p1: {board: []}, p2: {board: []}}]
  - name: not even the unit's own
    given: {p1: {hand: [Chispa, Regalo]}}
    steps: [p1 play Chispa, p1 play Regalo, expect: {p2: {board: [Chispa]}}, end turn, expect: {p2: {board: []}}]
  - name: a second Recurso of a kind does not take the first one's place
    given: {p1: {champion: [Nigromante], board: [Muro], resources: {sangre: 1}}}
    steps: [expect: {stats: {Muro: 1/3}}]
  - name: and can be tried by name
    given: {p1: {champion: [Nigromante], board: [Muro], threshold: [Otra sangre]}}
    steps: [expect: {stats: {Muro: 8/10}}]
