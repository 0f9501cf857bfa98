cards:
  - {name: Muro, type: unidad, attack: 0, defense: 9}
  - {name: Ogro, type: unidad, attack: 1, defense: 9}
  - {name: Sapo, type: unidad, attack: 0, defense: 1, script: Poison}
  - {name: Mantícora, type: unidad, attack: 2, defense: 2, script: "Poison, Pierce"}
scenarios:
  - name: Veneno kills whatever the Defensa
    given: {p1: {board: [Víbora hocicuda]}, p2: {board: [Muro]}}
    steps:
      - p1 attack Víbora hocicuda 1
      - p2 block Muro Víbora hocicuda
      - end turn
      - expect: {p1: {board: [Víbora hocicuda]}, p2: {graveyard: [Muro]}}

  - name: A blocker that survives strikes back with Veneno
    given: {p1: {board: [Ogro]}, p2: {board: [Mantícora]}}
    steps:
      - p1 attack Ogro 1
      - p2 block Mantícora Ogro
      - end turn
      - expect: {p1: {graveyard: [Ogro]}}

  - name: Veneno leaves no excess for Perforar
    given: {p1: {board: [Mantícora]}, p2: {board: [Muro], life: 20}}
    steps:
      - p1 attack Mantícora 1
      - p2 block Muro Mantícora
      - end turn
      - expect: {p2: {graveyard: [Muro], life: 20}}

  - name: A script can grant it
    given:
      p1: {board: [Ogro], hand: [Ungüento de acónito], resources: {estamina: 2}}
      p2: {board: [Muro]}
    steps:
      - p1 play Ungüento de acónito
      - p1 attack Ogro 1
      - p2 block Muro Ogro
      - end turn
      - expect: {p2: {graveyard: [Muro]}, keywords: {Ogro: []}}

  - name: A blow of no damage does not poison
    given: {p1: {board: [Sapo]}, p2: {board: [Muro]}}
    steps:
      - p1 attack Sapo 1
      - p2 block Muro Sapo
      - end turn
      - expect: {p2: {board: [Muro]}}

  - name: By the house rule, a touch is enough
    rules: {poison_needs_damage: false}
    given: {p1: {board: [Sapo]}, p2: {board: [Muro]}}
    steps:
      - p1 attack Sapo 1
      - p2 block Muro Sapo
      - end turn
      - expect: {p2: {graveyard: [Muro]}}
