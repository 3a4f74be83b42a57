title: Epee and Great Sword
standoff: true
rules: mythus
map: duelling-ring
round_limit: 30
briefing: >
  Equal skill, three attacks each, and no mail allowed. The epee has time for all three before the great
  sword falls once, but every thrust is one parry fewer against a blow that can end the duel. The great
  sword has two attacks that it will never have time for, and parries with them. Choose your stance well.
sides:
  - name: Epee
    heroes: true
    fighters:
      - {is: duellist, name: Isaude, at: [10, 8]}
  - name: Great Sword
    fighters:
      - {is: knight, name: Gorlois, at: [14, 8], with: {armor: none, look: {garb: cloth, head: bare}}}
