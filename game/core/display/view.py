"""What a side may see of a battle, as plain values that are alike in every system."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from game.core.content import Look
from game.core.features import Feature
from game.core.fighter import Status
from game.core.looks import WeaponArt
from game.core.map.grid import Cell
from game.core.map.terrain import Terrain
from game.core.objectives import Progress
from game.core.timed_events import BorderChange


class Tone(StrEnum):
    """How something stands for the fighter that it is about."""

    GOOD = "good"
    NEUTRAL = "neutral"
    WARNING = "warning"
    BAD = "bad"


class Stance(StrEnum):
    STANDING = "standing"
    GUARDING = "guarding"
    CROUCHED = "crouched"
    PRONE = "prone"
    FLYING = "flying"


class Patch(StrEnum):
    """How to draw ground that has changed during the battle."""

    FIRE = "fire"
    WATER = "water"
    RUBBLE = "rubble"


class Injury(StrEnum):
    NONE = "none"
    LIGHT = "light"
    SERIOUS = "serious"
    RUINED = "ruined"


@dataclass(frozen=True, slots=True)
class Figure:
    look: Look
    held: tuple[WeaponArt, ...] = ()
    """The main hand first."""
    stance: Stance = Stance.STANDING
    mount: Look | None = None
    scars: tuple[str, ...] = ()
    """Parts of the body."""


@dataclass(frozen=True, slots=True)
class Track:
    label: str
    now: int
    most: int


@dataclass(frozen=True, slots=True)
class Part:
    id: str
    """Such as head, chest, abdomen, right-arm, left-hind-leg, right-wing or tail."""
    name: str
    now: int
    most: int
    armor: int = 0
    injury: Injury = Injury.NONE
    warded: bool = False


@dataclass(frozen=True, slots=True)
class Condition:
    name: str
    icon: str
    """A name from Material Design Icons 7, such as "water"."""
    hint: str = ""
    tone: Tone = Tone.WARNING
    id: str = field(default="", kw_only=True)
    """A stable name for programs, the same in every system that has the condition: "prone", "bleeding"."""


@dataclass(frozen=True, slots=True)
class WeaponView:
    name: str
    reach: int
    """In cells. For a missile weapon, the farthest that it carries."""
    ready: bool
    """Whether it is in hand, and loaded if it has to be."""
    ranged: bool = False
    bare: bool = False
    """It is the empty hand that anyone has."""


@dataclass(frozen=True, slots=True)
class Sheet:
    summary: str
    """Weapon and armour in a few words."""
    health: float
    """From 1 for unhurt down to 0."""
    points: Track | None = None
    """What it spends to act: the pips on the turn strip."""
    tracks: tuple[Track, ...] = ()
    body: str = "humanoid"
    parts: tuple[Part, ...] = ()
    conditions: tuple[Condition, ...] = ()
    facts: tuple[tuple[str, str], ...] = ()
    """The rest of the character sheet, as labels and values."""
    weapons: tuple[WeaponView, ...] = ()
    """All that it still carries, natural weapons included."""


@dataclass(frozen=True, slots=True)
class InPrint:
    """What a sheet on paper needs besides, since nothing there rolls or looks things up for the player."""

    facts: tuple[tuple[str, str], ...] = ()
    location_die: str = ""
    location_rolls: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """By part, the lowest and highest rolls that strike it."""


@dataclass(frozen=True, slots=True)
class FighterView:
    id: str
    name: str
    side: str
    status: Status
    cell: Cell | None
    """None while it is off the board or carried as a mount."""
    cells: tuple[Cell, ...]
    facing: int
    hero: bool
    hidden: bool
    figure: Figure
    sheet: Sheet
    got_away: bool = False
    """It left the field by an objective's way out."""

    @property
    def weapons(self) -> tuple[WeaponView, ...]:
        return self.sheet.weapons

    @property
    def title(self) -> str:
        return f"{self.name} {self.figure.look.epithet}".strip()


@dataclass(frozen=True, slots=True)
class Slot:
    """A place in the turn order: a fighter's, or a marker such as a rockslide or a cut-off."""

    fighter: str | None
    label: str = ""
    """A marker's name."""
    note: str = ""
    """Its initiative or count."""
    current: bool = False
    spent: bool = False


@dataclass(frozen=True, slots=True)
class Mark:
    """Something that lies on the map: a dropped weapon, a known trap, an area under a spell."""

    label: str
    cells: tuple[Cell, ...]
    weapon: WeaponArt | None = None
    icon: str = ""
    patch: Patch | None = None
    harmful: bool = False
    """Something is about to strike whoever stands there."""
    terrain: Terrain | None = None
    """What the referee has made of the cells, which are painted anew."""


@dataclass(frozen=True, slots=True)
class View:
    side: str | None
    round: int
    round_name: str
    fighters: tuple[FighterView, ...]
    """All but hidden foes and foes yet to arrive."""
    order: tuple[Slot, ...]
    objectives: tuple[Progress, ...]
    features: tuple[Feature, ...] = ()
    marks: tuple[Mark, ...] = ()
    surroundings: tuple[Condition, ...] = ()
    """Light, wind and whatever else holds for the whole field."""
    new_walls: tuple[BorderChange, ...] = ()

    @property
    def new_ground(self) -> dict[Cell, Terrain]:
        """What the referee has made of the map."""
        return {cell: mark.terrain for mark in self.marks if mark.terrain for cell in mark.cells}

    def fighter(self, fighter_id: str) -> FighterView:
        for fighter in self.fighters:
            if fighter.id == fighter_id:
                return fighter
        raise KeyError(fighter_id)
