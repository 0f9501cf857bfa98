# What `tapete new variant` starts a designer with.
variante: esbirros
cartas:
  - {nombre: Hallazgo, tipo: acción, copias: 2, habilidad: "gana 2 de maná, luego cura 2"}
escenarios:
  - nombre: Hallazgo da maná y vida
    dado: {p1: {mano: [Hallazgo]}}
    pasos:
      - p1 jugar Hallazgo
      - esperar: {p1: {maná: 2, vida: 12}}
