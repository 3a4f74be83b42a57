title: The False Parley
rules: mythras
map: village
briefing: >
  You came to the well to talk terms, and their hands are moving to their knives. Whoever sees it in time can
  Signal the rest. Look about for the crossbow; the planks of the barn will not stop a bolt or a halberd.
round_limit: 20
situation: {treachery: plotters}
sides:
  - name: The Envoys
    id: envoys
    heroes: true
    fighters:
      - {name: Lady Anwen, is: duellist, at: [16, 8], with: {look: {head: long-hair, beard: false}}}
      - {name: Bertram, is: man-at-arms, at: [16, 9]}
      - {name: Col, is: halberdier, at: [14, 7]}
  - name: The Plotters
    id: plotters
    fighters:
      - {name: Reeve Mallory, is: assassin, at: [17, 8], with: {look: {head: hat, beard: true}}}
      - {name: Dunk, is: footpad, at: [17, 9]}
      - {name: Jory, is: cutthroat, at: [17, 7]}
      - {name: Quarrel, is: crossbowman, at: [18, 5], hidden: true, with: {skills: {deceit: 60}}}
      - {name: Villager, is: ruffian, count: 3, at: [20, 9]}
