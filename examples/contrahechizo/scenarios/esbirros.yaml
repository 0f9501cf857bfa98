variant: esbirros
cards:
  - {name: Réplica, type: accion, script: Contrarresta una carta.}
  - {name: Rayo, type: accion, script: Inflige 4 de daño a tu oponente.}
scenarios:
  - name: an action is countered
    given: {p1: {hand: [Rayo]}, p2: {hand: [Réplica]}}
    steps: [p1 play Rayo, p2 play Réplica, expect: {p2: {life: 10}, market discards: 2}]
  - name: or let through
    given: {p1: {hand: [Rayo]}, p2: {hand: [Réplica]}}
    steps: [p1 play Rayo, p2 pass, expect: {p2: {life: 6}}]
