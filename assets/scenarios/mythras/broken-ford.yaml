title: The Broken Ford
standoff: true
rules: mythras
map: broken-ford
briefing: >
  Raiders have camped across the ford. Their knives are quick, but your spears hold them off for as long as
  you keep your distance. Mind the archer behind the wall, and the wolf.
round_limit: 20
content:
  weapons:
    # Not balanced for throwing, so the raiders have to get past the spears.
    raiders-dagger: {like: dagger, name: Dagger, missile: null}
  fighters:
    raider:
      like: cutthroat
      styles: {Knife work: {skill: 88, traits: [assassination, daredevil]}}
      weapons: [raiders-dagger, knife]
      skills: {brawn: 55, endurance: 62, evade: 84, willpower: 58}
      armor: {all: leather, torso: studded}
      luck_points: 3
sides:
  - name: The Wardens
    id: wardens
    heroes: true
    objective: {text: Drive off the raiders}
    fighters:
      - {name: Aldric, is: spearman, at: [8, 9], with: {look: {beard: true, hair: brown}}}
      - {name: Brenna, is: spearman, at: [8, 8], with: {weapons: [shortspear, round-shield, dagger], wards: head, look: {head: kettle, beard: false}}}
      - {name: Oswin, is: swordsman, at: [8, 10], with: {look: {head: bare, hair: white, beard: true}}}
      - {name: Maud, is: archer, at: [7, 7], with: {look: {hair: blond, beard: false}}}
  - name: The Raiders
    id: raiders
    objective: {text: Hold the ford}
    fighters:
      - {name: Vesk, is: raider, at: [16, 8], with: {look: {beard: false}}}
      - {name: Rook, is: raider, at: [16, 10], with: {look: {head: bare, hair: black, skin: dark}}}
      # Slow off the mark, so that nobody is shot down before having had a turn.
      - {name: Skarn, is: archer, at: [18, 7], with: {styles: {Bow and blade: {skill: 78}}, weapons: [long-bow, shortsword], initiative: 4, luck_points: 2, armor: {all: leather, head: scale}, look: {head: kettle}}}
      - {name: Wolf, is: wolf, at: [17, 9], with: {natural_armor: 2, styles: {Tooth and claw: {skill: 72}}}}
