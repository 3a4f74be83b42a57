rules: mythras
campaign:
  difficulties:
    easy: {about: "Smaller bands, a fuller purse and a late winter.", days: 100, silver: 400, foes: 0.82, garrison: 0.7}
    fair: {about: "The road as it is meant to be.", days: 85, silver: 250, foes: 1, garrison: 1}
    hard: {about: "More of them, less of everything else.", days: 80, silver: 150, foes: 1.2, garrison: 1.3}

  enemies:
    knives:
      name: The Alley Knives
      problem: Short blades, and quick. Long weapons hold them off, but bring a sidearm for those who get inside.
      calls_for: [longspear, shortsword]
      troops: [{is: cutthroat}, {is: cutthroat}, {is: footpad}, {is: slinger}, {is: bandit}]
      captain: {is: duellist}
      captains: [Silk Marten, Mother Thimble, Jack Whisper, Sweet Agnes, the Dancing Master]
      lands: [village, forest, cave, shore]
      menace: 0.86
    pikes:
      name: The Unpaid Pikes
      problem: Very long spears in a rank. Bring shields to close behind, and short blades for when you have; or shoot.
      calls_for: [target-shield, heater-shield]
      troops: [{is: spearman}, {is: spearman}, {is: levy}, {is: halberdier}, {is: crossbowman}]
      captain: {is: champion}
      captains: [Sergeant Grice, Ensign Harl, Long Tom Arrears, Provost Dunn, Old Muster]
      lands: [ford, snowy-pass, village, moor]
      menace: 1.15
    riders:
      name: The Moss Riders
      problem: Lances at the gallop. Brace long spears against the charge, and keep to broken ground.
      calls_for: [longspear, shortspear]
      troops: [{is: lancer, rides: horse}, {is: horse-archer, rides: horse}, {is: bandit}, {is: skirmisher}]
      captain: {is: lancer, rides: horse}
      captains: [Sir Amory the Landless, Red Isobel, Hotspur Kerr, the Grey Widow, Young Lochlan]
      lands: [moor, shore, ford]
      menace: 0.96
    beasts:
      name: The Hungry Wood
      problem: Teeth, and fast. They have no reach and no armour, so meet them with spears, and cover your legs.
      calls_for: [longspear, leather:legs]
      troops: [{is: wolf}]
      captain: {is: bear}
      captains: [Old Sorrow, the Tithe-Taker, Grandmother, Split-Paw, the Miller’s Bane]
      lands: [forest, snowy-pass, cave, moor]
      menace: 1.04
    dead:
      name: The Restless Dead
      problem: Points slip between a skeleton’s ribs, so bring maces and shields. Keep spears for the zombies.
      calls_for: [mace, mace, great-club]
      troops: [{is: skeleton}, {is: zombie}]
      captain: {is: skeleton}
      captains: [the Barrow King, the Last Abbot, the Drowned Reeve, Captain Nobody, the Bride]
      lands: [ruin, marsh, cave]
      menace: 1.01
    reavers:
      name: The Axe Brothers
      problem: Great axes that no small weapon can parry. Bring large shields, or outreach them and strike first.
      calls_for: [kite-shield, longspear]
      troops: [{is: axeman}, {is: berserker}, {is: bandit}, {is: bandit}, {is: archer}]
      captain: {is: axeman}
      captains: [Ulf Oar-Breaker, Gunnhild the Loud, Ketil Flatnose, Black Asmund, Thora Shipless]
      lands: [shore, ford, marsh, ruin]
      menace: 1

  contracts:
    clear:
      objective: {kind: defeat}
      task: Defeat or rout them
      reasons:
        - "Nobody has come back from {place} since harvest, and the reeve would like to know why."
        - "The parish has passed the hat round. It wants {place} back, and does not ask how."
        - "A widow has sold her loom to pay for this. She would like to be told about {captain} afterwards."
      menace: 0.97
    bounty:
      objective: {kind: assassinate, target: captain}
      task: Bring down {captain}
      reasons:
        - "There is a price on {captain}. The rest are not worth the walk."
        - "Three villages that agree on nothing else have agreed on {captain}."
      menace: 0.98
    hold:
      objective: {kind: defend, zone: centre, rounds: 6}
      task: Hold the {prize} for 6 rounds
      start: centre
      reasons:
        - "The salt carters need time to get clear of {place}."
        - "There are forty people and a bedridden priest on the road behind you, and they are not quick."
      menace: 0.87
    seize:
      objective: {kind: conquer, zone: centre}
      task: Take the {prize}, and hold it for 2 rounds
      enemies: [pikes, reavers, dead, knives]
      enemy_start: centre
      reasons:
        - "Whoever holds {place} holds the road, and just now that is {captain}."
        - "{lord} has been promised {place} by the new moon. Someone will pay to see that promise broken."
      menace: 1.06
    night:
      objective: {kind: survive, rounds: 6}
      task: Hold out for 6 rounds, until dawn
      enemies: [beasts, dead, knives]
      start: centre
      situation: {light: dim}
      reasons:
        - "They come to {place} every night. Tonight you will be there instead of the shepherds."
        - "The bait was to have been a goat, but the goat has been eaten."
      menace: 1.08
    waylay:
      objective: {kind: defeat}
      task: Spring the ambush, and rout them
      enemies: [pikes, riders, reavers]
      situation: {ambush: company}
      reasons:
        - "An innkeeper knows when {captain} will pass {place}, and is tired of not being paid."
        - "They are taking the autumn’s plunder to {lord}, and singing as they go."
      menace: 1.07
    storm:
      objective: {kind: assassinate, target: captain}
      task: Bring down {captain}
      enemy_start: centre
      reasons: [It ends here.]
      menace: 0.97

  advantages:
    bowstrings: {name: Cut bowstrings, about: The marksman on the stronghold’s gate will have nothing to shoot with.}
    unpaid: {name: An empty pay chest, about: The champion hired for the stronghold will go home unpaid.}
    beacon: {name: A dark beacon, about: No relief will be summoned to the stronghold.}
    militia: {name: The villages have risen, about: Two of the militia will stand with the company at the last battle.}
    mercy: {name: A name for mercy, about: "One of the stronghold’s guard, sure of quarter, will not fight.", for_hire: false}
    postern: {name: The postern key, about: The stronghold may be taken by surprise., for_hire: false}
    huntress: {name: A debt of honour, about: A huntress will bring her bow to the last battle., for_hire: false}

  strongholds:
    crowgate:
      lord: {is: man-at-arms, name: Skarre the Tollkeeper, post: reserve}
      wrong: Skarre the Tollkeeper had shut the only pass, and meant to sell the valley its own grain all winter.
      ending: Crowgate fell. They broke the toll bar up for firewood, and the first grain carts went through with the first snow.
      land: castle
      guard: pikes
      contract: storm
      detachments:
        - {troops: [{is: crossbowman, post: shoot}], unless: bowstrings}
        - {troops: [{is: champion, name: The hired champion}], unless: unpaid}
        - {troops: [{is: swordsman}], unless: beacon, arrives: 3}
        - {troops: [{is: bandit}], unless: mercy}
        - {troops: [{is: levy}, {is: levy}], given: militia, friendly: true}
        - {troops: [{is: huntress}], given: huntress, friendly: true}
      situations:
        postern: {ambush: company}
    gallows-minster:
      like: crowgate
      name: Gallows Minster
      lord: {is: man-at-arms, name: Prior Malk, post: reserve}
      wrong: Prior Malk had taken a child from every village as surety for his tithes, and raised the churchyard to guard them.
      ending: Gallows Minster fell. The children were found in the crypt, cold and cross, and were all home before the snow.
      land: ruin
      guard: dead
    wrackhaven:
      like: crowgate
      lord: {is: man-at-arms, name: Queen Hallgerd, post: reserve}
      wrong: Hallgerd, who called herself Queen, had burned the company’s winter quarters with its old captain inside.
      ending: Wrackhaven fell. They burned the longships for the old captain, and stood warm on the sand as the snow began.
      land: stockade
      guard: reavers
