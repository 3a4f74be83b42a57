"""Outmaneuver: one Evade roll against a whole group."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.questions import Flow, Intent, Option, Role, ask
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.common.movement import free_steps
from game.rules.mythras.actions.deeds import Deed
from game.rules.mythras.actions.ranging import can_contest, footwork_skill
from game.rules.mythras.checks import attempt, report
from game.rules.mythras.footwork import can_step, leave, ways_out
from game.rules.mythras.prices import AP
from game.rules.mythras.rolls import Skill, chance_to_beat, excess
from game.rules.mythras.skills import spend_reaction
from game.rules.mythras.state import Fight, Warrior


def _offer_outmaneuver(fight: Fight, warrior: Warrior) -> Offer:
    foes = fight.opponents(warrior)
    if len(foes) < 2:
        return "Outmaneuvering is for someone engaged with several foes."
    if warrior.holds or not can_step(fight, warrior) or not free_steps(fight, warrior):
        return f"{warrior.name} has no room to maneuver."
    hint = "One Evade roll. Foes who do not beat it cannot attack you this round."
    return [Option("outmaneuver", "Outmaneuver", Intent.DEFEND, price=AP, hint=hint)]


def _keeps_up(fight: Fight, foe: Warrior, warrior: Warrior, evade: Skill) -> Flow[bool]:
    """Whether the foe pays to contest it."""
    chance = f"{chance_to_beat(footwork_skill(fight, foe, warrior), evade):.0%} to keep up."
    price = f"Keep the point, but do not attack {warrior.name} this round."
    keep_up = Option("keep-up", "Keep up", Intent.DEFEND, price=AP, hint=chance)
    options = [keep_up, Option("allow", "Let them go", Intent.PASS, hint=price)]
    prompt = f"{warrior.name} tries to outmaneuver {foe.name}"
    choice = yield from ask("outmaneuver", foe, prompt, options, Role.REACTION)
    return choice is keep_up


def _outmaneuver(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    foes, rivals = fight.opponents(warrior), {}
    evade = footwork_skill(fight, warrior, foes[0])
    for foe in filter(can_contest, foes):
        if (yield from _keeps_up(fight, foe, warrior, evade)):
            spend_reaction(fight, foe)
            rivals[foe] = footwork_skill(fight, foe, warrior)
    cut = excess(evade.value, *(rating.value for rating in rivals.values()))
    mine = yield from attempt(fight, warrior, evade, "outmaneuver", cut=cut)
    report(fight, warrior, mine, "tries to outmaneuver")
    left_behind = list(foes)
    for foe, rating in rivals.items():
        theirs = yield from attempt(
            fight, foe, rating, "keep up", cut=cut, enough=lambda check: check.beats(mine)
        )
        report(fight, foe, theirs, "keeps up" if theirs.beats(mine) else "is outmaneuvered", mine)
        if theirs.beats(mine):
            left_behind.remove(foe)
    for foe in left_behind:
        foe.outmaneuvered_by += (warrior.id,)
    if mine.succeeded and left_behind == foes:
        yield from _pick_a_fight(fight, warrior, foes)


def _pick_a_fight(fight: Fight, warrior: Warrior, foes: Sequence[Warrior]) -> Flow[None]:
    partings = [
        Option("withdraw", "Leave the melee", Intent.RETREAT, hint="Step away from them all.", value=foes)
    ]
    for foe in foes:
        label, rest = f"Fight {foe.name} alone", [other for other in foes if other is not foe]
        partings.append(
            Option(
                f"single-out:{foe.id}",
                label,
                Intent.RETREAT,
                foe.id,
                hint="Step away from the rest.",
                value=rest,
            )
        )
    stay = Option("stay", "Stay where you are", Intent.PASS, hint="None may attack you this round.", value=[])
    options = [stay, *(option for option in partings if ways_out(fight, warrior, option.value))]
    choice = yield from ask("maneuver", warrior, f"{warrior.name} has outmaneuvered them all", options)
    if choice.target:
        kept = fight.fighters[choice.target]
        kept.outmaneuvered_by = tuple(name for name in kept.outmaneuvered_by if name != warrior.id)
    yield from leave(fight, warrior, choice.value)


OUTMANEUVER = Deed(
    Verb("outmaneuver", "Outmaneuver", "swap-horizontal-variant", "Keep several foes in each other’s way."),
    _offer_outmaneuver,
    _outmaneuver,
)
