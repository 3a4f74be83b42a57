title: On the wall
summary: A parapet covers you, and height looks over your foe’s cover.
rules: mythras
map: stronghold
content:
  weapons:
    bow: {missile: {damage: 1d8, load: 1}}
  fighters:
    pupil:
      look: {garb: leather, head: long-hair}
      stats: {STR: 12, CON: 12, SIZ: 13, DEX: 12, INT: 13, POW: 11, CHA: 11}
      styles: {Militia drill: {skill: 80}}
      skills: {athletics: 50, brawn: 50, endurance: 50, evade: 60, unarmed: 40, willpower: 50}
      weapons: [bow]
    partner:
      look: {garb: leather, head: hood}
      stats: {STR: 12, CON: 12, SIZ: 13, DEX: 12, INT: 13, POW: 11, CHA: 11}
      styles: {Militia drill: {skill: 55}}
      skills: {athletics: 50, brawn: 50, endurance: 50, evade: 60, unarmed: 40, willpower: 50}
      weapons: [bow]
sides:
  - name: Militia
    fighters:
      - {is: pupil, name: Maud, at: [12, 12]}
  - name: Raiders
    fighters:
      - {is: partner, name: Vesk, at: [5, 12]}
      - {is: partner, name: Hask, at: [12, 14], with: {weapons: [broadsword]}}
overlays: [reach, cover]
dice: {initiative: [9, 4, 2]}
steps:
  - say: The small figures on the ground are levels. Maud is on the stair at level 1, and the wall-walk is at 2. Black teeth mark a cliff, which nobody can step up.
    show: map
    who: Maud
  - say: A line of sight goes from eye to eye, and ground that rises above it blocks it. So Vesk, outside with his bow, cannot see her yet.
    show: map
    who: Vesk
  - say: A step up one level costs two cells of movement. Click the marked cell to climb on to the wall-walk.
    do: move
    at: [11, 13]
    dice: {hit: 20}
    foes: [attack]
  - say: Now Vesk sees her, and his shot is a hit. The parapet hides all but her head and arms from anyone below, so pick Take the blow.
    do: no-defense
    dice: {damage: 6, location: 11}
    foes: [rapid-reload]
  - say: The arrow went for her chest, and struck the parapet.
    logged: [chest is unharmed]
    show: log
  - say: Hask is in the next cell, but two levels down. Reach counts the greater of cells and levels, so his sword falls short. A spear would not.
    show: map
    who: Hask
  - say: Vesk is behind a fence, but nothing covers a target from two levels above. Click him to shoot.
    do: attack
    who: Vesk
    dice: {hit: 22}
  - say: He made no defence, so you win an effect. Pick Marksman.
    do: marksman
    dice: {damage: 3, location: 8}
  - say: On level ground the fence would stop a hit on his legs. Shift this one to his right leg.
    do: location:right-leg
  - say: The arrow went over the fence. Take the high ground when you can; in any battle, point at a cell to read its level.
    logged: [shifted from the abdomen]
