"""Beldora: whole sides take turns, motion stacks advantage, and armour wears through into injuries."""

from game.rules.beldora.ruleset import Beldora

RULES = Beldora()
