# The book names Simple and Martial weapons and armour but prints no tables: every figure is a house rule.
rules: mythwatch

weapons:
  dagger:    {stat: agility, damage: 1, characteristic: quick, art: dagger}
  club:      {damage: 2, characteristic: blunt, art: club}
  sling:     {stat: agility, damage: 2, characteristic: ranged, range: 6, art: sling}
  sword:     {martial: true, damage: 3, characteristic: one-handed, art: sword}
  spear:     {martial: true, damage: 3, characteristic: reach, two_handed: true, art: spear}
  greataxe:  {martial: true, damage: 4, characteristic: heavy, two_handed: true, art: greataxe}
  longbow:   {martial: true, stat: agility, damage: 3, characteristic: far, range: 6, two_handed: true, art: bow}
  long-knife: {martial: true, stat: agility, damage: 2, characteristic: quick, art: shortsword}
  fangs:     {stat: agility, damage: 2, characteristic: quick}
  tree-limb: {damage: 4, characteristic: heavy, two_handed: true, art: greatclub}

armour:
  clothing: {defence: 2, simple: true}
  hide:     {defence: 2, protection: 1}
  leather:  {defence: 3}
  mail:     {defence: 2, protection: 1}
  plate:    {defence: 3, protection: 1, cumbersome: true}
