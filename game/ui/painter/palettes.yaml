# A list of colours is a ramp, from cool darks to warm lights. Every palette starts as a copy of meadow.
meadow:
  ground: ["#2c4c34", "#466838", "#68823e", "#92984e"]
  earth: ["#7a6042", "#a08258", "#c0a474"]
  sand: ["#9a865e", "#bba578", "#d8c594"]
  water: ["#163c56", "#1d566e", "#2b7480", "#4d928a", "#8aaa8c"]
  stone: ["#33353c", "#6a6a68", "#a39d8b", "#cfc6ab", "#f2e8cc"]
  rock: ["#25272f", "#4f5158", "#827f76", "#b3ab95", "#ded5b8"]
  wood: ["#2e2016", "#5f422a", "#967048", "#caa56e"]
  brush: ["#16342a", "#2f5836", "#5c883e", "#aabe62"]
  crowns:
    - ["#102624", "#204430", "#3e6836", "#749440", "#b8c466"]
    - ["#102624", "#204430", "#3e6836", "#749440", "#b8c466"]
    - ["#122622", "#2c462a", "#587030", "#949c3e", "#d0c86c"]
    - ["#0e2226", "#1a3c36", "#2e5c42", "#588652", "#98b874"]
  needles: ["#0b1e22", "#153634", "#275442", "#4c7c52", "#8fb078"]
  flowers: ["#ece8d2", "#e8d06e", "#b09ed6"]
  bloom: 1.0
  litter: []
  conifers: 0.0
  ferns: 4
  reeds: true
  stagnant: false
  surf: false
  snow: false
  underground: false

autumn:
  ground: ["#3a4a32", "#5a6838", "#838642", "#aa9c54"]
  crowns:
    - ["#2a1a1c", "#5a2c20", "#9c4a22", "#d07e2e", "#f2bc5a"]
    - ["#28221c", "#54421e", "#94722a", "#cca63a", "#f2dc78"]
    - ["#24161e", "#4c2024", "#843226", "#b85a30", "#e49850"]
    - ["#122622", "#2c462a", "#587030", "#949c3e", "#d0c86c"]
    - ["#122622", "#2c462a", "#587030", "#949c3e", "#d0c86c"]
  litter: ["#c8742c", "#dca83e", "#9a4426"]
  bloom: 0.3
  conifers: 0.15

forest:
  ground: ["#213e32", "#365834", "#55743a", "#829048"]
  earth: ["#59472f", "#7f6644", "#a3875a"]
  flowers: ["#8d9be6", "#a8a4ee", "#ece8d2"]
  litter: ["#7d6a34", "#96803c", "#5c4a2a"]
  bloom: 1.4
  conifers: 0.2

moor:
  ground: ["#39483e", "#556644", "#7a824e", "#a39e66"]
  flowers: ["#a56cb4", "#c68cc8", "#8658a0", "#e0c65a"]
  rock: ["#252833", "#4c525f", "#7d838a", "#aeb1ac", "#dfdecd"]
  bloom: 2.6
  conifers: 0.65

highland:
  ground: ["#2e4a3a", "#486840", "#6c8448", "#989e5c"]
  flowers: ["#ece8d2", "#e8d06e", "#8fb2e6"]
  conifers: 0.7

steppe:
  ground: ["#4c6238", "#73823e", "#9c9c4c", "#c2b264"]
  flowers: ["#d8503a", "#f0dc8a", "#ece8d2"]
  bloom: 1.3

shore:
  ground: ["#3c5a3c", "#5c7a42", "#83944e", "#aeac66"]
  sand: ["#a08a64", "#bda880", "#d4c39a"]
  water: ["#123c5e", "#175a7c", "#237e92", "#4aa29e", "#96bfa6"]
  flowers: ["#eab0c4", "#ece8d2"]
  conifers: 0.35
  surf: true
  reeds: false

cave:
  ground: ["#353648", "#4b4a58", "#645f66", "#837872"]
  earth: ["#544a4a", "#6e6056", "#887866"]
  sand: ["#4c4a4e", "#68625e", "#847c70"]
  water: ["#0c2a44", "#114a66", "#1a667c", "#2e8890", "#588c8c"]
  rock: ["#0e0f18", "#2b2c3c", "#55546a", "#898492", "#c4bbb4"]
  brush: ["#1c3034", "#28504c", "#3f7c68", "#7cb890"]
  stone: ["#1c1c28", "#4c4a58", "#7c7682", "#a59ea4", "#cfc6c0"]
  flowers: ["#6fe0e6", "#b391f2"]
  reeds: false
  underground: true

marsh:
  ground: ["#34462f", "#506038", "#727a42", "#9c9858"]
  earth: ["#463c2e", "#65563c", "#86744e"]
  sand: ["#54503a", "#6e6646", "#8a8058"]
  water: ["#10262e", "#1a3c44", "#2e5a58", "#527c6c", "#86a084"]
  wood: ["#241e1a", "#4c4032", "#7e6c50", "#b4a078"]
  brush: ["#222e22", "#48542e", "#7e8440", "#c4b870"]
  crowns:
    - ["#121e20", "#26382e", "#465a3c", "#748450", "#aab478"]
    - ["#161e1c", "#34382a", "#5c5c34", "#8c8446", "#beb26c"]
  flowers: ["#e8d06e", "#ece8d2"]
  bloom: 0.5
  stagnant: true
  ferns: 0

snow:
  ground: ["#8c9cbc", "#a8b8d0", "#c0ccdc", "#d2d8e0"]
  earth: ["#8c92a4", "#9a9aa2", "#b4b4ba"]
  sand: ["#96a4bc", "#aebacc", "#c8d0dc"]
  water: ["#1c3a5a", "#2c587c", "#4c80a0", "#7caabe", "#b0ccd8"]
  rock: ["#1c202e", "#3c4356", "#666e80", "#989eaa", "#d0d4da"]
  stone: ["#2a2e3a", "#585e6c", "#8e929a", "#c4c8ce", "#eef0f4"]
  brush: ["#3a3c44", "#62605c", "#948c7c", "#d8dce0"]
  crowns:
    - ["#38485c", "#2c4648", "#5c787c", "#b4c4d4", "#eef4fa"]
  needles: ["#0c1c26", "#16343a", "#2e5650", "#a4bcc8", "#f0f6fc"]
  bloom: 0
  ferns: 0
  conifers: 1.0
  reeds: false
  snow: true
