# One is flipped at the start of every turn, with the active player as "you".
- name: Día de paga
  type: global
  script: por cada jugador (gana 1 de maná)
- name: Buena cosecha
  type: global
  script: por cada jugador (cura 1)
- name: Feria de otoño
  type: global
  copies: 2
  script: siempre, descuenta 2 en el mercado
- name: Luna de sangre
  type: global
  script: siempre, da +1/+0 a cada esbirro atacante
- name: Niebla espesa
  type: global
  script: siempre, da -1/+0 a cada "Arquera"
- name: Forja encendida
  type: global
  script: siempre, da +1/+1 a cada "Guerrero"
- name: Viento de cola
  type: global
  script: siempre, da prisa a cada "Guerrero" aliado
- name: Plaga en el granero
  type: global
  script: por cada jugador (invoca "Rata de granero")
- name: Pedrisco
  type: global
  script: por cada jugador (inflige 1 a un esbirro aliado aleatorio)
- name: Limosna real
  type: global
  script: por cada jugador (gana 2 de maná si tu vida < la vida del oponente)
- name: Noche de vigilia
  type: global
  script: al final de cada turno, roba 1 si no hay esbirros aliados
- name: El recaudador
  type: global
  script: por cada jugador (puedes (pagar 1 de maná), si no, pierde 1 vida)
- name: Cruce de caminos
  type: global
  script: por cada jugador (elige (gana 1 de maná) o (cura 2))
- name: Buhonero de paso
  type: global
  copies: 2
  script: por cada jugador (puedes (pagar 1 de maná, luego robar 1))
- name: Pacto a medianoche
  type: global
  script: puedes (pagar 2 vidas, luego ganar 3 de maná)
- name: Trol en paro
  type: global
  script: puedes (pagar 4 de maná, luego invocar "Trol del puente")
- name: Altar hambriento
  type: global
  script: por cada jugador (puedes (sacrificar un esbirro aliado objetivo, luego robar 1))
