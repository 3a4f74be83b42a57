title: Mirror match (MythCraft)
standoff: true
rules: mythcraft
map: mirror-field
briefing: >
  Three heroes and a wolf face their equals. The wolf simply has two actions; the heroes may hold
  action points back, to Dodge or Exploit with and then to bank for a bigger turn.
sides:
  - name: West
    heroes: true
    fighters:
      - {is: soldier, name: West soldier, at: [7, 8]}
      - {is: sentinel, name: West sentinel, at: [7, 7]}
      - {is: wolf, name: West wolf, at: [7, 9]}
      - {is: ranger, name: West ranger, at: [6, 8]}
  - name: East
    heroes: true
    fighters:
      - {is: soldier, name: East soldier, at: [18, 8]}
      - {is: sentinel, name: East sentinel, at: [18, 7]}
      - {is: wolf, name: East wolf, at: [18, 9]}
      - {is: ranger, name: East ranger, at: [19, 8]}
