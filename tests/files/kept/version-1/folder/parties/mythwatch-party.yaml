version: 1
party: mythwatch party
rules: mythwatch
fighters:
  - name: Zoë
    is: zoë
    wear: {resolve_lost: 2}
  - name: Ysolt
    is: storyteller
    wear: {resolve_lost: 5}
  - name: Varro
    is: gatekeeper
    wear:
      resolve_lost: 10
      major_setbacks: [mind]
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
