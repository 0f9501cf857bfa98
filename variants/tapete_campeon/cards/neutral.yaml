- name: Mula de carga
  type: unidad
  cost: 2
  attack: 1
  defense: 3
  race: Bestia

- name: Mercenaria a sueldo
  type: unidad
  cost: 3
  attack: 3
  defense: 3
  race: Humano

- name: Curandera ambulante
  type: unidad
  cost: 3
  attack: 2
  defense: 3
  race: Humano
  class: Artesano
  script: al jugar, cura 3

- name: Gólem de adobe
  type: unidad
  cost: 4
  attack: 4
  defense: 4
  race: Autómata
  script: frágil

- name: Orco pendenciero
  type: unidad
  cost: 2
  attack: 3
  defense: 1
  race: Orco
  script: no puede bloquear

- name: Gigante del vado
  type: unidad
  cost: 6
  attack: 6
  defense: 5
  race: Gigante
  rarity: infrecuente

- name: Relojera paciente
  type: unidad
  cost: 2
  attack: 1
  defense: 2
  race: Enano
  class: Artesano
  rarity: épica
  script: |
    al inicio de tu turno, pon un contador en esta unidad
    activar pagando (quitar 2 contadores de esta unidad), roba una carta

- name: Bardo de taberna
  type: unidad
  cost: 2
  attack: 2
  defense: 1
  race: Elfo
  rarity: legado
  script: al jugar si aliarse, da +1/+1 a otra unidad aliada objetivo

- name: Vendaje limpio
  type: utilidad
  cost: 2
  script: cura 3, luego roba una carta

- name: Incendio provocado
  type: utilidad
  cost: 2
  rarity: infrecuente
  script: elige (destruye un terreno o equipo objetivo) o (roba una carta)

- name: Arena en los ojos
  type: secreto
  cost: 1
  script: da -3/+0 a una unidad enemiga objetivo hasta el fin del turno

- name: Botas de siete leguas
  type: equipo
  cost: 1
  rarity: infrecuente
  script: siempre, da +1/+0 y fiereza al portador

- name: Posada del cruce
  type: terreno
  cost: 2
  script: al final de tu turno, cura 1
