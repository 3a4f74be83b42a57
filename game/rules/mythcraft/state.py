"""A MythCraft battle: each fighter's damage, points and conditions, the initiative order and the traps."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import ClassVar

from game.core.battle import Battle as BaseBattle
from game.core.content import Ref
from game.core.fighter import Fighter as BaseFighter
from game.core.map.grid import Cell
from game.core.migration import Migration, rename
from game.rules.mythcraft.content import Ability, Attribute, Character, Condition, Situation, Weapon


@dataclass(frozen=True)
class Onset:
    """Who imposed a condition, and during which turn of the battle."""

    source: str
    turn: int


@dataclass(kw_only=True, eq=False)
class Fighter(BaseFighter):
    profile: Ref[Character]
    most_hp: int = 1
    damage: int = 0
    """Tallied upward."""
    points: int = 0
    """A monster's actions, or a hero's action points, which are reactive outside its turn."""
    special_points: int = 0
    """For this turn's melee attacks alone."""
    in_hand: int = 0
    """Which of its weapons is in hand."""
    conditions: dict[Condition, Onset] = field(default_factory=dict)
    times_used: dict[str, int] = field(default_factory=dict)
    """How often it has used each ability."""
    used_this_turn: list[str] = field(default_factory=list)
    death_points: int = 0
    stable: bool = False
    last_seen: Cell | None = None
    """Where it stood when it vanished."""
    called_by: str | None = None
    """The id of its summoner, or the name of its horde."""

    @property
    def hp(self) -> int:
        return max(0, self.most_hp - self.damage)

    @property
    def bloodied(self) -> bool:
        return 2 * self.damage >= self.most_hp

    @property
    def exposed(self) -> bool:
        """Whether it is on the field to be hurt or helped: standing on its own feet, riding, or down."""
        return self.holds_ground or self.down

    @property
    def monster(self) -> bool:
        return self.profile.monster is not None

    @property
    def weapon(self) -> Weapon:
        return self.profile.weapons[self.in_hand]

    def score(self, attribute: Attribute) -> int:
        return self.profile.score(attribute)

    def has(self, condition: Condition) -> bool:
        return condition in self.conditions


@dataclass(frozen=True)
class Place:
    """A place in the initiative order: a fighter's, or that of one of the situation's phenomena."""

    initiative: int
    fighter: str | None = None
    phenomenon: int = 0


@dataclass(frozen=True)
class Trap:
    kind: Ref[Ability]
    side: str
    cell: Cell
    near: Cell | None = None
    """Where its setter was seen to stand."""
    found: bool = False


@dataclass(kw_only=True, eq=False)
class Battle(BaseBattle[Fighter]):
    fighters: dict[str, Fighter]
    order: list[Place] = field(default_factory=list)
    cursor: int = -1
    """The index of the place whose turn it is, or last was."""
    acting: str | None = None
    turn: int = 0
    """Counts every turn since the start."""
    traps: list[Trap] = field(default_factory=list)

    migrations: ClassVar = {
        1: Migration(
            rename("fighters.*.special", "fighters.*.special_points"),
            rename("fighters.*.held", "fighters.*.in_hand"),
            rename("fighters.*.used", "fighters.*.times_used"),
        )
    }

    @property
    def situation(self) -> Situation:
        situation: Situation = self.setup.situation
        return situation

    def targets(self, fighter: Fighter) -> list[Fighter]:
        """The foes that it can aim anything at."""
        return [foe for foe in self.known_foes(fighter) if foe.holds_ground]
