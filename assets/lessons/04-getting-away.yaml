title: Getting away
summary: Nobody just walks out of a fight. There are two ways to leave one.
rules: mythras
map: mirror-field
content:
  weapons:
    broadsword: {damage: 1d8, size: medium, reach: medium}
    battleaxe: {reach: medium}
  fighters:
    pupil:
      look: {garb: leather, head: long-hair}
      stats: {STR: 12, CON: 12, SIZ: 13, DEX: 12, INT: 13, POW: 11, CHA: 11}
      styles: {Militia drill: {skill: 65}}
      skills: {athletics: 50, brawn: 50, endurance: 50, evade: 60, unarmed: 40, willpower: 50}
      weapons: [broadsword]
    partner:
      look: {garb: furs, head: horned, beard: true}
      stats: {STR: 12, CON: 12, SIZ: 13, DEX: 12, INT: 13, POW: 11, CHA: 11}
      styles: {Militia drill: {skill: 55}}
      skills: {athletics: 50, brawn: 50, endurance: 50, evade: 60, unarmed: 40, willpower: 50}
      weapons: [battleaxe]
sides:
  - name: Militia
    fighters:
      - {is: pupil, name: Maud, at: [12, 8]}
  - name: Raiders
    fighters:
      - {is: partner, name: Skarn, at: [13, 8]}
dice: {initiative: [9, 2]}
steps:
  - say: Maud is engaged with Skarn, so she cannot simply walk off. Move is greyed out.
    show: orders
  - say: The first way out is a contest. Choose Change range, and then Leave the melee.
    do: change-range:leave
    dice: {change the range: 70, stop: 30, hit: 81}
    foes: [hold-distance, attack]
  - say: Skarn won the contest of Evade, and she is still caught. But there is a second way out.
    logged: [Skarn stops Maud]
    show: log
  - say: He attacks her, and misses. Parry anyway, to win a special effect.
    do: parry
    dice: {parry: 33}
  - say: Pick Withdraw. It takes her out of his reach with no roll.
    do: withdraw
  - say: She is free, and can move again. Click the marked cell.
    logged: [Maud withdraws]
    do: move
    at: [8, 8]
  - say: Leave by Change range, or by winning Withdraw. From the edge of the map, a fighter who is free can flee for good.
