- name: Acechadora
  type: campeon
  life: 18
  resource: estamina
  race: Elfo
  class: Cazador
  category: guerra
  rarity: legado
  script: |
    activar 3 (1 estamina), da +1/+0 y sigilo a una unidad aliada objetivo con ataque <= 2 hasta el fin del turno
    al ir segundo, invoca "Gineta de las zarzas"

- name: Mariscala
  type: campeon
  life: 23
  resource: entrenamiento
  race: Enano
  class: Soldado
  category: guerra
  rarity: legado
  script: |
    activar 3 (1 entrenamiento), da +1/+0 a una unidad aliada objetivo
    al ir segundo, invoca 2 "Quinto de leva"

- name: Carcaj del alba
  type: artefacto
  uses: 2
  class: Cazador
  category: guerra
  rarity: épica
  script: activar 1, inflige 2 a una unidad enemiga objetivo

- name: Corneta abollada
  type: artefacto
  uses: 2
  class: Soldado
  category: guerra
  rarity: épica
  script: activar 1, invoca "Quinto de leva"

- name: Estamina
  type: recurso
  threshold: 8
  category: guerra
  script: una vez por turno, cuando una unidad aliada mata a una unidad, roba una carta

- name: Entrenamiento
  type: recurso
  threshold: 8
  category: guerra
  script: al final de tu turno, da +0/+1 a una unidad aliada aleatoria

- name: Gineta de las zarzas
  type: unidad
  cost: 1
  attack: 1
  defense: 0
  race: Bestia
  category: guerra
  script: sigilo

- name: Lobezno famélico
  type: unidad
  cost: 1
  attack: 2
  defense: 0
  race: Bestia
  category: guerra
  script: fiereza

- name: Batidora del soto
  type: unidad
  cost: 2
  attack: 2
  defense: 1
  race: Elfo
  class: Cazador
  category: guerra
  script: sigiloso, roba una carta

- name: Halconero manco
  type: unidad
  cost: 2
  attack: 2
  defense: 1
  race: Humano
  class: Cazador
  category: guerra
  script: rango

- name: Lince cenizo
  type: unidad
  cost: 3
  attack: 3
  defense: 2
  race: Bestia
  category: guerra
  script: desafío

- name: Jabalí desbocado
  type: unidad
  cost: 3 (1 estamina)
  attack: 3
  defense: 1
  race: Bestia
  category: guerra
  script: fiereza, frágil

- name: Daga del ocaso
  type: unidad
  cost: 3 (1 estamina)
  attack: 2
  defense: 1
  race: Elfo
  class: Cazador
  category: guerra
  rarity: infrecuente
  script: sigilo. sigiloso, inflige 1 al oponente

- name: Trampera de ribera
  type: unidad
  cost: 3
  attack: 2
  defense: 2
  race: Humano
  class: Cazador
  category: guerra
  rarity: infrecuente
  script: al jugar, inflige 3 a cada unidad opuesta

- name: Loba matriarca
  type: unidad
  cost: 4 (1 estamina)
  attack: 3
  defense: 3
  race: Bestia
  category: guerra
  rarity: infrecuente
  script: siempre, da +1/+0 a cada otra unidad aliada "Bestia"

- name: Osa de la cellisca
  type: unidad
  cost: 5 (2 estamina)
  attack: 5
  defense: 4
  race: Bestia
  category: guerra
  rarity: épica
  script: desafío, perforar

- name: Ladrona de mapas
  type: unidad
  cost: 4
  attack: 3
  defense: 3
  race: Elfo
  class: Cazador
  category: guerra
  rarity: épica
  script: cuando esta unidad daña al oponente, roba una carta

- name: Ciervo de niebla
  type: unidad
  cost: 6 (2 estamina)
  attack: 4
  defense: 4
  race: Espíritu
  category: guerra
  rarity: legendaria
  script: sigilo, drenar

- name: Paso de zorro
  type: utilidad
  cost: 2
  category: guerra
  script: da +1/+0 y sigilo a una unidad aliada objetivo hasta el fin del turno

- name: Flecha al corazón
  type: utilidad
  cost: 3 (1 estamina)
  category: guerra
  script: inflige 4 a una unidad enemiga objetivo

