title: Witch Wood
standoff: true
rules: mythcraft
map: forest
briefing: >
  Go for the summoners. The bonecaller and his apprentice each raise a skeleton every turn, for ever, so a
  party that fights whatever is nearest is buried. Get past the troll, the wolves and the shade, fell those
  two, and you have won.
sides:
  - name: Wardens
    heroes: true
    objective: {kind: assassinate, target: [Bonecaller, Apprentice]}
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
      - {is: bonecaller, name: Apprentice, at: [19, 3]}
      - {is: wolf, count: 3, at: [18, 11]}
