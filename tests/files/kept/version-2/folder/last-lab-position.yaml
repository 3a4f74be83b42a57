version: 1
title: Position
rules: mythras
map: mirror-field
painted:
  - terrain: low-wall
    cells:
      - [12, 5]
content:
  weapons:
    ysolt-fen-reaver-1-viking-shield:
      name: Viking Shield
      damage: 1d4
      size: large
      reach: short
      armor: 4
      hit_points: 12
      family: shield
      effects: [bash, stun-location]
      wards: 4
      art: round-shield
    ysolt-fen-reaver-1-shortspear:
      name: Shortspear
      damage: 1d8+1
      size: medium
      reach: long
      armor: 4
      hit_points: 5
      edge: thrusting
      family: spear
      effects: [impale]
      traits: [set, wooden]
      art: spear
    ysolt-fen-reaver-1-sling:
      name: Sling
      armor: 1
      hit_points: 2
      family: sling
      missile:
        damage: 1d8
        force: large
        range: [10, 150, 300]
        damage_modifier: false
        load: 3
        effects: [stun-location]
      art: sling
    ysolt-fen-reaver-1-eel-hook:
      name: Eel hook
      damage: 1d4+1
      size: small
      reach: medium
      edge: slashing
      effects: [bleed]
  armor:
    worn-1: {name: 1-point armour, points: 1, encumbrance: 0}
    worn-3: {name: 3-point armour, points: 3, encumbrance: 0}
    worn-4: {name: 4-point armour, points: 4, encumbrance: 0}
  fighters:
    ysolt-fen-reaver-1:
      name: Ysolt (Fen Reaver 1)
      look: {creature: human, garb: mail}
      powers:
        - {name: Dry, spell: true}
        - {name: Fog, spell: true, summary: A miracle.}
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
      armor: {right-leg: worn-1, left-leg: worn-1, abdomen: worn-3, chest: worn-3, head: worn-4}
      spells: [bladesharp, vigor]
      move: 6
      action_points: 3
      initiative: 10
      damage_modifier: 1d2
      hit_points: {right-leg: 6, left-leg: 6, abdomen: 7, chest: 9, right-arm: 5, left-arm: 5, head: 6}
      magic_points: 10
opening:
  turn: vesk
  settings:
    - {fighter: vesk, knob: charge, value: 'yes'}
    - {fighter: aldric, knob: set, value: 'yes'}
sides:
  - name: Blue
    fighters:
      - name: Vesk
        is: lancer
        at: [8, 8]
        faces: [9, 8]
        rides: horse
  - name: Orange
    fighters:
      - name: Aldric
        is: spearman
        at: [13, 8]
        faces: [12, 8]
