"""MythCraft: one fixed order, in which heroes bank action points and monsters count actions."""

from game.rules.mythcraft.ruleset import MythCraft

RULES = MythCraft()
