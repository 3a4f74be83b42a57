rules: mythus
weapons:
  # These five follow a fan's chart of the game's hand weapons.
  dagger:        {points: 5, speed: 2, damage: 2d6, types: [pierce], yards: 1, art: dagger}
  hand-axe:      {points: 5, speed: 4, damage: 3d6, types: [cut], yards: 1, art: handaxe}
  mace:          {points: 5, speed: 5, damage: 3d6, types: [blunt], yards: 1, art: mace}
  battle-axe:    {points: 8, speed: 6, damage: 4d6, types: [cut, pierce], yards: 2, two_handed: true, art: greataxe}
  bill-guisarme: {name: Bill-guisarme, points: 4, speed: 10, damage: 4d6, types: [cut, pierce], yards: 4, two_handed: true, art: halberd}

  # The rest, and all the armours, are house rules.
  epee:        {points: 6, speed: 2, damage: 3d6, types: [pierce], yards: 2, art: rapier}
  long-sword:  {points: 8, speed: 5, damage: 4d6, types: [cut], yards: 2, art: sword}
  great-sword: {points: 8, speed: 9, damage: 6d6, types: [cut], yards: 2, two_handed: true, art: greatsword}
  spear:       {points: 5, speed: 6, damage: 3d6, types: [pierce], yards: 3, two_handed: true, art: spear}
  staff:       {points: 6, speed: 4, damage: 2d6, types: [blunt], yards: 2, two_handed: true, art: staff}
  great-club:  {points: 3, speed: 10, damage: 5d6, types: [blunt], yards: 3, two_handed: true, art: greatclub}
  bow:         {use: missile, points: 5, speed: 6, damage: 3d6, types: [pierce], range: 24, two_handed: true, art: bow}
  crossbow:    {use: missile, points: 8, speed: 10, damage: 4d6, types: [pierce], range: 20, two_handed: true, art: crossbow}
  shield:      {use: shield, points: 10, art: heater-shield}
  bite:        {use: natural, points: 5, speed: 3, damage: 3d6, types: [pierce]}

armors:
  none:    {name: No armour}
  hide:    {pierce: 1, cut: 2, blunt: 2}
  leather: {pierce: 2, cut: 3, blunt: 2, penalty: 1}
  mail:    {pierce: 5, cut: 7, blunt: 3, penalty: 3}
  plate:   {pierce: 8, cut: 10, blunt: 6, penalty: 5}
