nombre: mar-de-doblones
extiende: campeon
cartas: [cartas.xlsx]
mazos: [cartas.xlsx]
campos:
  calado: {tipo: número, para: unidad}
