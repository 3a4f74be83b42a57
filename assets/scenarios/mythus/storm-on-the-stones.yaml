title: Storm on the Stones
standoff: true
rules: mythus
map: standing-stones
round_limit: 40
briefing: >
  A warlock holds the circle. His storm takes two turns to call and leaps between fighters who stand
  together, but any wound that lands before his count spoils a Casting. Castings are slow, so each one
  stretches the turn for the quick: your blades, and his wolves.
situation:
  weather: rain
sides:
  - name: Wardens
    heroes: true
    fighters:
      - {is: knight, name: Dame Edda, at: [6, 9]}
      - {is: duellist, name: Isaude, at: [6, 8]}
      - {is: archer, name: Merrin, at: [5, 10]}
      - {is: priest, name: Brother Anselm, at: [4, 9]}
  - name: Coven
    fighters:
      - {is: mage, name: The Warlock, at: [15, 9]}
      - {is: ogre, name: Grull, at: [14, 8]}
      - {is: wolf, at: [16, 7]}
      - {is: wolf, at: [16, 11]}
      - {is: reaver, name: Red Ulf, at: [14, 10]}
