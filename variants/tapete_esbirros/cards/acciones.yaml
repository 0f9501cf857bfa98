# Bought unseen from the market, and played free: one card a turn.
- name: Pedrada certera
  type: accion
  copies: 2
  script: inflige 3 a un esbirro enemigo objetivo
- name: Lluvia de flechas
  type: accion
  script: inflige 1 a hasta 3 esbirros enemigos objetivo
- name: Tonel de pólvora
  type: accion
  script: inflige 2 a cada esbirro
- name: Grito de carga
  type: accion
  copies: 2
  script: da +1/+1 a cada esbirro aliado hasta el fin del turno
- name: Leva forzosa
  type: accion
  copies: 2
  script: invoca 2 "Guerrero"
- name: Queso rancio
  type: accion
  script: invoca 3 "Rata de granero"
- name: Peaje pagado
  type: accion
  script: invoca "Trol del puente"
- name: Baratija brillante
  type: accion
  script: invoca 2 "Urraca ladrona"
- name: Mecha corta
  type: accion
  script: invoca "Duende polvorilla"
- name: Redoble
  type: accion
  script: invoca "Tamborilera", luego invoca "Guerrero"
- name: Bolsa ajena
  type: accion
  script: gana 3 de maná, luego para el oponente (pierde 2 de maná)
- name: Caldo de la abuela
  type: accion
  script: elige (cura 5) o (roba 2)
- name: Soborno
  type: accion
  script: toma el control de un esbirro enemigo objetivo con ataque <= 2
- name: Pasadizo secreto
  type: accion
  script: da +1/+0 e imbloqueable a un esbirro aliado objetivo no "Guerrero"
- name: Coraza heredada
  type: accion
  script: da +2/+2 a un esbirro aliado objetivo
- name: Pregón insultante
  type: accion
  script: inflige cantidad(esbirros enemigos) al oponente
