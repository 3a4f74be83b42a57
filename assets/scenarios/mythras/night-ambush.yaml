title: Night Ambush
rules: mythras
map: forest
briefing: >
  Your ambush is for Marl and for Black Hob, whose halberd would keep a knife off all night. But the surprised
  hold nobody off, and cannot defend until their first turn: get inside his reach before he has one, and finish
  the pair before the camp is up. Fight in the firelight, for beyond it only Shade sees.
round_limit: 20
situation: {light: dim, ambush: stalkers}
features:
  - {kind: prize, name: strongbox, at: [17, 6]}
sides:
  - name: The Stalkers
    id: stalkers
    heroes: true
    objective: {kind: assassinate, target: [Black Hob, Marl]}
    bonus: [{kind: hurry, rounds: 3}, {kind: take, target: strongbox}]
    fighters:
      - {name: Shade, is: assassin, at: [15, 8], hidden: true, with: {look: {beard: false}}}
      - {name: Cosh, is: footpad, at: [15, 10], hidden: true}
      - {name: Wren, is: huntress, at: [12, 8], hidden: true}
  - name: The Bandits
    id: bandits
    fighters:
      - {name: Black Hob, is: bandit, at: [17, 8], faces: [18, 8], with: {weapons: [halberd, dagger], styles: {Banditry: {skill: 75}}, luck_points: 3}}
      - {name: Marl, is: berserker, at: [18, 9], faces: [18, 8]}
      - {name: Snik, is: goblin, at: [19, 7], faces: [18, 8]}
      - {name: Grub, is: orc, count: 2, at: [19, 9], faces: [18, 8]}
      - {name: Runt, is: goblin-runt, count: 3, at: [21, 8], faces: [18, 8]}
