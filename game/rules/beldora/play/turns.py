"""One step of play: a side picks who acts, or that fighter takes an action from the table."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.content import Content
from game.core.questions import Flow, Intent, Option, Role, ask, done, worded
from game.core.ruleset import Play, Verb
from game.rules.beldora.play import effort, motion, rounds
from game.rules.beldora.play.attack_actions import STRIKES, object_damage
from game.rules.beldora.play.damage import knock_down, suffer_harm
from game.rules.beldora.play.healing import CARE, WHOLE_TURN
from game.rules.beldora.play.magic import MAGIC
from game.rules.beldora.play.manoeuvres import MANOEUVRES
from game.rules.beldora.play.movement import DASH, FOOTWORK, SPRINT, STAND, WALK
from game.rules.beldora.play.reach import reveal_the_seen
from game.rules.beldora.play.speech import RALLY, WARN
from game.rules.beldora.play.surrender import FLEE, SURRENDER
from game.rules.beldora.state import Armament, Battle, Fighter
from game.rules.common import interact as scenery
from game.rules.common.actions import Action, ActionTable, Offer
from game.rules.common.wording import counted

MOST_IDLE_SWITCHES = 12
"""So that a side that only ever changes its mind still comes to the end of its turn."""

_WHILE_IN_MOTION = {"move", "dash", "sprint", "charge", "switch"}
_WHILE_BROKEN = {"move", "dash", "sprint", "stand", "interact", "flee", "surrender", "switch", "end-turn"}
_IDLE = {"switch", "end-turn"}
_DOOR_COST = "1 Movement"


def step(battle: Battle) -> Flow[None]:
    waiting = rounds.waiting(battle)
    acting = next((fighter for fighter in waiting if fighter.id == battle.acting), None)
    if not battle.sides:
        yield from rounds.open_battle(battle)
    elif acting:
        yield from _act(battle, acting)
    elif waiting:
        yield from _pick_fighter(battle, waiting)
    else:
        yield from rounds.pass_turn(battle)
    reveal_the_seen(battle)


def _pick_fighter(battle: Battle, waiting: list[Fighter]) -> Flow[None]:
    if battle.setup.table_rules.reflex_order or len(waiting) == 1:
        battle.acting = waiting[0].id
        return
    options = [
        Option(f"act:{each.id}", each.name, target=each.id, hint=_what_is_left(each)) for each in waiting
    ]
    if not any(each.owes_move or each.broken for each in waiting):
        options.append(
            Option("end-side-turn", "End the turn", Intent.PASS, hint="The rest hold their Actions.")
        )
    battle.acting = (yield from ask("who-acts", waiting[0].side, "Who acts next?", options)).target
    if battle.acting is None:
        for fighter in waiting:
            if fighter.fighting:
                yield from rounds.end_turn(battle, fighter)


def _what_is_left(fighter: Fighter) -> str:
    if fighter.owes_move:
        return "In motion: must move first."
    actions = [counted(fighter.actions, "Action")] if fighter.actions else []
    return ", ".join([*actions, *effort.exertions(fighter, furious=True), f"{fighter.movement} Movement"])


def _act(battle: Battle, fighter: Fighter) -> Flow[None]:
    if fighter.owes_move and not motion.moves(battle, fighter, fighter.movement)[0]:
        fighter.halt()
        if not fighter.flying:
            knock_down(battle, fighter, "In motion, with nowhere to go")
    options = ACTIONS.options(battle, fighter)
    if all(option.verb in _IDLE for option in options):
        yield from rounds.end_turn(battle, fighter)
        return
    option = yield from ask(
        "action", fighter, f"{fighter.name}: {_what_is_left(fighter)}", options, Role.ACTION
    )
    battle.idle_switches = battle.idle_switches + 1 if option.verb == "switch" else 0
    yield from ACTIONS.play(battle, fighter, option)
    if option.cost == WHOLE_TURN and fighter.fighting:
        yield from rounds.end_turn(battle, fighter)


def _holdings(_: Battle, fighter: Fighter) -> Offer:
    if not rounds.can_hold(fighter):
        return "There is no Action to hold."
    hint = "One more Reaction, which may also strike or dash when a foe closes in."
    return [Option("hold", "Hold the Action", Intent.DEFEND, price=worded("Action"), hint=hint)]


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


def _endings(_: Battle, fighter: Fighter) -> Offer:
    if fighter.broken and not fighter.walked and not fighter.acted:
        return "The broken must run or surrender."
    hint = (
        "The unspent Action is held, for one more Reaction."
        if rounds.can_hold(fighter)
        else "Come to a stop."
    )
    return [Option("end-turn", "End turn", Intent.PASS, hint=hint)]


def _interactions(battle: Battle, fighter: Fighter) -> Offer:
    """House rule: a door takes a tile of Movement, and anything else an Action."""
    efforts = effort.for_action(fighter)
    offer = scenery.interactions(battle, fighter, worded(efforts[0] if efforts else ""), worded(_DOOR_COST))
    if isinstance(offer, str):
        return offer
    affordable = [each for each in offer if (fighter.movement if each.cost == _DOOR_COST else efforts)]
    return affordable or "Nothing is left to pay with."


def _interact(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    if option.cost == _DOOR_COST:
        fighter.movement -= 1
        yield from scenery.interact(battle, fighter, option)  # type: ignore
    else:
        yield from effort.as_action(battle, fighter, scenery.interact(battle, fighter, option))  # type: ignore


def _barred(battle: Battle, fighter: Fighter, verb: str) -> str:
    if fighter.side != battle.turn or fighter.done:
        return "It is not their turn."
    if fighter.owes_move and verb not in _WHILE_IN_MOTION:
        return "In motion: move two tiles first."
    if fighter.broken and verb not in _WHILE_BROKEN:
        return "Their Morale is broken."
    return ""


def _in_turn(action: Action[Battle, Fighter]) -> Action[Battle, Fighter]:
    def offer(battle: Battle, fighter: Fighter) -> Offer:
        return _barred(battle, fighter, action.verb.id) or action.offer(battle, fighter)

    return Action(action.verb, offer, action.play)


_TABLE: tuple[Action[Battle, Fighter], ...] = (
    WALK,
    *STRIKES,
    DASH,
    SPRINT,
    *MAGIC,
    STAND,
    *FOOTWORK,
    *MANOEUVRES,
    effort.RAGE,
    RALLY,
    WARN,
    *CARE,
    Action(scenery.INTERACT, _interactions, _interact),
    Action(Verb("hold", "Hold", "timer_sand", "Keep the Action as one more Reaction."), _holdings, _hold),
    Action(
        Verb("switch", "Switch", "account_switch", "Let an ally act, and come back later."),
        _switches,
        _switch,
    ),
    FLEE,
    SURRENDER,
    Action(
        Verb("stay-in-motion", "Stay in motion", "motion", "End the turn on the move: harder to hit.", True),
        _stayings,
        lambda battle, fighter, _: rounds.end_turn(battle, fighter, in_motion=True),
    ),
    Action(
        Verb("end-turn", "End turn", "check", "Stop here. An unspent Action is held.", True),
        _endings,
        lambda battle, fighter, _: rounds.end_turn(battle, fighter),
    ),
)
ACTIONS = ActionTable(*map(_in_turn, _TABLE))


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
        stores = (
            fighter.actions,
            fighter.movement,
            fighter.reactions,
            fighter.vigor,
            fighter.morale,
            fighter.shield,
        )
        if min(*stores, fighter.blood_lost, *fighter.armor.values(), *fighter.wounds.values()) < 0:
            yield f"{fighter.id} has less than nothing of something"
        if fighter.fighting and fighter.felled:
            yield f"{fighter.id} fights on with wounds that should bring it down"
        steed = battle.mount_or_self(fighter)
        if steed is not fighter and (steed.cell != fighter.cell or steed.status is not fighter.status):
            yield f"{fighter.id} rides a mount that is not under it"


PLAY = Play(
    verbs=ACTIONS.verbs,
    why_not=ACTIONS.why_not,
    step=step,
    admit=rounds.admit,
    harm=suffer_harm,
    object_damage=object_damage,
    equip=_equip,
    settle=reveal_the_seen,
    suppose_walk=motion.suppose_walk,
    faults=_faults,
)
