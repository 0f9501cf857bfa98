# Costs, card types, abilities and the order in which they resolve.
variant: campeon
cards:
  - {name: Peón, type: unidad, attack: 1, defense: 1, cost: 1, race: Humano, class: Soldado}
  - {name: Recluta, type: unidad, attack: 2, defense: 2}
  - {name: Bruto, type: unidad, attack: 4, defense: 1}
  - {name: Muro, type: unidad, attack: 0, defense: 5}
  - {name: Bomba, type: unidad, attack: 1, defense: 1, script: "on death, deal 5 to opponent"}
  - {name: Osario, type: unidad, attack: 1, defense: 1, race: No-muerto, script: "on death, draw 1"}
  - {name: Molinero, type: unidad, attack: 1, defense: 1, script: "on death, mill 1"}
  - {name: Nido, type: unidad, attack: 0, defense: 1, race: No-muerto, script: 'on death, summon "Peón"'}
  - {name: Heraldo, type: unidad, attack: 1, defense: 3, script: "on combat, deal 1 to opponent"}
  - {name: Pregonero, type: unidad, attack: 1, defense: 1, cost: 7, script: "on play, deal 2 to opponent"}
  - {name: Verdugo, type: unidad, attack: 1, defense: 1, script: "on play, destroy target enemy unit"}
  - {name: Boticario, type: unidad, attack: 1, defense: 1, script: "activate 1, deal 1 to opponent"}
  - {name: Liche, type: unidad, attack: 6, defense: 6, cost: 2, race: No-muerto, script: ritual 1. reanimar 1}
  - {name: Caudillo, type: unidad, attack: 5, defense: 5, race: Orco, script: 'ritual 1 "Humano"'}
  - {name: Impostor, type: unidad, attack: 1, defense: 1, race: Humano, class: No-muerto}
  - {name: Aparecido, type: unidad, attack: 4, defense: 2, cost: 6, script: reanimar 2 (1 sangre)}
  - {name: Ogro, type: unidad, attack: 4, defense: 4, cost: "3 (1 sangre, 1 maná)"}
  - {name: Dardo, type: utilidad, script: deal 2 damage to target unit}
  - {name: Hoguera, type: utilidad, cost: 3, script: deal 1 to opponent}
  - {name: Tajo, type: utilidad, script: destroy target unit}
  - {name: Diluvio, type: utilidad, script: destroy each unit}
  - {name: Ánimo, type: utilidad, script: give +2/+2 to target friendly unit until end of turn}
  - {name: Temple, type: utilidad, script: give +1/+1 to target friendly unit}
  - {name: Viento, type: utilidad, script: return target unit to hand}
  - {name: Olvido, type: utilidad, script: discard 1}
  - {name: Bando, type: utilidad, script: 'summon "Pregonero"'}
  - {name: Eco, type: utilidad, cost: 5, script: reanimar 1. deal 1 to opponent}
  - {name: Derribo, type: utilidad, script: destroy target terrain or equipment}
  - {name: Pavés, type: equipo, script: "always, give +0/+2 to bearer"}
  - {name: Espada, type: equipo, script: "always, give +2/+0 to bearer"}
  - {name: Amuleto, type: equipo, script: "on death, deal 1 to opponent"}
  - {name: Colina, type: terreno, script: "always, give +1/+0 to each friendly unit"}
  - {name: Ruina, type: terreno, script: "on death, deal 1 to opponent"}
  - {name: Cuerno, type: artefacto, class: Caballero, uses: 2, script: "activate, deal 1 to opponent"}
  - {name: Cáliz, type: artefacto, class: Caballero, uses: 1, script: "activate 2, deal 1 to opponent"}
  - {name: Paladina, type: campeon, life: 25, race: Enano, class: Caballero, script: "activate 2, deal 1 to opponent"}
