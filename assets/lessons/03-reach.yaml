title: Spear against dagger
summary: A long weapon holds a short one off, until the short one gets inside.
rules: mythras
map: duelling-ring
content:
  weapons:
    dagger: {damage: 1d4+1, size: small, reach: short}
    longspear: {size: large, reach: very long}
  fighters:
    pupil:
      look: {garb: leather, head: long-hair}
      stats: {STR: 12, CON: 12, SIZ: 13, DEX: 12, INT: 13, POW: 11, CHA: 11}
      styles: {Militia drill: {skill: 65}}
      skills: {athletics: 50, brawn: 50, endurance: 50, evade: 60, unarmed: 40, willpower: 50}
      weapons: [dagger]
    partner:
      look: {garb: furs, head: horned, beard: true}
      stats: {STR: 12, CON: 12, SIZ: 13, DEX: 12, INT: 13, POW: 11, CHA: 11}
      styles: {Militia drill: {skill: 55}}
      skills: {athletics: 50, brawn: 50, endurance: 50, evade: 60, unarmed: 40, willpower: 50}
      weapons: [longspear]
sides:
  - name: Militia
    fighters:
      - {is: pupil, name: Maud, at: [11, 8]}
  - name: Raiders
    fighters:
      - {is: partner, name: Skarn, at: [13, 8]}
dice: {initiative: [9, 2]}
steps:
  - say: Skarn’s long spear reaches two cells, and holds Maud at Very Long range. From there her dagger can strike only the spear.
    show: map
    who: Skarn
  - say: She has to get past the point. Choose Change range, and then Close on Skarn.
    do: change-range
    who: Skarn
    dice: {change the range: 45, stop: 78, hit: 30}
    foes: [hold-distance, attack]
  - say: He tried to hold the distance, but her Evade beat his and she is inside. Had he struck at her instead, she would have got in for certain.
    logged: [Maud closes on Skarn]
    show: log
  - say: Now he attacks, but this close the spear is crowded and does only 1d3+1. Even a dagger can turn it, so parry.
    do: parry
    dice: {parry: 35}
  - say: A crowded spear cannot parry either, which leaves him only his bare hands. Click Skarn to attack.
    logged: [dagger against a Small blow]
    do: attack
    who: Skarn
    dice: {hit: 28}
  - say: He made no defence, so you win a special effect. Pick Press Advantage, and he cannot attack on his next turn.
    do: press-advantage
    dice: {damage: 4, location: 11}
  - say: With the long weapon, keep them off or open the range again. With the short one, close first.
