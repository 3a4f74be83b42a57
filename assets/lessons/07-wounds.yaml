title: Wounds
summary: Each part of the body has its own armour and hit points.
rules: mythras
map: duelling-ring
content:
  weapons:
    broadsword: {damage: 1d8, size: medium, reach: medium}
    heater-shield: {size: large}
    club: {size: medium, reach: short}
  armor:
    leather: {points: 2}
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
      armor: {torso: leather}
sides:
  - name: Militia
    fighters:
      - {is: pupil, name: Oswin, at: [11, 8]}
  - name: Raiders
    fighters:
      - {is: partner, name: Rook, at: [12, 8]}
dice: {initiative: [9, 2]}
steps:
  - say: Each part of Rook has its own hit points. The figure by the shield is its armour, and he wears leather on his trunk only.
    show: sheet
    who: Rook
  - say: Click Rook to attack.
    do: attack
    who: Rook
    dice: {hit: 31}
  - say: He made no defence, so you win a special effect. Pick Press Advantage, and a d20 will say where the blow lands.
    do: press-advantage
    dice: {damage: 5, location: 11}
  - say: His armour took 2 off your 5, and his chest lost the other 3. While a part stays above 0 the wound is Minor, and does nothing more.
    logged: [5 − 2 armour = 3]
    show: sheet
    who: Rook
  - say: Attack again.
    do: attack
    who: Rook
    dice: {hit: 44}
  - say: This time, pick Choose Location.
    do: choose-location
  - say: His right arm is bare, has only 4 hit points, and holds the club. Strike there.
    do: location:right-arm
    dice: {damage: 5, keep the use: 80}
  - say: At 0 or less a wound is Serious. He failed his Endurance roll, so the arm is useless and the club falls.
    logged: [a Serious wound, of 4 left, Rook drops the club]
    show: sheet
    who: Rook
  - say: At −4, its full score below zero, the arm’s wound would have been Major and Rook out of the fight. One good blow can do that to anyone.
