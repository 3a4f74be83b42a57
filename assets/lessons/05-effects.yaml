title: Special effects
summary: Roll better than your foe, and choose what happens to him.
rules: mythras
map: duelling-ring
content:
  weapons:
    broadsword: {damage: 1d8, size: medium, reach: medium}
    heater-shield: {size: large}
    shortsword: {size: medium, reach: short}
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
      weapons: [shortsword]
sides:
  - name: Militia
    fighters:
      - {is: pupil, name: Oswin, at: [11, 8]}
  - name: Raiders
    fighters:
      - {is: partner, name: Rook, at: [12, 8]}
dice: {initiative: [9, 2]}
steps:
  - say: A roll has four levels, from fumble through failure and success to critical. Each level by which you beat your foe wins one special effect.
  - say: Click Rook to attack.
    do: attack
    who: Rook
    dice: {hit: 4, parry: 77}
    foes: [parry]
  - say: Your 04 is within a tenth of your skill, so it is a critical. Against his failure that wins two effects. First, pick Trip Opponent.
    do: trip-opponent
  - say: Now Disarm Opponent.
    do: disarm-opponent
    dice: {damage: 2, location: 11, upright: 68, hold: 70}
  - say: He rolled to resist each one, and failed. He is hardly scratched, yet he lies prone with no sword.
    logged: [Rook falls prone, Rook loses the shortsword]
    show: sheet
    who: Rook
  - say: Attack him again.
    do: attack
    who: Rook
    dice: {hit: 48}
  - say: A foe so badly placed can be made to give up. Pick Compel Surrender.
    do: compel-surrender
    dice: {defy: 72}
  - say: Effects end more fights than wounds do. When in doubt, take the one with the star.
    logged: [Rook surrenders]
