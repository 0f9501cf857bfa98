# One scenario for each word, all from the same position.
variant: esbirros
cards:
  - {name: P, type: accion}
  - {name: T, type: trampa}
  - {name: C1, type: accion, script: 'gain 3 mana, pay 1 mana, lose 1 mana, heal your mana'}
  - {name: C2, type: accion, script: 'for each player (may (pay 2 mana), else lose 2 life)'}
  - {name: C3, type: accion, script: 'discount 2 on the market until end of turn'}
  - {name: C4, type: esbirro, cost: 0, attack: 2, defense: 2, script: 'when you buy a card, heal 1'}
  - {name: C5, type: accion, script: 'deal 1 to each "Guerrero", heal the wounds of each friendly unit, destroy each wounded minion'}
  - {name: C6, type: esbirro, cost: 0, attack: 2, defense: 2, script: 'haste, unblockable'}
  - {name: C7, type: esbirro, cost: 0, attack: 2, defense: 2, script: 'activate 2 mana, heal 1'}
  - {name: C8, type: esbirro, cost: 0, attack: 2, defense: 2, script: 'when friendly unit attacks, withdraw it'}
  - {name: C9, type: accion, script: 'search the market for a trap'}
  - {name: C10, type: accion, script: 'mill 1, at end of this turn (return target action in the discards to hand)'}
  - {name: C11, type: accion, script: 'draw 1, return each friendly card in hand to the market'}
  - {name: C12, type: accion, script: 'exile target enemy trap'}
scenarios:
  - name: the position
    given:
      p1: &p1 {mana: 5, board: [Guerrero]}
      p2: &p2 {board: [Guerrero, Arquera]}
    steps:
      - expect: {p1: {life: 10, mana: 5}, p2: {mana: 0}}
  - name: mana
    given: {p1: {<<: *p1, hand: [C1]}, p2: *p2, market: [P, T]}
    steps:
      - p1 play C1
      - expect: {p1: {mana: 6, life: 16}}
  - name: each player may pay
    given: {p1: {<<: *p1, hand: [C2]}, p2: *p2, market: [P, T]}
    steps:
      - p1 play C2
      - p1 yes
      - expect: {p1: {mana: 3, life: 10}, p2: {life: 8}}
  - name: market discount
    given: {p1: {<<: *p1, hand: [C3]}, p2: *p2, market: [P, T]}
    steps:
      - p1 play C3
      - p1 buy
      - expect: {p1: {mana: 4}}
  - name: buys
    given: {p1: {<<: *p1}, p2: *p2, market: [P, T]}
    steps:
      - p1 summon C4
      - p1 buy
      - expect: {p1: {life: 11}}
  - name: wounded and mend
    given: {p1: {<<: *p1, hand: [C5]}, p2: *p2, market: [P, T]}
    steps:
      - p1 play C5
      - expect: {p1: {board: [Guerrero]}, p2: {board: [Arquera]}}
  - name: haste and unblockable
    given: {p1: {<<: *p1}, p2: *p2, market: [P, T]}
    steps:
      - p1 summon C6
      - p1 attack C6
      - p2 cannot block Arquera C6
      - end turn
      - expect: {p2: {life: 8}}
  - name: activate
    given: {p1: {<<: *p1}, p2: *p2, market: [P, T]}
    steps:
      - p1 summon C7
      - p1 activate C7
      - p1 cannot activate C7
      - expect: {p1: {life: 11, mana: 3}}
  - name: withdraw
    given: {p1: {<<: *p1}, p2: *p2, market: [P, T]}
    steps:
      - p1 summon C8
      - p1 attack Guerrero
      - end turn
      - expect: {p2: {life: 10}}
  - name: search the market
    given: {p1: {<<: *p1, hand: [C9]}, p2: *p2, market: [P, T]}
    steps:
      - p1 play C9
      - expect: {p1: {hand: [T]}, market: [P]}
  - name: discards
    given: {p1: {<<: *p1, hand: [C10]}, p2: *p2, market: [P, T]}
    steps:
      - p1 play C10
      - p1 choose P
      - expect: {p1: {hand: [P]}}
  - name: back to the market
    given: {p1: {<<: *p1, hand: [C11]}, p2: *p2, market: [P, T]}
    steps:
      - p1 play C11
      - expect: {p1: {hand: []}, market: 2}
  - name: a set trap
    given: {p1: {<<: *p1, hand: [C12]}, p2: {<<: *p2, traps: [T]}, market: [P, T]}
    steps:
      - p1 play C12
      - expect: {p2: {traps: []}}
