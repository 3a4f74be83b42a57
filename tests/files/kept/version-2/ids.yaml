brushes: [open, wall, low-wall, high-wall, planks, fence, tree, boulder, rubble, roots, undergrowth, sand, shallows,
  deep-water, chasm, rise, height, scramble, crawlway, fire, firelight]
lands: [ford, forest, marsh, snowy-pass, village, ruin, cave, shore, moor, castle, stockade]
maps:
  beach: [west, east, north, south, centre, boats, camp, dunes, exit]
  bridge: [west, east, north, south, centre, bridge, ford, exit, west-exit]
  broken-ford: [west, east, north, south, centre, ford, bridge, camp, ruin, exit, west-exit]
  cave: [west, east, north, south, centre, lair, ledge, camp, exit, east-exit]
  duelling-ring: [west, east, north, south, centre, ring]
  forest: [west, east, north, south, centre, camp, rise, thicket, exit, west-exit]
  long-plain: [west, east, north, south, centre, near-west, near-east, knoll, exit, west-exit]
  mirror-field: [west, east, north, south, centre]
  ruin: [west, east, north, south, centre, altar, nave, vestry, exit, west-exit]
  standing-stones: [west, east, north, south, centre, circle, exit, west-exit]
  stronghold: [west, east, north, south, centre, gate, yard, wall-walk, breach, keep, vault, barracks, exit, west-exit]
  village: [west, east, north, south, centre, well, cottage, barn, hall, field, exit, west-exit]
systems:
  mythras:
    weapons: [wolf-bite, talons, serpent-fangs, mandibles, crocodile-jaws, great-club, tree-trunk, buckler, target-shield,
      goblin-shield, heater-shield, round-shield, rotten-shield, minotaur-gore, great-axe, minotaur-axe, longspear,
      minotaur-spear, kite-shield, minotaur-shield, bear-bite, bear-claw, hoof, dragon-bite, dragon-claw, dragon-tail,
      rat-bite, rat-claws, troll-claws, troll-bite, unarmed, knife, dagger, main-gauche, shortsword, broadsword,
      longsword, bastard-sword, bastard-sword-two-handed, rapier, scimitar, hand-axe, battleaxe, battleaxe-two-handed,
      club, mace, ball-and-chain, shortspear, trident, lance, net, whip, quarterstaff, pike, halberd, great-hammer,
      great-sword, tower-shield, short-bow, long-bow, bow, light-crossbow, heavy-crossbow, sling, javelin, stone,
      bolas]
    armor: [furs, leather, padded, gambeson, studded, ring, linen-cuirass, scale, brigandine, chain, hoplite-plate,
      mail, splint, plated-mail, plate-mail, full-plate]
    bodies: [humanoid, minotaur, tailed-biped, winged-humanoid, quadruped, horse, tailed-quadruped, rat, winged-quadruped,
      insect, serpent, vehicle]
    spells: [avert, befuddle, bladesharp, bludgeon, darkness, disruption, firearrow, fireblade, heal, light, vigor]
    fighters: [wolf, harpy, giant-serpent, giant-ant, crocodile, lizard-warrior, ogre, goblin, goblin-runt, cart,
      orc, skeleton, minotaur, minotaur-guard, bear, horse, dragon, bandit, giant-rat, troll, zombie, spearman,
      swordsman, cutthroat, archer, axeman, hoplite, halberdier, pikeman, man-at-arms, lancer, horse-archer, skirmisher,
      slinger, crossbowman, huntress, duellist, champion, net-fighter, brawler, berserker, assassin, footpad, wizard,
      priest, witch, levy, ruffian]
    options: [reach, advance_and_strike, flat_action_points, short_effect_list, combat_fatigue, luck_on_every_roll,
      drop_foe_any_missile]
  mythus:
    acts: [attack, await, charge, shoot, cast, move, run, withdraw, dodge, draw, stand-up, speak, interact, flee,
      surrender]
    weapons: [dagger, hand-axe, mace, battle-axe, bill-guisarme, epee, long-sword, great-sword, spear, staff, great-club,
      bow, crossbow, shield, bite]
    armors: [none, hide, leather, mail, plate]
    castings: [ember-dart, forked-storm, leaden-limbs, quicksilver, mending]
    fighters: [duellist, knight, florentine, guard, brigand, billman, spearman, cutthroat, archer, crossbowman,
      reaver, champion, mage, priest, wolf, ogre]
    options: []
  mythcraft:
    weapons: [dagger, longsword, battle-axe, morningstar, glaive, greataxe, crossbow, arbalest, firebolt, sunbeam,
      cutlass, rusty-blade, stiletto, shortbow, sling, boathook, tree-limb, great-club, bite, claws, grave-bolt]
    armour: [leather, mail, plate]
    abilities: [shove, trip, kick-sand, menace, vanish, snare, hurled-net, grasping-roots, befuddle, miasma, flash-powder,
      roar, raise-dead, ward, war-chant, shield-bash, leg-sweep, smoke-bomb, pinning-shot, thunderclap, mend, rage]
    fighters: [soldier, sentinel, rogue, ranger, berserker, cleric, mage, bandit, sailor, bandit-captain, wolf,
      bear, ogre, shade, trapper, bosun, moss-troll, skeleton, goblin, bonecaller, hedge-witch]
    options: []
  mythwatch:
    weapons: [dagger, club, sling, sword, spear, greataxe, longbow, long-knife, fangs, tree-limb]
    armour: [clothing, hide, leather, mail, plate]
    fighters: [warden, scout, gatekeeper, trickster, reaver, storyteller, captain, bandit, poacher, rabble, wolf,
      ogre]
    options: []
  beldora:
    bodies: [humanoid, quadruped]
    injuries: [slash, pierce, crush, fire]
    weapons: [dagger, longsword, flaming-longsword, warhammer, greataxe, greatclub, spear, lance, staff, bow, sling,
      fist, fangs, talons, hooves, firebolt]
    armor: [padded, leather, mail, plate, barding]
    shields: [shield, heater-shield]
    potions: [healing-potion, mending]
    spells: [firebolt, ward, mend]
    fighters: [soldier, spearman, bandit, cutthroat, archer, knight, lancer, berserker, flame-warden, hedge-mage,
      goblin, goblin-slinger, ogre, giant, harpy, wolf, rat, horse, warhorse]
    options: [reflex_order, resurrection]
