"""Mythus as the engine sees it."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.content import Content
from game.core.dice import Dice, Formula
from game.core.forecast import Forecast
from game.core.map.grid import Cell
from game.core.overlays import Danger, Link, Shelter, Zone
from game.core.questions import Flow, Option, Question, done
from game.core.rng import Rng
from game.core.ruleset import Harm
from game.core.view import Condition, Figure, Mark, Sheet, Slot
from game.rules.mythus import advice, odds, overlays, panels, scheduler, timing, wounds
from game.rules.mythus.acts import ACTS
from game.rules.mythus.guesses import guess_declarations
from game.rules.mythus.posing import MythusPoser
from game.rules.mythus.reasons import MythusReferee
from game.rules.mythus.schema import Act, Armor, Casting, PersonaProfile, Scene, Weapon
from game.rules.mythus.state import ACTIONS_PER_TURN, Combat, Persona
from game.rules.mythus.surprise import set_scene
from game.rules.mythus.tactics import MythusTactics
from game.rules.mythus.wear import MythusWear


class Mythus:
    id = "mythus"
    title = "Mythus"
    round_name = "Critical Turn"
    legend = overlays.LEGEND
    verbs = ACTS.verbs
    tactics = MythusTactics()
    referee = MythusReferee()
    poser = MythusPoser()
    sections = (Act, Weapon, Armor, Casting, PersonaProfile)
    situation = Scene
    wear = MythusWear
    battle_type = Combat
    fighter_type = Persona

    def prepare(self, battle: Combat) -> None:
        set_scene(battle)

    def equip(self, persona: Persona, content: Content) -> None:
        persona.held, persona.heka = persona.profile.weapons, persona.profile.heka

    def step(self, battle: Combat) -> Flow[None]:
        yield from scheduler.step(battle)
        self.settle(battle)

    def admit(self, battle: Combat, fighter: Persona) -> Flow[None]:
        scheduler.admit(battle, fighter)
        return done()

    def harm(self, battle: Combat, fighter: Persona, harm: Harm) -> Flow[None]:
        return wounds.suffer(battle, fighter, harm)

    def object_damage(self, fighter: Persona) -> Formula:
        """One die with a third of the weapon's greatest damage for its sides: a long sword's 4d6 is 1d8."""
        heaviest = max((weapon.damage.maximum for weapon in fighter.held if weapon.melee), default=0)
        return Formula((Dice(1, max(2, heaviest // 3)),))

    def settle(self, battle: Combat) -> None:
        for persona in battle.fighters.values():
            wounds.drop_out(battle, persona)

    def suggest(self, battle: Combat, question: Question) -> Option:
        return advice.suggest(battle, question)

    def forecast(self, battle: Combat, question: Question, option: Option) -> Forecast | None:
        return odds.forecast(battle, question, option)

    def matchup(self, battle: Combat, attacker: Persona, target: Persona) -> Forecast | None:
        return odds.matchup(battle, attacker, target)

    def why_not(self, battle: Combat, fighter: Persona, verb: str) -> str:
        if not fighter.declared:
            return ACTS.why_not(battle, fighter, verb)
        if fighter.order and fighter.id == battle.acting:
            if verb in ("wait", "attack" if fighter.order.verb == "await" else fighter.order.verb):
                return ACTS.why_not(battle, fighter, verb)
            return f"{fighter.name} has declared another act."
        return f"{fighter.name} has nothing to declare now."

    def order(self, battle: Combat, side: str | None) -> Iterable[Slot]:
        return panels.timeline(battle, side)

    def sheet(self, battle: Combat, fighter: Persona, side: str | None) -> Sheet:
        return panels.sheet(battle, fighter, side)

    def figure(self, fighter: Persona) -> Figure:
        return panels.figure(fighter)

    def marks(self, battle: Combat, side: str | None) -> Iterable[Mark]:
        return panels.marks(battle, side)

    def surroundings(self, battle: Combat) -> Iterable[Condition]:
        return panels.surroundings(battle)

    def aftermath(self, battle: Combat, fighter: Persona) -> Iterable[str]:
        return wounds.aftermath(fighter)

    def reach(self, battle: Combat, fighter: Persona) -> Iterable[Zone]:
        return overlays.zones(battle, fighter)

    def links(self, battle: Combat) -> Iterable[Link]:
        return overlays.links(battle)

    def shelter(self, battle: Combat, shooter: Persona, cell: Cell) -> Shelter:
        return overlays.shelter(battle, shooter, cell)

    def danger(self, battle: Combat, fighter: Persona) -> Danger:
        return overlays.danger(battle, fighter)

    def guess_secrets(self, battle: Combat, side: str, guesses: Rng) -> None:
        guess_declarations(battle, side, guesses)

    def faults(self, battle: Combat) -> Iterable[str]:
        for persona in battle.fighters.values():
            if not 0 <= persona.actions <= ACTIONS_PER_TURN or persona.strikes > ACTIONS_PER_TURN:
                yield f"{persona.id} has {persona.actions} actions left after {persona.strikes} blows"
            if persona.heka < 0:
                yield f"{persona.id} has overspent its Heka"
            if persona.fighting and persona.damage >= persona.profile.critical_level:
                yield f"{persona.id} fights on past its Critical Level"
        counts = [beat.count for beat in battle.beats]
        if counts != sorted(counts) or (
            counts and any(timing.due(p) < counts[-1] for p in timing.queue(battle))
        ):
            yield f"the count does not rise: {counts}"
