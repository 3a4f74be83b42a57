# Any of these can be a Mythmaker or an enemy. Resolve is 10 unless it is given.
rules: mythwatch

fighters:
  warden:
    archetype: sword-and-shield
    body: 5
    agility: 3
    mind: 3
    weapons: [sword]
    armour: leather
    shield: true
    talents: [trained-warrior, bulwark]
    look: {garb: leather, head: nasal}
  scout:
    archetype: archer
    body: 3
    agility: 5
    mind: 3
    weapons: [longbow, dagger]
    armour: leather
    talents: [trained-warrior, fleet]
    look: {garb: leather, head: hood}
  gatekeeper:
    archetype: spear
    body: 4
    agility: 3
    mind: 4
    weapons: [spear]
    armour: mail
    talents: [trained-warrior, sentinel]
    look: {garb: mail, head: kettle}
  trickster:
    archetype: dagger
    body: 3
    agility: 5
    mind: 3
    weapons: [long-knife]
    armour: leather
    talents: [trained-warrior, trickster]
    look: {garb: leather, head: hat}
  reaver:
    archetype: brute
    body: 5
    agility: 3
    mind: 2
    weapons: [greataxe]
    armour: hide
    talents: [trained-warrior, cleave]
    look: {garb: furs, head: horned, beard: true}
  storyteller:
    body: 3
    agility: 4
    mind: 5
    weapons: [sling, club]
    armour: clothing
    talents: [inspiring, trickster]
    look: {garb: robe, head: long-hair}
  captain:
    temperament: villain
    body: 5
    agility: 3
    mind: 3
    weapons: [greataxe]
    armour: plate
    talents: [trained-warrior]
    look: {garb: plate, head: great-helm}
  bandit:
    temperament: bandit
    body: 4
    agility: 3
    mind: 2
    resolve: 6
    weapons: [club]
    armour: leather
    talents: [trained-warrior]
    look: {garb: leather, head: hood}
  poacher:
    temperament: cautious
    body: 3
    agility: 4
    mind: 2
    resolve: 6
    weapons: [sling, dagger]
    armour: clothing
    look: {garb: cloth, head: hat}
  rabble:
    role: minion
    body: 3
    agility: 3
    mind: 2
    resolve: 4
    weapons: [club]
    armour: clothing
    look: {garb: cloth, head: bare}
  wolf:
    archetype: beast
    temperament: pack
    body: 3
    agility: 4
    mind: 2
    resolve: 6
    weapons: [fangs]
    hands: false
    armour: hide
    natural_armour: true
    talents: [fleet]
    look: {creature: wolf, garb: bare}
  ogre:
    role: beefcake
    temperament: beast
    cells: 2
    body: 5
    agility: 2
    mind: 2
    resolve: 16
    weapons: [tree-limb]
    armour: hide
    natural_armour: true
    look: {creature: ogre, garb: furs}
