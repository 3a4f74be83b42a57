title: Out of the Deep
standoff: true
rules: mythwatch
map: cave
round_limit: 10
briefing: >
  You have woken the whole den, and their bellowing is bringing the roof down on the neck of rock. Get three of
  you to daylight. Shove and Trip rather than trade blows, and watch the marked ground: rocks fall on ogres too.
zones:
  neck: [10, 8, 4, 2]
events:
  - {round: 2, name: Rockfall, zone: neck, harm: 2, times: 5, every: 2}
sides:
  - name: Mythmakers
    heroes: true
    objective: {kind: escape, zone: exit, count: 3, text: Get three to daylight}
    hopeless: Your blades barely scratch the ogres, and there are more below.
    fighters:
      - {is: warden, at: [20, 8]}
      - {is: trickster, at: [21, 9]}
      - {is: scout, at: [22, 9]}
      - {is: storyteller, at: [21, 7]}
  - name: Den
    fighters:
      - {is: ogre, name: Den mother, at: [21, 3]}
      - {is: ogre, name: Doorkeeper, at: [6, 8]}
      - {is: wolf, count: 4, at: [8, 7]}
      - {is: ogre, name: Sleeper, at: [23, 9], arrives: 3}
      - {is: wolf, name: Stray, count: 2, at: [3, 8], arrives: 2}
