# Creatures of our own making.
rules: mythras
weapons:
  wolf-bite: {name: Bite, damage: 1d6+1, size: medium, limb: head, edge: slashing, effects: [bleed]}
  talons: {damage: 1d6, size: medium, limb: leg, edge: slashing, effects: [bleed]}
  serpent-fangs: {name: Fangs, damage: 1d6, size: large, limb: head, edge: thrusting}
  mandibles: {damage: 1d8, size: medium, limb: head, edge: slashing}
  crocodile-jaws: {name: Jaws, damage: 1d10, size: large, limb: head, edge: thrusting}
  tree-trunk: {like: great-club, traits: [sweep, wooden]}
fighters:
  wolf:
    archetype: beast
    temperament: pack
    body: quadruped
    look: {creature: wolf}
    stats: {STR: 13, CON: 13, SIZ: 10, DEX: 16, INT: 12, POW: 9, CHA: 0}
    styles: {Tooth and claw: {skill: 62}}
    skills: {athletics: 68, brawn: 40, endurance: 52, evade: 62, perception: 70, stealth: 60, willpower: 40}
    weapons: [wolf-bite]
    natural_armor: 1
    abilities: [beast, leaper, night-sight]
    move: 9
  harpy:
    temperament: cautious
    body: winged-humanoid
    look: {creature: harpy, garb: bare}
    stats: {STR: 15, CON: 13, SIZ: 11, DEX: 16, INT: 10, POW: 11, CHA: 6}
    styles: {Stoop and rake: {skill: 68}}
    skills: {athletics: 50, brawn: 38, endurance: 50, evade: 50, fly: 70, perception: 68, willpower: 42}
    weapons: [talons]
    natural_armor: 1
    abilities: [diving-strike]
    move: 4
    fly: 12
  giant-serpent:
    body: serpent
    look: {creature: serpent}
    stats: {STR: 21, CON: 13, SIZ: 19, DEX: 14, INT: 9, POW: 9, CHA: 0}
    styles: {Strike and coil: {skill: 65}}
    skills: {brawn: 72, endurance: 56, evade: 48, perception: 55, stealth: 70, swim: 70, unarmed: 65, willpower: 44}
    weapons: [serpent-fangs]
    natural_armor: 3
    abilities: [beast, grappler, dark-sight, venomous]
  giant-ant:
    temperament: pack
    body: insect
    look: {creature: ant}
    stats: {STR: 16, CON: 15, SIZ: 12, DEX: 13, INT: 8, POW: 4, CHA: 0}
    styles: {Bite and hold: {skill: 58}}
    skills: {athletics: 65, brawn: 70, endurance: 62, evade: 36, perception: 50, unarmed: 58, willpower: 60}
    weapons: [mandibles]
    natural_armor: 4
    abilities: [beast, grappler, formidable-natural-weapons, dark-sight]
    move: 9
  crocodile:
    temperament: beast
    body: tailed-quadruped
    look: {creature: crocodile}
    stats: {STR: 21, CON: 15, SIZ: 23, DEX: 11, INT: 9, POW: 7, CHA: 0}
    styles: {Lunge and drag: {skill: 60}}
    skills: {brawn: 74, endurance: 62, evade: 30, perception: 50, stealth: 65, swim: 85, unarmed: 60, willpower: 50}
    weapons: [crocodile-jaws]
    natural_armor: 4
    abilities: [beast, grappler]
    move: 5
  lizard-warrior:
    body: tailed-biped
    look: {creature: lizardfolk, garb: bare}
    stats: {STR: 15, CON: 14, SIZ: 15, DEX: 11, INT: 10, POW: 10, CHA: 7}
    styles: {Marsh hunter: {skill: 60}}
    skills: {athletics: 50, brawn: 58, endurance: 56, evade: 40, perception: 50, swim: 80, unarmed: 55, willpower: 42}
    weapons: [trident, buckler, bolas]
    natural_armor: 2
  ogre:
    role: beefcake
    cells: 2
    look: {creature: ogre, garb: furs}
    stats: {STR: 22, CON: 16, SIZ: 27, DEX: 9, INT: 7, POW: 9, CHA: 5}
    styles: {Tree trunk: {skill: 54}}
    skills: {athletics: 40, brawn: 80, endurance: 60, evade: 20, perception: 35, unarmed: 54, willpower: 36}
    weapons: [tree-trunk]
    armor: {torso: furs}
    natural_armor: 1
  goblin-runt:
    like: goblin
    role: minion
    rank: rabble
    stats: {CON: 9, SIZ: 8}
    styles: {Goblin warrior: {skill: 48}}
    weapons: [club, stone]
  # The pony in the shafts is part of it.
  cart:
    body: vehicle
    look: {creature: cart}
    stats: {STR: 20, CON: 25, SIZ: 40, DEX: 5, INT: 0, POW: 0, CHA: 0}
    natural_armor: 4
    abilities: [beast, vehicle]
    move: 8
