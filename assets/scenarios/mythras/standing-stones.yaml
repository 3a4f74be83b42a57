title: The Standing Stones
standoff: true
rules: mythras
map: standing-stones
briefing: >
  Two war bands meet on the moor. Whoever holds the mound makes the other defend from lower ground, and the
  stones are cover from arrows.
round_limit: 20
sides:
  - name: The Hill Folk
    id: hill-folk
    zone: west
    heroes: true
    fighters:
      - {name: Torvald, is: axeman}
      - {name: Isolde, is: spearman, with: {look: {head: long-hair, beard: false, hair: red}}}
      - {name: Edda, is: archer, with: {look: {beard: false}}}
  - name: The Reavers
    id: reavers
    zone: east
    fighters:
      - {name: Gorm, is: swordsman, with: {look: {head: horned}}}
      - {name: Hask, is: spearman}
      - {name: Nettle, is: cutthroat}
      - {name: Crow, is: archer, with: {look: {head: hood}}}
