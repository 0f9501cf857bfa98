# What each Unidad of Mística does.
variant: campeon
cards:
  - {name: Peón, type: unidad, attack: 1, defense: 1, cost: 1, race: Humano, class: Soldado}
  - {name: Recluta, type: unidad, attack: 2, defense: 2}
  - {name: Bruto, type: unidad, attack: 4, defense: 1}
  - {name: Muro, type: unidad, attack: 0, defense: 5}
  - {name: Humo, type: unidad, attack: 1, defense: 0}
  - {name: Osario, type: unidad, attack: 1, defense: 1, race: No-muerto, script: "on death, draw 1"}
  - {name: Chispa, type: utilidad, cost: 1, script: deal 1 to opponent}
  - {name: Tajo, type: utilidad, script: destroy target unit}
  - {name: Diluvio, type: utilidad, script: destroy each unit}
  - {name: Bálsamo, type: utilidad, script: heal 5}
  - {name: Espada, type: equipo, script: "always, give +2/+0 to bearer"}
scenarios:
  - name: "Esqueleto: lets damage through as it dies"
    given: {p1: {board: [Bruto]}, p2: {board: [Esqueleto]}}
    steps:
      - p1 attack Bruto 1
      - p2 block Esqueleto Bruto
      - end turn
      - expect: {p2: {life: 17}}

  - name: "Fuego fatuo: is a plain Unidad"
    given: {p1: {hand: [Fuego fatuo], resources: {sangre: 10}}}
    steps:
      - p1 play "Fuego fatuo"
      - expect: {stats: {Fuego fatuo: 1/1}, keywords: {Fuego fatuo: []}}

  - name: "Acólita pálida: draws as she dies"
    given: {p1: {board: [Acólita pálida], hand: [Tajo], deck: [Muro]}}
    steps:
      - p1 play Tajo
      - expect: {p1: {hand: [Muro]}}

  - name: "Perro de osario: comes back"
    given: {p1: {graveyard: [Perro de osario], resources: {sangre: 10}}}
    steps:
      - p1 play "Perro de osario"
      - expect: {p1: {board: [Perro de osario], graveyard: []}}

  - name: "Sepulturero tuerto: leaves an Esqueleto"
    given: {p1: {board: [Sepulturero tuerto], hand: [Tajo]}}
    steps:
      - p1 play Tajo
      - expect: {p1: {board: [Esqueleto]}}

  - name: "Murciélago de cripta: drains unblocked"
    given: {p1: {life: 10, board: [Murciélago de cripta]}, p2: {board: [Muro]}}
    steps:
      - p1 attack "Murciélago de cripta" 1
      - p2 cannot block Muro "Murciélago de cripta"
      - end turn
      - expect: {p1: {life: 11}, p2: {life: 19}}

  - name: "Plañidera: deals 1 for each other friend who dies"
    given: {p1: {board: [Plañidera, Muro, Muro], hand: [Diluvio]}, p2: {board: [Muro]}}
    steps:
      - p1 play Diluvio
      - expect: {p2: {life: 18}}

  - name: "Capataz de tumbas: strengthens the other undead"
    given: {p1: {board: [Capataz de tumbas, Osario, Recluta]}}
    steps:
      - expect: {stats: {Osario: 2/1, Recluta: 2/2}}

  - name: "Ariete de hueso: pierces, and leaves an Esqueleto"
    given: {p1: {board: [Ariete de hueso], hand: [Tajo]}}
    steps:
      - expect: {keywords: {Ariete de hueso: [perforar]}}
      - p1 play Tajo
      - expect: {p1: {board: [Esqueleto]}}

  - name: "Zurcido de carne: takes one undead, and is Frágil"
    given: {p1: {board: [Osario], hand: [Zurcido de carne], resources: {sangre: 10}}}
    steps:
      - p1 play "Zurcido de carne"
      - expect:
          p1: {board: [Zurcido de carne], graveyard: [Osario]}
          keywords: {Zurcido de carne: [frágil, ritual]}

  - name: "Condesa sin pulso: drains"
    given: {p1: {life: 10, board: [Condesa sin pulso]}}
    steps:
      - p1 attack "Condesa sin pulso" 1
      - end turn
      - expect: {p1: {life: 15}, p2: {life: 15}}

  - name: "Jinete sin tumba: attacks straight from the Cementerio"
    given: {p1: {graveyard: [Jinete sin tumba], resources: {sangre: 10}}}
    steps:
      - p1 play "Jinete sin tumba"
      - p1 attack "Jinete sin tumba" 1
      - expect: {p1: {board: [Jinete sin tumba]}}

  - name: "Rey del pudridero: takes two undead, and destroys an enemy"
    given:
      p1: {board: [Osario, Osario], hand: [Rey del pudridero], resources: {sangre: 10}}
      p2: {board: [Muro]}
    steps:
      - p1 play "Rey del pudridero"
      - p1 choose Osario
      - expect: {p1: {board: [Rey del pudridero]}, p2: {board: []}}

  - name: "Carnicero de ánimas: trades a friend for two cards"
    given:
      p1: {board: [Carnicero de ánimas, Muro], deck: [Bruto, Bruto, Bruto], resources: {sangre: 10}}
    steps:
      - p1 activate "Carnicero de ánimas"
      - expect: {p1: {board: [Carnicero de ánimas], hand: 2}}

  - name: "Aprendiz de cometas: sifts the top two"
    given: {p1: {hand: [Aprendiz de cometas], resources: {sangre: 10}, deck: [Muro, Muro, Bruto]}}
    steps:
      - p1 play "Aprendiz de cometas"
      - p1 no
      - p1 no
      - end turn
      - end turn
      - expect: {p1: {hand: [Bruto]}}

  - name: "Centinela de cuarzo: strikes first"
    given:
      p1: {board: [{card: Humo, attached: [Espada, Espada]}]}
      p2: {board: [Centinela de cuarzo]}
    steps:
      - p1 attack Humo 1
      - p2 block "Centinela de cuarzo" Humo
      - end turn
      - expect: {p1: {board: []}, p2: {board: [Centinela de cuarzo]}}

  - name: "Copista de estrellas: deals 1 for each Poder"
    given: {p1: {board: [Copista de estrellas], hand: [Bálsamo, Muro]}}
    steps:
      - p1 play Bálsamo
      - p1 play Muro
      - expect: {p2: {life: 19}}

  - name: "Lectora de eclipses: draws with an ally"
    given:
      p1: {board: [Peón], hand: [Lectora de eclipses], resources: {sangre: 10}, deck: [Muro]}
    steps:
      - p1 play "Lectora de eclipses"
      - expect: {p1: {hand: [Muro]}}

  - name: "Lectora de eclipses: does not draw alone"
    given: {p1: {hand: [Lectora de eclipses], resources: {sangre: 10}, deck: [Muro]}}
    steps:
      - p1 play "Lectora de eclipses"
      - expect: {p1: {hand: []}}

  - name: "Alumna aventajada: cheapens Poderes"
    given: {p1: {board: [Alumna aventajada], hand: [Chispa, Peón]}}
    steps:
      - p1 cannot play Peón
      - p1 play Chispa

  - name: "Esfinge del observatorio: has Rango, and draws as it dies"
    given: {p1: {board: [Esfinge del observatorio], hand: [Tajo], deck: [Muro]}}
    steps:
      - expect: {keywords: {Esfinge del observatorio: [rango]}}
      - p1 play Tajo
      - expect: {p1: {hand: [Muro]}}

  - name: "Salamandra de fragua: grows with each Poder"
    given: {p1: {board: [Salamandra de fragua], hand: [Bálsamo, Bálsamo]}}
    steps:
      - p1 play Bálsamo
      - p1 play Bálsamo
      - end turn
      - expect: {stats: {Salamandra de fragua: 5/3}}

  - name: "Eco del alba: comes back hidden, and looks at the top card"
    given: {p1: {graveyard: [Eco del alba], deck: [Muro, Bruto], resources: {mana: 10}}}
    steps:
      - p1 play "Eco del alba"
      - p1 no
      - end turn
      - end turn
      - p1 attack "Eco del alba" 1
      - expect: {p1: {hand: [Bruto]}}

  - name: "Titán de meteorito: sweeps small enemies"
    given:
      p1: {board: [Peón], hand: [Titán de meteorito], resources: {mana: 10}}
      p2: {board: [Bruto, Recluta]}
    steps:
      - p1 play "Titán de meteorito"
      - expect: {p1: {board: 2}, p2: {board: [Recluta]}, keywords: {Titán de meteorito: [perforar]}}

  - name: "Sierpe del zodíaco: cannot be targeted, and burns each turn"
    given: {p1: {hand: [Tajo]}, p2: {board: [Sierpe del zodíaco]}}
    steps:
      - p1 cannot play Tajo
      - end turn
      - expect: {p1: {life: 17}}
