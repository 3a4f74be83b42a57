# Written by tools/learn_value.py. game/ai/search/value.py says what each feature is.
mythras: {strength: 2.12, numbers: 0.53, might: 1.84, health: 2.24, poise: 3.5, in_reach: 2.22, in_lunge: 1.52,
  free_to_shoot: -0.14, outnumbered: -0.99, in_peril: -0.4, first_blow: 0.25}
mythus: {strength: 1.95, numbers: 1.41, might: 2.08, health: 1.46, poise: 0.01, in_reach: 1.18, in_lunge: 0.76,
  free_to_shoot: -0.36, outnumbered: -0.29, in_peril: -0.02, first_blow: -0.04}
mythcraft: {strength: 1.86, numbers: 1.03, might: 1.9, health: 1.73, poise: -0.01, in_reach: 0.79, in_lunge: 0.39,
  free_to_shoot: 0.03, outnumbered: 0.36, in_peril: 0.11, first_blow: 0.19}
mythwatch: {strength: 2.09, numbers: 0.77, might: 0.56, health: 3.14, poise: 0.33, in_reach: 0.93, in_lunge: 0.93,
  free_to_shoot: 0.29, outnumbered: 0.61, in_peril: 0.34, first_blow: 0.28}
beldora: {strength: 2.08, numbers: 0.1, might: 2.11, health: 1.58, poise: -0.02, in_reach: 0.4, in_lunge: 0.15,
  free_to_shoot: 1.99, outnumbered: 0.53, in_peril: -1.29, first_blow: 0.48}
