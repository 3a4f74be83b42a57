# What this release's docs/python.md and docs/commands.md gave.

calls:  # Each one's arguments in order, with their defaults. Those after * are given by name.
  game.start: 'scenario="broken-ford", *, seed=null, seats=null, dice="auto", options=null'
  game.load: path
  match.answer: answer  # The page says option_id, but it has only ever been taken by place.
  match.view: side
  match.log: side=null
  match.forecast: option_id
  match.undo: ""
  match.set_order: fighter, kind, order
  match.copy: ""
  match.imagine: side, seed=0
  match.snapshot: ""
  match.save: path
  view.fighter: fighter_id
  forecast.chance: key

members:
  game: [BadFile, Match]
  bad_file: [problems]
  match: [question, over, winners, sides]
  question: [kind, side, fighter, prompt, options, dice, purpose]
  option: [id, verb, label, hint, cost, target, cell, intent]
  view: [round, fighters, order, objectives]
  fighter: [id, name, side, cell, cells, status, sheet.health]
  place: [fighter, label, current]
  objective: [side, kind, text, status, cells]
  event: [kind, text, detail, actor, target]
  forecast: [headline.probability, expected_damage, assumes, outcomes, chances]
  outcome: [key, label, probability]
  chance: [key, label, probability]

values:
  option.intent: [attack, hinder, move, close, ready, defend, support, retreat, give-up, objective, pass, other]
  fighter.status: [fighting, down, dead, surrendered, fled, awaited]

seats: [human, random, recruit, veteran, master]
orders: [ask, auto, never]
question_kinds: [action, roll, defense, effect]
verbs: [attack, change-range, trip-opponent]

command_lines:  # Each must be understood.
  - ""
  - play
  - play broken-ford --rules mythras --dice manual --seats human,master --map m.tmx --seed 3
  - play broken-ford --option reach --option reach=on --option reach=off
  - play --rules mythus
  - play --rules mythcraft
  - play --rules mythwatch
  - play --rules beldora
  - lab
  - lab --rules mythras --map m.tmx
  - replay save.json
  - list
  - check a.yaml b.yaml
  - render broken-ford -o out.png --overlay reach,engagement,cover
  - simulate broken-ford
  - simulate broken-ford -n 4 --swap --jobs 2 --party us --plot out.png
  - simulate broken-ford --seats recruit,random --map m.tmx --seed 3 --option reach=off
  - odds --attack 65 --parry 60
  - import enemies.json
  - import enemies.json -o out.yaml

json:  # Paths into what each prints with --json, where * is every item.
  list: ["*.id", "*.title", "*.rules", "*.grid", "*.objective", "*.sides", "*.fighters"]
  check {map}: ["*.file", "*.ok", "*.problems", "*.orientation", "*.width", "*.height", "*.tile_layers",
    "*.nonempty_cells", "*.objects"]
  simulate mirror-mythwatch -n 1 --jobs 1 --seats random,random: [battles, wins, win_intervals, draws, timed_out,
    rounds_median, fighters, choices]
  odds --attack 65 --parry 60: [effects.attacker.2, effects.defender.2, effects.neither]
  import {export}: ["*.name", "*.action_points", "*.locations.*.name", "*.locations.*.hp", "*.locations.*.armor",
    "*.weapons"]
