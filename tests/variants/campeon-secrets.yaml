# Secretos, Desafío and Sigilo.
variant: campeon
cards:
  - {name: Peón, type: unidad, attack: 1, defense: 1, cost: 1, race: Humano, class: Soldado}
  - {name: Recluta, type: unidad, attack: 2, defense: 2}
  - {name: Veterano, type: unidad, attack: 3, defense: 3}
  - {name: Bruto, type: unidad, attack: 4, defense: 1}
  - {name: Muro, type: unidad, attack: 0, defense: 5}
  - {name: Humo, type: unidad, attack: 1, defense: 0}
  - {name: Sombra, type: unidad, attack: 4, defense: 1, script: sigilo}
  - {name: Retador, type: unidad, attack: 4, defense: 3, script: desafío}
  - {name: Lobo, type: unidad, attack: 3, defense: 1, script: fiereza}
  - {name: Nido, type: unidad, attack: 0, defense: 1, race: No-muerto, script: 'on death, summon "Peón"'}
  - {name: Heraldo, type: unidad, attack: 1, defense: 3, script: "on combat, deal 1 to opponent"}
  - {name: Espía, type: unidad, attack: 2, defense: 1, script: "on stealth, deal 1 to opponent"}
  - {name: Fantasma, type: unidad, attack: 2, defense: 1, script: "sigilo. on stealth, deal 1 to opponent"}
  - {name: Dardo, type: utilidad, script: deal 2 damage to target unit}
  - {name: Chispa, type: utilidad, cost: 1, script: deal 1 to opponent}
  - {name: Tajo, type: utilidad, script: destroy target unit}
  - {name: Capa, type: utilidad, script: give sigilo to target friendly unit until end of turn}
  - {name: Ánimo, type: utilidad, script: give +2/+2 to target friendly unit until end of turn}
  - {name: Viento, type: utilidad, script: return target unit to hand}
  - {name: Derribo, type: utilidad, script: destroy target terrain or equipment}
  - {name: Filo, type: secreto, cost: 2, script: give +2/+0 to target friendly unit until end of turn}
  - {name: Cepo, type: secreto, cost: 1, script: destroy target enemy unit}
  - {name: Tributo, type: secreto, cost: 1 (1 sangre), script: deal 2 to opponent}
  - {name: Rencor, type: secreto, cost: 5, script: reanimar 1. deal 2 to opponent}
  - {name: Manto, type: equipo, script: "always, give sigilo to bearer"}
