title: High ground
summary: A hill hides you, and a ledge keeps swords away.
rules: mythras
diagram: |
  ..............
  ****..........
  ****..........
  ****..........
  ****..........
  ..^...***.....
  ......***.....
  ......***.....
content:
  weapons:
    broadsword: {damage: 1d8, size: medium, reach: medium}
    shortspear: {damage: 1d8+1, size: medium, reach: long}
  fighters:
    pupil:
      look: {garb: mail, head: kettle}
      stats: {STR: 12, CON: 12, SIZ: 13, DEX: 12, INT: 13, POW: 11, CHA: 11}
      styles: {Militia drill: {skill: 65}}
      weapons: [shortspear]
    partner:
      look: {garb: leather, head: hood}
      stats: {STR: 12, CON: 12, SIZ: 13, DEX: 12, INT: 13, POW: 11, CHA: 11}
      styles: {Militia drill: {skill: 60}}
      weapons: [broadsword]
    lookout:
      look: {garb: leather, head: hood}
      styles: {Militia drill: {skill: 55}}
      weapons: [short-bow]
sides:
  - name: Militia
    fighters:
      - {is: pupil, name: Oswin, at: [2, 6]}
  - name: Raiders
    fighters:
      - {is: partner, name: Rook, at: [4, 2]}
      - {is: lookout, name: Vesk, at: [10, 6]}
overlays: [reach, engagement]
dice: {initiative: [9, 4, 2]}
steps:
  - say: Vesk has a bow, but no shot. The knoll between him and Oswin is two levels high, and ground above the line from eye to eye blocks sight.
    show: map
    who: Vesk
  - say: Rook waits at the foot of a ledge. Nobody climbs two levels in one step, so go up by the ramp, where each level costs two cells. Click the marked cell.
    do: move
    at: [2, 4]
  - say: Reach counts the greater of cells and levels. A spear spans two of either, so it strikes down from here. Click Rook.
    do: attack
    who: Rook
    dice: {hit: 38, parry: 45}
    foes: [parry]
  - say: On level ground his 45 would have parried. From below it is Hard, and his 60 counts as 40. Pick Scar Foe.
    logged: [lower ground, Rook fails to parry]
    do: scar-foe
    dice: {damage: 2, location: 11, hit: 80}
    foes: [attack]
  - say: A sword spans only one level, and Rook cannot step up the ledge, so all he can hack at is the spear.
    logged: [Rook strikes at the weapon of Oswin]
    show: log
  - say: Take the high ground with a long weapon, and keep a hill between you and their bows. A parapet covers only those who are up behind it.
