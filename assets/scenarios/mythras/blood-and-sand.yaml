title: Blood and Sand
standoff: true
rules: mythras
map: duelling-ring
briefing: >
  Two schools of gladiators, and no two armed alike. Little here wears armour, but the minotaur outhits you all,
  so do not trade blows: net them, trip them, take their weapons away, and then make them yield. The braziers are
  hot.
round_limit: 20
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
      - {name: Asterion, is: minotaur, at: [14, 8], with: {luck_points: 1}}
      - {name: Milo, is: brawler, at: [14, 7], with: {luck_points: 1, look: {skin: dark, beard: false}}}
      - {name: Lash, is: net-fighter, at: [14, 9], with: {weapons: [scimitar, whip], luck_points: 1, look: {head: nasal}}}
      - {name: Sszar, is: lizard-warrior, at: [15, 8]}
