title: Storm the Keep
standoff: true
rules: mythcraft
map: stronghold
round_limit: 14
briefing: >
  Be quick: four more guards leave the barracks in round 7, and the yard is far easier to take before they do.
  Hack through the gate, under boiling pitch, or run round to the breach in the south wall. Then have the yard
  to yourselves for two rounds running.
features:
  - {kind: barricade, at: [11, 9], side: garrison}
  - {kind: barricade, at: [11, 10], side: garrison}
  - {kind: door, at: [19, 7], side: garrison}
  - {kind: door, at: [19, 12], side: garrison, open: true}
  - {kind: engine, at: [15, 4], side: garrison}
zones:
  gateway: [9, 9, 2, 2]
events:
  - {round: 3, name: Boiling pitch, zone: gateway, harm: 1, times: 3, every: 2}
sides:
  - name: Stormers
    heroes: true
    objective: {kind: conquer, zone: centre, rounds: 12, text: Take the yard}
    fighters:
      - {is: soldier, at: [6, 9]}
      - {is: berserker, at: [6, 10]}
      - {is: sentinel, at: [5, 9]}
      - {is: ranger, at: [4, 8]}
      - {is: cleric, at: [5, 10]}
  - name: Garrison
    fighters:
      - {is: bosun, name: Castellan, at: [14, 9]}
      - {is: bandit, name: Guard, count: 3, at: [13, 10]}
      - {is: goblin, name: Lookout, at: [11, 6]}
      - {is: bandit, name: Sleeper, count: 4, zone: barracks, arrives: 7}
