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
  hoplite:
    look: {garb: leather, head: nasal}
    stats: {STR: 13, CON: 13, SIZ: 13, DEX: 12, INT: 13, POW: 11, CHA: 10}
    styles: {Phalanx: {skill: 66, traits: [shield-wall, formation-fighting]}}
    skills: {athletics: 48, brawn: 58, endurance: 56, evade: 32, first-aid: 35, perception: 40, swim: 35, unarmed: 48, willpower: 55}
    weapons: [shortspear, round-shield, shortsword]
    armor: {torso: linen-cuirass, head: hoplite-plate, legs: hoplite-plate}
    wards: chest
  halberdier:
    look: {garb: mail, head: kettle}
    stats: {STR: 14, CON: 12, SIZ: 14, DEX: 11, INT: 12, POW: 10, CHA: 9}
    styles: {Town watch: {skill: 64}}
    skills: {athletics: 42, brawn: 55, endurance: 50, evade: 36, insight: 45, perception: 48, unarmed: 48, willpower: 46}
    weapons: [halberd, shortsword]
    armor: {all: gambeson, torso: brigandine, head: chain}
  pikeman:
    look: {garb: mail, head: kettle}
    stats: {STR: 14, CON: 13, SIZ: 14, DEX: 10, INT: 11, POW: 11, CHA: 9}
    styles: {Pike drill: {skill: 78}}
    skills: {athletics: 40, brawn: 60, endurance: 58, evade: 28, perception: 42, unarmed: 40, willpower: 55}
    weapons: [pike, dagger]
    armor: {all: gambeson, torso: scale, head: scale}
  man-at-arms:
    look: {garb: plate, head: great-helm}
    stats: {STR: 14, CON: 14, SIZ: 15, DEX: 12, INT: 13, POW: 11, CHA: 11}
    styles: {Bodyguard: {skill: 72, traits: [defensive-minded]}}
    skills: {athletics: 42, brawn: 60, endurance: 62, evade: 30, insight: 45, perception: 48, unarmed: 52, willpower: 60}
    weapons: [mace, kite-shield, dagger]
    armor: {all: chain, torso: plated-mail, head: plated-mail}
  lancer:
    look: {garb: mail, head: great-helm}
    stats: {STR: 14, CON: 13, SIZ: 14, DEX: 13, INT: 12, POW: 11, CHA: 12}
    styles: {Horse and lance: {skill: 70, traits: [beast-back-lancer, mounted-combat]}}
    skills: {athletics: 45, brawn: 52, endurance: 55, evade: 34, perception: 42, ride: 72, unarmed: 45, willpower: 56}
    weapons: [lance, heater-shield, longsword]
    armor: {all: ring, torso: mail, head: mail}
  horse-archer:
    look: {garb: furs, head: hat}
    stats: {STR: 13, CON: 12, SIZ: 13, DEX: 15, INT: 12, POW: 11, CHA: 10}
    styles: {Steppe rider: {skill: 72}}
    skills: {athletics: 50, brawn: 40, drive: 60, endurance: 48, evade: 48, perception: 60, ride: 65, willpower: 44}
    weapons: [bow, scimitar]
    armor: {torso: leather, head: leather}
  skirmisher:
    look: {garb: cloth, head: bare}
    stats: {STR: 13, CON: 12, SIZ: 13, DEX: 16, INT: 12, POW: 10, CHA: 10}
    styles: {Peltast: {skill: 68, traits: [skirmishing]}}
    skills: {athletics: 62, brawn: 38, endurance: 52, evade: 62, perception: 55, stealth: 55, swim: 50, willpower: 40}
    weapons: [javelin, buckler, javelin, javelin, hand-axe]
    armor: {torso: padded}
  slinger:
    like: skirmisher
    look: {head: hat}
    weapons: [sling, club]
  crossbowman:
    look: {garb: cloth, head: kettle}
    stats: {STR: 12, CON: 12, SIZ: 13, DEX: 13, INT: 13, POW: 10, CHA: 9}
    styles: {Arbalest: {skill: 70, traits: [ranged-marksman]}}
    skills: {athletics: 40, brawn: 46, drive: 60, endurance: 46, evade: 38, perception: 60, stealth: 45, willpower: 44}
    weapons: [heavy-crossbow, shortsword]
    armor: {all: gambeson, head: scale}
  huntress:
    look: {garb: furs, head: hood, beard: false}
    stats: {STR: 14, CON: 13, SIZ: 12, DEX: 16, INT: 13, POW: 12, CHA: 10}
    styles: {Woodcraft: {skill: 76, traits: [ranged-marksman]}}
    skills: {athletics: 60, brawn: 40, endurance: 52, evade: 58, first-aid: 60, perception: 72, stealth: 70, willpower: 58}
    weapons: [long-bow, hand-axe]
    armor: {all: furs, torso: leather}
  duellist:
    look: {garb: cloth, head: hat}
    stats: {STR: 12, CON: 12, SIZ: 12, DEX: 17, INT: 14, POW: 12, CHA: 14}
    styles: {Rapier and dagger: {skill: 78, traits: [daredevil]}}
    skills: {athletics: 58, brawn: 38, deceit: 55, endurance: 52, evade: 70, insight: 55, perception: 52, unarmed: 45, willpower: 58}
    weapons: [rapier, main-gauche]
    armor: {torso: padded, arms: padded}
  champion:
    look: {garb: mail, head: bare, beard: true}
    stats: {STR: 15, CON: 14, SIZ: 15, DEX: 13, INT: 12, POW: 11, CHA: 12}
    styles: {Long blade: {skill: 76}}
    skills: {athletics: 50, brawn: 62, endurance: 60, evade: 42, perception: 45, unarmed: 55, willpower: 62}
    weapons: [great-sword, dagger]
    armor: {all: padded, torso: scale}
  net-fighter:
    look: {garb: bare, head: bare}
    stats: {STR: 13, CON: 13, SIZ: 13, DEX: 15, INT: 12, POW: 11, CHA: 13}
    styles: {Net and trident: {skill: 72}}
    skills: {acrobatics: 55, athletics: 60, brawn: 55, endurance: 55, evade: 60, unarmed: 52, willpower: 48}
    weapons: [trident, net, dagger]
    armor: {left-arm: scale, abdomen: leather}
  brawler:
    look: {garb: bare, head: bare, beard: true}
    stats: {STR: 17, CON: 16, SIZ: 16, DEX: 14, INT: 11, POW: 10, CHA: 9}
    styles: {Wrestling: {skill: 78, traits: [unarmed-prowess]}}
    skills: {athletics: 62, brawn: 74, endurance: 70, evade: 62, unarmed: 78, willpower: 52}
    armor: {abdomen: leather, arms: leather}
  berserker:
    look: {garb: furs, head: long-hair, beard: true}
    stats: {STR: 15, CON: 14, SIZ: 15, DEX: 14, INT: 11, POW: 10, CHA: 8}
    styles: {Fury: {skill: 66, traits: [throw-weapons]}}
    skills: {athletics: 60, brawn: 62, endurance: 66, evade: 45, swim: 50, unarmed: 58, willpower: 70}
    weapons: [battleaxe-two-handed, club]
    armor: furs
  assassin:
    role: assassin
    look: {garb: cloth, head: hood}
    stats: {STR: 13, CON: 11, SIZ: 13, DEX: 17, INT: 14, POW: 12, CHA: 11}
    styles: {Quiet work: {skill: 76, traits: [assassination, blind-fighting]}}
    skills: {acrobatics: 62, athletics: 60, deceit: 72, endurance: 44, evade: 64, perception: 62, stealth: 80, unarmed: 58, willpower: 50}
    weapons: [dagger, knife]
    armor: {torso: leather}
  footpad:
    temperament: cautious
    look: {garb: leather, head: hat}
    stats: {STR: 15, CON: 12, SIZ: 14, DEX: 13, INT: 12, POW: 9, CHA: 9}
    styles: {Cosh: {skill: 66, traits: [knockout-blow]}}
    skills: {athletics: 48, brawn: 56, deceit: 60, endurance: 50, evade: 48, stealth: 68, unarmed: 60, willpower: 38}
    weapons: [club, knife]
    armor: {torso: leather}
  wizard:
    look: {garb: robe, head: hat, hair: white}
    stats: {STR: 10, CON: 11, SIZ: 12, DEX: 12, INT: 17, POW: 16, CHA: 13}
    styles: {Staff: {skill: 52}}
    skills: {endurance: 40, evade: 42, insight: 60, magic: 76, perception: 55, willpower: 72}
    weapons: [quarterstaff, dagger]
    spells: [disruption, avert, bladesharp, fireblade, firearrow]
  priest:
    role: support
    look: {garb: robe, head: bare}
    stats: {STR: 12, CON: 13, SIZ: 13, DEX: 11, INT: 14, POW: 15, CHA: 14}
    styles: {Temple guard: {skill: 60}}
    skills: {brawn: 42, endurance: 52, evade: 34, first-aid: 72, insight: 62, magic: 70, perception: 48, willpower: 70}
    weapons: [mace, buckler]
    armor: {torso: ring}
    spells: [heal, bludgeon, light, vigor]
  witch:
    temperament: villain
    look: {garb: robe, head: hood, hair: black, beard: false}
    stats: {STR: 9, CON: 11, SIZ: 11, DEX: 14, INT: 15, POW: 17, CHA: 12}
    styles: {Ritual knife: {skill: 50}}
    skills: {deceit: 65, endurance: 44, evade: 52, magic: 74, perception: 58, willpower: 74}
    weapons: [dagger]
    spells: [befuddle, darkness, disruption, avert]
  levy:
    rank: underling
    look: {garb: cloth, head: kettle}
    stats: {STR: 12, CON: 11, SIZ: 13, DEX: 10, INT: 11, POW: 9, CHA: 9}
    styles: {Militia drill: {skill: 52}}
    skills: {athletics: 36, brawn: 42, endurance: 38, evade: 30, perception: 38, willpower: 32}
    weapons: [longspear, knife]
    armor: {torso: gambeson, head: leather}
  ruffian:
    temperament: bandit
    rank: rabble
    look: {garb: cloth}
    stats: {STR: 12, CON: 10, SIZ: 13, DEX: 10, INT: 10, POW: 8, CHA: 8}
    styles: {Brawling: {skill: 46}}
    skills: {brawn: 40, deceit: 55, evade: 30, unarmed: 46}
    weapons: [club, stone]
