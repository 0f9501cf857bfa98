# Mana, the market, globals, traps and the end of the turn.
variant: esbirros
cards:
  - {name: Mastín, type: esbirro, attack: 3, defense: 2}
  - {name: Poste, type: esbirro, attack: 0, defense: 9}
  - {name: Brasero, type: esbirro, attack: 0, defense: 9, script: "at end of your turn, deal 2 to each enemy unit"}
  - {name: Juglar, type: esbirro, attack: 0, defense: 9, script: "at end of your turn, choose (gain 1 mana) or (heal 2)"}
  - {name: Chispa, type: accion, script: deal 2 to target enemy unit}
  - {name: Silbato, type: accion, script: 'summon 2 "Mastín"'}
  - {name: Elixir, type: accion, script: heal 5}
  - {name: Botín, type: accion, script: draw 2}
  - {name: Ánimo, type: accion, script: give +0/+2 to target friendly unit until end of turn}
  - {name: Sangría, type: accion, script: "lose 3 life, then heal 5"}
  - {name: Abrojo, type: trampa, script: deal 1 to target attacking unit}
  - {name: Foso, type: trampa, script: destroy target attacking unit}
  - {name: Red, type: trampa, script: withdraw target attacking unit}
  - {name: Refuerzo, type: trampa, script: 'summon "Mastín"'}
  - {name: Calma, type: global}
  - {name: Viento, type: global, script: "always, give +1/+0 to each friendly unit"}
  - {name: Muralla, type: global, script: "always, give +0/+2 to each unit"}
  - {name: Rayo, type: global, script: deal 1 to opponent}
  - {name: Recluta, type: global, script: 'for each player (summon "Mastín")'}
