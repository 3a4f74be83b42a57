"""Before the fight: setting the scene, and who is surprised."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.dice import D100
from game.core.events import Kind, Result, Rolled
from game.core.needs import Target
from game.core.questions import Flow, roll
from game.rules.mythus.content import Surprise, WeaponUse, meant_by
from game.rules.mythus.state import Battle, Fighter

NARROW_FAILURE = 20

CONCEDES = {Surprise.FREE_ACTION: "one free action", Surprise.FREE_TURN: "a whole free turn"}


def _named(battle: Battle, names: Iterable[str]) -> list[Fighter]:
    return [
        battle.fighters[key]
        for name in names
        for key in meant_by(battle.setup.sides, battle.setup.entrants, name)
    ]


def prepare(battle: Battle) -> None:
    situation = battle.situation
    for fighter in _named(battle, situation.sheathed):
        fighter.held = tuple(weapon for weapon in fighter.held if weapon.use is WeaponUse.NATURAL)
    for fighter in _named(battle, situation.prone):
        fighter.prone = True
    for name, surprise in situation.surprise.items():
        for fighter in _named(battle, [name]):
            fighter.surprise = surprise if fighter.holds_ground else None


def check_surprise(battle: Battle) -> Flow[None]:
    ambushed = [fighter for fighter in battle.fighters.values() if fighter.surprise]
    for fighter in ambushed:
        if fighter.surprise is Surprise.ROLL:
            yield from _roll_to_notice(battle, fighter)
        elif fighter.surprise:
            detail = f"Settled beforehand · concedes {CONCEDES[fighter.surprise]}"
            battle.tell(Kind.EFFECT, f"{fighter.name} is surprised", detail, fighter, callout="Surprised")
    caught = [fighter for fighter in ambushed if fighter.surprise is Surprise.FREE_ACTION]
    for fighter in battle.fighters.values():
        ambusher = fighter.holds_ground and fighter not in ambushed
        fighter.free_action = ambusher and any(battle.hostile(fighter, victim) for victim in caught)
        if fighter.surprise is Surprise.FREE_TURN:
            fighter.actions, fighter.declared, battle.free_turn = 0, True, True


def _roll_to_notice(battle: Battle, fighter: Fighter) -> Flow[None]:
    skill, chance = fighter.profile.alertness
    target = Target(lambda total: total <= chance)
    rolled = yield from roll(D100, f"{fighter.name}’s {skill}", fighter, target)
    detail = f"{rolled} against {skill} {chance}"
    if target.passes(rolled):
        fighter.surprise = None
        die = Rolled(rolled, 100, Result.SUCCESS, min(1, chance / 100))
        battle.tell(Kind.NOTE, f"{fighter.name} is alert", detail, fighter, roll=die)
        return
    fighter.surprise = Surprise.FREE_ACTION if rolled - chance <= NARROW_FAILURE else Surprise.FREE_TURN
    detail += f" · concedes {CONCEDES[fighter.surprise]}"
    die = Rolled(rolled, 100, Result.FAILURE, chance / 100)
    battle.tell(Kind.EFFECT, f"{fighter.name} is surprised", detail, fighter, roll=die, callout="Surprised")
