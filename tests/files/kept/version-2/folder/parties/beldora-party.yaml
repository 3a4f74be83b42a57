version: 1
party: beldora party
rules: beldora
fighters:
  - is: zoë
    wear:
      wounds: {left-leg: 3, right-leg: 2}
      vigor_lost: 1
      armor_lost: {abdomen: 1}
      weapons:
        - {weapon: longsword, durability: 6}
  - name: Ysolt
    is: soldier
    wear:
      wounds: {abdomen: 2}
      weapons:
        - {weapon: longsword, durability: 10}
  - name: Varro
    is: spearman
    wear:
      weapons:
        - {weapon: spear, durability: 8}
        - {weapon: dagger, durability: 8}
content:
  fighters:
    zoë:
      name: Zoë
      look: {garb: mail, head: nasal}
      archetype: sword-and-shield
      skills: {melee: 4, ranged: 2, defense: 2, stamina: 2, reflex: 1, will: 2, medicine: 1, tactics: 1}
      weapons: [longsword]
      armor: mail
      shield: shield
      potions: [healing-potion]
