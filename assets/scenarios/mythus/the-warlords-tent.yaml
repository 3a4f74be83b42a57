title: The Warlord’s Tent
standoff: true
rules: mythus
map: broken-ford
round_limit: 20
briefing: >
  Gorlois is in camp with only his guards, and his patrol is due back in the fifth turn. Nobody else has to
  die. Declarations are secret, so send one blade by the old bridge while the rest keep the guards at the ford.
events:
  - {round: 4, name: A horn sounds in the east, text: The patrol is almost home.}
sides:
  - name: Avengers
    heroes: true
    objective: {kind: assassinate, target: Gorlois, rounds: 15}
    fighters:
      - {is: duellist, name: Isaude, at: [9, 8]}
      - {is: reaver, name: Red Ulf, at: [9, 9]}
      - {is: cutthroat, name: Magpie, at: [10, 4]}
      - {is: crossbowman, name: Dunn, at: [9, 7]}
  - name: Camp
    fighters:
      - {is: knight, name: Gorlois, at: [21, 8], with: {look: {garb: furs, head: horned}}}
      - {is: guard, name: Guard, count: 4, at: [18, 9]}
      - {is: spearman, name: Patrol, count: 2, zone: exit, arrives: 5}
