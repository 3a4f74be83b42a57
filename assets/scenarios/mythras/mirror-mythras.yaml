title: Mirror Match
standoff: true
rules: mythras
map: mirror-field
briefing: The same four fighters on either side of the same ground. Only the play differs.
round_limit: 30
sides:
  - name: Blue
    fighters:
      - {name: Blue spear, is: spearman, at: [8, 8]}
      - {name: Blue sword, is: swordsman, at: [8, 7]}
      - {name: Blue dagger, is: cutthroat, at: [8, 9]}
      - {name: Blue bow, is: archer, at: [8, 6]}
  - name: Orange
    fighters:
      - {name: Orange spear, is: spearman, at: [17, 8]}
      - {name: Orange sword, is: swordsman, at: [17, 7]}
      - {name: Orange dagger, is: cutthroat, at: [17, 9]}
      - {name: Orange bow, is: archer, at: [17, 6]}
