- name: Víbora hocicuda
  type: unidad
  cost: 2
  attack: 1
  defense: 1
  race: Bestia
  script: veneno

- name: Ungüento de acónito
  type: utilidad
  cost: 2
  script: da veneno a una unidad aliada objetivo hasta el fin del turno
