# Abilities that meet combat, Ritual and each other.
variant: campeon
cards:
  - {name: Peón, type: unidad, attack: 1, defense: 1, cost: 1, race: Humano, class: Soldado}
  - {name: Recluta, type: unidad, attack: 2, defense: 2}
  - {name: Veterano, type: unidad, attack: 3, defense: 3}
  - {name: Bruto, type: unidad, attack: 4, defense: 1}
  - {name: Muro, type: unidad, attack: 0, defense: 5}
  - {name: Humo, type: unidad, attack: 1, defense: 0}
  - {name: Sanguijuela, type: unidad, attack: 4, defense: 2, script: drenar}
  - {name: Lobo, type: unidad, attack: 3, defense: 1, script: fiereza}
  - {name: Osario, type: unidad, attack: 1, defense: 1, race: No-muerto, script: "on death, draw 1"}
  - {name: Molinero, type: unidad, attack: 1, defense: 1, script: "on death, mill 1"}
  - {name: Nido, type: unidad, attack: 0, defense: 1, race: No-muerto, script: 'on death, summon "Peón"'}
  - {name: Capitán, type: unidad, attack: 1, defense: 1, script: "always, give +1/+1 to each other friendly unit"}
  - {name: Aparecido, type: unidad, attack: 4, defense: 2, cost: 6, script: reanimar 2 (1 sangre)}
  - {name: Tajo, type: utilidad, script: destroy target unit}
  - {name: Capa, type: utilidad, script: give sigilo to target friendly unit until end of turn}
  - {name: Viento, type: utilidad, script: return target unit to hand}
  - {name: Aullido, type: utilidad, script: 'summon "Lobo"'}
  - {name: Tributo, type: secreto, cost: 1 (1 sangre), script: deal 2 to opponent}
  - {name: Lector, type: unidad, attack: 1, defense: 1, script: "on combat, draw 1"}
  - {name: Aventador, type: unidad, attack: 1, defense: 1, script: "on combat, mill 1"}
  - {name: Doliente, type: unidad, attack: 1, defense: 1, race: Orco, script: "when other friendly unit dies, deal 1 to opponent"}
  - {name: Señor, type: unidad, attack: 5, defense: 5, race: Orco, script: ritual 2}
  - {name: Erizo, type: unidad, attack: 0, defense: 0, script: "when self blocks a unit, deal 2 to that unit"}
  - {name: Fanático, type: unidad, attack: 1, defense: 1, script: "drenar. on play, deal 3 to each player"}
  - {name: Ofrenda, type: utilidad, script: 'ritual 1 "Humano". deal 4 to opponent'}
  - {name: Velo, type: utilidad, script: prevent 3 damage until end of turn}
  - {name: Granizo, type: utilidad, script: deal 2 to each enemy unit}
