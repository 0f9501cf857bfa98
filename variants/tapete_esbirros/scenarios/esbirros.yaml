# What each esbirro does.
variant: esbirros
cards:
  - {name: Chispa, type: accion, script: deal 2 to target enemy unit}
scenarios:
  - name: "Guerrero: costs 2 mana"
    given: {p1: {mana: 2}}
    steps:
      - p1 summon Guerrero
      - expect: {p1: {mana: 0}, stats: {Guerrero: 1/3}}

  - name: "Arquera: costs 1 mana"
    given: {p1: {mana: 1}}
    steps:
      - p1 summon Arquera
      - expect: {p1: {mana: 0}, stats: {Arquera: 2/1}}

  - name: "Rata de granero: attacks as soon as it arrives"
    given: {p1: {hand: [Queso rancio]}}
    steps:
      - p1 play "Queso rancio"
      - p1 attack "Rata de granero"
      - end turn
      - expect: {p2: {life: 9}}

  - name: "Trol del puente: hits hard, but never blocks"
    given: {p1: {board: [Trol del puente]}, p2: {board: [Arquera]}}
    steps:
      - p1 attack "Trol del puente"
      - end turn
      - p2 attack Arquera
      - p1 cannot block "Trol del puente" Arquera
      - expect: {p2: {life: 6}}

  - name: "Espantapájaros: only blocks"
    given: {p1: {board: [Espantapájaros]}, p2: {board: [Arquera]}}
    steps:
      - p1 cannot attack Espantapájaros
      - end turn
      - p2 attack Arquera
      - p1 block Espantapájaros Arquera
      - end turn
      - expect: {p1: {life: 10, board: 1}, p2: {board: []}}

  - name: "Urraca ladrona: slips past blockers and brings mana"
    given: {p1: {board: [Urraca ladrona]}, p2: {board: [Guerrero]}}
    steps:
      - p1 attack "Urraca ladrona"
      - p2 cannot block Guerrero "Urraca ladrona"
      - end turn
      - expect: {p1: {mana: 1}, p2: {life: 9}}

  - name: "Duende polvorilla: wounds several enemies as it dies"
    given:
      p1: {board: [Arquera, Guerrero], hand: [Chispa]}
      p2: {board: [Duende polvorilla, Arquera]}
    steps:
      - p1 play Chispa
      - p1 choose "Duende polvorilla"
      - p2 choose Guerrero
      - p2 choose Arquera
      - expect: {p1: {board: [Guerrero]}, p2: {board: [Arquera]}}

  - name: "Tamborilera: strengthens your Guerreros"
    given: {p1: {board: [Tamborilera, Guerrero as a, Arquera]}, p2: {board: [Guerrero as b]}}
    steps:
      - expect: {stats: {a: 2/3, b: 1/3, Arquera: 2/1}}
