title: The Falling Abbey
standoff: true
rules: mythcraft
map: ruin
briefing: >
  Keep off the marked ground, and let the dead stand on it. At 12 in the initiative order a rockslide hits
  whoever is there; at 5 the crypt gives up another skeleton. Fell the ogre, the shade and every skeleton
  standing, and the crypt falls quiet.
situation:
  hazards:
    - name: Rockslide
      initiative: 12
      bonus: 6
      damage: 2d8
      type: blunt
      inflicts: prone
      areas:
        - [[14, 6], [17, 8]]
        - [[8, 6], [10, 10]]
        - [[11, 6], [13, 10]]
  hordes:
    - {name: The crypt, initiative: 5, side: the-dead, fighter: skeleton, at: [14, 12], most: 3, reserve: 6}
sides:
  - name: Pilgrims
    heroes: true
    fighters:
      - {is: soldier, at: [6, 8]}
      - {is: sentinel, at: [6, 7]}
      - {is: ranger, at: [5, 7]}
      - {is: rogue, at: [5, 8]}
      - {is: cleric, at: [5, 9]}
  - name: The dead
    fighters:
      - {is: ogre, name: Grave ogre, at: [17, 6]}
      - {is: shade, at: [20, 7]}
      - {is: skeleton, name: Warden of the nave, count: 2, at: [18, 7]}
