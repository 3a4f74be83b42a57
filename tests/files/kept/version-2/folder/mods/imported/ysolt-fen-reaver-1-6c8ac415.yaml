version: 1
rules: mythras
weapons:
  ysolt-fen-reaver-1-viking-shield:
    name: Viking Shield
    family: shield
    art: round-shield
    damage: 1d4
    size: large
    reach: short
    effects: [bash, stun-location]
    wards: 4
    armor: 4
    hit_points: 12
  ysolt-fen-reaver-1-shortspear:
    name: Shortspear
    edge: thrusting
    family: spear
    art: spear
    damage: 1d8+1
    size: medium
    reach: long
    effects: [impale]
    traits: [set, wooden]
    armor: 4
    hit_points: 5
  ysolt-fen-reaver-1-sling:
    name: Sling
    family: sling
    art: sling
    missile:
      force: large
      range: [10, 150, 300]
      load: 3
      damage_modifier: false
      damage: 1d8
      effects: [stun-location]
    armor: 1
    hit_points: 2
  ysolt-fen-reaver-1-eel-hook:
    name: Eel hook
    damage: 1d4+1
    size: small
    reach: medium
    effects: [bleed]
    edge: slashing
armor:
  worn-1: {name: 1-point armour, points: 1, encumbrance: 0}
  worn-3: {name: 3-point armour, points: 3, encumbrance: 0}
  worn-4: {name: 4-point armour, points: 4, encumbrance: 0}
fighters:
  ysolt-fen-reaver-1:
    name: Ysolt (Fen Reaver 1)
    body: humanoid
    stats: {STR: 13, CON: 12, SIZ: 14, DEX: 14, INT: 13, POW: 10, CHA: 9}
    skills: {athletics: 52, brawn: 47, endurance: 55, evade: 41, perception: 50, willpower: 44, magic: 48}
    styles:
      Fen Raider (Skirmishing):
        skill: 67
        weapons: [ysolt-fen-reaver-1-viking-shield, ysolt-fen-reaver-1-shortspear, ysolt-fen-reaver-1-sling]
        traits: [skirmishing]
      Eel Fisher:
        skill: 45
        weapons: [ysolt-fen-reaver-1-shortspear, ysolt-fen-reaver-1-eel-hook]
    weapons: [ysolt-fen-reaver-1-shortspear, ysolt-fen-reaver-1-sling, ysolt-fen-reaver-1-eel-hook, ysolt-fen-reaver-1-viking-shield]
    powers:
      - {name: Dry, spell: true}
      - {name: Fog, spell: true, summary: A miracle.}
    action_points: 3
    magic_points: 10
    initiative: 10
    damage_modifier: 1d2
    move: 6
    hit_points: {right-leg: 6, left-leg: 6, abdomen: 7, chest: 9, right-arm: 5, left-arm: 5, head: 6}
    armor: {right-leg: worn-1, left-leg: worn-1, abdomen: worn-3, chest: worn-3, head: worn-4}
    spells: [bladesharp, vigor]
    look: {creature: human, garb: mail}
