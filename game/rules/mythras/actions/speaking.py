"""Looking about, calling out and giving up."""

from __future__ import annotations

from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import FREE, Flow, Intent, Option, Role, ask, done
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.mythras.actions.deeds import Deed, why_engaged
from game.rules.mythras.checks import attempt, report, resists
from game.rules.mythras.effects.pressing import can_be_reasoned_with
from game.rules.mythras.ladders import Grade
from game.rules.mythras.setbacks import put_out
from game.rules.mythras.skills import skill
from game.rules.mythras.state import Fight, Gait, Warrior
from game.rules.mythras.wounds import badly_placed

EARSHOT = 6
_LOOKING_ON_THE_MOVE = {Gait.RUN: [(Grade.HARD, "running")], Gait.SPRINT: [(Grade.FORMIDABLE, "sprinting")]}


def _offer_assess(fight: Fight, warrior: Warrior) -> Offer:
    if not any(entrant.hidden for entrant in fight.setup.entrants):
        return "Nobody is hiding on this field."
    return why_engaged(warrior) or [
        Option(
            "assess-situation",
            "Look about",
            Intent.SUPPORT,
            price=FREE,
            hint="Perception, to spot hidden foes.",
        )
    ]


def _assess(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    perception = skill(fight, warrior, "perception", _LOOKING_ON_THE_MOVE.get(warrior.gait, ()))
    check = yield from attempt(fight, warrior, perception, "look about")
    report(fight, warrior, check, "looks about" if check.succeeded else "notices nothing")
    for foe in fight.foes(warrior):
        in_view = foe.hidden and check.succeeded and fight.sight(warrior, foe).clear
        if in_view and not (
            yield from resists(fight, foe, skill(fight, foe, "stealth"), check, "stay hidden")
        ):
            fight.reveal(foe, f"{warrior.name} spots them")


def _offer_signal(fight: Fight, warrior: Warrior) -> Offer:
    if fight.round > 1 or not any(friend.flat_footed for friend in fight.friends(warrior)):
        return "No ally needs warning."
    if warrior.silenced:
        return f"{warrior.name} has been silenced."
    return why_engaged(warrior) or [
        Option(
            "signal",
            "Warn your allies",
            Intent.SUPPORT,
            price=FREE,
            hint="The surprised can defend themselves at once.",
        )
    ]


def _signal(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    for friend in fight.friends(warrior):
        friend.flat_footed = False
    fight.tell(
        Kind.EFFECT,
        f"{warrior.name} raises the alarm",
        "allies are no longer flat-footed",
        warrior,
        callout="Alarm!",
    )
    return done()


def outnumbered(fight: Fight, warrior: Warrior) -> bool:
    """By two to one or worse."""
    own = 1 + sum(friend.active for friend in fight.friends(warrior))
    return sum(foe.active for foe in fight.known_foes(warrior)) >= 2 * own


def _offer_speak(fight: Fight, warrior: Warrior) -> Offer:
    if not can_be_reasoned_with(warrior) or warrior.silenced or warrior.begun:
        return "A demand is made once a round, before acting, by someone who can speak."
    return [
        Option(
            f"speak:{foe.id}",
            f"Call on {foe.name} to yield",
            target=foe.id,
            price=FREE,
            hint="They are free to refuse.",
        )
        for foe in fight.known_foes(warrior)
        if (foe.lost or foe.prone)
        and fight.gap(warrior, foe) <= EARSHOT
        and can_be_reasoned_with(foe)
        and badly_placed(foe)
        and outnumbered(fight, foe)
    ] or "No foe in earshot is both badly placed and outnumbered two to one."


def _speak(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    foe = fight.fighters[option.target or ""]
    fight.tell(Kind.EFFECT, f"{warrior.name} calls on {foe.name} to yield", actor=warrior, callout="Yield!")
    options = [
        Option("refuse", "Fight on", Intent.PASS, hint="Nothing is lost."),
        Option("surrender", "Yield", Intent.GIVE_UP, hint="Be taken alive."),
    ]
    choice = yield from ask(
        "demand", foe, f"{warrior.name} calls on {foe.name} to yield", options, Role.REACTION
    )
    if choice.intent is Intent.GIVE_UP:
        put_out(fight, foe, Status.SURRENDERED, f"at {warrior.name}’s word")
    else:
        fight.tell(Kind.NOTE, f"{foe.name} refuses", actor=foe)


def _offer_surrender(fight: Fight, warrior: Warrior) -> Offer:
    if not can_be_reasoned_with(warrior):
        return f"{warrior.name} knows nothing of surrender."
    if not (warrior.lost or warrior.engaged) or not (badly_placed(warrior) or outnumbered(fight, warrior)):
        return f"{warrior.name} is not beaten yet."
    return [Option("surrender", "Surrender", Intent.GIVE_UP, price=FREE, hint="Be taken alive.")]


def _surrender(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    put_out(fight, warrior, Status.SURRENDERED, "")
    return done()


ASSESS_SITUATION = Deed(
    Verb("assess-situation", "Assess", "eye", "Look for hidden foes, for free."), _offer_assess, _assess
)
SIGNAL = Deed(
    Verb("signal", "Signal", "bullhorn", "Warn surprised allies, for free."), _offer_signal, _signal
)
SPEAK = Deed(
    Verb("speak", "Speak", "account-voice", "Demand a beaten foe’s surrender, for free."),
    _offer_speak,
    _speak,
)
SURRENDER = Deed(
    Verb("surrender", "Surrender", "flag-variant-outline", "Give up."), _offer_surrender, _surrender
)
