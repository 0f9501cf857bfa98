# What each Poder, Equipo and Terreno of Mística does.
variant: campeon
cards:
  - {name: Peón, type: unidad, attack: 1, defense: 1, cost: 1, race: Humano, class: Soldado}
  - {name: Recluta, type: unidad, attack: 2, defense: 2}
  - {name: Veterano, type: unidad, attack: 3, defense: 3}
  - {name: Bruto, type: unidad, attack: 4, defense: 1}
  - {name: Muro, type: unidad, attack: 0, defense: 5}
  - {name: Coloso, type: unidad, attack: 9, defense: 9, cost: 9}
  - {name: Dardo, type: utilidad, script: deal 2 damage to target unit}
scenarios:
  - name: "Diezmo de sangre: trades life for cards"
    given: {p1: {hand: [Diezmo de sangre], resources: {sangre: 10}, deck: [Muro, Muro, Muro]}}
    steps:
      - p1 play "Diezmo de sangre"
      - expect: {p1: {life: 19, hand: 3}}

  - name: "Último aliento: destroys, at a price in life"
    given: {p1: {hand: [Último aliento], resources: {sangre: 10}}, p2: {board: [Muro]}}
    steps:
      - p1 play "Último aliento"
      - expect: {p1: {life: 18}, p2: {board: []}}

  - name: "Toque de difuntos: revives a Unidad"
    given: {p1: {hand: [Toque de difuntos], resources: {sangre: 10}, graveyard: [Coloso]}}
    steps:
      - p1 play "Toque de difuntos"
      - expect: {p1: {board: [Coloso]}}

  - name: "Cuenta de los muertos: deals 1 for each of your dead Unidades"
    given:
      p1: {hand: [Cuenta de los muertos], resources: {sangre: 10}, graveyard: [Muro, Bruto, Dardo]}
      p2: {graveyard: [Muro]}
    steps:
      - p1 play "Cuenta de los muertos"
      - expect: {p2: {life: 18}}

  - name: "Mano bajo tierra: weakens a blocker"
    given:
      p1: {board: [Veterano as a], hand: [Mano bajo tierra], resources: {sangre: 10}}
      p2: {board: [Veterano as b]}
    steps:
      - p1 attack a 1
      - p1 set "Mano bajo tierra"
      - p2 block b a
      - end turn
      - expect: {p2: {graveyard: [b]}}

  - name: "Sed repentina: boosts an attacker, which drains"
    given: {p1: {life: 10, board: [Recluta], hand: [Sed repentina], resources: {sangre: 10}}}
    steps:
      - p1 attack Recluta 1
      - p1 set "Sed repentina"
      - end turn
      - expect: {p1: {life: 14}, p2: {life: 16}}

  - name: "Guadaña mellada: raises an Esqueleto for a kill"
    given:
      p1: {board: [Recluta], hand: [Guadaña mellada], resources: {sangre: 10}}
      p2: {board: [Veterano]}
    steps:
      - p1 play "Guadaña mellada"
      - p1 attack Recluta 1
      - p2 block Veterano Recluta
      - end turn
      - expect: {p1: {board: [Recluta, Esqueleto]}}

  - name: "Camposanto viejo: fills a thin row up to three"
    given: {p1: {terrain: Camposanto viejo, board: [Muro, Muro]}}
    steps:
      - end turn
      - end turn
      - end turn
      - expect: {p1: {board: [Muro, Muro, Esqueleto]}}

  - name: "Astilla de estrella: kills Defensa 1"
    given: {p1: {hand: [Astilla de estrella], resources: {sangre: 10}}, p2: {board: [Bruto]}}
    steps:
      - p1 play "Astilla de estrella"
      - expect: {p2: {board: []}}

  - name: "Lanza solar: kills Defensa 3"
    given: {p1: {hand: [Lanza solar], resources: {mana: 10}}, p2: {board: [Veterano]}}
    steps:
      - p1 play "Lanza solar"
      - p1 mode 1
      - expect: {p2: {life: 20, board: []}}

  - name: "Lanza solar: or hits the Campeón"
    given: {p1: {hand: [Lanza solar], resources: {mana: 10}}, p2: {board: [Veterano]}}
    steps:
      - p1 play "Lanza solar"
      - p1 mode 2
      - expect: {p2: {life: 17, board: 1}}

  - name: "Carta astral: draws two"
    given: {p1: {hand: [Carta astral], resources: {sangre: 10}, deck: [Muro, Muro, Muro]}}
    steps:
      - p1 play "Carta astral"
      - expect: {p1: {hand: 2}}

  - name: "Lluvia de perseidas: sweeps enemies up to Defensa 2"
    given:
      p1: {board: [Peón], hand: [Lluvia de perseidas], resources: {mana: 10}}
      p2: {board: [Recluta, Bruto, Veterano]}
    steps:
      - p1 play "Lluvia de perseidas"
      - expect: {p1: {board: 1}, p2: {board: [Veterano]}}

  - name: "Conjunción propicia: turns up an extra Recurso"
    given: {p1: {hand: [Conjunción propicia], resources: {mana: 10}, reserve: {sangre: 2}}}
    steps:
      - p1 play "Conjunción propicia"
      - expect: {p1: {reserve: {sangre: 1}}}

  - name: "Menguante: turns a Unidad into a Fuego fatuo"
    given: {p1: {hand: [Menguante], resources: {mana: 10}}, p2: {board: {3: Coloso}}}
    steps:
      - p1 play Menguante
      - expect: {p2: {board: {3: Fuego fatuo}, graveyard: []}}

  - name: "Marea del cielo: returns a cheap enemy to hand"
    given: {p1: {board: [Bruto, Coloso]}, p2: {hand: [Marea del cielo], resources: {mana: 10}}}
    steps:
      - p1 attack Bruto 1
      - p2 play "Marea del cielo"
      - p2 cannot choose Coloso
      - expect: {p1: {hand: [Bruto]}}

  - name: "Velo de aurora: stops 4 damage, and looks at the top card"
    given:
      p1: {board: [Coloso]}
      p2: {hand: [Velo de aurora], resources: {sangre: 10}, deck: [Muro, Bruto]}
    steps:
      - p1 attack Coloso 1
      - p2 play "Velo de aurora"
      - p2 no
      - end turn
      - expect: {p2: {life: 15, hand: [Bruto]}}

  - name: "Cetro de imán: boosts, and gives Rango"
    given: {p1: {board: [Recluta], hand: [Cetro de imán], resources: {sangre: 10}}}
    steps:
      - p1 play "Cetro de imán"
      - expect: {stats: {Recluta: 3/3}, keywords: {Recluta: [rango]}}

  - name: "Torre del cénit: refills a small hand"
    given: {p2: {terrain: Torre del cénit, deck: [Muro, Muro, Muro, Muro]}}
    steps:
      - end turn
      - expect: {p2: {hand: 2}}
      - end turn
      - end turn
      - expect: {p2: {hand: 3}}
