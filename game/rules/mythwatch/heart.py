"""Finding heart or losing it: Rally, Recover, surrender and flight."""

from __future__ import annotations

from game.core.battle import Status
from game.core.dice import D6
from game.core.events import Kind, Result, Rolled
from game.core.questions import Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.zones import at_edge
from game.rules.mythwatch.attacks import pass_sentinels
from game.rules.mythwatch.content import Stat, Talent
from game.rules.mythwatch.moving import MUST_STAND
from game.rules.mythwatch.pools import NORMAL, Check, Tally, described, pool, roll_pool
from game.rules.mythwatch.resolve import DISMAY, restore_resolve
from game.rules.mythwatch.state import FREE, NO_POINTS, ONE_POINT, Combatant, Fight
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


def _offer_flee(fight: Fight, fighter: Combatant) -> Offer:
    if not at_edge(fight, fighter):
        return "Reach the edge of the map first."
    if fighter.prone:
        return MUST_STAND
    if not fight.points(fighter) and not fight.squares(fighter):
        return NO_POINTS
    cost = FREE if fight.squares(fighter) else ONE_POINT
    return [Option("flee", "Flee", Intent.GIVE_UP, cost=cost, hint="Leave the fight for good.")]


def _flee(fight: Fight, fighter: Combatant, option: Option) -> Flow[None]:
    if not fight.turn.squares:
        fight.spend_point()
    yield from pass_sentinels(fight, fighter, None)
    if fighter.fighting:
        fight.set_status(fighter, Status.FLED)


def _offer_surrender(fight: Fight, fighter: Combatant) -> Offer:
    options = []
    if fighter.worn:
        hint = "Leave the fight, and risk no further Setback."
        options.append(
            Option("surrender", "Surrender", Intent.GIVE_UP, cost=FREE, hint=hint, value=[fighter])
        )
    side = [each for each in fight.fighters.values() if each.side == fighter.side]
    group = [each for each in side if each.fighting]
    if len(group) > 1 and any(each.broken for each in side):
        label, hint = "Surrender as a group", "Your whole side gives up, before anyone’s story ends."
        options.append(Option("surrender:group", label, Intent.GIVE_UP, cost=FREE, hint=hint, value=group))
    return options or "Nobody gives up before they are Worn, or one of their side has no Resolve left."


def _surrender(fight: Fight, fighter: Combatant, option: Option) -> Flow[None]:
    for each in option.value:
        fight.set_status(each, Status.SURRENDERED)
    return done()


def face_defeat(fight: Fight, fighter: Combatant) -> None:
    """After a turn: a side that is all Broken gives up once each has passed over the chance to Recover."""
    group = [each for each in (fighter, *fight.friends(fighter)) if each.fighting and not each.steed]
    if not all(each.broken for each in group):
        for each in group:
            each.resigned = False
        return
    fighter.resigned = fight.turn.began_broken
    if all(each.resigned for each in group):
        for each in group:
            fight.set_status(each, Status.SURRENDERED, "All are Broken, and none has Recovered")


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
FLEE = Action(Verb("flee", "Flee", "exit_run", "Leave by the edge of the map."), _offer_flee, _flee)
SURRENDER = Action(
    Verb("surrender", "Surrender", "flag_variant", "Give up, alone or as a group."),
    _offer_surrender,
    _surrender,
)
