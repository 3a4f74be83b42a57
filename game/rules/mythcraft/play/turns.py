"""The scheduler: one fixed order of fighters and phenomena, and the actions that a turn offers."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.content import Content
from game.core.dice import Formula
from game.core.events import Kind
from game.core.questions import ACTION, Flow, Intent, Option, done
from game.core.rng import Rng
from game.core.ruleset import Play, Verb
from game.rules.common.actions import Action, ActionTable, Offer
from game.rules.common.interact import INTERACT, Use, interact, interactions
from game.rules.common.movement import suffer_ground
from game.rules.common.rounds import next_round
from game.rules.common.wording import counted
from game.rules.mythcraft.play.abilities import ABILITIES
from game.rules.mythcraft.play.action_points import (
    bank_limit,
    banked,
    next_turn_points,
    pay,
    price_of,
    reactive_points,
    shortfall,
)
from game.rules.mythcraft.play.attack import ATTACK, SWAP
from game.rules.mythcraft.play.conditions import RINSE, STAND, expire_at_end, expire_at_start
from game.rules.mythcraft.play.damage import STABILISE, gain_death_points, hit_points, suffer
from game.rules.mythcraft.play.defense import DEFEND
from game.rules.mythcraft.play.deployment import kits
from game.rules.mythcraft.play.environment import take_environment_turn
from game.rules.mythcraft.play.exploit import PURSUE
from game.rules.mythcraft.play.initiative import admit, roll_initiative
from game.rules.mythcraft.play.movement import MOVE, RUN, STEP
from game.rules.mythcraft.play.powers import POWERS
from game.rules.mythcraft.play.reach import release_engagements
from game.rules.mythcraft.play.surrender import FLEE, SURRENDER
from game.rules.mythcraft.play.traps import guess_traps
from game.rules.mythcraft.play.unseen import SEARCH, guess_vanished
from game.rules.mythcraft.state import Battle, Fighter, Trap

DOOR_APC = 1
OBJECTIVE_APC = 2


def step(battle: Battle, chosen: str | None = None) -> Flow[None]:
    if battle.acting:
        yield from _act(battle, battle.fighters[battle.acting], chosen)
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
        yield from take_environment_turn(battle, battle.situation.phenomena[place.phenomenon])
        return
    fighter = battle.fighters[place.fighter]
    expire_at_start(battle, fighter)
    if fighter.down and not fighter.stable and not fighter.monster:
        gain_death_points(battle, fighter, 1, "Dying")
    if fighter.holds_ground:
        yield from suffer_ground(battle, fighter)
    if fighter.holds_ground:
        _begin_turn(battle, fighter)


def _begin_turn(battle: Battle, fighter: Fighter) -> None:
    kept = banked(fighter)
    lost = 0 if fighter.monster else reactive_points(fighter) - kept
    fighter.points = next_turn_points(fighter)
    fighter.used_this_turn.clear()
    battle.acting = fighter.id
    detail = _points_left(fighter) + (f", {kept} of them banked" if kept else "")
    if lost > 0:
        detail += f"; {lost} held back went unused and could not be banked"
    battle.tell(Kind.NOTE, f"{fighter.name}’s turn", detail, fighter)


def _points_left(fighter: Fighter) -> str:
    return counted(fighter.points, "action" if fighter.monster else "action point")


def _act(battle: Battle, fighter: Fighter, chosen: str | None) -> Flow[None]:
    if fighter.fighting:
        prompt = f"{fighter.name} has {_points_left(fighter)}"
        options = ACTIONS.only(battle, fighter, chosen) if chosen else ACTIONS.options(battle, fighter)
        option = yield from ACTION.ask(fighter, prompt, options)
        yield from ACTIONS.play(battle, fighter, option)
    if battle.acting and not (fighter.fighting and fighter.points + fighter.special_points):
        close_turn(battle, fighter)


def _offer_end(battle: Battle, fighter: Fighter) -> Offer:
    if fighter.monster:
        return [Option("end-turn", "End turn", Intent.PASS, hint="A monster’s unspent actions are lost.")]
    reactive, kept = reactive_points(fighter), banked(fighter)
    points = counted(reactive, "action point")
    hint = f"Keep {points} to Dodge or Exploit with; up to {kept} then carry over to your next turn."
    return [Option("end-turn", f"End turn, bank {kept}" if kept else "End turn", Intent.PASS, hint=hint)]


def _end_turn(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    if reactive := reactive_points(fighter):
        battle.tell(
            Kind.NOTE,
            f"{fighter.name} holds back {counted(reactive, 'action point')} (AP) to react with",
            actor=fighter,
        )
    close_turn(battle, fighter)
    return done()


def close_turn(battle: Battle, fighter: Fighter) -> None:
    fighter.special_points = 0
    if not bank_limit(fighter):
        fighter.points = 0
    expire_at_end(battle, fighter)
    battle.acting = None


def _offer_interact(battle: Battle, fighter: Fighter) -> Offer[Use]:
    offer = interactions(battle, fighter, price_of(fighter, OBJECTIVE_APC), price_of(fighter, DOOR_APC))
    if isinstance(offer, str):
        return offer
    return [o for o in offer if o.price.amount <= fighter.points] or shortfall(fighter, offer[0].price)


def _interact(battle: Battle, fighter: Fighter, option: Option[Use]) -> Flow[None]:
    pay(fighter, option)
    return interact(battle, fighter, option)


END_TURN = Action(
    Verb("end-turn", "End turn", "timer_sand", "A hero keeps unspent action points to react with or bank."),
    _offer_end,
    _end_turn,
)
ACTIONS = ActionTable(
    *(ATTACK, MOVE, DEFEND, RINSE, STAND, Action(INTERACT, _offer_interact, _interact), STABILISE, STEP),
    *ABILITIES,
    POWERS,
    *(SEARCH, RUN, PURSUE, SWAP, FLEE, SURRENDER, END_TURN),
)


def _prepare(battle: Battle) -> None:
    laid = battle.situation.traps
    battle.traps = [Trap(each.trap, each.side, each.at) for each in laid if battle.setup.board.fits(each.at)]


def _equip(fighter: Fighter, content: Content) -> None:
    fighter.most_hp = hit_points(fighter.profile)


def _object_damage(fighter: Fighter) -> Formula:
    blows = (weapon.damage + fighter.score(weapon.attribute) for weapon in fighter.profile.weapons)
    return max(blows, key=lambda damage: damage.mean)


def _guess_secrets(battle: Battle, side: str, guesses: Rng) -> None:
    guess_vanished(battle, side, guesses)
    guess_traps(battle, side, guesses)


def _faults(battle: Battle) -> Iterator[str]:
    placed = [place.fighter for place in battle.order]
    for fighter in battle.fighters.values():
        if min(fighter.points, fighter.special_points, fighter.damage) < 0:
            yield f"{fighter.id} has overspent or been overhealed"
        if fighter.fighting and not fighter.hp:
            yield f"{fighter.id} fights on without hit points"
        if fighter.fighting and battle.round and placed.count(fighter.id) != 1:
            yield f"{fighter.id} has {placed.count(fighter.id)} places in the order"


def suppose_turn(battle: Battle, fighter: Fighter) -> None:
    battle.turn += 1
    expire_at_start(battle, fighter)
    _begin_turn(battle, fighter)


PLAY = Play(
    verbs=ACTIONS.verbs,
    why_not=ACTIONS.why_not,
    step=step,
    suppose_turn=suppose_turn,
    admit=admit,
    harm=suffer,
    object_damage=_object_damage,
    equip=_equip,
    kits=kits,
    prepare=_prepare,
    settle=release_engagements,
    guess_secrets=_guess_secrets,
    faults=_faults,
)
