title: The Ogre’s Gap
standoff: true
rules: mythwatch
map: cave
round_limit: 20
briefing: >
  An ogre and its wolves have found your camp, and only a neck of rock crosses the chasm. The ogre’s club can Break
  you in two blows, so throw sand in its eyes, Trip it and let the fall do the rest. The nimble can Leap where the
  chasm is narrow, at the price of a second Action Point.
sides:
  - name: Mythmakers
    heroes: true
    fighters:
      - {is: warden, at: [7, 8]}
      - {is: trickster, at: [7, 10]}
      - {is: scout, at: [6, 7]}
  - name: Pack
    fighters:
      - {is: ogre, at: [17, 8]}
      - {is: wolf, count: 3, at: [18, 6]}
      - {is: wolf, name: Straggler, count: 3, at: [24, 9], arrives: 2}
