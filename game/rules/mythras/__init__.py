"""Mythras: d100 skills, action points in cycles, reach, hit locations and special effects."""

from game.rules.mythras.ruleset import Mythras

RULES = Mythras()