scenarios:
  - name: an esbirro needs its mana
    given: {p1: {mana: 1}}
    steps:
      - p1 cannot summon Guerrero
      - p1 summon Arquera
      - p1 cannot summon Arquera

  - name: the supply is endless, and the board has no limit
    given:
      p1: {mana: 2, board: [Poste, Poste, Poste, Poste, Poste, Poste, Poste, Poste, Poste, Poste]}
    steps:
      - p1 summon Arquera
      - p1 summon Arquera
      - expect: {p1: {board: 12, mana: 0}}

  - name: a limit stops summoning
    rules: {max_minions: 2}
    given: {p1: {mana: 9, board: [Poste]}, p2: {board: [Poste, Poste]}}
    steps:
      - p1 summon Arquera
      - p1 cannot summon Arquera

  - name: a limit stops cards too
    rules: {max_minions: 2}
    given: {p1: {board: [Poste], hand: [Silbato]}}
    steps:
      - p1 play Silbato
      - expect: {p1: {board: [Poste, Mastín]}}

  - name: mana per turn is a house rule
    rules: {mana_per_turn: 5}
    given: {p2: {mana: 1}}
    steps:
      - end turn
      - expect: {p1: {mana: 0}, p2: {mana: 6}}

  - name: the market's price is a house rule
    rules: {market_price: 1}
    given: {p1: {mana: 2}, market: [Chispa, Elixir, Foso]}
    steps:
      - p1 buy
      - expect: {p1: {mana: 1, hand: [Chispa]}}
      - p1 buy
      - p1 cannot buy

  - name: life has no cap
    given: {p1: {hand: [Elixir]}}
    steps:
      - p1 play Elixir
      - expect: {p1: {life: 15, mana: 0}}

  - name: summon, buy and play come in any order
    given: {p1: {mana: 6, hand: [Elixir]}, market: [Foso]}
    steps:
      - p1 summon Arquera
      - p1 play Elixir
      - p1 buy
      - p1 summon Guerrero
      - expect: {p1: {mana: 0, board: 2, hand: [Foso]}}

  - name: one action a turn
    given: {p1: {hand: [Elixir, Elixir]}}
    steps:
      - p1 play Elixir
      - p1 cannot play Elixir

  - name: setting a trap is the turn's one card
    given: {p1: {hand: [Foso, Red, Elixir]}}
    steps:
      - p1 set Foso
      - p1 cannot set Red
      - p1 cannot play Elixir

  - name: an action is not set, and a trap is not played
    given: {p1: {hand: [Refuerzo, Elixir]}}
    steps:
      - p1 cannot set Elixir
      - p1 cannot play Refuerzo

  - name: an action needs its target
    given: {p1: {board: [Guerrero], hand: [Chispa]}}
    steps:
      - p1 cannot play Chispa

  - name: set traps pile up and stay
    given: {p1: {hand: [Foso], traps: [Red, Abrojo]}, p2: {board: [Arquera]}}
    steps:
      - p1 set Foso
      - end turn
      - p2 attack Arquera
      - end turn
      - expect: {p1: {traps: 3, life: 8}}

  - name: there is no way back to Decisiones
    given: {p1: {mana: 9, board: [Arquera], hand: [Elixir, Foso]}, market: [Red]}
    steps:
      - p1 pass
      - p1 cannot summon Guerrero
      - p1 cannot buy
      - p1 cannot play Elixir
      - p1 cannot set Foso

  - name: the defender cannot summon, buy or play
    given: {p1: {board: [Arquera]}, p2: {mana: 9, hand: [Elixir]}, market: [Red]}
    steps:
      - p1 attack Arquera
      - p2 cannot summon Guerrero
      - p2 cannot buy
      - p2 cannot play Elixir

  - name: an empty market sells nothing
    given: {p1: {mana: 9}}
    steps:
      - p1 cannot buy

  - name: an empty market is remade from its discards
    given: {p1: {mana: 3, hand: [Elixir]}}
    steps:
      - p1 play Elixir
      - p1 buy
      - expect: {p1: {hand: [Elixir], mana: 0}}

  - name: a used trap goes back into the market
    given: {p1: {board: [Arquera]}, p2: {mana: 1, traps: [Foso]}}
    steps:
      - p1 attack Arquera
      - p2 activate Foso
      - end turn
      - p2 buy
      - expect: {p2: {hand: [Foso], traps: []}}

  - name: drawing is free, and stops when nothing is left
    given: {p1: {hand: [Botín]}, market: [Foso]}
    steps:
      - p1 play Botín
      - expect: {p1: {hand: [Foso], mana: 0}}

  - name: a dead esbirro goes to no pile
    given: {p1: {hand: [Chispa]}, p2: {board: [Arquera]}}
    steps:
      - p1 play Chispa
      - expect: {p2: {board: []}, market discards: [Chispa], market: []}

  - name: with no globals nothing is flipped
    given: {globals: []}
    steps:
      - end turn
      - expect: {global: [], p2: {mana: 2}}

  - name: globals are remade from their discards, and you is the active player
    given: {globals: [Rayo]}
    steps:
      - end turn
      - expect: {p1: {life: 9}, p2: {life: 10}}
      - end turn
      - expect: {p1: {life: 9}, p2: {life: 9}}

  - name: a global's friendly aura is the active player's, for that turn
    given: {p1: {board: [Guerrero]}, p2: {board: [Arquera]}, globals: [Viento, Calma]}
    steps:
      - end turn
      - expect: {stats: {Guerrero: 1/3, Arquera: 3/1}}
      - end turn
      - expect: {stats: {Guerrero: 1/3, Arquera: 2/1}}

  - name: wounds heal before a global's aura ends
    given: {p2: {hand: [Chispa]}, p1: {board: [Arquera]}, globals: [Muralla, Calma]}
    steps:
      - end turn
      - p2 play Chispa
      - end turn
      - expect: {p1: {board: [Arquera]}, stats: {Arquera: 2/1}}

  - name: mareo from a global lasts until each controller's next turn
    given: {globals: [Recluta, Calma]}
    steps:
      - end turn
      - p2 cannot attack Mastín
      - end turn
      - p1 attack Mastín
      - end turn
      - expect: {p2: {life: 7}}

  - name: wounds heal before end-of-turn abilities, and again after
    given: {p1: {board: [Brasero], hand: [Chispa]}, p2: {board: [Guerrero]}}
    steps:
      - p1 play Chispa
      - end turn
      - expect: {p2: {board: [Guerrero]}, marks: {Guerrero: {wounds: 0}}}

  - name: an end-of-turn ability can kill
    given: {p1: {board: [Brasero]}, p2: {board: [Arquera]}}
    steps:
      - end turn
      - expect: {p2: {board: []}}

  - name: new wounds heal before until-end-of-turn effects end
    given: {p1: {board: [Guerrero]}, p2: {board: [Arquera], hand: [Ánimo]}, active: p2}
    steps:
      - p2 play Ánimo
      - p2 attack Arquera
      - p1 block Guerrero Arquera
      - end turn
      - expect: {p2: {board: [Arquera]}, stats: {Arquera: 2/1}}

  - name: the turn waits for an end-of-turn decision
    given: {p1: {board: [Juglar]}}
    steps:
      - p1 mode 2
      - expect: {p1: {life: 12}, active: p2}

  - name: zero life loses at once, before the rest of the effect
    given: {p1: {life: 3, hand: [Sangría]}}
    steps:
      - p1 play Sangría
      - expect: {winner: p2}
