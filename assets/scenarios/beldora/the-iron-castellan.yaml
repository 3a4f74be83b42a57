title: The Iron Castellan
standoff: true
rules: beldora
map: stronghold
briefing: >
  You are inside the keep, and its lord wears plate from head to foot. Scattered blows are wasted on it: batter
  one spot until it gives, then put fire and steel through the gap. Keep your mage out of reach,
  and be quick, for every fifth round drains Vigor.
features:
  - {kind: door, at: [22, 4]}
  - {kind: barrel, at: [21, 6]}
sides:
  - name: Intruders
    heroes: true
    fighters:
      - {is: soldier, name: Bram, at: [19, 9], with: {weapons: [warhammer, dagger]}}
      - {is: flame-warden, name: Ilse, at: [20, 9]}
      - {is: cutthroat, name: Pike, at: [21, 10]}
      - {is: hedge-mage, name: Old Maud, at: [19, 11]}
  - name: Garrison
    fighters:
      - {is: knight, name: The Castellan, at: [19, 3], with: {quality: fine}}
      - {is: soldier, name: Sergeant, at: [20, 4]}
      - {is: spearman, name: Guard, at: [18, 4]}
      - {is: bandit, name: Sellsword, at: [21, 15], arrives: 2}
