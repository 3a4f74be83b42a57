version: 1
party: mythcraft party
rules: mythcraft
fighters:
  - is: zoë
    wear: {damage: 3}
  - name: Ysolt
    is: soldier
    wear: {damage: 2}
  - {name: Varro, is: sentinel}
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
