# What this release's docs/python.md, docs/bot.md and docs/commands.md gave.

calls:  # Each one's arguments in order, with their defaults. Those after * are given by name.
  game.start: 'scenario="broken-ford", *, seed=null, seats=null, dice="auto", options=null, deploy=false'
  game.load: path
  game.campaign: 'seed=null, difficulty="fair", *, second_player="none", single_save=false, deploy=false, opponent'
  game.load_campaign: path
  match.answer: answer  # The page says option_id, but it has only ever been taken by place.
  match.view: side, *, numbers=true
  match.log: side=null, *, numbers=true
  match.forecast: option_id
  match.suggest: ""
  match.undo: ""
  match.rewind: ""
  match.take_back_roll: ""
  match.concede: side
  match.roll_for_me: ""
  match.set_dice: dice, *, roll_for=[]
  match.set_order: fighter, kind, order
  match.copy: ""
  match.imagine: side, seed=0
  match.snapshot: ""
  match.save: path
  view.fighter: fighter_id
  view.board.distance: a, b
  view.board.sees: a, b
  view.board.can_step: a, b
  view.board.terrain: cell
  forecast.chance: key
  run.answer: answer  # Likewise.
  run.suggest: ""
  run.advance: ""
  run.retreat: ""
  run.rename: name, member=null
  run.chronicle: ""
  run.export: path
  run.snapshot: ""
  run.save: path

arguments:  # Each set must be taken.
  game.start:
    - {dice: auto, deploy: true, options: {reach: false}}
    - {dice: manual, deploy: secret}
    - {dice: players, seats: {raiders: random}}
  game.campaign:
    - {difficulty: easy, second_player: none, single_save: true}
    - {difficulty: fair, second_player: shares, deploy: true, opponent: recruit}
    - {difficulty: hard, second_player: enemy}

amendments:  # Each change's fields. Those in brackets may be left out.
  move: fighter, cell, [note]
  hurt: fighter, amount, [part], [note]
  heal: fighter, amount, [part], [note]
  condition: fighter, condition, [on=true], [note]
  restore: fighter, [pool="points"], [amount=1], [note]
  ease: fighter, steps, [note]
  roll: fighter, skill, [rating], [target], [against], [against_skill], [against_rating], [note]
  spend: fighter, note
  add: side, kind, cell, [name], [hidden=false], [note]
  remove: fighter, [note]
  hide: fighter, [note]
  reveal: fighter, [note]
  ground: cell, terrain, [level], [note]
  wall: cell, across, [terrain="wall"], [note]
  light: light, [note]

members:
  game: [BadFile, Match]
  bad_file: [problems]
  match: [question, over, winners, sides]
  question: [kind, side, fighter, turn, prompt, options, dice, purpose, needs]
  needs: [totals, critical, hits]
  option: [id, verb, label, hint, cost, target, cell, intent]
  view: [round, fighters, order, objectives, links, board.grid, board.width, board.height]
  terrain: [blocks_movement, blocks_sight, cost, cover, elevation]
  fighter: [id, name, side, cell, cells, facing, weapons, status, sheet.health, sheet.points.now, sheet.points.most,
    sheet.parts, sheet.conditions]
  weapon: [name, reach, ready]
  part: [id, name, now, most, armor]
  condition: [id, name, hint]
  link: [first, second, holder]
  place: [fighter, label, current]
  objective: [side, kind, text, status, cells, bonus]
  bonus: [kind, text, state]
  event: [kind, text, detail, actor, target, moment, folded]
  forecast: [headline.key, headline.label, headline.probability, expected_damage, assumes, outcomes, chances, lead,
    foremost, otherwise]
  outcome: [key, label, probability]
  chance: [key, label, probability]
  run: [question, over, won, day, match, company, player, autosave]
  member: [id, name, status, days_to_heal]

