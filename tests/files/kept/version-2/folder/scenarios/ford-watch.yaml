version: 1
title: Ford watch
rules: mythras
map: field-ford-hex-7
round_limit: 30
options: {reach: false}
sides:
  - name: The Grey Band
    heroes: true
    party: mythras-party
    members:
      Zoë:
        at: [4, 8]
      Ysolt:
        at: [3, 7]
      Varro:
        at: [4, 7]
  - name: Raiders
    alarm: {raised_by: casualty, delay: 2}
    gives_quarter: false
    fighters:
      - is: spearman
        at: [22, 12]
        post: hold
      - is: archer
        at: [21, 13]
        hidden: true
      - is: lancer
        rides: horse
        at: [22, 13]
        arrives: alarm
