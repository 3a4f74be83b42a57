title: The Broken Ford
standoff: true
rules: mythras
map: broken-ford
briefing: >
  Raiders have camped across the ford, and they outnumber you. Their knives are deadly up close, but your spears
  and Oswin’s long sword hold them off: keep them at the point, and open the range again if one gets inside. Mind
  the archer behind the wall, and the wolf.
round_limit: 20
content:
  weapons:
    # Not balanced for throwing, so the raiders have to get past the spears.
    raiders-dagger: {like: dagger, name: Dagger, missile: null}
  fighters:
    warden: {like: spearman, skills: {evade: 80}}
    raider:
      like: cutthroat
      stats: {STR: 18, CON: 15, SIZ: 16}
      styles: {Knife work: {skill: 98, traits: [assassination]}}
      weapons: [raiders-dagger, knife]
      skills: {brawn: 55, endurance: 70, evade: 20, willpower: 70}
      armor: {all: leather, torso: scale, head: scale}
      luck_points: 1
sides:
  - name: The Wardens
    id: wardens
    heroes: true
    objective: {text: Drive off the raiders}
    bonus: [protect]
    fighters:
      - {name: Aldric, is: warden, at: [8, 9], with: {look: {beard: true, hair: brown}}}
      - {name: Brenna, is: warden, at: [8, 8], with: {look: {head: kettle, beard: false}}}
      - {name: Oswin, is: swordsman, at: [8, 10], with: {weapons: [longsword, heater-shield, dagger], skills: {evade: 80}, look: {head: bare, hair: white, beard: true}}}
      - {name: Maud, is: archer, at: [7, 7], with: {look: {hair: blond, beard: false}}}
  - name: The Raiders
    id: raiders
    objective: {text: Hold the ford}
    fighters:
      - {name: Vesk, is: raider, at: [16, 8], with: {look: {beard: false}}}
      - {name: Rook, is: raider, at: [16, 10], with: {look: {head: bare, hair: black, skin: dark}}}
      - {name: Skarn, is: archer, at: [18, 7], post: shoot, with: {styles: {Bow and blade: {skill: 55}}, weapons: [short-bow, shortsword], initiative: 4, luck_points: 2, armor: {all: leather, head: scale}, look: {head: kettle}}}
      - {name: Wolf, is: wolf, at: [17, 9]}
      - {name: Tam, is: raider, at: [17, 8], with: {luck_points: 0, look: {head: hat}}}
      - {name: Sly, is: raider, at: [17, 10], with: {luck_points: 0, look: {head: long-hair, hair: red}}}
