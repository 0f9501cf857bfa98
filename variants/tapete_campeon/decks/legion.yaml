# Fill the row with Soldados who strengthen their neighbours, and arm them.
name: Legión
champion: Mariscala
artifact: Corneta abollada
resources: {entrenamiento: 8, estamina: 2}
cards:
  Piquera novata: 3
  Zapador barbudo: 3
  Ballestera de almena: 2
  Alférez del pendón: 2
  Armera de campaña: 2
  Sargento vocinglero: 2
  Duelista de frontera: 2
  Falange de hierro: 2
  Catapulta de asedio: 1
  Generala invicta: 1
  Toque de diana: 1
  Carga general: 1
  Consejo de guerra: 2
  Cerrar filas: 2
  Mandoble heredado: 2
  Cota remendada: 1
  Patio de armas: 1
