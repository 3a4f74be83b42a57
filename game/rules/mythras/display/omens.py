"""What can be seen coming: a run-up, an aim, a spell in the making and a dragon's breath."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.core.display.overlays import Omen
from game.rules.mythras.play.actions.breathe import BREATHE, cone, scorched
from game.rules.mythras.play.actions.charge import ways_to_charge
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Gait

_NEAREST_TRIED = 3


def omens(battle: Battle, fighter: Fighter) -> Iterator[Omen]:
    if fighter.active:
        for omen in (_charge, _aim, _spell, _breath):
            if found := omen(battle, fighter):
                yield found


def _charge(battle: Battle, fighter: Fighter) -> Omen | None:
    """At the nearest foe that the run would reach. A runner need not charge at all."""
    if fighter.engaged or fighter.prone or (fighter.gait is Gait.WALK and not fighter.aloft):
        return None
    for foe in sorted(battle.known_foes(fighter), key=partial(battle.gap, fighter))[:_NEAREST_TRIED]:
        if way := next(ways_to_charge(battle, fighter, foe), None):
            return Omen(
                fighter.id, f"{'swoop on' if fighter.aloft else 'charge'} {foe.name}", foe.id, way.path
            )
    return None


def _aim(battle: Battle, fighter: Fighter) -> Omen | None:
    mark = battle.fighters.get(fighter.readiness.aim or "")
    return Omen(fighter.id, f"shoot {mark.name}", mark.id, under_way=True) if mark and mark.fighting else None


def _spell(battle: Battle, fighter: Fighter) -> Omen | None:
    if held := fighter.readiness.held_spell:
        return Omen(fighter.id, f"release {held.name}")
    task, names = fighter.readiness.task, {spell.id: spell.name for spell in fighter.profile.spells}
    match task.option.split(":") if task else ():
        case ["cast-magic", spell, subject]:
            deed = f"cast {names[spell]} on {battle.fighters[subject].name}"
            return Omen(fighter.id, deed, subject, under_way=True)
        case ["hold-magic", spell]:
            return Omen(fighter.id, f"have {names[spell]} ready", under_way=True)
    return None


def _breath(battle: Battle, fighter: Fighter) -> Omen | None:
    """The cone that would catch most of its foes."""
    if isinstance(offer := BREATHE.offer(battle, fighter), str):
        return None
    foes = set(battle.known_foes(fighter))
    foe = max(map(battle.target_of, offer), key=lambda foe: len(foes & {*scorched(battle, fighter, foe)}))
    return Omen(fighter.id, f"breathe fire at {foe.name}", foe.id, area=cone(battle, fighter, foe.cell))
