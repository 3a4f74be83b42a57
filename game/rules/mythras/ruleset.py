"""Mythras as the rest of the game sees it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from game.core.content import Content
from game.core.dice import D3, Formula
from game.core.forecast import Forecast
from game.core.map.grid import Cell
from game.core.overlays import Danger, Link, Shelter, Zone
from game.core.questions import Flow, Option, Question
from game.core.rng import Rng
from game.core.ruleset import Harm
from game.core.view import Condition, Figure, Mark, Sheet, Slot
from game.rules.mythras import advice, engagement, forecasts, overlays, panels, recovery, turns
from game.rules.mythras.acting import why_barred
from game.rules.mythras.actions import ACTIONS
from game.rules.mythras.arms import equip, held, melee_items
from game.rules.mythras.blows import modifier_of
from game.rules.mythras.bodies import Body
from game.rules.mythras.characters import Character
from game.rules.mythras.damage import suffer_harm
from game.rules.mythras.effects.pressing import counterable
from game.rules.mythras.gear import Armor, Spell, Weapon
from game.rules.mythras.initiative import roll_initiative
from game.rules.mythras.posing import MythrasPoser
from game.rules.mythras.reasons import MythrasReferee
from game.rules.mythras.state import Fight, Ward, Warrior
from game.rules.mythras.table import Circumstances, TableRules
from game.rules.mythras.tactics import MythrasTactics
from game.rules.mythras.wear import MythrasWear


class Mythras:
    id = "mythras"
    title = "Mythras"
    legend = overlays.LEGEND
    verbs = ACTIONS.verbs
    tactics = MythrasTactics()
    referee = MythrasReferee()
    poser = MythrasPoser()
    sections = (Weapon, Armor, Body, Spell, Character)
    table_rules = TableRules
    situation = Circumstances
    wear = MythrasWear
    battle_type = Fight
    fighter_type = Warrior

    def prepare(self, fight: Fight) -> None:
        engagement.settle(fight)

    def equip(self, warrior: Warrior, content: Content) -> None:
        profile = warrior.profile
        equip(warrior, content.get(Weapon, "unarmed"))
        warrior.luck = panels.luck_points(warrior)
        warrior.magic = profile.stats.POW if profile.magic_points is None else profile.magic_points
        if profile.wards and (shields := [item for item in held(warrior) if item.weapon.shield]):
            warrior.ward = Ward(shields[0].id, profile.wards)

    def step(self, battle: Fight) -> Flow[None]:
        return turns.step(battle)

    def admit(self, battle: Fight, fighter: Warrior) -> Flow[None]:
        if fighter.active:
            yield from roll_initiative(battle, fighter)

    def harm(self, battle: Fight, fighter: Warrior, harm: Harm) -> Flow[None]:
        return suffer_harm(battle, fighter, harm)

    def object_damage(self, fighter: Warrior) -> Formula:
        damages = [item.weapon.damage for item in melee_items(fighter) if item.weapon.damage]
        return max(damages, key=lambda damage: damage.mean, default=Formula((D3,))) + modifier_of(fighter)

    def settle(self, battle: Fight) -> None:
        engagement.settle(battle)

    def suggest(self, battle: Fight, question: Question) -> Option:
        return advice.suggest(battle, question)

    def forecast(self, battle: Fight, question: Question, option: Option) -> Forecast | None:
        return forecasts.forecast(battle, question, option)

    def matchup(self, battle: Fight, attacker: Warrior, target: Warrior) -> Forecast | None:
        return forecasts.matchup(battle, attacker, target)

    def why_not(self, battle: Fight, fighter: Warrior, verb: str) -> str:
        if battle.advancing and verb not in ("attack", "dither"):
            return "Only an attack can follow this move."
        return why_barred(battle, fighter, verb) or ACTIONS.why_not(battle, fighter, verb)

    def order(self, battle: Fight, side: str | None) -> Iterable[Slot]:
        return panels.order(battle)

    def sheet(self, battle: Fight, fighter: Warrior, side: str | None) -> Sheet:
        return panels.sheet(battle, fighter, side)

    def figure(self, fighter: Warrior) -> Figure:
        return panels.figure(fighter)

    def marks(self, battle: Fight, side: str | None) -> Iterable[Mark]:
        return panels.marks(battle)

    def surroundings(self, battle: Fight) -> Iterable[Condition]:
        return panels.surroundings(battle)

    def aftermath(self, battle: Fight, fighter: Warrior) -> Iterable[str]:
        return recovery.aftermath(fighter)

    def reach(self, battle: Fight, fighter: Warrior) -> Iterable[Zone]:
        return overlays.reach(battle, fighter)

    def links(self, battle: Fight) -> Iterable[Link]:
        return overlays.links(battle)

    def shelter(self, battle: Fight, shooter: Warrior, cell: Cell) -> Shelter:
        return overlays.shelter(battle, shooter, cell)

    def danger(self, battle: Fight, fighter: Warrior) -> Danger:
        return overlays.danger(battle, fighter)

    def guess_secrets(self, battle: Fight, side: str, guesses: Rng) -> None:
        for warrior in battle.fighters.values():
            if side not in battle.setup.camps[warrior.side]:
                warrior.counters = tuple(
                    replace(c, effect=guesses.choice(counterable(battle))) for c in warrior.counters
                )

    def faults(self, battle: Fight) -> Iterable[str]:
        for warrior in battle.fighters.values():
            if warrior.points < 0 or warrior.luck < 0:
                yield f"{warrior.id} has overspent"
            for foe in battle.fighters.values():
                meant = battle.hostile(warrior, foe) and engagement.would_engage(
                    battle, warrior, warrior.cell, foe
                )
                if meant != (foe.id in warrior.engaged) or warrior.engaged.get(foe.id) != foe.engaged.get(
                    warrior.id
                ):
                    yield f"the engagement of {warrior.id} and {foe.id} is out of date"