- name: Seguir el rastro
  type: utilidad
  cost: 1
  category: guerra
  rarity: infrecuente
  script: busca en tu mazo una unidad "Bestia"

- name: Zarpazo traicionero
  type: secreto
  cost: 1
  category: guerra
  script: da +3/+0 a una unidad aliada objetivo hasta el fin del turno

- name: Lazo de alambre
  type: secreto
  cost: 3 (1 estamina)
  category: guerra
  rarity: infrecuente
  script: |
    elige (destruye una unidad atacante objetivo) o (destruye una unidad bloqueadora objetivo)

- name: Capa de hojarasca
  type: equipo
  cost: 3 (1 estamina)
  category: guerra
  rarity: épica
  script: siempre, da sigilo al portador

- name: Coto de caza
  type: terreno
  cost: 3
  category: guerra
  rarity: legado
  script: siempre, da +1/+0 a cada unidad aliada atacante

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
  script: siempre si aliarse, da +1/+0 a esta unidad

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
  defense: 2
  race: Enano
  class: Soldado
  category: guerra
  script: rango

- name: Alférez del pendón
  type: unidad
  cost: 3 (1 entrenamiento)
  attack: 2
  defense: 2
  race: Humano
  class: Soldado
  category: guerra
  rarity: infrecuente
  script: siempre, da +1/+1 a cada unidad adyacente

- name: Armera de campaña
  type: unidad
  cost: 3
  attack: 2
  defense: 2
  race: Enano
  class: Artesano
  category: guerra
  rarity: infrecuente
  script: al jugar, busca en tu mazo un equipo

- name: Sargento vocinglero
  type: unidad
  cost: 4 (1 entrenamiento)
  attack: 3
  defense: 3
  race: Humano
  class: Soldado
  category: guerra
  script: al jugar, invoca "Quinto de leva"

- name: Duelista de frontera
  type: unidad
  cost: 4
  attack: 4
  defense: 2
  race: Humano
  class: Soldado
  category: guerra
  rarity: infrecuente
  script: desafío. al matar, da +1/+1 a esta unidad

- name: Falange de hierro
  type: unidad
  cost: 4 (2 entrenamiento)
  attack: 2
  defense: 4
  race: Enano
  class: Soldado
  category: guerra
  rarity: infrecuente
  script: siempre, da +1/+0 a esta unidad por cada unidad adyacente

- name: Catapulta de asedio
  type: unidad
  cost: 5
  attack: 5
  defense: 3
  race: Autómata
  category: guerra
  rarity: épica
  script: perforar. al combatir, inflige 1 al oponente

- name: Generala invicta
  type: unidad
  cost: 7 (3 entrenamiento)
  attack: 5
  defense: 5
  race: Humano
  class: Soldado
  category: guerra
  rarity: legendaria
  script: siempre, da +1/+1 a cada otra unidad aliada "Soldado"

- name: Toque de diana
  type: utilidad
  cost: 3 (1 entrenamiento)
  category: guerra
  script: invoca 2 "Quinto de leva", luego cura 1

- name: Carga general
  type: utilidad
  cost: 4 (2 entrenamiento)
  category: guerra
  rarity: épica
  script: da +2/+0 y perforar a cada unidad aliada hasta el fin del turno

- name: Consejo de guerra
  type: utilidad
  cost: 4
  category: guerra
  rarity: infrecuente
  script: destruye una unidad enemiga objetivo con ataque >= 3

- name: Cerrar filas
  type: secreto
  cost: 2
  category: guerra
  script: da +1/+2 a cada unidad aliada hasta el fin del turno

- name: Mandoble heredado
  type: equipo
  cost: 2
  category: guerra
  script: siempre, da +2/+0 y perforar al portador

- name: Cota remendada
  type: equipo
  cost: 1
  category: guerra
  script: siempre, da +0/+2 al portador. al morir, roba una carta

- name: Patio de armas
  type: terreno
  cost: 3 (1 entrenamiento)
  category: guerra
  rarity: legado
  script: cuando una unidad aliada entra en juego, da +1/+0 a esa unidad