scenarios:
  - name: a Secreto is set free, and one that cannot be paid costs nothing
    given: {p1: {board: [Recluta], hand: [Filo], resources: {mana: 1}}}
    steps:
      - p1 attack Recluta 1
      - p1 set Filo
      - end turn
      - expect: {p1: {graveyard: [Filo], resources: {mana: 1}}, p2: {life: 18}}

  - name: a Secreto of the wrong kind of Recurso is lost
    given: {p1: {board: [Recluta], hand: [Tributo], resources: {mana: 3}}}
    steps:
      - p1 attack Recluta 1
      - p1 set Tributo
      - end turn
      - expect: {p1: {graveyard: [Tributo], resources: {mana: 3}}, p2: {life: 18}}

  - name: a Secreto without a target is lost unpaid
    given: {p1: {board: [Recluta], hand: [Cepo], resources: {mana: 1}}}
    steps:
      - p1 attack Recluta 1
      - p1 set Cepo
      - end turn
      - expect: {p1: {graveyard: [Cepo], resources: {mana: 1}}, p2: {life: 18}}

  - name: a Secreto that loses its target to an earlier one is unpaid
    given: {p1: {board: [Recluta], hand: [Cepo, Cepo], resources: {mana: 2}}, p2: {board: [Muro]}}
    steps:
      - p1 attack Recluta 1
      - p1 set Cepo
      - p1 set Cepo
      - end turn
      - expect: {p1: {graveyard: [Cepo, Cepo], resources: {mana: 1}}, p2: {board: []}}

  - name: paying is compulsory, even when it hurts
    given: {p1: {board: [Recluta], hand: [Tributo], resources: {sangre: 1}}}
    steps:
      - p1 attack Recluta 1
      - p1 set Tributo
      - p2 pass
      - p1 cannot no
      - end turn
      - expect: {p1: {resources: {sangre: 0}}, p2: {life: 16}}

  - name: the Secreto set first is revealed first by default
    given:
      p1: {board: [Recluta], hand: [Filo, Cepo], resources: {mana: 2}}
      p2: {board: {5: Muro}}
    steps:
      - p1 attack Recluta 1
      - p1 set Cepo
      - p1 set Filo
      - end turn
      - expect: {p1: {resources: {mana: 1}}, p2: {life: 18, board: []}}

  - name: a Utilidad can spend what a Secreto needed
    given: {p1: {board: [Recluta], hand: [Filo, Chispa], resources: {mana: 2}}}
    steps:
      - p1 attack Recluta 1
      - p1 set Filo
      - p2 pass
      - p1 play Chispa
      - end turn
      - expect: {p1: {graveyard: [Filo, Chispa], resources: {mana: 1}}, p2: {life: 17}}

  - name: Secretos still resolve when the only attacker is gone
    given: {p1: {board: [Recluta], hand: [Tributo], resources: {sangre: 1}}, p2: {hand: [Tajo]}}
    steps:
      - p1 attack Recluta 1
      - p1 set Tributo
      - p2 play Tajo
      - end turn
      - expect: {p1: {graveyard: [Recluta, Tributo]}, p2: {life: 18}}

  - name: a Secreto is not set after Ataque, nor played face up by the attacker
    given: {p1: {board: [Recluta], hand: [Filo], resources: {mana: 2}}}
    steps:
      - p1 attack Recluta 1
      - p1 cannot play Filo
      - p2 pass
      - p1 cannot set Filo

  - name: the defender sets nothing, and needs the price and a target
    given: {p1: {board: [Recluta]}, p2: {hand: [Filo, Tributo], resources: {mana: 2}}}
    steps:
      - p1 attack Recluta 1
      - p2 cannot set Filo
      - p2 cannot play Filo
      - p2 cannot play Tributo

  - name: the defender's Poderes and blocks come in any order
    given: {p1: {board: [Bruto, Veterano]}, p2: {board: [Recluta, Muro], hand: [Ánimo, Ánimo]}}
    steps:
      - p1 attack Bruto 1
      - p1 attack Veterano 2
      - p2 play Ánimo
      - p2 choose Recluta
      - p2 block Recluta Bruto
      - p2 play Ánimo
      - p2 choose Muro
      - p2 block Muro Veterano
      - end turn
      - expect: {p1: {graveyard: [Bruto]}, p2: {board: 2, life: 20}}

  - name: Reanimar sets a Secreto from the Cementerio, paid on reveal
    given: {p1: {board: [Recluta], graveyard: [Rencor], resources: {mana: 1}}}
    steps:
      - p1 cannot play Rencor
      - p1 attack Recluta 1
      - p1 set Rencor
      - expect: {p1: {resources: {mana: 1}}}
      - end turn
      - expect: {p1: {graveyard: [Rencor], resources: {mana: 0}}, p2: {life: 16}}

  - name: Reanimar lets the defender play a Secreto from the Cementerio
    given: {p1: {board: [Recluta]}, p2: {graveyard: [Rencor], resources: {mana: 1}}}
    steps:
      - p1 attack Recluta 1
      - p2 play Rencor
      - expect: {p1: {life: 18}, p2: {graveyard: [Rencor]}}

  - name: Desafío may be passed, and then anyone blocks
    given: {p1: {board: [Retador]}, p2: {board: [Recluta, Muro]}}
    steps:
      - p1 attack Retador 1
      - p1 pass
      - p1 cannot choose Recluta
      - p2 block Muro Retador
      - end turn
      - expect: {p2: {board: 2, life: 20}}

  - name: a challenged Unidad blocks nobody else
    given: {p1: {board: [Retador, Bruto]}, p2: {board: [Muro]}}
    steps:
      - p1 attack Retador 1
      - p1 choose Muro
      - p1 attack Bruto 2
      - p2 cannot block Muro Bruto
      - end turn
      - expect: {p2: {life: 16}}

  - name: a Unidad is challenged only once
    given: {p1: {board: [Retador as a, Retador as b]}, p2: {board: [Recluta, Peón]}}
    steps:
      - p1 attack a 1
      - p1 choose Recluta
      - p1 attack b 2
      - p1 cannot choose Recluta
      - p1 choose Peón
      - end turn
      - expect: {p2: {board: [], life: 20}}

  - name: a challenged Unidad is not blocking until Defensa
    given: {p1: {board: [Retador], hand: [Tajo]}, p2: {board: [Muro]}}
    steps:
      - p1 attack Retador 1
      - p1 choose Muro
      - p1 play Tajo
      - p1 choose Muro
      - end turn
      - expect: {p2: {life: 16}}

  - name: a challenged Unidad is free once its challenger is gone
    given: {p1: {board: [Retador, Bruto], hand: [Viento]}, p2: {board: [Muro]}}
    steps:
      - p1 attack Retador 1
      - p1 choose Muro
      - p1 attack Bruto 2
      - p1 play Viento
      - p1 choose Retador
      - p2 block Muro Bruto
      - end turn
      - expect: {p2: {life: 20}}

  - name: a challenger that gains Sigilo goes unblocked
    given: {p1: {board: [Retador], hand: [Capa]}, p2: {board: [Muro]}}
    steps:
      - p1 attack Retador 1
      - p1 choose Muro
      - p1 play Capa
      - end turn
      - expect: {p2: {life: 16}}

  - name: an attacker with Sigilo cannot challenge
    given: {p1: {board: [{card: Retador, keywords: [sigilo]}]}, p2: {board: [Muro]}}
    steps:
      - p1 attack Retador 1
      - p1 cannot choose Muro

  - name: a Unidad with Sigilo can be challenged
    given: {p1: {board: [Retador]}, p2: {board: [Sombra]}}
    steps:
      - p1 attack Retador 1
      - p1 choose Sombra
      - end turn
      - expect: {p2: {graveyard: [Sombra], life: 20}}

  - name: a challenged Unidad enters combat, and strikes back
    given: {p1: {board: [{card: Humo, keywords: [desafío]}]}, p2: {board: [Heraldo]}}
    steps:
      - p1 attack Humo 1
      - p1 choose Heraldo
      - end turn
      - expect: {p1: {life: 19, graveyard: [Humo]}}

  - name: a resting Unidad cannot be challenged
    rules: {attackers_rest: true}
    given: {p1: {board: [Recluta]}, p2: {board: [Retador]}}
    steps:
      - p1 attack Recluta 1
      - end turn
      - p2 attack Retador 1
      - p2 cannot choose Recluta

  - name: a Unidad that arrived this turn cannot be challenged
    given: {p1: {board: [Retador], hand: [Tajo]}, p2: {board: [Nido]}}
    steps:
      - p1 play Tajo
      - p1 choose Nido
      - p1 attack Retador 1
      - p1 cannot choose Peón

  - name: a challenge lasts one turn
    given: {p1: {board: [Retador]}, p2: {board: [Muro]}}
    steps:
      - p1 attack Retador 1
      - p1 choose Muro
      - end turn
      - end turn
      - p1 attack Retador 1
      - end turn
      - expect: {p2: {life: 16}}

  - name: Sigilo survives attacking, blocks and can be targeted
    given: {p1: {board: [Sombra]}, p2: {board: [Humo], hand: [Dardo]}}
    steps:
      - p1 attack Sombra 1
      - end turn
      - expect: {keywords: {Sombra: [sigilo]}}
      - p2 attack Humo 1
      - p1 block Sombra Humo
      - p2 play Dardo
      - p2 choose Sombra
      - expect: {p1: {graveyard: [Sombra]}}

  - name: Sigiloso triggers on entering play with Sigilo, once
    given: {p1: {hand: [Fantasma]}}
    steps:
      - p1 play Fantasma
      - end turn
      - end turn
      - p1 attack Fantasma 1
      - end turn
      - expect: {p2: {life: 17}}

  - name: Sigiloso triggers again after Sigilo is lost
    given: {p1: {board: [Espía], hand: [Capa, Capa]}}
    steps:
      - p1 play Capa
      - end turn
      - end turn
      - p1 play Capa
      - expect: {p2: {life: 18}}

  - name: Sigiloso triggers from an Equipo, each time
    given: {p1: {board: [Espía], hand: [Manto, Derribo, Capa]}}
    steps:
      - p1 play Manto
      - expect: {p2: {life: 19}}
      - p1 play Derribo
      - p1 play Capa
      - expect: {p2: {life: 18}}

  - name: Fiereza steps or swaps on arrival, but once
    given: {p1: {board: [Recluta], hand: [Lobo as a, Lobo as b]}}
    steps:
      - p1 play a
      - p1 lane 3
      - p1 swap a Recluta
      - p1 play b
      - p1 lane 5
      - p1 move b 4
      - p1 cannot attack a 1
      - expect: {p1: {board: {1: a, 3: Recluta, 4: b}}}
