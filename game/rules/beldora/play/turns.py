"""One step of play: a side picks who acts, or that fighter takes an action from the table."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.content import Content
from game.core.questions import ACTION, UNPRICED, Decision, Flow, Intent, Option, Price, done
from game.core.ruleset import Play, Verb
from game.core.victory.quarter import why_no_surrender
from game.rules.beldora.play import effort, motion, rounds
from game.rules.beldora.play.attack_actions import AIM, ATTACKS, SMASH, object_damage
from game.rules.beldora.play.damage import knock_down, suffer_harm
from game.rules.beldora.play.deployment import kits
from game.rules.beldora.play.effort import RAGE, WHOLE_TURN, Effort
from game.rules.beldora.play.healing import DOUSE, MEDICINE, POTION
from game.rules.beldora.play.magic import CAST, POWERS, SUSTAIN
from game.rules.beldora.play.manoeuvres import MANOEUVRES
from game.rules.beldora.play.movement import (
    DASH,
    DISMOUNT,
    FOOTWORK,
    MOUNT,
    MOVE,
    PICK_UP,
    SPRINT,
    STAND,
    TILE,
)
from game.rules.beldora.play.reach import reveal_the_seen
from game.rules.beldora.play.speech import RALLY, WARN
from game.rules.beldora.play.surrender import FLEE, SURRENDER
from game.rules.beldora.state import Armament, Battle, Fighter
from game.rules.common.actions import Action, ActionTable, Offer
from game.rules.common.interact import INTERACT, Use, interact, interactions, swings_door
from game.rules.common.wording import counted

MOST_IDLE_SWITCHES = 12
"""So that a side that only ever changes its mind still comes to the end of its turn."""

_WHILE_IN_MOTION = {"move", "dash", "sprint", "charge", "switch"}
_WHILE_BROKEN = {"move", "dash", "sprint", "stand", "interact", "flee", "surrender", "switch", "end-turn"}
_IDLE = {"switch", "end-turn"}
_DOOR_PRICE = Price(1, TILE, "1 Movement")

WHO_ACTS = Decision[None]("who-acts")


def step(battle: Battle, chosen: str | None = None) -> Flow[None]:
    waiting = rounds.waiting(battle)
    acting = next((fighter for fighter in waiting if fighter.id == battle.acting), None)
    if not battle.sides:
        yield from rounds.open_battle(battle)
    elif acting:
        yield from _act(battle, acting, chosen)
    elif waiting:
        yield from _pick_fighter(battle, waiting)
    else:
        yield from rounds.pass_turn(battle)
    reveal_the_seen(battle)


def _pick_fighter(battle: Battle, waiting: list[Fighter]) -> Flow[None]:
    if battle.setup.table_rules.reflex_order or len(waiting) == 1:
        battle.acting = waiting[0].id
        return
    options: list[Option[None]] = [
        Option(f"act:{each.id}", each.name, target=each.id, hint=_what_is_left(each)) for each in waiting
    ]
    if not any(each.owes_move or each.broken for each in waiting):
        hint = "The rest hold their Actions."
        options.append(Option("end-side-turn", "End the turn", Intent.PASS, hint=hint))
    battle.acting = (yield from WHO_ACTS.ask(waiting[0].side, "Who acts next?", options)).target
    if battle.acting is None:
        for fighter in waiting:
            if fighter.fighting:
                yield from rounds.end_turn(battle, fighter)


def _what_is_left(fighter: Fighter) -> str:
    if fighter.owes_move:
        return "In motion: must move first."
    actions = [counted(fighter.actions, "Action")] if fighter.actions else []
    return ", ".join([*actions, *effort.exertions(fighter, furious=True), f"{fighter.movement} Movement"])


def _choices(battle: Battle, fighter: Fighter) -> list[Option]:
    """Empty once there is nothing left worth a turn."""
    allowed = (action for verb, action in ACTIONS.actions.items() if not why_barred(battle, fighter, verb))
    offers = (action.offer(battle, fighter) for action in allowed)
    options = [option for offer in offers if not isinstance(offer, str) for option in offer]
    return [] if all(option.verb in _IDLE for option in options) else options


def _act(battle: Battle, fighter: Fighter, chosen: str | None) -> Flow[None]:
    if fighter.owes_move and not motion.moves(battle, fighter, fighter.movement)[0]:
        fighter.halt()
        if not fighter.flying:
            knock_down(battle, fighter, "In motion, with nowhere to go")
    options = ACTIONS.only(battle, fighter, chosen) if chosen else _choices(battle, fighter)
    if not options:
        yield from rounds.end_turn(battle, fighter)
        return
    option = yield from ACTION.ask(fighter, f"{fighter.name}: {_what_is_left(fighter)}", options)
    battle.idle_switches = battle.idle_switches + 1 if SWITCH.matches(option) else 0
    yield from ACTIONS.play(battle, fighter, option)
    if option.price == WHOLE_TURN and fighter.fighting:
        yield from rounds.end_turn(battle, fighter)


def _holdings(_: Battle, fighter: Fighter) -> Offer:
    if not rounds.can_hold(fighter):
        return "There is no Action to hold."
    hint = "One more Reaction, which may also strike, manoeuvre or dash when a foe closes in."
    return [Option("hold", "Hold the Action", Intent.DEFEND, price=Effort.ACTION.price, hint=hint)]


def _hold(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    rounds.hold_action(battle, fighter)
    return done()


def _switches(battle: Battle, fighter: Fighter) -> Offer:
    if battle.setup.table_rules.reflex_order:
        return "Reflex saves have set the order."
    if battle.idle_switches >= MOST_IDLE_SWITCHES:
        return "Do something first."
    return [
        Option(f"switch:{each.id}", f"Switch to {each.name}", target=each.id, hint=_what_is_left(each))
        for each in rounds.waiting(battle)
        if each is not fighter
    ] or "Everyone else has finished."


def _switch(battle: Battle, _: Fighter, option: Option) -> Flow[None]:
    battle.acting = option.target
    return done()


def _stayings(_: Battle, fighter: Fighter) -> Offer:
    if not fighter.motion or fighter.flying:
        return "Fliers always do." if fighter.flying else "Move two tiles or more first."
    hint = f"Ends the turn. Attacks on you have disadvantage {fighter.motion:d}, but you must keep moving."
    return [Option("stay-in-motion", "Stay in motion", Intent.SUPPORT, hint=hint)]


def _endings(battle: Battle, fighter: Fighter) -> Offer:
    """The broken who cannot surrender may have no way to run either, so they may stay and cower."""
    if fighter.broken and not (fighter.walked or fighter.acted or why_no_surrender(battle, fighter)):
        return "The broken must run or surrender."
    held = "The unspent Action is held, for one more Reaction." * rounds.can_hold(fighter)
    return [Option("end-turn", "End turn", Intent.PASS, hint=held or "Come to a stop.")]


def _interactions(battle: Battle, fighter: Fighter) -> Offer[Use]:
    """House rule: a door takes a tile of Movement, and anything else an Action."""
    efforts = effort.for_action(fighter)
    offer = interactions(battle, fighter, efforts[0].price if efforts else UNPRICED, _DOOR_PRICE)
    if isinstance(offer, str):
        return offer
    affordable = [each for each in offer if (fighter.movement if swings_door(each) else efforts)]
    return affordable or "Nothing is left to pay with."


def _interact(battle: Battle, fighter: Fighter, option: Option[Use]) -> Flow[None]:
    if swings_door(option):
        fighter.movement -= option.price.amount
        return interact(battle, fighter, option)
    return effort.as_action(battle, fighter, interact(battle, fighter, option))


def why_barred(battle: Battle, fighter: Fighter, verb: str) -> str:
    if not battle.acts(fighter):
        return "It is not their turn."
    if fighter.owes_move and verb not in _WHILE_IN_MOTION:
        return "In motion: move two tiles first."
    if fighter.broken and verb not in _WHILE_BROKEN:
        return "Their Morale is broken."
    return ""


def why_not(battle: Battle, fighter: Fighter, verb: str) -> str:
    return why_barred(battle, fighter, verb) or ACTIONS.why_not(battle, fighter, verb)


HOLD = Action(Verb("hold", "Hold", "timer_sand", "Keep the Action as one more Reaction."), _holdings, _hold)
SWITCH = Action(
    Verb("switch", "Switch", "account_switch", "Let an ally act, and come back later."), _switches, _switch
)
STAY_IN_MOTION = Action(
    Verb("stay-in-motion", "Stay in motion", "motion", "End the turn on the move: harder to hit.", slot=5),
    _stayings,
    lambda battle, fighter, _: rounds.end_turn(battle, fighter, in_motion=True),
)
END_TURN = Action(
    Verb("end-turn", "End turn", "check", "Stop here. An unspent Action is held."),
    _endings,
    lambda battle, fighter, _: rounds.end_turn(battle, fighter),
)
ACTIONS = ActionTable(
    MOVE,
    *ATTACKS,
    *(AIM, SMASH, DASH, SPRINT, CAST, SUSTAIN, STAND),
    *FOOTWORK,
    *(MOUNT, DISMOUNT),
    *MANOEUVRES,
    POWERS,
    *(PICK_UP, RAGE, RALLY, WARN, POTION, MEDICINE, DOUSE, Action(INTERACT, _interactions, _interact)),
    *(HOLD, SWITCH, FLEE, SURRENDER, STAY_IN_MOTION, END_TURN),
)


def _equip(fighter: Fighter, content: Content) -> None:
    profile = fighter.profile
    weapons = (*profile.weapons, profile.unarmed)
    fighter.armaments = [Armament(each, profile.durability(each), each.ammunition) for each in weapons]
    fighter.armor = {part.id: profile.armor_points(part) for part in fighter.parts}
    fighter.wounds = dict.fromkeys(fighter.armor, 0)
    fighter.shield, fighter.potions = profile.shield_points, list(profile.potions)
    fighter.vigor, fighter.morale = profile.vigor, profile.morale


def _faults(battle: Battle) -> Iterable[str]:
    for fighter in battle.fighters.values():
        stores = fighter.actions, fighter.movement, fighter.reactions, fighter.vigor, fighter.morale
        by_part = *fighter.armor.values(), *fighter.wounds.values()
        if min(*stores, fighter.shield, fighter.blood_lost, *by_part) < 0:
            yield f"{fighter.id} has less than nothing of something"
        if fighter.fighting and fighter.felled:
            yield f"{fighter.id} fights on with wounds that should bring it down"
        steed = battle.mount_or_self(fighter)
        if steed is not fighter and (steed.cell != fighter.cell or steed.status is not fighter.status):
            yield f"{fighter.id} rides a mount that is not under it"


def suppose_turn(battle: Battle, fighter: Fighter) -> None:
    battle.turn, battle.acting, fighter.has_exert = fighter.side, fighter.id, True
    rounds.renew(battle, fighter)


PLAY = Play(
    verbs=ACTIONS.verbs,
    why_not=why_not,
    step=step,
    suppose_turn=suppose_turn,
    admit=rounds.admit,
    harm=suffer_harm,
    object_damage=object_damage,
    equip=_equip,
    kits=kits,
    settle=reveal_the_seen,
    suppose_walk=motion.suppose_walk,
    faults=_faults,
)
