# Set face down, and sprung when you are attacked, before you block.
- name: Foso de estacas
  type: trampa
  copies: 2
  script: Destruye hasta dos esbirros atacantes. Gana 2 de maná.
- name: Aceite hirviendo
  type: trampa
  script: Inflige 3 de daño a hasta tres esbirros atacantes. Gana 1 de maná.
- name: Red de pescador
  type: trampa
  script: Retira de la batalla a hasta tres esbirros atacantes. Gana 3 de maná.
- name: Rastrillo bajado
  type: trampa
  script: Prevén 5 de daño hasta el final del turno. Invoca dos Guerreros.
- name: Vecinos al rescate
  type: trampa
  copies: 2
  script: Invoca un Guerrero y luego invoca tres Arqueras.
- name: Falso centinela
  type: trampa
  script: Invoca dos copias de Espantapájaros.
- name: Barrizal
  type: trampa
  script: Da -2 de Ataque a hasta cinco esbirros atacantes. Gana 2 de maná.
- name: Espejo bruñido
  type: trampa
  script: |
    Elige un esbirro atacante y luego inflige daño a tu oponente igual al Ataque de ese esbirro más 1.
    Gana 2 de maná.
- name: Mal de ojo
  type: trampa
  script: Transforma un esbirro atacante en una Rata de granero y luego roba una carta. Gana 1 de maná.
