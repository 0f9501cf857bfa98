- name: Acechadora
  type: campeon
  life: 18
  resource: estamina
  race: Elfo
  class: Cazador
  category: guerra
  rarity: legado
  script: |
    Paga 3 (1 Estamina): da +1 de Ataque y Sigilo a una Unidad aliada con Ataque 2 o menos hasta el final del turno.
    Al ir segundo: invoca una Gineta de las zarzas.

- name: Mariscala
  type: campeon
  life: 20
  resource: entrenamiento
  race: Enano
  class: Soldado
  category: guerra
  rarity: legado
  script: |
    Paga 3 (1 Entrenamiento): da +1 de Ataque a una Unidad aliada.
    Al ir segundo: invoca dos Quintos de leva.

- name: Carcaj del alba
  type: artefacto
  uses: 2
  class: Cazador
  category: guerra
  rarity: épica
  script: |
    Paga 1: inflige 2 de daño a una Unidad enemiga.

- name: Corneta abollada
  type: artefacto
  uses: 2
  class: Soldado
  category: guerra
  rarity: épica
  script: |
    Paga 1: invoca un Quinto de leva.

- name: Estamina
  type: recurso
  threshold: 8
  category: guerra
  script: Una vez por turno, cuando una Unidad aliada mate a una Unidad, roba una carta.

- name: Entrenamiento
  type: recurso
  threshold: 8
  category: guerra
  script: Al final de tu turno, da +1 de Defensa a una Unidad aliada aleatoria.

- name: Gineta de las zarzas
  type: unidad
  cost: 1
  attack: 1
  defense: 0
  race: Bestia
  category: guerra
  script: Sigilo.

- name: Lobezno famélico
  type: unidad
  cost: 1
  attack: 2
  defense: 0
  race: Bestia
  category: guerra
  script: Fiereza.

- name: Batidora del soto
  type: unidad
  cost: 2
  attack: 2
  defense: 2
  race: Elfo
  class: Cazador
  category: guerra
  script: |
    Sigiloso: roba una carta.

- name: Halconero manco
  type: unidad
  cost: 1
  attack: 2
  defense: 1
  race: Humano
  class: Cazador
  category: guerra
  script: Rango.

- name: Lince cenizo
  type: unidad
  cost: 3
  attack: 3
  defense: 2
  race: Bestia
  category: guerra
  script: Desafío.

- name: Jabalí desbocado
  type: unidad
  cost: 3 (1 estamina)
  attack: 3
  defense: 1
  race: Bestia
  category: guerra
  script: Fiereza, Frágil.

- name: Daga del ocaso
  type: unidad
  cost: 2 (1 estamina)
  attack: 2
  defense: 1
  race: Elfo
  class: Cazador
  category: guerra
  rarity: infrecuente
  script: |
    Sigilo.
    Sigiloso: inflige 1 de daño a tu oponente.

- name: Trampera de ribera
  type: unidad
  cost: 3
  attack: 2
  defense: 2
  race: Humano
  class: Cazador
  category: guerra
  rarity: infrecuente
  script: |
    Al jugar: inflige 3 de daño a todas las Unidades en el carril opuesto.

- name: Loba matriarca
  type: unidad
  cost: 5 (1 estamina)
  attack: 3
  defense: 3
  race: Bestia
  category: guerra
  rarity: infrecuente
  script: Tus otras «Bestias» tienen +1 de Ataque.

- name: Osa de la cellisca
  type: unidad
  cost: 6 (2 estamina)
  attack: 5
  defense: 4
  race: Bestia
  category: guerra
  rarity: épica
  script: Desafío, Perforar.

- name: Ladrona de mapas
  type: unidad
  cost: 3
  attack: 3
  defense: 2
  race: Elfo
  class: Cazador
  category: guerra
  rarity: épica
  script: Cuando esta Unidad inflija daño a tu oponente, roba una carta.

- name: Ciervo de niebla
  type: unidad
  cost: 6 (2 estamina)
  attack: 4
  defense: 4
  race: Espíritu
  category: guerra
  rarity: legendaria
  script: Sigilo, Drenar.

- name: Paso de zorro
  type: utilidad
  cost: 2
  category: guerra
  script: Da +1 de Ataque y Sigilo a una Unidad aliada hasta el final del turno.

- name: Flecha al corazón
  type: utilidad
  cost: 3 (1 estamina)
  category: guerra
  script: Inflige 4 de daño a una Unidad enemiga.

- name: Seguir el rastro
  type: utilidad
  cost: 1
  category: guerra
  rarity: infrecuente
  script: Busca en tu mazo una «Bestia», revélala y ponla en tu mano.

