title: The Dragon at the Gate
standoff: true
rules: mythras
map: stronghold
briefing: >
  This fight is won from the wall. The parapet covers your crossbows, so leave them up there, and stop the gate
  below them with your two great weapons. The dragon’s tail sweeps a whole rank and its fire burns every location
  at once: make it spend its four action points, and strike when it has none.
round_limit: 20
content:
  fighters:
    dragonslayer:
      like: champion
      look: {garb: plate, head: great-helm}
      styles: {Long blade: {skill: 95}}
      skills: {endurance: 80, evade: 55, willpower: 90}
      luck_points: 4
      armor: {all: full-plate, torso: full-plate}
sides:
  - name: The Garrison
    id: garrison
    heroes: true
    objective: {kind: assassinate, target: Vermithra, text: Slay the dragon}
    bonus: [{kind: protect, target: [Quarrel, Windlass]}]
    fighters:
      - {name: Sir Gervase, is: dragonslayer, at: [14, 9]}
      - {name: Dame Hild, is: dragonslayer, at: [14, 11], with: {weapons: [great-axe, dagger], look: {beard: false}}}
      - {name: Quarrel, is: crossbowman, at: [11, 6], post: shoot, with: {styles: {Arbalest: {skill: 90}}}}
      - {name: Windlass, is: crossbowman, at: [11, 13], post: shoot, with: {styles: {Arbalest: {skill: 90}}}}
  - name: The Dragon
    id: dragon
    fighters:
      - {name: Vermithra, is: dragon, at: [2, 9], with: {luck_points: 1}}
      - {name: Scale-kin, is: lizard-warrior, count: 2, at: [8, 9]}
