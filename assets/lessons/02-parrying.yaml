title: Points and parries
summary: Attacks and parries are paid for from the same three action points.
rules: mythras
map: duelling-ring
content:
  weapons:
    broadsword: {damage: 1d8, size: medium, reach: medium}
    heater-shield: {size: large}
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
      weapons: [broadsword]
sides:
  - name: Militia
    fighters:
      - {is: pupil, name: Oswin, at: [11, 8]}
  - name: Raiders
    fighters:
      - {is: partner, name: Rook, at: [12, 8]}
dice: {initiative: [9, 2]}
steps:
  - say: Fighters act in this order, one action at a time. The three dots by each face are its action points for the round.
    show: turns
  - say: An attack costs one point. Click Rook.
    do: attack
    who: Rook
    dice: {hit: [30, 25], parry: 40}
    foes: [parry, attack]
  - say: Rook spent a point to parry and another to strike back, and his roll is a hit. Spend a point to parry with your shield.
    do: parry:oswin.2
    dice: {parry: 38}
  - say: A parry stops all of a weapon of its own size or smaller. Now each of you has one point left.
    logged: [Oswin parries, stops all]
    show: turns
  - say: Attack now, and you would have nothing left to parry with. End your turn instead. That is a Delay, which keeps the point.
    do: delay
    foes: [attack]
  - say: Whoever delays may also cut in on a foe. Act first would spend the point on an action before his. Keep waiting, and save it for a parry.
    do: keep-delaying
    dice: {hit: 83}
  - say: You see his roll before you choose, and this one is a miss. Parry it anyway, for a success against a failure wins a special effect.
    do: parry:oswin.2
    dice: {parry: 27}
  - say: A special effect is an advantage of your own choosing. Pick Overextend Opponent, so that he cannot attack on his next turn.
    do: overextend-opponent
  - say: The points come back each round. Whoever runs out first stands open to every blow, so count your foe’s as well as your own.
    logged: [Round 2]
    show: turns
