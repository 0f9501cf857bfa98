# Daño, and the keywords that change it.
variant: campeon
cards:
  - {name: Peón, type: unidad, attack: 1, defense: 1, cost: 1, race: Humano, class: Soldado}
  - {name: Recluta, type: unidad, attack: 2, defense: 2}
  - {name: Veterano, type: unidad, attack: 3, defense: 3}
  - {name: Bruto, type: unidad, attack: 4, defense: 1}
  - {name: Muro, type: unidad, attack: 0, defense: 5}
  - {name: Humo, type: unidad, attack: 1, defense: 0}
  - {name: Ariete, type: unidad, attack: 5, defense: 2, script: perforar}
  - {name: Vampiro, type: unidad, attack: 6, defense: 2, script: "perforar, drenar"}
  - {name: Sanguijuela, type: unidad, attack: 4, defense: 2, script: drenar}
  - {name: Tirador, type: unidad, attack: 3, defense: 1, script: rango}
  - {name: Vasija, type: unidad, attack: 1, defense: 1, script: frágil}
  - {name: Bomba, type: unidad, attack: 1, defense: 1, script: "on death, deal 5 to opponent"}
  - {name: Mártir, type: unidad, attack: 1, defense: 1, script: "on death, heal 5"}
  - {name: Capitán, type: unidad, attack: 1, defense: 1, script: "always, give +1/+1 to each other friendly unit"}
  - {name: Boticario, type: unidad, attack: 1, defense: 1, script: "activate 1, deal 1 to opponent"}
  - {name: Dardo, type: utilidad, script: deal 2 damage to target unit}
  - {name: Tajo, type: utilidad, script: destroy target unit}
  - {name: Plaga, type: utilidad, script: give -3/-3 to target unit}
  - {name: Viento, type: utilidad, script: return target unit to hand}
  - {name: Bálsamo, type: utilidad, script: heal 5}
  - {name: Pavés, type: equipo, script: "always, give +0/+2 to bearer"}
  - {name: Paladina, type: campeon, life: 25, race: Enano, class: Caballero, script: "activate 2, deal 1 to opponent"}
