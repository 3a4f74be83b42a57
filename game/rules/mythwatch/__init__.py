"""MythWatch's tactical combat: three Action Points, Stunts, and Resolve in place of wounds."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.dice import Dice, Formula
from game.core.forecast import Forecast
from game.core.map.grid import Cell
from game.core.overlays import Danger, Link, Shelter, Zone
from game.core.questions import Flow, Option, Question
from game.core.ruleset import Harm, Ruleset
from game.core.setup import Entrant, Setup
from game.core.view import Figure, Mark, Sheet, Slot
from game.rules.mythwatch import advice, attacks, forecasts, overlays, panels, resolve, turns
from game.rules.mythwatch.content import Armour, Character, Weapon
from game.rules.mythwatch.posing import MythWatchPoser
from game.rules.mythwatch.reasons import MythWatchReferee
from game.rules.mythwatch.state import Combatant, Fight
from game.rules.mythwatch.tactics import MythWatchTactics
from game.rules.mythwatch.wear import MythWatchWear


class MythWatch(Ruleset[Fight, Combatant]):
    id = "mythwatch"
    title = "MythWatch"
    legend = overlays.LEGEND
    verbs = turns.ACTIONS.verbs
    tactics = MythWatchTactics()
    referee = MythWatchReferee()
    poser = MythWatchPoser()
    sections = (Weapon, Armour, Character)
    wear = MythWatchWear
    battle_type = Fight
    fighter_type = Combatant

    def enlist(self, setup: Setup, entrant: Entrant) -> Combatant:
        fighter = super().enlist(setup, entrant)
        fighter.resolve = fighter.profile.resolve
        return fighter

    def step(self, battle: Fight) -> Flow[None]:
        return turns.step(battle)

    def admit(self, battle: Fight, fighter: Combatant) -> Flow[None]:
        return turns.admit(battle, fighter)

    def harm(self, battle: Fight, fighter: Combatant, harm: Harm) -> Flow[None]:
        return resolve.suffer(battle, fighter, harm)

    def blow(self, battle: Fight, fighter: Combatant) -> Formula:
        """A die that grows with the weapon's damage. The Broken may not attack, not even a thing."""
        damage = max(weapon.damage for weapon in fighter.profile.weapons)
        return Formula() if fighter.broken else Formula((Dice(1, 2 * damage + 2),))

    def settle(self, battle: Fight) -> None:
        turns.settle(battle)

    def suggest(self, battle: Fight, question: Question) -> Option:
        return advice.suggest(battle, question)

    def forecast(self, battle: Fight, question: Question, option: Option) -> Forecast | None:
        return forecasts.forecast(battle, battle.fighters[str(question.fighter)], option)

    def matchup(self, battle: Fight, attacker: Combatant, target: Combatant) -> Forecast | None:
        if not attacker.able or not target.threat:
            return None
        ways = attacks.ways_to_attack(battle, attacker, target, attacks.ready_weapons(battle, attacker))
        return forecasts.attack_forecast(battle, ways[0]) if ways else None

    def why_not(self, battle: Fight, fighter: Combatant, verb: str) -> str:
        return turns.ACTIONS.why_not(battle, fighter, verb)

    def order(self, battle: Fight, side: str | None) -> Iterable[Slot]:
        return panels.order(battle)

    def sheet(self, battle: Fight, fighter: Combatant, side: str | None) -> Sheet:
        return panels.sheet(battle, fighter)

    def figure(self, battle: Fight, fighter: Combatant) -> Figure:
        return panels.figure(fighter)

    def marks(self, battle: Fight, side: str | None) -> Iterable[Mark]:
        return [Mark("Slick: a Move ends here", (cell,), icon="water") for cell in battle.spills]

    def aftermath(self, battle: Fight, fighter: Combatant) -> Iterable[str]:
        return panels.aftermath(fighter)

    def reach(self, battle: Fight, fighter: Combatant) -> Iterable[Zone]:
        return overlays.zones(battle, fighter)

    def links(self, battle: Fight) -> Iterable[Link]:
        return overlays.links(battle)

    def shelter(self, battle: Fight, shooter: Combatant, cell: Cell) -> Shelter:
        return overlays.shelter(battle, shooter, cell)

    def danger(self, battle: Fight, fighter: Combatant) -> Danger:
        return overlays.danger(battle, fighter)

    def faults(self, battle: Fight) -> Iterable[str]:
        yield from super().faults(battle)
        for fighter in battle.fighters.values():
            if not 0 <= fighter.resolve <= fighter.profile.resolve:
                yield f"{fighter.id} has {fighter.resolve} Resolve"
            if fighter.broken and not fighter.major_setbacks:
                yield f"{fighter.id} is Broken without a Major Setback"
            if fighter.fighting and fighter.broken and not fighter.hero:
                yield f"{fighter.id} is no Mythmaker, yet fights on without Resolve"
            if fighter.fighting and battle.round and fighter.id not in battle.order:
                yield f"{fighter.id} has no place in the turn order"


RULES = MythWatch()
