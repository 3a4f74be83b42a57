# What the builder offers under Conditions, by system: each is a scenario's `situation`.
# $first is the first side's id, $enemy that of its first enemy and $enemies those of them all.
# $midfield is a rectangle in the middle of the map.
mythras:
  Dusk: {light: dim}
  Night: {light: dark}
  Fog: {fog: true}
  Strong wind: {wind: strong}
  First side ambushes: {ambush: $first}
  First side is ambushed: {ambush: $enemy}
mythus:
  Night: {dark: true}
  Rain: {weather: rain}
  Fog: {weather: fog}
  First side ambushes: {surprise: {$enemy: roll}}
  First side is ambushed: {surprise: {$first: roll}}
mythcraft:
  Rockslide on everyone:
    hazards: [{name: Rockslide, bonus: 4, damage: 1d8, type: blunt, inflicts: prone, areas: [$midfield]}]
  Foul air on heroes alone:
    hazards:
      - {name: Foul air, bonus: 3, against: FORT, damage: 1d6, type: toxic, areas: [$midfield], spares: $enemies}
beldora:
  First side ambushes: {surprised: $enemies}
  First side is ambushed: {surprised: [$first]}
