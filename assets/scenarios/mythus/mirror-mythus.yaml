title: Mirror Field (Mythus)
standoff: true
rules: mythus
map: mirror-field
round_limit: 40
briefing: >
  Four against the same four. Everyone declares a first act in secret, the count rises, and the turn
  ends the moment that the slowest has acted. Each slow blow of your own buys your epee time for another.
sides:
  - name: West
    heroes: true
    fighters:
      - {is: knight, name: Aldric, at: [8, 8]}
      - {is: duellist, name: Isaude, at: [8, 7]}
      - {is: billman, name: Wat, at: [7, 9]}
      - {is: archer, name: Merrin, at: [6, 7]}
  - name: East
    fighters:
      - {is: knight, name: Gorlois, at: [17, 8]}
      - {is: duellist, name: Sabeth, at: [17, 7]}
      - {is: billman, name: Hob, at: [18, 9]}
      - {is: archer, name: Tamsin, at: [19, 7]}
