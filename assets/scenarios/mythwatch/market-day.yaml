title: Market Day
standoff: true
rules: mythwatch
map: village
briefing: >
  A mob has come to wreck the market, and an ogre follows in round 3. Each of them gives up after a blow or two, but
  they are many. Tip barrels into their path, leap the fences and shut doors behind you for free. If one of you is
  Broken, think hard before you Recover.
features:
  - {kind: barrel, at: [11, 8]}
  - {kind: barrel, at: [11, 10]}
  - {kind: barrel, at: [15, 7]}
  - {kind: barrel, at: [16, 10]}
  - {kind: door, at: [8, 6]}
  - {kind: door, at: [10, 4]}
  - {kind: door, at: [18, 6], open: true}
  - {kind: door, at: [17, 12]}
sides:
  - name: Mythmakers
    heroes: true
    fighters:
      - {is: reaver, at: [10, 8]}
      - {is: warden, at: [10, 10]}
      - {is: trickster, at: [9, 7]}
      - {is: storyteller, at: [7, 8]}
  - name: Mob
    fighters:
      - {is: rabble, count: 5, at: [21, 9]}
      - {is: bandit, count: 3, at: [23, 9]}
      - {is: poacher, at: [19, 7]}
      - {is: ogre, at: [25, 9], arrives: 3}