scenarios:
  - name: attackers' abilities resolve oldest first, whatever the order declared
    given: {p1: {board: [Lector, Aventador], deck: [Muro, Bruto]}}
    steps:
      - p1 attack Aventador 2
      - p1 attack Lector 1
      - end turn
      - expect: {p1: {hand: [Muro], graveyard: [Bruto]}}

  - name: deaths in different lanes resolve oldest first
    given:
      active: p2
      p1: {board: [Bruto, Veterano]}
      p2: {hand: [Osario, Molinero], deck: [Muro, Recluta]}
    steps:
      - p2 play Molinero
      - p2 lane 2
      - p2 play Osario
      - p2 lane 1
      - end turn
      - p1 attack Bruto 1
      - p1 attack Veterano 2
      - p2 block Osario Bruto
      - p2 block Molinero Veterano
      - p2 pass
      - p1 pass
      - expect: {p2: {hand: [Recluta], graveyard: [Osario, Molinero, Muro]}}

  - name: Ritual's sacrifices die together, and see each other die
    given: {p1: {board: [Doliente as a, Doliente as b], hand: [Señor]}}
    steps:
      - p1 play Señor
      - p1 choose a
      - p1 choose b
      - expect: {p2: {life: 18}}

  - name: Ritual on a Poder
    given: {p1: {board: [Recluta, Peón], hand: [Ofrenda, Ofrenda]}}
    steps:
      - p1 play Ofrenda
      - p1 cannot play Ofrenda
      - expect: {p1: {board: [Recluta]}, p2: {life: 16}}

  - name: an attacker killed by a blocker's ability never strikes
    given: {p1: {board: [Bruto]}, p2: {board: [Erizo]}}
    steps:
      - p1 attack Bruto 1
      - p2 block Erizo Bruto
      - end turn
      - expect: {p1: {board: []}, p2: {board: [Erizo], life: 20}}

  - name: a blocked attacker that gains Sigilo stays blocked
    given: {p1: {board: [Bruto], hand: [Capa]}, p2: {board: [Muro]}}
    steps:
      - p1 attack Bruto 1
      - p2 block Muro Bruto
      - p1 play Capa
      - end turn
      - expect: {p2: {life: 20}}

  - name: a Unidad that dies in combat frees its lane for its own Invocación
    rules: {lanes: 1}
    given: {p1: {board: [Bruto]}, p2: {board: [Nido]}}
    steps:
      - p1 attack Bruto 1
      - p2 block Nido Bruto
      - end turn
      - expect: {p2: {board: [Peón], life: 20}}

  - name: a Unidad played again is a new arrival
    given: {p1: {board: [Aparecido], hand: [Tajo], resources: {sangre: 2}}}
    steps:
      - p1 play Tajo
      - p1 play Aparecido
      - p1 cannot attack Aparecido 1

  - name: Fiereza played again has a new move
    given: {p1: {board: [Lobo], hand: [Viento]}}
    steps:
      - p1 move Lobo 2
      - p1 play Viento
      - p1 play Lobo
      - p1 attack Lobo 1
      - end turn
      - expect: {p2: {life: 17}}

  - name: Fiereza summoned in Ataque joins the attack
    given: {p1: {board: [Recluta], hand: [Aullido]}}
    steps:
      - p1 attack Recluta 1
      - p1 play Aullido
      - p1 attack Lobo 2
      - end turn
      - expect: {p2: {life: 15}}

  - name: no Secreto is set once the only attacker is gone
    given: {p1: {board: [Recluta], hand: [Viento, Tributo]}}
    steps:
      - p1 attack Recluta 1
      - p1 play Viento
      - p1 cannot set Tributo

  - name: a set Secreto is revealed even if the attacker leaves in Ataque
    given: {p1: {board: [Recluta], hand: [Viento, Tributo], resources: {sangre: 1}}}
    steps:
      - p1 attack Recluta 1
      - p1 set Tributo
      - p1 play Viento
      - end turn
      - expect: {p1: {secrets: [], graveyard: [Viento, Tributo]}}

  - name: Drenar heals only the damage that is not prevented
    given: {p1: {life: 10, board: [Sanguijuela]}, p2: {hand: [Velo]}}
    steps:
      - p1 attack Sanguijuela 1
      - p2 play Velo
      - end turn
      - expect: {p1: {life: 11}, p2: {life: 19}}

  - name: Drenar does not heal damage to its own Campeón
    given: {p1: {life: 10, hand: [Fanático]}}
    steps:
      - p1 play Fanático
      - expect: {p1: {life: 10}, p2: {life: 17}}

  - name: losing an aura is no death, even at Defensa 0
    given: {p1: {board: [Capitán, Humo], hand: [Tajo]}}
    steps:
      - p1 play Tajo
      - p1 choose Capitán
      - expect: {p1: {board: [Humo]}, stats: {Humo: 1/0}}

  - name: one effect kills by the stats before any death
    given: {p1: {hand: [Granizo]}, p2: {board: [Capitán, Peón]}}
    steps:
      - p1 play Granizo
      - expect: {p2: {board: [Peón]}}
