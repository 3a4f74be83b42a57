title: Cover and shooting
summary: A wall hides parts of the body, and a bow takes time to load.
rules: mythras
map: mirror-field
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
      - {is: pupil, name: Maud, at: [10, 8]}
  - name: Raiders
    fighters:
      - {is: partner, name: Vesk, at: [17, 6]}
overlays: [cover]
dice: {initiative: [9, 2]}
steps:
  - say: Vesk has a bow, and stands behind a low wall. It hides his legs and belly, while Maud is in the open.
    show: map
    who: Vesk
  - say: Cover counts only when you are right behind it. Click the marked cell.
    do: move
    at: [8, 6]
    dice: {hit: 20}
    foes: [attack]
  - say: His shot is a hit, and only a shield can parry an arrow. Evading would leave her prone, so trust the wall and pick Take the blow.
    do: no-defense
    dice: {damage: 6, location: 2}
    foes: [rapid-reload]
  - say: The arrow went for her leg, and struck the wall. Cover does not make a shot miss; it stops whatever lands on a hidden part.
    logged: [right leg is unharmed]
    show: log
  - say: Point at Vesk, and the forecast shades what his wall hides. Click to shoot.
    do: attack
    who: Vesk
    dice: {hit: 22}
  - say: He made no defence, so you win an effect. Pick Marksman, which shifts the hit to a neighbouring part of the body.
    do: marksman
    dice: {damage: 4, location: 8}
  - say: The die says abdomen, which is behind the wall. Shift the hit to his chest.
    do: location:chest
  - say: A bow must be loaded again before each shot. Choose Ready.
    logged: [shifted from the abdomen]
    do: ready-weapon:reload
  - say: Shoot from behind something. In any battle, the Cover switch shows which cells are sheltered.
