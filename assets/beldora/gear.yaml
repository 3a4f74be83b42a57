# The text lists no equipment or spells, so every figure here is a house rule.
rules: beldora

weapons:  # `damage` gives the types to choose from, each with its modifier to the injury roll.
  dagger:     {art: dagger, damage: {pierce: -1, slash: -2}, to_hit: 1, durability: 8}
  longsword:  {art: sword, damage: {slash: 0, pierce: 0, crush: -3}, durability: 10}
  flaming-longsword: {like: longsword, also: {fire: -2}}
  warhammer:  {art: hammer, damage: {crush: 1, pierce: -1}, durability: 12}
  greataxe:   {art: greataxe, damage: {slash: 2, crush: -1}, to_hit: -1, hands: 2, durability: 10}
  greatclub:  {art: greatclub, damage: {crush: 1}, to_hit: -1, hands: 2, durability: 12}
  spear:      {art: spear, damage: {pierce: 1, crush: -3}, reach: 2, hands: 2, durability: 8}
  lance:      {art: lance, damage: {pierce: 0}, to_hit: -1, reach: 2, durability: 4}
  staff:      {art: staff, damage: {crush: -2}, hands: 2, durability: 8}
  bow:        {kind: missile, art: bow, damage: {pierce: 0}, reach: 20, hands: 2, durability: 6, ammunition: 20}
  sling:      {kind: missile, art: sling, damage: {crush: -1}, reach: 12, durability: 4, ammunition: 8}
  fist:       {kind: natural, damage: {crush: -4}}
  fangs:      {kind: natural, damage: {pierce: 0, slash: -1}, hands: 0, part: head}
  talons:     {kind: natural, damage: {slash: -1}, hands: 0, part: right-leg}
  hooves:     {kind: natural, damage: {crush: 0}, hands: 0, part: right-foreleg}
  firebolt:   {kind: spell, damage: {fire: 0}, reach: 8}

armor:
  padded:  {bonus: 1, points: 2, covers: [chest, abdomen, left-arm, right-arm]}
  leather: {bonus: 1, points: 4, covers: [head, chest, abdomen]}
  mail:    {bonus: 2, points: 7, covers: [head, chest, abdomen, left-arm, right-arm]}
  plate:   {bonus: 4, points: 10, speed: -1, covers: [head, chest, abdomen, left-arm, right-arm, left-leg, right-leg]}
  barding: {bonus: 1, points: 4, covers: [head, forequarters]}

shields:
  shield: {art: round-shield, block: 3, points: 8}
  heater-shield: {like: shield, art: heater-shield}

potions:
  healing-potion: {wounds: 2, rounds: 3}
  mending: {wounds: 1, rounds: 3}

spells:
  firebolt: {bolt: firebolt}
  ward: {ward: 2, dc: 10, reach: 6}
  mend: {healing: mending, dc: 12}
