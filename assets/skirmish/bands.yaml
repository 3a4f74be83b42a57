# Whom Quick Skirmish draws on, and where. After a change, run tools/fairness.py.
maps: [broken-ford, bridge, forest, ruin, beach, village, standing-stones, duelling-ring]
companies: [The Free Company, The Road Wardens, The Grey Band, The Sworn Few, The Last Watch, The Ash Spears]
names: [
  Ansa, Berrin, Corvin, Dagna, Edric, Fenna, Garrick, Hesper, Ivo, Jorun, Kestrel, Lorcan,
  Merrin, Nyle, Orla, Perrin, Quill, Rhun, Sabra, Torvald, Una, Varro, Wren, Ysolt,
]
systems:
  mythras:
    heroes: [spearman, swordsman, axeman, archer, hoplite, halberdier, man-at-arms, duellist, huntress, priest]
    foes:
      Brigands: [bandit, cutthroat, footpad, slinger, swordsman]
      Goblin raiders: [goblin, orc, wolf, ogre]
      The restless dead: [skeleton, zombie]
      Marsh folk: [lizard-warrior, crocodile]
      Mercenaries: [spearman, swordsman, crossbowman, axeman]
  mythus:
    heroes: [duellist, knight, florentine, guard, billman, archer, mage, priest]
    foes:
      Outlaws: [brigand, cutthroat, archer, wolf]
      Deserters: [guard, spearman, crossbowman]
      Reavers: [reaver, brigand, ogre]
  mythcraft:
    heroes: [soldier, sentinel, rogue, ranger, berserker, cleric]
    foes:
      Bandits: [bandit, trapper, wolf, goblin]
      Wreckers: [sailor, bosun, hedge-witch]
      The restless dead: [skeleton, shade]
      The wild wood: [wolf, goblin, moss-troll, bear]
  mythwatch:
    heroes: [warden, scout, gatekeeper, trickster, reaver, storyteller]
    foes:
      Bandits: [captain, bandit, poacher, rabble]
      The ogre’s pack: [ogre, wolf, bandit]
  beldora:
    heroes: [soldier, spearman, archer, knight, berserker, flame-warden]
    foes:
      Highwaymen: [bandit, cutthroat, archer]
      Goblin raiders: [goblin, goblin-slinger, wolf, ogre]
      Deserters: [soldier, spearman, archer]
