# Written by tools/learn_value.py. game/ai/search/value.py says what each feature is.
mythras: {strength: 2.29, numbers: 0.29, might: 1.83, health: 2.36, poise: 2.78, in_reach: 1.45, in_lunge: 1.22,
  free_to_shoot: -0.14, outnumbered: 0.09, in_peril: -0.1, first_blow: 0.2}
mythus: {strength: 2.2, numbers: 0.52, might: 2.08, health: 2.12, poise: -0.0, in_reach: 1.5, in_lunge: 0.5, free_to_shoot: -0.11,
  outnumbered: 0.14, in_peril: -0.3, first_blow: 0.06}
mythcraft: {strength: 1.96, numbers: 0.73, might: 1.51, health: 1.98, poise: -0.09, in_reach: 1.1, in_lunge: 0.73,
  free_to_shoot: -0.38, outnumbered: -0.22, in_peril: 0.28, first_blow: 0.19}
mythwatch: {strength: 2.06, numbers: 0.7, might: 0.43, health: 3.38, poise: 0.33, in_reach: 0.82, in_lunge: 1.1,
  free_to_shoot: 0.49, outnumbered: 0.26, in_peril: 0.03, first_blow: 0.25}
beldora: {strength: 2.02, numbers: 0.97, might: 1.62, health: 2.0, poise: 0.15, in_reach: -0.08, in_lunge: 0.54,
  free_to_shoot: 2.46, outnumbered: 0.41, in_peril: -0.7, first_blow: 0.54}
