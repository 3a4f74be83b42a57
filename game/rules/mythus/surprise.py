"""Before the fight: setting the scene, and who is surprised."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.dice import D100
from game.core.events import Kind, Result, Rolled
from game.core.questions import Flow, roll
from game.rules.mythus.schema import Surprise, Use, meant_by
from game.rules.mythus.state import Combat, Persona

NARROW_FAILURE = 20

CONCEDES = {Surprise.FREE_ACTION: "one free action", Surprise.FREE_TURN: "a whole free turn"}


def _named(battle: Combat, names: Iterable[str]) -> list[Persona]:
    return [
        battle.fighters[key]
        for name in names
        for key in meant_by(battle.setup.sides, battle.setup.entrants, name)
    ]


def set_scene(battle: Combat) -> None:
    scene = battle.scene
    for persona in _named(battle, scene.sheathed):
        persona.held = tuple(weapon for weapon in persona.held if weapon.use is Use.NATURAL)
    for persona in _named(battle, scene.prone):
        persona.prone = True
    for name, surprise in scene.surprise.items():
        for persona in _named(battle, [name]):
            persona.surprise = surprise if persona.takes_part else None


def check_surprise(battle: Combat) -> Flow[None]:
    ambushed = [persona for persona in battle.fighters.values() if persona.surprise]
    for persona in ambushed:
        if persona.surprise is Surprise.ROLL:
            yield from _roll_to_notice(battle, persona)
        elif persona.surprise:
            detail = f"Settled beforehand · concedes {CONCEDES[persona.surprise]}"
            battle.tell(Kind.EFFECT, f"{persona.name} is surprised", detail, persona, callout="Surprised")
    caught = [persona for persona in ambushed if persona.surprise is Surprise.FREE_ACTION]
    for persona in battle.fighters.values():
        ambusher = persona.takes_part and persona not in ambushed
        persona.free_action = ambusher and any(battle.hostile(persona, victim) for victim in caught)
        if persona.surprise is Surprise.FREE_TURN:
            persona.actions, persona.declared, battle.free_turn = 0, True, True


def _roll_to_notice(battle: Combat, persona: Persona) -> Flow[None]:
    profile = persona.profile
    skill, chance = (
        ("Perception", profile.perception) if profile.perception else ("Intuition", profile.intuition)
    )
    rolled = yield from roll(D100, f"{persona.name}’s {skill}, against {chance}", persona)
    detail = f"{rolled} against {skill} {chance}"
    if rolled <= chance:
        persona.surprise = None
        die = Rolled(rolled, 100, Result.SUCCESS, min(1, chance / 100))
        battle.tell(Kind.NOTE, f"{persona.name} is alert", detail, persona, roll=die)
        return
    persona.surprise = Surprise.FREE_ACTION if rolled - chance <= NARROW_FAILURE else Surprise.FREE_TURN
    detail += f" · concedes {CONCEDES[persona.surprise]}"
    die = Rolled(rolled, 100, Result.FAILURE, chance / 100)
    battle.tell(Kind.EFFECT, f"{persona.name} is surprised", detail, persona, roll=die, callout="Surprised")
