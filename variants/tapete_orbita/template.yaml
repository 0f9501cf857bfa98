# How Órbita's cards look. docs/templates.md explains every key. | El aspecto de las cartas de Órbita. docs/templates.md explica cada clave.
size: poker
drawn for: poker

colours:
  frame: {by: facción, Gremio: "#b9862b", Academia: "#2f74b5", Taller: "#3f8a5a", Corsaria: "#b03a48", otherwise: "#4d5470"}
  night: "#11142a"
  paper: "#f2f1f7"

front:
  - fill: night
  - {at: [2, 2, 59, 84], fill: frame, radius: 2.5}
  - {at: [4, 13, 55, 38], picture: art, radius: 1.5, yields: shrink}
  - {at: [4, 4, 55, 8], text: "{name}", font: bold, size: 11.5, padding: [2, 0.3, 10, 0.3], align: left, fill: night, radius: 1.5}
  - {at: [4, 57, 55, 27], text: ["{text}", "{flavor}"], size: 10, padding: 2, fill: paper, radius: 1.5, grows: 10}
  - {at: [4, 51.5, 55, 5], text: "{type} · {facción}", font: label, size: 8, capitals: yes, yields: move}
  # Ships and stations cost credits, and worlds cost data. | Naves y estaciones cuestan créditos, y los mundos, datos.
  - at: [50.5, 2.8, 10.4, 10.4]
    unless: {cost: 0}
    text: "{cost}"
    font: bold
    size: 16
    shape: {by: type, mundo: hexagon, otherwise: circle}
    fill: {by: type, mundo: "#8fe0f0", otherwise: "#f3cf62"}
    border: night

back:
  - fill: night
  - {at: [3, 3, 57, 82], pattern: star, size: 12, colour: night 30%, border: night 45%, radius: 2}
  - {at: [11.5, 24, 40, 40], picture: ring, colour: {by: type, mundo: "#8fe0f0", otherwise: "#f3cf62"}}
  - {at: [6, 68, 51, 10], text: "{game}", font: bold, size: 18, capitals: yes, colour: paper}
