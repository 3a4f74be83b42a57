"""MythCraft: one fixed order, in which heroes bank action points and monsters count actions."""

from game.rules.common.old_style import from_old_style
from game.rules.mythcraft.ruleset import MythCraft

RULES = from_old_style(MythCraft())
