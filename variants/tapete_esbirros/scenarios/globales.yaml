# What each global does. Ending p1's turn gives p2 two mana and flips it.
variant: esbirros
cards:
  - {name: Chispa, type: accion, script: deal 2 to target enemy unit}
  - {name: Foso, type: trampa, script: destroy target attacking unit}
  - {name: Red, type: trampa, script: withdraw target attacking unit}
  - {name: Calma, type: global}
scenarios:
  - name: "Día de paga: pays both players"
    given: {globals: [Día de paga]}
    steps:
      - end turn
      - expect: {p1: {mana: 1}, p2: {mana: 3}}

  - name: "Buena cosecha: heals both players"
    given: {globals: [Buena cosecha]}
    steps:
      - end turn
      - expect: {p1: {life: 11}, p2: {life: 11}}

  - name: "Feria de otoño: cheapens the market for the turn"
    given: {globals: [Feria de otoño, Calma], market: [Chispa, Foso, Red]}
    steps:
      - end turn
      - p2 buy
      - expect: {p2: {life: 9, mana: 0, hand: 1}}
      - end turn
      - p1 cannot buy

  - name: "Luna de sangre: strengthens attackers"
    given: {p1: {board: [Guerrero]}, p2: {board: [Arquera]}, globals: [Luna de sangre]}
    steps:
      - end turn
      - expect: {stats: {Arquera: 2/1}}
      - p2 attack Arquera
      - expect: {stats: {Arquera: 3/1, Guerrero: 1/3}}

  - name: "Niebla espesa: weakens every Arquera"
    given:
      p1: {board: [Arquera as a, Guerrero]}
      p2: {board: [Arquera as b]}
      globals: [Niebla espesa]
    steps:
      - end turn
      - expect: {stats: {a: 1/1, b: 1/1, Guerrero: 1/3}}

  - name: "Forja encendida: strengthens every Guerrero"
    given:
      p1: {board: [Guerrero as a, Arquera]}
      p2: {board: [Guerrero as b]}
      globals: [Forja encendida]
    steps:
      - end turn
      - expect: {stats: {a: 2/4, b: 2/4, Arquera: 2/1}}

  - name: "Viento de cola: lets new Guerreros attack"
    given: {p2: {mana: 1}, globals: [Viento de cola]}
    steps:
      - end turn
      - p2 summon Guerrero
      - p2 summon Arquera
      - p2 cannot attack Arquera
      - p2 attack Guerrero

  - name: "Plaga en el granero: gives each player a rat"
    given: {globals: [Plaga en el granero]}
    steps:
      - end turn
      - expect: {p1: {board: [Rata de granero]}, p2: {board: [Rata de granero]}}

  - name: "Pedrisco: hits one esbirro on each side"
    given: {p1: {board: [Arquera, Arquera]}, p2: {board: [Arquera]}, globals: [Pedrisco]}
    steps:
      - end turn
      - expect: {p1: {board: 1}, p2: {board: 0}}

  - name: "Limosna real: pays whoever has less life"
    given: {p1: {life: 9}, globals: [Limosna real]}
    steps:
      - end turn
      - expect: {p1: {mana: 2}, p2: {mana: 2}}

  - name: "Noche de vigilia: an active player with no esbirros draws"
    given: {globals: [Noche de vigilia, Calma], market: [Chispa, Foso]}
    steps:
      - end turn
      - end turn
      - expect: {p1: {hand: []}, p2: {hand: [Chispa]}}

  - name: "Noche de vigilia: one with esbirros does not"
    given: {p2: {board: [Arquera]}, globals: [Noche de vigilia, Calma], market: [Chispa]}
    steps:
      - end turn
      - end turn
      - expect: {p1: {hand: []}, p2: {hand: []}}

  - name: "El recaudador: takes mana, or else life"
    given: {globals: [El recaudador]}
    steps:
      - end turn
      - p2 yes
      - expect: {p1: {life: 9}, p2: {life: 10, mana: 1}}

  - name: "Cruce de caminos: offers mana or life"
    given: {globals: [Cruce de caminos]}
    steps:
      - end turn
      - p2 mode 2
      - p1 mode 1
      - expect: {p1: {life: 10, mana: 1}, p2: {life: 12, mana: 2}}

  - name: "Buhonero de paso: sells each player a cheap card"
    given: {p1: {mana: 2}, globals: [Buhonero de paso], market: [Chispa, Foso]}
    steps:
      - end turn
      - p2 no
      - p1 yes
      - expect: {p1: {mana: 0, life: 9, hand: [Chispa]}, p2: {mana: 2, hand: []}}

  - name: "Pacto a medianoche: trades life for mana"
    given: {globals: [Pacto a medianoche]}
    steps:
      - end turn
      - p2 yes
      - p1 no
      - expect: {p1: {life: 10}, p2: {life: 8, mana: 5}}

  - name: "Trol en paro: is for hire"
    given: {p2: {mana: 2}, globals: [Trol en paro]}
    steps:
      - end turn
      - p2 yes
      - expect: {p2: {mana: 0, board: [Trol del puente]}}

  - name: "Altar hambriento: trades an esbirro for a card"
    given: {p2: {board: [Arquera]}, globals: [Altar hambriento], market: [Chispa, Foso]}
    steps:
      - end turn
      - p2 yes
      - expect: {p1: {hand: []}, p2: {board: [], hand: [Chispa]}}
