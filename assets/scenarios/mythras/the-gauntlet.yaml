title: The Gauntlet
rules: mythras
map: stronghold
briefing: >
  The gate was left open for you, and it is an ambush: knives behind the posts, and a yard full of bows. The way
  out is the postern on the far side. Only shields parry arrows, so crouch behind yours to double what it covers,
  and cross the yard while they reload.
round_limit: 12
situation: {ambush: garrison}
content:
  fighters:
    stormer:
      like: swordsman
      weapons: [broadsword, tower-shield, dagger]
      styles: {Sword and shield: {skill: 76}}
      armor: {all: scale, torso: mail, head: mail}
      skills: {endurance: 65, perception: 70, willpower: 65}
      wards: chest
    bowman: {like: archer, styles: {Bow and blade: {skill: 78}}, weapons: [bow, club]}
sides:
  - name: The Storming Party
    id: stormers
    heroes: true
    objective: {kind: escape, zone: exit, count: 2, text: Get two out by the postern}
    bonus: [protect]
    fighters:
      - {name: Oswin, is: stormer, at: [12, 9]}
      - {name: Bertram, is: stormer, at: [12, 10], with: {weapons: [mace, buckler, dagger]}}
      - {name: Hild, is: stormer, at: [11, 9], with: {look: {beard: false}}}
      - {name: Brand, is: stormer, at: [11, 10], with: {weapons: [battleaxe, kite-shield, dagger]}}
  - name: The Garrison
    id: garrison
    fighters:
      - {name: Knife, is: assassin, at: [13, 9]}
      - {name: Knife, is: assassin, at: [13, 10]}
      - {name: Bowman, is: bowman, at: [19, 9]}
      - {name: Bowman, is: bowman, at: [19, 10]}
      - {name: Bowman, is: bowman, at: [23, 9]}
      - {name: Bowman, is: bowman, at: [11, 6]}
      - {name: Bowman, is: bowman, at: [11, 13]}
