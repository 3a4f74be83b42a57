"""Outmaneuver: one Evade roll against a whole group."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.questions import Decision, Flow, Intent, Option, Role
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import free_steps
from game.rules.mythras.play.action_points import ONE_POINT, can_contest, spend_reaction
from game.rules.mythras.play.checks import attempt, report
from game.rules.mythras.play.movement import can_step, leave, ways_out
from game.rules.mythras.play.rolls import Skill, chance_to_beat, excess
from game.rules.mythras.play.skills import footwork_skill
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter

KEEP_UP = Decision[float, Fighter]("outmaneuver", Role.REACTION)
"""Each answer carries its chance to keep up with the fighter who is maneuvering."""
_MANEUVER = Decision[Sequence[Fighter]]("maneuver")
"""An option carries the foes to step away from."""


def _offer_outmaneuver(battle: Battle, fighter: Fighter) -> Offer:
    foes = battle.opponents(fighter)
    if len(foes) < 2:
        return "Outmaneuvering is for someone engaged with several foes."
    if fighter.melee.holds or not can_step(battle, fighter) or not free_steps(battle, fighter):
        return f"{fighter.name} has no room to maneuver."
    hint = "One Evade roll. Foes who do not beat it cannot attack you this round."
    return [Option("outmaneuver", "Outmaneuver", Intent.DEFEND, price=ONE_POINT, hint=hint)]


def _keeps_up(battle: Battle, foe: Fighter, fighter: Fighter, evade: Skill) -> Flow[bool]:
    """Whether the foe pays to contest it."""
    chance = chance_to_beat(footwork_skill(battle, foe, fighter), evade)
    hint, price = f"{chance:.0%} to keep up.", f"Keep the point, but do not attack {fighter.name} this round."
    keep_up = Option("keep-up", "Keep up", Intent.DEFEND, price=ONE_POINT, hint=hint, payload=chance)
    options = [keep_up, Option("allow", "Let them go", Intent.PASS, hint=price, payload=0.0)]
    prompt = f"{fighter.name} tries to outmaneuver {foe.name}"
    choice = yield from KEEP_UP.ask(foe, prompt, options, fighter)
    return choice is keep_up


def _outmaneuver(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    foes, rivals = battle.opponents(fighter), {}
    evade = footwork_skill(battle, fighter, foes[0])
    for foe in filter(can_contest, foes):
        if (yield from _keeps_up(battle, foe, fighter, evade)):
            spend_reaction(battle, foe)
            rivals[foe] = footwork_skill(battle, foe, fighter)
    cut = excess(evade.value, *(rating.value for rating in rivals.values()))
    mine = yield from attempt(battle, fighter, evade, "outmaneuver", cut=cut)
    report(battle, fighter, mine, "tries to outmaneuver")
    left_behind = list(foes)
    for foe, rating in rivals.items():
        theirs = yield from attempt(
            battle, foe, rating, "keep up", cut=cut, enough=lambda check: check.beats(mine)
        )
        report(battle, foe, theirs, "keeps up" if theirs.beats(mine) else "is outmaneuvered", mine)
        if theirs.beats(mine):
            left_behind.remove(foe)
    for foe in left_behind:
        foe.this_round.outmaneuvered_by += (fighter.id,)
    if mine.succeeded and left_behind == foes:
        yield from _pick_a_fight(battle, fighter, foes)


def _pick_a_fight(battle: Battle, fighter: Fighter, foes: Sequence[Fighter]) -> Flow[None]:
    partings = [
        Option("withdraw", "Leave the melee", Intent.RETREAT, hint="Step away from them all.", payload=foes)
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
                payload=rest,
            )
        )
    stay = Option[Sequence[Fighter]](
        "stay", "Stay where you are", Intent.PASS, hint="None may attack you this round.", payload=[]
    )
    options = [stay, *(option for option in partings if ways_out(battle, fighter, option.payload))]
    choice = yield from _MANEUVER.ask(fighter, f"{fighter.name} has outmaneuvered them all", options)
    if choice.target:
        kept = battle.fighters[choice.target]
        kept.this_round.outmaneuvered_by = tuple(
            name for name in kept.this_round.outmaneuvered_by if name != fighter.id
        )
    yield from leave(battle, fighter, choice.payload)


OUTMANEUVER = Action(
    Verb("outmaneuver", "Outmaneuver", "swap-horizontal-variant", "Keep several foes in each other’s way."),
    _offer_outmaneuver,
    _outmaneuver,
)
