version: 1
title: Mercenaries
rules: mythras
map: duelling-ring
round_limit: 30
sides:
  - name: The Grey Band
    heroes: true
    objective: defeat
    fighters:
      - name: Fenna
        is: swordsman
        wear:
          luck: 1
          magic: 11
          weapons:
            - {weapon: broadsword, hit_points: 10}
            - {weapon: heater-shield, hit_points: 12}
            - {weapon: dagger, hit_points: 8}
      - name: Ysolt
        is: priest
        wear:
          lost: {right-leg: 1}
          luck: 2
          magic: 14
          weapons:
            - {weapon: mace, hit_points: 6}
            - {weapon: buckler, hit_points: 9}
      - name: Varro
        is: halberdier
        wear:
          lost: {right-leg: 4}
          luck: 0
          magic: 10
          weapons:
            - {weapon: halberd, hit_points: 10}
            - {weapon: shortsword, hit_points: 8}
  - name: Mercenaries
    objective: defeat
    fighters:
      - {is: spearman}
      - {is: axeman}
      - {is: crossbowman}
