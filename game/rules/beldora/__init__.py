"""Beldora: whole sides take turns, motion stacks advantage, and armour wears through into injuries."""

from game.rules.beldora.ruleset import Beldora
from game.rules.common.old_style import from_old_style

RULES = from_old_style(Beldora())
