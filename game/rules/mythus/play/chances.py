"""The figures of an attack: BAC, FAC, the grades of a roll, parries and damage. Rules and odds share them."""

from __future__ import annotations

from dataclasses import dataclass

from game.core.events import Result
from game.core.map.grid import Arc, Cell
from game.core.map.terrain import Cover
from game.rules.mythus.content import DamageType, Weapon, WeaponUse, Weather
from game.rules.mythus.play import reach, timing
from game.rules.mythus.play.wording import Modifier, listed
from game.rules.mythus.state import Battle, Fighter

LOWEST_CHANCE, HIGHEST_CHANCE = 1, 95
FUMBLE_FROM = 99
FLANK, HELPLESS, HIGHER_GROUND, DARKNESS, LONG_RANGE, CONCEALMENT = 5, 15, 5, -20, -15, -10
COVER = {Cover.LOW: Modifier("half cover", -15), Cover.HIGH: Modifier("three-quarter cover", -30)}
WEATHER = {Weather.CLEAR: 0, Weather.RAIN: -10, Weather.FOG: -20}


@dataclass(frozen=True)
class StrikeLocation:
    name: str
    rolls: range
    multiplier: int


LOCATIONS = (
    StrikeLocation("non-vital", range(1, 51), 1),
    StrikeLocation("vital", range(51, 81), 2),
    StrikeLocation("super-vital", range(81, 96), 3),
    StrikeLocation("ultra-vital", range(96, 101), 4),
)


def bounded(chance: int) -> int:
    return min(max(chance, LOWEST_CHANCE), HIGHEST_CHANCE)


def special_under(chance: int) -> int:
    return max(1, chance // 10)


def grade(rolled: int, chance: int) -> Result:
    """A special success is `CRITICAL`."""
    if rolled >= FUMBLE_FROM:
        return Result.FUMBLE
    if rolled <= special_under(chance):
        return Result.CRITICAL
    return Result.SUCCESS if rolled <= chance else Result.FAILURE


def succeeded(result: Result) -> bool:
    return result is Result.SUCCESS or result is Result.CRITICAL


def parry_needs(chance: int, attack: Result) -> int:
    """The highest parry roll that is no worse than the attack."""
    return special_under(chance) if attack is Result.CRITICAL else chance


def impaired(fighter: Fighter, chance: int) -> int:
    return chance * 3 // 4 if fighter.dazed else chance


def bac(fighter: Fighter, hand: int) -> int:
    return impaired(fighter, timing.steep(fighter, hand) + fighter.held[hand].points)


def parry_chance(fighter: Fighter, hand: int) -> int:
    return bounded(bac(fighter, hand))


def damage_type(weapon: Weapon, target: Fighter) -> DamageType:
    """The edge or point that the target's armour stops least."""
    return min(weapon.types, key=target.profile.armor.against)


def damage_bonus(attacker: Fighter, weapon: Weapon) -> int:
    return attacker.profile.melee_bonus if weapon.melee else 0


def damage_shift(attacker: Fighter, weapon: Weapon, target: Fighter) -> int:
    """What is added to the dice before the location multiplies them."""
    return damage_bonus(attacker, weapon) - target.profile.armor.against(damage_type(weapon, target))


def physical_damage(dice: int, shift: int, location: StrikeLocation) -> int:
    return max(0, dice + shift) * location.multiplier


@dataclass(frozen=True)
class Attack:
    attacker: Fighter
    target: Fighter
    hand: int
    weapon: Weapon
    bac: int
    modifiers: tuple[Modifier, ...]
    arc: Arc

    @property
    def fac(self) -> int:
        return bounded(self.bac + sum(modifier.amount for modifier in self.modifiers))

    @property
    def shift(self) -> int:
        return damage_shift(self.attacker, self.weapon, self.target)

    @property
    def working(self) -> str:
        base = f"BAC {self.bac}{' while dazed' if self.attacker.dazed else ''}"
        return f"FAC {self.fac} ({', '.join([base, *listed(self.modifiers)])})"


def aim(
    battle: Battle,
    attacker: Fighter,
    target: Fighter,
    hand: int,
    *,
    at: Cell | None = None,
    charging: bool = False,
    stance: int | None = None,
) -> Attack:
    """An attack from where the attacker stands or `at` another place, in its own or another `stance`."""
    board, weapon = battle.board, attacker.held[hand]
    arc = reach.exposure(battle, attacker, target, at)
    ground = board[target.cell]
    modifiers = [
        _opening(target, arc),
        Modifier("higher ground", HIGHER_GROUND * (board[at or attacker.cell].elevation > ground.elevation)),
        Modifier("darkness", DARKNESS * (battle.situation.dark and not ground.lit)),
        Modifier("dodging", timing.act(battle, "dodge").fac * target.dodging),
    ]
    if cover := COVER.get(reach.view_of(battle, attacker, battle.cells(target), at).cover):
        modifiers.append(cover)
    if weapon.melee:
        modifiers += [
            Modifier("own stance", attacker.intended_stance if stance is None else stance),
            Modifier("foe’s stance", target.stance),
            Modifier("charge", timing.act(battle, "charge").fac * charging),
        ]
    else:
        far = reach.span(battle, battle.cells(attacker), battle.cells(target)) > weapon.range / 2
        modifiers += [
            Modifier("long range", LONG_RANGE * far),
            Modifier("concealment", CONCEALMENT * ground.concealment),
            Modifier(battle.situation.weather.value, WEATHER[battle.situation.weather]),
        ]
    counting = tuple(modifier for modifier in modifiers if modifier.amount)
    return Attack(attacker, target, hand, weapon, bac(attacker, hand), counting, arc)


def _opening(target: Fighter, arc: Arc) -> Modifier:
    """Only the best of these counts."""
    if target.surprise:
        return Modifier("surprised", HELPLESS)
    if target.prone:
        return Modifier("prone", HELPLESS)
    if arc is Arc.BACK:
        return Modifier("rear", HELPLESS)
    return Modifier("flank", FLANK * (arc is Arc.SIDE))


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
    return sorted(hands, key=lambda hand: -bac(target, hand)) or "has no attacks left"
