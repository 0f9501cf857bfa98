name: orbita
title: Órbita
summary:
  en: Build a fleet from the market, and chart new worlds before the others do.
  es: Reúne una flota en el mercado y explora mundos antes que los demás.
players: 2-4

house rules:
  meta: {default: 20, min: 1, en: goal}
  mano inicial: {default: 5, min: 1, max: 20, en: hand size}

counters:
  fama: {en: fame}
  créditos: {each turn: 0, en: credits}
  datos: {each turn: 0, en: data}

types:
  nave: {fields: [coste, facción], en: ship}
  estación: {fields: [coste, facción], stays: true, en: station}
  mundo: {fields: [coste], en: world}

zones:
  órbita: {in play: true, en: orbit}
  mano: {}
  mazo: {starts with: [Carguero, Sonda], from: descarte}
  descarte: {}
  bitácora: {pile: true, en: logbook}
  mercado: {shared: true, keep: 5, from: astillero, en: market}
  astillero: {shared: true, seen by: none, starts with: [naves, estaciones], en: shipyard}
  horizonte: {shared: true, keep: 3, from: vacío, en: horizon}
  vacío: {shared: true, seen by: none, starts with: mundos, en: void}

setup: Cada jugador roba tantas cartas como la mano inicial.

turn:
  principal:
    en: main
    jugar:
      card: una carta de tu mano
      pay: Ponla en juego.
      do: Resuélvela.
    comprar:
      card: una carta del mercado
      pay: su coste en créditos
      do: Ponla en tu descarte.
    explorar:
      en: explore
      card: un mundo del horizonte
      pay: su coste en datos
      do: Ponlo en tu bitácora y resuélvelo.
    publicar:
      en: publish
      pay: 3 datos
      do: Gana 1 de fama.
  limpieza:
    en: clean-up
    do: Descarta tu mano y tus naves. Roba tantas cartas como la mano inicial.

reactions:
  esquivar:
    en: dodge
    to: jugar
    against: una nave Corsaria
    card: un Señuelo de tu mano
    pay: Descártalo.
    do: Anula la acción y roba una carta.

end: Tu fama es al menos la meta o el horizonte está vacío.
last round: true
score: tu fama
