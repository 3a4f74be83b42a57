"""What acts cost, when they fall on the count, and where the count is cut off."""

from __future__ import annotations

from game.core.questions import FREE, Price
from game.rules.common.modifiers import Modifiers
from game.rules.common.powers import USE_POWER
from game.rules.common.wording import counted, number
from game.rules.mythus.content import ActRow, Weapon, WeaponUse
from game.rules.mythus.state import ACTIONS_PER_TURN, Battle, DeclaredAct, Fighter, Phase

DAZED_DELAY = 5
FUMBLE_DELAY = 5

_RATES = ((61, 3.0), (41, 2.0), (31, 1.5), (1, 1.0))
_A_BLOW = DeclaredAct("attack", actions=1, penalty=0, hand=0)


def act(battle: Battle, verb: str) -> ActRow:
    return battle.setup.content.get(ActRow, "cast" if verb == USE_POWER.id else verb)


def penalty(battle: Battle, verb: str, weapon: Weapon | None = None) -> int:
    return act(battle, verb).penalty + (weapon.speed if weapon else 0)


def waiting_penalty(fighter: Fighter) -> int:
    """Ruling: one who waits "has been able to" act at the count at which its blow would have fallen."""
    return fighter.held[0].speed if fighter.held else 0


def price(battle: Battle, fighter: Fighter, verb: str, weapon: Weapon | None = None) -> Price:
    """In actions. Its words add the penalty, or the count that it comes to once that is known."""
    if battle.phase is Phase.FREE_ACTIONS:
        return FREE
    actions, delay = act(battle, verb).actions, penalty(battle, verb, weapon)
    when = f"at {number(fighter.count + delay)}" if battle.phase is Phase.COUNT else f"+{delay}"
    return Price(actions, "action", f"{counted(actions, 'action')} · {when}")


def refusal(battle: Battle, fighter: Fighter, verb: str, weapon: Weapon | None = None) -> str:
    """Why there is no time for this act; empty if there is."""
    actions, delay = act(battle, verb).actions, penalty(battle, verb, weapon)
    if actions > fighter.actions:
        return f"It takes {counted(actions, 'action')}, with {fighter.actions} left."
    if fighter.next_act:
        return "It is slower than the act declared." if delay > fighter.next_act.penalty else ""
    end = cut_off(battle) if fighter.acted else None
    if end is not None and fighter.count + delay > end:
        return f"It would fall at {number(fighter.count + delay)}, past the cut-off at {number(end)}."
    return ""


def bim(battle: Battle, fighter: Fighter) -> Modifiers:
    """The Base Initiative Modifier: all of Base Initiative but the die."""
    profile = fighter.profile
    shoots = any(weapon.use is WeaponUse.MISSILE for weapon in fighter.held)
    return Modifiers(
        ("reflexes (PNSpd)", -profile.neural.spd) if shoots else ("speed (PMSpd)", -profile.muscular.spd),
        ("armour", profile.armor.penalty),
        ("magick", fighter.magick if battle.round <= fighter.magick_ends else 0),
        ("dazed", DAZED_DELAY * fighter.dazed),
        ("fumble", FUMBLE_DELAY * (fighter.off_balance == battle.round)),
    )


def due(fighter: Fighter) -> int:
    """The count of the act that it has declared."""
    assert fighter.next_act
    return fighter.count + fighter.next_act.penalty


def yet_to_act(battle: Battle) -> list[Fighter]:
    return [p for p in battle.fighters.values() if p.next_act and not p.acted and p.holds_ground]


def cut_off(battle: Battle) -> int | None:
    """The count of the slowest first act still to come. None if there is none, or the turn is free."""
    return None if battle.free_turn else max(map(due, yet_to_act(battle)), default=None)


def time_is_up(battle: Battle) -> bool:
    return battle.phase is Phase.COUNT and not battle.free_turn and not yet_to_act(battle)


