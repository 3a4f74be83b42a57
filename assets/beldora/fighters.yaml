rules: beldora

fighters:
  soldier:
    archetype: sword-and-shield
    look: {garb: mail, head: nasal}
    skills: {melee: 4, ranged: 2, defense: 2, stamina: 2, reflex: 1, will: 2, medicine: 1, tactics: 1}
    weapons: [longsword]
    armor: mail
    shield: shield
    potions: [healing-potion]
  spearman:
    archetype: spear
    look: {garb: leather, head: kettle}
    skills: {melee: 4, ranged: 1, defense: 2, stamina: 2, reflex: 1, will: 1, tactics: 1}
    weapons: [spear, dagger]
    armor: leather
  bandit:
    temperament: bandit
    look: {garb: leather, head: hood}
    skills: {melee: 3, ranged: 2, defense: 1, stamina: 1, reflex: 2, will: 1, stealth: 2}
    morale: 6
    weapons: [longsword]
    armor: leather
    neglected: true
  cutthroat:
    archetype: dagger
    role: assassin
    look: {garb: cloth, head: hood}
    skills: {melee: 4, defense: 3, stamina: 2, reflex: 4, will: 1, tumbling: 5, stealth: 4, climbing: 3, endurance: 1}
    speed: 1
    weapons: [dagger, dagger]
    armor: padded
  archer:
    archetype: archer
    look: {garb: cloth, head: hat}
    skills: {melee: 1, ranged: 4, defense: 2, stamina: 1, reflex: 3, will: 1, medicine: 2, stealth: 2, tumbling: 2}
    weapons: [bow, dagger]
    armor: padded
  knight:
    look: {garb: plate, head: great-helm}
    skills: {melee: 5, ranged: 1, defense: 2, stamina: 3, reflex: 1, will: 3, medicine: 1, tactics: 2, riding: 3}
    weapons: [warhammer]
    armor: plate
    potions: [healing-potion]
  lancer:
    look: {garb: leather, head: kettle}
    skills: {melee: 3, defense: 1, stamina: 2, reflex: 1, will: 2, tactics: 2, riding: 4}
    weapons: [lance, longsword]
    armor: leather
    shield: heater-shield
  berserker:
    look: {garb: furs, head: horned, beard: true}
    skills: {melee: 5, defense: 1, stamina: 4, reflex: 2, will: 2, endurance: 2, swimming: 2, climbing: 2}
    morale: 10
    weapons: [greataxe]
    armor: leather
  flame-warden:
    like: soldier
    archetype: null
    look: {garb: mail, head: long-hair, hair: red}
    weapons: [flaming-longsword]
    shield: heater-shield
    quality: fine
  hedge-mage:
    role: support
    look: {garb: robe, head: hood}
    skills: {melee: 1, defense: 1, stamina: 1, reflex: 2, will: 5, medicine: 4}
    weapons: [staff]
    spells: [firebolt, ward, mend]
    potions: [healing-potion]
  goblin:
    role: minion
    look: {creature: goblin, garb: cloth}
    size: small
    speed: 1
    skills: {melee: 2, ranged: 2, defense: 2, stamina: 1, reflex: 3, stealth: 4, tumbling: 3, climbing: 3}
    morale: 4
    weapons: [dagger]
    armor: padded
    quality: poor
  goblin-slinger:
    like: goblin
    look: {head: hood}
    weapons: [sling, dagger]
  ogre:
    archetype: brute
    role: beefcake
    temperament: beast
    look: {creature: ogre, garb: furs}
    size: large
    cells: 2
    speed: -3
    skills: {melee: 4, stamina: 4, will: 1}
    weapons: [greatclub]
  giant:
    role: beefcake
    temperament: beast
    look: {creature: giant, garb: furs, hair: red}
    size: huge
    cells: 3
    skills: {melee: 3, stamina: 4, will: 1}
    weapons: [greatclub]
  harpy:
    temperament: cautious
    look: {creature: harpy, garb: bare}
    flies: true
    skills: {melee: 2, defense: 1, stamina: 1, reflex: 3, will: 1}
    morale: 5
    unarmed: talons
  wolf:
    archetype: beast
    temperament: pack
    look: {creature: wolf, garb: bare}
    body: quadruped
    speed: 2
    skills: {melee: 3, defense: 2, stamina: 3, reflex: 3, tactics: 1, endurance: 2, swimming: 2}
    morale: 5
    unarmed: fangs
  rat:
    like: wolf
    archetype: null
    look: {creature: rat}
    size: tiny
    speed: 2
    skills: {melee: 1, defense: 0, stamina: 0, tactics: 0}
    morale: 2
  horse:
    look: {creature: horse, garb: bare}
    body: quadruped
    size: large
    reach: 1
    skills: {melee: 2, defense: 1, stamina: 4, reflex: 2, swimming: 2}
    morale: 4
    unarmed: hooves
  warhorse:
    like: horse
    trained: true
    morale: 6
    armor: barding
