# How natural sentences play.
variant: campeon
cards:
  - {name: Paje, type: unidad, attack: 1, defense: 1}
  - {name: Muro, type: unidad, attack: 1, defense: 4, race: Gólem, cost: 1}
  - {name: Ogro, type: unidad, attack: 5, defense: 5, race: Orco, cost: 5}
  - {name: Nada, type: utilidad, script: Cura 1 de vida.}
  - {name: Leva, type: utilidad, script: Roba un Orco.}
  - name: Ojear
    type: utilidad
    script: Mira las 3 primeras cartas de tu mazo. Pon una en tu mano y el resto en el fondo.
  - {name: Barajar, type: utilidad, script: Baraja tu mazo.}
  - {name: Embestir, type: utilidad, script: A friendly unit deals damage equal to its Attack to your opponent.}
  - {name: Sanguijuela, type: unidad, attack: 2, defense: 1, script: Drain.}
  - {name: Espejo, type: utilidad, script: Deal damage to each unit equal to its Attack.}
  - {name: Vidrio, type: unidad, attack: 3, defense: 2}
  - {name: Vigía, type: unidad, attack: 0, defense: 1, script: Has +2 Defense during your opponent's turn.}
  - {name: Aceite, type: utilidad, script: Destroy each unit in combat.}
  - name: Ratero
    type: unidad
    attack: 1
    defense: 1
    script: |
      Fierce. On play: deal 1 damage to your opponent.
      When this unit deals combat damage to a player, draw a card.
  - {name: Tambor, type: terreno, script: "When a friendly unit enters combat, heal 1."}
  - {name: Herrero, type: unidad, attack: 1, defense: 1, script: Tus Unidades cuestan 2.}
  - {name: Paz, type: utilidad, script: Set a unit's Attack to 1.}
  - {name: Furia, type: utilidad, script: Give a unit +3 Attack this turn.}
  - {name: Red, type: utilidad, script: An enemy unit has -1 Attack during its next turn.}
  - {name: Peaje, type: utilidad, script: Destroy an enemy unit unless its controller pays 2 life.}
  - {name: Juicio, type: utilidad, script: Destroy a unit if its cost is 2 or less.}
  - {name: Ofrenda, type: utilidad, script: "As an additional cost, discard a card. Draw 2 cards."}
  - {name: Ara, type: unidad, attack: 0, defense: 1, script: "Discard a card and discard a unit: heal 3."}
  - {name: Dos, type: utilidad, script: "Choose two: draw a card; heal 2; or lose 5 life."}
  - {name: Limosna, type: utilidad, script: The player with the least life draws a card.}
  - {name: Purga, type: utilidad, script: "Discard any number of cards, then draw that many."}
scenarios:
  - name: a card drawn by its description
    given: {p1: {hand: [Leva], deck: [Paje, Ogro, Muro]}}
    steps: [p1 play Leva, expect: {p1: {hand: [Ogro], deck: [Paje, Muro]}}]
  - name: one of them, and the rest
    given: {p1: {hand: [Ojear], deck: [Paje, Ogro, Muro, Nada]}}
    steps: [p1 play Ojear, p1 choose Ogro, expect: {p1: {hand: [Ogro], deck: [Nada, Paje, Muro]}}]
  - name: a shuffle keeps the cards
    given: {p1: {hand: [Barajar], deck: [Paje, Ogro]}}
    steps: [p1 play Barajar, expect: {p1: {deck: 2}}]
  - name: the damage is the subject's
    given: {p1: {life: 10, hand: [Embestir], board: [Sanguijuela]}}
    steps: [p1 play Embestir, expect: {p1: {life: 12}, p2: {life: 18}}]
  - name: its is each one's own
    given: {p1: {hand: [Espejo]}, p2: {board: [Muro, Vidrio, Ogro]}}
    steps: [p1 play Espejo, expect: {p2: {board: [Muro, Ogro]}}]
  - name: during the opponent's turn
    given: {p1: {board: [Vigía]}}
    steps: [expect: {stats: {Vigía: 0/1}}, end turn, expect: {stats: {Vigía: 0/3}}]
  - name: in combat
    given: {p1: {board: [Paje, Muro], hand: [Aceite]}}
    steps: [p1 attack Paje 1, p1 play Aceite, expect: {p1: {board: [Muro]}}]
  - name: an ability's damage is not combat's
    given: {p1: {life: 10, hand: [Ratero], terrain: Tambor, deck: [Paje, Paje]}}
    steps: [p1 play Ratero, p1 attack Ratero 1, end turn, expect: {p1: {life: 11, hand: [Paje]}, p2: {life: 18}}]
  - name: a cost that is set twice is set once
    given: {p1: {board: [Herrero, Herrero], hand: [Ogro], resources: {sangre: 3}}}
    steps: [p1 play Ogro, expect: {p1: {resources: {sangre: 1}}}]
  - name: a stat that is set stays so when an earlier boost ends
    given: {p1: {board: [Ogro], hand: [Furia, Paz]}}
    steps: [p1 play Furia, p1 play Paz, end turn, expect: {stats: {Ogro: 1/5}}]
  - name: a change during a later turn waits for it
    given: {p1: {hand: [Red]}, p2: {board: [Ogro]}}
    steps:
      - p1 play Red
      - expect: {stats: {Ogro: 5/5}}
      - end turn
      - expect: {stats: {Ogro: 4/5}}
      - end turn
      - expect: {stats: {Ogro: 5/5}}
  - name: unless its controller pays, and they do
    given: {p1: {hand: [Peaje]}, p2: {board: [Ogro]}}
    steps: [p1 play Peaje, p2 yes, expect: {p2: {life: 18, board: [Ogro]}}]
  - name: unless its controller pays, and they do not
    given: {p1: {hand: [Peaje]}, p2: {board: [Ogro]}}
    steps: [p1 play Peaje, p2 no, expect: {p2: {life: 20, board: []}}]
  - name: a test of the card that its own step picks
    given: {p1: {hand: [Juicio, Juicio]}, p2: {board: [Ogro, Muro]}}
    steps: [p1 play Juicio, p1 choose Ogro, p1 play Juicio, p1 choose Muro, expect: {p2: {board: [Ogro]}}]
  - name: a card cannot pay for itself
    given: {p1: {hand: [Ofrenda]}}
    steps: [p1 cannot play Ofrenda]
  - name: an additional cost is paid
    given: {p1: {hand: [Ofrenda, Nada], deck: [Paje, Paje]}}
    steps: [p1 play Ofrenda, expect: {p1: {hand: [Paje, Paje]}}]
  - name: one card cannot pay two parts of a cost
    given: {p1: {board: [Ara], hand: [Paje]}}
    steps: [p1 cannot activate Ara]
  - name: two cards can
    given: {p1: {life: 10, board: [Ara], hand: [Paje, Nada]}}
    steps: [p1 activate Ara, p1 choose Nada, expect: {p1: {life: 13, hand: 0}}]
  - name: two modes
    given: {p1: {life: 10, hand: [Dos], deck: [Paje]}}
    steps: [p1 play Dos, p1 mode 2, p1 mode 1, expect: {p1: {life: 12, hand: [Paje]}}]
  - name: the player with the least
    given: {p1: {hand: [Limosna], deck: [Paje]}, p2: {life: 5, deck: [Ogro]}}
    steps: [p1 play Limosna, expect: {p1: {hand: 0}, p2: {hand: [Ogro]}}]
  - name: that many is what the last step took
    given: {p1: {hand: [Purga, Paje, Muro], deck: [Ogro, Ogro]}}
    steps: [p1 play Purga, p1 choose Paje, p1 pass, expect: {p1: {hand: [Muro, Ogro]}}]
