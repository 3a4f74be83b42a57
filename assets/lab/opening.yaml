# The position that the reach lab opens on.
title: Reach lab
rules: mythras
map: mirror-field
opening: {turn: vesk}
sides:
  - name: Blue
    fighters:
      - {name: Vesk, is: cutthroat, at: [11, 8]}
  - name: Orange
    fighters:
      - {name: Aldric, is: spearman, at: [13, 8]}
