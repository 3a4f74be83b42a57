"""Guessing what the other side has declared, from what can be seen alone."""

from __future__ import annotations

from game.core.questions import Intent
from game.core.rng import Rng
from game.rules.mythus import orders
from game.rules.mythus.acts import ACTS
from game.rules.mythus.attacks import Swing
from game.rules.mythus.stances import GREATEST_STANCE
from game.rules.mythus.state import Combat, Order, Persona, Phase

_LIKELY_STANCES = (0, 0, 0, 0, GREATEST_STANCE, -GREATEST_STANCE)


def guess_declarations(battle: Combat, side: str, guesses: Rng) -> None:
    declaring = battle.phase is Phase.DECLARATION
    for persona in battle.fighters.values():
        if side in battle.setup.camps[persona.side] or not persona.takes_part:
            continue
        in_the_open = not persona.actions or (persona.order is not None and not persona.order.secret)
        if declaring:
            chose = persona.declared and not in_the_open
            persona.intended_stance = guesses.choice(_LIKELY_STANCES) if chose else 0
            if chose:
                persona.order = _guess_order(battle, persona, None, guesses)
        elif persona.order and persona.order.secret:
            persona.order = _guess_order(battle, persona, persona.order.penalty, guesses)


def _guess_order(battle: Combat, persona: Persona, penalty: int | None, guesses: Rng) -> Order | None:
    """A plausible act. Once the dice are rolled, everyone knows its `penalty`."""
    persona.order = None
    by_verb: dict[str, list[Order]] = {}
    attacking: list[Order] = []
    for option in ACTS.options(battle, persona):
        if option.intent in (Intent.PASS, Intent.GIVE_UP) or option.verb in orders.STANCE_VERBS:
            continue
        for hand in option.value.hands if isinstance(option.value, Swing) else (None,):
            order = orders.order_for(battle, persona, option, hand)
            if penalty in (None, order.penalty):
                by_verb.setdefault(option.verb, []).append(order)
                attacking += [order] * (option.intent is Intent.ATTACK)
    if attacking and guesses.below(8):
        return guesses.choice(attacking)
    if "move" in by_verb and guesses.below(4):
        return guesses.choice(by_verb["move"])
    if by_verb:
        return guesses.choice(guesses.choice(list(by_verb.values())))
    return None if penalty is None else Order("await", "Await a foe", 1, penalty, secret=True)
