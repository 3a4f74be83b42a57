title: The Turning Tide
standoff: true
rules: mythras
map: beach
round_limit: 12
briefing: >
  Your ship’s marines need five rounds to row in, and the orcs will not wait. One of you still standing is
  enough. Keep your points for parries, and mind the tide: it takes another strip of sand every other round,
  and nobody fights well in the surf.
zones:
  surf: [5, 3, 2, 13]
events:
  - {round: 2, name: The tide rises, zone: surf, becomes: shallows, times: 4, every: 2}
sides:
  - name: The Castaways
    id: castaways
    heroes: true
    objective: {kind: survive, rounds: 6, text: Hold out for the boats}
    fighters:
      - {name: Brenna, is: hoplite, at: [9, 8]}
      - {name: Oswin, is: swordsman, at: [9, 9]}
      - {name: Aldric, is: spearman, at: [8, 8]}
      - {name: Maud, is: archer, at: [8, 9]}
      - {name: Marine, is: spearman, count: 2, zone: boats, arrives: 6}
  - name: The Orcs
    id: orcs
    fighters:
      - {is: orc, count: 3, at: [20, 9]}
      - {is: goblin, count: 2, at: [15, 4]}
      - {name: Gnash, is: berserker, zone: exit, arrives: 3}
      - {name: Straggler, is: orc, zone: exit, arrives: 3}
      - {name: Raider, is: orc, count: 4, zone: exit, arrives: 5}
