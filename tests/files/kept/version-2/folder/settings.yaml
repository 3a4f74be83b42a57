version: 1
interface_scale: auto
full_screen: false
speed: 2
scrolling: pan
reduced_motion: false
effects_volume: 75
ambience_volume: 50
choose_details: false
stars: false
overlays:
- reach
- engagement
pin_legend: false
log: true
sheet: false
keys:
  all-links: f7
won:
- broken-ford
lessons_done:
- 06-height
lesson_offered: true
