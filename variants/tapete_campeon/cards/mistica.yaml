- name: Nigromante
  type: campeon
  life: 20
  resource: sangre
  race: Humano
  class: Brujo
  category: mística
  rarity: legado
  script: |
    Paga 3 (1 Sangre): invoca un Esqueleto.
    Al ir segundo: invoca dos Esqueletos.

- name: Astróloga
  type: campeon
  life: 20
  resource: mana
  race: Elfo
  class: Mago
  category: mística
  rarity: legado
  script: |
    Paga 3 (1 Maná): inflige 1 de daño a tu oponente y luego adivina 1.
    Al ir segundo: voltea un Recurso.

- name: Filacteria
  type: artefacto
  uses: 2
  class: Brujo
  category: mística
  rarity: épica
  script: |
    Paga 2: devuelve una Unidad de tu Cementerio a tu mano.

- name: Astrolabio roto
  type: artefacto
  uses: 3
  class: Mago
  category: mística
  rarity: épica
  script: |
    Paga 1: mira 2 cartas de lo alto de tu mazo para quedarte una y dejar el resto en el fondo.

- name: Sangre
  type: recurso
  threshold: 8
  category: mística
  script: Una vez por turno, cuando una Unidad aliada muera, cura 1 de vida.

- name: Maná
  type: recurso
  threshold: 8
  category: mística
  script: Tus Poderes cuestan 1 menos.

- name: Esqueleto
  type: unidad
  cost: 1
  attack: 2
  defense: 1
  race: No-muerto
  class: Soldado
  category: mística
  script: Frágil.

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
  script: |
    Al morir: roba una carta.

- name: Perro de osario
  type: unidad
  cost: 2
  attack: 2
  defense: 2
  race: No-muerto
  category: mística
  script: Reanimar 3 (1 Sangre).

- name: Sepulturero tuerto
  type: unidad
  cost: 2
  attack: 2
  defense: 2
  race: Humano
  class: Brujo
  category: mística
  script: |
    Al morir: invoca un Esqueleto.

- name: Murciélago de cripta
  type: unidad
  cost: 1
  attack: 1
  defense: 0
  race: Bestia
  category: mística
  script: Sigilo, Drenar.

- name: Plañidera
  type: unidad
  cost: 3
  attack: 2
  defense: 3
  race: No-muerto
  category: mística
  rarity: infrecuente
  script: Cuando otra Unidad aliada muera, inflige 1 de daño a tu oponente.

- name: Capataz de tumbas
  type: unidad
  cost: 5 (1 sangre)
  attack: 3
  defense: 3
  race: No-muerto
  class: Brujo
  category: mística
  rarity: infrecuente
  script: Tus otros «No-muertos» tienen +1 de Ataque.

- name: Ariete de hueso
  type: unidad
  cost: 4 (2 sangre)
  attack: 5
  defense: 2
  race: No-muerto
  category: mística
  rarity: épica
  script: |
    Perforar.
    Al morir: invoca un Esqueleto.

- name: Zurcido de carne
  type: unidad
  cost: 3 (1 sangre)
  attack: 5
  defense: 4
  race: No-muerto
  category: mística
  rarity: infrecuente
  script: Ritual 1, Frágil.

- name: Condesa sin pulso
  type: unidad
  cost: 5 (2 sangre)
  attack: 5
  defense: 4
  race: No-muerto
  class: Brujo
  category: mística
  rarity: épica
  script: Drenar.

- name: Jinete sin tumba
  type: unidad
  cost: 4
  attack: 4
  defense: 3
  race: No-muerto
  class: Soldado
  category: mística
  rarity: infrecuente
  script: Fiereza, Reanimar 6 (2 Sangre).

- name: Rey del pudridero
  type: unidad
  cost: 7 (3 sangre)
  attack: 7
  defense: 6
  race: No-muerto
  class: Brujo
  category: mística
  rarity: legendaria
  script: |
    Ritual 2, Perforar.
    Al jugar: destruye una Unidad enemiga.

- name: Carnicero de ánimas
  type: unidad
  cost: 3
  attack: 3
  defense: 2
  race: Humano
  class: Brujo
  category: mística
  rarity: infrecuente
  script: |
    Paga 1 y sacrifica otra Unidad: roba 2 cartas.

- name: Diezmo de sangre
  type: utilidad
  cost: 1 (1 sangre)
  category: mística
  script: Pierde 1 de vida y luego roba 3 cartas.

- name: Último aliento
  type: utilidad
  cost: 4 (1 sangre)
  category: mística
  rarity: infrecuente
  script: Destruye una Unidad enemiga y luego pierde 2 de vida.

- name: Toque de difuntos
  type: utilidad
  cost: 5 (2 sangre)
  category: mística
  rarity: épica
  script: Invoca una Unidad de tu Cementerio.

- name: Cuenta de los muertos
  type: utilidad
  cost: 6 (2 sangre)
  category: mística
  rarity: legendaria
  script: Inflige 1 de daño a tu oponente por cada Unidad en tu Cementerio.

