- name: Nigromante
  type: campeon
  life: 23
  resource: sangre
  race: Humano
  class: Brujo
  category: mística
  rarity: legado
  script: activar 3 (1 sangre), invoca "Esqueleto". al ir segundo, invoca 2 "Esqueleto"

- name: Astróloga
  type: campeon
  life: 17
  resource: mana
  race: Elfo
  class: Mago
  category: mística
  rarity: legado
  script: activar 3 (1 maná), inflige 1 al oponente, luego adivina 1. al ir segundo, voltea un recurso

- name: Filacteria
  type: artefacto
  uses: 2
  class: Brujo
  category: mística
  rarity: épica
  script: activar 2, devuelve una unidad aliada objetivo en el cementerio a la mano

- name: Astrolabio roto
  type: artefacto
  uses: 3
  class: Mago
  category: mística
  rarity: épica
  script: activar 1, escarba 2

- name: Sangre
  type: recurso
  threshold: 8
  category: mística
  script: una vez por turno, cuando una unidad aliada muere, cura 1

- name: Maná
  type: recurso
  threshold: 8
  category: mística
  script: siempre, descuenta 1 a cada poder aliado en mano

- name: Esqueleto
  type: unidad
  cost: 1
  attack: 2
  defense: 1
  race: No-muerto
  class: Soldado
  category: mística
  script: frágil

- name: Fuego fatuo
  type: unidad
  cost: 1
  attack: 1
  defense: 1
  race: Espíritu
  category: mística

- name: Acólita pálida
  type: unidad
  cost: 1
  attack: 2
  defense: 1
  race: No-muerto
  class: Brujo
  category: mística
  script: al morir, roba una carta

- name: Perro de osario
  type: unidad
  cost: 2
  attack: 2
  defense: 2
  race: No-muerto
  category: mística
  script: reanimar 3 (1 sangre)

- name: Sepulturero tuerto
  type: unidad
  cost: 2
  attack: 2
  defense: 2
  race: Humano
  class: Brujo
  category: mística
  script: al morir, invoca "Esqueleto"

- name: Murciélago de cripta
  type: unidad
  cost: 1
  attack: 1
  defense: 0
  race: Bestia
  category: mística
  script: sigilo, drenar

- name: Plañidera
  type: unidad
  cost: 3
  attack: 2
  defense: 3
  race: No-muerto
  category: mística
  rarity: infrecuente
  script: cuando otra unidad aliada muere, inflige 1 al oponente

- name: Capataz de tumbas
  type: unidad
  cost: 4 (1 sangre)
  attack: 3
  defense: 3
  race: No-muerto
  class: Brujo
  category: mística
  rarity: infrecuente
  script: siempre, da +1/+0 a cada otra unidad aliada "No-muerto"

- name: Ariete de hueso
  type: unidad
  cost: 4 (2 sangre)
  attack: 5
  defense: 2
  race: No-muerto
  category: mística
  rarity: épica
  script: perforar. al morir, invoca "Esqueleto"

- name: Zurcido de carne
  type: unidad
  cost: 3 (1 sangre)
  attack: 5
  defense: 4
  race: No-muerto
  category: mística
  rarity: infrecuente
  script: ritual 1. frágil

- name: Condesa sin pulso
  type: unidad
  cost: 5 (2 sangre)
  attack: 5
  defense: 4
  race: No-muerto
  class: Brujo
  category: mística
  rarity: épica
  script: drenar

- name: Jinete sin tumba
  type: unidad
  cost: 5
  attack: 4
  defense: 3
  race: No-muerto
  class: Soldado
  category: mística
  rarity: infrecuente
  script: fiereza. reanimar 6 (2 sangre)

- name: Rey del pudridero
  type: unidad
  cost: 6 (3 sangre)
  attack: 7
  defense: 6
  race: No-muerto
  class: Brujo
  category: mística
  rarity: legendaria
  script: ritual 2. perforar. al jugar, destruye una unidad enemiga objetivo

- name: Carnicero de ánimas
  type: unidad
  cost: 3
  attack: 3
  defense: 2
  race: Humano
  class: Brujo
  category: mística
  rarity: infrecuente
  script: activar 1 pagando (sacrificar otra unidad aliada objetivo), roba 2

- name: Diezmo de sangre
  type: utilidad
  cost: 1 (1 sangre)
  category: mística
  script: pierde 2 vidas, luego roba 2

- name: Último aliento
  type: utilidad
  cost: 3 (1 sangre)
  category: mística
  rarity: infrecuente
  script: destruye una unidad enemiga objetivo, luego pierde 2 vidas

- name: Toque de difuntos
  type: utilidad
  cost: 5 (2 sangre)
  category: mística
  rarity: épica
  script: revive una unidad aliada objetivo en el cementerio

