"""Luck points: when they are offered, and what they buy."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.core.dice import Distribution
from game.core.events import Kind
from game.core.questions import Decision, Flow, Intent, Option, Role
from game.rules.mythras.play.action_points import LUCK_POINT
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter


class Gamble(NamedTuple):
    """What a use of luck may come to."""

    better: float
    worse: float = 0.0


_KEEP_LUCK = Option(
    "keep-luck", "Let it stand", Intent.PASS, hint="Keep the luck point for later.", payload=Gamble(0.0)
)
LESS_THAN_SERIOUS = "less than a Serious wound"
_ODDS_IN_PERIL, _ODDS_OTHERWISE = 0.25, 0.6


@dataclass(frozen=True)
class Stakes:
    """What hangs on a luck question."""

    grave: bool
    """Whether the fighter's part in the fight is at risk, rather than one blow."""


SPEND_LUCK = Decision[Gamble, Stakes]("luck", Role.REACTION)


def warning(worse: float, fear: str) -> str:
    return f" It can get worse: {worse:.0%} for {fear}." if worse else ""


def reroll(die: str, label: str, gamble: Gamble, hope: str, fear: str) -> Option[Gamble]:
    hint = f"{gamble.better:.0%} {hope}.{warning(gamble.worse, fear)}"
    return Option(f"use-luck:{die}", label, hint=hint, payload=gamble)


def has_luck(battle: Battle, fighter: Fighter) -> bool:
    return fighter.luck > 0 and fighter.id not in battle.lucky


def spend_luck(battle: Battle, fighter: Fighter, on: str) -> None:
    fighter.luck -= 1
    battle.lucky += (fighter.id,)
    battle.tell(
        Kind.EFFECT, f"{fighter.name} spends luck", f"{on} · {fighter.luck} left", fighter, callout="Luck"
    )


def worth_asking(battle: Battle, fighter: Fighter, chance: float, *, grave: bool) -> bool:
    if battle.table.luck_on_every_roll:
        return True
    return chance >= _ODDS_IN_PERIL if grave else chance >= _ODDS_OTHERWISE and fighter.luck > 1


def offer_luck(
    battle: Battle, fighter: Fighter, news: str, uses: Sequence[Option[Gamble]], *, grave: bool
) -> Flow[Option[Gamble] | None]:
    """The use that is picked for a luck point, if any. The best is first."""
    if not uses or not worth_asking(battle, fighter, round(uses[0].payload.better, 6), grave=grave):
        return None
    options = [*(replace(use, price=LUCK_POINT) for use in uses), _KEEP_LUCK]
    prompt = f"{news}. Spend luck? ({fighter.luck} left)"
    choice = yield from SPEND_LUCK.ask(fighter, prompt, options, Stakes(grave))
    return next((use for use in uses if use.id == choice.id), None)


def luck_points(fighter: Fighter) -> int:
    stated = fighter.profile.luck_points
    return fighter.profile.heroic_luck * fighter.hero if stated is None else stated


def can_call_on_luck(battle: Battle, fighter: Fighter) -> bool:
    return fighter.active and has_luck(battle, fighter)


def luck_rerolls_damage(
    battle: Battle,
    victim: Fighter,
    news: str,
    rolled: int,
    odds: Distribution,
    bearable: Callable[[int], bool],
    hope: str = LESS_THAN_SERIOUS,
) -> Flow[bool]:
    """Whether luck has the damage rolled again. Nobody is asked unless a new roll could be `bearable`."""
    if not can_call_on_luck(battle, victim):
        return False
    chance = sum(p for damage, p in odds.items() if bearable(damage))
    gamble = Gamble(chance, sum(p for damage, p in odds.items() if damage > rolled))
    again = reroll("damage", "Roll the damage again", gamble, f"for {hope}", "more damage")
    if not chance or not (yield from offer_luck(battle, victim, news, [again], grave=True)):
        return False
    spend_luck(battle, victim, f"{news}: rolled again")
    return True
