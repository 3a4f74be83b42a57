# Written by tools/learn_value.py. game/ai/search/value.py says what each feature is.
mythras: {strength: 0.47, attrition: 3.44, numbers: 1.79, might: 3.15, health: 0.0, poise: 6.03, in_reach: 2.13,
  in_lunge: 2.07, free_to_shoot: 0.94, outnumbered: -0.86, in_peril: 0.0, first_blow: 0.08}
mythus: {strength: 2.24, attrition: 2.92, numbers: 2.92, might: 0.93, health: 1.61, poise: 0.0, in_reach: 1.17,
  in_lunge: 0.64, free_to_shoot: 0.0, outnumbered: 0.0, in_peril: -1.07, first_blow: 0.0}
mythcraft: {strength: 1.64, attrition: 5.09, numbers: 0.19, might: 2.4, health: 0.0, poise: 3.14, in_reach: 0.29,
  in_lunge: 0.0, free_to_shoot: 1.33, outnumbered: -0.51, in_peril: 0.0, first_blow: 0.46}
mythwatch: {strength: 2.41, attrition: 2.16, numbers: 1.15, might: 0.87, health: 2.73, poise: 0.42, in_reach: 2.47,
  in_lunge: 1.37, free_to_shoot: 0.73, outnumbered: 0.0, in_peril: 0.0, first_blow: 0.27}
beldora: {strength: 1.53, attrition: 1.93, numbers: 0.0, might: 3.2, health: 1.12, poise: 1.9, in_reach: 0.0, in_lunge: 0.36,
  free_to_shoot: 3.39, outnumbered: 0.0, in_peril: -2.34, first_blow: 0.5}
