title: Breaking armour
summary: A whole side acts together, so one breaks the armour and the next strikes the gap.
rules: beldora
map: duelling-ring
content:
  weapons:
    longsword: {damage: {slash: 0, pierce: 0, crush: -3}}
  armor:
    leather: {bonus: 1, points: 4}
  fighters:
    pupil: {skills: {melee: 4, defense: 2, stamina: 2}, weapons: [longsword], armor: mail, look: {garb: mail, head: nasal}}
    partner: {skills: {melee: 3, defense: 1}, weapons: [longsword], armor: leather, look: {garb: leather, head: hood}}
sides:
  - name: Company
    heroes: true
    fighters:
      - {is: pupil, name: Aldric, at: [11, 7]}
      - {is: pupil, name: Brida, at: [11, 9], with: {look: {garb: mail, head: long-hair}}}
  - name: Bandits
    fighters:
      - {is: partner, name: Rook, at: [12, 8]}
dice: {initiative: [18, 7]}
steps:
  - say: In Beldora nobody has hit points. Armour wears through part by part, and then come the injuries.
    show: sheet
    who: Rook
  - say: Your whole side acts, in any order that you like. Pick Aldric.
    do: act
    who: Aldric
  - say: Click Rook to attack.
    do: attack
    who: Rook
  - say: A targeted attack names its part. His legs are bare, but a ruined chest brings him down, so pick that.
    do: part:chest
  - say: Each type of damage has its own table. Pick a slash. In a battle the game settles such details for you, unless you hold Shift as you click.
    do: slash
    dice: {attack: 13, injury: 9}
  - say: The leather took that blow in place of an injury, and has little left. Click Brida, to let her act next.
    logged: [loses 3 of 4 points]
    do: switch
    who: Brida
  - say: Click Rook.
    do: attack
    who: Rook
  - say: Strike the same spot.
    do: part:chest
  - say: Slash again.
    do: slash
    dice: {attack: 14, injury: 11}
  - say: The armour broke, and the rest went through as wounds. Let one fighter open a gap, and the next strike it.
    logged: [the armour breaks]
    show: sheet
    who: Rook
