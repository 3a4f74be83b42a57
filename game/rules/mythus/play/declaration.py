"""Declaring an act, and carrying it out when the count reaches it."""

from __future__ import annotations

from dataclasses import replace

from game.core.events import Kind
from game.core.questions import Flow, Intent, Option, Role, ask, worded
from game.rules.common.wording import counted, number
from game.rules.mythus.content import Casting
from game.rules.mythus.play import movement, reach, stances, timing
from game.rules.mythus.play.actions import ACTIONS
from game.rules.mythus.play.attack import when
from game.rules.mythus.play.weapon_actions import Swing
from game.rules.mythus.state import Battle, DeclaredAct, Fighter, PastAct, Phase

STANCE_VERBS = (stances.OFFENSIVE.verb.id, stances.DEFENSIVE.verb.id)


def declare(battle: Battle, fighter: Fighter) -> Flow[None]:
    """Choose a stance, or else the next act, which foes do not learn until its count.

    Only the Declaration's questions are secret, so that a shared screen is not handed over at every act.
    """
    secret = battle.phase is Phase.DECLARATION
    prompt = f"Declare {fighter.name}’s first act" if secret else _next_act_prompt(battle, fighter)
    options = ACTIONS.options(battle, fighter)
    option = yield from ask(
        "declare" if secret else "next-act", fighter, prompt, options, Role.ACTION, secret=secret
    )
    if option.verb in STANCE_VERBS:
        yield from ACTIONS.play(battle, fighter, option)
        return
    if option.verb != "wait":
        hand = yield from _choose_hand(battle, fighter, option, secret=secret)
        fighter.order = order_for(battle, fighter, option, hand)
    fighter.declared = True
    if secret:
        news = f"{fighter.name} declares: {option.label}"
        detail = f"Initiative +{fighter.order.penalty}" if fighter.order else ""
        battle.tell(Kind.NOTE, news, detail, fighter, only_for=fighter.side)


def _next_act_prompt(battle: Battle, fighter: Fighter) -> str:
    end = timing.cut_off(battle)
    limit = "no cut-off" if end is None else f"cut-off {number(end)}"
    return f"{fighter.name}’s next act (count {number(fighter.count)}, {limit})"


def _choose_hand(battle: Battle, fighter: Fighter, option: Option, *, secret: bool) -> Flow[int | None]:
    if not isinstance(option.value, Swing):
        return None
    options = []
    for hand in option.value.hands:
        weapon = fighter.held[hand]
        cost = timing.cost(battle, fighter, timing.price_of(battle, option.verb, weapon))
        hint = f"{weapon.damage}; {counted(timing.attacks_left(battle, fighter, hand), 'attack')} left."
        options.append(Option(f"weapon:{hand}", weapon.name, price=worded(cost), hint=hint, value=hand))
    chosen = yield from ask("weapon", fighter, "With which weapon?", options, Role.DETAIL, secret=secret)
    return int(chosen.value)


def order_for(battle: Battle, fighter: Fighter, option: Option, hand: int | None) -> DeclaredAct:
    weapon = None if hand is None else fighter.held[hand]
    actions, penalty = timing.price_of(battle, option.verb, weapon)
    turns = option.value.turns if isinstance(option.value, Casting) else 1
    peril = movement.peril(battle, fighter, option)
    cell = option.cell if option.path and hand is None else None
    return DeclaredAct(option.id, option.label, actions, penalty, hand, cell, turns, peril, secret=True)


def carry_out(battle: Battle, fighter: Fighter) -> Flow[None]:
    """The count has reached this persona. Its actions are spent whether or not the act is still possible."""
    order, count = fighter.order, timing.due(fighter)
    assert order
    option = yield from _confirm(battle, fighter, order)
    battle.beats.append(PastAct(fighter.id, count, order.verb if isinstance(option, str) else option.verb))
    fighter.order, fighter.count, fighter.acted = None, count, True
    fighter.actions -= order.actions
    fighter.declared = not fighter.actions
    if isinstance(option, str):
        news = f"{fighter.name} loses the act: {order.label}"
        battle.tell(Kind.EFFECT, news, f"{when(battle)} · {option}", fighter, callout="Act lost")
    elif order.turns > 1:
        fighter.unfinished = replace(order, option=option.id, label=option.label, turns=order.turns - 1)
        detail = f"{when(battle)} · {counted(order.turns - 1, 'more turn')}"
        battle.tell(
            Kind.EFFECT, f"{fighter.name} is casting {option.label}", detail, fighter, callout="Casting"
        )
    else:
        yield from ACTIONS.play(battle, fighter, option)


def _confirm(battle: Battle, fighter: Fighter, order: DeclaredAct) -> Flow[Option | str]:
    """The act as declared if it still stands, else another aim for it, else why it is lost."""
    offer = ACTIONS.actions[_carried_out_as(order)].offer(battle, fighter)
    if isinstance(offer, str):
        in_vain = order.verb == "await" and not reach.in_melee(battle, fighter)
        return Option("await", order.label) if in_vain else offer
    for option in offer:
        if option.id == order.option and movement.peril(battle, fighter, option) <= order.peril:
            return option
    same_casting = order.option.partition("/")[0]
    options = [o for o in offer if order.verb != "cast" or o.id.partition("/")[0] == same_casting]
    if not options:
        return "Nobody to cast it on is in sight and in range."
    if len(options) > 1 or options[0].intent is not Intent.ATTACK:
        options.append(Option("wait", "Hold back", Intent.PASS, hint="The action is spent all the same."))
    prompt = (
        f"Things have changed. {ACTIONS.actions[options[0].verb].verb.label}: {fighter.name} chooses again"
    )
    chosen = yield from ask("re-aim", fighter, prompt, options, Role.ACTION)
    return chosen if chosen.verb != "wait" else "Things have changed, so it is held back."


def take_free_action(battle: Battle, fighter: Fighter) -> Flow[None]:
    """One act before the Declaration, which costs neither actions nor attacks."""
    prompt = f"{fighter.name} has a free action"
    option = yield from ask("free-action", fighter, prompt, ACTIONS.options(battle, fighter), Role.ACTION)
    yield from ACTIONS.play(battle, fighter, option)
    fighter.free_action, fighter.spent, fighter.strikes = False, [0, 0], 0


def why_not(battle: Battle, fighter: Fighter, verb: str) -> str:
    if fighter.declared:
        if not fighter.order or fighter.id != battle.acting:
            return f"{fighter.name} has nothing to declare now."
        if verb not in ("wait", _carried_out_as(fighter.order)):
            return f"{fighter.name} has declared another act."
    return ACTIONS.why_not(battle, fighter, verb)


def _carried_out_as(order: DeclaredAct) -> str:
    return "attack" if order.verb == "await" else order.verb
