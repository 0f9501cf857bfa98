# What each Unidad of Guerra does.
variant: campeon
cards:
  - {name: Peón, type: unidad, attack: 1, defense: 1, cost: 1, race: Humano, class: Soldado}
  - {name: Recluta, type: unidad, attack: 2, defense: 2}
  - {name: Veterano, type: unidad, attack: 3, defense: 3}
  - {name: Bruto, type: unidad, attack: 4, defense: 1}
  - {name: Muro, type: unidad, attack: 0, defense: 5}
  - {name: Mastín, type: unidad, attack: 2, defense: 2, race: Bestia}
  - {name: Capa, type: utilidad, script: give sigilo to target friendly unit until end of turn}
  - {name: Espada, type: equipo, script: "always, give +2/+0 to bearer"}
scenarios:
  - name: "Gineta de las zarzas: cannot be blocked"
    given: {p1: {board: [Gineta de las zarzas]}, p2: {board: [Muro]}}
    steps:
      - p1 attack "Gineta de las zarzas" 1
      - p2 cannot block Muro "Gineta de las zarzas"

  - name: "Lobezno famélico: attacks on arrival"
    given: {p1: {hand: [Lobezno famélico], resources: {estamina: 10}}}
    steps:
      - p1 play "Lobezno famélico"
      - p1 attack "Lobezno famélico" 1
      - end turn
      - expect: {p2: {life: 18}}

  - name: "Batidora del soto: draws on gaining Sigilo"
    given: {p1: {board: [Batidora del soto], hand: [Capa], deck: [Muro]}}
    steps:
      - p1 play Capa
      - expect: {p1: {hand: [Muro]}}

  - name: "Halconero manco: strikes first"
    given: {p1: {board: [Bruto]}, p2: {board: [Halconero manco]}}
    steps:
      - p1 attack Bruto 1
      - p2 block "Halconero manco" Bruto
      - end turn
      - expect: {p1: {board: []}, p2: {board: [Halconero manco]}}

  - name: "Lince cenizo: picks its prey"
    given: {p1: {board: [Lince cenizo]}, p2: {board: [Peón]}}
    steps:
      - p1 attack "Lince cenizo" 1
      - p1 choose Peón
      - end turn
      - expect: {p2: {graveyard: [Peón]}}

  - name: "Jabalí desbocado: attacks on arrival, and is Frágil"
    given: {p1: {hand: [Jabalí desbocado], resources: {estamina: 10}}}
    steps:
      - p1 play "Jabalí desbocado"
      - p1 attack "Jabalí desbocado" 1
      - expect: {keywords: {Jabalí desbocado: [fiereza, frágil]}}

  - name: "Daga del ocaso: arrives hidden, and deals 1"
    given: {p1: {hand: [Daga del ocaso], resources: {estamina: 10}}}
    steps:
      - p1 play "Daga del ocaso"
      - expect: {p2: {life: 19}, keywords: {Daga del ocaso: [sigilo]}}

  - name: "Trampera de ribera: hits the Unidad opposite"
    given:
      p1: {hand: [Trampera de ribera], resources: {estamina: 10}}
      p2: {board: [Peón, Recluta]}
    steps:
      - p1 play "Trampera de ribera"
      - p1 lane 2
      - expect: {p2: {board: [Peón]}}

  - name: "Loba matriarca: strengthens the other Bestias"
    given: {p1: {board: [Loba matriarca, Mastín, Recluta]}}
    steps:
      - expect: {stats: {Mastín: 3/2, Recluta: 2/2}}

  - name: "Osa de la cellisca: picks its prey, and pierces it"
    given: {p1: {board: [Osa de la cellisca]}, p2: {board: [Peón]}}
    steps:
      - p1 attack "Osa de la cellisca" 1
      - p1 choose Peón
      - end turn
      - expect: {p2: {life: 16, graveyard: [Peón]}}

  - name: "Ladrona de mapas: draws when she gets through"
    given: {p1: {board: [Ladrona de mapas], deck: [Muro]}}
    steps:
      - p1 attack "Ladrona de mapas" 1
      - end turn
      - expect: {p1: {hand: [Muro]}}

  - name: "Ciervo de niebla: drains unblocked"
    given: {p1: {life: 10, board: [Ciervo de niebla]}, p2: {board: [Muro]}}
    steps:
      - p1 attack "Ciervo de niebla" 1
      - p2 cannot block Muro "Ciervo de niebla"
      - end turn
      - expect: {p1: {life: 14}, p2: {life: 16}}

  - name: "Quinto de leva: is a plain Unidad"
    given: {p1: {hand: [Quinto de leva], resources: {estamina: 10}}}
    steps:
      - p1 play "Quinto de leva"
      - expect: {stats: {Quinto de leva: 1/1}, keywords: {Quinto de leva: []}}

  - name: "Piquera novata: is stronger with an ally"
    given: {p1: {board: [Piquera novata], hand: [Peón], resources: {estamina: 10}}}
    steps:
      - expect: {stats: {Piquera novata: 1/1}}
      - p1 play Peón
      - expect: {stats: {Piquera novata: 2/1}}

  - name: "Zapador barbudo: is a plain Unidad"
    given: {p1: {hand: [Zapador barbudo], resources: {estamina: 10}}}
    steps:
      - p1 play "Zapador barbudo"
      - expect: {stats: {Zapador barbudo: 2/2}, keywords: {Zapador barbudo: []}}

  - name: "Ballestera de almena: strikes first"
    given: {p1: {board: [Bruto]}, p2: {board: [Ballestera de almena]}}
    steps:
      - p1 attack Bruto 1
      - p2 block "Ballestera de almena" Bruto
      - end turn
      - expect: {p1: {board: []}, p2: {board: [Ballestera de almena]}}

  - name: "Alférez del pendón: boosts its neighbours"
    given: {p1: {board: [Peón, Alférez del pendón, Recluta, Veterano]}}
    steps:
      - expect: {stats: {Peón: 2/2, Recluta: 3/3, Veterano: 3/3}}

  - name: "Armera de campaña: finds an Equipo"
    given: {p1: {hand: [Armera de campaña], resources: {estamina: 10}, deck: [Muro, Espada]}}
    steps:
      - p1 play "Armera de campaña"
      - expect: {p1: {hand: [Espada]}}

  - name: "Sargento vocinglero: brings a recruit"
    given: {p1: {hand: [Sargento vocinglero], resources: {entrenamiento: 10}}}
    steps:
      - p1 play "Sargento vocinglero"
      - expect: {p1: {board: [Sargento vocinglero, Quinto de leva]}}

  - name: "Duelista de frontera: picks a fight, and grows by winning"
    given: {p1: {board: [Duelista de frontera]}, p2: {board: [Peón]}}
    steps:
      - p1 attack "Duelista de frontera" 1
      - p1 choose Peón
      - end turn
      - expect: {stats: {Duelista de frontera: 5/3}}

  - name: "Falange de hierro: gains Ataque for each neighbour"
    given: {p1: {board: [Muro, Falange de hierro, Muro, Muro]}}
    steps:
      - expect: {stats: {Falange de hierro: 4/4}}

  - name: "Catapulta de asedio: deals 1 on entering combat, and pierces"
    given: {p1: {board: [Catapulta de asedio]}}
    steps:
      - p1 attack "Catapulta de asedio" 1
      - p1 pass
      - expect: {p2: {life: 19}, keywords: {Catapulta de asedio: [perforar]}}

  - name: "Generala invicta: boosts the other Soldados"
    given: {p1: {board: [Generala invicta, Peón, Recluta]}}
    steps:
      - expect: {stats: {Peón: 2/2, Recluta: 2/2}}
