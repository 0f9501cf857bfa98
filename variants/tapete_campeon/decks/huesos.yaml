# Cheap dead that come back, and pay off as they die.
name: Huesos
champion: Nigromante
artifact: Filacteria
resources: {sangre: 7, mana: 3}
cards:
  Acólita pálida: 2
  Perro de osario: 3
  Sepulturero tuerto: 2
  Murciélago de cripta: 2
  Plañidera: 2
  Carnicero de ánimas: 1
  Zurcido de carne: 2
  Capataz de tumbas: 2
  Ariete de hueso: 2
  Condesa sin pulso: 1
  Jinete sin tumba: 1
  Rey del pudridero: 1
  Diezmo de sangre: 1
  Último aliento: 2
  Toque de difuntos: 1
  Cuenta de los muertos: 1
  Mano bajo tierra: 1
  Sed repentina: 1
  Guadaña mellada: 1
  Camposanto viejo: 1
