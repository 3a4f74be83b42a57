title: The False Parley
rules: mythras
map: village
briefing: >
  You came to the barn to talk terms, and it is an ambush: their hands are moving to their knives. The surprised
  hold nobody off, so whoever sees it in time must Signal the rest. Then hold the doorway, where they come one at
  a time onto two halberds, and keep Lady Anwen on her feet. The side door is barred, and somewhere there is a
  crossbow.
round_limit: 8
situation: {treachery: plotters}
features:
  - {kind: door, name: side door, at: [21, 4], side: envoys}
content:
  weapons:
    heavy-dagger: {like: dagger, name: Dagger, missile: null}
  fighters:
    plotter:
      like: assassin
      styles: {Quiet work: {skill: 85, traits: [assassination]}}
      skills: {deceit: 50, evade: 32}
      weapons: [heavy-dagger, knife]
sides:
  - name: The Envoys
    id: envoys
    heroes: true
    objective: {kind: defend, zone: barn, rounds: 4, text: Hold the barn until your escort comes}
    bonus: [{kind: bring-down, target: Reeve Mallory}]
    fighters:
      - {name: Lady Anwen, is: duellist, at: [18, 4], with: {look: {head: long-hair, beard: false}}}
      - {name: Bertram, is: halberdier, at: [18, 5], with: {skills: {evade: 65, insight: 65}, look: {garb: plate, head: great-helm}}}
      - {name: Col, is: halberdier, at: [19, 5], with: {skills: {evade: 65}}}
  - name: The Plotters
    id: plotters
    objective: {kind: assassinate, target: Lady Anwen}
    fighters:
      - {name: Reeve Mallory, is: plotter, at: [18, 7], with: {look: {head: hat, beard: true}}}
      - {name: Dunk, is: footpad, at: [17, 7]}
      - {name: Jory, is: plotter, at: [19, 7]}
      - {name: Quarrel, is: crossbowman, at: [14, 11], hidden: true}
      - {name: Villager, is: plotter, count: 4, at: [21, 7], with: {look: {head: bare}}}
