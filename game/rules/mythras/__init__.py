"""Mythras: d100 skills, action points in cycles, reach, hit locations and special effects."""

from game.core.ruleset import Ruleset
from game.rules.mythras.career import CAREER
from game.rules.mythras.content.bodies import Body
from game.rules.mythras.content.characters import Character
from game.rules.mythras.content.gear import Armor, Spell, Weapon
from game.rules.mythras.content.table import Situation, TableRules
from game.rules.mythras.display.editor import EDITOR
from game.rules.mythras.display.explainer import EXPLAINER
from game.rules.mythras.display.overlays import OVERLAYS
from game.rules.mythras.display.panels import PANELS
from game.rules.mythras.odds.forecasts import ODDS
from game.rules.mythras.play.refereeing import REFEREEING
from game.rules.mythras.play.turns import PLAY
from game.rules.mythras.play.wear import Wear
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.tactics.appraisal import TACTICS

RULES = Ruleset(
    id="mythras",
    title="Mythras",
    sections=(Weapon, Armor, Body, Spell, Character),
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
    career=CAREER,
)
