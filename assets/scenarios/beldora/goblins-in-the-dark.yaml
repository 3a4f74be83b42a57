title: Goblins in the Dark
rules: beldora
map: cave
briefing: >
  The goblins have not heard you coming: they are flat-footed, cannot react, and lose the first round. Spend
  that time on blows, for their Morale is thin and help is on its way. Small foes are hard to hit but easy to
  hurt, and their ogres are the reverse.
situation:
  surprised: [goblins]
sides:
  - name: Delvers
    heroes: true
    fighters:
      - {is: berserker, name: Ulfa, at: [12, 8]}
      - {is: soldier, name: Garrick, at: [12, 9]}
      - {is: archer, name: Linnet, at: [10, 9]}
  - name: Goblins
    fighters:
      - {is: ogre, name: Mudge, at: [21, 4]}
      - {is: goblin, count: 3, zone: east}
      - {is: goblin-slinger, name: Slinger, count: 2, at: [22, 9]}
      - {is: wolf, at: [23, 6]}
      - {is: rat, at: [19, 5]}
      - {is: ogre, name: Mudge’s mother, at: [23, 9], arrives: 2}
      - {is: bandit, name: Renegade, count: 2, at: [23, 8], arrives: 2}
