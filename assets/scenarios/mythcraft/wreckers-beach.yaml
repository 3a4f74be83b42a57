title: Wreckers’ Beach
standoff: true
rules: mythcraft
map: beach
briefing: >
  The sailors will walk past your soldier to get at your rogue, so where the rogue stands is where the fight
  will be: use that. Their captain keeps away from your blades and shoots, anyone on the sand can kick it in a
  foe’s eyes, and the trapper has been busy. The dune under their lookout is high enough to hide behind.
situation:
  traps:
    - {side: wreckers, trap: snare, at: [12, 9]}
    - {side: wreckers, trap: snare, at: [12, 11]}
painted:
  - {level: 2, area: [15, 4, 3, 1]}
sides:
  - name: Castaways
    heroes: true
    fighters:
      - {is: soldier, at: [8, 8]}
      - {is: sentinel, at: [8, 11]}
      - {is: rogue, at: [7, 10]}
      - {is: cleric, at: [7, 9]}
      - {is: mage, at: [6, 9]}
  - name: Wreckers
    fighters:
      - {is: bosun, at: [16, 9]}
      - {is: sailor, at: [16, 8]}
      - {is: sailor, at: [16, 10]}
      - {is: trapper, at: [18, 10]}
      - {is: bandit-captain, name: Captain, at: [19, 9]}
      - {is: goblin, name: Lookout, at: [16, 4]}
