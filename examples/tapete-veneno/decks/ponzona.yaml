name: Ponzoña
champion: Acechadora
artifact: Carcaj del alba
resources: {estamina: 8, entrenamiento: 2}
cards:
  Víbora hocicuda: 3
  Ungüento de acónito: 3
  Mula de carga: 3
  Mercenaria a sueldo: 3
  Curandera ambulante: 3
  Gólem de adobe: 3
  Batidora del soto: 3
  Gineta de las zarzas: 2
  Lobezno famélico: 2
  Lince cenizo: 2
  Jabalí desbocado: 2
  Flecha al corazón: 1
