title: The Turning Tide
standoff: true
rules: mythras
map: beach
round_limit: 12
briefing: >
  Your ship’s marines land in round 6, and the orcs will not wait: more come in rounds 2 and 4. One of you still
  standing is enough, so play for time. Keep their short swords beyond your spears, and save your points to stop
  whoever tries to close. The tide takes another strip of sand every other round, and nobody fights well in the
  surf.
zones:
  surf: [5, 3, 2, 13]
events:
  - {round: 2, name: The tide rises, zone: surf, becomes: shallows, times: 4, every: 2}
content:
  fighters:
    castaway: {like: spearman, skills: {evade: 80}}
    sea-orc:
      like: orc
      stats: {STR: 16, SIZ: 15}
      styles: {Goblin warrior: {skill: 85}}
      skills: {evade: 20}
      weapons: [shortsword]
      action_points: 3
sides:
  - name: The Castaways
    id: castaways
    heroes: true
    objective: {kind: survive, rounds: 6, text: Hold out for the boats}
    bonus: [protect]
    fighters:
      - {name: Brenna, is: castaway, at: [9, 8]}
      - {name: Oswin, is: castaway, at: [9, 9]}
      - {name: Aldric, is: castaway, at: [8, 8]}
      - {name: Maud, is: archer, at: [8, 9]}
      - {name: Marine, is: spearman, count: 2, zone: boats, arrives: 6}
  - name: The Orcs
    id: orcs
    fighters:
      - {name: Orc, is: sea-orc, count: 3, at: [14, 9]}
      - {name: Goblin, is: sea-orc, count: 2, at: [14, 6], with: {look: {creature: goblin}}}
      - {name: Gnash, is: berserker, zone: camp, arrives: 2, with: {weapons: [mace, club]}}
      - {name: Straggler, is: sea-orc, zone: camp, arrives: 2}
      - {name: Raider, is: sea-orc, count: 4, zone: camp, arrives: 4}
