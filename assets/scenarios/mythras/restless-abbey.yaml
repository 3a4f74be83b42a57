title: The Restless Abbey
standoff: true
rules: mythras
map: ruin
briefing: >
  A witch has raised the abbey’s dead. Enchant your weapons before they reach you: maces break bones that points
  slip through. Keep an action point, or hold Avert, to counter her spells, and answer her Darkness with Light.
round_limit: 20
options: {combat_fatigue: true}
sides:
  - name: The Pilgrims
    id: pilgrims
    heroes: true
    fighters:
      - {name: Merrin, is: wizard, at: [5, 8]}
      - {name: Sister Oda, is: priest, at: [6, 7], with: {look: {head: hood, beard: false}}}
      - {name: Oswin, is: swordsman, at: [6, 8], with: {weapons: [mace, heater-shield, dagger], look: {head: bare, hair: white, beard: true}}}
      - {name: Torvald, is: axeman, at: [6, 9]}
      - {name: Maud, is: archer, at: [5, 7], with: {look: {hair: blond, beard: false}}}
  - name: The Dead
    id: dead
    fighters:
      - {name: Morwenna, is: witch, at: [20, 7], with: {luck_points: 3}}
      - {name: Skeleton, is: skeleton, count: 4, at: [17, 7], with: {abilities: [undead, bony, dark-sight]}}
      - {name: Zombie, is: zombie, count: 2, at: [15, 10], with: {weapons: [unarmed], abilities: [undead, dark-sight]}}
