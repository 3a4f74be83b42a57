"""Manoeuvres: contests of Melee against Reflex that move, floor, disarm or wrong-foot a foe."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from game.core.dice import D20
from game.core.events import Kind
from game.core.needs import Target
from game.core.questions import Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.rules.beldora.content import Skill
from game.rules.beldora.play import effort
from game.rules.beldora.play.checks import Advantage, chance_of, kept_die, throw
from game.rules.beldora.play.damage import drive_back, knock_down
from game.rules.beldora.play.modifiers import hindrances
from game.rules.beldora.play.reach import in_reach, threat_range
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.actions import Action, Offer
from game.rules.common.modifiers import Modifiers
from game.rules.common.movement import face, push_cells


@dataclass(frozen=True)
class Manoeuvre:
    verb: Verb
    applies: Callable[[Battle, Fighter, Fighter], bool]
    succeed: Callable[[Battle, Fighter, Fighter], Flow[None]]
    bodily: bool = False
    """The bigger fighter has the better of it."""

    def against(self, battle: Battle, fighter: Fighter, foes: list[Fighter]) -> list[Option[OpposedRoll]]:
        verb, reach = self.verb, max(1, threat_range(fighter))
        return [
            Option(name, f"{verb.label} {foe.name}", Intent.HINDER, foe.id, hint=verb.help, payload=contest)
            for foe in foes
            if in_reach(battle, fighter, foe, reach) and self.applies(battle, fighter, foe)
            for name, contest in [(f"{verb.id}:{foe.id}", OpposedRoll(self, fighter, foe))]
        ]

    def offer(self, battle: Battle, fighter: Fighter) -> Offer[OpposedRoll]:
        options = self.against(battle, fighter, battle.opponents(fighter))
        return options or f"There is no foe in reach whom you could {self.verb.id}."

    def perform(self, battle: Battle, fighter: Fighter, option: Option[OpposedRoll]) -> Flow[None]:
        return effort.as_action(battle, fighter, option.payload.play(battle))


@dataclass(frozen=True)
class OpposedRoll:
    manoeuvre: Manoeuvre
    fighter: Fighter
    foe: Fighter

    @property
    def attempt(self) -> tuple[Modifiers, Advantage]:
        size = ("size", (self.fighter.rank - self.foe.rank) * self.manoeuvre.bodily)
        return Modifiers(self.fighter.skill(Skill.MELEE), size), Advantage(*hindrances(self.fighter))

    @property
    def resistance(self) -> tuple[Modifiers, Advantage]:
        skill = Skill.RIDING if self.foe.carried_by and self.manoeuvre.bodily else Skill.REFLEX
        return Modifiers(self.foe.skill(skill)), Advantage(*hindrances(self.foe))

    @property
    def chance(self) -> float:
        (mine, my_levels), (theirs, their_levels) = self.attempt, self.resistance
        return sum(
            chance * chance_of(natural + theirs.total + 1 - mine.total, my_levels.total)
            for natural, chance in kept_die(20, their_levels.total).items()
        )

    def play(self, battle: Battle) -> Flow[None]:
        fighter, foe, verb = self.fighter, self.foe, self.manoeuvre.verb
        attempt = yield from throw(D20, *self.attempt, verb.label, fighter)
        to_resist = Target(lambda natural: natural + self.resistance[0].total >= attempt.total)
        resistance = yield from throw(D20, *self.resistance, f"Resist the {verb.id}", foe, to_resist)
        won = not to_resist.passes(resistance.natural)
        face(battle, fighter, foe)
        battle.reveal(fighter, "They attack")
        battle.tell(
            Kind.STRIKE,
            f"{fighter.name}’s {verb.id} {'works on' if won else 'fails against'} {foe.name}",
            f"{attempt} against {resistance}",
            fighter,
            foe,
            roll=attempt.shown(won, self.chance),
            callout="" if won else "Resisted",
        )
        if won:
            yield from self.manoeuvre.succeed(battle, fighter, foe)


def _can_shove(battle: Battle, fighter: Fighter, foe: Fighter) -> bool:
    return not foe.carried_by and battle.gap(fighter, foe) == 1 and bool(push_cells(battle, fighter, foe))


def _trip(battle: Battle, _: Fighter, foe: Fighter) -> Flow[None]:
    knock_down(battle, foe)
    return done()


def _disarm(battle: Battle, _: Fighter, foe: Fighter) -> Flow[None]:
    armament = foe.wielded
    armament.dropped_at = foe.cell
    battle.announce(foe, f"loses the {armament.weapon.name.lower()}", "Disarmed")
    return done()


def _feint(battle: Battle, _: Fighter, foe: Fighter) -> Flow[None]:
    foe.off_guard = True
    battle.announce(foe, "is caught off guard", "Flat-footed")
    return done()


SHOVE = Manoeuvre(
    Verb("shove", "Shove", "arrow_expand_right", "Drive a foe back a tile, or over an edge.", slot=7),
    _can_shove,
    drive_back,
    bodily=True,
)
TRIP = Manoeuvre(
    Verb("trip", "Trip", "human_cane", "Knock a foe prone, out of the saddle or out of the air.", slot=8),
    lambda _, __, foe: not foe.prone,
    _trip,
    bodily=True,
)
DISARM = Manoeuvre(
    Verb("disarm", "Disarm", "hand_back_left_off", "Knock the weapon from a foe’s hand."),
    lambda _, __, foe: foe.wielded.weapon.made,
    _disarm,
)
FEINT = Manoeuvre(
    Verb("feint", "Feint", "drama_masks", "Leave a foe flat-footed against the next attack."),
    lambda _, __, foe: not foe.off_guard and foe.rating(Skill.DEFENSE) > 0,
    _feint,
)
_CONTESTS = (SHOVE, TRIP, DISARM, FEINT)
MANOEUVRES = tuple(Action(each.verb, effort.takes_an_action(each.offer), each.perform) for each in _CONTESTS)


def manoeuvres_against(battle: Battle, fighter: Fighter, foe: Fighter) -> list[Option[OpposedRoll]]:
    return [option for each in _CONTESTS for option in each.against(battle, fighter, [foe])]
