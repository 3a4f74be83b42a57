rules: mythcraft

# Kicking sand follows the book's own example; the other figures are house rules.
abilities:
  # Anyone can try these four.
  shove:     {use: shove, attribute: STR, against: FORT}
  trip:      {use: trip, attribute: DEX, against: REF, inflicts: prone}
  kick-sand: {use: kick-sand, attribute: DEX, against: ANT, inflicts: blinded}
  menace:    {use: menace, attribute: CHA, against: WILL, inflicts: shaken, reach: 3}

  vanish: {use: vanish, uses: 2, amount: 3}
  snare:  {use: set-trap, uses: 2, reach: 2, bonus: 5, against: REF, damage: 1d6, type: sharp, inflicts: halted}

  hurled-net:     {use: hinder, attribute: STR, against: REF, inflicts: slowed, range: 6, uses: 2}
  grasping-roots: {use: hinder, attribute: END, against: REF, inflicts: slowed, range: 6, magic: true}
  befuddle:       {use: hinder, attribute: INT, against: LOG, inflicts: dazed, range: 8, magic: true}
  miasma:         {use: hinder, attribute: INT, against: FORT, inflicts: sickened, range: 6, magic: true, uses: 2}
  flash-powder:   {use: hinder, attribute: INT, against: ANT, inflicts: blinded, range: 8, uses: 2}
  roar:           {use: hinder, attribute: STR, against: WILL, inflicts: shaken, reach: 4, uses: 1}

  raise-dead: {use: summon, apc: 3}

  ward:      {use: bolster, grants: protected, range: 6}
  war-chant: {use: bolster, grants: empowered, range: 6}

  # Each hero's own.
  shield-bash:  {use: hinder, attribute: STR, against: FORT, damage: 1d6+3, type: blunt, inflicts: engaged, uses: 2}
  leg-sweep:    {use: hinder, apc: 1, attribute: STR, against: REF, inflicts: prone, reach: 2, uses: 2}
  smoke-bomb:   {use: vanish, apc: 1, amount: 2, uses: 1}
  pinning-shot: {use: hinder, apc: 3, attribute: DEX, damage: 1d8+3, type: sharp, inflicts: slowed, range: 16, uses: 2}
  thunderclap:  {use: hinder, apc: 1, attribute: INT, against: FORT, inflicts: shaken, range: 4, magic: true, uses: 2}
  mend:         {use: heal, heals: 1d8+2, range: 4, uses: 3}
  rage:         {use: rage, apc: 0, amount: 2, uses: 2}
