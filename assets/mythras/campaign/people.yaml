rules: mythras
campaign:
  names:
    the-marches:
      women: [
        Ansa, Brida, Cressa, Dagna, Edda, Fenna, Gisla, Hesper, Ilse, Jorun, Kesta, Linnet, Maud, Nessa, Orla, Petra,
        Runa, Sabra, Thais, Una, Vesna, Wren, Ysolt, Zenna, Aldith, Berit, Corra, Elsbet, Hild, Marit, Odile, Sunniva,
        Tamsin, Yrsa, Agna, Bettris, Idony, Lise, Merle, Signy,
      ]
      men: [
        Aldo, Berrin, Corvin, Doros, Edric, Falk, Garrick, Hamo, Ivo, Joss, Kleon, Lykos, Merrin, Nyle, Osric, Pell,
        Quill, Rhun, Sten, Torvald, Ulric, Varro, Wat, Yorath, Anselm, Bram, Cade, Dunstan, Emrys, Godric, Hob, Lorcan,
        Odo, Piers, Rafe, Tancred, Wystan, Col, Drogo, Eskil, Fulk, Gamel, Jory, Madoc, Noll,
      ]
      regions: [the Harrow Marches, the Sallow Reach, the Debatable Lands, the Vale of Ash, the Long Riding, the Salt Hundreds]
      companies:
        The Grey Herons: heron
        The Winter Wolves: paw
        The Uninvited: key-variant
        The Late Risers: owl
        The Oak Company: tree
        The Second Sons: sword-cross
        The Lame Horse: horse-variant
        The Gleaners: barley
      places:
        ford: [Drover’s Ford, Widow’s Crossing, Eel Bridge, Stony Wath, Penny Bridge, Three Alders, Millrace, Abbot’s Ford]
        forest: [Hangman’s Ride, Charcoal Wood, Owl Hollow, Boar Chase, Blackthorn, King’s Covert, Mast Wood, Hermit’s Oak]
        marsh: [Sedge End, Bittern Fen, Drowned Acre, Wisp Moss, Leech Pool, Cold Carr, Withy Isle, Ague Flats]
        snowy-pass: [Raven Gap, Pedlar’s Stair, White Saddle, Goat Gate, Mule’s Rest, Wind Notch, High Cairn, Frost Hause]
        village: [Nether Cobley, Saint Orm’s, Tithe Barton, Goosegreen, Little Mercy, Applegarth, Kiln End, Market Thorn]
        ruin: [Roofless Abbey, Old King’s Hall, Jackdaw Priory, Burnt Minster, Nettle Court, Fool’s Folly, Ivy Keep, Dumb Bell]
        cave: [Tinner’s Deep, Dripping Hole, Giant’s Cellar, Bat Kirk, Old Adit, Salt Gallery, Echo Pot, Smuggler’s Throat]
        shore: [Wrecker’s Strand, Gull Sands, Herring Hythe, Dead Man’s Ebb, Saltpans, Seal Point, Kelp Bay, Lantern Ness]
        moor: [Nine Maidens, Gibbet Moor, Curlew Heath, Peat Hags, Grey Wethers, Beacon Rigg, Whin Common, Lang Barrow]

  pasts:
    ferryman:
      name: Ferry hand
      fights_as: spearman
      gear: [longspear, dagger, leather:torso, leather:head]
      also_knows: [club, target-shield]
      changes: {swim: 30, brawn: 5}
      stories:
        - Poled the ferry for eleven years, until somebody built a bridge.
        - Took the wrong passenger across on the wrong night, and has not been home since.
        - Can tell the depth of any water by its colour, and will, unasked.
    deserter:
      fights_as: swordsman
      gear: [broadsword, heater-shield, dagger, leather:torso, leather:head]
      also_knows: [club, shortspear]
      stories:
        - Was sent for firewood during a siege, and is in a sense still looking.
        - Served three dukes, and was paid by none of them.
        - Was ordered to burn a granary, and walked off with the torch.
    hoplite:
      fights_as: hoplite
      gear: [shortspear, round-shield, shortsword, leather:torso, leather:head]
      also_knows: [club]
      stories:
        - Stood in the line for a city that is now sheep pasture.
        - Was exiled by a margin of one vote, and knows whose.
        - Carries a grandfather’s shield, and has been told to come back with it.
    poacher:
      fights_as: archer
      gear: [short-bow, shortsword, leather:torso]
      also_knows: [club, shortspear, target-shield]
      changes: {stealth: 10}
      stories:
        - Fed a whole village through a bad winter on the bishop’s deer.
        - Has been sentenced to hang in two counties, under two names.
        - Was a gamekeeper by day, and kept both trades busy.
    woodcutter:
      fights_as: axeman
      gear: [great-axe, knife, leather:torso, furs:arms, furs:head]
      also_knows: [great-club, battleaxe, target-shield]
      changes: {combat: 4}
      stories:
        - Felled the wrong oak. It had been holy for six hundred years.
        - Came out of the forest one spring to find the village gone.
        - Says that men are easier than elm, having no grain to speak of.
    watchman:
      name: Town watch
      fights_as: halberdier
      gear: [halberd, shortsword, gambeson:torso, leather:head]
      also_knows: [club, shortspear, target-shield]
      stories:
        - Arrested the mayor’s son, correctly.
        - Called “all’s well” on the one night that it was not.
        - Kept a gate for nine years, and wondered where the road went.
    barber:
      name: Barber
      fights_as: swordsman
      gear: [broadsword, buckler, knife, leather:torso, leather:head]
      also_knows: [club]
      changes: {first-aid: 35, combat: -6}
      stories:
        - Followed an army with a razor and a saw, and got tired of arriving afterwards.
        - Drew a count’s tooth. It was next to the bad one.
        - Has sewn up so many mistakes as to have views on swordplay.
    novice:
      name: Lapsed novice
      fights_as: man-at-arms
      gear: [mace, target-shield, dagger, gambeson:torso, leather:head]
      also_knows: [quarterstaff, shortspear]
      changes: {first-aid: 35, willpower: 5, combat: -8}
      stories:
        - Kept the vow of silence for six years, and has a great deal saved up.
        - Ran the abbey’s infirmary until the abbot sold the beds.
        - Still says the hours, though no longer sure to whom.
    fencer:
      name: Fencer
      fights_as: duellist
      gear: [rapier, dagger, gambeson:torso, gambeson:arms]
      also_knows: [broadsword, buckler]
      changes: {combat: -6}
      stories:
        - Taught a young lord to fence, rather less well than the young lord believed.
        - Won a duel that had been arranged to go the other way.
        - Pawned everything but the sword, and has the tickets in order.
    drover:
      fights_as: spearman
      gear: [shortspear, target-shield, knife, leather:torso, furs:legs]
      also_knows: [club, target-shield]
      changes: {endurance: 8, perception: 10}
      stories:
        - Set out with two hundred head of cattle, and reached the toll with the dog.
        - Has slept indoors four times, and did not care for it.
        - Knows every green road in the country, and who is buried beside it.

  quirks:
    lucky: {about: One more luck point in every battle., changes: {luck: 1}}
    ill-starred: {name: Ill-starred, about: "One luck point fewer, and cheap to keep.", changes: {luck: -1}, wage: -1}
    ox: {name: Strong as an ox, about: "STR +3, and eats for two.", changes: {STR: 3, brawn: 10}, wage: 1}
    fleet: {name: Fleet of foot, about: Moves two metres further., changes: {move: 2}}
    owl-eyed: {name: Owl-eyed, about: Sees in dim light as by day., gift: night-sight, changes: {perception: 10}}
    stubborn: {about: Willpower +25. Seldom yields., changes: {willpower: 25}}
    hard-to-kill: {about: "CON +3 and Endurance +10: heals faster, too.", changes: {CON: 3, endurance: 10}}
    gentle-hands: {about: First Aid +25., changes: {first-aid: 25}}
    hothead: {about: "Combat +8, Evade −15.", changes: {combat: 8, evade: -15}}
    wary: {about: Parries count a size larger until the first attack of a round., gift: defensive-minded}
    tumbler: {about: Evade +10. Stays upright when evading., gift: daredevil, changes: {evade: 10}}
    nosy: {about: Scouts ahead. No foe in a contract goes unseen., scouts: true, changes: {perception: 15}}
    gambler: {about: "Deceit +30 and one more luck point, but always needs an advance.", changes: {deceit: 30, luck: 1}, wage: 2}
    charmer: {about: "CHA +6: everyone is glad to teach, so more experience rolls.", changes: {CHA: 6}}
    vain: {about: "Combat +6, and knows what that is worth.", changes: {combat: 6}, wage: 2}

  masters:
    shield-wall:
      name: Old Sergeant Maur
      teaches: shield-wall
      about: "Shield Wall: in a rank of three, a shield wards one more location."
      silver: 60
    formation:
      name: the Drillmistress
      teaches: formation-fighting
      about: "Formation Fighting: a rank of three costs a disordered foe an action point."
      silver: 80
    defence:
      name: Brother Tortoise
      teaches: defensive-minded
      about: "Defensive Minded: parries count a size larger until the round’s first attack."
      silver: 70
    marksman:
      name: One-Eyed Annis
      teaches: ranged-marksman
      about: "Ranged Marksman: a shot may be shifted to an adjoining location."
      silver: 70
    daredevil:
      name: the Rope-Dancer
      teaches: daredevil
      about: "Daredevil: evades without going to the ground."
      silver: 60
    acrobatics:
      name: Pim the Tumbler
      teaches: acrobatics
      about: "Acrobatics, a new skill: stands in for Evade, and keeps you on your feet. Pim rides along for the month."
      silver: 40

  epithets:
    captains: {deed: felled-captain, names: [Captain’s Bane, the Reckoner, Crest-Taker, the Bailiff]}
    last: {deed: last-standing, names: [the Steadfast, Last-Up, the Gatepost]}
    three: {deed: felled-three, names: [the Red, the Reaper, the Thresher, the Busy]}
    beasts: {deed: felled-beasts, names: [Wolfsbane, Pelt-Taker, the Shepherd]}
    maimed: {deed: maimed, names: [the Remnant, What’s-Left, the Whittled]}
    spared: {deed: cheated-death, names: [Twice-Born, the Unburied, Not-Yet, Crow-Cheater]}
    healer: {deed: saved-a-life, names: [the Needle, Red-Sleeves, the Mender]}
    bearer: {deed: carried, names: [the Mule, Strongback, the Faithful]}
    scarred: {deed: head-scar, names: [Half-Ear, Split-Brow, the Handsome, Crooked-Smile]}
    veteran: {deed: veteran, names: [the Old Hand, Ironside, Long-Road, the Weathered]}
