# Over 2,000 games its impact is between -1.2 and +1.6.
- {name: Coloso manso, type: unidad, cost: 6, attack: 6, defense: 6}
