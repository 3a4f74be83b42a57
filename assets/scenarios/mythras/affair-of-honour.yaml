title: An Affair of Honour
standoff: true
rules: mythras
map: duelling-ring
briefing: >
  Rapier against great sword, until one yields. Your blade cannot stop his, so evade it: a Daredevil stays on
  her feet. The longer it lasts, the more you both tire.
round_limit: 20
options: {combat_fatigue: true}
sides:
  - name: The Challenger
    id: challenger
    heroes: true
    fighters:
      - name: Ysolde
        is: duellist
        at: [10, 8]
        with:
          skills: {brawn: 60, endurance: 75, evade: 88, willpower: 85}
          armor: {all: chain, torso: mail, head: mail}
          luck_points: 4
          look: {garb: mail, hair: red, beard: false}
  - name: The Champion
    id: champion
    fighters:
      - name: Sir Gervase
        is: champion
        at: [14, 8]
        with:
          skills: {brawn: 80, endurance: 75, willpower: 85}
          armor: {all: studded, torso: scale}
          luck_points: 4
