"""The figures of an attack: BAC, FAC and the grades of a roll. Rules and odds share them."""

from __future__ import annotations

from dataclasses import dataclass

from game.core.dice import D100
from game.core.events import Result
from game.core.map.grid import Arc, Cell
from game.core.map.sight import best_sight
from game.core.map.terrain import Cover
from game.core.needs import Target
from game.core.questions import Flow, roll
from game.core.refereeing import EASE
from game.rules.common.modifiers import Modifier, Modifiers
from game.rules.mythus.content import Weapon, Weather
from game.rules.mythus.play import reach, timing
from game.rules.mythus.play.damage import damage_shift
from game.rules.mythus.state import Battle, Fighter

LOWEST_CHANCE, HIGHEST_CHANCE = 1, 95
FUMBLE_FROM = 99
STEP_OF_EASE = 10
FLANK, HELPLESS, HIGHER_GROUND, DARKNESS, LONG_RANGE, CONCEALMENT = 5, 15, 5, -20, -15, -10
COVER = {Cover.LOW: ("half cover", -15), Cover.HIGH: ("three-quarter cover", -30)}
WEATHER = {Weather.CLEAR: 0, Weather.RAIN: -10, Weather.FOG: -20}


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


def target(chance: int) -> Target:
    return Target(
        lambda rolled: succeeded(grade(rolled, chance)),
        lambda rolled: grade(rolled, chance) is Result.CRITICAL,
    )


def impaired(fighter: Fighter, chance: int) -> int:
    return chance * 3 // 4 if fighter.dazed else chance


def eased(fighter: Fighter) -> int:
    return STEP_OF_EASE * fighter.ease


def roll_under(fighter: Fighter, purpose: str, judged_by: Target) -> Flow[int]:
    """The roll for a chance, which uses up the referee's ease."""
    rolled = yield from roll(D100, purpose, fighter, judged_by)
    fighter.ease = 0
    return rolled


def bac(fighter: Fighter, hand: int) -> int:
    return impaired(fighter, timing.steep(fighter, hand) + fighter.held[hand].points)


@dataclass(frozen=True)
class Attack:
    attacker: Fighter
    target: Fighter
    hand: int
    weapon: Weapon
    bac: int
    modifiers: Modifiers
    arc: Arc
    levels_above: int

    @property
    def fac(self) -> int:
        return bounded(self.bac + self.modifiers.total)

    @property
    def shift(self) -> int:
        return damage_shift(self.attacker, self.weapon, self.target)

    @property
    def working(self) -> str:
        base = f"base {self.bac} (BAC){' while dazed' if self.attacker.dazed else ''}"
        return f"chance {self.fac} (FAC): {', '.join([base, *self.modifiers.listed()])}"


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
    levels_above = board[at or attacker.cell].elevation - ground.elevation
    modifiers = [
        _opening(target, arc),
        ("higher ground", HIGHER_GROUND * (levels_above > 0)),
        ("darkness", DARKNESS * (battle.dark and not ground.lit)),
        ("dodging", timing.act(battle, "dodge").fac * target.dodging),
        (EASE, eased(attacker)),
    ]
    if cover := COVER.get(best_sight(board, battle.cells(attacker, at), battle.cells(target)).cover):
        modifiers.append(cover)
    own_stance = attacker.intended_stance if stance is None else stance
    if weapon.melee:
        modifiers += [
            ("own stance", own_stance),
            ("foe’s stance", target.stance),
            ("charge", timing.act(battle, "charge").fac * charging),
        ]
    else:
        far = reach.span(battle, battle.cells(attacker), battle.cells(target)) > weapon.range / 2
        modifiers += [
            # Ruling: only melee makes one pay for an Offensive stance, so only melee gains by it.
            ("own stance", min(0, own_stance)),
            ("long range", LONG_RANGE * far),
            ("concealment", CONCEALMENT * ground.concealment),
            (battle.situation.weather.value, WEATHER[battle.situation.weather]),
        ]
    return Attack(
        attacker, target, hand, weapon, bac(attacker, hand), Modifiers(*modifiers), arc, levels_above
    )


def _opening(target: Fighter, arc: Arc) -> Modifier:
    """Only the best of these counts."""
    if target.surprise:
        return "surprised", HELPLESS
    if target.prone:
        return "prone", HELPLESS
    if arc is Arc.BACK:
        return "rear", HELPLESS
    return "flank", FLANK * (arc is Arc.SIDE)
