# Written by tools/learn_value.py. game/ai/search/value.py says what each feature is.
mythras: {strength: 1.88, attrition: 3.89, numbers: 0.02, might: 1.62, health: 1.72, poise: 3.37, in_reach: 1.35,
  in_lunge: 1.49, free_to_shoot: 0.18, outnumbered: -0.69, in_peril: -0.06, first_blow: 0.16}
mythus: {strength: 1.92, attrition: 1.76, numbers: 1.61, might: 1.4, health: 2.64, poise: -0.06, in_reach: 1.52,
  in_lunge: 0.63, free_to_shoot: 0.05, outnumbered: -0.02, in_peril: -0.36, first_blow: -0.02}
mythcraft: {strength: 1.99, attrition: 3.02, numbers: 1.04, might: 1.8, health: 0.23, poise: 0.06, in_reach: 0.57,
  in_lunge: 0.06, free_to_shoot: 0.34, outnumbered: 0.03, in_peril: 1.41, first_blow: 0.22}
mythwatch: {strength: 2.44, attrition: 2.04, numbers: -0.18, might: 0.71, health: 4.01, poise: 0.09, in_reach: 2.56,
  in_lunge: 1.91, free_to_shoot: -0.37, outnumbered: 0.29, in_peril: 1.33, first_blow: 0.34}
beldora: {strength: 1.33, attrition: 1.38, numbers: 2.59, might: 1.59, health: 1.59, poise: 0.57, in_reach: -0.25,
  in_lunge: 0.55, free_to_shoot: 2.29, outnumbered: -0.77, in_peril: -1.02, first_blow: 0.59}
