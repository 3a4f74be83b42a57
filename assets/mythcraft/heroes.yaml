rules: mythcraft

# Heroes spend action points. Attributes left out are 0.
# The publisher allows 4 + level attribute points, and at most half the level (rounded up) + 1 in each.
fighters:
  soldier:
    archetype: sword-and-shield
    level: 3
    attributes: {STR: 3, END: 2, COR: 2}
    weapons: [longsword]
    armour: mail
    shield: true
    abilities: [shield-bash]
    look: {garb: mail, head: nasal}
  sentinel:
    archetype: spear
    level: 3
    attributes: {STR: 3, END: 1, AWR: 1, COR: 2}
    weapons: [glaive, dagger]
    armour: mail
    abilities: [leg-sweep]
    look: {garb: mail, head: kettle}
  rogue:
    archetype: dagger
    level: 3
    attributes: {DEX: 3, AWR: 1, LUCK: 1, COR: 2}
    speed: 5
    weapons: [dagger, crossbow]
    armour: leather
    sneak: 1d6
    abilities: [smoke-bomb]
    look: {garb: leather, head: hood}
  ranger:
    archetype: archer
    level: 3
    attributes: {DEX: 3, AWR: 2, COR: 2}
    weapons: [crossbow, dagger]
    armour: leather
    abilities: [pinning-shot, snare]
    look: {garb: leather, head: hat}
  berserker:
    level: 3
    attributes: {STR: 3, END: 2, COR: 2}
    weapons: [greataxe]
    armour: leather
    reduction: 1
    abilities: [rage]
    look: {garb: furs, head: horned, beard: true}
  cleric:
    level: 3
    attributes: {STR: 2, INT: 1, CHA: 2, COR: 2}
    weapons: [morningstar, sunbeam]
    armour: mail
    shield: true
    abilities: [mend]
    look: {garb: mail, head: bare}
  mage:
    level: 3
    attributes: {INT: 3, DEX: 1, AWR: 1, COR: 2}
    weapons: [firebolt, dagger]
    abilities: [thunderclap]
    look: {garb: robe, head: hat}
