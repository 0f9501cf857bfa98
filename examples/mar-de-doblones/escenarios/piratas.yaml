escenarios:
  - nombre: el Saqueo da Doblones, y la ley los gasta
    dado: {p1: {Doblones: 2, mesa: [Corsaria del alba], mazo: [Grumete]}}
    pasos:
      - p1 atacar Corsaria del alba 1
      - p1 pasar
      - p2 pasar
      - p1 pasar
      - p1 activar Soborno
      - esperar: {p1: {Doblones: 0, mano: [Grumete]}}
  - nombre: el Capitán compra su vida
    dado: {p1: {Doblones: 3, mesa: [Capitán Salmuera], mano: [Pasar la plancha], recursos: {estamina: 4}}}
    pasos: [p1 jugar Pasar la plancha, p1 sí, esperar: {p1: {Doblones: 0, mesa: [Capitán Salmuera]}}]
  - nombre: el Pacto da una habilidad
    dado: {p1: {mesa: [Grumete], mano: [Pacto de la marea, Pasar la plancha], recursos: {estamina: 6}}}
    pasos: [p1 jugar Pacto de la marea, p1 jugar Pasar la plancha, esperar: {p1: {Doblones: 2}}]
  - nombre: el Bajío lee el calado
    dado: {p1: {mano: [Bajío], recursos: {estamina: 3}}, p2: {mesa: [Galeón de la bruma, Grumete]}}
    pasos: [p1 jugar Bajío, esperar: {p2: {mesa: [Grumete]}}]
