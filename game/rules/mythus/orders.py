"""Declaring an act, and carrying it out when the count reaches it."""

from __future__ import annotations

from dataclasses import replace

from game.core.events import Kind
from game.core.questions import Flow, Intent, Option, Role, ask, worded
from game.rules.common.wording import counted, number
from game.rules.mythus import moves, reach, stances, timing
from game.rules.mythus.acts import ACTS
from game.rules.mythus.attacks import Swing
from game.rules.mythus.blows import when
from game.rules.mythus.schema import Casting
from game.rules.mythus.state import Beat, Combat, Order, Persona, Phase

STANCE_VERBS = (stances.OFFENSIVE.verb.id, stances.DEFENSIVE.verb.id)


def declare(battle: Combat, persona: Persona) -> Flow[None]:
    """Choose a stance, or else the next act, which foes do not learn until its count.

    Only the Declaration's questions are secret, so that a shared screen is not handed over at every act.
    """
    secret = battle.phase is Phase.DECLARATION
    prompt = f"Declare {persona.name}’s first act" if secret else _next_act_prompt(battle, persona)
    options = ACTS.options(battle, persona)
    option = yield from ask(
        "declare" if secret else "next-act", persona, prompt, options, Role.ACTION, secret=secret
    )
    if option.verb in STANCE_VERBS:
        yield from ACTS.play(battle, persona, option)
        return
    if option.verb != "wait":
        hand = yield from _choose_hand(battle, persona, option, secret=secret)
        persona.order = order_for(battle, persona, option, hand)
    persona.declared = True
    if secret:
        news = f"{persona.name} declares: {option.label}"
        detail = f"Initiative +{persona.order.penalty}" if persona.order else ""
        battle.tell(Kind.NOTE, news, detail, persona, only_for=persona.side)


def _next_act_prompt(battle: Combat, persona: Persona) -> str:
    end = timing.cut_off(battle)
    limit = "no cut-off" if end is None else f"cut-off {number(end)}"
    return f"{persona.name}’s next act (count {number(persona.count)}, {limit})"


def _choose_hand(battle: Combat, persona: Persona, option: Option, *, secret: bool) -> Flow[int | None]:
    if not isinstance(option.value, Swing):
        return None
    options = []
    for hand in option.value.hands:
        weapon = persona.held[hand]
        cost = timing.cost(battle, persona, timing.price_of(battle, option.verb, weapon))
        hint = f"{weapon.damage}; {counted(timing.attacks_left(battle, persona, hand), 'attack')} left."
        options.append(Option(f"weapon:{hand}", weapon.name, price=worded(cost), hint=hint, value=hand))
    chosen = yield from ask("weapon", persona, "With which weapon?", options, Role.DETAIL, secret=secret)
    return int(chosen.value)


def order_for(battle: Combat, persona: Persona, option: Option, hand: int | None) -> Order:
    weapon = None if hand is None else persona.held[hand]
    actions, penalty = timing.price_of(battle, option.verb, weapon)
    turns = option.value.turns if isinstance(option.value, Casting) else 1
    peril = moves.peril(battle, persona, option)
    cell = option.cell if option.path and hand is None else None
    return Order(option.id, option.label, actions, penalty, hand, cell, turns, peril, secret=True)


def carry_out(battle: Combat, persona: Persona) -> Flow[None]:
    """The count has reached this persona. Its actions are spent whether or not the act is still possible."""
    order, count = persona.order, timing.due(persona)
    assert order
    option = yield from _confirm(battle, persona, order)
    battle.beats.append(Beat(persona.id, count, order.verb if isinstance(option, str) else option.verb))
    persona.order, persona.count, persona.acted = None, count, True
    persona.actions -= order.actions
    persona.declared = not persona.actions
    if isinstance(option, str):
        news = f"{persona.name} loses the act: {order.label}"
        battle.tell(Kind.EFFECT, news, f"{when(battle)} · {option}", persona, callout="Act lost")
    elif order.turns > 1:
        persona.unfinished = replace(order, option=option.id, label=option.label, turns=order.turns - 1)
        detail = f"{when(battle)} · {counted(order.turns - 1, 'more turn')}"
        battle.tell(
            Kind.EFFECT, f"{persona.name} is casting {option.label}", detail, persona, callout="Casting"
        )
    else:
        yield from ACTS.play(battle, persona, option)


def _confirm(battle: Combat, persona: Persona, order: Order) -> Flow[Option | str]:
    """The act as declared if it still stands, else another aim for it, else why it is lost."""
    offer = ACTS.actions["attack" if order.verb == "await" else order.verb].offer(battle, persona)
    if isinstance(offer, str):
        in_vain = order.verb == "await" and not reach.in_melee(battle, persona)
        return Option("await", order.label) if in_vain else offer
    for option in offer:
        if option.id == order.option and moves.peril(battle, persona, option) <= order.peril:
            return option
    same_casting = order.option.partition("/")[0]
    options = [o for o in offer if order.verb != "cast" or o.id.partition("/")[0] == same_casting]
    if not options:
        return "Nobody to cast it on is in sight and in range."
    if len(options) > 1 or options[0].intent is not Intent.ATTACK:
        options.append(Option("wait", "Hold back", Intent.PASS, hint="The action is spent all the same."))
    prompt = f"Things have changed. {ACTS.actions[options[0].verb].verb.label}: {persona.name} chooses again"
    chosen = yield from ask("re-aim", persona, prompt, options, Role.ACTION)
    return chosen if chosen.verb != "wait" else "Things have changed, so it is held back."


def take_free_action(battle: Combat, persona: Persona) -> Flow[None]:
    """One act before the Declaration, which costs neither actions nor attacks."""
    prompt = f"{persona.name} has a free action"
    option = yield from ask("free-action", persona, prompt, ACTS.options(battle, persona), Role.ACTION)
    yield from ACTS.play(battle, persona, option)
    persona.free_action, persona.spent, persona.strikes = False, [0, 0], 0
