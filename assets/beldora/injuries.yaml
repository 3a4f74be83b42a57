# The text refers to these tables but does not print them, so every figure here is a house rule.
rules: beldora

bodies:  # Parts are listed in the order of the location d12.
  humanoid:
    parts:
      - {id: left-leg,  region: leg,   faces: 2, limit: 5}
      - {id: right-leg, region: leg,   faces: 2, limit: 5}
      - {id: left-arm,  region: arm,   faces: 1, limit: 5}
      - {id: right-arm, region: arm,   faces: 1, limit: 5}
      - {id: abdomen,   region: torso, faces: 2, limit: 8}
      - {id: chest,     region: torso, faces: 3, limit: 8}
      - {id: head,      region: head,  faces: 1, limit: 6}
  quadruped:
    parts:
      - {id: left-hind-leg,  region: leg,   faces: 1, limit: 5}
      - {id: right-hind-leg, region: leg,   faces: 1, limit: 5}
      - {id: left-foreleg,   region: leg,   faces: 2, limit: 5}
      - {id: right-foreleg,  region: leg,   faces: 2, limit: 5}
      - {id: hindquarters,   region: torso, faces: 2, limit: 8}
      - {id: forequarters,   region: torso, faces: 3, limit: 8}
      - {id: head,           region: head,  faces: 1, limit: 6}

injuries:
  slash:
    rows:
      - {up_to: 2,  name: a scratch,        wounds: 0, armor: 1}
      - {up_to: 5,  name: a cut,            wounds: 1, armor: 1}
      - {up_to: 8,  name: a gash,           wounds: 2, armor: 2}
      - {up_to: 11, name: a severe slash,   wounds: 3, armor: 3, morale: 1, bleed: 1}
      - {up_to: 12, name: a cleaving wound, wounds: 4, armor: 4, morale: 1, bleed: 1}
  pierce:
    rows:
      - {up_to: 2,  name: a nick,           wounds: 0, armor: 1}
      - {up_to: 5,  name: a puncture,       wounds: 1, armor: 2}
      - {up_to: 8,  name: a deep stab,      wounds: 2, armor: 2}
      - {up_to: 11, name: a severe stab,    wounds: 3, armor: 3, morale: 1, vital: 1}
      - {up_to: 12, name: an impaling stab, wounds: 4, armor: 5, morale: 1, vital: 1}
  crush:
    rows:
      - {up_to: 2,  name: a bruise,          wounds: 0, armor: 1}
      - {up_to: 5,  name: a contusion,       wounds: 1, armor: 2}
      - {up_to: 8,  name: a heavy blow,      wounds: 2, armor: 3, push: true}
      - {up_to: 11, name: a fracture,        wounds: 3, armor: 5, morale: 1, push: true, daze: true}
      - {up_to: 12, name: a shattering blow, wounds: 4, armor: 7, morale: 1, push: true, daze: true, prone: true}
  fire:
    rows:
      - {up_to: 2,  name: a singe,         wounds: 0, armor: 0}
      - {up_to: 5,  name: a blister,       wounds: 1, armor: 1}
      - {up_to: 8,  name: a burn,          wounds: 2, armor: 1, morale: 1}
      - {up_to: 11, name: a severe burn,   wounds: 3, armor: 2, morale: 1, burn: true}
      - {up_to: 12, name: a charring burn, wounds: 4, armor: 3, morale: 1, burn: true}
