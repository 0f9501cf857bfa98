# Guerrero and Arquera are the rulebook's. The others have no cost: only cards summon them.
- {name: Guerrero, type: esbirro, cost: 2, attack: 1, defense: 3}
- {name: Arquera, type: esbirro, cost: 1, attack: 2, defense: 1}
- {name: Rata de granero, type: esbirro, attack: 1, defense: 1, script: Prisa.}
- {name: Trol del puente, type: esbirro, attack: 4, defense: 4, script: No puede bloquear.}
- {name: Espantapájaros, type: esbirro, attack: 1, defense: 4, script: No puede atacar.}
- name: Urraca ladrona
  type: esbirro
  attack: 1
  defense: 1
  script: |
    Imbloqueable.
    Cuando este esbirro inflija daño a tu oponente, gana 1 de maná.
- name: Duende polvorilla
  type: esbirro
  attack: 2
  defense: 2
  script: |
    Al morir: inflige 1 de daño a hasta cinco esbirros enemigos.
- name: Tamborilera
  type: esbirro
  attack: 1
  defense: 2
  script: Tus Guerreros tienen +1 de Ataque.
