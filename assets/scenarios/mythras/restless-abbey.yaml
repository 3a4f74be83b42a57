title: The Restless Abbey
standoff: true
rules: mythras
map: ruin
briefing: >
  A witch’s idol has raised the abbey’s dead, and more will come out of the vestry in round 3. Do not stop to
  fight them all: tie them up with some of you, and send the great axe round the flank to the altar. Maces break
  bones that points slip through. Hold Avert to counter her spells, and answer her Darkness with Light.
round_limit: 8
options: {combat_fatigue: true}
features:
  - {kind: idol, name: black idol, at: [19, 8], strength: 30}
sides:
  - name: The Pilgrims
    id: pilgrims
    heroes: true
    objective: {kind: destroy, target: black idol, rounds: 8}
    bonus: [{kind: bring-down, target: Morwenna}, {kind: protect, target: Sister Oda}]
    fighters:
      - {name: Merrin, is: wizard, at: [9, 7]}
      - {name: Sister Oda, is: priest, at: [10, 6], with: {look: {head: hood, beard: false}}}
      - {name: Oswin, is: swordsman, at: [10, 7], with: {weapons: [mace, heater-shield, dagger], look: {head: bare, hair: white, beard: true}}}
      - {name: Torvald, is: axeman, at: [10, 8]}
      - {name: Maud, is: archer, at: [9, 6], with: {look: {hair: blond, beard: false}}}
  - name: The Dead
    id: dead
    fighters:
      - {name: Morwenna, is: witch, at: [20, 7], with: {luck_points: 3}}
      - {name: Skeleton, is: skeleton, count: 4, at: [17, 7], with: {abilities: [undead, bony, dark-sight]}}
      - {name: Zombie, is: zombie, count: 2, zone: vestry, arrives: 3, with: {weapons: [unarmed], abilities: [undead, dark-sight]}}
