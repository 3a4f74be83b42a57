title: The Shield Wall
standoff: true
rules: mythras
map: bridge
briefing: >
  A war band is coming over the bridge at a run. Keep three shields side by side: the wall wards more, stands
  braced, and costs each foe who faces it an action point. Set your spears against the charge.
round_limit: 20
situation: {running: [war-band]}
sides:
  - name: The Phalanx
    id: phalanx
    heroes: true
    fighters:
      - {name: Doros, is: hoplite, at: [9, 7]}
      - {name: Kleon, is: hoplite, at: [9, 8]}
      - {name: Thais, is: hoplite, at: [9, 9], with: {look: {beard: false}}}
      - {name: Lykos, is: skirmisher, at: [8, 7]}
  - name: The War Band
    id: war-band
    fighters:
      - {name: Berserker, is: berserker, count: 3, at: [20, 7], with: {luck_points: 1}}
      - {name: Hrolf, is: axeman, at: [20, 8], with: {weapons: [great-hammer, knife], luck_points: 2}}
      - {name: Grendl, is: ogre, at: [22, 7], with: {luck_points: 2}}
      - {name: Thrall, is: ruffian, count: 3, at: [21, 9]}
