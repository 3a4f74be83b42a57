version: 1
title: Deserters
rules: beldora
map: mill
round_limit: 30
standoff: true
sides:
  - name: The Grey Band
    heroes: true
    fighters:
      - {name: Fenna, is: soldier}
      - {name: Ysolt, is: flame-warden}
      - {name: Varro, is: archer}
  - name: Deserters
    fighters:
      - {is: spearman}
      - {is: archer}
      - {is: archer}
