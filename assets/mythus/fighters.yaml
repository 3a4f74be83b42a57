rules: mythus
fighters:
  duellist:
    muscular: {cap: 15, pow: 15, spd: 18}
    neural: {cap: 12, pow: 12, spd: 18}
    steep: 65
    perception: 45
    weapons: [epee]
    armor: leather
    look: {garb: cloth, head: hat, beard: false}

  knight:
    muscular: {cap: 20, pow: 18, spd: 14}
    neural: {cap: 18, pow: 16, spd: 14}
    steep: 65
    perception: 35
    weapons: [great-sword]
    spare: [dagger]
    armor: mail
    look: {garb: mail, head: great-helm}

  florentine:
    muscular: {cap: 17, pow: 16, spd: 16}
    neural: {cap: 15, pow: 14, spd: 16}
    steep: 61
    perception: 40
    weapons: [long-sword, mace]
    armor: mail
    look: {garb: mail, head: long-hair}

  guard:
    archetype: sword-and-shield
    muscular: {cap: 16, pow: 15, spd: 13}
    neural: {cap: 14, pow: 13, spd: 13}
    steep: 45
    perception: 35
    weapons: [mace, shield]
    armor: mail
    look: {garb: mail, head: nasal}

  brigand:
    temperament: bandit
    muscular: {cap: 14, pow: 14, spd: 13}
    neural: {cap: 11, pow: 11, spd: 13}
    steep: 35
    perception: 25
    weapons: [hand-axe]
    armor: leather
    look: {garb: leather, head: bare, beard: true}

  billman:
    archetype: spear
    muscular: {cap: 16, pow: 16, spd: 13}
    neural: {cap: 13, pow: 13, spd: 13}
    steep: 52
    perception: 30
    weapons: [bill-guisarme]
    spare: [dagger]
    armor: leather
    look: {garb: leather, head: kettle}

  spearman:
    like: billman
    steep: 45
    weapons: [spear]
    look: {head: nasal}

  cutthroat:
    archetype: dagger
    role: assassin
    muscular: {cap: 12, pow: 14, spd: 17}
    neural: {cap: 12, pow: 11, spd: 17}
    steep: 55
    second_steep: 38
    perception: 50
    weapons: [dagger, dagger]
    armor: leather
    look: {garb: leather, head: hood}

  archer:
    archetype: archer
    muscular: {cap: 13, pow: 14, spd: 13}
    neural: {cap: 12, pow: 12, spd: 16}
    steep: 55
    perception: 50
    weapons: [bow]
    spare: [dagger]
    armor: leather
    look: {garb: leather, head: hood}

  crossbowman:
    like: archer
    steep: 45
    weapons: [crossbow]
    spare: [hand-axe]
    look: {head: kettle}

  reaver:
    muscular: {cap: 19, pow: 18, spd: 14}
    neural: {cap: 15, pow: 14, spd: 12}
    steep: 50
    intuition: 30
    weapons: [battle-axe]
    armor: leather
    look: {garb: furs, head: horned, beard: true}

  champion:
    like: knight
    steep: 70
    weapons: [long-sword, shield]
    armor: plate
    look: {garb: plate}

  mage:
    muscular: {cap: 11, pow: 10, spd: 12}
    neural: {cap: 13, pow: 12, spd: 14}
    steep: 32
    intuition: 45
    weapons: [staff]
    armor: none
    casting_steep: 70
    heka: 110
    castings: [ember-dart, forked-storm, leaden-limbs]
    look: {garb: robe, head: hat, hair: white, beard: true}

  priest:
    role: support
    muscular: {cap: 14, pow: 13, spd: 12}
    neural: {cap: 14, pow: 13, spd: 12}
    steep: 41
    intuition: 50
    weapons: [mace]
    armor: leather
    casting_steep: 65
    heka: 80
    castings: [mending, quicksilver]
    look: {garb: robe, head: hood}

  wolf:
    archetype: beast
    temperament: pack
    muscular: {cap: 8, pow: 12, spd: 17}
    neural: {cap: 6, pow: 5, spd: 16}
    steep: 45
    perception: 70
    weapons: [bite]
    armor: hide
    pace: 2
    look: {creature: wolf}

  ogre:
    archetype: brute
    role: beefcake
    temperament: beast
    muscular: {cap: 45, pow: 22, spd: 10}
    neural: {cap: 35, pow: 20, spd: 8}
    steep: 45
    intuition: 15
    weapons: [great-club]
    armor: hide
    look: {creature: ogre, garb: furs}
