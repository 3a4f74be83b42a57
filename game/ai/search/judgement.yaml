# Written by tools/learn_judgement.py: what each trait adds to the chance to win, in hundredths.
# The traits are in game/rules/mythus/tactics/traits.py and game/ai/search/judgement.py.
mythus: {blow_harm_unparried: 1.43, shot_with_friends: 1.13, dodged: 1.08, in_melee: 1.05, blow_harm: 0.96, outreaches: 0.93,
  shot_harm_unparried: 0.81, shot_harm: 0.8, could_charge: 0.78, bow_engaged: 0.75, pincer: 0.75, could_walk_up: 0.69,
  last_parry_spent: 0.69, foes_on_the_move: 0.44, could_be_walked_up_to: 0.36, attack: 0.33, awaited: 0.31, veterans_choice: 0.28,
  dodge: 0.25, shots_dodged: 0.22, blows_after_a_dodge: 0.22, wait: 0.19, shot_forestalls: 0.12, withdraw: 0.08,
  blows_after_a_withdraw: 0.03, taken: 0.02, chargers_dodged: -0.01, ganging_up: -0.03, taken_in_this_turn: -0.07,
  shoot: -0.08, blow_at_the_beset: -0.1, shot_at_the_beset: -0.14, upon_a_shooter: -0.19, charge: -0.22, move: -0.23,
  ahead: -0.28, blow_at_the_dazed: -0.34, shot_at_the_hurt: -0.34, blows_after_a_move: -0.36, back_turned: -0.37,
  blow_forestalls: -0.4, shooters_room: -0.41, from_the_enemy: -0.42, veteran_weighs_it: -0.46, await: -0.47, behind: -0.5,
  shot_at_the_dazed: -0.51, given: -0.54, blow_with_friends: -0.72, apart: -0.76, held_off: -0.79, only_mark: -0.84,
  two_foes: -0.99, from_the_melee: -1.0, veterans_shortfall: -1.15, chargers: -1.3, blow_at_the_hurt: -1.34, walkers: -1.39,
  parting_blows: -1.63}
