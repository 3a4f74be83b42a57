version: 1
title: Our abbey
rules: mythcraft
map: ruin
round_limit: 30
standoff: true
situation:
  hazards:
    - name: Rockslide
      bonus: 6
      damage: 2d8
      type: blunt
      inflicts: prone
      initiative: 12
      areas:
        - - [14, 6]
          - [17, 8]
        - - [8, 6]
          - [10, 10]
        - - [11, 6]
          - [13, 10]
  hordes:
    - name: The crypt
      initiative: 5
      side: the-dead
      fighter: skeleton
      at: [14, 12]
      most: 3
      reserve: 6
sides:
  - name: Pilgrims
    heroes: true
    objective: defeat
    fighters:
      - is: soldier
        at: [6, 8]
      - is: sentinel
        at: [6, 7]
      - is: ranger
        at: [5, 7]
      - is: rogue
        at: [5, 8]
      - is: cleric
        at: [5, 9]
  - name: The dead
    objective: defeat
    fighters:
      - name: Grave ogre
        is: ogre
        at: [17, 6]
      - is: shade
        at: [20, 7]
      - name: Warden of the nave 1
        is: skeleton
        at: [18, 8]
      - name: Warden of the nave 2
        is: skeleton
        at: [17, 8]
