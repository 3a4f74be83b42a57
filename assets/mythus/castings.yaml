# The source times Castings but lists none, so these are house rules.
rules: mythus
castings:
  ember-dart:   {effect: harm, power: 5d6, heka: 15, range: 10}
  forked-storm: {effect: harm, power: 9d6, heka: 40, range: 10, turns: 2, spread: 1}
  leaden-limbs: {effect: slow, power: 6, heka: 10, range: 10, lasts: 3}
  quicksilver:  {effect: quicken, power: 6, heka: 10, range: 8, lasts: 3}
  mending:      {effect: heal, power: 6d6, heka: 20, range: 6}