- name: Mano bajo tierra
  type: secreto
  cost: 1
  category: mística
  script: Da -2/-1 a una Unidad enemiga hasta el final del turno.

- name: Sed repentina
  type: secreto
  cost: 1 (1 sangre)
  category: mística
  script: Da +2/+1 y Drenar a una Unidad aliada hasta el final del turno.

- name: Guadaña mellada
  type: equipo
  cost: 2
  category: mística
  rarity: infrecuente
  script: |
    La Unidad equipada tiene +2 de Ataque.
    Cuando la Unidad equipada mate a una Unidad, invoca un Esqueleto.

- name: Camposanto viejo
  type: terreno
  cost: 2 (1 sangre)
  category: mística
  rarity: épica
  script: Al final de tu turno, si controlas 2 o menos Unidades, invoca un Esqueleto.

- name: Aprendiz de cometas
  type: unidad
  cost: 1
  attack: 1
  defense: 1
  race: Elfo
  class: Mago
  category: mística
  script: |
    Al jugar: adivina 2.

- name: Centinela de cuarzo
  type: unidad
  cost: 2
  attack: 1
  defense: 3
  race: Autómata
  category: mística
  script: Rango.

- name: Copista de estrellas
  type: unidad
  cost: 2
  attack: 2
  defense: 1
  race: Elfo
  class: Mago
  category: mística
  script: Cuando juegues un Poder, inflige 1 de daño a tu oponente.

- name: Lectora de eclipses
  type: unidad
  cost: 3
  attack: 2
  defense: 2
  race: Humano
  class: Mago
  category: mística
  script: |
    Al jugar: si se cumple Aliarse, roba una carta.

- name: Alumna aventajada
  type: unidad
  cost: 4 (1 maná)
  attack: 2
  defense: 3
  race: Elfo
  class: Mago
  category: mística
  rarity: infrecuente
  script: Tus Poderes cuestan 1 menos.

- name: Esfinge del observatorio
  type: unidad
  cost: 5 (1 maná)
  attack: 4
  defense: 4
  race: Espíritu
  category: mística
  rarity: infrecuente
  script: |
    Rango.
    Al morir: roba una carta.

- name: Salamandra de fragua
  type: unidad
  cost: 4 (1 maná)
  attack: 3
  defense: 3
  race: Espíritu
  category: mística
  rarity: infrecuente
  script: Cuando juegues un Poder, esta Unidad obtiene +1 de Ataque.

- name: Eco del alba
  type: unidad
  cost: 2
  attack: 2
  defense: 1
  race: Espíritu
  category: mística
  rarity: infrecuente
  script: |
    Sigilo, Reanimar 5 (2 Maná).
    Sigiloso: adivina 1.

- name: Titán de meteorito
  type: unidad
  cost: 7 (2 maná)
  attack: 6
  defense: 6
  race: Autómata
  category: mística
  rarity: épica
  script: |
    Perforar.
    Al jugar: inflige 2 de daño a todas las Unidades enemigas.

- name: Sierpe del zodíaco
  type: unidad
  cost: 8 (3 maná)
  attack: 7
  defense: 6
  race: Dragón
  category: mística
  rarity: legendaria
  script: |
    Elusión.
    Al inicio de tu turno, inflige 3 de daño a tu oponente.

- name: Astilla de estrella
  type: utilidad
  cost: 1
  category: mística
  script: Inflige 2 de daño a una Unidad.

- name: Lanza solar
  type: utilidad
  cost: 3 (1 maná)
  category: mística
  script: |
    Elige una: inflige 4 de daño a una Unidad; o inflige 3 de daño a tu oponente.

- name: Carta astral
  type: utilidad
  cost: 3
  category: mística
  script: Roba 2 cartas.

- name: Lluvia de perseidas
  type: utilidad
  cost: 5 (2 maná)
  category: mística
  rarity: épica
  script: Inflige 3 de daño a todas las Unidades enemigas.

- name: Conjunción propicia
  type: utilidad
  cost: 2 (1 maná)
  category: mística
  rarity: infrecuente
  script: Voltea un Recurso.

- name: Menguante
  type: utilidad
  cost: 4 (2 maná)
  category: mística
  rarity: infrecuente
  script: Transforma una Unidad en un Fuego fatuo.

- name: Marea del cielo
  type: secreto
  cost: 2 (1 maná)
  category: mística
  script: Devuelve una Unidad enemiga con coste 4 o menos a la mano de su dueño.

- name: Velo de aurora
  type: secreto
  cost: 1
  category: mística
  script: Prevén 4 de daño hasta el final del turno y luego adivina 1.

- name: Cetro de imán
  type: equipo
  cost: 2
  category: mística
  rarity: infrecuente
  script: La Unidad equipada tiene +1/+1 y Rango.

- name: Torre del cénit
  type: terreno
  cost: 4 (1 maná)
  category: mística
  rarity: legado
  script: Al inicio de tu turno, si tienes 2 o menos cartas en tu mano, roba una carta.
