title: The Grand Melee
standoff: true
rules: mythus
map: mirror-field
round_limit: 30
briefing: >
  Four houses, two alliances, and the paving in the middle of the field. Each house declares in secret, and your
  ally comes from the far side. Have the paving to yourselves for three turns running, or be the last ones standing.
sides:
  - name: Heron
    heroes: true
    zone: west
    allies: [Stag]
    objective: {kind: conquer, zone: centre, hold: 3, text: Take the paving}
    fighters:
      - {is: duellist, name: Isaude}
      - {is: billman, name: Hodge}
  - name: Boar
    zone: north
    allies: [Raven]
    objective: {kind: conquer, zone: centre, hold: 3, text: Take the paving}
    fighters:
      - {is: reaver, name: Red Ulf}
      - {is: guard, name: Bram}
  - name: Stag
    zone: east
    fighters:
      - {is: florentine, name: Osric}
      - {is: spearman, name: Tam}
  - name: Raven
    zone: south
    fighters:
      - {is: duellist, name: Oriel}
      - {is: spearman, name: Dunn}
