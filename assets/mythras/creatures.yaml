# Creatures as their published sheets print them. A field that names a derived value overrides it.
rules: mythras
weapons:
  goblin-shield: {like: target-shield, name: Shield, effects: [bash]}
  rotten-shield: {like: round-shield, name: Shield, wards: 3}
  minotaur-gore: {name: Gore, damage: 1d8, size: large, limb: head, edge: thrusting, effects: [impale]}
  minotaur-axe: {like: great-axe, name: Great axe, damage: 2d8+2, size: enormous, traits: [sweep, wooden]}
  minotaur-spear: {like: longspear, name: Spear, hands: 1, size: huge}
  minotaur-shield: {like: kite-shield, name: Shield, size: enormous, armor: 6}
  bear-bite: {name: Bite, damage: 1d8, size: large, limb: head, edge: thrusting}
  bear-claw: {name: Claw, damage: 1d8, size: huge, limb: leg, edge: slashing}
  hoof: {damage: 1d6, size: huge, limb: leg}
  dragon-bite: {name: Bite, damage: 1d12, size: enormous, limb: head, edge: thrusting}
  dragon-claw: {name: Claw, damage: 1d10, size: enormous, limb: leg, edge: slashing}
  dragon-tail: {name: Tail, damage: 1d10, size: enormous, limb: tail, effects: [bash], traits: [sweep]}
  rat-bite: {name: Bite, damage: 1d6, size: small, limb: head, edge: thrusting}
  rat-claws: {name: Claws, damage: 1d3, size: small, limb: leg, edge: slashing}
  troll-claws: {name: Claws, damage: 1d8, size: large, limb: arm, edge: slashing, effects: [bleed]}
  troll-bite: {name: Bite, damage: 1d6, size: large, limb: head, edge: thrusting}
