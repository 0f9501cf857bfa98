# Traps, the blocking rule, the queue and damage.
variant: esbirros
cards:
  - {name: Mastín, type: esbirro, attack: 3, defense: 2}
  - {name: Ogro, type: esbirro, attack: 5, defense: 5}
  - {name: Poste, type: esbirro, attack: 0, defense: 9}
  - {name: Bomba, type: esbirro, attack: 1, defense: 1, script: "on death, deal 5 to opponent"}
  - {name: Mártir, type: esbirro, attack: 1, defense: 1, script: "on death, heal 5"}
  - {name: Avaro, type: esbirro, attack: 1, defense: 1, script: "on death, gain 1 mana"}
  - {name: Manirroto, type: esbirro, attack: 1, defense: 1, script: "on death, lose 5 mana"}
  - {name: Capitán, type: esbirro, attack: 1, defense: 1, script: "always, give +1/+1 to each other friendly unit"}
  - {name: Elixir, type: accion, script: heal 5}
  - {name: Ánimo, type: accion, script: give +0/+2 to target friendly unit until end of turn}
  - {name: Roña, type: accion, script: give +0/-1 to each enemy unit}
  - {name: Foso, type: trampa, script: destroy target attacking unit}
  - {name: Red, type: trampa, script: withdraw target attacking unit}
  - {name: Cepo, type: trampa, script: destroy target attacking unit with attack >= 5}
  - {name: Refuerzo, type: trampa, script: 'summon "Mastín"'}
