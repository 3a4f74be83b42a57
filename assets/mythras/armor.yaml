rules: mythras
armor:
  furs: {points: 1, encumbrance: 2}
  leather: {points: 2, encumbrance: 1}
  padded: {like: leather}
  gambeson: {like: leather}
  studded: {name: Studded leather, points: 3, encumbrance: 2}
  ring: {like: studded, name: Ring armour}
  linen-cuirass: {like: studded}
  scale: {points: 4, encumbrance: 3}
  brigandine: {like: scale}
  chain: {points: 5, encumbrance: 4}
  hoplite-plate: {like: chain}
  mail: {points: 6, encumbrance: 5}
  splint: {like: mail}
  plated-mail: {points: 7, encumbrance: 6}
  plate-mail: {like: plated-mail}
  full-plate: {points: 8, encumbrance: 7}
