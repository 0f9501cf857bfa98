# What `tapete new variant` starts a designer with.
variante: campeon
cartas:
  - {nombre: Farolera, tipo: unidad, coste: 2, ataque: 2, defensa: 1, habilidad: "Al jugar, roba una carta."}
escenarios:
  - nombre: Farolera roba una carta
    dado: {p1: {mano: [Farolera], mazo: [Farolera], recursos: {sangre: 2}}}
    pasos:
      - p1 jugar Farolera
      - esperar: {p1: {mesa: [Farolera], mano: 1}}
