# One is flipped at the start of every turn, with the active player as "you".
- name: Día de paga
  type: global
  script: Cada jugador gana 1 de maná.
- name: Buena cosecha
  type: global
  script: Cada jugador cura 1 de vida.
- name: Feria de otoño
  type: global
  copies: 2
  script: |
    Pagas 1 de maná menos por las cartas del mercado.
    Pierde 1 de vida.
- name: Luna de sangre
  type: global
  script: Los esbirros atacantes tienen +1 de Ataque.
- name: Niebla espesa
  type: global
  script: Las Arqueras tienen -1 de Ataque.
- name: Forja encendida
  type: global
  script: Los Guerreros tienen +1/+1.
- name: Viento de cola
  type: global
  script: Tus Guerreros tienen Prisa.
- name: Plaga en el granero
  type: global
  script: Cada jugador invoca una Rata de granero.
- name: Pedrisco
  type: global
  script: Cada jugador inflige 1 de daño a un esbirro aleatorio que controle.
- name: Limosna real
  type: global
  script: Cada jugador gana 2 de maná si tiene menos vida que su oponente.
- name: Noche de vigilia
  type: global
  script: Al final de cada turno, si no controlas esbirros, roba una carta.
- name: El recaudador
  type: global
  script: Cada jugador puede pagar 1 de maná. Si no lo hace, ese jugador pierde 1 de vida.
- name: Cruce de caminos
  type: global
  script: Cada jugador elige entre ganar 1 de maná o curar 2 de vida.
- name: Buhonero de paso
  type: global
  copies: 2
  script: Cada jugador puede pagar 2 de maná y 1 de vida. Si lo hace, ese jugador roba una carta.
- name: Pacto a medianoche
  type: global
  script: Cada jugador puede pagar 2 de vida. Si lo hace, ese jugador gana 3 de maná.
- name: Trol en paro
  type: global
  script: Puedes pagar 4 de maná. Si lo haces, invoca un Trol del puente.
- name: Altar hambriento
  type: global
  script: Cada jugador puede sacrificar un esbirro. Si lo hace, ese jugador roba una carta.
