# What each neutral card does.
variant: campeon
cards:
  - {name: Recluta, type: unidad, attack: 2, defense: 2}
  - {name: Bruto, type: unidad, attack: 4, defense: 1}
  - {name: Muro, type: unidad, attack: 0, defense: 5}
  - {name: Coloso, type: unidad, attack: 9, defense: 9, cost: 9}
  - {name: Silvano, type: unidad, attack: 1, defense: 1, race: Elfo}
  - {name: Espada, type: equipo, script: "always, give +2/+0 to bearer"}
  - {name: Colina, type: terreno, script: "always, give +1/+0 to each friendly unit"}
scenarios:
  - name: "Mula de carga: is a plain Unidad"
    given: {p1: {hand: [Mula de carga], resources: {sangre: 10}}}
    steps:
      - p1 play "Mula de carga"
      - expect: {stats: {Mula de carga: 1/3}, keywords: {Mula de carga: []}}

  - name: "Mercenaria a sueldo: is a plain Unidad"
    given: {p1: {hand: [Mercenaria a sueldo], resources: {sangre: 10}}}
    steps:
      - p1 play "Mercenaria a sueldo"
      - expect: {stats: {Mercenaria a sueldo: 3/3}, keywords: {Mercenaria a sueldo: []}}

  - name: "Curandera ambulante: heals on arrival"
    given: {p1: {life: 10, hand: [Curandera ambulante], resources: {sangre: 10}}}
    steps:
      - p1 play "Curandera ambulante"
      - expect: {p1: {life: 13}}

  - name: "Gólem de adobe: lets damage through as it dies"
    given: {p1: {board: [Coloso]}, p2: {board: [Gólem de adobe]}}
    steps:
      - p1 attack Coloso 1
      - p2 block "Gólem de adobe" Coloso
      - end turn
      - expect: {p2: {life: 15}}

  - name: "Orco pendenciero: never blocks"
    given: {p1: {board: [Recluta]}, p2: {board: [Orco pendenciero]}}
    steps:
      - p1 attack Recluta 1
      - p2 cannot block "Orco pendenciero" Recluta

  - name: "Gigante del vado: is a plain Unidad"
    given: {p1: {hand: [Gigante del vado], resources: {sangre: 10}}}
    steps:
      - p1 play "Gigante del vado"
      - expect: {stats: {Gigante del vado: 6/5}, keywords: {Gigante del vado: []}}

  - name: "Relojera paciente: draws every second turn"
    given: {p1: {board: [{card: Relojera paciente, counters: 1}], deck: [Muro, Bruto]}}
    steps:
      - p1 cannot activate "Relojera paciente"
      - end turn
      - end turn
      - p1 activate "Relojera paciente"
      - expect: {p1: {hand: 2}, marks: {Relojera paciente: {counters: 0}}}

  - name: "Bardo de taberna: boosts a friend if he has an ally"
    given: {p1: {board: [Silvano], hand: [Bardo de taberna], resources: {sangre: 10}}}
    steps:
      - p1 play "Bardo de taberna"
      - expect: {stats: {Silvano: 2/2}}

  - name: "Bardo de taberna: does nothing without one"
    given: {p1: {board: [Recluta], hand: [Bardo de taberna], resources: {sangre: 10}}}
    steps:
      - p1 play "Bardo de taberna"
      - expect: {stats: {Recluta: 2/2}}

  - name: "Vendaje limpio: heals and draws"
    given: {p1: {life: 10, hand: [Vendaje limpio], resources: {sangre: 10}, deck: [Muro]}}
    steps:
      - p1 play "Vendaje limpio"
      - expect: {p1: {life: 13, hand: [Muro]}}

  - name: "Incendio provocado: destroys a Terreno or an Equipo"
    given:
      p1: {hand: [Incendio provocado], resources: {sangre: 10}}
      p2: {terrain: Colina, board: [{card: Muro, attached: [Espada]}]}
    steps:
      - p1 play "Incendio provocado"
      - p1 mode 1
      - p1 cannot choose Muro
      - p1 choose Espada
      - expect: {p2: {graveyard: [Espada]}}

  - name: "Incendio provocado: or draws"
    given: {p1: {hand: [Incendio provocado], resources: {sangre: 10}, deck: [Muro]}}
    steps:
      - p1 play "Incendio provocado"
      - p1 mode 2
      - expect: {p1: {hand: [Muro]}}

  - name: "Arena en los ojos: blunts an attacker"
    given: {p1: {board: [Bruto]}, p2: {hand: [Arena en los ojos], resources: {sangre: 10}}}
    steps:
      - p1 attack Bruto 1
      - p2 play "Arena en los ojos"
      - end turn
      - expect: {p2: {life: 19}, stats: {Bruto: 4/1}}

  - name: "Botas de siete leguas: let a new Unidad attack"
    given: {p1: {hand: [Recluta, Botas de siete leguas], resources: {sangre: 10}}}
    steps:
      - p1 play Recluta
      - p1 play "Botas de siete leguas"
      - p1 attack Recluta 1
      - end turn
      - expect: {p2: {life: 17}}

  - name: "Posada del cruce: heals at the end of your turn"
    given: {p1: {life: 10, terrain: Posada del cruce}}
    steps:
      - end turn
      - end turn
      - expect: {p1: {life: 11}}
