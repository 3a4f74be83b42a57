title: The Reliquary
standoff: true
rules: beldora
map: ruin
round_limit: 16
briefing: >
  Goblins have made a nest of the abbey, and a rival crew is after the same casket as you. Whoever lifts it
  becomes everybody’s enemy, so it may pay to be second. Your way out is the west road, and theirs is south.
features:
  - {kind: prize, name: reliquary, at: [20, 7]}
zones:
  south-road: [10, 16, 3, 1]
sides:
  - name: Pilgrims
    heroes: true
    objective: {kind: steal, target: reliquary, zone: west-exit}
    fighters:
      - {is: soldier, name: Garrick, at: [8, 8]}
      - {is: cutthroat, name: Pike, at: [8, 7]}
      - {is: berserker, name: Ulfa, at: [7, 8]}
      - {is: hedge-mage, name: Old Maud, at: [6, 8]}
  - name: Robbers
    objective: {kind: steal, target: reliquary, zone: south-road}
    fighters:
      - {is: bandit, name: Robber, count: 2, at: [11, 1]}
      - {is: archer, name: Nessa, at: [12, 0]}
  - name: Goblins
    objective: {text: Keep the shiny thing}
    fighters:
      - {is: ogre, name: Mudge, at: [17, 7]}
      - {is: goblin, count: 2, at: [19, 8]}
      - {is: goblin-slinger, name: Slinger, at: [20, 5]}
