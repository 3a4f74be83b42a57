version: 1
interface_scale: auto
full_screen: false
speed: 2
reduced_motion: false
effects_volume: 75
ambience_volume: 50
choose_details: false
overlays:
- reach
- engagement
legend: true
keys: {}
won:
- broken-ford
lessons_done: []
lesson_offered: false
