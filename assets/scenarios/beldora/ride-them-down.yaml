title: Ride Them Down
standoff: true
rules: beldora
map: long-plain
briefing: >
  Three riders catch a raiding band on the open plain, and a giant walks with it. He is Huge: easy to hit, slow
  to wound, and his club reaches three tiles. Your speed is your armour. Strike on the move, and end every turn
  in motion, for a rider who halts is an easy mark.
sides:
  - name: Riders
    heroes: true
    fighters:
      - {is: knight, name: Dame Ysolde, rides: warhorse, at: [13, 8]}
      - {is: lancer, name: Tam, rides: warhorse, at: [12, 6]}
      - {is: lancer, name: Wren, rides: warhorse, at: [12, 10]}
  - name: Raiders
    fighters:
      - {is: giant, name: Grull, at: [28, 8]}
      - {is: spearman, name: Hask, at: [25, 6]}
      - {is: spearman, name: Jory, at: [27, 10]}
      - {is: archer, name: Nessa, at: [31, 12]}
      - {is: harpy, at: [30, 5]}
      - {is: wolf, at: [29, 11]}
