title: The Waking Idol
standoff: true
rules: mythcraft
map: standing-stones
round_limit: 12
briefing: >
  Strike the stone, not its keepers. In six rounds the idol wakes, and the bonecaller raises skeletons as fast
  as you can fell them, so every point that you spend on a keeper is a point lost. In rounds 3 and 5 the idol
  lashes whoever stands close.
features:
  - {kind: idol, at: [13, 9], strength: 150}
events:
  - {round: 3, name: Black lightning, zone: centre, harm: 1, times: 2, every: 2}
  - {round: 6, name: The idol opens its eyes, text: This is the last round.}
sides:
  - name: Wardens
    heroes: true
    objective: {kind: destroy, target: idol, rounds: 6}
    fighters:
      - {is: soldier, at: [4, 9]}
      - {is: berserker, at: [4, 10]}
      - {is: rogue, at: [3, 8]}
      - {is: cleric, at: [3, 10]}
  - name: Keepers
    fighters:
      - {is: moss-troll, at: [10, 9]}
      - {is: bonecaller, at: [15, 9]}
      - {is: wolf, count: 2, at: [14, 7]}