- name: Zarpazo traicionero
  type: secreto
  cost: 1
  category: guerra
  script: Da +3 de Ataque a una Unidad aliada hasta el final del turno.

- name: Lazo de alambre
  type: secreto
  cost: 2 (1 estamina)
  category: guerra
  rarity: infrecuente
  script: |
    Elige una: destruye una Unidad atacante; o destruye una Unidad bloqueadora.

- name: Capa de hojarasca
  type: equipo
  cost: 2 (1 estamina)
  category: guerra
  rarity: épica
  script: La Unidad equipada tiene Sigilo.

- name: Coto de caza
  type: terreno
  cost: 3
  category: guerra
  rarity: legado
  script: Tus Unidades atacantes tienen +1 de Ataque.

- name: Quinto de leva
  type: unidad
  cost: 1
  attack: 1
  defense: 1
  race: Humano
  class: Soldado
  category: guerra

- name: Piquera novata
  type: unidad
  cost: 1
  attack: 1
  defense: 1
  race: Humano
  class: Soldado
  category: guerra
  script: |
    Aliarse: esta Unidad tiene +1 de Ataque.

- name: Zapador barbudo
  type: unidad
  cost: 2
  attack: 2
  defense: 2
  race: Enano
  class: Soldado
  category: guerra

- name: Ballestera de almena
  type: unidad
  cost: 3
  attack: 3
  defense: 3
  race: Enano
  class: Soldado
  category: guerra
  script: Rango.

- name: Alférez del pendón
  type: unidad
  cost: 3 (1 entrenamiento)
  attack: 2
  defense: 2
  race: Humano
  class: Soldado
  category: guerra
  rarity: infrecuente
  script: Las Unidades adyacentes tienen +1/+1.

- name: Armera de campaña
  type: unidad
  cost: 3
  attack: 2
  defense: 2
  race: Enano
  class: Artesano
  category: guerra
  rarity: infrecuente
  script: |
    Al jugar: busca en tu mazo un Equipo, revélalo y ponlo en tu mano.

- name: Sargento vocinglero
  type: unidad
  cost: 4 (1 entrenamiento)
  attack: 4
  defense: 3
  race: Humano
  class: Soldado
  category: guerra
  script: |
    Al jugar: invoca un Quinto de leva.

- name: Duelista de frontera
  type: unidad
  cost: 4
  attack: 4
  defense: 2
  race: Humano
  class: Soldado
  category: guerra
  rarity: infrecuente
  script: |
    Desafío.
    Al matar: esta Unidad obtiene +1/+1.

- name: Falange de hierro
  type: unidad
  cost: 3 (2 entrenamiento)
  attack: 2
  defense: 4
  race: Enano
  class: Soldado
  category: guerra
  rarity: infrecuente
  script: Esta Unidad tiene +1 de Ataque por cada Unidad adyacente.

- name: Catapulta de asedio
  type: unidad
  cost: 6
  attack: 5
  defense: 3
  race: Autómata
  category: guerra
  rarity: épica
  script: |
    Perforar.
    Al combatir: inflige 1 de daño a tu oponente.

- name: Generala invicta
  type: unidad
  cost: 7 (3 entrenamiento)
  attack: 5
  defense: 5
  race: Humano
  class: Soldado
  category: guerra
  rarity: legendaria
  script: Tus otros «Soldados» tienen +1/+1.

- name: Toque de diana
  type: utilidad
  cost: 1 (1 entrenamiento)
  category: guerra
  script: Invoca dos Quintos de leva y luego cura 4 de vida.

- name: Carga general
  type: utilidad
  cost: 6 (2 entrenamiento)
  category: guerra
  rarity: épica
  script: Da +2 de Ataque y Perforar a tus Unidades hasta el final del turno.

- name: Consejo de guerra
  type: utilidad
  cost: 5
  category: guerra
  rarity: infrecuente
  script: Destruye una Unidad enemiga con Ataque 3 o más.

- name: Cerrar filas
  type: secreto
  cost: 1
  category: guerra
  script: Da +1/+2 a tus Unidades hasta el final del turno.

- name: Mandoble heredado
  type: equipo
  cost: 4
  category: guerra
  script: La Unidad equipada tiene +2 de Ataque y Perforar.

- name: Cota remendada
  type: equipo
  cost: 1
  category: guerra
  script: |
    La Unidad equipada tiene +2 de Defensa.
    Al morir: roba una carta.

- name: Patio de armas
  type: terreno
  cost: 3 (1 entrenamiento)
  category: guerra
  rarity: legado
  script: Cuando una Unidad aliada entre en juego, da +1 de Ataque a esa Unidad.
