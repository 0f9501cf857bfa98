# What `tapete new variant` starts a designer with.
variante: esbirros
cartas:
  - {nombre: Hallazgo, tipo: acción, copias: 2, habilidad: "Gana 2 de maná y cura 2 de vida."}
escenarios:
  - nombre: Hallazgo da maná y vida
    dado: {p1: {mano: [Hallazgo]}}
    pasos:
      - p1 jugar Hallazgo
      - esperar: {p1: {maná: 2, vida: 12}}
