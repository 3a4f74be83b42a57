"""MythCraft as the rest of the game sees it."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.content import Content
from game.core.dice import Formula
from game.core.forecast import Forecast
from game.core.map.grid import Cell
from game.core.overlays import Danger, Link, Shelter, Zone
from game.core.questions import Flow, Option, Question
from game.core.rng import Rng
from game.core.ruleset import Harm
from game.core.view import Condition, Figure, Mark, Sheet, Slot
from game.rules.mythcraft import odds
from game.rules.mythcraft.content import Ability, Armour, Character, Weapon
from game.rules.mythcraft.display import overlays, panels
from game.rules.mythcraft.display.budget import budget
from game.rules.mythcraft.display.editor import MythCraftPoser
from game.rules.mythcraft.display.explainer import MythCraftReferee
from game.rules.mythcraft.play import damage as wounds
from game.rules.mythcraft.play import initiative, stats, turns
from game.rules.mythcraft.play import reach as position
from game.rules.mythcraft.play.attack import Aimed, weapons_in_reach
from game.rules.mythcraft.play.traps import guess_traps
from game.rules.mythcraft.play.unseen import guess_vanished
from game.rules.mythcraft.play.wear import MythCraftWear
from game.rules.mythcraft.situation import Situation
from game.rules.mythcraft.state import Battle, Fighter, Trap
from game.rules.mythcraft.tactics import suggestions
from game.rules.mythcraft.tactics.appraisal import MythCraftTactics


class MythCraft:
    id = "mythcraft"
    title = "MythCraft"
    legend = overlays.LEGEND
    verbs = turns.ACTIONS.verbs
    tactics = MythCraftTactics()
    referee = MythCraftReferee()
    poser = MythCraftPoser()
    sections = (Weapon, Armour, Ability, Character)
    situation = Situation
    wear = MythCraftWear
    battle_type = Battle
    fighter_type = Fighter

    def prepare(self, battle: Battle) -> None:
        laid = battle.situation.traps
        battle.traps = [
            Trap(each.trap, each.side, each.at) for each in laid if battle.setup.board.fits(each.at)
        ]

    def equip(self, fighter: Fighter, content: Content) -> None:
        fighter.most_hp = stats.hit_points(fighter.profile)

    def step(self, battle: Battle) -> Flow[None]:
        return turns.step(battle)

    def admit(self, battle: Battle, fighter: Fighter) -> Flow[None]:
        return initiative.admit(battle, fighter)

    def harm(self, battle: Battle, fighter: Fighter, harm: Harm) -> Flow[None]:
        return wounds.suffer(battle, fighter, harm)

    def object_damage(self, fighter: Fighter) -> Formula:
        blows = (weapon.damage + fighter.score(weapon.attribute) for weapon in fighter.profile.weapons)
        return max(blows, key=lambda damage: damage.mean)

    def settle(self, battle: Battle) -> None:
        position.release_engagements(battle)

    def suggest(self, battle: Battle, question: Question) -> Option:
        return suggestions.suggest(battle, question)

    def forecast(self, battle: Battle, question: Question, option: Option) -> Forecast | None:
        if not question.fighter or not isinstance(option.value, Aimed):
            return None
        attacker, target = battle.fighters[question.fighter], battle.fighters[option.value.target]
        return odds.forecast(battle, attacker, option.value.strike, target)

    def matchup(self, battle: Battle, attacker: Fighter, target: Fighter) -> Forecast | None:
        weapons = weapons_in_reach(battle, attacker, target) if attacker.fighting and target.fighting else []
        return odds.forecast(battle, attacker, weapons[0], target) if weapons else None

    def why_not(self, battle: Battle, fighter: Fighter, verb: str) -> str:
        return turns.ACTIONS.why_not(battle, fighter, verb)

    def budget(self, battle: Battle) -> str:
        return str(budget(battle.setup))

    def order(self, battle: Battle, side: str | None) -> Iterable[Slot]:
        return panels.order(battle, side)

    def sheet(self, battle: Battle, fighter: Fighter, side: str | None) -> Sheet:
        return panels.sheet(battle, fighter)

    def figure(self, fighter: Fighter) -> Figure:
        return panels.figure(fighter)

    def marks(self, battle: Battle, side: str | None) -> Iterable[Mark]:
        return panels.marks(battle, side)

    def surroundings(self, battle: Battle) -> Iterable[Condition]:
        return panels.surroundings(battle)

    def aftermath(self, battle: Battle, fighter: Fighter) -> Iterable[str]:
        return panels.aftermath(fighter)

    def reach(self, battle: Battle, fighter: Fighter) -> Iterable[Zone]:
        return overlays.reach(battle, fighter)

    def links(self, battle: Battle) -> Iterable[Link]:
        return overlays.links(battle)

    def shelter(self, battle: Battle, shooter: Fighter, cell: Cell) -> Shelter:
        return overlays.shelter(battle, shooter, cell)

    def danger(self, battle: Battle, fighter: Fighter) -> Danger:
        return overlays.danger(battle, fighter)

    def guess_secrets(self, battle: Battle, side: str, guesses: Rng) -> None:
        guess_vanished(battle, side, guesses)
        guess_traps(battle, side, guesses)

    def faults(self, battle: Battle) -> Iterable[str]:
        placed = [place.fighter for place in battle.order]
        for fighter in battle.fighters.values():
            if min(fighter.points, fighter.special, fighter.damage) < 0:
                yield f"{fighter.id} has overspent or been overhealed"
            if fighter.fighting and not fighter.hp:
                yield f"{fighter.id} fights on without hit points"
            if fighter.fighting and battle.round and placed.count(fighter.id) != 1:
                yield f"{fighter.id} has {placed.count(fighter.id)} places in the order"
