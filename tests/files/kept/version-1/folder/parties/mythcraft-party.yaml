version: 1
party: mythcraft party
rules: mythcraft
fighters:
  - name: Zoë
    is: zoë
    wear: {damage: 3}
  - {name: Varro, is: rogue}
content:
  fighters:
    zoë:
      name: Zoë
      look: {garb: mail, head: nasal}
      archetype: sword-and-shield
      level: 2
      attributes: {STR: 3, END: 3, COR: 2}
      weapons: [longsword]
      armour: mail
      shield: true
