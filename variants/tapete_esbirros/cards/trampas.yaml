# Set face down, and sprung when you are attacked, before you block.
- name: Foso de estacas
  type: trampa
  copies: 2
  script: destruye un esbirro atacante objetivo
- name: Aceite hirviendo
  type: trampa
  script: inflige 1 a cada esbirro atacante
- name: Red de pescador
  type: trampa
  script: retira hasta 3 esbirros atacantes objetivo
- name: Rastrillo bajado
  type: trampa
  script: prevén 5 de daño hasta el fin del turno
- name: Vecinos al rescate
  type: trampa
  copies: 2
  script: invoca 2 "Arquera", luego invoca "Rata de granero"
- name: Falso centinela
  type: trampa
  script: invoca 2 "Espantapájaros"
- name: Barrizal
  type: trampa
  script: da -1/+0 a cada esbirro atacante
- name: Espejo bruñido
  type: trampa
  script: elige un esbirro atacante objetivo, luego inflige su ataque + 1 al oponente
- name: Mal de ojo
  type: trampa
  script: transforma un esbirro atacante objetivo en "Rata de granero", luego roba 1
