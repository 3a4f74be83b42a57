"""Springing on a foe to bear it down."""

from __future__ import annotations

from dataclasses import replace

from game.core.questions import Flow, Intent, Option
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.common.movement import face
from game.rules.mythras.actions.charging import run_up
from game.rules.mythras.actions.deeds import Deed, go_for
from game.rules.mythras.actions.travelling import travel
from game.rules.mythras.attacks import resolve
from game.rules.mythras.blows import melee_blow
from game.rules.mythras.characters import Ability
from game.rules.mythras.checks import opposed
from game.rules.mythras.damage import land_plainly
from game.rules.mythras.engagement import set_range, settle
from game.rules.mythras.exchange import Exchange
from game.rules.mythras.footwork import can_step
from game.rules.mythras.ladders import Grade, Reach, divide
from game.rules.mythras.rolls import Skill
from game.rules.mythras.setbacks import knock_down
from game.rules.mythras.skills import best_skill, can_react, is_braced, move_cells, skill, why_no_offence
from game.rules.mythras.state import Fight, Grasp, Hold, Warrior
from game.rules.mythras.targets import striking_items

_STANDING_LEAP = 1


def leap_skills(fight: Fight, leaper: Warrior, foe: Warrior) -> tuple[Skill, Skill]:
    athletics = skill(fight, leaper, "athletics", shifts=[(foe.body.many_legged, "against four legs")])
    if not can_react(foe):
        return athletics, skill(fight, foe, "evade", [(Grade.HOPELESS, "cannot defend")])
    return athletics, best_skill(fight, foe, "brawn", "evade")


def _can_be_borne_down(fight: Fight, leaper: Warrior, foe: Warrior) -> bool:
    size = divide(foe.profile.stats.SIZ * 3, 2) if is_braced(fight, foe) else foe.profile.stats.SIZ
    return size <= 2 * leaper.profile.stats.SIZ and not (foe.prone or foe.carried_by)


def _offer_leap(fight: Fight, warrior: Warrior) -> Offer:
    if not can_step(fight, warrior) or warrior.aloft or warrior.carried_by:
        return "A leap needs firm footing."
    distance = move_cells(fight, warrior) if warrior.profile.has(Ability.LEAPER) else _STANDING_LEAP
    options = []
    for foe in fight.known_foes(warrior):
        in_range = 1 < fight.gap(warrior, foe) <= distance + 1 and set(warrior.engaged) <= {foe.id}
        if (
            in_range
            and _can_be_borne_down(fight, warrior, foe)
            and (way := run_up(fight, warrior, foe, distance, Reach.TOUCH))
        ):
            hint = "Athletics against Brawn or Evade, to bear the foe down."
            options.append(
                replace(
                    way, id=f"leap:{foe.id}", label=f"Leap on {foe.name}", intent=Intent.HINDER, hint=hint
                )
            )
    return why_no_offence(fight, warrior) or options or "No foe within a leap is light enough to bear down."


def _leap(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    foe, items = fight.fighters[option.target or ""], striking_items(fight, warrior)
    go_for(fight, warrior, foe)
    athletics, resistance = leap_skills(fight, warrior, foe)
    mine, theirs = yield from opposed(fight, warrior, athletics, f"leap on {foe.name}", foe, resistance)
    won = mine.beats(theirs)
    # A leap that fails falls short, at the edge of the foe's reach.
    path = option.path if won else option.path[:-1]
    if not (yield from travel(fight, warrior, path)) or foe.id not in warrior.engaged:
        return
    face(fight, warrior, foe)
    natural = [item for item in items if item.weapon.natural]
    blow = melee_blow(fight, warrior, foe, (natural or items)[0]) if items else None
    if won:
        knock_down(fight, foe, f"beneath {warrior.name}")
        foe.holds += (Hold(Grasp.BENEATH, warrior.id),)
        set_range(warrior, foe, min(warrior.reach, foe.reach))
    if blow and won and warrior.profile.has(Ability.LEAPER):
        yield from land_plainly(fight, blow, mine)
    if blow:
        yield from resolve(Exchange(fight, blow, mine, answer=theirs, harmless=True))
    settle(fight)


LEAP = Deed(Verb("leap", "Leap", "rabbit", "Spring on a foe and bear it to the ground."), _offer_leap, _leap)
