version: 1
party: mythras party
rules: mythras
fighters:
  - is: zoë
    wear:
      luck: 1
      magic: 11
      weapons:
        - {weapon: broadsword, hit_points: 10}
        - {weapon: heater-shield, hit_points: 12}
        - {weapon: dagger, hit_points: 8}
  - name: Ysolt
    is: spearman
    wear:
      lost: {chest: 2}
      luck: 0
      magic: 11
      weapons:
        - {weapon: longspear, hit_points: 10}
        - {weapon: dagger, hit_points: 8}
  - name: Varro
    is: swordsman
    wear:
      luck: 0
      magic: 11
      weapons:
        - {weapon: broadsword, hit_points: 10}
        - {weapon: heater-shield, hit_points: 12}
        - {weapon: dagger, hit_points: 8}
content:
  fighters:
    zoë:
      name: Zoë
      look: {garb: mail, head: kettle, image: zoe-600dd4.png}
      archetype: sword-and-shield
      stats: {STR: 13, CON: 13, SIZ: 13, DEX: 12, INT: 13, POW: 11, CHA: 11}
      skills: {athletics: 45, brawn: 52, endurance: 52, evade: 40, first-aid: 35, perception: 42, unarmed: 45, willpower: 48}
      styles:
        Sword and shield: {skill: 68}
      weapons: [broadsword, heater-shield, dagger]
      armor: {all: leather, torso: scale, head: scale}
      wards: head
