# Hold the lanes with Poderes, then win late with a few large Unidades.
name: Astros
champion: Astróloga
artifact: Astrolabio roto
resources: {mana: 8, sangre: 2}
cards:
  Aprendiz de cometas: 1
  Centinela de cuarzo: 2
  Copista de estrellas: 2
  Lectora de eclipses: 2
  Alumna aventajada: 2
  Eco del alba: 1
  Salamandra de fragua: 2
  Esfinge del observatorio: 2
  Titán de meteorito: 2
  Sierpe del zodíaco: 1
  Astilla de estrella: 3
  Lanza solar: 2
  Carta astral: 1
  Lluvia de perseidas: 1
  Conjunción propicia: 1
  Menguante: 1
  Marea del cielo: 1
  Velo de aurora: 1
  Cetro de imán: 1
  Torre del cénit: 1
