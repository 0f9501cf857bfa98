# A designer's keywords, counters, grants, replacements, tokens and memory, in Campeón.
variant: campeon
counters:
  - {name: Doblón, plural: Doblones}
  - {name: Carga, on: cards}
keywords:
  Saqueo N: Cuando esta Unidad dañe a tu oponente, ganas N Doblones.
  Volar: Solo puede ser bloqueada por Unidades con Volar.
  Asalto: Fiereza y Saqueo 1.
  Estandarte: Tus otras Unidades tienen +1/+0.
  Ciclo N: "Paga N, descarta esta carta: roba una carta."
  Botín: Gana un Doblón.
cards:
  - {name: Paje, type: unidad, attack: 1, defense: 1}
  - {name: Ogro, type: unidad, attack: 5, defense: 5, race: Orco}
  - {name: Muro, type: unidad, attack: 1, defense: 3}
  - {name: Corsaria, type: unidad, attack: 2, defense: 1, script: Saqueo 2.}
  - {name: Gaviota, type: unidad, attack: 1, defense: 1, script: Volar.}
  - {name: Grumete, type: unidad, attack: 1, defense: 1, script: Asalto.}
  - {name: Alférez, type: unidad, attack: 1, defense: 1, script: Estandarte.}
  - {name: Carta vieja, type: utilidad, cost: 9, script: Ciclo 1. Roba tres cartas.}
  - {name: Cofre, type: utilidad, script: Botín. Cura 1.}
  - {name: Matar, type: utilidad, script: Destroy a unit.}
  - {name: Arrasar, type: utilidad, script: Destroy all units.}
  - {name: Callar, type: utilidad, script: Silence a unit.}
  - {name: Mando, type: utilidad, script: Take control of an enemy unit.}
  - {name: Hechizo, type: utilidad, script: Take control of an enemy unit until end of turn.}
  - {name: Rayo, type: utilidad, script: Deal 4 damage to your opponent.}
  - {name: Chispa, type: utilidad, script: Deal 2 damage to a unit.}
  - {name: Cura, type: utilidad, script: Gain 2 life.}
  - {name: Estudio, type: utilidad, script: Draw two cards.}
  - {name: Soltar, type: utilidad, script: Discard a card.}
  - {name: Codicia, type: utilidad, script: Una Unidad gana Saqueo 1.}
  - {name: Pobreza, type: utilidad, script: Una Unidad pierde Saqueo.}
  - {name: Alas, type: utilidad, script: Una Unidad gana Volar este turno.}
  - {name: Bandera, type: utilidad, script: Una Unidad gana Estandarte.}
  - {name: Olvido, type: utilidad, script: A unit loses all abilities this turn.}
  - {name: Legado, type: utilidad, script: 'A unit gains "On death: draw a card".'}
  - {name: Ímpetu, type: utilidad, script: 'A unit gains "On death: gain 3 life" this turn.'}
  - {name: Oficio, type: utilidad, script: 'A unit gains "Pay 0: gain 1 life".'}
  - {name: Negar, type: utilidad, script: 'A unit loses "On death: draw a card".'}
  - {name: Sabia, type: unidad, attack: 1, defense: 1, script: "Pierce. On death: draw a card."}
  - {name: Velo, type: equipo, script: La Unidad equipada tiene Sigilo.}
  - {name: Luz, type: utilidad, script: Una Unidad pierde Sigilo.}
  - {name: Niebla, type: utilidad, script: Una Unidad gana Sigilo.}
  - {name: Pila, type: unidad, attack: 0, defense: 3, script: "Entra en juego con 2 Cargas. Gasta 2 Cargas: roba una carta."}
  - {name: Saco, type: utilidad, script: Roba 3 Doblones a tu oponente.}
  - {name: Cañón, type: utilidad, script: Gasta todos tus Doblones. Inflige esa cantidad de daño a tu oponente.}
  - {name: Avara, type: unidad, attack: 0, defense: 9, script: "Cuando ganes Doblones, cura 1."}
  - {name: Fénix, type: unidad, attack: 1, defense: 1, script: "If this unit would die, return it to your hand instead."}
  - {name: Tenaz, type: unidad, attack: 1, defense: 1, script: "If this unit would die, you may pay 2 life instead."}
  - {name: Verdugo, type: unidad, attack: 4, defense: 4, script: "Pierce. On kill: draw a card."}
  - {name: Guarda, type: unidad, attack: 1, defense: 1, script: "Once per turn, if another friendly unit would die, draw a card instead."}
  - {name: Amuleto, type: equipo, script: "If this card would die, draw a card instead."}
  - {name: Furor, type: terreno, script: Your opponent takes double damage.}
  - {name: Filo, type: unidad, attack: 0, defense: 9, script: Your powers deal 1 more damage.}
  - {name: Titán, type: unidad, attack: 2, defense: 1, script: This unit deals double damage.}
  - {name: Escudera, type: unidad, attack: 1, defense: 1, script: "The first time each turn this unit would take damage, prevent that damage."}
  - {name: Mártir, type: unidad, attack: 0, defense: 3, script: "If you would take damage, this unit takes that damage instead."}
  - {name: Fuente, type: terreno, script: "If you would gain life, you gain twice that much life instead."}
  - {name: Peste, type: terreno, script: Your opponent cannot gain life.}
  - {name: Usura, type: terreno, script: "If you would draw a card, you may gain 2 Doblones instead."}
  - {name: Gula, type: terreno, script: "If you would draw a card, draw two cards instead."}
  - {name: Polizón, type: unidad, attack: 1, defense: 1, script: "If you would discard this card, put it into play instead."}
  - {name: Tregua, type: utilidad, script: Prevent all combat damage this turn.}
  - {name: Pacto, type: utilidad, script: "The next time a friendly unit would die this turn, draw a card instead."}
  - {name: Marca, type: utilidad, script: "Choose a unit. When it dies this turn, gain 5 life."}
  - {name: Camada, type: utilidad, script: 'Invoca dos lobatos 2/1 con "Al morir, cura 1".'}
  - {name: Manada, type: utilidad, script: Invoca un Lobato 3/3.}
  - {name: Loba, type: unidad, attack: 1, defense: 1, script: Tus Lobatos tienen +1/+0.}
  - {name: Criba, type: utilidad, script: Destroy all tokens.}
  - {name: Leva, type: utilidad, script: Summon a random unit with Attack 15.}
  - {name: Coloso, type: unidad, attack: 15, defense: 15}
  - {name: Eco, type: utilidad, script: Add two copies of an enemy unit to your hand.}
  - {name: Mimo, type: unidad, attack: 0, defense: 1, script: "On play: become a copy of an enemy unit."}
  - {name: Doble, type: utilidad, script: "Double a unit's Attack and Defense."}
  - {name: Sangría, type: utilidad, script: Deal 2 damage to all units. Gain life equal to the damage dealt.}
  - {name: Venganza, type: utilidad, script: Deal damage to your opponent equal to the damage that you took this game.}
  - {name: Cantera, type: utilidad, script: Summon all friendly units that died this turn.}
  - {name: Castigo, type: unidad, attack: 0, defense: 9, script: "At the end of each turn, destroy each enemy unit that attacked this turn."}
  - {name: Terca, type: unidad, attack: 1, defense: 1, script: "Pay 1: return this card from your graveyard to your hand."}
  - {name: Musa, type: unidad, attack: 1, defense: 1, script: "While this card is in your graveyard, your units have +1/+0."}
  - {name: Larva, type: unidad, attack: 1, defense: 1, script: "While this card is in your hand, when a unit dies, this card gets +1/+1."}
  - {name: Reparto, type: utilidad, script: Deal 6 damage divided as you choose among enemy units.}
  - {name: Granizo, type: utilidad, script: Deal 7 damage split at random among all enemies.}
  - {name: Indulto, type: utilidad, script: Destroy all units except one.}
  - {name: Trueque, type: utilidad, script: A friendly unit swaps lanes with a friendly unit.}
  - {name: Inquieta, type: unidad, attack: 1, defense: 1, script: "When this unit moves, gain 1 life."}
  - {name: Paso, type: utilidad, script: Move a unit to an adjacent free lane.}
  - {name: Salto, type: utilidad, script: Move a unit to another lane.}
  - {name: Nivel, type: utilidad, script: Draw until you have 2 cards. Your opponent discards down to 1 card.}
  - {name: Estallido, type: utilidad, script: Deal 6 damage to a unit and 2 damage to adjacent units.}
  - {name: Barrido, type: utilidad, script: Deal 4 damage to an enemy and 2 damage to all other enemies.}
  - {name: Regalo, type: utilidad, script: Your opponent summons a Paje.}
  - {name: Arenga, type: utilidad, script: The next unit you play this turn costs 2 less.}
  - {name: Promesa, type: utilidad, script: Tu próxima Unidad cuesta 0.}
  - {name: Cuartel, type: terreno, script: The first unit you play each turn costs 2 less.}
  - {name: Lancero, type: unidad, cost: 2, attack: 1, defense: 1}
