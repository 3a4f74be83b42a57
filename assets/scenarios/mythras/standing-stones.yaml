title: The Standing Stones
standoff: true
rules: mythras
map: standing-stones
briefing: >
  Two war bands meet on the moor. They are five to your three, but you are nearer the mound. Get up there first and
  stay: the Reavers must then defend from lower ground, while your long weapons keep their short swords down the
  slope. Have the top to yourselves for three rounds running, and they will give it up.
round_limit: 12
content:
  fighters:
    reaver:
      like: cutthroat
      look: {garb: furs, head: bare}
      stats: {STR: 15}
      styles: {Knife work: {skill: 88}}
      skills: {endurance: 55, evade: 22, willpower: 55}
      weapons: [shortsword, knife]
      armor: {all: leather}
sides:
  - name: The Hill Folk
    id: hill-folk
    zone: west
    heroes: true
    objective: {kind: conquer, zone: centre, hold: 3, text: Take the mound and keep it}
    bonus: [protect]
    fighters:
      - {name: Torvald, is: axeman, at: [8, 9], with: {weapons: [halberd, knife], skills: {evade: 75}}}
      - {name: Isolde, is: spearman, at: [8, 8], with: {skills: {evade: 75}, look: {head: long-hair, beard: false, hair: red}}}
      - {name: Edda, is: spearman, at: [8, 10], with: {skills: {evade: 75}, look: {head: bare, beard: false}}}
  - name: The Reavers
    id: reavers
    zone: east
    fighters:
      - {name: Gorm, is: reaver, with: {look: {head: horned}}}
      - {name: Hask, is: reaver}
      - {name: Nettle, is: reaver, with: {look: {head: hood}}}
      - {name: Reaver, is: reaver}
      - {name: Crow, is: reaver, with: {look: {head: hood}}}
