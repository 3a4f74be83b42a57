title: Blood and Sand
standoff: true
rules: mythras
map: duelling-ring
briefing: >
  Two schools of gladiators, and no two armed alike. The Oranges wear armour that you can hardly dent, but they
  are clumsy in it and have no stomach for a fall. Do not trade blows: net them, trip them, take their weapons
  away, and then make them yield. The braziers are hot.
round_limit: 20
content:
  fighters:
    plated:
      like: swordsman
      look: {garb: plate, head: great-helm}
      styles: {Sword and shield: {skill: 58}}
      skills: {brawn: 35, evade: 20, willpower: 25}
      armor: {all: full-plate, torso: full-plate, head: full-plate}
      wards: ""
      luck_points: 0
sides:
  - name: The Blue School
    id: blues
    heroes: true
    bonus: [protect, {kind: hurry, rounds: 3}]
    fighters:
      - {name: Nerissa, is: net-fighter, at: [10, 7], with: {styles: {Net and trident: {skill: 88}}, look: {head: long-hair, beard: false, garb: cloth}}}
      - {name: Ox, is: brawler, at: [10, 8]}
      - {name: Cassia, is: swordsman, at: [10, 9], with: {styles: {Sword and shield: {skill: 84}}, weapons: [ball-and-chain, buckler, dagger], wards: "", look: {beard: false}}}
      - {name: Pell, is: slinger, at: [8, 8]}
  - name: The Orange School
    id: oranges
    fighters:
      - {name: Asterion, is: minotaur, at: [14, 8], with: {luck_points: 0, armor: {all: mail}, skills: {evade: 20, willpower: 25}}}
      - {name: Milo, is: plated, at: [14, 7], with: {weapons: [mace, buckler]}}
      - {name: Lash, is: plated, at: [14, 9], with: {weapons: [scimitar, whip]}}
      - {name: Sszar, is: lizard-warrior, at: [15, 8], with: {luck_points: 0, armor: {all: mail}, skills: {evade: 20, willpower: 25}}}
