title: Stunts and Resolve
summary: Three points a turn, pools of dice, and foes who give up.
rules: mythwatch
map: duelling-ring
content:
  weapons:
    sword: {damage: 3}
  armour:
    leather: {defence: 3, protection: 0}
  fighters:
    pupil: {body: 5, agility: 3, mind: 3, weapons: [sword], armour: leather, talents: [trained-warrior], look: {garb: leather, head: long-hair}}
    partner: {body: 4, agility: 3, mind: 2, resolve: 6, weapons: [club], armour: leather, talents: [trained-warrior], look: {garb: leather, head: hood}}
sides:
  - name: Mythmakers
    heroes: true
    fighters:
      - {is: pupil, name: Brenna, at: [11, 8]}
  - name: Enemies
    fighters:
      - {is: partner, name: Rook, at: [12, 8]}
dice: {turn order: [6, 5, 4]}
steps:
  - say: In MythWatch nobody dies. Blows wear down Resolve, and an enemy with none left gives up.
    show: sheet
    who: Rook
  - say: You have three points a turn. Spend one on a Stunt. Choose Trip, and then Rook.
    do: trip
    who: Rook
    dice: {trip: [5, 2, 4]}
  - say: You rolled a die for each point of Agility. A 4, 5 or 6 is a hit, and a Stunt needs two. He is Prone and easier to strike, so click him.
    logged: [Rook falls Prone]
    do: attack
    who: Rook
    dice: {attacks: [4, 1, 6, 2, 3]}
  - say: Every further attack in a turn loses a die, which is why a Stunt is worth its point. Attack once more.
    do: attack
    who: Rook
    dice: {attacks: [5, 5, 2, 1]}
  - say: His Resolve is gone, and he surrenders. A hero at 0 is Broken instead, and must choose whether to risk getting up.
    logged: [Rook surrenders]
    show: log
