# Written by tools/fairness.py --fit: what each system's valuation of a fighter is multiplied by.
mythras:
  heroes: {archer: 1.65, axeman: 1.63, duellist: 1.15, halberdier: 1.13, hoplite: 1.45, huntress: 2.26, man-at-arms: 1.46,
    priest: 1.15, spearman: 1.44, swordsman: 1.25}
  foes: {axeman: 0.87, bandit: 0.75, crocodile: 1.09, crossbowman: 1.56, cutthroat: 1.09, footpad: 1.16, goblin: 0.81,
    lizard-warrior: 0.77, ogre: 0.8, orc: 0.95, skeleton: 1.61, slinger: 1.13, spearman: 1.14, swordsman: 0.99,
    wolf: 0.76, zombie: 0.99}
mythus:
  heroes: {archer: 1.04, billman: 0.99, duellist: 1.54, florentine: 1.7, guard: 1.14, knight: 1.52, mage: 0.85,
    priest: 0.85}
  foes: {archer: 1.11, brigand: 0.78, crossbowman: 1.08, cutthroat: 1.04, guard: 1.15, ogre: 0.87, reaver: 1.2,
    spearman: 1.15, wolf: 0.79}
mythcraft:
  heroes: {berserker: 1.59, cleric: 2.33, ranger: 1.85, rogue: 1.59, sentinel: 1.74, soldier: 1.49}
  foes: {bandit: 1.23, bear: 1.24, bosun: 1.15, goblin: 1.35, hedge-witch: 0.84, moss-troll: 0.81, sailor: 1.28,
    shade: 1.12, skeleton: 1.1, trapper: 0.74, wolf: 1.11}
mythwatch:
  heroes: {gatekeeper: 1.72, reaver: 1.42, scout: 1.79, storyteller: 1.5, trickster: 1.25, warden: 1.79}
  foes: {bandit: 1.26, captain: 1.72, ogre: 0.77, poacher: 1.2, rabble: 1.09, wolf: 1.06}
beldora:
  heroes: {archer: 1.56, berserker: 1.38, flame-warden: 1.14, knight: 1.66, soldier: 1.35, spearman: 1.2}
  foes: {archer: 1.28, bandit: 0.7, cutthroat: 1.54, goblin: 1.1, goblin-slinger: 1.23, ogre: 0.99, soldier: 1.08,
    spearman: 1.54, wolf: 1.02}
