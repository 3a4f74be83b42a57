# Written by tools/fairness.py --fit: what each system's valuation of a fighter is multiplied by.
mythras:
  heroes: {archer: 1.65, axeman: 1.63, duellist: 1.15, halberdier: 1.13, hoplite: 1.45, huntress: 2.26, man-at-arms: 1.46,
    priest: 1.15, spearman: 1.44, swordsman: 1.25}
  foes: {axeman: 0.87, bandit: 0.75, crocodile: 1.09, crossbowman: 1.56, cutthroat: 1.09, footpad: 1.16, goblin: 0.81,
    lizard-warrior: 0.77, ogre: 0.8, orc: 0.95, skeleton: 1.61, slinger: 1.13, spearman: 1.14, swordsman: 0.99,
    wolf: 0.76, zombie: 0.99}
mythus:
  heroes: {archer: 1.23, billman: 1.27, duellist: 1.48, florentine: 1.39, guard: 1.32, knight: 1.67, mage: 1.01,
    priest: 0.96}
  foes: {archer: 1.08, brigand: 0.76, crossbowman: 0.97, cutthroat: 1.1, guard: 0.96, ogre: 1.14, reaver: 1.14,
    spearman: 1.09, wolf: 0.84}
mythcraft:
  heroes: {berserker: 1.41, cleric: 1.79, ranger: 1.44, rogue: 1.16, sentinel: 1.34, soldier: 1.19}
  foes: {bandit: 1.32, bear: 1.55, bosun: 0.91, goblin: 1.29, hedge-witch: 0.91, moss-troll: 0.89, sailor: 1.02,
    shade: 1.08, skeleton: 1.05, trapper: 0.87, wolf: 1.22}
mythwatch:
  heroes: {gatekeeper: 1.44, reaver: 1.53, scout: 1.42, storyteller: 1.54, trickster: 1.18, warden: 1.21}
  foes: {bandit: 1.16, captain: 1.65, ogre: 0.81, poacher: 1.28, rabble: 1.14, wolf: 1.08}
beldora:
  heroes: {archer: 1.25, berserker: 0.83, flame-warden: 0.95, knight: 1.05, soldier: 0.85, spearman: 0.97}
  foes: {archer: 1.39, bandit: 0.93, cutthroat: 1.13, goblin: 1.15, goblin-slinger: 1.09, ogre: 0.97, soldier: 1.2,
    spearman: 1.54, wolf: 1.1}
