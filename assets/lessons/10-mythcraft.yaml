title: Banking points
summary: Points that you hold back pay for reactions, or for a bigger turn.
rules: mythcraft
map: duelling-ring
content:
  weapons:
    longsword: {damage: 1d8, apc: 5, least_apc: 2}
  armour:
    mail: {ar: 14}
  fighters:
    pupil:
      level: 3
      attributes: {STR: 3, END: 2, COR: 2}
      weapons: [longsword]
      armour: mail
      shield: true
      look: {garb: mail, head: long-hair}
    partner:
      monster: {level: 2, hp: 40, ar: 14, actions: 1}
      attributes: {STR: 4, END: 2}
      weapons: [claws]
      look: {creature: bear}
sides:
  - name: Heroes
    heroes: true
    fighters:
      - {is: pupil, name: Brenna, at: [11, 8]}
  - name: Monsters
    fighters:
      - {is: partner, name: Bear, at: [12, 8]}
dice: {initiative: [18, 3]}
steps:
  - say: In MythCraft a hero gains action points each turn, and spends them in any order. A monster just counts its actions.
    show: turns
  - say: An attack is a d20 against a defence, and costs the weapon’s price in points. Click the bear.
    do: attack
    who: Bear
    dice: {longsword: 16}
  - say: End your turn with points in hand. They become reactive, for use in the bear’s turn.
    do: end-turn
    dice: {claws: 12}
    foes: [attack]
  - say: The bear’s claws only just hit. Spend a reactive point to Dodge, and it misses.
    do: dodge
  - say: What you did not use is banked, up to a limit, and added to this turn. That is how a hero affords the heaviest blows.
    logged: [Brenna dodges, 1 of them banked]
    show: turns