- name: Cuenta de los muertos
  type: utilidad
  cost: 6 (2 sangre)
  category: mística
  rarity: legendaria
  script: inflige cantidad(unidades aliadas en el cementerio) al oponente

- name: Mano bajo tierra
  type: secreto
  cost: 1
  category: mística
  script: da -2/-1 a una unidad enemiga objetivo hasta el fin del turno

- name: Sed repentina
  type: secreto
  cost: 2 (1 sangre)
  category: mística
  script: da +2/+1 y drenar a una unidad aliada objetivo hasta el fin del turno

- name: Guadaña mellada
  type: equipo
  cost: 2
  category: mística
  rarity: infrecuente
  script: siempre, da +2/+0 al portador. cuando el portador mata a una unidad, invoca "Esqueleto"

- name: Camposanto viejo
  type: terreno
  cost: 3 (1 sangre)
  category: mística
  rarity: épica
  script: al final de tu turno si cantidad(unidades aliadas) < 3, invoca "Esqueleto"

- name: Aprendiz de cometas
  type: unidad
  cost: 1
  attack: 1
  defense: 1
  race: Elfo
  class: Mago
  category: mística
  script: al jugar, adivina 2

- name: Centinela de cuarzo
  type: unidad
  cost: 2
  attack: 1
  defense: 3
  race: Autómata
  category: mística
  script: rango

- name: Copista de estrellas
  type: unidad
  cost: 2
  attack: 2
  defense: 1
  race: Elfo
  class: Mago
  category: mística
  script: cuando juegas un poder, inflige 1 al oponente

- name: Lectora de eclipses
  type: unidad
  cost: 3
  attack: 2
  defense: 2
  race: Humano
  class: Mago
  category: mística
  script: al jugar si aliarse, roba una carta

- name: Alumna aventajada
  type: unidad
  cost: 3 (1 maná)
  attack: 2
  defense: 3
  race: Elfo
  class: Mago
  category: mística
  rarity: infrecuente
  script: siempre, descuenta 1 a cada poder aliado en mano

- name: Esfinge del observatorio
  type: unidad
  cost: 5 (1 maná)
  attack: 4
  defense: 4
  race: Espíritu
  category: mística
  rarity: infrecuente
  script: rango. al morir, roba una carta

- name: Salamandra de fragua
  type: unidad
  cost: 4 (1 maná)
  attack: 3
  defense: 3
  race: Espíritu
  category: mística
  rarity: infrecuente
  script: cuando juegas un poder, da +1/+0 a esta unidad

- name: Eco del alba
  type: unidad
  cost: 3
  attack: 2
  defense: 1
  race: Espíritu
  category: mística
  rarity: infrecuente
  script: sigilo. sigiloso, adivina 1. reanimar 5 (2 maná)

- name: Titán de meteorito
  type: unidad
  cost: 7 (2 maná)
  attack: 6
  defense: 6
  race: Autómata
  category: mística
  rarity: épica
  script: perforar. al jugar, inflige 2 a cada unidad enemiga

- name: Sierpe del zodíaco
  type: unidad
  cost: 8 (3 maná)
  attack: 7
  defense: 6
  race: Dragón
  category: mística
  rarity: legendaria
  script: elusión. al inicio de tu turno, inflige 3 al oponente

- name: Astilla de estrella
  type: utilidad
  cost: 1
  category: mística
  script: inflige 2 a una unidad objetivo

- name: Lanza solar
  type: utilidad
  cost: 3 (1 maná)
  category: mística
  script: elige (inflige 4 a una unidad objetivo) o (inflige 3 al oponente)

- name: Carta astral
  type: utilidad
  cost: 3
  category: mística
  script: roba 2

- name: Lluvia de perseidas
  type: utilidad
  cost: 5 (2 maná)
  category: mística
  rarity: épica
  script: inflige 3 a cada unidad enemiga

- name: Conjunción propicia
  type: utilidad
  cost: 2 (1 maná)
  category: mística
  rarity: infrecuente
  script: voltea un recurso

- name: Menguante
  type: utilidad
  cost: 4 (2 maná)
  category: mística
  rarity: infrecuente
  script: transforma una unidad objetivo en "Fuego fatuo"

- name: Marea del cielo
  type: secreto
  cost: 2 (1 maná)
  category: mística
  script: devuelve una unidad enemiga objetivo con coste <= 4 a la mano

- name: Velo de aurora
  type: secreto
  cost: 1
  category: mística
  script: prevén 4 de daño hasta el fin del turno, luego adivina 1

- name: Cetro de imán
  type: equipo
  cost: 2
  category: mística
  rarity: infrecuente
  script: siempre, da +1/+1 y rango al portador

- name: Torre del cénit
  type: terreno
  cost: 4 (1 maná)
  category: mística
  rarity: legado
  script: al inicio de tu turno si cantidad(cartas aliadas en mano) <= 2, roba una carta
