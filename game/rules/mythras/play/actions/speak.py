"""Looking about, calling out and giving up."""

from __future__ import annotations

from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import FREE, Decision, Flow, Intent, Option, Role, done
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.mythras.content.ladders import Grade
from game.rules.mythras.play.checks import attempt, report, resists
from game.rules.mythras.play.movement import why_engaged
from game.rules.mythras.play.skills import skill
from game.rules.mythras.play.wounds import badly_placed, can_be_reasoned_with, put_out
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Gait

_REFUSE = Option[None]("refuse", "Fight on", Intent.PASS, hint="Nothing is lost.")
_LOOK_ABOUT = Option[None](
    "assess-situation", "Look about", Intent.SUPPORT, price=FREE, hint="Perception, to spot hidden foes."
)
_WARN = Option[None](
    "signal",
    "Warn your allies",
    Intent.SUPPORT,
    price=FREE,
    hint="The surprised can defend themselves at once.",
)

_SURRENDER = Option[None]("surrender", "Surrender", Intent.GIVE_UP, price=FREE, hint="Be taken alive.")
_YIELD = Option[None]("surrender", "Yield", Intent.GIVE_UP, hint="Be taken alive.")
DEMAND = Decision[None]("demand", Role.REACTION)

EARSHOT = 6
_LOOKING_ON_THE_MOVE = {Gait.RUN: [(Grade.HARD, "running")], Gait.SPRINT: [(Grade.FORMIDABLE, "sprinting")]}


def _offer_assess(battle: Battle, fighter: Fighter) -> Offer:
    if not battle.anyone_hides:
        return "Nobody is hiding on this field."
    return why_engaged(fighter) or [_LOOK_ABOUT]


def _assess(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    perception = skill(battle, fighter, "perception", _LOOKING_ON_THE_MOVE.get(fighter.gait, ()))
    check = yield from attempt(battle, fighter, perception, "look about")
    report(battle, fighter, check, "looks about" if check.succeeded else "notices nothing")
    for foe in battle.foes(fighter):
        in_view = foe.hidden and check.succeeded and battle.sight(fighter, foe).clear
        if in_view and not (
            yield from resists(battle, foe, skill(battle, foe, "stealth"), check, "stay hidden")
        ):
            battle.reveal(foe, f"{fighter.name} spots them")


def _offer_signal(battle: Battle, fighter: Fighter) -> Offer:
    if battle.round > 1 or not any(friend.this_round.flat_footed for friend in battle.friends(fighter)):
        return "No ally needs warning."
    if fighter.this_round.silenced:
        return f"{fighter.name} has been silenced."
    return why_engaged(fighter) or [_WARN]


def _signal(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    for friend in battle.friends(fighter):
        friend.this_round.flat_footed = False
    battle.tell(
        Kind.EFFECT,
        f"{fighter.name} raises the alarm",
        "allies are no longer flat-footed",
        fighter,
        callout="Alarm!",
    )
    return done()


def outnumbered(battle: Battle, fighter: Fighter) -> bool:
    """By two to one or worse."""
    own = 1 + sum(friend.active for friend in battle.friends(fighter))
    return sum(foe.active for foe in battle.known_foes(fighter)) >= 2 * own


def _offer_speak(battle: Battle, fighter: Fighter) -> Offer:
    if not can_be_reasoned_with(fighter) or fighter.this_round.silenced or fighter.this_round.begun:
        return "A demand is made once a round, before acting, by someone who can speak."
    return [
        Option(
            f"speak:{foe.id}",
            f"Call on {foe.name} to yield",
            target=foe.id,
            price=FREE,
            hint="They are free to refuse.",
        )
        for foe in battle.known_foes(fighter)
        if badly_placed(foe)
        and battle.gap(fighter, foe) <= EARSHOT
        and can_be_reasoned_with(foe)
        and outnumbered(battle, foe)
    ] or "No foe in earshot is both badly placed and outnumbered two to one."


def _speak(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    foe = battle.target_of(option)
    battle.tell(Kind.EFFECT, f"{fighter.name} calls on {foe.name} to yield", actor=fighter, callout="Yield!")
    choice = yield from DEMAND.ask(foe, f"{fighter.name} calls on {foe.name} to yield", [_REFUSE, _YIELD])
    if choice.intent is Intent.GIVE_UP:
        put_out(battle, foe, Status.SURRENDERED, f"at {fighter.name}’s word")
    else:
        battle.tell(Kind.NOTE, f"{foe.name} refuses", actor=foe)


def _offer_surrender(battle: Battle, fighter: Fighter) -> Offer:
    if not can_be_reasoned_with(fighter):
        return f"{fighter.name} knows nothing of surrender."
    if not (fighter.injuries.lost or fighter.engaged) or not (
        badly_placed(fighter) or outnumbered(battle, fighter)
    ):
        return f"{fighter.name} is not beaten yet."
    return [_SURRENDER]


def _surrender(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    put_out(battle, fighter, Status.SURRENDERED, "")
    return done()


ASSESS_SITUATION = Action(
    Verb("assess-situation", "Assess", "eye", "Look for hidden foes, for free."), _offer_assess, _assess
)


SIGNAL = Action(
    Verb("signal", "Signal", "bullhorn", "Warn surprised allies, for free."), _offer_signal, _signal
)


SPEAK = Action(
    Verb("speak", "Speak", "account-voice", "Demand a beaten foe’s surrender, for free."),
    _offer_speak,
    _speak,
)


SURRENDER = Action(
    Verb("surrender", "Surrender", "flag-variant-outline", "Give up."), _offer_surrender, _surrender
)
