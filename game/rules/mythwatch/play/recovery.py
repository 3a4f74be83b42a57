"""Regaining Resolve: Rally and Recover."""

from __future__ import annotations

from game.core.dice import D6
from game.core.events import Kind, Result, Rolled
from game.core.questions import Flow, Intent, Option
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.mythwatch.content import Stat, Talent
from game.rules.mythwatch.play.dice_pools import NORMAL, Check, Tally, described, pool, roll_pool
from game.rules.mythwatch.play.resolve import DISMAY, restore_resolve
from game.rules.mythwatch.play.stunts import Stunt, attempt
from game.rules.mythwatch.state import NO_POINTS, ONE_POINT, Battle, Fighter

RALLY_RANGE = 4
RALLY_RESOLVE = 2
INSPIRING_RESOLVE = 3
LEAST_RECOVERY = 1


def rally_gain(fighter: Fighter, ally: Fighter) -> int:
    most = INSPIRING_RESOLVE if fighter.has(Talent.INSPIRING) else RALLY_RESOLVE
    return min(most, ally.profile.resolve - ally.resolve)


def _offer_rally(battle: Battle, fighter: Fighter) -> Offer[Stunt]:
    if not battle.points(fighter):
        return NO_POINTS
    options = []
    for ally in (fighter, *battle.friends(fighter)):
        gain = rally_gain(fighter, ally)
        if gain and ally.able and not ally.rallied and battle.gap(fighter, ally) <= RALLY_RANGE:
            deed = "take heart" if ally is fighter else f"rally {ally.name}"
            stunt = Stunt(deed, Check(pool(fighter, Stat.MIND), Tally(NORMAL)), f"+{gain} Resolve")
            options.append(stunt.option(f"rally:{ally.id}", Intent.SUPPORT, ally))
    return options or f"Nobody within {RALLY_RANGE} squares is hurt, unbroken and not yet rallied."


def _rally(battle: Battle, fighter: Fighter, option: Option[Stunt]) -> Flow[None]:
    ally = battle.fighters[str(option.target)]
    battle.spend_point()
    battle.reveal(fighter)
    if (yield from attempt(battle, fighter, option.payload)):
        ally.rallied = True
        restore_resolve(battle, ally, rally_gain(fighter, ally))


def recovery(fighter: Fighter, hits: int) -> int:
    return min(max(LEAST_RECOVERY, hits), fighter.profile.resolve)


def _offer_recover(battle: Battle, fighter: Fighter) -> Offer[Tally]:
    if not fighter.broken:
        return "Only the Broken can Recover."
    if not battle.points(fighter):
        return NO_POINTS
    hint = f"You are a target again. Break again, and allies lose {DISMAY} Resolve and your story ends."
    return [
        Option(
            "recover", "Recover", Intent.SUPPORT, price=ONE_POINT, hint=hint, payload=pool(fighter, Stat.MIND)
        )
    ]


def _recover(battle: Battle, fighter: Fighter, option: Option[Tally]) -> Flow[None]:
    battle.spend_point()
    throw = yield from roll_pool(fighter, option.payload, f"{fighter.name} Recovers")
    detail = f"{throw} · {described(option.payload)}, for 1 Resolve a hit and at least {LEAST_RECOVERY}"
    shown = Rolled(throw.hits, D6.sides, Result.SUCCESS)
    battle.tell(Kind.NOTE, f"{fighter.name} Recovers", detail, fighter, roll=shown)
    restore_resolve(battle, fighter, recovery(fighter, throw.hits))


RALLY = Action(
    Verb(
        "rally",
        "Rally",
        "bullhorn",
        "Mind Stunt: you or an ally regain 2 Resolve, once a fight each.",
        slot=4,
    ),
    _offer_rally,
    _rally,
)
RECOVER = Action(
    Verb(
        "recover", "Recover", "heart_plus", "While Broken: regain Resolve equal to your hits on Mind.", slot=5
    ),
    _offer_recover,
    _recover,
)
