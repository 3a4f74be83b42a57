"""Mythus with the alternative timing: secret declarations, a rising count, and a cut-off."""

from game.core.ruleset import Ruleset
from game.rules.mythus.content import ActRow, Armor, Casting, Character, Situation, Weapon
from game.rules.mythus.display.editor import EDITOR
from game.rules.mythus.display.explainer import EXPLAINER
from game.rules.mythus.display.overlays import OVERLAYS
from game.rules.mythus.display.panels import PANELS
from game.rules.mythus.odds import ODDS
from game.rules.mythus.play.refereeing import REFEREEING
from game.rules.mythus.play.turns import PLAY
from game.rules.mythus.play.wear import Wear
from game.rules.mythus.state import Battle
from game.rules.mythus.tactics.appraisal import TACTICS

RULES = Ruleset(
    id="mythus",
    title="Mythus",
    round_name="Critical Turn",
    sections=(ActRow, Weapon, Armor, Casting, Character),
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
