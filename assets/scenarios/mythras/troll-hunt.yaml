title: The Troll Hunt
standoff: true
rules: mythras
map: cave
briefing: >
  The troll mends a wound every round, and its claws reach as far as a sword. Only the longest spears hold it off,
  so keep it at their points, open the range whenever it gets inside, and bring it down together. Its roar can
  rout you, other things live in the cave, and rats will come at your backs in round 4.
round_limit: 20
features:
  - {kind: prize, name: hoard, at: [23, 4]}
content:
  fighters:
    troll-hunter: {like: spearman, styles: {Spear and sidearm: {skill: 82}}, skills: {evade: 75, willpower: 85}}
sides:
  - name: The Hunters
    id: hunters
    heroes: true
    objective: {kind: assassinate, target: Troll, text: Bring down the troll}
    bonus: [protect, {kind: take, target: hoard}]
    fighters:
      - {name: Sigrun, is: troll-hunter, at: [14, 8], with: {look: {beard: false}}}
      - {name: Torvald, is: troll-hunter, at: [14, 9], with: {weapons: [halberd, knife], look: {garb: furs, head: horned, beard: true}}}
      - {name: Bertram, is: troll-hunter, at: [14, 7], with: {look: {head: kettle}}}
      - {name: Wren, is: huntress, at: [13, 8], with: {weapons: [longspear, hand-axe], skills: {evade: 75, willpower: 85}}}
  - name: The Lair
    id: lair
    fighters:
      - {name: Troll, is: troll, at: [18, 7], with: {styles: {Rend and bite: {skill: 95}}, skills: {evade: 25}, natural_armor: 5, action_points: 4, luck_points: 2}}
      - {name: Serpent, is: giant-serpent, at: [16, 13], hidden: true}
      - {name: Ant, is: giant-ant, count: 3, at: [17, 8], with: {styles: {Bite and hold: {skill: 85}}, skills: {evade: 25}}}
      - {name: Rat, is: giant-rat, count: 3, zone: north, arrives: 4}
