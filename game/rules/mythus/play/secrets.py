"""Guessing what the other side has declared, from what can be seen alone."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.questions import Intent, Option
from game.core.rng import Rng
from game.rules.mythus.play import declaration, timing
from game.rules.mythus.play.actions import ACTIONS
from game.rules.mythus.play.stances import GREATEST_STANCE, STANCE_VERBS
from game.rules.mythus.play.weapon_actions import Swing
from game.rules.mythus.state import Battle, DeclaredAct, Fighter, Phase

_LIKELY_STANCES = (0, 0, 0, 0, GREATEST_STANCE, -GREATEST_STANCE)
_Way = tuple[Option, int | None]
"""An option, and the hand that it takes."""


def guess_declarations(battle: Battle, side: str, guesses: Rng) -> None:
    declaring = battle.phase is Phase.DECLARATION
    for fighter in battle.fighters.values():
        if side in battle.setup.camps[fighter.side] or not fighter.holds_ground:
            continue
        in_the_open = not fighter.actions or (fighter.next_act is not None and not fighter.next_act.secret)
        fighter.standing_stance, fighter.stance_chosen = 0, False
        if declaring:
            chose = fighter.declared and not in_the_open
            fighter.intended_stance = guesses.choice(_LIKELY_STANCES) if chose else 0
            if chose:
                fighter.next_act = _guess_act(battle, fighter, None, guesses)
        elif fighter.next_act and fighter.next_act.secret:
            fighter.next_act = _guess_act(battle, fighter, fighter.next_act.penalty, guesses)


def _guess_act(battle: Battle, fighter: Fighter, penalty: int | None, guesses: Rng) -> DeclaredAct | None:
    """A plausible act. Once the dice are rolled, everyone knows its `penalty`."""
    fighter.next_act = None
    if way := _likely(list(_ways_to_act(battle, fighter, penalty)), guesses):
        return declaration.declared_act(battle, fighter, *way)
    return None if penalty is None else DeclaredAct("await", 1, penalty, secret=True)


def _ways_to_act(battle: Battle, fighter: Fighter, penalty: int | None) -> Iterator[_Way]:
    for option in ACTIONS.options(battle, fighter):
        if option.intent in (Intent.PASS, Intent.GIVE_UP) or option.verb in STANCE_VERBS:
            continue
        for hand in option.payload.hands if isinstance(option.payload, Swing) else (None,):
            weapon = None if hand is None else fighter.held[hand]
            if penalty in (None, timing.penalty(battle, option.verb, weapon)):
                yield option, hand


def _likely(ways: list[_Way], guesses: Rng) -> _Way | None:
    by_verb: dict[str, list[_Way]] = {}
    for option, hand in ways:
        by_verb.setdefault(option.verb, []).append((option, hand))
    attacking = [(option, hand) for option, hand in ways if option.intent is Intent.ATTACK]
    if attacking and guesses.below(8):
        return guesses.choice(attacking)
    if "move" in by_verb and guesses.below(4):
        return guesses.choice(by_verb["move"])
    return guesses.choice(guesses.choice(list(by_verb.values()))) if by_verb else None
