"""The ordered scales of the rules. All of them clamp at their ends."""

from __future__ import annotations

from enum import IntEnum
from functools import cache, cached_property
from typing import Self

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

from game.core.content import slug, unknown
from game.core.dice import Dice, Formula


def divide(amount: int, by: int) -> int:
    """Every division in these rules rounds up."""
    return -(-amount // by)


class Ladder(IntEnum):
    """Files name a rung in full, as in "very long", or by its initials."""

    def __str__(self) -> str:
        return self.name.replace("_", " ").title()

    def shift(self, steps: int) -> Self:
        if not steps:
            return self
        rungs = self._rungs()
        return rungs[min(max(self - rungs[0] + steps, 0), len(rungs) - 1)]

    @classmethod
    @cache
    def _rungs(cls) -> list[Self]:
        return list(cls)

    @classmethod
    def named(cls, name: object) -> Self:
        for rung in cls:
            initials = "".join(word[0] for word in rung.name.lower().split("_"))
            if name is rung or slug(str(name)) in (slug(rung.name), initials):
                return rung
        raise ValueError(unknown(cls.__name__.lower(), str(name), [slug(rung.name) for rung in cls]))

    @classmethod
    def __get_pydantic_core_schema__(cls, _: type, __: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            cls.named,
            json_schema_input_schema=core_schema.literal_schema([slug(rung.name) for rung in cls]),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda rung: slug(rung.name)),
        )


class Size(Ladder):
    """A weapon's size, or a missile's force."""

    SMALL = 0
    MEDIUM = 1
    LARGE = 2
    HUGE = 3
    ENORMOUS = 4


class Reach(Ladder):
    TOUCH = 0
    SHORT = 1
    MEDIUM = 2
    LONG = 3
    VERY_LONG = 4

    @cached_property
    def cells(self) -> int:
        return 2 if self >= Reach.LONG else 1


class Grade(Ladder):
    AUTOMATIC = -3
    VERY_EASY = -2
    EASY = -1
    STANDARD = 0
    HARD = 1
    FORMIDABLE = 2
    HERCULEAN = 3
    HOPELESS = 4


class Light(Ladder):
    BRIGHT = 0
    DIM = 1
    DARK = 2


class Wind(Ladder):
    """Each rung is as many grades harder for a missile."""

    CALM = 0
    LIGHT = 1
    MODERATE = 2
    STRONG = 3
    GALE = 4


class Fatigue(Ladder):
    FRESH = 0
    WINDED = 1
    TIRED = 2
    WEARIED = 3
    EXHAUSTED = 4
    DEBILITATED = 5
    INCAPACITATED = 6
    SEMI_CONSCIOUS = 7
    COMATOSE = 8
    DEAD = 9

    @property
    def grade(self) -> Grade:
        return Grade(min(divide(self, 2), Grade.HOPELESS))

    @cached_property
    def initiative(self) -> int:
        return -2 * max(0, self - Fatigue.TIRED)

    @property
    def action_points(self) -> int:
        return -max(0, self - Fatigue.WEARIED)

    def move(self, metres: int) -> int:
        if self <= Fatigue.WEARIED:
            return metres - max(0, self - Fatigue.WINDED)
        return divide(metres, 2) if self <= Fatigue.DEBILITATED else 0


_MODIFIERS = "-1d8 -1d6 -1d4 -1d2 0 1d2 1d4 1d6 1d8 1d10 1d12 2d6 1d8+1d6 2d8 1d10+1d8 2d10"
_MODIFIER_STEPS = tuple(map(Formula.parse, _MODIFIERS.split()))


_DIE_STEPS = tuple(
    Dice(*dice) for dice in ((1, 2), (1, 3), (1, 4), (1, 6), (1, 8), (1, 10), (2, 6), (2, 8), (2, 10))
)


def modifier_step(strength_and_size: int) -> int:
    """The column of the damage modifier table. Its bands are 5 wide up to 50, and 10 wide after."""
    if strength_and_size <= 50:
        return max(0, divide(strength_and_size, 5) - 1)
    return 9 + divide(strength_and_size - 50, 10)


def damage_modifier(step: int) -> Formula:
    if step < len(_MODIFIER_STEPS):
        return _MODIFIER_STEPS[max(0, step)]
    tens, rest = divmod(step - len(_MODIFIER_STEPS) + 1, 5)
    return Formula((Dice(2 + tens, 10), Dice(1, 2 * rest)) if rest else (Dice(2 + tens, 10),))


def nearest_modifier_step(modifier: Formula) -> int:
    """The column for a damage modifier that a creature's sheet prints rather than derives."""
    return min(range(60), key=lambda step: abs(damage_modifier(step).mean - modifier.mean))


def die_stepped(damage: Formula, steps: int) -> Formula:
    """The damage with its main dice so many steps larger or smaller."""
    if not steps or not damage.added:
        return damage
    main, *others = damage.added
    rung = min(range(len(_DIE_STEPS)), key=lambda i: abs(_DIE_STEPS[i].totals[-1] - main.totals[-1]))
    stepped = _DIE_STEPS[min(max(rung + steps, 0), len(_DIE_STEPS) - 1)]
    return Formula((stepped, *others), damage.subtracted, damage.bonus)
