title: Knives at the Campfire
rules: mythus
map: forest
round_limit: 40
briefing: >
  Night, and the escort sits at its fire with swords sheathed. Each of them rolls to notice you: a narrow
  failure gives your whole band a free action, and a bad one a whole turn with no cut-off. They are lit and
  you are not. Bring down the Florentine before she has both weapons out.
situation:
  dark: true
  surprise: {Escort: roll}
  sheathed: [Oriel, Bram]
  prone: [Brother Anselm]
sides:
  - name: Outlaws
    heroes: true
    fighters:
      - {is: reaver, name: Red Ulf, at: [14, 9]}
      - {is: cutthroat, name: Magpie, at: [16, 11]}
      - {is: brigand, name: Dunn, at: [15, 7]}
      - {is: archer, name: Wren, at: [17, 4]}
  - name: Escort
    fighters:
      - {is: florentine, name: Oriel, at: [17, 8], faces: [18, 8]}
      - {is: guard, name: Bram, at: [18, 9], faces: [18, 8]}
      - {is: priest, name: Brother Anselm, at: [19, 7], faces: [18, 8]}
      - {is: brigand, name: Sentry, at: [20, 9], faces: [25, 9]}
