# What each Campeón, Artefacto and Recurso does.
variant: campeon
cards:
  - {name: Recluta, type: unidad, attack: 2, defense: 2}
  - {name: Veterano, type: unidad, attack: 3, defense: 3}
  - {name: Bruto, type: unidad, attack: 4, defense: 1}
  - {name: Muro, type: unidad, attack: 0, defense: 5}
  - {name: Dardo, type: utilidad, script: deal 2 damage to target unit}
  - {name: Hoguera, type: utilidad, cost: 3, script: deal 1 to opponent}
  - {name: Diluvio, type: utilidad, script: destroy each unit}
scenarios:
  - name: "Nigromante: raises an Esqueleto"
    given: {p1: {champion: Nigromante, resources: {sangre: 5}}}
    steps:
      - p1 activate Nigromante
      - expect: {p1: {board: [Esqueleto]}}

  - name: "Nigromante: going second brings two Esqueletos"
    given: {turn: 1, p2: {champion: Nigromante, deck: [Muro, Muro, Muro]}}
    steps:
      - end turn
      - expect: {p2: {board: [Esqueleto, Esqueleto], hand: 1}}

  - name: "Astróloga: deals 1 and looks at the top card"
    given: {p1: {champion: Astróloga, deck: [Muro, Bruto], resources: {mana: 5}}}
    steps:
      - p1 activate Astróloga
      - p1 no
      - end turn
      - end turn
      - expect: {p1: {hand: [Bruto]}, p2: {life: 19}}

  - name: "Astróloga: going second turns up an extra Recurso"
    given: {turn: 1, p2: {champion: Astróloga, reserve: {mana: 10}}}
    steps:
      - end turn
      - expect: {p2: {resources: {mana: 2}}}

  - name: "Acechadora: hides a small Unidad"
    given: {p1: {champion: Acechadora, board: [Recluta, Veterano], resources: {estamina: 5}}}
    steps:
      - p1 activate Acechadora
      - p1 cannot choose Veterano
      - expect: {stats: {Recluta: 3/2}, keywords: {Recluta: [sigilo]}}

  - name: "Acechadora: going second brings a Gineta"
    given: {turn: 1, p2: {champion: Acechadora}}
    steps:
      - end turn
      - expect: {p2: {board: [Gineta de las zarzas]}}

  - name: "Mariscala: drills a Unidad for good"
    given: {p1: {champion: Mariscala, board: [Recluta], resources: {entrenamiento: 5}}}
    steps:
      - p1 activate Mariscala
      - end turn
      - expect: {stats: {Recluta: 3/2}}

  - name: "Mariscala: going second brings two recruits"
    given: {turn: 1, p2: {champion: Mariscala, deck: [Muro, Muro, Muro]}}
    steps:
      - end turn
      - expect: {p2: {board: [Quinto de leva, Quinto de leva], hand: 1}}

  - name: "Filacteria: takes a dead Unidad back"
    given: {p1: {artifact: Filacteria, graveyard: [Recluta, Dardo], resources: {sangre: 10}}}
    steps:
      - p1 activate Filacteria
      - expect: {p1: {hand: [Recluta]}}

  - name: "Astrolabio roto: picks one of the top two"
    given: {p1: {artifact: Astrolabio roto, deck: [Muro, Bruto, Recluta], resources: {sangre: 10}}}
    steps:
      - p1 activate "Astrolabio roto"
      - p1 cannot choose Recluta
      - p1 choose Bruto
      - expect: {p1: {hand: [Bruto], deck: 2}}

  - name: "Carcaj del alba: shoots a small Unidad"
    given: {p1: {artifact: Carcaj del alba, resources: {estamina: 10}}, p2: {board: [Bruto]}}
    steps:
      - p1 activate "Carcaj del alba"
      - expect: {p2: {graveyard: [Bruto]}}

  - name: "Corneta abollada: calls a recruit"
    given: {p1: {artifact: Corneta abollada, resources: {estamina: 10}}}
    steps:
      - p1 activate "Corneta abollada"
      - expect: {p1: {board: [Quinto de leva]}}

  - name: "Sangre: heals for one death a turn"
    given:
      p1: {champion: Nigromante, life: 10, board: [Muro, Muro], hand: [Diluvio], resources: {sangre: 10}}
    steps:
      - p1 play Diluvio
      - expect: {p1: {life: 11}}

  - name: "Maná: cheapens Poderes"
    given: {p1: {champion: Astróloga, hand: [Hoguera], resources: {mana: 10}}}
    steps:
      - p1 play Hoguera
      - expect: {p1: {resources: {mana: 8}}}

  - name: "Estamina: draws for a kill"
    given:
      p1: {champion: Acechadora, board: [Bruto], deck: [Muro], resources: {estamina: 10}}
      p2: {board: [Recluta]}
    steps:
      - p1 attack Bruto 1
      - p2 block Recluta Bruto
      - end turn
      - expect: {p1: {hand: [Muro]}}

  - name: "Entrenamiento: toughens a Unidad each turn"
    given: {p1: {champion: Mariscala, board: [Recluta], resources: {entrenamiento: 10}}}
    steps:
      - end turn
      - end turn
      - expect: {stats: {Recluta: 2/3}}
