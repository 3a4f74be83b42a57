title: The rising count
summary: Everyone declares, and the quick weapon strikes first and often.
rules: mythus
map: duelling-ring
content:
  weapons:
    epee: {points: 6, speed: 2, damage: 3d6}
    great-sword: {points: 8, speed: 9}
  fighters:
    pupil:
      muscular: {cap: 15, pow: 12, spd: 18}
      neural: {cap: 12, pow: 12, spd: 18}
      steep: 65
      armor: none
      weapons: [epee]
      look: {garb: cloth, head: hat, beard: false}
    partner:
      muscular: {cap: 20, pow: 14, spd: 14}
      neural: {cap: 18, pow: 16, spd: 14}
      steep: 65
      armor: none
      weapons: [great-sword]
      look: {garb: leather, head: bare}
sides:
  - name: Duellists
    fighters:
      - {is: pupil, name: Isaude, at: [11, 8]}
  - name: Bravos
    fighters:
      - {is: partner, name: Gorlois, at: [12, 8]}
steps:
  - say: In Mythus nobody has a turn. Everyone declares an act in secret, and then a count rises. The act with the lowest number comes first.
  - say: Declare an attack. Click Gorlois.
    do: attack
    who: Gorlois
    dice: {initiative: [5, 5], attack: 40, parry: 52}
    foes: [attack]
  - say: An epee adds only 2 to the count and a great sword 9, so you struck first. The strip shows who comes when.
    logged: [first act +2, first act +9, Isaude hits]
    show: turns
  - say: There is time for another thrust before his sword falls. Click him again.
    do: attack
    who: Gorlois
    dice: {attack: 35, parry: 90}
  - say: Your skill gives three attacks, and a parry uses one up. Keep the last, and end your turn.
    do: wait
    dice: {attack: 30, parry: 25}
  - say: The great sword fell at last, and the attack that you kept parried it.
    logged: [Isaude parries]
    show: log
  - say: Once the slowest has acted, time is cut off and everyone declares again. A quick weapon gets more blows, and a heavy one harder ones.
    logged: [Cut-off]
