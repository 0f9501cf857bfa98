nombre: huerta
extiende: esbirros
heredar_cartas: no
cartas: [cartas.csv]
redacción: tal cual
