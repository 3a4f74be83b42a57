version: 1
series:
  names: [Blue, Orange]
  rules: mythras
  purse: 300
  field: field-marsh-square-33432
  picks:
    - {player: 0, fighter: archer, price: 70}
    - {player: 1, fighter: hoplite, price: 125}
    - {player: 0, fighter: hoplite, price: 125}
    - {player: 1, fighter: hoplite, price: 125}
    - {player: 0, fighter: halberdier, price: 85}
  winners: [1, null]
scores:
  - names: [Blue, Orange]
    series: [0, 0]
    battles: [0, 1]