def queue(battle: Battle) -> list[Fighter]:
    """Those with an act declared, in the order that the count will reach them."""
    # Ruling: what neither count nor BIM decides goes down the roster in odd turns and up it in even ones.
    roster = list(battle.fighters.values())[:: 1 if battle.round % 2 else -1]
    waiting = [p for p in roster if p.next_act and p.holds_ground]
    waiting.sort(key=lambda p: (due(p), bim(battle, p).total))
    slowest = next((p for p in reversed(waiting) if not p.acted), None)
    # The slowest persona's act ends the turn, so it comes last of those on its count.
    return sorted(waiting, key=lambda p: (due(p), p is slowest))


def steep(fighter: Fighter, hand: int) -> int:
    profile = fighter.profile
    return profile.second_steep if hand and profile.second_steep else profile.steep


def attack_rate(fighter: Fighter, hand: int) -> float:
    if fighter.held[hand].use is WeaponUse.SHIELD:
        return 1
    skill = steep(fighter, hand)
    return next(rate for least, rate in _RATES if skill >= least)


def attacks_allowed(battle: Battle, fighter: Fighter, hand: int) -> int:
    """A half attack falls to the main hand in even turns and to the second hand in odd ones."""
    rate = attack_rate(fighter, hand)
    return int(rate + 0.5) if (battle.round + hand) % 2 == 0 else int(rate)


def attacks_left(battle: Battle, fighter: Fighter, hand: int) -> int:
    """What remains for blows and parries together."""
    return max(0, attacks_allowed(battle, fighter, hand) - fighter.attacks_spent[hand])


def all_attacks_left(battle: Battle, fighter: Fighter) -> int:
    return sum(attacks_left(battle, fighter, hand) for hand in range(len(fighter.held)))


def may_strike(battle: Battle, fighter: Fighter, hand: int) -> bool:
    return fighter.strikes < ACTIONS_PER_TURN and attacks_left(battle, fighter, hand) > 0


def may_strike_parting(battle: Battle, fighter: Fighter, hand: int) -> bool:
    return fighter.actions > 0 and fighter.held[hand].melee and may_strike(battle, fighter, hand)


def attacks_to_spare(battle: Battle, fighter: Fighter, hand: int) -> int:
    """Attacks that it has no way of striking with before the turn ends, and so can parry with for nothing."""
    coming, end = fighter.next_act, cut_off(battle)
    if time_is_up(battle) or (coming.waits if coming else fighter.declared):
        return attacks_left(battle, fighter, hand)
    return _spare(battle, fighter, hand, coming, end - due(fighter) if coming and end is not None else None)


def attacks_seemingly_spare(battle: Battle, fighter: Fighter, hand: int) -> int:
    """The same as a foe would judge it: a secret act is taken for a blow, and unrolled dice for equal."""
    coming = fighter.next_act
    if battle.phase is Phase.COUNT and not (coming and coming.secret):
        return attacks_to_spare(battle, fighter, hand)
    if battle.phase is Phase.COUNT:
        own, end = due(fighter), cut_off(battle)
    else:
        own, end = blow_on_equal_dice(battle, fighter), cut_off_on_equal_dice(battle)
    return _spare(battle, fighter, hand, _A_BLOW, None if end is None else end - own)


def blow_on_equal_dice(battle: Battle, fighter: Fighter) -> int:
    return bim(battle, fighter).total + waiting_penalty(fighter)


def cut_off_on_equal_dice(battle: Battle) -> int:
    """By those in plain view."""
    standing = (each for each in battle.fighters.values() if each.holds_ground and not each.hidden)
    return max((blow_on_equal_dice(battle, each) for each in standing), default=0)


def _spare(battle: Battle, fighter: Fighter, hand: int, coming: DeclaredAct | None, slack: int | None) -> int:
    """`slack` is how far the count runs on after the act that is `coming`."""
    weapon, left = fighter.held[hand], attacks_left(battle, fighter, hand)
    if not weapon.melee:
        return left
    later_blows = max(0, fighter.actions - (coming.actions if coming else 0))
    if slack is not None and weapon.speed:
        later_blows = min(later_blows, max(0, slack) // weapon.speed)
    if hand and fighter.held[0].melee:
        later_blows = max(0, later_blows - attacks_left(battle, fighter, 0))
    return max(0, left - later_blows - (coming is not None and coming.hand == hand))
