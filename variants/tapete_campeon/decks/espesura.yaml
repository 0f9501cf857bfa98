# Strike early, slip past blockers with Sigilo, and ambush with Secretos.
name: Espesura
champion: Acechadora
artifact: Carcaj del alba
resources: {estamina: 8, entrenamiento: 2}
cards:
  Gineta de las zarzas: 2
  Lobezno famélico: 2
  Batidora del soto: 3
  Halconero manco: 2
  Lince cenizo: 2
  Jabalí desbocado: 2
  Daga del ocaso: 2
  Trampera de ribera: 1
  Loba matriarca: 2
  Ladrona de mapas: 1
  Osa de la cellisca: 1
  Ciervo de niebla: 1
  Paso de zorro: 2
  Flecha al corazón: 1
  Seguir el rastro: 1
  Zarpazo traicionero: 2
  Lazo de alambre: 1
  Capa de hojarasca: 1
  Coto de caza: 1
