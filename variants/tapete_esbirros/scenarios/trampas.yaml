# What each trap does.
variant: esbirros
cards:
  - {name: Mastín, type: esbirro, attack: 3, defense: 2}
  - {name: Ogro, type: esbirro, attack: 5, defense: 5}
  - {name: Chispa, type: accion, script: deal 2 to target enemy unit}
scenarios:
  - name: "Foso de estacas: destroys two attackers"
    given: {p1: {board: [Ogro, Mastín, Arquera]}, p2: {traps: [Foso de estacas]}}
    steps:
      - p1 attack Ogro
      - p1 attack Mastín
      - p2 activate "Foso de estacas"
      - p2 cannot choose Arquera
      - p2 choose Ogro
      - p2 choose Mastín
      - end turn
      - expect: {p1: {board: [Arquera]}, p2: {life: 10, mana: 4}}

  - name: "Aceite hirviendo: wounds several attackers"
    given:
      p1: {board: [Arquera as a, Arquera as b, Arquera as c]}
      p2: {traps: [Aceite hirviendo]}
    steps:
      - p1 attack a
      - p1 attack b
      - p2 activate "Aceite hirviendo"
      - p2 choose a
      - p2 choose b
      - expect: {p1: {board: [c]}, p2: {mana: 1}}

  - name: "Red de pescador: sends attackers home"
    given: {p1: {board: [Ogro, Mastín, Arquera]}, p2: {traps: [Red de pescador]}}
    steps:
      - p1 attack Ogro
      - p1 attack Mastín
      - p1 attack Arquera
      - p2 activate "Red de pescador"
      - p2 choose Ogro
      - p2 choose Mastín
      - end turn
      - expect: {p1: {board: 3}, p2: {life: 8, mana: 5}}

  - name: "Rastrillo bajado: stops the first 5 damage"
    given: {p1: {board: [Ogro, Mastín]}, p2: {traps: [Rastrillo bajado]}}
    steps:
      - p1 attack Mastín
      - p1 attack Ogro
      - p2 activate "Rastrillo bajado"
      - expect: {p2: {board: [Guerrero, Guerrero]}}
      - end turn
      - expect: {p2: {life: 7}}

  - name: "Vecinos al rescate: brings blockers"
    given: {p1: {board: [Mastín]}, p2: {traps: [Vecinos al rescate]}}
    steps:
      - p1 attack Mastín
      - p2 activate "Vecinos al rescate"
      - p2 block Arquera Mastín
      - expect: {p2: {board: [Guerrero, Arquera, Arquera, Arquera]}}

  - name: "Falso centinela: brings two scarecrows"
    given: {p1: {board: [Mastín]}, p2: {traps: [Falso centinela]}}
    steps:
      - p1 attack Mastín
      - p2 activate "Falso centinela"
      - expect: {p2: {board: [Espantapájaros, Espantapájaros]}}

  - name: "Barrizal: weakens the attackers for good"
    given: {p1: {board: [Mastín, Arquera]}, p2: {traps: [Barrizal]}}
    steps:
      - p1 attack Mastín
      - p2 activate Barrizal
      - p2 choose Mastín
      - end turn
      - expect: {p2: {life: 9, mana: 4}, stats: {Mastín: 1/2, Arquera: 2/1}}

  - name: "Espejo bruñido: turns an attacker's ataque on its owner"
    given: {p1: {board: [Mastín]}, p2: {traps: [Espejo bruñido]}}
    steps:
      - p1 attack Mastín
      - p2 activate "Espejo bruñido"
      - end turn
      - expect: {p1: {life: 6}, p2: {life: 7, mana: 4}}

  - name: "Mal de ojo: turns an attacker into a rat, out of the battle, and draws"
    given: {p1: {board: [Ogro]}, p2: {traps: [Mal de ojo]}, market: [Chispa]}
    steps:
      - p1 attack Ogro
      - p2 activate "Mal de ojo"
      - end turn
      - expect: {p1: {board: [Rata de granero]}, p2: {life: 10, hand: [Chispa], mana: 3}}
