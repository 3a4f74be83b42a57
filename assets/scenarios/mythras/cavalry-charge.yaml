title: The Cavalry Charge
standoff: true
rules: mythras
map: long-plain
briefing: >
  Stop the pay cart. A hedge of pikes stands before it, and a braced pike turns your own speed against you, so
  charge only those who are not braced. Run for one round and you may Charge in the next, with the horse’s weight behind the lance;
  ride through, turn and come again. The wind makes all shooting Hard.
round_limit: 20
situation: {wind: light}
painted:
  - {level: 2, area: [15, 14, 4, 1]}
sides:
  - name: The Riders
    id: riders
    heroes: true
    objective: {text: Scatter the escort}
    bonus: [protect, {kind: bring-down, target: Paymaster}]
    fighters:
      - {name: Sir Aymer, is: lancer, rides: horse, at: [5, 7]}
      - {name: Dame Elin, is: lancer, rides: horse, at: [5, 9], with: {look: {head: nasal, beard: false}}}
      - {name: Sir Piers, is: lancer, rides: horse, at: [4, 5], with: {look: {head: kettle}}}
      - {name: Temir, is: horse-archer, rides: horse, at: [4, 11]}
  - name: The Escort
    id: escort
    fighters:
      - {name: Paymaster, is: crossbowman, rides: cart, at: [39, 8], with: {weapons: [light-crossbow, shortsword]}}
      - {name: Sir Odo, is: lancer, rides: horse, at: [38, 10], with: {look: {garb: plate}}}
      - {name: Sergeant, is: halberdier, at: [36, 8]}
      - {name: Pike, is: pikeman, count: 3, at: [36, 7]}
