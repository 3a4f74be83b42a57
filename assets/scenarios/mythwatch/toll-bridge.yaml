title: The Toll Bridge
standoff: true
rules: mythwatch
map: bridge
briefing: >
  A captain in plate and her bandits want a toll that you cannot pay. Blades barely dent her, but armour is no help
  in a fall: Shove them off the bridge, and mind your own footing. Nobody passes through a friend here, so choose who
  goes in front.
features:
  - {kind: barrel, at: [10, 7]}
  - {kind: barrel, at: [15, 8]}
sides:
  - name: Mythmakers
    heroes: true
    fighters:
      - {is: warden, at: [7, 7]}
      - {is: gatekeeper, at: [7, 8]}
      - {is: scout, at: [6, 7]}
      - {is: storyteller, at: [6, 8]}
  - name: Toll gang
    fighters:
      - {is: captain, at: [17, 7]}
      - {is: bandit, count: 3, at: [18, 8]}
      - {is: poacher, at: [19, 4]}
      - {is: bandit, name: Sleeper, count: 2, zone: exit, arrives: 2}
      - {is: poacher, name: Lookout, at: [19, 11]}
