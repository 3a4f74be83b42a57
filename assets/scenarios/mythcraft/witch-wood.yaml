title: Witch Wood
standoff: true
rules: mythcraft
map: forest
briefing: >
  One monster of every role holds the camp. The troll pins you down while the witch wards it, the shade
  vanishes, and the bonecaller raises skeletons until you stop him. Search for the unseen, shoot from
  the undergrowth, and trip whoever stands among the roots.
sides:
  - name: Wardens
    heroes: true
    fighters:
      - {is: soldier, at: [7, 8]}
      - {is: berserker, at: [7, 9]}
      - {is: rogue, at: [5, 9]}
      - {is: mage, at: [5, 8]}
      - {is: cleric, at: [6, 9]}
  - name: Coven
    fighters:
      - {is: moss-troll, at: [16, 9]}
      - {is: shade, at: [17, 11]}
      - {is: goblin, at: [16, 4]}
      - {is: hedge-witch, at: [19, 9]}
      - {is: bonecaller, at: [21, 8]}
      - {is: wolf, count: 2, at: [18, 11]}