scenarios:
  - name: unblocked attackers add up, and zero life loses
    given: {p1: {board: [Guerrero, Arquera]}, p2: {life: 3}}
    steps:
      - p1 attack Guerrero
      - p1 attack Arquera
      - end turn
      - expect: {winner: p1}

  - name: not blocking is always legal
    given: {p1: {board: [Guerrero]}, p2: {board: [Ogro]}}
    steps:
      - p1 attack Guerrero
      - p2 pass
      - end turn
      - expect: {p1: {board: [Guerrero]}, p2: {life: 9}}

  - name: an esbirro attacks once, and blocks one attacker
    given: {p1: {board: [Arquera as a, Arquera as b]}, p2: {board: [Poste]}}
    steps:
      - p1 attack a
      - p1 cannot attack a
      - p1 attack b
      - p2 block Poste a
      - p2 cannot block Poste b
      - end turn
      - expect: {p2: {life: 8}}

  - name: a blocked attacker never hurts the player
    given: {p1: {board: [Ogro]}, p2: {board: [Arquera]}}
    steps:
      - p1 attack Ogro
      - p2 block Arquera Ogro
      - end turn
      - expect: {p2: {life: 10, board: []}}

  - name: an esbirro at home cannot be blocked
    given: {p1: {board: [Arquera, Mastín]}, p2: {board: [Poste]}}
    steps:
      - p1 attack Arquera
      - p2 cannot block Poste Mastín

  - name: a trap needs its target
    given: {p1: {board: [Arquera]}, p2: {traps: [Cepo]}}
    steps:
      - p1 attack Arquera
      - p2 cannot activate Cepo

  - name: a trap does not use up the next turn's card
    given: {p1: {board: [Arquera]}, p2: {hand: [Elixir], traps: [Foso]}}
    steps:
      - p1 attack Arquera
      - p2 activate Foso
      - end turn
      - p2 play Elixir
      - expect: {p2: {life: 15, mana: 2}}

  - name: a trap can be used on the turn after it is set
    given: {p1: {hand: [Foso]}, p2: {board: [Ogro]}}
    steps:
      - p1 set Foso
      - end turn
      - p2 attack Ogro
      - p1 activate Foso
      - end turn
      - expect: {p1: {life: 10}, p2: {board: []}}

  - name: an esbirro from a trap blocks at once, and attacks next turn
    given: {p1: {board: [Guerrero]}, p2: {traps: [Refuerzo]}}
    steps:
      - p1 attack Guerrero
      - p2 activate Refuerzo
      - p2 block Mastín Guerrero
      - end turn
      - p2 attack Mastín
      - end turn
      - expect: {p1: {life: 7, board: []}}

  - name: a Guerrero destroyed by the trap shields nobody
    given: {p1: {board: [Guerrero, Arquera]}, p2: {board: [Poste], traps: [Foso]}}
    steps:
      - p1 attack Guerrero
      - p1 attack Arquera
      - p2 activate Foso
      - p2 choose Guerrero
      - p2 block Poste Arquera
      - end turn
      - expect: {p2: {life: 10}}

  - name: nor does one withdrawn by the trap
    given: {p1: {board: [Guerrero, Arquera]}, p2: {board: [Poste], traps: [Red]}}
    steps:
      - p1 attack Guerrero
      - p1 attack Arquera
      - p2 activate Red
      - p2 choose Guerrero
      - p2 block Poste Arquera
      - end turn
      - expect: {p1: {board: 2}, p2: {life: 10}}

  - name: only Guerreros shield the others
    given: {p1: {board: [Ogro, Arquera]}, p2: {board: [Poste]}}
    steps:
      - p1 attack Ogro
      - p1 attack Arquera
      - p2 block Poste Arquera
      - end turn
      - expect: {p2: {life: 5}}

  - name: Guerreros are blocked in any order
    given: {p1: {board: [Guerrero as g, Guerrero as h]}, p2: {board: [Poste as x, Poste as y]}}
    steps:
      - p1 attack g
      - p1 attack h
      - p2 block x h
      - p2 block y g
      - end turn
      - expect: {p2: {life: 10}}

  - name: the blocking rule counts the Guerrero's boosted defensa
    given:
      p1: {board: [Guerrero, Arquera], hand: [Ánimo]}
      p2: {board: [Mastín as x, Mastín as y, Poste]}
    steps:
      - p1 play Ánimo
      - p1 choose Guerrero
      - p1 attack Guerrero
      - p1 attack Arquera
      - p2 block x Guerrero
      - p2 cannot block Poste Arquera
      - p2 block y Guerrero
      - p2 block Poste Arquera

  - name: the blocking rule counts the blockers' boosted ataque
    given: {p1: {board: [Guerrero, Mastín]}, p2: {board: [Arquera, Capitán]}}
    steps:
      - p1 attack Guerrero
      - p1 attack Mastín
      - p2 block Arquera Guerrero
      - p2 block Capitán Mastín
      - end turn
      - expect: {p1: {board: [Mastín]}, p2: {life: 10}}

  - name: an unblockable Guerrero is no exemption
    given:
      p1: {board: [{card: Guerrero, keywords: [imbloqueable]}, Arquera]}
      p2: {board: [Ogro]}
    steps:
      - p1 attack Guerrero
      - p1 attack Arquera
      - p2 cannot block Ogro Guerrero
      - p2 cannot block Ogro Arquera

  - name: defensa 0 dies without a wound
    given: {p1: {hand: [Roña]}, p2: {board: [Arquera, Guerrero]}}
    steps:
      - p1 play Roña
      - expect: {p2: {board: [Guerrero]}}

  - name: in duels every blocker takes a full blow
    given: {p1: {board: [Ogro]}, p2: {board: [Guerrero as x, Guerrero as y, Arquera as z]}}
    steps:
      - p1 attack Ogro
      - p2 block x Ogro
      - p2 block y Ogro
      - p2 block z Ogro
      - end turn
      - expect: {p1: {board: [Ogro]}, p2: {board: []}}

  - name: in duels earlier wounds shorten the queue
    given: {p1: {board: [{card: Ogro, wounds: 3}]}, p2: {board: [Arquera as x, Arquera as y]}}
    steps:
      - p1 attack Ogro
      - p2 block x Ogro
      - p2 block y Ogro
      - end turn
      - expect: {p1: {board: []}, p2: {board: [y]}}

  - name: a shared queue gives each enough to kill before the next
    rules: {block_queue: shared}
    given: {p1: {board: [Ogro]}, p2: {board: [Guerrero as x, Guerrero as y, Arquera as z]}}
    steps:
      - p1 attack Ogro
      - p2 block x Ogro
      - p2 block y Ogro
      - p2 block z Ogro
      - end turn
      - expect: {p1: {board: [Ogro]}, p2: {board: [y, z]}}

  - name: a shared queue counts wounds, and spends the attack even as the attacker dies
    rules: {block_queue: shared}
    given: {p1: {board: [Arquera as a]}, p2: {board: [{card: Guerrero, wounds: 2}, Arquera as z]}}
    steps:
      - p1 attack a
      - p2 block Guerrero a
      - p2 block z a
      - end turn
      - expect: {p1: {board: []}, p2: {board: [], life: 10}}

  - name: an aura that dies in one fight still counts in the others
    given: {p1: {board: [Capitán, Arquera]}, p2: {board: [Ogro]}}
    steps:
      - p1 attack Capitán
      - p1 attack Arquera
      - p2 block Ogro Capitán
      - end turn
      - expect: {p1: {board: [Arquera]}, p2: {life: 7}}

  - name: a wounded esbirro dies when the aura that held it up is gone
    given: {p1: {board: [Capitán, Arquera]}, p2: {board: [Ogro, Guerrero]}}
    steps:
      - p1 attack Capitán
      - p1 attack Arquera
      - p2 block Ogro Capitán
      - p2 block Guerrero Arquera
      - end turn
      - expect: {p1: {board: []}, p2: {board: [Ogro]}}

  - name: victory comes before death abilities
    given: {p1: {life: 5, board: [Ogro, Mastín]}, p2: {life: 3, board: [Bomba, Mártir]}}
    steps:
      - p1 attack Ogro
      - p1 attack Mastín
      - p2 block Bomba Ogro
      - p2 block Mártir Ogro
      - end turn
      - expect: {p1: {life: 5}, winner: p1}

  - name: the active player's death abilities resolve first
    given: {active: p2, p1: {life: 5, board: [Bomba as a]}, p2: {life: 5, board: [Bomba as b]}}
    steps:
      - p2 attack b
      - p1 block a b
      - end turn
      - expect: {winner: p2}

  - name: the oldest card's death ability resolves first, whatever the queue
    given: {p1: {board: [Ogro]}, p2: {mana: 3, board: [Manirroto, Avaro]}}
    steps:
      - p1 attack Ogro
      - p2 block Avaro Ogro
      - p2 block Manirroto Ogro
      - end turn
      - expect: {p2: {mana: 3, board: []}}
