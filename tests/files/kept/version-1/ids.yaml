brushes: [open, wall, low-wall, high-wall, planks, fence, tree, boulder, rubble, roots, undergrowth, sand, shallows,
  deep-water, chasm, rise, height, scramble, crawlway, fire, firelight]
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
      club, mace, ball-and-chain, shortspear, trident, lance, net, whip, quarterstaff, halberd, great-hammer, great-sword,
      tower-shield, short-bow, long-bow, bow, light-crossbow, heavy-crossbow, sling, javelin, stone, bolas]
    armor: [furs, leather, padded, gambeson, studded, ring, linen-cuirass, scale, brigandine, chain, hoplite-plate,
      mail, splint, plated-mail, plate-mail, full-plate]
    bodies: [humanoid, minotaur, tailed-biped, winged-humanoid, quadruped, horse, tailed-quadruped, rat, winged-quadruped,
      insect, serpent, vehicle]
    spells: [avert, befuddle, bladesharp, bludgeon, darkness, disruption, firearrow, fireblade, heal, light, vigor]
    fighters: [wolf, harpy, giant-serpent, giant-ant, crocodile, lizard-warrior, ogre, goblin, goblin-runt, cart,
      orc, skeleton, minotaur, minotaur-guard, bear, horse, dragon, bandit, giant-rat, troll, zombie, spearman,
      swordsman, cutthroat, archer, axeman, hoplite, halberdier, man-at-arms, lancer, horse-archer, skirmisher,
      slinger, crossbowman, huntress, duellist, champion, net-fighter, brawler, berserker, assassin, footpad, wizard,
      priest, witch, levy, ruffian]
    options: [reach, advance_and_strike, flat_action_points, short_effect_list, combat_fatigue, luck_on_every_roll]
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
    weapons: [dagger, longsword, battle-axe, morningstar, glaive, greataxe, crossbow, arbalest, cutlass, rusty-blade,
      stiletto, shortbow, sling, boathook, tree-limb, great-club, bite, claws, grave-bolt]
    armour: [leather, mail, plate]
    abilities: [shove, trip, kick-sand, menace, vanish, snare, hurled-net, grasping-roots, befuddle, miasma, roar,
      raise-dead, ward, war-chant, mend, rage]
    fighters: [soldier, sentinel, rogue, ranger, berserker, cleric, bandit, sailor, wolf, bear, ogre, shade, trapper,
      bosun, moss-troll, skeleton, goblin, bonecaller, hedge-witch]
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
      goblin, goblin-slinger, ogre, harpy, wolf, rat, horse, warhorse]
    options: [reflex_order, resurrection]
