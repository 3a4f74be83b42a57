"""Dice, damage formulas and their exact distributions."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

Distribution = Mapping[int, float]

MOST_DICE = 100
MOST_SIDES = 1000
HIGHEST_TOTAL = MOST_SIDES
"""Of a formula's dice, and of its bonus. The work of an exact distribution grows as its square."""
_LONGEST_FORMULA = 100

_TERM = r"(?:(?:(\d+)\s*)?d\s*(\d+)|(\d+))"
_FORMULA = re.compile(rf"\s*[+-]?\s*{_TERM}(?:\s*[+-]\s*{_TERM})*\s*")
_SIGNED_TERM = re.compile(rf"([+-]?)\s*{_TERM}")


class Dice(NamedTuple):
    """NdS with no modifier: what one roll question asks for."""

    number: int
    sides: int

    def __str__(self) -> str:
        return f"{self.number}d{self.sides}"

    @property
    def totals(self) -> range:
        return range(self.number, self.number * self.sides + 1)


D3, D4, D6, D10, D12, D20, D100 = (Dice(1, sides) for sides in (3, 4, 6, 10, 12, 20, 100))


@dataclass(frozen=True, slots=True)
class Formula:
    """A sum such as 1d8+1d2-1. Content files hold it as text."""

    added: tuple[Dice, ...] = ()
    subtracted: tuple[Dice, ...] = ()
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> Formula:
        if len(text) > _LONGEST_FORMULA:
            raise ValueError(f'"{text[:20]}…" is past the limit of {_LONGEST_FORMULA} letters for dice')
        plain = text.lower().replace("−", "-").replace("–", "-")
        if not _FORMULA.fullmatch(plain):
            raise ValueError(f'"{text}" is not a dice formula such as 1d8+1')
        added: list[Dice] = []
        subtracted: list[Dice] = []
        bonus = 0
        for sign, number, sides, flat in _SIGNED_TERM.findall(plain):
            if flat:
                bonus += int(sign + flat)
            else:
                (subtracted if sign == "-" else added).append(Dice(int(number or 1), int(sides)))
        rolled = added + subtracted
        if any(0 in dice for dice in rolled):
            raise ValueError(f'"{text}" needs at least one die with at least one side')
        highest = max(sum(dice.number * dice.sides for dice in rolled), abs(bonus))
        if sum(dice.number for dice in rolled) > MOST_DICE or highest > HIGHEST_TOTAL:
            raise ValueError(f'"{text}" is past the limit of {MOST_DICE} dice and a total of {HIGHEST_TOTAL}')
        return cls(tuple(added), tuple(subtracted), bonus)

    def __str__(self) -> str:
        terms = [f"+{dice}" for dice in self.added] + [f"-{dice}" for dice in self.subtracted]
        if self.bonus or not terms:
            terms.append(f"{self.bonus:+}")
        return "".join(terms).removeprefix("+")

    def __add__(self, other: Formula | int) -> Formula:
        if isinstance(other, int):
            return Formula(self.added, self.subtracted, self.bonus + other)
        return Formula(self.added + other.added, self.subtracted + other.subtracted, self.bonus + other.bonus)

    @property
    def maximum(self) -> int:
        return self.bonus + sum(d.totals[-1] for d in self.added) - sum(d.number for d in self.subtracted)

    @property
    def mean(self) -> float:
        return mean(self.distribution)

    @property
    def distribution(self) -> Distribution:
        return _distribution(self)

    @classmethod
    def __get_pydantic_core_schema__(cls, _: type, __: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda value: value if isinstance(value, Formula) else cls.parse(str(value)),
            json_schema_input_schema=core_schema.union_schema(
                [core_schema.str_schema(), core_schema.int_schema()]
            ),
            serialization=core_schema.to_string_ser_schema(when_used="always"),
        )


@lru_cache(maxsize=1024)
def _distribution(formula: Formula) -> Distribution:
    total: Distribution = {formula.bonus: 1.0}
    for sign, group in ((1, formula.added), (-1, formula.subtracted)):
        for dice in group:
            die = {sign * face: 1 / dice.sides for face in range(1, dice.sides + 1)}
            for _ in range(dice.number):
                total = combine(total, die)
    return total


def combine(
    first: Distribution, second: Distribution, rule: Callable[[int, int], int] = int.__add__
) -> Distribution:
    """The distribution of `rule` over two independent values: their sum, unless told otherwise."""
    result: defaultdict[int, float] = defaultdict(float)
    for a, p in first.items():
        for b, q in second.items():
            result[rule(a, b)] += p * q
    return dict(sorted(result.items()))


def transform(distribution: Distribution, rule: Callable[[int], int]) -> Distribution:
    return combine(distribution, {0: 1.0}, lambda value, _: rule(value))


def mean(distribution: Distribution) -> float:
    return sum(value * p for value, p in distribution.items())
