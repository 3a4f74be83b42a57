title: The Salt Road
standoff: true
rules: beldora
map: long-plain
round_limit: 14
briefing: >
  Three porters are bringing the besiegers their salt and arrows. Stop two before they reach the west road. They
  will not stand and fight, and their escort will, so use your horses: ride round the escort and fall on the
  porters. The crown of the knoll hides whoever keeps behind it.
painted:
  - {level: 2, area: [15, 14, 4, 1]}
sides:
  - name: Outriders
    heroes: true
    objective: {kind: cut-supply, target: Porter, count: 2, zone: west-exit, text: Stop two of the porters}
    fighters:
      - {is: lancer, name: Tam, rides: warhorse, at: [20, 1]}
      - {is: lancer, name: Wren, rides: warhorse, at: [22, 1]}
      - {is: archer, name: Linnet, at: [16, 13]}
      - {is: soldier, name: Garrick, at: [15, 12]}
  - name: Convoy
    fighters:
      - {is: bandit, name: Porter, count: 3, at: [39, 8], with: {weapons: [dagger], speed: -3, look: {garb: cloth}}}
      - {is: spearman, name: Hask, at: [35, 7]}
      - {is: soldier, name: Jory, at: [35, 9]}
      - {is: archer, name: Nessa, at: [37, 6]}
