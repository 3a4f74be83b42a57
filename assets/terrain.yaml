# Terrain brushes. A map names one with the property "terrain"; a diagram uses its symbol.
open:        {symbol: ".", name: open ground}
wall:        {symbol: "#", blocks_movement: true, blocks_sight: true, cover: full}
low-wall:    {symbol: "=", name: low wall, blocks_movement: true, cover: low}
high-wall:   {symbol: "%", name: chest-high wall, blocks_movement: true, cover: high}
planks:      {symbol: "|", name: plank wall, blocks_movement: true, blocks_sight: true, cover: full, toughness: 4}
fence:       {symbol: "-", blocks_movement: true, cover: low, toughness: 4}
tree:        {symbol: "&", blocks_movement: true, cover: high, toughness: 6}
boulder:     {symbol: "@", blocks_movement: true, cover: high}
rubble:      {symbol: ":", cost: 2, footing: unsteady}
roots:       {symbol: ";", cost: 2, footing: unsteady}
undergrowth: {symbol: '"', cost: 2, concealment: true}
sand:        {symbol: ","}
shallows:    {symbol: "~", cost: 2, water: shallow, footing: unsteady}
deep-water:  {symbol: "$", name: deep water, cost: 2, water: deep}
chasm:       {symbol: "_", elevation: -3}
rise:        {symbol: "^", name: high ground, elevation: 1}
height:      {symbol: "*", name: high ground, elevation: 2}
scramble:    {symbol: "/", name: steep slope, cost: 2, footing: climbing}
crawlway:    {symbol: "'", name: cramped passage, footing: cramped}
fire:        {symbol: "!", hazard: fire, lit: true}
firelight:   {symbol: "+", name: firelit ground, lit: true}
