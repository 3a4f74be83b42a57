title: Moving and engaging
summary: Walk, read a foe’s threat and strike your first blow.
rules: mythras
map: duelling-ring
content:
  weapons:
    broadsword: {damage: 1d8, size: medium, reach: medium}
    heater-shield: {size: large}
    club: {size: medium, reach: short}
  fighters:
    pupil:
      look: {garb: mail, head: kettle}
      stats: {STR: 12, CON: 12, SIZ: 13, DEX: 12, INT: 13, POW: 11, CHA: 11}
      styles: {Militia drill: {skill: 65}}
      skills: {athletics: 50, brawn: 50, endurance: 50, evade: 60, unarmed: 40, willpower: 50}
      weapons: [broadsword, heater-shield]
    partner:
      look: {garb: leather, head: hood}
      stats: {STR: 12, CON: 12, SIZ: 13, DEX: 12, INT: 13, POW: 11, CHA: 11}
      styles: {Militia drill: {skill: 55}}
      skills: {athletics: 50, brawn: 50, endurance: 50, evade: 60, unarmed: 40, willpower: 50}
      weapons: [club]
sides:
  - name: Militia
    fighters:
      - {is: pupil, name: Oswin, at: [8, 8]}
  - name: Raiders
    fighters:
      - {is: partner, name: Rook, at: [14, 8]}
dice: {initiative: [9, 2]}
steps:
  - say: This is Oswin, in blue. You give his orders, and the raider in orange is his foe.
    show: map
    who: Oswin
  - say: The blue outline shows how far he can walk. Click the marked cell.
    do: move
    at: [11, 8]
  - say: The orange cells round Rook are his threat, where his club can reach. A move ends as soon as it enters them.
    show: map
    who: Rook
  - say: Step into his threat. Click the marked cell.
    do: move
    at: [13, 8]
  - say: Now they are engaged, and neither can just walk off. Point at Rook to see your odds on the right, then click him to attack.
    do: attack
    who: Rook
    dice: {hit: 34, parry: 41}
    foes: [parry]
  - say: You rolled 34 out of 100. That is under your skill of 65, so the blow was good; but Rook parried it. The log keeps every roll.
    logged: [34 vs 65, Rook parries, stops all]
    show: log
  - say: In any battle, click the ground to move and a foe to attack. An underlined word, here or in the log, opens its rule.
