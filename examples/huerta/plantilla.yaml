# Un puesto de verduras. Las medidas son milímetros: [izquierda, arriba, ancho, alto].
tamaño: bridge

colores:
  marco: {según: tipo, esbirro: "#4c9a3f", acción: "#e8741c", trampa: "#8e4aa3", global: "#2e9bd0"}
  tierra: "#7a4a2b"
  tinta: "#3b2417"
  papel: "#fff8e7"
  fondo: {según: montón, mercado: "#e33b2e", globales: "#2e9bd0", si no: "#4c9a3f"}

fuentes:
  título: fuentes/FredokaOne-Regular.ttf
  texto: sans seminegrita
  cursiva: sans cursiva

iconos:
  agua: iconos/agua.png
  horca: iconos/ataque.png
  hoja: iconos/hoja.png

# En el texto de las cartas, estas palabras se cambian por sus iconos.
sustituir:
  de maná: "{agua}"
  de Ataque: "{horca}"

anverso:
  - {en: [0, 0, 57, 56], relleno: marco 80%, imagen: marcos/rayos.png}
  - en: {según: ajuste, llenar: [0, 11, 57, 45], si no: [6, 16, 45, 39]}
    imagen: {según: ilustración, nada: dibujos/rabano.png, si no: ilustración}
    ajuste: entera
  - {en: [0, 0, 57, 16], imagen: "marcos/{tipo}.png"}
  - {en: [0, 48.5, 57, 9], imagen: marcos/tierra.png}
  - {en: [0, 57, 57, 32], relleno: tierra}

  - en: [6, 4.2, 45, 8]
    texto: "{nombre}"
    fuente: título
    tamaño: 15
    color: tinta
    margen: [2, 0]
    relleno: papel
    borde: tinta
    grosor: 0.5
    radio: 4
    giro: -2
  - {en: [2.5, 16.5, 12, 12], si: coste, imagen: agua}
  - {en: [4.5, 20, 8, 8], texto: "{coste}", fuente: título, tamaño: 16, color: blanco, contorno: tinta}

  - en: {según: tipo, esbirro: [4, 57, 49, 20], si no: [4, 57, 49, 23]}
    texto: ["{texto}", "{ambientación}"]
    tamaño: 10.5
    color: tinta
    margen: [2.5, 1.5]
    relleno: papel
    borde: tinta
    grosor: 0.5
    radio: 2.5
  - &pie
    en: [19, 79.5, 19, 6]
    texto: "{tipo}"
    fuente: título
    tamaño: 9
    color: papel
    mayúsculas: sí
  - {<<: *pie, en: [4, 78, 15, 8], texto: "{horca} {ataque}", tamaño: 17, alinear: izquierda}
  - {<<: *pie, en: [38, 78, 15, 8], texto: "{defensa} {hoja}", tamaño: 17, alinear: derecha}

reverso:
  - {relleno: fondo, trama: hoja, tamaño: 22}
  - {relleno: fondo, opacidad: 75%}
  - {en: [7.5, 17, 42, 42], forma: círculo, relleno: papel, borde: tinta, grosor: 0.7}
  - en: [13, 22.5, 31, 31]
    imagen: {según: montón, mercado: dibujos/tomate.png, globales: dibujos/sol.png, si no: dibujos/rabano.png}
  - {en: [4, 60, 49, 16], texto: "{juego}", fuente: título, tamaño: 34, color: papel, contorno: tinta, giro: -4}