versus:
  mythras: [spearman, swordsman, axeman, archer, hoplite, halberdier, man-at-arms, duellist, huntress, priest]
  mythus: [duellist, knight, florentine, guard, billman, archer, mage, priest]
  mythcraft: [soldier, sentinel, rogue, ranger, berserker, cleric]
  mythwatch: [warden, scout, gatekeeper, trickster, reaver, storyteller]
  beldora: [soldier, spearman, archer, knight, berserker, flame-warden]
campaign:
  prices: [shortspear, longspear, pike, lance, trident, halberd, knife, dagger, shortsword, rapier, broadsword,
    longsword, great-sword, club, quarterstaff, hand-axe, great-club, mace, battleaxe, great-axe, great-hammer,
    buckler, heater-shield, target-shield, round-shield, kite-shield, tower-shield, sling, short-bow, light-crossbow,
    long-bow, heavy-crossbow, furs, leather, gambeson, studded, ring, scale, brigandine, chain, mail, plated-mail,
    full-plate]
  difficulties: [easy, fair, hard]
  names: [the-marches]
  pasts: [ferryman, deserter, hoplite, poacher, woodcutter, watchman, barber, novice, fencer, drover]
  quirks: [lucky, ill-starred, ox, fleet, owl-eyed, stubborn, hard-to-kill, gentle-hands, hothead, wary, tumbler,
    nosy, gambler, charmer, vain]
  masters: [shield-wall, formation, defence, marksman, daredevil, acrobatics]
  epithets: [captains, last, three, beasts, maimed, spared, healer, bearer, scarred, veteran]
  advantages: [bowstrings, unpaid, beacon, militia, mercy, postern, huntress]
  enemies: [knives, pikes, riders, beasts, dead, reavers]
  contracts: [clear, bounty, hold, seize, night, waylay, storm]
  strongholds: [crowgate, gallows-minster, wrackhaven]
  events: [the-mired-cart, the-gibbet, the-swollen-river, the-plague-house, dice-with-a-quartermaster, the-old-sergeant,
    the-barrow, the-snared-huntress, the-wedding, the-sentry, a-letter-from-home, the-provost, the-armourers-widow,
    the-hot-spring, the-challenge, the-bishops-deer, the-carrier, the-runaway, the-fog, the-beacon-keeper, the-bad-tooth,
    the-old-battlefield, the-burning-mill, the-relic-seller, the-envoy, the-night-watch, the-last-of-the-city]
career:
  skills: [combat, acrobatics, athletics, brawn, deceit, drive, endurance, evade, first-aid, fly, insight, magic,
    perception, ride, stealth, swim, unarmed, willpower]
  new_skills: [acrobatics]
  ratings: [combat, acrobatics, athletics, brawn, deceit, drive, endurance, evade, first-aid, fly, insight, magic,
    perception, ride, stealth, swim, unarmed, willpower, STR, CON, SIZ, DEX, INT, POW, CHA, move, luck]
  gifts: [assassination, beast-back-lancer, blind-fighting, daredevil, defensive-minded, formation-fighting, knockout-blow,
    mounted-combat, ranged-marksman, shield-wall, skirmishing, throw-weapons, unarmed-prowess, beast, bony, dark-sight,
    diving-strike, fireproof, formidable-natural-weapons, grappler, intimidate, leaper, night-sight, regeneration,
    terrifying, trample, undead, vehicle, venomous]
