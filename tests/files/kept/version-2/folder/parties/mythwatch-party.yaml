version: 1
party: mythwatch party
rules: mythwatch
fighters:
  - is: zoë
    wear: {resolve_lost: 2}
  - name: Ysolt
    is: warden
    wear: {resolve_lost: 2}
  - {name: Varro, is: reaver}
content:
  fighters:
    zoë:
      name: Zoë
      look: {garb: leather, head: nasal}
      archetype: sword-and-shield
      body: 5
      agility: 3
      mind: 3
      weapons: [sword]
      armour: leather
      shield: true
      talents: [trained-warrior, bulwark]
