# The turn, who may act when, moving, and how the game ends.
variant: campeon
cards:
  - {name: Recluta, type: unidad, attack: 2, defense: 2}
  - {name: Veterano, type: unidad, attack: 3, defense: 3}
  - {name: Bruto, type: unidad, attack: 4, defense: 1}
  - {name: Muro, type: unidad, attack: 0, defense: 5}
  - {name: Lobo, type: unidad, attack: 3, defense: 1, script: fiereza}
  - {name: Boticario, type: unidad, attack: 1, defense: 1, script: "activate 1, deal 1 to opponent"}
  - {name: Chispa, type: utilidad, cost: 1, script: deal 1 to opponent}
  - {name: Ánimo, type: utilidad, script: give +2/+2 to target friendly unit until end of turn}
  - {name: Temple, type: utilidad, script: give +1/+1 to target friendly unit}
  - {name: Bálsamo, type: utilidad, script: heal 5}
  - {name: Cometa, type: utilidad, script: deal 3 to each player}
  - {name: Sangría, type: utilidad, script: "lose 3 life, then heal 5"}
  - {name: Estudio, type: utilidad, script: draw 2}
  - {name: Llamada, type: utilidad, script: 'summon "Veterano"'}
  - {name: Aullido, type: utilidad, script: 'summon "Lobo"'}
  - {name: Espada, type: equipo, script: "always, give +2/+0 to bearer"}
  - {name: Colina, type: terreno, script: "always, give +1/+0 to each friendly unit"}
  - {name: Atalaya, type: terreno, script: "at end of your turn, deal count(friendly unit with attack >= 4) to opponent"}
  - {name: Cuerno, type: artefacto, class: Caballero, uses: 2, script: "activate, deal 1 to opponent"}
  - {name: Paladina, type: campeon, life: 25, race: Enano, class: Caballero, script: "activate 2, deal 1 to opponent"}
