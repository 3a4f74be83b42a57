"""MythWatch's tactical combat: three Action Points, Stunts, and Resolve in place of wounds."""

from game.core.ruleset import Ruleset
from game.rules.mythwatch.content import Armour, Character, Weapon
from game.rules.mythwatch.display.editor import EDITOR
from game.rules.mythwatch.display.explainer import EXPLAINER
from game.rules.mythwatch.display.overlays import OVERLAYS
from game.rules.mythwatch.display.panels import PANELS
from game.rules.mythwatch.odds import ODDS
from game.rules.mythwatch.play.refereeing import REFEREEING
from game.rules.mythwatch.play.turns import PLAY
from game.rules.mythwatch.play.wear import Wear
from game.rules.mythwatch.state import Battle
from game.rules.mythwatch.tactics.appraisal import TACTICS

RULES = Ruleset(
    id="mythwatch",
    title="MythWatch",
    sections=(Weapon, Armour, Character),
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
