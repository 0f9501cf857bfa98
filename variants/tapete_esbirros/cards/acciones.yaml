# Bought unseen from the market, and played free: one card a turn.
- name: Pedrada certera
  type: accion
  copies: 2
  script: Inflige 4 de daño a un esbirro enemigo. Gana 1 de maná.
- name: Lluvia de flechas
  type: accion
  script: Inflige 1 de daño a hasta tres esbirros enemigos.
- name: Tonel de pólvora
  type: accion
  script: Inflige 2 de daño a todos los esbirros.
- name: Grito de carga
  type: accion
  copies: 2
  script: Da +1/+1 a tus esbirros hasta el final del turno. Gana 1 de maná.
- name: Leva forzosa
  type: accion
  copies: 2
  script: Invoca un Guerrero y luego invoca una Arquera.
- name: Queso rancio
  type: accion
  script: Invoca tres Ratas de granero.
- name: Peaje pagado
  type: accion
  script: Invoca un Trol del puente y luego invoca una Arquera.
- name: Baratija brillante
  type: accion
  script: Invoca dos Urracas ladronas. Pierde 1 de vida.
- name: Mecha corta
  type: accion
  script: Invoca un Duende polvorilla.
- name: Redoble
  type: accion
  script: Invoca una Tamborilera y luego invoca un Guerrero.
- name: Bolsa ajena
  type: accion
  script: Gana 3 de maná. Tu oponente pierde 2 de maná.
- name: Caldo de la abuela
  type: accion
  script: |
    Elige una: cura 6 de vida; o roba una carta.
- name: Soborno
  type: accion
  script: Toma el control de un esbirro enemigo con Ataque 2 o menos.
- name: Pasadizo secreto
  type: accion
  script: Da +1 de Ataque e Imbloqueable a un esbirro aliado que no sea un Guerrero. Gana 2 de maná.
- name: Coraza heredada
  type: accion
  script: Da +4/+4 a un esbirro aliado. Gana 1 de maná.
- name: Pregón insultante
  type: accion
  script: |
    Inflige 1 de daño a tu oponente por cada 2 esbirros enemigos, hasta un máximo de 3.
    Gana 2 de maná.
