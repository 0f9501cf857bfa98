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
  script: |
    Al jugar: cura 3 de vida.

- name: Gólem de adobe
  type: unidad
  cost: 4
  attack: 4
  defense: 4
  race: Autómata
  script: Frágil.

- name: Orco pendenciero
  type: unidad
  cost: 2
  attack: 3
  defense: 1
  race: Orco
  script: No puede bloquear.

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
    Al inicio de tu turno, pon un contador en esta Unidad.
    Quita 2 contadores de esta Unidad: roba una carta.

- name: Bardo de taberna
  type: unidad
  cost: 2
  attack: 2
  defense: 1
  race: Elfo
  rarity: legado
  script: |
    Al jugar: si se cumple Aliarse, da +1/+1 a otra Unidad aliada.

- name: Vendaje limpio
  type: utilidad
  cost: 2
  script: Cura 3 de vida y luego roba una carta.

- name: Incendio provocado
  type: utilidad
  cost: 2
  rarity: infrecuente
  script: |
    Elige una: destruye un Equipo o Terreno; o roba una carta.

- name: Arena en los ojos
  type: secreto
  cost: 1
  script: Da -3 de Ataque a una Unidad enemiga hasta el final del turno.

- name: Botas de siete leguas
  type: equipo
  cost: 1
  rarity: infrecuente
  script: La Unidad equipada tiene +1 de Ataque y Fiereza.

- name: Posada del cruce
  type: terreno
  cost: 2
  script: Al final de tu turno, cura 1 de vida.
