title: The Troll Hunt
standoff: true
rules: mythras
map: cave
briefing: >
  The troll mends a wound every round, and its roar can rout you. Hold it off with the long spear and bring it
  down together. Other things live in the cave: look about before you cross the chasm.
round_limit: 20
sides:
  - name: The Hunters
    id: hunters
    heroes: true
    fighters:
      - {name: Sigrun, is: spearman, at: [9, 8], with: {skills: {willpower: 75}, look: {beard: false}}}
      - {name: Torvald, is: axeman, at: [9, 9], with: {skills: {willpower: 75}}}
      - {name: Bertram, is: man-at-arms, at: [9, 7], with: {skills: {willpower: 75}}}
      - {name: Wren, is: huntress, at: [7, 8]}
  - name: The Lair
    id: lair
    fighters:
      - {name: Troll, is: troll, at: [21, 6], with: {luck_points: 3}}
      - {name: Serpent, is: giant-serpent, at: [16, 13], hidden: true}
      - {name: Ant, is: giant-ant, count: 2, at: [13, 3]}
      - {name: Rat, is: giant-rat, count: 3, at: [18, 9]}
