title: The Tax Collector
standoff: true
rules: mythwatch
map: village
round_limit: 12
briefing: >
  Master Quill knows where the grain went, so you need him alive and talking. Get more of you beside him than he
  has friends, Seize him, and march him out by the west road. Break his nerve from afar and he runs for good.
  The watch turns out in round 3.
features:
  - {kind: barrel, at: [11, 8]}
  - {kind: barrel, at: [16, 10]}
  - {kind: door, at: [18, 6]}
  - {kind: door, at: [17, 12]}
sides:
  - name: Mythmakers
    heroes: true
    objective: {kind: kidnap, target: Quill, zone: west-exit}
    fighters:
      - {is: warden, at: [8, 8]}
      - {is: trickster, at: [9, 7]}
      - {is: gatekeeper, at: [8, 10]}
      - {is: scout, at: [12, 13]}
  - name: Bailiffs
    fighters:
      - {is: rabble, name: Quill, at: [17, 9], with: {resolve: 12, look: {garb: robe, head: hat}}}
      - {is: bandit, name: Bailiff, count: 4, at: [15, 9]}
      - {is: captain, name: Watch captain, zone: exit, arrives: 3}
      - {is: bandit, name: Watchman, count: 2, zone: exit, arrives: 3}
