"""Declaring an act, and carrying it out when the count reaches it."""

from __future__ import annotations

from dataclasses import replace

from game.core.events import Kind
from game.core.features import Feature
from game.core.questions import Decision, Flow, Intent, Option, Role
from game.rules.common.wording import counted, number
from game.rules.mythus.content import Casting
from game.rules.mythus.play import movement, reach, timing
from game.rules.mythus.play.actions import ACTIONS, WAIT
from game.rules.mythus.play.stances import STANCE_VERBS
from game.rules.mythus.play.weapon_actions import Swing
from game.rules.mythus.play.wording import act_label, declared_label, when
from game.rules.mythus.state import Battle, DeclaredAct, Fighter, PastAct, Phase

DECLARE = Decision[object]("declare", Role.ACTION, secret=True, turn=True)
NEXT_ACT = Decision[object]("next-act", Role.ACTION, turn=True)
FREE_ACTION = Decision[object]("free-action", Role.ACTION, turn=True)
RE_AIM = Decision[object]("re-aim", Role.ACTION)
WEAPON = Decision[int]("weapon", Role.DETAIL)

_WHILE_CASTING = (*STANCE_VERBS, WAIT.verb.id)
"""What is left to declare for one whose long Casting goes on."""


def declare(battle: Battle, fighter: Fighter, chosen: str | None) -> Flow[None]:
    """Choose a stance, or else the next act, which foes do not learn until its count.

    Only the Declaration's questions are secret, so that a shared screen is not handed over at every act.
    """
    battle.acting, secret = fighter.id, battle.phase is Phase.DECLARATION
    prompt = f"Declare {fighter.name}’s first act" if secret else _next_act_prompt(battle, fighter)
    options = ACTIONS.only(battle, fighter, chosen) if chosen else ACTIONS.options(battle, fighter)
    if fighter.next_act:
        options = [option for option in options if option.verb in _WHILE_CASTING]
    option = yield from (DECLARE if secret else NEXT_ACT).ask(fighter, prompt, options)
    if option.verb in STANCE_VERBS:
        yield from ACTIONS.play(battle, fighter, option)
        return
    if not WAIT.matches(option):
        hand = yield from _choose_hand(battle, fighter, option, secret=secret)
        fighter.next_act = declared_act(battle, fighter, option, hand)
    elif secret and not fighter.next_act:
        fighter.next_act = DeclaredAct(option.id, 0, timing.waiting_penalty(fighter), secret=True)
    fighter.declared = True
    if secret:
        news = f"{fighter.name} declares: {option.label}"
        detail = (
            f"It adds {fighter.next_act.penalty} to the count, and the lowest acts first"
            if fighter.next_act
            else ""
        )
        battle.tell(Kind.NOTE, news, detail, fighter, only_for=fighter.side)


def _next_act_prompt(battle: Battle, fighter: Fighter) -> str:
    end = timing.cut_off(battle)
    limit = "time will not be cut off" if end is None else f"time is cut off at {number(end)}"
    return f"{fighter.name}’s next act: the count is at {number(fighter.count)}, and {limit}"


def _choose_hand(battle: Battle, fighter: Fighter, option: Option, *, secret: bool) -> Flow[int | None]:
    if not isinstance(option.payload, Swing):
        return None
    options = []
    for hand in option.payload.hands:
        weapon = fighter.held[hand]
        price = timing.price(battle, fighter, option.verb, weapon)
        hint = f"{weapon.damage}; {counted(timing.attacks_left(battle, fighter, hand), 'attack')} left."
        options.append(Option(f"weapon:{hand}", weapon.name, price=price, hint=hint, payload=hand))
    return (yield from replace(WEAPON, secret=secret).ask(fighter, "With which weapon?", options)).payload


def declared_act(battle: Battle, fighter: Fighter, option: Option, hand: int | None) -> DeclaredAct:
    weapon = None if hand is None else fighter.held[hand]
    actions, penalty = timing.act(battle, option.verb).actions, timing.penalty(battle, option.verb, weapon)
    turns = option.payload.turns if isinstance(option.payload, Casting) else 1
    threats = movement.threats_to(battle, fighter, option)
    cell = option.cell if option.path and hand is None else None
    return DeclaredAct(option.id, actions, penalty, hand, cell, turns, threats, True, _opens(option))


