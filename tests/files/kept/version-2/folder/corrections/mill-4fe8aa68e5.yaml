map: /maps/mill.tmx
terrain: {Boulder: rubble}
