- {name: Luna de sal, type: mundo, coste: 2, copies: 3, script: Gana 1 de fama y 1 crédito.}
- {name: Cometa tardío, type: mundo, coste: 3, copies: 3, script: Gana 2 de fama.}
- name: Campo de pecios
  type: mundo
  coste: 3
  copies: 3
  script: Gana 1 de fama. Puedes exiliar una carta de tu descarte.
- {name: Mar de metano, type: mundo, coste: 4, copies: 3, script: Gana 2 de fama y 2 créditos.}
- {name: Selva de cristal, type: mundo, coste: 4, copies: 3, script: Gana 3 de fama.}
- {name: Gemelas, type: mundo, coste: 5, copies: 3, script: Gana 3 de fama y roba una carta.}
- name: Anillo en ruinas
  type: mundo
  coste: 5
  copies: 2
  script: Gana 2 de fama. Pon una carta del mercado con coste 4 o menos en lo alto de tu mazo.
- {name: Gigante dormido, type: mundo, coste: 6, copies: 3, script: Gana 5 de fama.}
- name: Faro antiguo
  type: mundo
  coste: 6
  copies: 2
  script: Gana 3 de fama. Gana 1 de fama por cada estación que controles.
- {name: Segunda casa, type: mundo, coste: 8, copies: 2, script: Gana 8 de fama.}
