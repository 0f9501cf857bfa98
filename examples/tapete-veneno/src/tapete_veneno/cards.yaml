- name: Víbora hocicuda
  type: unidad
  cost: 2
  attack: 1
  defense: 1
  race: Bestia
  script: Veneno.

- name: Ungüento de acónito
  type: utilidad
  cost: 2
  script: Una Unidad aliada gana Veneno hasta el final del turno.
