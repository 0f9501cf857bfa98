# Aliarse, and the ability of the Campeón's own Recurso.
variant: campeon
cards:
  - {name: Recluta, type: unidad, attack: 2, defense: 2}
  - {name: Escudero, type: unidad, attack: 2, defense: 2, race: Elfo, class: Caballero, script: "always if aliarse, give +1/+0 to self"}
  - {name: Silvano, type: unidad, attack: 1, defense: 1, race: Elfo}
  - {name: Lancero, type: unidad, attack: 1, defense: 1, class: Caballero}
  - {name: Hoguera, type: utilidad, cost: 3, script: deal 1 to opponent}
  - {name: Tajo, type: utilidad, script: destroy target unit}
  - {name: Paladina, type: campeon, life: 25, race: Enano, class: Caballero, script: "activate 2, deal 1 to opponent"}
  - {name: Bruja, type: campeon, life: 20, category: mística, resource: sangre}
  - {name: Brote, type: utilidad, cost: 2, script: turn up a resource}
  - {name: Sangre, type: recurso, threshold: 3, script: "always, give +1/+0 to each friendly unit"}
  - {name: Maná, type: recurso, threshold: 3, script: "always, give +0/+1 to each friendly unit"}
scenarios:
  - name: Aliarse by Raza ends with the ally
    given: {p1: {board: [Escudero, Silvano], hand: [Tajo]}}
    steps:
      - expect: {stats: {Escudero: 3/2}}
      - p1 play Tajo
      - p1 choose Silvano
      - expect: {stats: {Escudero: 2/2}}

  - name: Aliarse by Clase applies once, however many allies
    given: {p1: {board: [Escudero, Lancero, Lancero]}}
    steps:
      - expect: {stats: {Escudero: 3/2}}

  - name: a second copy is an ally
    given: {p1: {board: [Escudero as a, Escudero as b]}}
    steps:
      - expect: {stats: {a: 3/2, b: 3/2}}

  - name: cards out of play are no allies
    given: {p1: {board: [Escudero], hand: [Silvano], graveyard: [Lancero]}}
    steps:
      - expect: {stats: {Escudero: 2/2}}

  - name: the enemy's Unidades are allies
    given: {p1: {board: [Escudero]}, p2: {board: [Silvano]}}
    steps:
      - expect: {stats: {Escudero: 3/2}}

  - name: so is the enemy Campeón
    given: {p1: {board: [Escudero]}, p2: {champion: Paladina}}
    steps:
      - expect: {stats: {Escudero: 3/2}}

  - name: only your own cards under the house rule
    rules: {ally_scope: own}
    given: {p1: {board: [Escudero], hand: [Lancero]}, p2: {champion: Paladina, board: [Silvano]}}
    steps:
      - expect: {stats: {Escudero: 2/2}}
      - p1 play Lancero
      - expect: {stats: {Escudero: 3/2}}

  - name: the ability starts on the turn that the threshold is reached, and stays
    given: {p2: {champion: Bruja, board: [Recluta], resources: {sangre: 2}, reserve: {sangre: 2}}}
    steps:
      - expect: {stats: {Recluta: 2/2}}
      - end turn
      - expect: {stats: {Recluta: 3/2}}
      - end turn
      - end turn
      - expect: {stats: {Recluta: 3/2}}

  - name: the ability applies once, not once a copy
    given: {p1: {champion: Bruja, board: [Recluta], resources: {sangre: 9}}}
    steps:
      - expect: {stats: {Recluta: 3/2}}

  - name: any kind counts, but only the own kind gives its ability
    given: {p1: {champion: Bruja, board: [Recluta], resources: {sangre: 1, mana: 4}}}
    steps:
      - expect: {stats: {Recluta: 3/2}}

  - name: one of the own kind must be face up
    given: {p1: {champion: Bruja, board: [Recluta], resources: {mana: 5}, reserve: {sangre: 1}}}
    steps:
      - expect: {stats: {Recluta: 2/2}}
      - end turn
      - end turn
      - expect: {stats: {Recluta: 3/2}}

  - name: used Recursos count
    given: {p1: {champion: Bruja, board: [Recluta], hand: [Hoguera], resources: {sangre: 3}}}
    steps:
      - p1 play Hoguera
      - end turn
      - expect: {p1: {resources: {sangre: 0}}, stats: {Recluta: 3/2}}

  - name: used Recursos count when an effect turns up the last one
    given:
      p1: {champion: Bruja, board: [Recluta], hand: [Brote], resources: {sangre: 2}, reserve: {mana: 1}}
    steps:
      - p1 play Brote
      - expect: {stats: {Recluta: 3/2}}

  - name: only the own kind counts under the house rule
    rules: {threshold_counts: own}
    given:
      p1: {champion: Bruja, board: [Recluta], resources: {sangre: 2, mana: 5}, reserve: {sangre: 1}}
    steps:
      - expect: {stats: {Recluta: 2/2}}
      - end turn
      - end turn
      - expect: {stats: {Recluta: 3/2}}

  - name: the enemy's Recursos do not count
    given:
      p1: {champion: Bruja, board: [Recluta], resources: {sangre: 1}}
      p2: {resources: {sangre: 5}}
    steps:
      - expect: {stats: {Recluta: 2/2}}
