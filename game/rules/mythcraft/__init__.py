"""MythCraft: one fixed order, in which heroes bank action points and monsters count actions."""

from game.core.ruleset import Ruleset
from game.rules.mythcraft.content import Ability, Armour, Character, Situation, Weapon
from game.rules.mythcraft.display.editor import EDITOR
from game.rules.mythcraft.display.explainer import EXPLAINER
from game.rules.mythcraft.display.overlays import OVERLAYS
from game.rules.mythcraft.display.panels import PANELS
from game.rules.mythcraft.odds import ODDS
from game.rules.mythcraft.play.refereeing import REFEREEING
from game.rules.mythcraft.play.turns import PLAY
from game.rules.mythcraft.play.wear import Wear
from game.rules.mythcraft.state import Battle
from game.rules.mythcraft.tactics.appraisal import TACTICS

RULES = Ruleset(
    id="mythcraft",
    title="MythCraft",
    sections=(Weapon, Armour, Ability, Character),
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
