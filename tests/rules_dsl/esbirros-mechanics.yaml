# Un diseño propio en Esbirros, escrito en español.
variante: esbirros
contadores: [Hueso]
palabras clave:
  - {nombre: Carroña N, habilidad: "Cuando muera otro esbirro, gana N Huesos."}
leyes:
  - Al final de tu turno, descarta hasta tener 2 cartas.
  - {nombre: Trueque, habilidad: "Gasta 2 Huesos: gana 3 de maná."}
cartas:
  - {nombre: Buitre, tipo: esbirro, ataque: 1, defensa: 2, habilidad: Carroña 2.}
  - {nombre: Momia, tipo: esbirro, ataque: 1, defensa: 2, habilidad: "Si fuera a morir, en su lugar gana un Hueso."}
  - {nombre: Matón, tipo: esbirro, ataque: 3, defensa: 3, habilidad: "Al matar, gana 1 de maná."}
  - {nombre: Anguila, tipo: esbirro, ataque: 1, defensa: 1, habilidad: No puede ser bloqueado por esbirros ilesos.}
  - {nombre: Ariete, tipo: esbirro, ataque: 1, defensa: 1, habilidad: Este esbirro inflige el doble de daño.}
  - {nombre: Espectro, tipo: esbirro, coste: 0, ataque: 1, defensa: 1, ficha: sí}
  - {nombre: Golpe, tipo: accion, habilidad: Inflige 1 de daño a un esbirro.}
  - {nombre: Mazazo, tipo: accion, habilidad: "Inflige 2 de daño a un esbirro. Si muere, gana 2 de maná."}
  - {nombre: Ruina, tipo: accion, habilidad: Da +0/-2 a un esbirro.}
  - {nombre: Nido, tipo: accion, habilidad: Invoca dos polluelos 1/1 con Prisa.}
  - {nombre: Soborno, tipo: accion, habilidad: "Toma el control de un esbirro enemigo hasta el final del turno. Gana Prisa."}
  - {nombre: Chatarra, tipo: accion, habilidad: "Descarta esta carta: gana 1 de maná."}
  - {nombre: Venda, tipo: accion, habilidad: Cura una herida a un esbirro. Gana 1 de maná por cada herida que tenga.}
escenarios:
  - nombre: las heridas se curan y se cuentan de una en una
    dado: {p1: {maná: 0, mesa: [{carta: Matón, heridas: 2}], mano: [Venda]}}
    pasos: [p1 jugar Venda, esperar: {p1: {maná: 1}, marcas: {Matón: {heridas: 1}}}]
  - nombre: una palabra clave da contadores, y una ley los gasta una vez por turno
    dado: {p1: {maná: 0, Hueso: 2, mesa: [Buitre], mano: [Golpe]}, p2: {mesa: [Arquera]}}
    pasos:
      - p1 jugar Golpe
      - p1 elegir Arquera
      - p1 activar Trueque
      - esperar: {p1: {maná: 3, Hueso: 2}}
      - p1 no puede activar Trueque
  - nombre: una ley vale para los dos, en su turno
    dado: {p1: {mano: [Golpe, Golpe, Golpe]}, p2: {mano: [Golpe, Golpe, Golpe]}}
    pasos: [p1 pasar, p1 pasar, p1 elegir Golpe, esperar: {p1: {mano: 2}, p2: {mano: 3}}]
  - nombre: una muerte sustituida cura las heridas, y no es una muerte
    dado: {p1: {maná: 0, mano: [Mazazo]}, p2: {mesa: [Momia]}}
    pasos: [p1 jugar Mazazo, esperar: {p1: {maná: 0}, p2: {Hueso: 1}, marcas: {Momia: {heridas: 0}}}]
  - nombre: ni cuenta como matar
    dado: {p1: {maná: 0, mesa: [Matón]}, p2: {mesa: [Momia]}}
    pasos: [p1 atacar Matón, p2 bloquear Momia Matón, fin de turno, esperar: {p1: {maná: 0}, p2: {Hueso: 1, mesa: [Momia]}}]
  - nombre: sin defensa muere de todos modos
    dado: {p1: {mano: [Ruina]}, p2: {mesa: [Momia]}}
    pasos: [p1 jugar Ruina, esperar: {p2: {Hueso: 1, mesa: 0}}]
  - nombre: si muere por sus heridas, el paso siguiente lo sabe
    dado: {p1: {maná: 0, mano: [Mazazo]}, p2: {mesa: [Arquera]}}
    pasos: [p1 jugar Mazazo, esperar: {p1: {maná: 2}}]
  - nombre: solo los heridos pueden bloquear
    dado: {p1: {mesa: [Anguila], mano: [Golpe]}, p2: {mesa: [Matón, Buitre]}}
    pasos: [p1 jugar Golpe, p1 elegir Matón, p1 atacar Anguila, p2 no puede bloquear Buitre Anguila, p2 bloquear Matón Anguila]
  - nombre: el daño doblado acaba antes la cola de duelos
    dado: {p1: {mesa: [Buitre]}, p2: {mesa: [Ariete, Arquera]}}
    pasos: [p1 atacar Buitre, p2 bloquear Ariete Buitre, p2 bloquear Arquera Buitre, fin de turno, esperar: {p1: {mesa: 0}, p2: {mesa: [Arquera]}}]
  - nombre: una ficha no se invoca con maná
    dado: {p1: {maná: 9}}
    pasos: [p1 no puede invocar Espectro]
  - nombre: las fichas de una frase
    dado: {p1: {mano: [Nido]}}
    pasos: [p1 jugar Nido, p1 atacar Polluelo, fin de turno, esperar: {p1: {mesa: 2}, p2: {vida: 9}}]
  - nombre: un esbirro prestado ataca y vuelve
    dado: {p1: {mano: [Soborno]}, p2: {mesa: [Matón]}}
    pasos: [p1 jugar Soborno, p1 atacar Matón, fin de turno, esperar: {p1: {mesa: 0}, p2: {vida: 7, mesa: [Matón]}}]
  - nombre: una habilidad desde la mano no es la carta del turno
    dado: {p1: {maná: 0, mano: [Chatarra, Nido]}}
    pasos: [p1 activar Chatarra, p1 jugar Nido, esperar: {p1: {maná: 1, mesa: 2}}]
