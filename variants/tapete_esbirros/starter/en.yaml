# What `tapete new variant` starts a designer with.
variant: esbirros
cards:
  - {name: Lucky find, type: accion, copies: 2, script: "Gain 2 mana and restore 2 life."}
scenarios:
  - name: Lucky find gives mana and life
    given: {p1: {hand: [Lucky find]}}
    steps:
      - p1 play "Lucky find"
      - expect: {p1: {mana: 2, life: 12}}
