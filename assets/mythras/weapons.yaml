rules: mythras
weapons:
  unarmed: {name: Bare hand, damage: 1d3, size: small, reach: touch, limb: arm}

  knife: {damage: 1d3, size: small, reach: short, armor: 5, hit_points: 4, edge: thrusting, family: dagger, effects: [bleed, impale], art: dagger}
  dagger:
    {damage: 1d4+1, size: small, reach: short, armor: 6, hit_points: 8, edge: thrusting, family: dagger, effects: [bleed, impale], art: dagger,
     missile: {damage: 1d4, force: small, range: [5, 10, 20], effects: [impale]}}
  main-gauche: {damage: 1d4, size: small, reach: short, armor: 6, hit_points: 10, edge: thrusting, family: dagger, effects: [bleed, impale], traits: [entrapping], art: dagger}
  shortsword: {damage: 1d6, size: medium, reach: short, armor: 6, hit_points: 8, edge: thrusting, family: sword, effects: [bleed, impale], art: shortsword}
  broadsword: {damage: 1d8, size: medium, reach: medium, armor: 6, hit_points: 10, edge: slashing, family: sword, effects: [bleed, impale], art: sword}
  longsword: {like: broadsword, reach: long, hit_points: 12}
  bastard-sword: {like: longsword}
  bastard-sword-two-handed: {like: longsword, name: Two-handed bastard sword, hands: 2, damage: 1d10, size: large, effects: [bleed, impale, sunder], art: greatsword}
  rapier: {damage: 1d8, size: medium, reach: long, armor: 5, hit_points: 8, edge: thrusting, family: rapier, effects: [impale], art: rapier}
  scimitar: {like: broadsword, effects: [bleed], art: scimitar}
  hand-axe:
    {damage: 1d6, size: small, reach: short, armor: 3, hit_points: 6, edge: slashing, family: axe, effects: [bleed], traits: [wooden], art: handaxe,
     missile: {damage: 1d6, force: small, range: [10, 20, 30], effects: [bleed]}}
  battleaxe: {damage: 1d6+1, size: medium, reach: medium, armor: 4, hit_points: 8, edge: slashing, family: axe, effects: [bleed, sunder], traits: [wooden], art: axe}
  battleaxe-two-handed: {like: battleaxe, name: Two-handed battleaxe, hands: 2, damage: 1d8+1, size: large}
  club: {damage: 1d6, size: medium, reach: short, armor: 4, hit_points: 4, family: club, effects: [bash, stun-location], traits: [wooden], art: club}
  mace: {damage: 1d8, size: medium, reach: short, armor: 6, hit_points: 6, family: club, effects: [bash, stun-location], art: mace}
  ball-and-chain: {damage: 1d6+1, size: medium, reach: medium, armor: 6, hit_points: 8, family: flail, effects: [bash, entangle, stun-location], traits: [flexible], art: flail}
  shortspear:
    {damage: 1d8+1, size: medium, reach: long, armor: 4, hit_points: 5, edge: thrusting, family: spear, effects: [impale], traits: [set, wooden], art: spear,
     missile: {damage: 1d8, force: large, range: [10, 15, 30], effects: [impale], impale_size: medium}}
  trident: {damage: 1d8, size: medium, reach: long, armor: 4, hit_points: 10, edge: thrusting, family: spear, effects: [impale], traits: [barbed, wooden], art: trident}
  lance: {damage: 1d10+2, size: huge, reach: very long, armor: 4, hit_points: 10, edge: thrusting, family: lance, effects: [impale, sunder], traits: [mount, wooden], art: lance}
  # The range of a thrown net is a house rule.
  net:
    {damage: 1d4, size: small, reach: long, armor: 2, hit_points: 20, effects: [entangle], traits: [entrapping], art: net,
     missile: {damage: 1d4, force: small, range: [3, 5, 10], damage_modifier: false, effects: [entangle]}}
  whip: {damage: 1d3, size: medium, reach: very long, armor: 2, hit_points: 8, effects: [entangle, stun-location], traits: [flexible, entrapping, no-parry], art: whip}
  quarterstaff: {hands: 2, damage: 1d8, size: medium, reach: long, armor: 4, hit_points: 8, family: staff, effects: [stun-location], traits: [wooden], art: staff}
  longspear: {hands: 2, damage: 1d10+1, size: large, reach: very long, armor: 4, hit_points: 10, edge: thrusting, family: spear, effects: [impale], traits: [set, wooden], art: longspear}
  # The pike's figures are not checked against a printed table.
  pike: {like: longspear, damage: 1d10+2, hit_points: 12}
  halberd: {like: longspear, damage: 1d8+2, edge: slashing, family: polearm, effects: [entangle, impale, sunder], art: halberd}
  great-club: {hands: 2, damage: 2d6, size: huge, reach: long, armor: 4, hit_points: 10, family: maul, effects: [bash, stun-location], traits: [wooden], art: greatclub}
  great-hammer: {like: great-club, damage: 1d10+3, effects: [bash, stun-location, sunder], art: hammer}
  great-axe: {like: great-club, damage: 2d6+2, edge: slashing, family: great-axe, effects: [bleed, sunder], art: greataxe}
  great-sword: {hands: 2, damage: 2d8, size: huge, reach: long, armor: 6, hit_points: 12, edge: slashing, family: great-sword, effects: [bleed, impale, sunder], art: greatsword}

  buckler: {damage: 1d3, size: medium, reach: short, armor: 6, hit_points: 9, wards: 2, family: shield, effects: [bash, stun-location], art: buckler}
  target-shield: {like: buckler, damage: 1d3+1, size: large, armor: 4, wards: 3, effects: [bash, impale], art: round-shield}
  heater-shield: {like: buckler, damage: 1d4, size: large, hit_points: 12, wards: 3, art: heater-shield}
  round-shield: {like: heater-shield, armor: 4, wards: 4, art: round-shield}
  kite-shield: {like: round-shield, size: huge, hit_points: 15, art: heater-shield}
  tower-shield: {like: kite-shield, hit_points: 18, wards: 5, art: tower-shield}

  # Twelve shots to a quiver or pouch is a house rule.
  short-bow:
    {hands: 2, armor: 4, hit_points: 4, edge: thrusting, family: bow, art: bow,
     missile: {damage: 1d6, force: large, range: [15, 100, 200], load: 2, effects: [impale]}}
  long-bow: {like: short-bow, hit_points: 7, missile: {damage: 1d8, force: huge, range: [15, 125, 250]}}
  bow: {like: short-bow, missile: {damage: 1d8, load: 1}}
  light-crossbow:
    {hands: 2, armor: 4, hit_points: 5, edge: thrusting, family: crossbow, art: crossbow,
     missile: {damage: 1d8, damage_modifier: false, force: large, range: [20, 100, 200], load: 3, effects: [impale]}}
  heavy-crossbow: {like: light-crossbow, hit_points: 8, missile: {damage: 1d10, force: huge, range: [20, 150, 300], load: 4, effects: [impale, sunder]}}
  sling:
    {armor: 1, hit_points: 2, family: sling, art: sling,
     missile: {damage: 1d8, damage_modifier: false, force: large, range: [10, 150, 300], load: 3, effects: [stun-location]}}
  javelin:
    {armor: 3, hit_points: 8, edge: thrusting, family: spear, traits: [throwaway, wooden], art: javelin,
     missile: {damage: 1d8+1, force: huge, range: [10, 20, 50], effects: [impale], impale_size: medium}}
  stone: {traits: [throwaway], art: stone, missile: {damage: 1d3, force: small, range: [5, 10, 20], effects: [stun-location]}}
  bolas:
    {armor: 2, hit_points: 2, traits: [throwaway], art: net,
     missile: {damage: 1d4, damage_modifier: false, force: small, range: [10, 25, 50], effects: [entangle]}}
