rules: mythras
fighters:
  spearman:
    archetype: spear
    look: {garb: mail, head: nasal}
    stats: {STR: 13, CON: 12, SIZ: 14, DEX: 12, INT: 13, POW: 11, CHA: 10}
    styles: {Spear and sidearm: {skill: 68}}
    skills: {athletics: 45, brawn: 50, endurance: 50, evade: 42, first-aid: 40, perception: 45, unarmed: 45, willpower: 45}
    weapons: [longspear, dagger]
    armor: {all: leather, torso: scale, head: scale}
  swordsman:
    archetype: sword-and-shield
    look: {garb: mail, head: kettle}
    stats: {STR: 13, CON: 13, SIZ: 13, DEX: 12, INT: 13, POW: 11, CHA: 11}
    styles: {Sword and shield: {skill: 68}}
    skills: {athletics: 45, brawn: 52, endurance: 52, evade: 40, first-aid: 35, perception: 42, unarmed: 45, willpower: 48}
    weapons: [broadsword, heater-shield, dagger]
    armor: {all: leather, torso: scale, head: scale}
    wards: head
  cutthroat:
    archetype: dagger
    look: {garb: leather, head: hood}
    stats: {STR: 13, CON: 11, SIZ: 13, DEX: 16, INT: 13, POW: 10, CHA: 9}
    styles: {Knife work: {skill: 72, traits: [assassination]}}
    skills: {athletics: 58, brawn: 40, deceit: 65, endurance: 42, evade: 66, perception: 50, stealth: 70, unarmed: 55, willpower: 38}
    weapons: [dagger, knife]
    armor: {torso: leather, head: leather}
  archer:
    archetype: archer
    look: {garb: leather, head: long-hair}
    stats: {STR: 13, CON: 11, SIZ: 13, DEX: 15, INT: 12, POW: 12, CHA: 11}
    styles: {Bow and blade: {skill: 68}}
    skills: {athletics: 50, brawn: 38, endurance: 42, evade: 52, first-aid: 50, perception: 62, stealth: 55, unarmed: 38, willpower: 44}
    weapons: [short-bow, shortsword]
    armor: {torso: leather}
  axeman:
    archetype: brute
    look: {garb: furs, head: horned, beard: true}
    stats: {STR: 16, CON: 14, SIZ: 17, DEX: 11, INT: 10, POW: 10, CHA: 8}
    styles: {Great axe: {skill: 62}}
    skills: {athletics: 45, brawn: 68, endurance: 58, evade: 32, perception: 35, unarmed: 55, willpower: 45}
    weapons: [great-axe, knife]
    armor: {all: furs, torso: studded, head: scale}
