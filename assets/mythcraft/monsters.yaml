rules: mythcraft

# Monsters count actions. Every stat block here is a house rule.
fighters:
  bandit:
    temperament: bandit
    monster: {level: 1, hp: 24, ar: 12}
    attributes: {STR: 3, DEX: 1, END: 1, AWR: 1}
    speed: 5
    weapons: [cutlass]
    look: {garb: leather}
  sailor:
    like: bandit
    attributes: {DEX: 3}
    look: {garb: cloth, head: bare}
  bandit-captain:
    temperament: villain
    monster: {level: 2, hp: 36, ar: 13}
    attributes: {STR: 3, DEX: 3, END: 1, AWR: 2, INT: 2}
    speed: 5
    weapons: [shortbow, cutlass]
    abilities: [hurled-net, flash-powder]
    look: {garb: leather, head: hat, beard: true}
  wolf:
    archetype: beast
    temperament: pack
    monster: {level: 1, hp: 22, ar: 12}
    attributes: {STR: 3, DEX: 2, END: 1, AWR: 2, INT: -2}
    speed: 6
    weapons: [bite]
    look: {creature: wolf}
  bear:
    temperament: beast
    monster: {level: 3, hp: 56, ar: 14, actions: 3}
    attributes: {STR: 4, END: 4, AWR: 1, INT: -2, CHA: 1}
    speed: 6
    weapons: [claws]
    abilities: [roar]
    look: {creature: bear}
  ogre:
    archetype: brute
    cells: 2
    monster: {level: 4, hp: 72, ar: 13, actions: 3}
    attributes: {STR: 5, END: 5, DEX: -1, INT: -2, CHA: 1}
    speed: 5
    weapons: [great-club]
    look: {creature: ogre, garb: furs}

  shade:
    role: assassin
    monster: {level: 1, hp: 17, ar: 11}
    attributes: {DEX: 3, AWR: 2, END: -1}
    speed: 6
    weapons: [stiletto]
    sneak: 1d6
    abilities: [vanish]
    look: {garb: robe, head: hood, skin: pale}
  trapper:
    role: assassin
    temperament: villain
    monster: {level: 1, hp: 17, ar: 11}
    attributes: {DEX: 3, AWR: 2, END: -1}
    speed: 5
    weapons: [stiletto]
    sneak: 1d6
    abilities: [snare]
    look: {creature: goblin, garb: leather, head: hood}

  bosun:
    role: beefcake
    monster: {level: 1, hp: 36, ar: 12}
    attributes: {STR: 3, END: 3}
    weapons: [boathook]
    abilities: [hurled-net]
    look: {creature: orc, garb: bare, head: bare}
  moss-troll:
    role: beefcake
    monster: {level: 2, hp: 56, ar: 13}
    attributes: {STR: 3, END: 4, DEX: -1, INT: -1}
    weapons: [tree-limb]
    abilities: [grasping-roots]
    vulnerable: {fire: 2}
    look: {creature: troll, garb: bare}

  skeleton:
    role: minion
    monster: {level: 0.5, hp: 8, ar: 11}
    attributes: {STR: 2, INT: -2}
    weapons: [rusty-blade]
    vulnerable: {blunt: 2, radiant: 2}
    look: {creature: skeleton, garb: bare}
  goblin:
    role: minion
    monster: {level: 0.5, hp: 10, ar: 11}
    attributes: {STR: 2, DEX: 1, AWR: 1}
    weapons: [rusty-blade, sling]
    look: {creature: goblin, garb: cloth}

  bonecaller:
    role: summoner
    monster: {level: 2, hp: 22, ar: 11}
    attributes: {INT: 2, STR: -1, END: -1}
    weapons: [grave-bolt]
    abilities: [raise-dead, miasma]
    summons: skeleton
    look: {garb: robe, head: long-hair, hair: white, skin: pale}

  hedge-witch:
    role: support
    temperament: cautious
    monster: {level: 1, hp: 17, ar: 11}
    attributes: {INT: 2, CHA: 1, STR: -1}
    weapons: [sling]
    abilities: [ward, war-chant, befuddle]
    look: {garb: robe, head: hat, hair: red, beard: false}
