rules: mythcraft

# apc is a hero's cost in action points; with least_apc, STR comes off it. Reach and range are in cells.
# The dice are house figures, except the battle axe's.
weapons:
  dagger:      {art: dagger, attribute: DEX, damage: 1d4, apc: 2}
  longsword:   {art: sword, damage: 1d8, apc: 5, least_apc: 2}
  battle-axe:  {art: axe, damage: 1d8, apc: 5, least_apc: 3}
  morningstar: {art: mace, damage: 1d8, type: blunt, apc: 5, least_apc: 3}
  glaive:      {art: halberd, damage: 1d10, apc: 6, least_apc: 3, reach: 2, two_handed: true}
  greataxe:    {art: greataxe, damage: 2d6, apc: 7, least_apc: 4, two_handed: true}
  crossbow:    {art: crossbow, attribute: DEX, damage: 1d8, apc: 3, range: 16, two_handed: true}
  arbalest:    {like: crossbow, damage: 2d8, apc: 5}

  # Heroes' attack spells
  firebolt:    {art: staff, attribute: INT, against: REF, damage: 1d8, type: fire, apc: 3, range: 8, magic: true}
  sunbeam:     {attribute: CHA, against: REF, damage: 1d4, type: radiant, apc: 3, range: 6, magic: true}

  # Monsters' attacks
  cutlass:     {art: scimitar, damage: 1d6-1}
  rusty-blade: {art: shortsword, damage: 1d4-1}
  stiletto:    {art: dagger, attribute: DEX, damage: 1d6+1}
  shortbow:    {art: bow, attribute: DEX, damage: 1d4, range: 10, two_handed: true}
  sling:       {art: sling, attribute: DEX, damage: 1d4, type: blunt, range: 8}
  boathook:    {art: spear, damage: 1d4-2, reach: 2, inflicts: engaged}
  tree-limb:   {art: greatclub, damage: 1d6-1, type: blunt, inflicts: engaged}
  great-club:  {art: greatclub, damage: 1d10-1, type: blunt, reach: 2}
  bite:        {damage: 1d6-1}
  claws:       {damage: 1d8-2}
  grave-bolt:  {art: staff, attribute: INT, against: FORT, damage: 1d4, type: necrotic, range: 6, magic: true}

armour:
  leather: {name: Leather cuirass, ar: 12, defences: {REF: 1, FORT: 1}, resist: {blunt: 2}}
  mail:    {ar: 14, strength: 1, slows: 1}
  plate:   {ar: 16, strength: 3, slows: 1, defences: {REF: -2}}
