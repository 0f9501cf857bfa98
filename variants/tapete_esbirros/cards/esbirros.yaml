# Guerrero and Arquera are the rulebook's. The others have no cost: only cards summon them.
- {name: Guerrero, type: esbirro, cost: 2, attack: 1, defense: 3}
- {name: Arquera, type: esbirro, cost: 1, attack: 2, defense: 1}
- {name: Rata de granero, type: esbirro, attack: 1, defense: 1, script: prisa}
- {name: Trol del puente, type: esbirro, attack: 4, defense: 4, script: no puede bloquear}
- {name: Espantapájaros, type: esbirro, attack: 1, defense: 4, script: no puede atacar}
- name: Urraca ladrona
  type: esbirro
  attack: 1
  defense: 1
  script: imbloqueable. cuando este esbirro daña al oponente, gana 1 de maná
- name: Duende polvorilla
  type: esbirro
  attack: 2
  defense: 2
  script: al morir, inflige 1 a cada esbirro enemigo
- name: Tamborilera
  type: esbirro
  attack: 1
  defense: 2
  script: siempre, da +1/+0 a cada "Guerrero" aliado
