rules: mythras
spells:
  avert: {works: avert, ranged: true, summary: "Ends an enemy’s spell, or counters one as it is cast."}
  befuddle: {works: befuddle, ranged: true, resisted_by: willpower, summary: "Can only defend, until it or a friend is attacked."}
  bladesharp: {works: bladesharp, summary: "An edge or point does a die step more."}
  bludgeon: {works: bludgeon, summary: "A blunt weapon does a die step more."}
  darkness: {works: darkness, ranged: true, concentration: true, summary: "Dims an area while the caster is undisturbed."}
  disruption: {works: disruption, ranged: true, resisted_by: endurance, damage: 1d3, summary: "1d3 to one location, past all armour."}
  firearrow: {works: firearrow, damage: 1d3, summary: "Missiles do 1d3 more."}
  fireblade: {works: fireblade, damage: 1d3, summary: "A melee weapon does 1d3 more; a wooden one burns away."}
  heal: {works: heal, summary: "Mends a Minor wound; stops bleeding and dying."}
  light: {works: light, ranged: true, concentration: true, summary: "Shines like a lantern, or ends Darkness."}
  vigor: {works: vigor, summary: "Fatigue from exertion is ignored."}
