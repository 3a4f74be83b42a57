rules: mythras
weapons:
  wolf-bite: {name: Bite, damage: 1d6+1, size: medium, limb: head, edge: slashing, effects: [bleed]}
fighters:
  # The wolf is our own.
  wolf:
    archetype: beast
    body: quadruped
    look: {creature: wolf}
    stats: {STR: 13, CON: 13, SIZ: 10, DEX: 16, INT: 12, POW: 9, CHA: 0}
    styles: {Tooth and claw: {skill: 62}}
    skills: {athletics: 68, brawn: 40, endurance: 52, evade: 62, perception: 70, stealth: 60, willpower: 40}
    weapons: [wolf-bite]
    natural_armor: 1
    abilities: [beast, leaper, night-sight]
    move: 9
