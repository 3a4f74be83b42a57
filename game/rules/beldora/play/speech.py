"""Words to allies: rallying and warning."""

from __future__ import annotations

from game.core.questions import FREE, Flow, Intent, Option, Price, done
from game.core.ruleset import Verb
from game.rules.beldora.content import Skill
from game.rules.beldora.play import effort
from game.rules.beldora.play.checks import check, describe_check
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.actions import Action, Offer

RALLY_DC, RALLY_MORALE = 12, 2
EARSHOT = 6


def _listeners(battle: Battle, speaker: Fighter) -> list[Fighter]:
    if not speaker.good_arms:
        return []
    return [each for each in battle.friends(speaker) if battle.gap(speaker, each) <= EARSHOT]


@effort.takes_an_action
def _rallies(battle: Battle, speaker: Fighter) -> Offer[Fighter]:
    hint = f"{describe_check(speaker, Skill.WILL, RALLY_DC)}: +{RALLY_MORALE} Morale."
    return [
        Option(f"rally:{ally.id}", f"Rally {ally.name}", Intent.SUPPORT, shown.id, hint=hint, payload=ally)
        for ally in _listeners(battle, speaker)
        if ally.morale < ally.profile.morale
        for shown in [battle.rider_or_self(ally)]
    ] or f"No ally within {EARSHOT} tiles has lost Morale."


def _rally(battle: Battle, speaker: Fighter, option: Option[Fighter]) -> Flow[None]:
    def harangue(ally: Fighter) -> Flow[None]:
        if (yield from check(battle, speaker, Skill.WILL, RALLY_DC, f"rally {ally.name}")):
            effort.shift_morale(battle, ally, RALLY_MORALE, f"Rallied by {speaker.name}")

    return effort.as_action(battle, speaker, harangue(option.payload))


def _warnings(battle: Battle, speaker: Fighter) -> Offer[Fighter]:
    efforts = effort.exertions(speaker, furious=False)
    if not speaker.may_speak and not efforts:
        return "Speech goes with an Action, or takes the Exert."
    price, hint = Price(0, FREE.unit, "With the Action"), "They are no longer flat-footed."
    if not speaker.may_speak:
        price = efforts[0].price
    return [
        Option(
            f"warn:{ally.id}", f"Warn {ally.name}", Intent.SUPPORT, ally.id, None, price, hint, payload=ally
        )
        for ally in _listeners(battle, speaker)
        if ally.flat_footed and not ally.carrying
    ] or f"No ally within {EARSHOT} tiles is off guard."


def _warn(battle: Battle, speaker: Fighter, option: Option[Fighter]) -> Flow[None]:
    ally = option.payload
    ally.off_guard = ally.surprised = False
    battle.announce(
        ally, "heeds a warning" if speaker.hidden else f"heeds {speaker.name}’s warning", "On guard"
    )
    if speaker.may_speak:
        speaker.may_speak = False
        return done()
    return effort.paying(battle, speaker, effort.exertions(speaker, furious=False), done())


RALLY = Action(Verb("rally", "Rally", "bullhorn", "Restore an ally’s Morale.", slot=4), _rallies, _rally)
WARN = Action(
    Verb("warn", "Warn", "account_voice", "Put a flat-footed ally back on guard."), _warnings, _warn
)
