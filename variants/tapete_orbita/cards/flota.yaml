# Everyone starts with these.
- {name: Carguero, type: nave, copies: 6, script: Gana 1 crédito.}
- {name: Sonda, type: nave, copies: 4, script: Gana 1 dato.}

# The Gremio makes money.
- name: Barcaza
  type: nave
  facción: Gremio
  coste: 2
  copies: 4
  script: Gana 2 créditos.
- name: Tasadora
  type: nave
  facción: Gremio
  coste: 3
  copies: 3
  script: Gana 2 créditos. Si controlas otra carta de Gremio, gana 1 de fama.
- name: Convoy de hielo
  type: nave
  facción: Gremio
  coste: 5
  copies: 2
  script: Gana 3 créditos y roba una carta.
- name: Mecenas errante
  type: nave
  facción: Gremio
  coste: 6
  copies: 2
  script: Gana 2 créditos. Gana 1 de fama por cada carta de Gremio que controles.
- name: Puerto franco
  type: estación
  facción: Gremio
  coste: 4
  copies: 2
  script: Al inicio de tu turno, gana 1 crédito.
- name: Lonja de mapas
  type: estación
  facción: Gremio
  coste: 4
  copies: 2
  script: "Gasta 2 créditos: gana 2 datos."

# The Academia gathers data.
- name: Baliza
  type: nave
  facción: Academia
  coste: 2
  copies: 4
  script: Gana 2 datos.
- name: Cartógrafa
  type: nave
  facción: Academia
  coste: 3
  copies: 3
  script: Gana 2 datos. Si controlas otra carta de Academia, roba una carta.
- name: Velero solar
  type: nave
  facción: Academia
  coste: 5
  copies: 2
  script: Gana 4 datos.
- name: Cátedra viajera
  type: nave
  facción: Academia
  coste: 6
  copies: 2
  script: Gana 3 datos. Gana 1 dato por cada mundo en tu bitácora.
- name: Observatorio
  type: estación
  facción: Academia
  coste: 4
  copies: 2
  script: Al inicio de tu turno, gana 1 dato.
- name: Archivo de polvo
  type: estación
  facción: Academia
  coste: 4
  copies: 2
  script: Cuando explores un mundo, gana 1 de fama.

# The Taller thins a deck and speeds it up.
- name: Chatarrera
  type: nave
  facción: Taller
  coste: 2
  copies: 3
  script: Gana 1 crédito. Puedes exiliar una carta de tu descarte.
- name: Señuelo
  type: nave
  facción: Taller
  coste: 2
  copies: 4
  script: Gana 1 crédito y 1 dato.
  flavor: Descártalo para esquivar una nave Corsaria.
- name: Remolcador
  type: nave
  facción: Taller
  coste: 3
  copies: 3
  script: Gana 1 crédito y roba una carta.
- name: Fundición móvil
  type: nave
  facción: Taller
  coste: 4
  copies: 2
  script: Gana 2 datos. Puedes exiliar una carta de tu mano. Si lo haces, roba una carta.
- name: Honda de gravedad
  type: nave
  facción: Taller
  coste: 5
  copies: 2
  script: Gana 1 dato y roba dos cartas.
- name: Dique seco
  type: estación
  facción: Taller
  coste: 5
  copies: 2
  script: "Descarta una carta: roba una carta."

# The Corsarias rein in whoever is ahead.
- name: Urraca
  type: nave
  facción: Corsaria
  coste: 3
  copies: 3
  script: Gana 2 créditos. El oponente con más fama pierde 1 de fama.
- name: Eclipse
  type: nave
  facción: Corsaria
  coste: 4
  copies: 2
  script: Gana 2 datos. Cada oponente descarta hasta tener 4 cartas.
- name: Abrelatas
  type: nave
  facción: Corsaria
  coste: 4
  copies: 2
  script: Gana 2 créditos y 1 dato. Puedes destruir una estación enemiga.
- name: Reina del cinturón
  type: nave
  facción: Corsaria
  coste: 7
  script: Gana 3 datos. Arrebata 2 de fama a un oponente.
