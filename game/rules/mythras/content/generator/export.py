"""The shape of an export. It has no version, and any field but a name may be absent or null."""

from __future__ import annotations

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

MOST_ENEMIES = 200
MOST_WEAPONS = 40
"""For one enemy, in all its styles."""

_LONGEST_LINE = 80
_LONGEST_PROSE = 10_000
_NO_TEXT = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
"""A terminal's codes, control characters and halves of characters."""


def one_line(text: str) -> str:
    line = " ".join(_NO_TEXT.sub(" ", text[:1000]).split())
    return line if len(line) <= _LONGEST_LINE else f"{line[: _LONGEST_LINE - 1].rstrip()}…"


def _prose(text: str) -> str:
    return "\n".join(_NO_TEXT.sub(" ", line[:1000]) for line in text[:_LONGEST_PROSE].splitlines())


def _joined(value: Any) -> Any:
    """The generator lists scores as objects of one key each."""
    if isinstance(value, list) and all(isinstance(each, dict) for each in value):
        return {name: score for each in value for name, score in each.items()}
    return value


Line = Annotated[str, AfterValidator(one_line)]
Prose = Annotated[str, AfterValidator(_prose)]
Lines = Annotated[list[Line], Field(max_length=100)]
Scores = Annotated[dict[Line, Annotated[int, Field(ge=-1000, le=1000)]], BeforeValidator(_joined)]


class Printed(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, defer_build=True, frozen=True)

    @property
    def others(self) -> list[str]:
        """The names of the fields that have a value but no place here."""
        return [one_line(name).replace("_", " ") for name, value in (self.model_extra or {}).items() if value]


class HitLocation(Printed):
    name: Line
    range: Line
    hp: int
    ap: int = 0


class Arm(Printed):
    name: Line
    damage: Line = ""
    ap: int = 0
    hp: int = 0
    size: Line = "-"
    reach: Line = "-"
    add_damage_modifier: bool = True
    effects: str = Field("", max_length=1000)
    range: Line = ""
    type: Line = ""


class CombatStyle(Printed):
    name: Line = ""
    value: int
    weapons: list[Arm] = Field(default_factory=list, max_length=MOST_WEAPONS)


class Attributes(Printed):
    action_points: int | None = None
    magic_points: int | None = None
    damage_modifier: Line = ""
    strike_rank: Line = ""
    movement: Line = ""


class Named(Printed):
    name: Line = ""


class Enemy(Printed):
    name: Line
    stats: Scores = Field(default_factory=dict, max_length=20)
    skills: Scores = Field(default_factory=dict, max_length=200)
    hit_locations: list[HitLocation] = Field(max_length=20)
    combat_styles: list[CombatStyle] = Field(default_factory=list, max_length=20)
    attributes: Attributes = Field(default_factory=Attributes)
    natural_armor: bool = False
    folk_spells: Lines = Field(default_factory=list)
    theism_spells: Lines = Field(default_factory=list)
    sorcery_spells: Lines = Field(default_factory=list)
    mysticism_spells: Lines = Field(default_factory=list)
    features: Annotated[list[Prose], Field(max_length=100)] = Field(default_factory=list)
    notes: Prose = ""
    cults: Lines = Field(default_factory=list)
    cult_rank: Line = ""
    spirits: list[Named] = Field(default_factory=list, max_length=100)


class Extra(Named):
    feature: Line = ""


class Party(Printed):
    party_name: Line = ""
    enemies: list[Enemy]
    additional_features: list[Extra] = Field(default_factory=list, max_length=100)
