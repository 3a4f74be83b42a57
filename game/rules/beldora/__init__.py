"""Beldora: whole sides take turns, motion stacks advantage, and armour wears through into injuries."""

from game.core.ruleset import Ruleset
from game.rules.beldora.content import SECTIONS, Situation, TableRules
from game.rules.beldora.display.editor import EDITOR
from game.rules.beldora.display.explainer import EXPLAINER
from game.rules.beldora.display.overlays import OVERLAYS
from game.rules.beldora.display.panels import PANELS
from game.rules.beldora.odds import ODDS
from game.rules.beldora.play.refereeing import REFEREEING
from game.rules.beldora.play.turns import PLAY
from game.rules.beldora.play.wear import Wear
from game.rules.beldora.state import Battle
from game.rules.beldora.tactics.appraisal import TACTICS

RULES = Ruleset(
    id="beldora",
    title="Beldora",
    sections=SECTIONS,
    table_rules=TableRules,
    situation=Situation,
    battle_type=Battle,
    wear=Wear,
    play=PLAY,
    refereeing=REFEREEING,
    odds=ODDS,
    tactics=TACTICS,
    panels=PANELS,
    overlays=OVERLAYS,
    explainer=EXPLAINER,
    editor=EDITOR,
)
