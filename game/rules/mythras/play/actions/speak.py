"""Looking about, calling out and giving up, in one's own turn or a friend's."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import FREE, Decision, Flow, Intent, Option, Role, done
from game.core.ruleset import Verb
from game.core.victory.quarter import gives_quarter, why_no_surrender
from game.rules.common.actions import Action, Offer
from game.rules.mythras.content.ladders import Grade
from game.rules.mythras.play.action_points import can_react
from game.rules.mythras.play.actions.ready_weapon import DROP_WEAPON
from game.rules.mythras.play.checks import attempt, report, resists
from game.rules.mythras.play.engagement import settle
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
_OUT_OF_TURN = Option[None](
    "out-of-turn", "A friend’s free action", price=FREE, hint="Drop, signal, look about or speak."
)
_NOTHING = Option[None]("nothing", "Nothing after all", Intent.PASS, hint="The turn goes on.")
_WHO = Decision[Fighter]("friend", Role.FOLLOW_UP)
_FREE_ACTION = Decision[object]("free-action", Role.FOLLOW_UP)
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
            battle.reveal(foe, f"{fighter.public_name} spots them")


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
    if not gives_quarter(battle, fighter):
        return f"{fighter.name}’s side gives no quarter."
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
    battle.reveal(fighter, "speaking")
    battle.tell(Kind.EFFECT, f"{fighter.name} calls on {foe.name} to yield", actor=fighter, callout="Yield!")
    choice = yield from DEMAND.ask(foe, f"{fighter.name} calls on {foe.name} to yield", [_REFUSE, _YIELD])
    if choice.intent is Intent.GIVE_UP:
        put_out(battle, foe, Status.SURRENDERED, f"at {fighter.name}’s word")
    else:
        battle.tell(Kind.NOTE, f"{foe.name} refuses", actor=foe)


def _offer_surrender(battle: Battle, fighter: Fighter) -> Offer:
    if why := why_no_surrender(battle, fighter):
        return why
    if not (fighter.injuries.lost or fighter.engaged) or not (
        badly_placed(fighter) or outnumbered(battle, fighter)
    ):
        return f"{fighter.name} is not beaten yet."
    return [_SURRENDER]


def _surrender(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    put_out(battle, fighter, Status.SURRENDERED, "")
    return done()


def _free_options(battle: Battle, friend: Fighter) -> Iterator[Option]:
    for action in _AT_ANY_TIME if can_react(friend) else ():
        used = action is not DROP_WEAPON and f"{action.verb.id}:{friend.id}" in battle.used_free
        if not used and not isinstance(offered := action.offer(battle, friend), str):
            yield from offered


def _free_to_act(battle: Battle, fighter: Fighter) -> Iterator[Fighter]:
    others = (each for each in battle.fighters.values() if each.side == fighter.side and each is not fighter)
    return (other for other in others if any(_free_options(battle, other)))


def _offer_out_of_turn(battle: Battle, fighter: Fighter) -> Offer:
    return [_OUT_OF_TURN] if any(_free_to_act(battle, fighter)) else "No friend has a free action to take."


def _out_of_turn(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    friends = [
        Option(f"friend:{each.id}", each.name, target=each.id, payload=each)
        for each in _free_to_act(battle, fighter)
    ]
    friend = (yield from _WHO.ask(fighter, "Who takes a free action?", friends)).payload
    # The first is the one suggested, and that should never be to drop a weapon.
    options = sorted([*_free_options(battle, friend), _NOTHING], key=DROP_WEAPON.matches)
    option = yield from _FREE_ACTION.ask(friend, f"What does {friend.name} do?", options)
    if option is _NOTHING:
        return
    battle.used_free += (f"{option.verb}:{friend.id}",)
    action = next(each for each in _AT_ANY_TIME if each.matches(option))
    yield from action.play(battle, friend, option)
    settle(battle)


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
OUT_OF_TURN = Action(
    Verb(
        "out-of-turn",
        "Friend acts",
        "account-voice",
        "A friend takes a free action without waiting for its turn.",
    ),
    _offer_out_of_turn,
    _out_of_turn,
)
_AT_ANY_TIME: tuple[Action[Battle, Fighter, Any], ...] = (DROP_WEAPON, SIGNAL, ASSESS_SITUATION, SPEAK)
