# Un juego de descarte con la baraja española. Pruébalo: tapete play examples/pellizco
nombre: pellizco
resumen: Sigue el palo o el valor, y quédate sin cartas antes que nadie.
jugadores: 2-5

reglas de la casa:
  mano inicial: {por defecto: 5, mínimo: 1, máximo: 7}

tipos:
  naipe:
    campos:
      palo: [Oros, Copas, Espadas, Bastos]
      valor: número
      comodín: sí/no

zonas:
  mano: {}
  mazo: {compartida: sí, desde: descarte, dejar: 1}
  descarte: {compartida: sí}

preparación: >
  Cada jugador roba tantas cartas como la mano inicial.
  Descarta la primera carta del mazo.

turno:
  principal:
    acciones: 1
    jugar:
      carta:
        - un naipe de tu mano del mismo palo o valor que la primera carta del descarte
        - un naipe comodín de tu mano
      hacer: Juégalo.
    pasar: Roba una carta.

ganas: No tienes cartas en tu mano.
reglas: {turnos_max: 1000}
