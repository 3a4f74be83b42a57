"""Beldora as the rest of the game knows it."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.content import Content
from game.core.dice import Formula
from game.core.forecast import Forecast
from game.core.map.grid import Cell
from game.core.overlays import Danger, Link, Shelter, Zone
from game.core.questions import Flow, Option, Question
from game.core.ruleset import Harm
from game.core.view import Condition, Figure, Mark, Sheet, Slot
from game.rules.beldora import (
    advice,
    forecasts,
    injuries,
    motion,
    overlays,
    panels,
    play,
    strikes,
    threat,
    turns,
)
from game.rules.beldora.aftermath import aftermath
from game.rules.beldora.content import (
    Armor,
    Body,
    Healing,
    InjuryTable,
    Profile,
    Shield,
    Situation,
    Spell,
    TableRules,
    Weapon,
)
from game.rules.beldora.posing import BeldoraPoser
from game.rules.beldora.reasons import BeldoraReferee
from game.rules.beldora.state import Armament, Battle, Fighter
from game.rules.beldora.tactics import BeldoraTactics
from game.rules.beldora.wear import BeldoraWear


class Beldora:
    id = "beldora"
    title = "Beldora"
    legend = overlays.LEGEND
    verbs = play.ACTIONS.verbs
    tactics = BeldoraTactics()
    referee = BeldoraReferee()
    poser = BeldoraPoser()
    sections = (Body, InjuryTable, Weapon, Armor, Shield, Healing, Spell, Profile)
    table_rules = TableRules
    situation = Situation
    wear = BeldoraWear
    battle_type = Battle
    fighter_type = Fighter

    def equip(self, fighter: Fighter, content: Content) -> None:
        profile = fighter.profile
        weapons = (*profile.weapons, profile.unarmed)
        fighter.armaments = [Armament(each, profile.durability(each), each.ammunition) for each in weapons]
        fighter.armor = {part.id: profile.armor_points(part) for part in fighter.parts}
        fighter.wounds = dict.fromkeys(fighter.armor, 0)
        fighter.shield, fighter.potions = profile.shield_points, list(profile.potions)
        fighter.vigor, fighter.morale = profile.vigor, profile.morale

    def step(self, battle: Battle) -> Flow[None]:
        return play.step(battle)

    def admit(self, battle: Battle, fighter: Fighter) -> Flow[None]:
        return turns.admit(battle, fighter)

    def harm(self, battle: Battle, fighter: Fighter, harm: Harm) -> Flow[None]:
        return injuries.suffer_harm(battle, fighter, harm)

    def object_damage(self, fighter: Fighter) -> Formula:
        return strikes.blow(fighter)

    def settle(self, battle: Battle) -> None:
        threat.reveal_the_seen(battle)

    def suppose_walk(self, battle: Battle, mover: Fighter, cell: Cell) -> None:
        if cell != mover.cell:
            mover.motion = motion.motion_after(battle, mover, battle.board.grid.distance(mover.cell, cell))
            mover.crouched = False

    def suggest(self, battle: Battle, question: Question) -> Option:
        return advice.suggest(battle, question)

    def forecast(self, battle: Battle, question: Question, option: Option) -> Forecast | None:
        return forecasts.forecast(battle, option)

    def matchup(self, battle: Battle, attacker: Fighter, target: Fighter) -> Forecast | None:
        return forecasts.matchup(battle, attacker, target)

    def why_not(self, battle: Battle, fighter: Fighter, verb: str) -> str:
        return play.ACTIONS.why_not(battle, fighter, verb)

    def order(self, battle: Battle, side: str | None) -> Iterable[Slot]:
        return panels.order(battle)

    def sheet(self, battle: Battle, fighter: Fighter, side: str | None) -> Sheet:
        return panels.sheet(battle, fighter)

    def figure(self, fighter: Fighter) -> Figure:
        return panels.figure(fighter)

    def marks(self, battle: Battle, side: str | None) -> Iterable[Mark]:
        return panels.marks(battle)

    def surroundings(self, battle: Battle) -> Iterable[Condition]:
        return panels.surroundings(battle)

    def aftermath(self, battle: Battle, fighter: Fighter) -> Iterable[str]:
        return aftermath(battle, fighter)

    def reach(self, battle: Battle, fighter: Fighter) -> Iterable[Zone]:
        return overlays.reach(battle, fighter)

    def links(self, battle: Battle) -> Iterable[Link]:
        return overlays.links(battle)

    def shelter(self, battle: Battle, shooter: Fighter, cell: Cell) -> Shelter:
        return overlays.shelter(battle, shooter, cell)

    def danger(self, battle: Battle, fighter: Fighter) -> Danger:
        return overlays.danger(battle, fighter)

    def faults(self, battle: Battle) -> Iterable[str]:
        for fighter in battle.fighters.values():
            stores = (
                fighter.actions,
                fighter.movement,
                fighter.reactions,
                fighter.vigor,
                fighter.morale,
                fighter.shield,
            )
            if min(*stores, fighter.blood_lost, *fighter.armor.values(), *fighter.wounds.values()) < 0:
                yield f"{fighter.id} has less than nothing of something"
            if fighter.fighting and fighter.felled:
                yield f"{fighter.id} fights on with wounds that should bring it down"
            steed = battle.mount_or_self(fighter)
            if steed is not fighter and (steed.cell != fighter.cell or steed.status is not fighter.status):
                yield f"{fighter.id} rides a mount that is not under it"
