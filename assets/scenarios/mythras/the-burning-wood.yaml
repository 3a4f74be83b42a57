title: The Burning Wood
standoff: true
rules: mythras
map: forest
round_limit: 14
briefing: >
  Bandits have fired the wood behind you, and they wait at the camp ahead. Lady Aveline has to reach the east
  road. Engage them so that she can slip past, and do not linger: the fire gains a step every round, and more of
  them come down that road in round 7.
zones:
  blaze: [0, 7, 2, 4]
events:
  - {round: 2, name: Fire, text: The flames spread., zone: blaze, becomes: fire, times: 11}
sides:
  - name: The Retinue
    id: retinue
    heroes: true
    objective: {kind: escort, target: Aveline, zone: exit}
    bonus: [{kind: hurry, rounds: 5}, protect]
    fighters:
      - {name: Aveline, is: swordsman, at: [4, 8], with: {look: {garb: robe, head: long-hair, beard: false}}}
      - {name: Aldric, is: spearman, at: [6, 8], with: {styles: {Spear and sidearm: {skill: 80}}}}
      - {name: Oswin, is: swordsman, at: [6, 9], with: {styles: {Sword and shield: {skill: 80}}}}
      - {name: Maud, is: archer, at: [5, 9]}
  - name: The Bandits
    id: bandits
    fighters:
      - {is: bandit, count: 3, at: [19, 9]}
      - {name: Gorm, is: axeman, at: [21, 9]}
      - {name: Vesk, is: cutthroat, at: [17, 4]}
      - {is: wolf, at: [23, 9]}
      - {name: Rook, is: spearman, at: [23, 8]}
      - {name: Latecomer, is: bandit, count: 3, zone: exit, arrives: 7}
