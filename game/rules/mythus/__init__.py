"""Mythus with the alternative timing: secret declarations, a rising count, and a cut-off."""

from game.rules.common.old_style import from_old_style
from game.rules.mythus.ruleset import Mythus

RULES = from_old_style(Mythus())
