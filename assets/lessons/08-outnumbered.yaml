title: Being outnumbered
summary: Two foes have twice your points. Make them get in each other’s way.
rules: mythras
map: mirror-field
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
      - {is: pupil, name: Oswin, at: [12, 8]}
  - name: Raiders
    fighters:
      - {is: partner, name: Rook, at: [13, 7]}
      - {is: partner, name: Vesk, at: [13, 9]}
dice: {initiative: [9, 4, 2]}
steps:
  - say: Two raiders have six action points to Oswin’s three. If he parries every blow, he will never strike, and still be hit.
    show: turns
  - say: Outmaneuver pits one Evade roll against all of them, for one point. You will find it under More.
    do: outmaneuver
    dice: {outmaneuver: 45, keep up: [52, 20], hit: 85}
    foes: [keep-up, keep-up, attack]
  - say: Vesk lost that contest, and cannot attack Oswin for the rest of the round. Only Rook kept up.
    logged: [Vesk is outmaneuvered, Rook keeps up]
    show: sheet
    who: Vesk
  - say: Rook’s blow is a miss. With points so scarce, do not spend one on it. Pick Let it pass.
    do: no-defense
  - say: The point that you saved pays for a blow of your own. Click Rook.
    do: attack
    who: Rook
    dice: {hit: 36, parry: 88}
    foes: [parry]
  - say: Pick Press Advantage, so that Rook cannot attack either.
    do: press-advantage
    dice: {damage: 4, location: 11}
  - say: Against numbers, outmaneuver, parry only what would hit, and keep foes from your back. A doorway does the same for free.