scenarios:
  - name: payment defaults to the order of the kinds
    given: {p1: {hand: [Hoguera], resources: {entrenamiento: 2, estamina: 2, mana: 1, sangre: 1}}}
    steps:
      - p1 play Hoguera
      - expect: {p1: {resources: {estamina: 1, entrenamiento: 2}}}

  - name: payment is typed in any order, and must be exact
    given: {p1: {hand: [Hoguera], resources: {sangre: 3, mana: 3}}}
    steps:
      - p1 play Hoguera
      - p1 cannot pay mana mana
      - p1 pay mana sangre mana
      - expect: {p1: {resources: {sangre: 2, mana: 1}}}

  - name: a cost with two minimums needs both
    given: {p1: {hand: [Ogro], resources: {sangre: 5}}}
    steps:
      - p1 cannot play Ogro

  - name: a Poder needs its target
    given: {p1: {hand: [Dardo, Ánimo]}}
    steps:
      - p1 cannot play Dardo
      - p1 cannot play Ánimo

  - name: a trigger without a target does nothing
    given: {p1: {hand: [Verdugo]}}
    steps:
      - p1 play Verdugo
      - expect: {p1: {board: [Verdugo], graveyard: []}}

  - name: a Unidad activates on arrival, once a turn
    given: {p1: {hand: [Boticario], resources: {mana: 3}}}
    steps:
      - p1 play Boticario
      - p1 activate Boticario
      - p1 cannot activate Boticario
      - end turn
      - end turn
      - p1 activate Boticario
      - expect: {p2: {life: 18}}

  - name: the Campeón's ability needs its price
    given: {p1: {champion: Paladina, resources: {mana: 1}}}
    steps:
      - p1 cannot activate Paladina

  - name: an Artefacto takes a counter for each use
    given: {p1: {artifact: Cuerno}}
    steps:
      - p1 activate Cuerno
      - expect: {marks: {Cuerno: {used: 1}}}

  - name: an Artefacto with a price is paid, and ends face down
    given: {p1: {artifact: Cáliz, resources: {mana: 3}}}
    steps:
      - p1 activate Cáliz
      - expect: {p1: {resources: {mana: 1}, exhausted: [Cáliz], graveyard: []}}

  - name: each player has their own Terreno
    given: {p1: {hand: [Ruina]}, p2: {terrain: Colina}}
    steps:
      - p1 play Ruina
      - expect: {p1: {terrain: [Ruina]}, p2: {terrain: [Colina]}}

  - name: a replaced Terreno dies
    given: {p1: {terrain: Ruina, hand: [Colina]}}
    steps:
      - p1 play Colina
      - expect: {p1: {graveyard: [Ruina]}, p2: {life: 19}}

  - name: an Equipo needs one of your own Unidades
    given: {p1: {hand: [Espada]}, p2: {board: [Muro]}}
    steps:
      - p1 cannot play Espada

  - name: a Unidad bears any number of Equipos, and takes them along
    given: {p1: {board: [Recluta], hand: [Espada, Espada, Pavés]}, p2: {board: [Muro]}}
    steps:
      - p1 play Espada
      - p1 cannot choose Muro
      - p1 play Espada
      - p1 play Pavés
      - p1 move Recluta 2
      - end turn
      - expect: {attached: {Recluta: [Espada, Espada, Pavés]}, stats: {Recluta: 6/4}}

  - name: an Equipo dies when its bearer goes to hand, and the bearer does not
    given: {p1: {board: [{card: Bomba, attached: [Amuleto]}], hand: [Viento]}}
    steps:
      - p1 play Viento
      - expect: {p1: {hand: [Bomba], graveyard: [Amuleto, Viento]}, p2: {life: 19}}

  - name: a destroyed Equipo leaves its bearer
    given: {p1: {hand: [Derribo]}, p2: {board: [{card: Recluta, attached: [Espada]}]}}
    steps:
      - p1 play Derribo
      - expect: {p2: {graveyard: [Espada]}, stats: {Recluta: 2/2}}

  - name: a discard is not a death
    given: {p1: {hand: [Olvido, Bomba]}}
    steps:
      - p1 play Olvido
      - expect: {p1: {graveyard: [Olvido, Bomba]}, p2: {life: 20}}

  - name: combat abilities wait until their side has finished declaring
    given: {p1: {board: [Heraldo as a]}, p2: {board: [Heraldo as b]}}
    steps:
      - p1 attack a 1
      - expect: {p2: {life: 20}}
      - p2 block b a
      - expect: {p1: {life: 20}, p2: {life: 19}}
      - p2 pass
      - expect: {p1: {life: 19}}

  - name: the active player's abilities resolve first
    given: {p1: {life: 5, board: [Bomba], hand: [Diluvio]}, p2: {life: 5, board: [Bomba]}}
    steps:
      - p1 play Diluvio
      - expect: {winner: p1}

  - name: also when the active player's card is the newer
    given:
      active: p2
      p1: {life: 5, board: [Bomba]}
      p2: {life: 5, board: [Bomba], hand: [Diluvio]}
    steps:
      - p2 play Diluvio
      - expect: {winner: p2}

  - name: also when the defender caused the deaths
    given: {p1: {life: 5, board: [Bomba]}, p2: {life: 5, board: [Bomba], hand: [Diluvio]}}
    steps:
      - p1 attack Bomba 1
      - p2 play Diluvio
      - expect: {winner: p1}

  - name: the oldest card in play resolves first, whatever its lane
    given: {p1: {hand: [Osario, Molinero, Diluvio], deck: [Muro, Bruto]}}
    steps:
      - p1 play Molinero
      - p1 lane 5
      - p1 play Osario
      - p1 lane 1
      - p1 play Diluvio
      - expect: {p1: {hand: [Bruto], graveyard: [Osario, Molinero, Diluvio, Muro]}}

  - name: Invocación is free, counts as played, and its controller picks the lane
    given: {p1: {hand: [Bando, Tajo]}}
    steps:
      - p1 play Bando
      - p1 lane 4
      - p1 cannot attack Pregonero 4
      - expect: {p1: {board: {4: Pregonero}}, p2: {life: 18}}
      - p1 play Tajo
      - expect: {p1: {graveyard: [Bando, Tajo, Pregonero]}}

  - name: Invocación on a full row does nothing
    rules: {lanes: 1}
    given: {p1: {board: [Muro], hand: [Bando]}}
    steps:
      - p1 play Bando
      - expect: {p1: {board: [Muro], graveyard: [Bando]}, p2: {life: 20}}

  - name: the defender picks the lane for their own Invocación
    given: {p1: {hand: [Tajo]}, p2: {board: [Nido]}}
    steps:
      - p1 play Tajo
      - p2 lane 3
      - expect: {p2: {board: {3: Peón}}}

  - name: Impulsar without a duration lasts while the Unidad is in play
    given: {p1: {board: [Recluta], hand: [Temple, Viento]}}
    steps:
      - p1 play Temple
      - end turn
      - end turn
      - expect: {stats: {Recluta: 3/3}}
      - p1 play Viento
      - p1 play Recluta
      - expect: {stats: {Recluta: 2/2}}

  - name: Reanimar works any number of times
    given: {p1: {graveyard: [Eco], resources: {mana: 2}}}
    steps:
      - p1 play Eco
      - p1 play Eco
      - p1 cannot play Eco
      - expect: {p1: {graveyard: [Eco]}, p2: {life: 18}}

  - name: Reanimar has its own typed cost
    given: {p1: {graveyard: [Aparecido], resources: {mana: 6}}}
    steps:
      - p1 cannot play Aparecido

  - name: Reanimar keeps a Unidad to Preparación
    given: {p1: {graveyard: [Aparecido], resources: {sangre: 2}}}
    steps:
      - p1 pass
      - p1 cannot play Aparecido

  - name: the Cementerio is closed without Reanimar, and to the enemy
    given: {p1: {graveyard: [Recluta], resources: {sangre: 2}}, p2: {graveyard: [Aparecido]}}
    steps:
      - p1 cannot play Recluta
      - p1 cannot play Aparecido

  - name: Reanimar still needs the Ritual
    given: {p1: {board: [Peón], graveyard: [Liche], resources: {mana: 1}}}
    steps:
      - p1 cannot play Liche

  - name: Reanimar pays its price and the Ritual
    given: {p1: {board: [Osario], graveyard: [Liche], resources: {mana: 1}}}
    steps:
      - p1 play Liche
      - expect: {p1: {board: [Liche], graveyard: [Osario], resources: {mana: 0}}}

  - name: Ritual of a named Raza
    given: {p1: {board: [Caudillo as viejo, Peón], hand: [Caudillo as nuevo]}}
    steps:
      - p1 play nuevo
      - p1 cannot choose viejo
      - expect: {p1: {board: [viejo, nuevo], graveyard: [Peón]}}

  - name: Ritual does not take the enemy's Unidades
    given: {p1: {hand: [Liche], resources: {mana: 2}}, p2: {board: [Osario]}}
    steps:
      - p1 cannot play Liche

  - name: Ritual asks for its Raza, which a Clase of that name is not
    given: {p1: {board: [Impostor], hand: [Liche], resources: {mana: 2}}}
    steps:
      - p1 cannot play Liche

  - name: Ritual's death abilities wait until the card is placed
    rules: {lanes: 1}
    given: {p1: {board: [Nido], hand: [Liche], resources: {mana: 2}}}
    steps:
      - p1 play Liche
      - expect: {p1: {board: [Liche], graveyard: [Nido]}}
