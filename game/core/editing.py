"""Setting a position up by hand, with no dice. Each system supplies a `Poser` to say what may be set."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.core.battle import Battle, Fighter
from game.core.content import Content, Profile, WeaponArt, slug, unknown
from game.core.setup import Opening, Setting, Setup

B = TypeVar("B", bound=Battle[Any])
F = TypeVar("F", bound=Fighter)
P = TypeVar("P", bound=Profile)


@dataclass(frozen=True, slots=True)
class Arm:
    """A weapon that can be handed to a fighter."""

    id: str
    name: str
    art: WeaponArt
    length: int
    """Its place on the system's reach ladder; missiles have none, and count as -1."""


@dataclass(frozen=True, slots=True)
class Rating:
    """A figure on the character sheet."""

    label: str
    path: tuple[str, ...]
    """Its field in the profile, within any groups."""
    value: int
    least: int
    most: int
    step: int = 1


@dataclass(frozen=True, slots=True)
class Knob:
    """Something about a fighter, or a pair, that changes in the course of a fight."""

    id: str
    label: str
    value: str
    choices: tuple[str, ...]
    turn: Callable[[int], None]
    """Sets it to the choice at this index, in the battle that it was read from."""
    toward: str = ""
    """The other fighter of a pair."""


def count_knob(knob_id: str, label: str, now: int, most: int, turn: Callable[[int], None]) -> Knob:
    return Knob(knob_id, label, str(now), tuple(map(str, range(max(most, now) + 1))), turn)


class Poser(ABC, Generic[B, F, P]):
    @abstractmethod
    def arms(self, content: Content) -> Iterable[Arm]: ...

    @abstractmethod
    def weapon_of(self, profile: P) -> str:
        """The id of the weapon that it starts with in hand; empty if it has none."""

    @abstractmethod
    def armed(self, content: Content, profile: P, weapon: str) -> Mapping[str, Any]:
        """The fields to change so that it fights with this weapon alone, and any shield that still fits."""

    @abstractmethod
    def ratings(self, profile: P) -> Iterable[Rating]: ...

    @abstractmethod
    def knobs(self, battle: B, fighter: F) -> Iterable[Knob]: ...

    def ready(self, battle: B, fighter: F) -> None:
        """Give a newly enlisted fighter what it has at the start of a round."""

    @abstractmethod
    def hand_turn(self, battle: B, fighter: F) -> None:
        """Put everyone in the turn order without a die, and let this fighter act now."""


def first_state(setup: Setup) -> Battle[Any]:
    """A battle before its first step: at the setup's opening if it has one, or else before initiative."""
    battle: Battle[Any] = setup.rules.begin(setup)
    if setup.opening:
        for fighter in battle.fighters.values():
            setup.rules.poser.ready(battle, fighter)
        pose(battle, setup.opening)
    return battle


def pose(battle: Battle[Any], opening: Opening) -> dict[Setting, str]:
    """Apply an opening. Returns the settings that do not fit this position, each with the reason."""
    rules = battle.setup.rules
    battle.round = max(battle.round, 1)
    rules.poser.hand_turn(battle, battle.fighters[opening.turn])
    misfits = {setting: why for setting in opening.settings if (why := _apply(battle, setting))}
    rules.settle(battle)
    battle.events = []
    return misfits


def misposed(setup: Setup) -> list[str]:
    """What is wrong with the setup's opening, if it has one."""
    if setup.opening is None:
        return []
    present = [entrant.id for entrant in setup.entrants if not entrant.arrives and not entrant.carrying]
    if setup.opening.turn not in present:
        return [unknown("fighter", setup.opening.turn, present)]
    return list(pose(first_state(setup), setup.opening).values())


def _apply(battle: Battle[Any], setting: Setting) -> str:
    if setting.fighter not in battle.fighters:
        return unknown("fighter", setting.fighter, list(battle.fighters))
    fighter = battle.fighters[setting.fighter]
    knobs = {(knob.id, knob.toward): knob for knob in battle.setup.rules.poser.knobs(battle, fighter)}
    knob = knobs.get((slug(setting.knob), setting.toward))
    if knob is None:
        names = ", ".join(f"{name} toward {other}" if other else name for name, other in knobs)
        return f'{fighter.name} has no "{setting.knob}" to set here. Choose from: {names}.'
    choices = [slug(choice) for choice in knob.choices]
    if slug(setting.value) not in choices:
        return unknown(knob.label.lower(), setting.value, choices)
    knob.turn(choices.index(slug(setting.value)))
    return ""
