"""Finding heart: Rally and Recover."""

from __future__ import annotations

from game.core.dice import D6
from game.core.events import Kind, Result, Rolled
from game.core.questions import Flow, Intent, Option
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.mythwatch.content import Stat, Talent
from game.rules.mythwatch.pools import NORMAL, Check, Tally, described, pool, roll_pool
from game.rules.mythwatch.resolve import DISMAY, restore_resolve
from game.rules.mythwatch.state import NO_POINTS, ONE_POINT, Combatant, Fight
from game.rules.mythwatch.stunts import Stunt, attempt

RALLY_RANGE = 4
RALLY_RESOLVE = 2
INSPIRING_RESOLVE = 3
LEAST_RECOVERY = 1


def rally_gain(fighter: Combatant, ally: Combatant) -> int:
    most = INSPIRING_RESOLVE if fighter.has(Talent.INSPIRING) else RALLY_RESOLVE
    return min(most, ally.profile.resolve - ally.resolve)


def _offer_rally(fight: Fight, fighter: Combatant) -> Offer:
    if not fight.points(fighter):
        return NO_POINTS
    options = []
    for ally in (fighter, *fight.friends(fighter)):
        gain = rally_gain(fighter, ally)
        if gain and ally.able and not ally.rallied and fight.gap(fighter, ally) <= RALLY_RANGE:
            deed = "take heart" if ally is fighter else f"rally {ally.name}"
            stunt = Stunt(deed, Check(pool(fighter, Stat.MIND), Tally.of(NORMAL)), f"+{gain} Resolve")
            options.append(stunt.option(f"rally:{ally.id}", Intent.SUPPORT, ally))
    return options or f"Nobody within {RALLY_RANGE} squares is hurt, unbroken and not yet rallied."


def _rally(fight: Fight, fighter: Combatant, option: Option) -> Flow[None]:
    ally = fight.fighters[str(option.target)]
    fight.spend_point()
    fight.reveal(fighter)
    if (yield from attempt(fight, fighter, option.value)):
        ally.rallied = True
        restore_resolve(fight, ally, rally_gain(fighter, ally))


def recovery(fighter: Combatant, hits: int) -> int:
    return min(max(LEAST_RECOVERY, hits), fighter.profile.resolve)


def _offer_recover(fight: Fight, fighter: Combatant) -> Offer:
    if not fighter.broken:
        return "Only the Broken can Recover."
    if not fight.points(fighter):
        return NO_POINTS
    hint = f"You are a target again. Break again, and allies lose {DISMAY} Resolve and your story ends."
    return [
        Option(
            "recover", "Recover", Intent.SUPPORT, cost=ONE_POINT, hint=hint, value=pool(fighter, Stat.MIND)
        )
    ]


def _recover(fight: Fight, fighter: Combatant, option: Option) -> Flow[None]:
    fight.spend_point()
    throw = yield from roll_pool(fighter, option.value, f"{fighter.name} Recovers")
    detail = f"{throw} · {described(option.value)}, for 1 Resolve a hit and at least {LEAST_RECOVERY}"
    shown = Rolled(throw.hits, D6.sides, Result.SUCCESS)
    fight.tell(Kind.NOTE, f"{fighter.name} Recovers", detail, fighter, roll=shown)
    restore_resolve(fight, fighter, recovery(fighter, throw.hits))


RALLY = Action(
    Verb(
        "rally", "Rally", "bullhorn", "Mind Stunt: you or an ally regain 2 Resolve, once a fight each.", True
    ),
    _offer_rally,
    _rally,
)
RECOVER = Action(
    Verb(
        "recover", "Recover", "heart_plus", "While Broken: regain Resolve equal to your hits on Mind.", True
    ),
    _offer_recover,
    _recover,
)