scenarios:
  - name: a discount waits for the next unit, and only that one
    given: {p1: {hand: [Arenga, Cofre, Lancero, Lancero]}}
    steps: [p1 cannot play Lancero, p1 play Arenga, p1 play Cofre, p1 play Lancero, p1 lane 1, p1 cannot play Lancero]
  - name: a discount for this turn does not wait for the next
    given: {p1: {hand: [Arenga, Lancero], deck: [Paje]}, p2: {deck: [Paje]}}
    steps: [p1 play Arenga, end turn, end turn, p1 cannot play Lancero]
  - name: one with no time waits for a unit drawn later, and not for the opponent's
    given: {p1: {hand: [Promesa], deck: [Lancero]}, p2: {deck: [Paje]}}
    steps: [p1 play Promesa, end turn, p2 play Paje, p2 lane 1, end turn, p1 play Lancero, p1 lane 1, expect: {p1: {board: [Lancero]}}]
  - name: the first unit of each turn is cheaper
    given: {p1: {terrain: [Cuartel], hand: [Lancero, Lancero], deck: [Paje]}, p2: {deck: [Paje]}}
    steps: [p1 play Lancero, p1 lane 1, p1 cannot play Lancero, end turn, end turn, p1 play Lancero]
  - name: two sizes of a keyword both work
    given: {p1: {board: [Corsaria], hand: [Codicia]}}
    steps: [p1 play Codicia, p1 attack Corsaria 1, end turn, expect: {p1: {Doblones: 3}}]
  - name: a lost keyword does not come back with a new one
    given: {p1: {board: [Corsaria], hand: [Pobreza, Codicia]}}
    steps: [p1 play Pobreza, p1 play Codicia, p1 attack Corsaria 1, end turn, expect: {p1: {Doblón: 1}}]
  - name: silence takes a printed keyword
    given: {p1: {board: [Corsaria], hand: [Callar]}}
    steps: [p1 play Callar, p1 attack Corsaria 1, end turn, expect: {p1: {Doblón: 0}, p2: {life: 18}}]
  - name: a position can give a keyword
    given: {p1: {board: [{card: Paje, keywords: [Saqueo 2]}]}}
    steps: [p1 attack Paje 1, end turn, expect: {p1: {Doblón: 2}}]
  - name: a keyword made of keywords
    given: {p1: {hand: [Grumete]}}
    steps: [p1 play Grumete, p1 attack Grumete 1, end turn, expect: {p1: {Doblón: 1}}]
  - name: a keyword that names itself, given for a turn
    given: {p1: {board: [Ogro], hand: [Alas]}, p2: {board: [Muro, Gaviota]}}
    steps:
      - p1 play Alas
      - p1 choose Ogro
      - p1 attack Ogro 1
      - p2 cannot block Muro Ogro
      - p2 block Gaviota Ogro
      - end turn
      - expect: {keywords: {Ogro: []}}
  - name: a keyword that is a standing change
    given: {p1: {board: [Alférez, Paje], hand: [Bandera]}}
    steps: [p1 play Bandera, p1 choose Paje, expect: {stats: {Alférez: 2/1, Paje: 2/1}}]
  - name: a keyword that works from the hand
    given: {p1: {hand: [Carta vieja], deck: [Ogro], resources: {mana: 1}}}
    steps: [p1 activate Carta vieja, expect: {p1: {hand: [Ogro], graveyard: [Carta vieja], resources: {}}}]
  - name: a keyword on a card that resolves
    given: {p1: {life: 10, hand: [Cofre]}}
    steps: [p1 play Cofre, expect: {p1: {life: 11, Doblón: 1}}]

  - name: a given ability works once for each giving
    given: {p1: {board: [Paje], hand: [Legado, Legado, Matar], deck: [Ogro, Ogro, Ogro]}}
    steps: [p1 play Legado, p1 play Legado, p1 play Matar, expect: {p1: {hand: [Ogro, Ogro]}}]
  - name: a given ability follows control
    given: {p1: {hand: [Legado, Mando, Matar], deck: [Ogro]}, p2: {board: [Paje], deck: [Muro]}}
    steps: [p1 play Legado, p1 play Mando, p1 play Matar, expect: {p1: {hand: [Ogro]}, p2: {hand: 0}}]
  - name: a timed one ends
    given: {p1: {life: 10, board: [Paje], hand: [Ímpetu]}, p2: {hand: [Matar]}}
    steps: [p1 play Ímpetu, end turn, p2 play Matar, expect: {p1: {life: 10}}]
  - name: one given after a silence works, once a turn
    given: {p1: {life: 10, board: [Paje], hand: [Callar, Oficio]}}
    steps: [p1 play Callar, p1 play Oficio, p1 activate Paje, expect: {p1: {life: 11}}, p1 cannot activate Paje]
  - name: a given ability is lost
    given: {p1: {board: [Paje], hand: [Legado, Negar, Matar], deck: [Ogro]}}
    steps: [p1 play Legado, p1 play Negar, p1 play Matar, expect: {p1: {hand: 0}}]
  - name: and so is a printed one
    given: {p1: {board: [Sabia], hand: [Negar, Matar], deck: [Ogro]}}
    steps: [p1 play Negar, expect: {keywords: {Sabia: [pierce]}}, p1 play Matar, expect: {p1: {hand: 0}}]
  - name: all abilities are lost, and come back
    given: {p1: {board: [Alférez, Paje, Sabia], hand: [Olvido, Olvido]}}
    steps:
      - p1 play Olvido
      - p1 choose Alférez
      - p1 play Olvido
      - p1 choose Sabia
      - expect: {stats: {Paje: 1/1}, keywords: {Sabia: [no abilities]}}
      - end turn
      - expect: {stats: {Paje: 2/1}, keywords: {Sabia: [pierce]}}
  - name: a unit with no abilities dies in silence
    given: {p1: {board: [Sabia], hand: [Olvido, Matar], deck: [Ogro]}}
    steps: [p1 play Olvido, p1 play Matar, expect: {p1: {hand: 0}}]
  - name: losing a keyword beats an Equipo, and a later gift beats that
    given: {p1: {board: [{card: Paje, attached: [Velo]}], hand: [Luz, Niebla]}}
    steps: [p1 play Luz, expect: {keywords: {Paje: []}}, p1 play Niebla, expect: {keywords: {Paje: [stealth]}}]

  - name: counters on a card are its cost, and follow control
    given: {p1: {hand: [Pila]}, p2: {hand: [Mando], deck: [Ogro, Ogro]}}
    steps:
      - p1 play Pila
      - end turn
      - p2 play Mando
      - expect: {marks: {Pila: {Carga: 2}}}
      - p2 activate Pila
      - expect: {marks: {Pila: {Carga: 0}}, p2: {hand: 2}}
  - name: only what there is can be stolen
    given: {p1: {life: 10, board: [Avara], hand: [Saco]}, p2: {Doblón: 2}}
    steps: [p1 play Saco, expect: {p1: {Doblón: 2, life: 11}, p2: {Doblón: 0}}]
  - name: all of a counter
    given: {p1: {Doblón: 4, hand: [Cañón]}}
    steps: [p1 play Cañón, expect: {p1: {Doblón: 0}, p2: {life: 16}}]

  - name: a replaced death is no kill, and nothing pierces
    given: {p1: {board: [Verdugo], deck: [Ogro]}, p2: {board: [Fénix]}}
    steps: [p1 attack Verdugo 1, p2 block Fénix Verdugo, end turn, expect: {p1: {hand: 0}, p2: {life: 20, hand: [Fénix]}}]
  - name: a replacement asks
    given: {p1: {hand: [Matar]}, p2: {board: [Tenaz]}}
    steps: [p1 play Matar, p2 yes, expect: {p2: {life: 18, board: [Tenaz]}}]
  - name: if it is declined, the death is a kill after all
    given: {p1: {board: [Verdugo], deck: [Ogro]}, p2: {board: [Tenaz]}}
    steps: [p1 attack Verdugo 1, p2 block Tenaz Verdugo, p2 no, end turn, expect: {p1: {hand: [Ogro]}, p2: {board: 0}}]
  - name: a guardian that dies with the others saves one
    given: {p1: {board: [Guarda, Paje, Muro], hand: [Arrasar], deck: [Ogro, Ogro]}}
    steps: [p1 play Arrasar, expect: {p1: {board: [Paje], hand: [Ogro]}}]
  - name: an Equipo cannot outstay its bearer
    given: {p1: {board: [{card: Paje, attached: [Amuleto]}], hand: [Matar], deck: [Ogro, Ogro]}}
    steps: [p1 play Matar, expect: {p1: {equipment: 0, hand: [Ogro]}}]
  - name: the older replacement comes first
    given: {p1: {board: [Filo], hand: [Furor, Rayo]}}
    steps: [p1 play Furor, p1 play Rayo, expect: {p2: {life: 10}}]
  - name: whichever it is
    given: {p1: {terrain: Furor, hand: [Filo, Rayo]}}
    steps: [p1 play Filo, p1 play Rayo, expect: {p2: {life: 11}}]
  - name: doubled damage decides a fight
    given: {p1: {board: [Titán]}, p2: {board: [Muro]}}
    steps: [p1 attack Titán 1, p2 block Muro Titán, end turn, expect: {p1: {board: 1}, p2: {board: 0}}]
  - name: once a turn
    given: {p1: {hand: [Chispa, Chispa]}, p2: {board: [Escudera]}}
    steps: [p1 play Chispa, expect: {p2: {board: 1}}, p1 play Chispa, expect: {p2: {board: 0}}]
  - name: damage is redirected
    given: {p1: {hand: [Rayo]}, p2: {board: [Mártir]}}
    steps: [p1 play Rayo, expect: {p2: {life: 20, board: 0}}]
  - name: healing is doubled
    given: {p1: {life: 10, terrain: Fuente, hand: [Cura]}}
    steps: [p1 play Cura, expect: {p1: {life: 14}}]
  - name: or stopped
    given: {p1: {life: 10, hand: [Cura]}, p2: {terrain: Peste}}
    steps: [p1 play Cura, expect: {p1: {life: 10}}]
  - name: each draw is asked about
    given: {p1: {terrain: Usura, hand: [Estudio], deck: [Ogro, Muro]}}
    steps: [p1 play Estudio, p1 yes, p1 no, expect: {p1: {Doblón: 2, hand: [Ogro]}}]
  - name: the turn's draw too, and not its own draws
    given: {p2: {terrain: Gula, deck: [Ogro, Ogro, Ogro]}}
    steps: [end turn, expect: {p2: {hand: 2}}]
  - name: a card replaces its own discard
    given: {p1: {hand: [Soltar, Polizón]}}
    steps: [p1 play Soltar, expect: {p1: {board: [Polizón], graveyard: [Soltar]}}]
  - name: combat damage alone is prevented, for a turn
    given: {p1: {board: [Ogro], hand: [Rayo]}, p2: {hand: [Tregua]}}
    steps:
      - p1 attack Ogro 1
      - p2 play Tregua
      - p1 play Rayo
      - end turn
      - expect: {p2: {life: 16}}
      - end turn
      - p1 attack Ogro 1
      - end turn
      - expect: {p2: {life: 11}}
  - name: the next time is one time
    given: {p1: {board: [Paje], hand: [Pacto, Matar, Matar], deck: [Ogro, Ogro]}}
    steps: [p1 play Pacto, p1 play Matar, expect: {p1: {board: 1}}, p1 play Matar, expect: {p1: {board: 0, hand: [Ogro]}}]
  - name: a trigger for a turn knows its unit
    given: {p1: {life: 10, board: [Paje, Muro], hand: [Marca, Matar, Matar]}}
    steps: [p1 play Marca, p1 choose Muro, p1 play Matar, p1 choose Paje, expect: {p1: {life: 10}}, p1 play Matar, expect: {p1: {life: 15}}]

  - name: tokens have abilities, and other cards know their name
    given: {p1: {life: 10, board: [Loba], hand: [Camada, Manada, Criba]}}
    steps:
      - p1 play Camada
      - p1 play Manada
      - expect: {stats: {Lobato: 3/1, Lobato 3/3: 4/3}}
      - p1 play Criba
      - expect: {p1: {life: 12, board: [Loba]}}
  - name: a card of the set that fits
    given: {p1: {hand: [Leva]}}
    steps: [p1 play Leva, expect: {p1: {board: [Coloso]}}]
  - name: copies into a hand
    given: {p1: {hand: [Eco]}, p2: {board: [Ogro]}}
    steps: [p1 play Eco, expect: {p1: {hand: [Ogro, Ogro]}, p2: {board: [Ogro]}}]
  - name: it becomes a copy
    given: {p1: {hand: [Mimo]}, p2: {board: [Ogro]}}
    steps: [p1 play Mimo, expect: {p1: {board: [Ogro]}}]
  - name: both stats double
    given: {p1: {board: [Muro], hand: [Doble]}}
    steps: [p1 play Doble, expect: {stats: {Muro: 2/6}}]

  - name: the damage dealt leaves out what was prevented, and what came before
    given: {p1: {life: 10, hand: [Rayo, Sangría]}, p2: {board: [Ogro, Muro, Escudera]}}
    steps: [p1 play Rayo, p1 play Sangría, expect: {p1: {life: 14}}]
  - name: this game is more than this turn
    given: {p1: {hand: [Rayo]}, p2: {hand: [Venganza]}}
    steps: [p1 play Rayo, end turn, p2 play Venganza, expect: {p1: {life: 16}}]
  - name: those that died are in the graveyard
    given: {p1: {board: [Muro], graveyard: [Ogro], hand: [Matar, Cantera]}}
    steps: [p1 play Matar, p1 play Cantera, expect: {p1: {board: [Muro]}}]
  - name: those that attacked
    given: {p1: {board: [Ogro, Paje]}, p2: {board: {5: Castigo}}}
    steps: [p1 attack Ogro 1, end turn, expect: {p1: {board: [Paje]}}]

  - name: an ability works from the graveyard, and not in play
    given: {p1: {board: [Terca as here], graveyard: [Terca as gone], resources: {mana: 2}}}
    steps: [p1 cannot activate here, p1 activate gone, expect: {p1: {hand: [Terca]}}]
  - name: a standing change from the graveyard
    given: {p1: {board: [Paje, Musa], hand: [Matar]}}
    steps: [expect: {stats: {Paje: 1/1}}, p1 play Matar, p1 choose Musa, expect: {stats: {Paje: 2/1}}]
  - name: a trigger in the hand
    given: {p1: {board: [Paje], hand: [Larva, Matar]}}
    steps: [p1 play Matar, p1 play Larva, expect: {stats: {Larva: 2/2}}]
  - name: divided damage lands as one blow for each
    given: {p1: {hand: [Reparto]}, p2: {board: [Muro, Paje, Ogro]}}
    steps:
      - p1 play Reparto
      - p1 choose Muro
      - p1 choose Paje
      - p1 choose Muro
      - p1 choose Paje
      - p1 choose Muro
      - p1 choose Muro
      - expect: {p2: {board: [Ogro]}}
  - name: scattered damage is all dealt
    given: {p1: {hand: [Granizo]}}
    steps: [p1 play Granizo, expect: {p2: {life: 13}}]
  - name: all but one
    given: {p1: {board: [Paje], hand: [Indulto]}, p2: {board: [Ogro, Muro]}}
    steps: [p1 play Indulto, p1 choose Muro, expect: {p1: {board: 0}, p2: {board: [Muro]}}]
  - name: two units swap lanes
    given: {p1: {board: {1: Paje, 4: Ogro}, hand: [Trueque]}}
    steps: [p1 play Trueque, p1 choose Paje, p1 choose Ogro, expect: {p1: {board: {1: Ogro, 4: Paje}}}]
  - name: a unit is moved, near or far
    given: {p1: {life: 10, board: {1: Inquieta}, hand: [Paso, Salto]}}
    steps:
      - p1 play Paso
      - p1 cannot lane 3
      - p1 play Salto
      - p1 lane 5
      - expect: {p1: {life: 12, board: {5: Inquieta}}}
  - name: hands are brought to a size
    given: {p1: {hand: [Nivel, Paje], deck: [Ogro, Ogro]}, p2: {hand: [Paje, Muro]}}
    steps: [p1 play Nivel, p2 choose Paje, expect: {p1: {hand: [Paje, Ogro]}, p2: {hand: [Muro]}}]
  - name: on a Utilidad, adjacent is next to the unit just named
    given: {p1: {hand: [Estallido]}, p2: {board: {1: Paje, 2: Ogro, 4: Gaviota}}}
    steps: [p1 play Estallido, p1 choose Ogro, expect: {p2: {board: [Gaviota]}}]
  - name: and other is other than the one just named
    given: {p1: {hand: [Barrido]}, p2: {board: [Paje]}}
    steps: [p1 play Barrido, p1 choose p2, expect: {p2: {life: 16, board: 0}}]
  - name: a borrowed unit with no lane to go back to dies
    rules: {lanes: 1}
    given: {p1: {hand: [Hechizo, Regalo]}, p2: {board: [Ogro]}}
    steps: [p1 play Hechizo, p1 play Regalo, end turn, expect: {p1: {board: 0}, p2: {board: [Paje], graveyard: [Ogro]}}]