scenarios:
  - name: both at zero is a draw
    given: {p1: {life: 3, hand: [Cometa]}, p2: {life: 2}}
    steps:
      - p1 play Cometa
      - expect: {winner: draw}

  - name: your own card can lose you the game
    given: {p1: {life: 3, hand: [Cometa]}}
    steps:
      - p1 play Cometa
      - expect: {winner: p2}

  - name: zero life loses at once, before the rest of the effect
    given: {p1: {life: 3, hand: [Sangría]}}
    steps:
      - p1 play Sangría
      - expect: {winner: p2}

  - name: there is no hand limit
    given: {p2: {hand: [Muro, Muro, Muro, Muro, Muro, Muro, Muro, Muro, Muro, Muro], deck: [Muro]}}
    steps:
      - end turn
      - end turn
      - expect: {p2: {hand: 11, graveyard: []}}

  - name: an empty deck skips the draw
    given: {p2: {deck: []}}
    steps:
      - end turn
      - expect: {p2: {hand: [], life: 20}, winner: none, active: p2}

  - name: an empty deck loses under the house rule
    rules: {empty_deck: lose}
    given: {p2: {deck: []}}
    steps:
      - end turn
      - expect: {winner: p1}

  - name: drawing the last card is no loss
    rules: {empty_deck: lose}
    given: {p2: {deck: [Muro]}}
    steps:
      - end turn
      - expect: {p2: {hand: [Muro]}, winner: none}

  - name: an effect's draw from an empty deck loses too
    rules: {empty_deck: lose}
    given: {p1: {hand: [Estudio], deck: [Muro]}}
    steps:
      - p1 play Estudio
      - expect: {winner: p2}

  - name: turning up a Recurso is compulsory, and one a turn
    given: {p2: {reserve: {sangre: 2, mana: 2}}}
    steps:
      - end turn
      - p2 cannot flip estamina
      - p2 flip mana
      - p2 cannot flip sangre
      - expect: {p2: {resources: {mana: 1}, reserve: {sangre: 2, mana: 1}}}

  - name: the default Recurso follows the order of the kinds
    given: {p2: {reserve: {entrenamiento: 1, estamina: 1}}}
    steps:
      - end turn
      - expect: {p2: {resources: {estamina: 1}}}

  - name: any number of cards in Preparación
    given: {p1: {hand: [Recluta, Veterano, Espada, Colina, Temple]}}
    steps:
      - p1 play Recluta
      - p1 play Veterano
      - p1 play Espada
      - p1 choose Recluta
      - p1 play Colina
      - p1 play Temple
      - p1 choose Veterano
      - expect: {p1: {hand: []}, stats: {Recluta: 5/2, Veterano: 5/4}}

  - name: no Unidad, Equipo or Terreno after Preparación
    given: {p1: {board: [Recluta], hand: [Veterano, Espada, Colina]}}
    steps:
      - p1 pass
      - p1 cannot play Veterano
      - p1 cannot play Espada
      - p1 cannot play Colina

  - name: Utilidades in Ataque, in Secretos and after Daño
    given: {p1: {board: [Recluta], hand: [Chispa, Chispa, Chispa], resources: {mana: 3}}}
    steps:
      - p1 attack Recluta 1
      - p1 play Chispa
      - expect: {p2: {life: 19}}
      - p2 pass
      - p1 play Chispa
      - expect: {p2: {life: 18}}
      - p1 pass
      - expect: {p2: {life: 16}}
      - p1 play Chispa
      - expect: {p2: {life: 15}, active: p1}

  - name: abilities in Ataque, in Secretos and after Daño
    given:
      p1: {board: [Recluta, Boticario as a, Boticario as b, Boticario as c], resources: {mana: 3}}
    steps:
      - p1 attack Recluta 1
      - p1 activate a
      - p2 pass
      - p1 activate b
      - expect: {p2: {life: 18}}
      - p1 pass
      - expect: {p2: {life: 16}}
      - p1 activate c
      - expect: {p2: {life: 15}, active: p1}

  - name: no attacker, no Defensa
    given: {p2: {hand: [Bálsamo]}}
    steps:
      - p2 cannot play Bálsamo

  - name: the defender plays only Poderes, and activates nothing
    given:
      p1: {board: [Recluta]}
      p2: {champion: Paladina, artifact: Cuerno, board: [Boticario], hand: [Muro, Espada, Colina, Chispa], resources: {mana: 5}}
    steps:
      - p1 attack Recluta 1
      - p2 cannot play Muro
      - p2 cannot play Espada
      - p2 cannot play Colina
      - p2 cannot activate Paladina
      - p2 cannot activate Cuerno
      - p2 cannot activate Boticario
      - p2 play Chispa
      - expect: {p1: {life: 19}}

  - name: the defender is done once Defensa ends
    given: {p1: {board: [Recluta]}, p2: {hand: [Bálsamo]}}
    steps:
      - p1 attack Recluta 1
      - p2 pass
      - p2 cannot play Bálsamo

  - name: the defender has only the Recursos left from their own turn
    given: {p1: {hand: [Chispa, Chispa, Chispa], resources: {mana: 2}}, p2: {board: [Recluta]}}
    steps:
      - p1 play Chispa
      - end turn
      - p2 attack Recluta 1
      - p1 play Chispa
      - p1 cannot play Chispa
      - end turn
      - expect: {p1: {resources: {mana: 2}}, p2: {life: 18}}

  - name: end-of-turn abilities still see until-end-of-turn effects
    given: {p1: {terrain: Atalaya, board: [Recluta], hand: [Ánimo]}}
    steps:
      - p1 play Ánimo
      - end turn
      - expect: {p2: {life: 19}, stats: {Recluta: 2/2}}

  - name: the defender's until-end-of-turn effects end with the attacker's turn
    given: {p1: {board: [Recluta]}, p2: {board: [Veterano], hand: [Ánimo]}}
    steps:
      - p1 attack Recluta 1
      - p2 play Ánimo
      - expect: {stats: {Veterano: 5/5}}
      - end turn
      - expect: {stats: {Veterano: 3/3}}

  - name: five lanes hold five Unidades
    given: {p1: {board: [Muro, Muro, Muro, Muro], hand: [Recluta, Veterano]}}
    steps:
      - p1 play Recluta
      - p1 cannot lane 6
      - p1 cannot lane 1
      - p1 lane 5
      - p1 cannot play Veterano

  - name: three lanes hold three
    rules: {lanes: 3}
    given: {p1: {board: [Muro, Muro, Bruto], hand: [Recluta]}}
    steps:
      - p1 cannot play Recluta
      - p1 cannot attack Bruto 4
      - p1 cannot move Bruto 4
      - p1 attack Bruto 3

  - name: the default lane is the lowest free one
    given: {p1: {board: {1: Muro, 3: Muro}, hand: [Recluta]}}
    steps:
      - p1 play Recluta
      - expect: {p1: {board: {1: Muro, 2: Recluta, 3: Muro}}}

  - name: the board does not wrap round
    given: {p1: {board: {1: Recluta, 5: Veterano}}}
    steps:
      - p1 cannot attack Recluta 0
      - p1 cannot attack Recluta 5
      - p1 cannot attack Veterano 6
      - p1 cannot move Veterano 6

  - name: an attacker's first-row slot stays reserved
    given: {p1: {board: [Recluta, Bruto], hand: [Llamada]}}
    steps:
      - p1 attack Recluta 1
      - p1 cannot move Bruto 1
      - p1 cannot swap Bruto Recluta
      - p1 play Llamada
      - p1 cannot lane 1
      - end turn
      - expect: {p1: {board: {1: Recluta, 2: Bruto, 3: Veterano}}}

  - name: a blocker's slot stays reserved, and it goes back there
    given: {p1: {board: {2: Recluta}}, p2: {board: [Muro], hand: [Llamada]}}
    steps:
      - p1 attack Recluta 2
      - p2 block Muro Recluta
      - p2 play Llamada
      - p2 cannot lane 1
      - end turn
      - expect: {p2: {board: {1: Muro, 2: Veterano}}}

  - name: one move a turn, and a new one next turn
    given: {p1: {board: [Recluta]}}
    steps:
      - p1 move Recluta 2
      - p1 cannot move Recluta 3
      - end turn
      - end turn
      - p1 move Recluta 3
      - expect: {p1: {board: {3: Recluta}}}

  - name: an attacker does not attack twice or step
    given: {p1: {board: {2: Recluta}}}
    steps:
      - p1 attack Recluta 2
      - p1 cannot attack Recluta 3
      - p1 cannot move Recluta 1

  - name: steps and swaps are legal in Ataque
    given: {p1: {board: [Recluta, Veterano, Bruto, Muro]}}
    steps:
      - p1 attack Recluta 1
      - p1 swap Veterano Bruto
      - p1 move Muro 5
      - expect: {p1: {board: {1: Recluta, 2: Bruto, 3: Veterano, 5: Muro}}}

  - name: nobody steps or swaps after Ataque
    given: {p1: {board: [Recluta, Veterano, Bruto]}, p2: {board: {5: Muro}}}
    steps:
      - p1 attack Recluta 1
      - p1 pass
      - p2 cannot move Muro 4
      - p1 cannot swap Veterano Bruto
      - p1 cannot move Bruto 4

  - name: a swap needs both moves
    given: {p1: {board: {1: Recluta, 4: Veterano}}}
    steps:
      - p1 move Recluta 2
      - p1 cannot swap Recluta Veterano

  - name: only neighbours swap under the house rule
    rules: {adjacent_swap: true}
    given: {p1: {board: [Recluta, Veterano, Bruto]}}
    steps:
      - p1 cannot swap Recluta Bruto
      - p1 swap Recluta Veterano
      - expect: {p1: {board: {1: Veterano, 2: Recluta, 3: Bruto}}}

  - name: a new Unidad cannot step until its next turn
    given: {p1: {hand: [Recluta]}}
    steps:
      - p1 play Recluta
      - p1 lane 1
      - p1 cannot move Recluta 2
      - end turn
      - end turn
      - p1 attack Recluta 1

  - name: a Unidad that stepped blocks from its new lane
    given: {p1: {board: [Muro]}, p2: {board: {3: Bruto}}}
    steps:
      - p1 move Muro 2
      - end turn
      - p2 attack Bruto 3
      - p1 block Muro Bruto
      - end turn
      - expect: {p1: {life: 20}}

  - name: a Unidad that arrives in the enemy's turn cannot block, but attacks next turn
    given: {p1: {board: [Recluta]}, p2: {hand: [Llamada]}}
    steps:
      - p1 attack Recluta 1
      - p2 play Llamada
      - p2 cannot block Veterano Recluta
      - end turn
      - p2 attack Veterano 1
      - end turn
      - expect: {p1: {life: 17}, p2: {life: 18}}

  - name: with Fiereza it blocks at once
    given: {p1: {board: [Recluta]}, p2: {hand: [Aullido]}}
    steps:
      - p1 attack Recluta 1
      - p2 play Aullido
      - p2 block Lobo Recluta
      - end turn
      - expect: {p2: {life: 20, graveyard: [Aullido, Lobo]}}

  - name: rest spares those who stayed home or blocked, and ends
    rules: {attackers_rest: true}
    given: {p1: {board: [Veterano, Muro]}, p2: {board: [Recluta]}}
    steps:
      - p1 attack Veterano 1
      - end turn
      - p2 attack Recluta 1
      - p1 block Muro Recluta
      - end turn
      - end turn
      - p2 attack Recluta 1
      - p1 block Veterano Recluta
      - end turn
      - expect: {p1: {life: 20}, p2: {graveyard: [Recluta]}}

  - name: a rested Unidad attacks every turn
    rules: {attackers_rest: true}
    given: {p1: {board: [Veterano]}}
    steps:
      - p1 attack Veterano 1
      - end turn
      - end turn
      - p1 attack Veterano 1
      - end turn
      - expect: {p2: {life: 14}}
