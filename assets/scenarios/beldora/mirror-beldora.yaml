title: Mirror Field (Beldora)
standoff: true
rules: beldora
map: mirror-field
briefing: >
  Four against four, alike in everything. Your whole side acts in any order you like, so let one fighter
  break a foe's armour and the next strike the same spot.
sides:
  - name: West
    fighters:
      - {is: soldier, name: Aldric, at: [7, 7]}
      - {is: spearman, name: Brida, at: [7, 9]}
      - {is: berserker, name: Corm, at: [7, 8]}
      - {is: archer, name: Della, at: [5, 8]}
  - name: East
    fighters:
      - {is: soldier, name: Osric, at: [18, 7]}
      - {is: spearman, name: Petra, at: [18, 9]}
      - {is: berserker, name: Rurik, at: [18, 8]}
      - {is: archer, name: Sanna, at: [20, 8]}
