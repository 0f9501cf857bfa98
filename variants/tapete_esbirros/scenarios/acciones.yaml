# What each action does.
variant: esbirros
cards:
  - {name: Mastín, type: esbirro, attack: 3, defense: 2}
  - {name: Chispa, type: accion, script: deal 2 to target enemy unit}
  - {name: Foso, type: trampa, script: destroy target attacking unit}
  - {name: Red, type: trampa, script: withdraw target attacking unit}
scenarios:
  - name: "Pedrada certera: kills a troll"
    given: {p1: {hand: [Pedrada certera]}, p2: {board: [Trol del puente]}}
    steps:
      - p1 play "Pedrada certera"
      - expect: {p1: {mana: 1}, p2: {board: []}}

  - name: "Lluvia de flechas: hits up to three enemies"
    given: {p1: {hand: [Lluvia de flechas]}, p2: {board: [Arquera, Arquera, Arquera, Arquera]}}
    steps:
      - p1 play "Lluvia de flechas"
      - p1 choose Arquera
      - p1 choose Arquera
      - p1 choose Arquera
      - p1 cannot choose Arquera
      - expect: {p2: {board: 1}}

  - name: "Tonel de pólvora: hurts both sides"
    given: {p1: {board: [Arquera], hand: [Tonel de pólvora]}, p2: {board: [Mastín, Guerrero]}}
    steps:
      - p1 play "Tonel de pólvora"
      - expect: {p1: {board: []}, p2: {board: [Guerrero]}}

  - name: "Grito de carga: boosts your side for the turn"
    given: {p1: {board: [Guerrero], hand: [Grito de carga]}, p2: {board: [Arquera]}}
    steps:
      - p1 play "Grito de carga"
      - expect: {p1: {mana: 1}, stats: {Guerrero: 2/4, Arquera: 2/1}}
      - end turn
      - expect: {stats: {Guerrero: 1/3}}

  - name: "Leva forzosa: brings a Guerrero and an Arquera"
    given: {p1: {hand: [Leva forzosa]}}
    steps:
      - p1 play "Leva forzosa"
      - expect: {p1: {board: [Guerrero, Arquera]}}

  - name: "Queso rancio: brings three rats"
    given: {p1: {hand: [Queso rancio]}}
    steps:
      - p1 play "Queso rancio"
      - expect: {p1: {board: [Rata de granero, Rata de granero, Rata de granero]}}

  - name: "Peaje pagado: brings the troll and an archer"
    given: {p1: {hand: [Peaje pagado]}}
    steps:
      - p1 play "Peaje pagado"
      - expect: {p1: {board: [Trol del puente, Arquera]}}

  - name: "Baratija brillante: brings two magpies, at a price"
    given: {p1: {hand: [Baratija brillante]}}
    steps:
      - p1 play "Baratija brillante"
      - expect: {p1: {board: [Urraca ladrona, Urraca ladrona], life: 9}}

  - name: "Mecha corta: brings the goblin"
    given: {p1: {hand: [Mecha corta]}}
    steps:
      - p1 play "Mecha corta"
      - expect: {p1: {board: [Duende polvorilla]}}

  - name: "Redoble: brings a drummer and the Guerrero that follows her"
    given: {p1: {hand: [Redoble]}}
    steps:
      - p1 play Redoble
      - expect: {p1: {board: [Tamborilera, Guerrero]}}

  - name: "Bolsa ajena: gains mana, and takes what the opponent has"
    given: {p1: {hand: [Bolsa ajena]}, p2: {mana: 1}}
    steps:
      - p1 play "Bolsa ajena"
      - expect: {p1: {mana: 3}, p2: {mana: 0}}

  - name: "Caldo de la abuela: heals"
    given: {p1: {hand: [Caldo de la abuela]}}
    steps:
      - p1 play "Caldo de la abuela"
      - p1 mode 1
      - expect: {p1: {life: 16}}

  - name: "Caldo de la abuela: or draws"
    given: {p1: {hand: [Caldo de la abuela]}, market: [Foso, Red, Chispa]}
    steps:
      - p1 play "Caldo de la abuela"
      - p1 mode 2
      - expect: {p1: {life: 10, hand: [Foso]}}

  - name: "Soborno: takes a weak esbirro, which arrives with mareo"
    given: {p1: {hand: [Soborno]}, p2: {board: [Arquera, Mastín]}}
    steps:
      - p1 play Soborno
      - p1 cannot choose Mastín
      - p1 cannot attack Arquera
      - expect: {p1: {board: [Arquera]}, p2: {board: [Mastín]}}

  - name: "Pasadizo secreto: makes an esbirro unblockable for good"
    given: {p1: {board: [Arquera], hand: [Pasadizo secreto]}, p2: {board: [Guerrero]}}
    steps:
      - p1 play "Pasadizo secreto"
      - expect: {p1: {mana: 2}}
      - end turn
      - end turn
      - p1 attack Arquera
      - p2 cannot block Guerrero Arquera
      - expect: {stats: {Arquera: 3/1}}

  - name: "Coraza heredada: boosts an esbirro for good"
    given: {p1: {board: [Arquera], hand: [Coraza heredada]}}
    steps:
      - p1 play "Coraza heredada"
      - expect: {p1: {mana: 1}}
      - end turn
      - expect: {stats: {Arquera: 6/5}}

  - name: "Pregón insultante: deals 1 for each two enemies"
    given: {p1: {board: [Arquera], hand: [Pregón insultante]}, p2: {board: [Arquera, Guerrero]}}
    steps:
      - p1 play "Pregón insultante"
      - expect: {p1: {mana: 2}, p2: {life: 9}}

  - name: "Pregón insultante: deals at most 3"
    given:
      p1: {hand: [Pregón insultante]}
      p2: {board: [Arquera, Arquera, Arquera, Arquera, Arquera, Arquera, Arquera, Arquera]}
    steps:
      - p1 play "Pregón insultante"
      - expect: {p2: {life: 7}}
