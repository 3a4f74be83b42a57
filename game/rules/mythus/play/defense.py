"""Parrying, which costs one of the weapon's attacks and no action."""

from __future__ import annotations

from dataclasses import dataclass

from game.core.events import Kind, Result, Rolled
from game.core.map.grid import Arc
from game.core.needs import Target
from game.core.questions import Decision, Flow, Intent, Option, Role
from game.rules.common.wording import counted
from game.rules.mythus.content import WeaponUse
from game.rules.mythus.play import reach, timing
from game.rules.mythus.play.chances import Attack, bac, bounded, eased, grade, roll_under, special_under
from game.rules.mythus.state import Battle, Fighter


@dataclass(frozen=True)
class Hit:
    """An attack whose roll has succeeded."""

    attack: Attack
    special: bool

    def parried_on(self, hand: int) -> int:
        return parry_needs(parry_chance(self.attack.target, hand), special=self.special)


PARRY = Decision[int | None, Hit]("parry", Role.REACTION)
"""Its payload is the hand, or None to take the hit."""


def parry_needs(chance: int, *, special: bool) -> int:
    """The highest parry roll that is no worse than the attack."""
    return special_under(chance) if special else chance


def parry_chance(fighter: Fighter, hand: int) -> int:
    return bounded(bac(fighter, hand) + eased(fighter))


def parrying_hands(battle: Battle, attack: Attack) -> list[int] | str:
    """The hands with which the target could parry, the surest first, or why there are none."""
    target = attack.target
    if target.surprise:
        return "is surprised"
    if attack.arc is Arc.BACK:
        return "is struck from behind"
    if target.running:
        return "is running"
    uses = (WeaponUse.HAND, WeaponUse.SHIELD) if attack.weapon.melee else (WeaponUse.SHIELD,)
    able = [hand for hand, weapon in enumerate(target.held) if weapon.use in uses]
    if not able:
        return "holds nothing to parry with" if attack.weapon.melee else "has no shield"
    hands = [hand for hand in able if timing.attacks_left(battle, target, hand)]
    if target.parries_with:
        hands = [hand for hand in hands if target.held[hand].id == target.parries_with] or hands
    return sorted(hands, key=lambda hand: -bac(target, hand)) or "has no attacks left"


def parry(battle: Battle, hit: Hit) -> Flow[bool]:
    """Returns whether the hit is stopped."""
    defender = hit.attack.target
    hand = yield from _choose_parry(battle, hit)
    if hand is None:
        return False
    defender.attacks_spent[hand] += 1
    chance, needs = parry_chance(defender, hand), hit.parried_on(hand)
    target = Target(lambda total: total <= needs)
    rolled = yield from roll_under(defender, f"{defender.name}’s parry", target)
    stopped = target.passes(rolled)
    special = f", needing a special ({needs})" if hit.special else ""
    outdone = ": only a special parry stops a special hit" if needs < rolled <= chance else ""
    left = counted(timing.attacks_left(battle, defender, hand), "attack")
    battle.tell(
        Kind.PARRY,
        f"{defender.name} {'parries' if stopped else 'fails to parry'}{outdone}",
        f"{defender.held[hand].name} · {rolled} against chance {chance} (BAC){special} · {left} left",
        defender,
        hit.attack.attacker,
        roll=Rolled(rolled, 100, grade(rolled, chance) if stopped else Result.FAILURE, needs / 100),
        callout="Parried" if stopped else "",
    )
    return stopped


def _choose_parry(battle: Battle, hit: Hit) -> Flow[int | None]:
    attack = hit.attack
    defender, hands = attack.target, parrying_hands(battle, attack)
    if isinstance(hands, str):
        return None
    if _no_use_saving(battle, hit, hands[0]):
        return hands[0]
    options = [_parry_option(battle, defender, hand) for hand in hands]
    options.append(Option("take-hit", "Take the hit", Intent.PASS, hint="Keep your attacks for later."))
    blow = "A special hit" if hit.special else "A hit"
    prompt = f"{blow} from {attack.attacker.name}’s {attack.weapon.name.lower()}. Does {defender.name} parry?"
    return (yield from PARRY.ask(defender, prompt, options, hit)).payload


def _no_use_saving(battle: Battle, hit: Hit, hand: int) -> bool:
    """Whether this parry could serve for nothing better later in the turn, so that nobody need be asked."""
    if timing.time_is_up(battle):
        return True
    alone = reach.engagers(battle, hit.attack.target) == [hit.attack.attacker]
    return alone and not hit.special and timing.attacks_to_spare(battle, hit.attack.target, hand) > 0


def _parry_option(battle: Battle, defender: Fighter, hand: int) -> Option[int | None]:
    left = counted(timing.attacks_left(battle, defender, hand), "attack")
    spare = timing.attacks_to_spare(battle, defender, hand)
    return Option(
        f"parry:{hand}",
        f"Parry: {defender.held[hand].name.lower()}",
        Intent.DEFEND,
        hint=f"Uses 1 of {left}, {'with one to spare' if spare else 'and may cost you a blow'}.",
        payload=hand,
    )
