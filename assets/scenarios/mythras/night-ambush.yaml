title: Night Ambush
rules: mythras
map: forest
briefing: >
  The bandits sit round their fire, lit for your arrows and blind to the trees. Whoever fails to hear you
  coming cannot defend until their first turn. Be quick, and fight in the firelight: beyond it only Shade sees.
round_limit: 20
situation: {light: dim, ambush: stalkers}
sides:
  - name: The Stalkers
    id: stalkers
    heroes: true
    fighters:
      - {name: Shade, is: assassin, at: [14, 8], hidden: true, with: {look: {beard: false}}}
      - {name: Cosh, is: footpad, at: [15, 10], hidden: true}
      - {name: Wren, is: huntress, at: [12, 8], hidden: true}
  - name: The Bandits
    id: bandits
    fighters:
      - {name: Black Hob, is: bandit, at: [17, 8], faces: [18, 8], with: {luck_points: 2}}
      - {name: Marl, is: berserker, at: [18, 9], faces: [18, 8]}
      - {name: Snik, is: goblin, at: [19, 7], faces: [18, 8]}
      - {name: Grub, is: orc, count: 2, at: [19, 9], faces: [18, 8]}
      - {name: Runt, is: goblin-runt, count: 3, at: [21, 8], faces: [18, 8]}
