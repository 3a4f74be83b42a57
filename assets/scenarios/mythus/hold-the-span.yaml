title: Hold the Span
standoff: true
rules: mythus
map: bridge
round_limit: 20
briefing: >
  The village needs twelve turns to get clear. The bridge is two abreast, so long weapons strike first and
  numbers count for little, but two of them are making for the ford. If the reavers have the span to
  themselves for two turns running, it is lost.
features:
  - {kind: barricade, at: [14, 7], side: wardens}
  - {kind: barricade, at: [14, 8], side: wardens}
sides:
  - name: Wardens
    heroes: true
    objective: {kind: defend, zone: bridge, rounds: 12, text: Hold the bridge}
    fighters:
      - {is: billman, name: Hodge, at: [13, 7]}
      - {is: spearman, name: Tam, at: [13, 8]}
      - {is: brigand, name: Miller, at: [11, 8]}
      - {is: archer, name: Merrin, at: [9, 6]}
  - name: Reavers
    fighters:
      - {is: champion, name: Black Hakon, at: [17, 7]}
      - {is: ogre, name: Grull, at: [17, 8]}
      - {is: brigand, count: 2, at: [16, 13]}
      - {is: crossbowman, name: Crow, at: [19, 5]}
      - {is: reaver, name: Red Ulf, at: [25, 8], arrives: 3}
