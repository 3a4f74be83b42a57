"""Mythras: d100 skills, action points in cycles, reach, hit locations and special effects."""

from game.rules.common.old_style import from_old_style
from game.rules.mythras.ruleset import Mythras

RULES = from_old_style(Mythras())
