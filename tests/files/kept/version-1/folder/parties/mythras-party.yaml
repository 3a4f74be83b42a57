version: 1
party: mythras party
rules: mythras
fighters:
  - name: Zoë
    is: zoë
    wear:
      luck: 1
      magic: 11
      weapons:
        - {weapon: broadsword, hit_points: 10}
        - {weapon: heater-shield, hit_points: 12}
        - {weapon: dagger, hit_points: 8}
  - name: Ysolt
    is: priest
    wear:
      lost: {right-leg: 1}
      luck: 2
      magic: 14
      weapons:
        - {weapon: mace, hit_points: 6}
        - {weapon: buckler, hit_points: 9}
  - name: Varro
    is: halberdier
    wear:
      lost: {right-leg: 4}
      luck: 0
      magic: 10
      weapons:
        - {weapon: halberd, hit_points: 10}
        - {weapon: shortsword, hit_points: 8}
content:
  fighters:
    zoë:
      name: Zoë
      look: {garb: mail, head: kettle}
      archetype: sword-and-shield
      stats: {STR: 13, CON: 13, SIZ: 13, DEX: 12, INT: 13, POW: 11, CHA: 11}
      skills: {athletics: 45, brawn: 52, endurance: 52, evade: 40, first-aid: 35, perception: 42, unarmed: 45, willpower: 48}
      styles:
        Sword and shield: {skill: 68}
      weapons: [broadsword, heater-shield, dagger]
      armor: {all: leather, torso: scale, head: scale}
      wards: head
