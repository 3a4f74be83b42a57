title: Mirror match (MythWatch)
standoff: true
rules: mythwatch
map: mirror-field
briefing: >
  Four Mythmakers face their equals. Every repeated attack loses a die, so spend your third point on a Stunt.
  Break one of them and all their friends lose heart; but the Broken can still Recover.
features:
  - {kind: barrel, at: [11, 6]}
  - {kind: barrel, at: [14, 6]}
  - {kind: barrel, at: [11, 10]}
  - {kind: barrel, at: [14, 10]}
sides:
  - name: West
    heroes: true
    fighters:
      - {is: warden, name: West warden, at: [7, 8]}
      - {is: reaver, name: West reaver, at: [7, 7]}
      - {is: gatekeeper, name: West gatekeeper, at: [7, 9]}
      - {is: scout, name: West scout, at: [6, 8]}
  - name: East
    heroes: true
    fighters:
      - {is: warden, name: East warden, at: [18, 8]}
      - {is: reaver, name: East reaver, at: [18, 7]}
      - {is: gatekeeper, name: East gatekeeper, at: [18, 9]}
      - {is: scout, name: East scout, at: [19, 8]}