values:
  option.intent: [attack, hinder, move, close, ready, defend, support, retreat, give-up, objective, pass, other]
  fighter.status: [fighting, down, dead, surrendered, fled, awaited]
  bonus.state: [open, earned, missed]
  event.kind: [round, end, move, push, strike, shoot, cast, parry, dodge, wound, heal, effect, status, reveal, referee,
    note]
  member.status: [fit, hurt, laid-up, captive]

names:
  grids: [square, hex]
  covers: [none, low, high, full]
  moments: [fall, maiming, breath]
  lights: [bright, dim, dark]
  walls: [wall, door, open-door, open]
  run_question_kinds: [camp, event, carry, tend, prisoner]
  run_battle_options: [retreat]
  settable.mythras: [prone, bleeding, fatigued, stunned, unconscious, shocked, pressed, overextended,
    pinned-down, blinded, surprised, flat-footed, cowed, entangled, poisoned, dying, gripped, grappled,
    weapon-pinned, held-down, surrendered]
  settable.mythus: [prone, surprised, off-balance, dodging, running, surrendered]
  settable.mythcraft: [blinded, dazed, empowered, halted, prone, protected, pursuing, shaken, sickened, slowed,
    engaged, dying, surrendered]
  settable.mythwatch: [prone, dazzled, rallied, surrendered]
  settable.beldora: [prone, bleeding, burning, dazed, flat-footed, reckless, dying, surrendered]

tables:  # The ids in each system's row: of conditions, of forecasts' chances and of pools.
  python.md#Conditions:
    Mythras: [aiming, beaten, bleeding, blinded, braced, counter, cowed, crouched, delaying, dying, entangled,
      fatigued, flat-footed, grappled, gripped, held-down, holding-spell, impaled, outmaneuvered, overextended,
      pinned-down, poisoned, pressed, prone, pulling-blows, running, shocked, stunned, surprised, unconscious,
      unloaded, useless-limb, weapon-pinned, befuddle, bladesharp, bludgeon, firearrow, fireblade, vigor]
    Mythus: [casting, dazed, declared, defensive-stance, dodging, off-balance, offensive-stance, prone,
      quickened, running, slowed, surprised]
    MythCraft: [blinded, bloodied, concealed, dazed, dying, empowered, engaged, halted, hidden, prone,
      protected, pursuing, shaken, sickened, slowed, stable]
    MythWatch: [broken, dazzled, defiant, major-setback, prone, rallied, sentinel, shielded, worn]
    Beldora: [aiming, bleeding, broken, burning, crouched, dazed, dying, flat-footed, flying, healing, holding,
      in-motion, prone, raging, reckless, warded, weary]
  python.md#Forecasts:
    Mythras: [hit, clean-hit, parried, evaded, miss, hurt, win-effects, concede-effects, serious-wound,
      poisoned, hurt-undefended, hurt-defended, concede-on-a-miss, stopped, struck, struck-seriously,
      hurt-countered, hurt-awaited, success, works, fails, unscathed, works-undefended, works-defended, worth,
      worse]
    Mythus: [hit, miss, parried, no-damage, wound, dazed, down, dead, special, fumble, hurt, hurt-otherwise,
      parry, works]
    MythCraft: [hit, miss, dodged, ordinary-hit, critical, bloodied, down, hurt, hit-undefended, success,
      failure]
    MythWatch: [hit, miss, hurt, broken, strong-hit, worn, success, failure, regain-N]
    Beldora: [hit, miss, defended, no-wound, wounded, down, critical, stumble, armor-breaks, hurt,
      hurt-undefended, success, failure]
  referee.md#By system:
    Mythras: [points, luck, magic]
    Mythus: [points, attacks, magic]
    MythCraft: [points]
    MythWatch: [points]
    Beldora: [points, movement, reactions, exert, vigor, morale]

seats: [human, random, recruit, veteran, master]
orders: [ask, auto, never]
question_kinds: [action, roll, defense, effect, deploy]
verbs: [attack, move, change-range, trip-opponent, place, face, wield]  # For shoot, see the acts of Mythus in ids.yaml.

