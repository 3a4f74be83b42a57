rules: mythcraft

# Heroes spend action points. Attributes left out are 0.
fighters:
  soldier:
    archetype: sword-and-shield
    level: 2
    attributes: {STR: 3, END: 3, COR: 2}
    weapons: [longsword]
    armour: mail
    shield: true
    look: {garb: mail, head: nasal}
  sentinel:
    archetype: spear
    level: 2
    attributes: {STR: 3, AWR: 1, COR: 4}
    weapons: [glaive, dagger]
    armour: mail
    look: {garb: mail, head: kettle}
  rogue:
    archetype: dagger
    level: 2
    attributes: {DEX: 4, AWR: 1, LUCK: 1, COR: 2}
    speed: 5
    weapons: [dagger, crossbow]
    armour: leather
    sneak: 1d6
    look: {garb: leather, head: hood}
  ranger:
    archetype: archer
    level: 2
    attributes: {DEX: 3, AWR: 1, COR: 4}
    weapons: [crossbow, dagger]
    armour: leather
    abilities: [snare]
    look: {garb: leather, head: hat}
  berserker:
    level: 2
    attributes: {STR: 4, END: 3, INT: -1, COR: 2}
    weapons: [greataxe]
    armour: leather
    reduction: 1
    abilities: [rage]
    look: {garb: furs, head: horned, beard: true}
  cleric:
    level: 2
    attributes: {STR: 2, CHA: 2, COR: 4}
    weapons: [morningstar]
    armour: mail
    shield: true
    abilities: [mend]
    look: {garb: robe, head: bare}
