escenarios:
  - nombre: Se sigue el palo o el valor de la última carta, y la Sota vale siempre
    dado:
      p1: {mano: [Tres de copas, Cinco de bastos, Seis de oros, Sota de espadas]}
      p2: {mano: [Tres de oros, Seis de espadas]}
      descarte: [Cinco de copas, Seis de bastos]
    pasos:
      - p1 no puede jugar "Seis de oros"
      - p1 jugar "Sota de espadas"
      - p2 no puede jugar "Tres de oros"
      - p2 jugar "Seis de espadas"
      - esperar: {activo: p1}

  - nombre: El Siete cambia el sentido, y el As salta a quien iba a jugar
    jugadores: 4
    dado:
      p1: {mano: [Siete de oros, Tres de copas]}
      p2: {mano: [Cuatro de copas]}
      p3: {mano: [Cinco de copas]}
      p4: {mano: [As de oros, Seis de copas]}
      descarte: [Tres de oros]
    pasos:
      - p1 jugar "Siete de oros"
      - p4 jugar "As de oros"
      - esperar: {activo: p2}

  - nombre: Quien pasa roba, y el mazo se rehace sin la última carta
    dado:
      p1: {mano: [Tres de copas]}
      p2: {mano: [Cuatro de oros]}
      descarte: [Cinco de oros, Seis de bastos]
    pasos:
      - p1 pasar
      - esperar: {p1: {mano: [Tres de copas, Seis de bastos]}, descarte: [Cinco de oros]}
      - p2 jugar "Cuatro de oros"
      - esperar: {ganador: p2}
