"""Rage, words to allies, and giving up."""

from __future__ import annotations

from game.core.fighter import Status
from game.core.questions import Flow, Intent, Option, done, worded
from game.core.ruleset import Verb
from game.rules.beldora import effort, injuries, threat
from game.rules.beldora.checks import check, describe_check
from game.rules.beldora.content import Skill
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.actions import Action, Offer
from game.rules.common.zones import at_edge

RAGE_TURNS = 3
RALLY_DC, RALLY_MORALE = 12, 2
EARSHOT = 6
BEATEN_MORALE, BEATEN_HEALTH = 2, 1 / 3


def _rages(_: Battle, fighter: Fighter) -> Offer:
    if fighter.has_raged or fighter.steed:
        return "A fighter can Rage once in a fight."
    if not fighter.total_wounds:
        return "Only the wounded can Rage."
    hint = f"For {RAGE_TURNS} turns: a Rage Exert and +1 to melee injuries, but no parry or block."
    return [Option("rage", "Rage", Intent.SUPPORT, price=worded("Free"), hint=hint)]


def _rage(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    fighter.rage, fighter.has_raged, fighter.rage_exert = RAGE_TURNS, True, True
    injuries.announce(battle, fighter, "flies into a Rage", "Rage")
    return done()


def _listeners(battle: Battle, speaker: Fighter) -> list[Fighter]:
    if not speaker.good_arms:
        return []
    return [each for each in battle.friends(speaker) if battle.gap(speaker, each) <= EARSHOT]


def _rallies(battle: Battle, speaker: Fighter) -> Offer:
    efforts = effort.for_action(speaker)
    if not efforts:
        return effort.SPENT
    hint = effort.priced(
        f"{describe_check(speaker, Skill.WILL, RALLY_DC)}: +{RALLY_MORALE} Morale.", speaker, efforts[0]
    )
    return [
        Option(
            f"rally:{ally.id}",
            f"Rally {ally.name}",
            Intent.SUPPORT,
            shown,
            None,
            worded(efforts[0]),
            hint,
            value=ally,
        )
        for ally in _listeners(battle, speaker)
        if ally.morale < ally.profile.morale
        for shown in [battle.rider_or_self(ally).id]
    ] or f"No ally within {EARSHOT} tiles has lost Morale."


def _rally(battle: Battle, speaker: Fighter, option: Option) -> Flow[None]:
    def harangue(ally: Fighter) -> Flow[None]:
        if (yield from check(battle, speaker, Skill.WILL, RALLY_DC, f"rally {ally.name}")):
            effort.shift_morale(battle, ally, RALLY_MORALE, f"Rallied by {speaker.name}")

    return effort.as_action(battle, speaker, harangue(option.value))


def _warnings(battle: Battle, speaker: Fighter) -> Offer:
    efforts = effort.exertions(speaker, furious=False)
    if not speaker.may_speak and not efforts:
        return "Speech goes with an Action, or takes the Exert."
    cost, hint = "With the Action", "They are no longer flat-footed."
    if not speaker.may_speak:
        cost, hint = efforts[0], effort.priced(hint, speaker, efforts[0])
    return [
        Option(
            f"warn:{ally.id}",
            f"Warn {ally.name}",
            Intent.SUPPORT,
            ally.id,
            None,
            worded(cost),
            hint,
            value=ally,
        )
        for ally in _listeners(battle, speaker)
        if (ally.off_guard or ally.surprised) and not ally.carrying
    ] or f"No ally within {EARSHOT} tiles is off guard."


def _warn(battle: Battle, speaker: Fighter, option: Option) -> Flow[None]:
    ally: Fighter = option.value
    ally.off_guard = ally.surprised = False
    injuries.announce(battle, ally, f"heeds {speaker.name}’s warning", "On guard")
    if speaker.may_speak:
        speaker.may_speak = False
        return done()
    return effort.paying(battle, speaker, effort.exertions(speaker, furious=False), done())


def _flights(battle: Battle, fighter: Fighter) -> Offer:
    if not at_edge(battle, fighter) or threat.threats_to(battle, fighter):
        return "Only from the edge of the map, outside every threat range."
    return [Option("flee", "Flee", Intent.GIVE_UP, hint="Leave the battle for good.")]


def _flee(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    steed = battle.mount_or_self(fighter)
    injuries.leave_fight(battle, fighter, Status.FLED)
    if steed is not fighter:
        injuries.leave_fight(battle, steed, Status.FLED)
    return done()


def _surrenders(_: Battle, fighter: Fighter) -> Offer:
    if fighter.morale > BEATEN_MORALE and fighter.health > BEATEN_HEALTH:
        return "Only the badly hurt or disheartened surrender."
    return [Option("surrender", "Surrender", Intent.GIVE_UP, hint="Leave the fight, and live.")]


def _surrender(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    injuries.leave_fight(battle, fighter, Status.SURRENDERED)
    return done()


SPIRIT = (
    Action(
        Verb("rage", "Rage", "emoticon_angry", "Once a fight, when wounded: trade safety for blows."),
        _rages,
        _rage,
    ),
    Action(Verb("rally", "Rally", "bullhorn", "Restore an ally’s Morale."), _rallies, _rally),
    Action(Verb("warn", "Warn", "account_voice", "Put a flat-footed ally back on guard."), _warnings, _warn),
)
GIVING_UP = (
    Action(Verb("flee", "Flee", "exit_run", "Leave the battle from the edge of the map."), _flights, _flee),
    Action(Verb("surrender", "Surrender", "flag_outline", "Give up a lost fight."), _surrenders, _surrender),
)
