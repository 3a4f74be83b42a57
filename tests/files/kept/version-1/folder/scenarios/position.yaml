version: 1
title: Position
rules: mythras
map: mirror-field
painted:
  - terrain: low-wall
    cells:
      - [12, 7]
opening:
  turn: vesk
  settings:
    - {fighter: vesk, knob: range, value: touch, toward: aldric}
    - {fighter: aldric, knob: range, value: touch, toward: vesk}
sides:
  - name: Blue
    fighters:
      - name: Vesk
        is: cutthroat
        at: [12, 8]
        faces: [13, 8]
  - name: Orange
    fighters:
      - name: Aldric
        is: spearman
        at: [13, 8]
        faces: [12, 8]
        with:
          weapons: [halberd]
