title: The Shield Wall
standoff: true
rules: mythras
map: bridge
briefing: >
  A war band is coming over the bridge at a run, and an ogre follows in round 3. Stop the gap with your two
  shields, and keep the long spears in the second rank: they strike past a friend, and no mace can get at them
  while he stands. If a round ends with only the enemy at the end of the bridge, it is lost.
round_limit: 8
situation: {running: [war-band]}
zones:
  bridgehead: [8, 7, 3, 2]
content:
  weapons:
    # Too heavy to throw, so that the front rank keeps its reach.
    phalanx-spear: {like: shortspear, name: Shortspear, hit_points: 10, missile: null}
  fighters:
    front-ranker: {like: hoplite, skills: {evade: 65}, weapons: [phalanx-spear, round-shield, shortsword]}
    second-ranker: {like: front-ranker, weapons: [longspear, shortsword], wards: ""}
    clubman:
      like: berserker
      styles: {Fury: {skill: 95}}
      skills: {evade: 28}
      weapons: [mace, club]
sides:
  - name: The Phalanx
    id: phalanx
    heroes: true
    objective: {kind: defend, zone: bridgehead, rounds: 5, hold: 1, text: Hold the end of the bridge}
    bonus: [protect, {kind: bring-down, target: Hrolf}]
    fighters:
      - {name: Doros, is: front-ranker, at: [10, 7]}
      - {name: Kleon, is: front-ranker, at: [10, 8]}
      - {name: Thais, is: second-ranker, at: [9, 8], with: {look: {beard: false}}}
      - {name: Lykos, is: second-ranker, at: [9, 7], with: {look: {head: bare}}}
  - name: The War Band
    id: war-band
    fighters:
      - {name: Berserker, is: clubman, count: 4, at: [15, 7], with: {luck_points: 2}}
      - {name: Hrolf, is: clubman, at: [13, 8], with: {look: {head: horned}, armor: {all: studded}, luck_points: 2}}
      - {name: Thrall, is: clubman, count: 3, at: [17, 8], with: {look: {garb: cloth, head: bare}}}
      - {name: Grendl, is: ogre, zone: east, arrives: 3}