scenarios:
  - name: a Unidad blocks one attacker, and may do so diagonally
    given: {p1: {board: {1: Recluta, 3: Bruto}}, p2: {board: {2: Muro}}}
    steps:
      - p1 attack Recluta 1
      - p1 attack Bruto 3
      - p2 block Muro Bruto
      - p2 cannot block Muro Recluta
      - end turn
      - expect: {p2: {life: 18}}

  - name: blocks reach the combat lane, not the attacker's home
    given: {p1: {board: {2: Recluta}}, p2: {board: {1: Muro, 4: Veterano}}}
    steps:
      - p1 attack Recluta 3
      - p2 cannot block Muro Recluta
      - p2 block Veterano Recluta

  - name: combat and effect damage do not add up
    given: {p1: {board: [Veterano as a], hand: [Dardo]}, p2: {board: [Veterano as b]}}
    steps:
      - p1 play Dardo
      - p1 choose b
      - p1 attack a 1
      - p2 block b a
      - end turn
      - expect: {p2: {board: [b]}, stats: {b: 3/3}}

  - name: stats stop at 0, and Defensa 0 lives
    given: {p1: {hand: [Plaga]}, p2: {board: [Recluta]}}
    steps:
      - p1 play Plaga
      - end turn
      - expect: {p2: {board: [Recluta]}, stats: {Recluta: 0/0}}

  - name: Ataque 0 does not kill Defensa 0
    given: {p1: {board: [Muro]}, p2: {board: [Humo]}}
    steps:
      - p1 attack Muro 1
      - p2 block Humo Muro
      - end turn
      - expect: {p1: {board: [Muro]}, p2: {board: [Humo]}}

  - name: Ataque 1 kills Defensa 0
    given: {p1: {board: [Peón]}, p2: {board: [Humo]}}
    steps:
      - p1 attack Peón 1
      - p2 block Humo Peón
      - end turn
      - expect: {p2: {graveyard: [Humo], life: 20}}

  - name: an aura that dies in one lane still counts in the others
    given: {p1: {board: [Bruto, Veterano]}, p2: {board: [Capitán, Recluta]}}
    steps:
      - p1 attack Bruto 1
      - p1 attack Veterano 2
      - p2 block Capitán Bruto
      - p2 block Recluta Veterano
      - end turn
      - expect: {p1: {board: 2}, p2: {board: [Recluta]}}

  - name: an attacking aura that dies still boosts an unblocked attacker
    given: {p1: {board: [Capitán, Recluta]}, p2: {board: [Tirador]}}
    steps:
      - p1 attack Capitán 1
      - p1 attack Recluta 2
      - p2 block Tirador Capitán
      - end turn
      - expect: {p1: {board: [Recluta]}, p2: {life: 17}}

  - name: victory comes before death abilities
    given: {p1: {life: 5, board: [Bruto, Veterano]}, p2: {life: 3, board: [Bomba]}}
    steps:
      - p1 attack Bruto 1
      - p1 attack Veterano 2
      - p2 block Bomba Bruto
      - end turn
      - expect: {p1: {life: 5}, winner: p1}

  - name: a healing death comes too late
    given: {p1: {board: [Bruto, Veterano]}, p2: {life: 3, board: [Mártir]}}
    steps:
      - p1 attack Bruto 1
      - p1 attack Veterano 2
      - p2 block Mártir Bruto
      - end turn
      - expect: {winner: p1}

  - name: an attacker removed in Defensa deals nothing
    given: {p1: {board: [Bruto]}, p2: {hand: [Tajo]}}
    steps:
      - p1 attack Bruto 1
      - p2 play Tajo
      - end turn
      - expect: {p1: {graveyard: [Bruto]}, p2: {life: 20}}

  - name: a blocker returned to hand leaves its attacker blocked, with no second blocker
    given: {p1: {board: [Ariete]}, p2: {board: [Vasija, Muro], hand: [Viento]}}
    steps:
      - p1 attack Ariete 1
      - p2 block Vasija Ariete
      - p2 play Viento
      - p2 choose Vasija
      - p2 cannot block Muro Ariete
      - end turn
      - expect: {p2: {life: 20, hand: [Vasija]}}

  - name: healing stops at the Campeón's own printed life
    given: {p1: {champion: Paladina, life: 22, hand: [Bálsamo]}}
    steps:
      - p1 play Bálsamo
      - expect: {p1: {life: 25}}

  - name: healing has no cap under the house rule
    rules: {heal_cap: false}
    given: {p1: {board: [Sanguijuela], hand: [Bálsamo]}}
    steps:
      - p1 play Bálsamo
      - p1 attack Sanguijuela 1
      - end turn
      - expect: {p1: {life: 29}}

  - name: Frágil passes the excess to its own Campeón
    given: {p1: {board: [Bruto]}, p2: {board: [Vasija]}}
    steps:
      - p1 attack Bruto 1
      - p2 block Vasija Bruto
      - end turn
      - expect: {p2: {life: 17}}

  - name: Frágil counts the Defensa that its Equipo gave
    given: {p1: {board: [Bruto]}, p2: {board: [{card: Vasija, attached: [Pavés]}]}}
    steps:
      - p1 attack Bruto 1
      - p2 block Vasija Bruto
      - end turn
      - expect: {p2: {life: 19, graveyard: [Vasija, Pavés]}}

  - name: Frágil ignores a death by an effect
    given: {p1: {hand: [Dardo]}, p2: {board: [Vasija]}}
    steps:
      - p1 play Dardo
      - expect: {p2: {life: 20, graveyard: [Vasija]}}

  - name: Perforar without a kill deals nothing
    given: {p1: {life: 10, board: [Vampiro]}, p2: {board: [{card: Muro, attached: [Pavés]}]}}
    steps:
      - p1 attack Vampiro 1
      - p2 block Muro Vampiro
      - end turn
      - expect: {p1: {life: 10}, p2: {life: 20, board: [Muro]}}

  - name: Drenar heals nothing for killing a Unidad
    given: {p1: {life: 10, board: [Sanguijuela]}, p2: {board: [Recluta]}}
    steps:
      - p1 attack Sanguijuela 1
      - p2 block Recluta Sanguijuela
      - end turn
      - expect: {p1: {life: 10}, p2: {graveyard: [Recluta]}}

  - name: Drenar heals the excess of Frágil
    given: {p1: {life: 10, board: [Sanguijuela]}, p2: {board: [Vasija]}}
    steps:
      - p1 attack Sanguijuela 1
      - p2 block Vasija Sanguijuela
      - end turn
      - expect: {p1: {life: 13}, p2: {life: 17}}

  - name: Drenar heals only its own damage
    given: {p1: {life: 10, board: [Sanguijuela, Veterano]}}
    steps:
      - p1 attack Sanguijuela 1
      - p1 attack Veterano 2
      - end turn
      - expect: {p1: {life: 14}, p2: {life: 13}}

  - name: Drenar heals an ability's damage too
    given: {p1: {life: 10, board: [{card: Boticario, keywords: [drenar]}], resources: {mana: 1}}}
    steps:
      - p1 activate Boticario
      - expect: {p1: {life: 11}, p2: {life: 19}}

  - name: Rango that does not kill takes the blow
    given: {p1: {board: [Veterano]}, p2: {board: [Tirador]}}
    steps:
      - p1 attack Veterano 1
      - p2 block Tirador Veterano
      - end turn
      - expect: {p1: {board: [Veterano]}, p2: {graveyard: [Tirador]}}

  - name: Rango is not asked
    given: {p1: {board: [Bruto]}, p2: {board: [Tirador]}}
    steps:
      - p1 attack Bruto 1
      - p2 block Tirador Bruto
      - p2 cannot no
      - end turn
      - expect: {p1: {graveyard: [Bruto]}, p2: {board: [Tirador]}}

  - name: Rango does nothing on attack
    given: {p1: {board: [Tirador as a]}, p2: {board: [Tirador as b]}}
    steps:
      - p1 attack a 1
      - p2 block b a
      - end turn
      - expect: {p1: {graveyard: [a]}, p2: {board: [b]}}

  - name: a counter-attack that would not kill is not asked
    given: {p1: {board: [Recluta as a]}, p2: {board: [Recluta as b]}}
    steps:
      - p1 attack a 1
      - p2 block b a
      - p2 cannot yes

  - name: each counter-attack is its own choice
    given: {p1: {board: [Recluta as a, Recluta as b]}, p2: {board: [Veterano as x, Veterano as y]}}
    steps:
      - p1 attack a 1
      - p1 attack b 2
      - p2 block x a
      - p2 block y b
      - p2 no
      - p2 yes
      - end turn
      - expect: {p1: {board: 1, graveyard: 1}}

  - name: a first strike by Rango does not overflow
    given: {p1: {board: [Vasija]}, p2: {board: [{card: Tirador, keywords: [perforar]}]}}
    steps:
      - p1 attack Vasija 1
      - p2 block Tirador Vasija
      - end turn
      - expect: {p1: {life: 20, graveyard: [Vasija]}}

  - name: with counter overflow a blocker pierces, and drains
    rules: {counter_overflow: true}
    given: {p1: {board: [Recluta]}, p2: {life: 10, board: [Vampiro]}}
    steps:
      - p1 attack Recluta 1
      - p2 block Vampiro Recluta
      - end turn
      - expect: {p1: {life: 16}, p2: {life: 14}}

  - name: with counter overflow a Frágil attacker hurts its Campeón
    rules: {counter_overflow: true}
    given: {p1: {board: [Vasija]}, p2: {board: [Veterano]}}
    steps:
      - p1 attack Vasija 1
      - p2 block Veterano Vasija
      - end turn
      - expect: {p1: {life: 18}, p2: {life: 20}}

  - name: with counter overflow Perforar and Frágil land once, from Rango too
    rules: {counter_overflow: true}
    given: {p1: {board: [Vasija]}, p2: {board: [{card: Tirador, keywords: [perforar]}]}}
    steps:
      - p1 attack Vasija 1
      - p2 block Tirador Vasija
      - end turn
      - expect: {p1: {life: 18}}

  - name: a declined counter-attack does not overflow
    rules: {counter_overflow: true}
    given: {p1: {board: [Vasija]}, p2: {board: [Ariete]}}
    steps:
      - p1 attack Vasija 1
      - p2 block Ariete Vasija
      - p2 no
      - end turn
      - expect: {p1: {life: 20, board: [Vasija]}}

  - name: Drenar's cap applies after the damage of the same Daño
    rules: {counter_overflow: true}
    given: {p1: {board: [Sanguijuela, Vasija]}, p2: {board: {2: Veterano}}}
    steps:
      - p1 attack Sanguijuela 1
      - p1 attack Vasija 2
      - p2 block Veterano Vasija
      - end turn
      - expect: {p1: {life: 20}, p2: {life: 16}}

  - name: Drenar in one lane saves its Campeón from another
    rules: {counter_overflow: true}
    given: {p1: {life: 2, board: [Vasija, Sanguijuela]}, p2: {board: [Veterano]}}
    steps:
      - p1 attack Vasija 1
      - p1 attack Sanguijuela 2
      - p2 block Veterano Vasija
      - end turn
      - expect: {p1: {life: 4}, winner: none}

  - name: both Campeones drain in the same Daño
    rules: {counter_overflow: true}
    given: {p1: {life: 1, board: [Recluta, Sanguijuela]}, p2: {life: 1, board: [Vampiro]}}
    steps:
      - p1 attack Recluta 1
      - p1 attack Sanguijuela 2
      - p2 block Vampiro Recluta
      - end turn
      - expect: {p1: {life: 1}, p2: {life: 1}, winner: none}

  - name: one Daño can end in a draw
    rules: {counter_overflow: true}
    given: {p1: {life: 2, board: [Vasija, Bruto]}, p2: {life: 4, board: [Veterano]}}
    steps:
      - p1 attack Vasija 1
      - p1 attack Bruto 2
      - p2 block Veterano Vasija
      - end turn
      - expect: {winner: draw}
