"""The scheduler: one fixed order of fighters and phenomena, and the actions that a turn offers."""

from __future__ import annotations

from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, Intent, Option, Role, ask, done
from game.core.ruleset import Verb
from game.rules.common.actions import Action, ActionTable, Offer
from game.rules.common.interact import INTERACT
from game.rules.common.movement import suffer_ground
from game.rules.common.rounds import next_round
from game.rules.mythcraft.play import abilities, action_points, environment, manoeuvres, movement, unseen
from game.rules.mythcraft.play import attack as weapons
from game.rules.mythcraft.play.conditions import expire_at_end, expire_at_start
from game.rules.mythcraft.play.damage import gain_death_points
from game.rules.mythcraft.play.initiative import roll_initiative
from game.rules.mythcraft.play.reach import release_engagements
from game.rules.mythcraft.state import Battle, Fighter


def step(battle: Battle) -> Flow[None]:
    if battle.acting:
        yield from _act(battle, battle.fighters[battle.acting])
    elif not battle.round:
        yield from roll_initiative(battle)
        yield from next_round(battle)
    elif battle.cursor + 1 < len(battle.order):
        yield from _next_turn(battle)
    else:
        battle.cursor = -1
        yield from next_round(battle)
    release_engagements(battle)


def _next_turn(battle: Battle) -> Flow[None]:
    battle.cursor += 1
    battle.turn += 1
    place = battle.order[battle.cursor]
    if place.fighter is None:
        yield from environment.take_turn(battle, battle.situation.phenomena[place.phenomenon])
        return
    fighter = battle.fighters[place.fighter]
    expire_at_start(battle, fighter)
    if fighter.status is Status.DOWN and not fighter.stable and not fighter.monster:
        gain_death_points(battle, fighter, 1, "Dying")
    if fighter.holds_ground:
        yield from suffer_ground(battle, fighter)
    if fighter.holds_ground:
        _begin_turn(battle, fighter)


def _begin_turn(battle: Battle, fighter: Fighter) -> None:
    banked = action_points.banked(fighter)
    fighter.points = action_points.next_turn_points(fighter)
    fighter.used_this_turn.clear()
    battle.acting = fighter.id
    detail = action_points.amount(fighter, fighter.points) + (f", {banked} of them banked" if banked else "")
    battle.tell(Kind.NOTE, f"{fighter.name}’s turn", detail, fighter)


def _act(battle: Battle, fighter: Fighter) -> Flow[None]:
    if fighter.fighting:
        prompt = f"{fighter.name} has {action_points.amount(fighter, fighter.points)}"
        option = yield from ask("action", fighter, prompt, ACTIONS.options(battle, fighter), Role.ACTION)
        yield from ACTIONS.play(battle, fighter, option)
    if battle.acting and not (fighter.fighting and fighter.points + fighter.special):
        _close_turn(battle, fighter)


def _offer_end(battle: Battle, fighter: Fighter) -> Offer:
    if fighter.monster:
        return [Option("end-turn", "End turn", Intent.PASS, hint="A monster’s unspent actions are lost.")]
    reactive, banked = action_points.reactive_points(fighter), action_points.banked(fighter)
    hint = f"Keep {reactive} AP to Dodge or Exploit with; up to {banked} then carry over to your next turn."
    return [Option("end-turn", f"End turn, bank {banked}" if banked else "End turn", Intent.PASS, hint=hint)]


def _end_turn(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    if reactive := action_points.reactive_points(fighter):
        battle.tell(Kind.NOTE, f"{fighter.name} holds back {reactive} AP", actor=fighter)
    _close_turn(battle, fighter)
    return done()


def _close_turn(battle: Battle, fighter: Fighter) -> None:
    fighter.special = 0
    if not action_points.bank_limit(fighter):
        fighter.points = 0
    expire_at_end(battle, fighter)
    battle.acting = None


ACTIONS: ActionTable[Battle, Fighter] = ActionTable(
    Action(
        Verb(
            "attack", "Attack", "sword", "Roll d20 + an attribute against a defence, usually AR.", common=True
        ),
        weapons.offer_attack,
        weapons.attack,
    ),
    Action(
        Verb(
            "move",
            "Move",
            "walk",
            "Go up to your Speed. Leaving a foe’s reach may draw an attack.",
            common=True,
        ),
        movement.offer_move,
        movement.move,
    ),
    Action(
        Verb("defend", "Defend", "shield", "Be Protected until your next turn.", common=True),
        manoeuvres.offer_defend,
        manoeuvres.defend,
    ),
    Action(
        Verb("rinse-eyes", "Rinse eyes", "cup_water", "Stop being Blinded."),
        manoeuvres.offer_rinse,
        manoeuvres.rinse,
    ),
    Action(
        Verb("stand-up", "Stand up", "human_male", "Stop being Prone."), movement.offer_stand, movement.stand
    ),
    Action(INTERACT, manoeuvres.offer_interact, manoeuvres.interact),
    Action(
        Verb("stabilise", "Stabilise", "bandage", "Keep a fallen ally from dying."),
        manoeuvres.offer_stabilise,
        manoeuvres.stabilise,
    ),
    Action(
        Verb("step", "Step", "shoe_print", "Go one cell without being Exploited."),
        movement.offer_step,
        movement.move,
    ),
    *abilities.ACTIONS,
    Action(
        Verb("search", "Search", "magnify", "Look for Unseen foes and hidden traps."),
        unseen.offer_search,
        unseen.search,
    ),
    Action(
        Verb("run", "Run", "run_fast", "Make several moves with one order."),
        movement.offer_run,
        movement.run,
    ),
    Action(
        Verb("pursue", "Pursue", "paw", "Ready a monster to attack a foe who leaves its reach."),
        manoeuvres.offer_pursue,
        manoeuvres.pursue,
    ),
    Action(
        Verb("swap-weapon", "Swap weapon", "swap_horizontal", "Take up another weapon."),
        weapons.offer_swap,
        weapons.swap,
    ),
    Action(
        Verb("flee", "Flee", "exit_run", "Leave the field from its edge."), movement.offer_flee, movement.flee
    ),
    Action(
        Verb("surrender", "Surrender", "flag_variant", "Give up, once Bloodied."),
        movement.offer_surrender,
        movement.surrender,
    ),
    Action(
        Verb(
            "end-turn",
            "End turn",
            "timer_sand",
            "A hero keeps unspent AP to react with or bank.",
            common=True,
        ),
        _offer_end,
        _end_turn,
    ),
)
