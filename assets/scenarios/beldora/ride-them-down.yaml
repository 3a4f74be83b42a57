title: Ride Them Down
standoff: true
rules: beldora
map: long-plain
briefing: >
  Three riders catch a raiding band on the open plain. A trained horse moves for you, which leaves you two
  Actions, and it tramples with its own. Dash in and stay in motion to spoil the raiders' aim. They will go
  for the horses.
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
      - {is: spearman, name: Hask, at: [27, 6]}
      - {is: spearman, name: Jory, at: [27, 10]}
      - {is: archer, name: Nessa, at: [31, 12]}
      - {is: harpy, at: [30, 5]}
      - {is: wolf, at: [29, 11]}
