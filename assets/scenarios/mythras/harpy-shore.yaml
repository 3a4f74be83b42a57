title: Harpy Shore
standoff: true
rules: mythras
map: beach
briefing: >
  Harpies in the air are out of reach, except as they swoop. Do not chase them: Delay, and strike as they pass,
  while your shooters try for a wing, which brings one down. Keep clear of the water.
round_limit: 20
painted:
  - {level: 2, area: [15, 4, 3, 1]}
sides:
  - name: The Castaways
    id: castaways
    heroes: true
    bonus: [protect]
    fighters:
      - {name: Doros, is: hoplite, at: [9, 8]}
      - {name: Lykos, is: skirmisher, at: [8, 10]}
      - {name: Maud, is: archer, at: [7, 8], with: {look: {hair: blond, beard: false}}}
      - {name: Pell, is: slinger, at: [7, 9]}
  - name: The Flock
    id: flock
    fighters:
      - {name: Harpy, is: harpy, count: 5, at: [20, 10]}
      - {name: Crocodile, is: crocodile, at: [3, 11], hidden: true}