fighters:
  goblin:
    look: {creature: goblin, garb: furs}
    stats: {STR: 11, CON: 14, SIZ: 11, DEX: 11, INT: 11, POW: 11, CHA: 7}
    styles: {Goblin warrior: {skill: 62}}
    skills: {athletics: 52, brawn: 42, endurance: 48, evade: 62, perception: 61, willpower: 42}
    weapons: [shortspear, goblin-shield, shortsword, sling]
    armor: furs
    abilities: [night-sight]
    action_points: 2
  orc: {like: goblin, look: {creature: orc}, weapons: [shortsword, goblin-shield, shortspear, sling]}
  skeleton:
    look: {creature: skeleton, garb: bare}
    stats: {STR: 11, CON: 14, SIZ: 13, DEX: 11, INT: 11, POW: 16, CHA: 7}
    styles: {Dead legion: {skill: 68, traits: [formation-fighting]}}
    skills: {athletics: 68, brawn: 45, endurance: 44, evade: 72, perception: 57, willpower: 72}
    weapons: [shortsword, rotten-shield, shortspear]
    abilities: [undead, bony]
    action_points: 2
    hit_points: {all: 5, abdomen: 6, chest: 7, arms: 4}
  minotaur:
    temperament: beast
    body: minotaur
    look: {creature: minotaur, garb: bare}
    stats: {STR: 15, CON: 14, SIZ: 22, DEX: 11, INT: 13, POW: 11, CHA: 7}
    styles: {Axe and horn: {skill: 67}}
    skills: {athletics: 57, brawn: 79, endurance: 66, evade: 40, perception: 54, willpower: 42}
    weapons: [minotaur-axe, minotaur-gore, minotaur-spear]
    natural_armor: {head: 3}
    abilities: [intimidate]
    action_points: 2
    move: 8
    hit_points: {all: 7, abdomen: 8, chest: 9, arms: 6}
  minotaur-guard: {like: minotaur, weapons: [minotaur-spear, minotaur-shield, minotaur-gore], wards: chest}
  bear:
    temperament: beast
    body: quadruped
    cells: 2
    look: {creature: bear}
    stats: {STR: 26, CON: 16, SIZ: 34, DEX: 16, INT: 10, POW: 6, CHA: 0}
    styles: {Tooth and claw: {skill: 78}}
    skills: {athletics: 68, brawn: 79, endurance: 66, evade: 46, perception: 60, willpower: 44}
    weapons: [bear-claw, bear-bite]
    natural_armor: 3
    abilities: [beast, intimidate, night-sight]
    action_points: 3
    move: 8
  horse:
    body: horse
    look: {creature: horse}
    stats: {STR: 26, CON: 16, SIZ: 31, DEX: 16, INT: 10, POW: 6, CHA: 0}
    styles: {Rear and kick: {skill: 62}}
    skills: {athletics: 52, brawn: 83, endurance: 66, evade: 40, perception: 48, willpower: 34}
    weapons: [hoof]
    natural_armor: 1
    abilities: [beast, trample]
    action_points: 2
    initiative: 11
    move: 12
    hit_points: {all: 9, hindquarters: 10, forequarters: 11, right-foreleg: 8, left-foreleg: 8}
  dragon:
    temperament: beast
    body: winged-quadruped
    cells: 2
    look: {creature: dragon}
    stats: {STR: 33, CON: 35, SIZ: 50, DEX: 18, INT: 20, POW: 19, CHA: 17}
    styles: {Fang and talon: {skill: 90}}
    skills: {athletics: 80, brawn: 120, endurance: 92, evade: 68, fly: 90, perception: 78, willpower: 78}
    weapons: [dragon-bite, dragon-claw, dragon-tail]
    breath: {damage: 4d6, skill: 80}
    natural_armor: 8
    abilities: [diving-strike, terrifying, trample, formidable-natural-weapons, fireproof]
    action_points: 4
    move: 12
    fly: 18
  bandit:
    temperament: bandit
    look: {garb: leather, head: nasal}
    stats: {STR: 11, CON: 11, SIZ: 13, DEX: 11, INT: 13, POW: 11, CHA: 8}
    styles: {Banditry: {skill: 56}}
    skills: {athletics: 52, brawn: 54, endurance: 52, evade: 52, perception: 44, willpower: 42}
    weapons: [battleaxe, target-shield, short-bow]
    armor: {all: studded, head: full-plate}
    action_points: 2
    initiative: 11
    damage_modifier: 1d2
  giant-rat:
    temperament: pack
    body: rat
    look: {creature: rat}
    stats: {STR: 7, CON: 11, SIZ: 4, DEX: 13, INT: 13, POW: 7, CHA: 0}
    styles: {Tooth and claw: {skill: 50}}
    skills: {athletics: 40, brawn: 22, endurance: 52, evade: 56, perception: 50, willpower: 34}
    weapons: [rat-bite, rat-claws]
    abilities: [beast, leaper, dark-sight]
    action_points: 3
  troll:
    role: beefcake
    look: {creature: troll, garb: bare}
    stats: {STR: 22, CON: 25, SIZ: 28, DEX: 16, INT: 9, POW: 11, CHA: 4}
    styles: {Rend and bite: {skill: 78}}
    skills: {athletics: 68, brawn: 90, endurance: 90, evade: 62, perception: 60, willpower: 52}
    weapons: [troll-claws, troll-bite]
    natural_armor: 3
    abilities: [regeneration, terrifying, dark-sight]
    action_points: 3
  zombie:
    look: {creature: zombie, garb: mail}
    stats: {STR: 14, CON: 14, SIZ: 13, DEX: 9, INT: 8, POW: 6, CHA: 0}
    styles: {Mindless battering: {skill: 53}}
    skills: {athletics: 53, brawn: 57, endurance: 58, evade: 48, perception: 44, willpower: 42}
    weapons: [club, unarmed]
    armor: {torso: chain}
    abilities: [undead]
    action_points: 2
    initiative: 9  # Its chain brings this to the printed 7.
    move: 4
