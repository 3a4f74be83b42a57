"""Mythus with the alternative timing: secret declarations, a rising count, and a cut-off."""

from game.rules.mythus.ruleset import Mythus

RULES = Mythus()