def _opens(option: Option) -> bool | None:
    return not option.payload.open if isinstance(option.payload, Feature) else None


def carry_out(battle: Battle, fighter: Fighter) -> Flow[None]:
    """The count has reached this persona. Its actions are spent whether or not the act is still possible."""
    act, count = fighter.next_act, timing.due(fighter)
    assert act
    if act.secret:
        # A step of its own, so that no question is ever asked in a step that began with this secret.
        fighter.next_act = replace(act, secret=False)
        return
    battle.acting = fighter.id
    option = yield from _confirm(battle, fighter, act)
    battle.beats.append(PastAct(fighter.id, count, act.verb if isinstance(option, str) else option.verb))
    fighter.next_act, fighter.count, fighter.acted = None, count, True
    fighter.actions = max(0, fighter.actions - act.actions)
    fighter.declared = act.waits or not fighter.actions
    if isinstance(option, str):
        news = f"{fighter.name} loses the act: {declared_label(battle, fighter, act, aloud=True)}. {option}"
        battle.tell(Kind.EFFECT, news, when(battle), fighter, callout="Act lost", deed="lost an act")
    elif act.turns > 1:
        fighter.unfinished_casting = replace(act, option=option.id, turns=act.turns - 1)
        detail = f"{when(battle)} · {counted(act.turns - 1, 'more turn')}"
        news = f"{fighter.name} is casting {act_label(battle, fighter, option.id, aloud=True)}"
        battle.tell(Kind.EFFECT, news, detail, fighter, callout="Casting", deed="began a Casting")
    else:
        yield from ACTIONS.play(battle, fighter, option)


def _confirm(battle: Battle, fighter: Fighter, act: DeclaredAct) -> Flow[Option | str]:
    """The act as declared if it still stands, else another aim for it, else why it is lost."""
    action = ACTIONS.actions[act.carried_out_as]
    offer = action.offer(battle, fighter)
    if isinstance(offer, str):
        in_vain = act.verb == "await" and not reach.in_melee(battle, fighter)
        return Option("await", act_label(battle, fighter, "await")) if in_vain else offer
    for option in offer:
        as_declared = option.id == act.option and act.opens in (None, _opens(option))
        if as_declared and movement.threats_to(battle, fighter, option) <= act.threats:
            return option
    same_casting = act.option.partition("/")[0]
    options = [o for o in offer if act.verb != "cast" or o.id.partition("/")[0] == same_casting]
    if not options:
        return "Nobody to cast it on is in sight and in range."
    if len(options) > 1 or options[0].intent is not Intent.ATTACK:
        options.append(Option("wait", "Hold back", Intent.PASS, hint="The action is spent all the same."))
    prompt = f"{fighter.name}’s {action.verb.label} can no longer go as declared. Choose again"
    chosen = yield from RE_AIM.ask(fighter, prompt, options)
    return "It could not go as declared, and is held back." if WAIT.matches(chosen) else chosen


def take_free_action(battle: Battle, fighter: Fighter, chosen: str | None) -> Flow[None]:
    """One act before the Declaration, which costs neither actions nor attacks."""
    battle.acting, prompt = fighter.id, f"{fighter.name} has a free action"
    options = ACTIONS.only(battle, fighter, chosen) if chosen else ACTIONS.options(battle, fighter)
    option = yield from FREE_ACTION.ask(fighter, prompt, options)
    yield from ACTIONS.play(battle, fighter, option)
    fighter.free_action, fighter.attacks_spent, fighter.strikes = False, [0, 0], 0


def why_not(battle: Battle, fighter: Fighter, verb: str) -> str:
    if fighter.declared:
        if not fighter.next_act or fighter.id != battle.acting:
            return f"{fighter.name} has nothing to declare now."
        if verb not in ("wait", fighter.next_act.carried_out_as):
            return f"{fighter.name} has declared another act."
    elif fighter.next_act and verb not in _WHILE_CASTING:
        return f"{fighter.name} is still casting."
    return ACTIONS.why_not(battle, fighter, verb)