command_lines:  # Each must be understood.
  - ""
  - play
  - play broken-ford --rules mythras --dice manual --seats human,master --map m.tmx --seed 3
  - play broken-ford --option reach --option reach=on --option reach=off
  - play broken-ford --party us --party them --map field-ford-hex-7
  - play --rules mythus
  - play --rules mythcraft
  - play --rules mythwatch
  - play --rules beldora
  - play --referee --deploy in-turn --dice auto
  - play --deploy secret
  - play --deploy off
  - play save.json --dice players --hide-numbers --players-window --players wardens
  - campaign
  - campaign run.json
  - campaign --simulate 3 --difficulty easy --seed 3 --jobs 2
  - lab
  - lab --rules mythras --map m.tmx --party us
  - replay save.json
  - list
  - check a.yaml b.yaml
  - render broken-ford -o out.png --overlay reach,engagement,cover
  - render save.json -o out.png --coordinates --side wardens
  - render save.json -o out.png --referee
  - log save.json
  - log save.json -o out.md --side wardens --hide-numbers
  - log save.json -o out.html --referee
  - log save.json -o out.txt
  - sheets broken-ford -o out.html
  - sheets save.json -o out.html --side wardens
  - generate -o out.tmx
  - generate -o out.tmx --land ford --grid square --seed 3
  - generate -o out.tmx --grid hex
  - simulate broken-ford
  - simulate broken-ford -n 4 --swap --jobs 2 --party us --party them --plot out.png
  - simulate broken-ford --seats recruit,random --map m.tmx --seed 3 --option reach=off
  - odds --attack 65 --parry 60
  - odds position.yaml
  - odds position.yaml --fighter Vesk --foe Aldric --rules beldora -n 200
  - import enemies.json
  - import enemies.json -o out.yaml

inquiries: [--version, --help, play --help]  # Each prints something and succeeds.

json:  # Paths into what each prints with --json, where * is every item.
  list: ["*.id", "*.title", "*.rules", "*.grid", "*.objective", "*.sides", "*.fighters"]
  check {map}: ["*.file", "*.ok", "*.problems", "*.orientation", "*.width", "*.height", "*.tile_layers",
    "*.nonempty_cells", "*.objects"]
  simulate mirror-mythwatch -n 1 --jobs 1 --seats random,random: [battles, seats, wins, win_intervals, draws,
    timed_out, rounds_median, rounds, choices, sides.*.id, sides.*.name, sides.*.any_downed,
    sides.*.any_dying_or_killed, sides.*.any_killed, sides.*.all_downed, sides.*.any_death, sides.*.any_maimed,
    sides.*.any_captured, sides.*.after_defeat, fighters.*.id, fighters.*.name, fighters.*.side, fighters.*.wounded,
    fighters.*.downed, fighters.*.dying, fighters.*.killed, fighters.*.surrendered, fighters.*.fled, fighters.*.death,
    fighters.*.maimed, fighters.*.captured, fighters.*.death_by.battle, fighters.*.death_by.wounds,
    fighters.*.death_by.no_quarter]
  campaign --simulate 1 --jobs 1: [runs, won, battles_median, deaths_median, days_median, difficulty]
  odds --attack 65 --parry 60: [effects.attacker.2, effects.defender.2, effects.neither]
  odds {position} -n 1: [verdict, changes, reasons.*.source, reasons.*.text, attack.title, attack.weapon, attack.now,
    attack.assumes, attack.chances, duel.fights, duel.wins.*.side, duel.wins.*.name, duel.wins.*.share,
    duel.wins.*.least, duel.wins.*.most, duel.deaths, duel.rounds]
  import {export}: ["*.name", "*.action_points", "*.locations.*.name", "*.locations.*.hp", "*.locations.*.armor",
    "*.weapons"]
