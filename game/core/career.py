"""What a system supplies so that it can be campaigned in: people between battles, their gear, and prices."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, Self

from pydantic import NonNegativeInt

from game.core.content import Content, Entry, Look, Profile, Schema
from game.core.display.view import Injury
from game.core.looks import WeaponArt
from game.core.rng import Rng
from game.core.wear import Wear


class GearSlot(StrEnum):
    WEAPON = "weapon"
    SHIELD = "shield"
    HEAD = "head"
    TORSO = "torso"
    ARMS = "arms"
    LEGS = "legs"


IN_HAND = (GearSlot.WEAPON, GearSlot.SHIELD)


@dataclass(frozen=True, slots=True)
class ItemFacts:
    id: str
    """As YAML names it: "longspear", or "scale:torso"."""
    name: str
    about: str
    """Its figures, in a few words."""
    art: WeaponArt
    condition: float
    """From 1 for whole down to 0 for broken."""
    reach: str = ""
    """For a weapon, in a word or two."""


class Item(Schema):
    """A weapon, a shield or a piece of armour."""

    slot: GearSlot
    damage: NonNegativeInt = 0

    @property
    @abstractmethod
    def facts(self) -> ItemFacts: ...

    def mended(self) -> Self:
        return self.model_copy(update={"damage": 0})


@dataclass(frozen=True, slots=True)
class Hurt:
    """A wound that has yet to heal."""

    part: str
    injury: Injury
    days: int
    """Until it is whole, given any surgery that it needs."""
    days_for_surgery: int | None = None
    """If it needs a surgeon: how many more days it can wait."""
    treatable: bool = False
    """Whether a surgeon could do something for it today."""


@dataclass(frozen=True, slots=True)
class SkillRating:
    id: str
    name: str
    percent: int


class Person(Schema):
    """A fighter between battles. It never changes: whatever happens to it gives another."""

    scars: tuple[str, ...] = ()
    maimed: tuple[str, ...] = ()
    """Parts of the body, as `scars` are."""

    @cached_property
    def _stored(self) -> str:
        return self.model_dump_json()

    def __hash__(self) -> int:
        return hash(self._stored)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Person) and self._stored == other._stored

    def changed(self, **changes: Any) -> Self:
        """Not by `model_copy`, which would bring along what was worked out from the old fields."""
        return self.model_construct(
            **{name: getattr(self, name) for name in type(self).model_fields} | changes
        )

    # Coming to be

    @classmethod
    @abstractmethod
    def of(cls, profile: Any) -> Self:
        """Just as the roster has it, with its gear."""

    @classmethod
    @abstractmethod
    def rolled(cls, model: Any, look: Look, rng: Rng) -> Self:
        """A new character, trained as the model is, and with no gear."""

    # In battle

    @property
    @abstractmethod
    def profile(self) -> Profile: ...

    @property
    @abstractmethod
    def wear(self) -> Wear: ...

    @property
    @abstractmethod
    def can_fight(self) -> bool: ...

    @abstractmethod
    def after(self, battle: Any, fighter: Any, rng: Rng) -> Self:
        """As the battle has left it."""

    @abstractmethod
    def suits(self, foe: Any) -> float:
        """How well it is armed for this kind of foe: about 1, and more for better."""

    # Recovery

    @property
    @abstractmethod
    def hurts(self) -> tuple[Hurt, ...]: ...

    @property
    @abstractmethod
    def days_to_heal(self) -> int: ...

    @abstractmethod
    def wounded(self, injury: Injury, rng: Rng) -> Self:
        """With such a wound somewhere, taken outside a battle."""

    @abstractmethod
    def tending(self, *, supplied: bool) -> int:
        """Its chance in a hundred of giving first aid, with dressings or without."""

    @abstractmethod
    def tended(self, rng: Rng) -> Self:
        """After first aid that has succeeded."""

    @abstractmethod
    def operated_on(self, rng: Rng) -> tuple[Self, bool]:
        """After a surgeon's visit, and whether that succeeded."""

    @abstractmethod
    def rested(self, days: int) -> Self: ...

    @abstractmethod
    def exerted(self, days: int) -> Self:
        """After days that are too strenuous for wounds to mend, and in which light ones fester."""

    # Advancement

    @property
    @abstractmethod
    def skills(self) -> tuple[SkillRating, ...]:
        """Those that experience can raise, the one that it fights with first."""

    @abstractmethod
    def chance(self, skill: str) -> int:
        """In a hundred, of passing a test of any of `Career.skills`."""

    @abstractmethod
    def rolls_earned(self, usual: int) -> int: ...

    @abstractmethod
    def improved(self, skill: str, rng: Rng) -> Self:
        """After spending one experience roll."""

    @abstractmethod
    def adjusted(self, changes: Mapping[str, int]) -> Self:
        """With some of `Career.ratings` raised or lowered."""

    @abstractmethod
    def has(self, gift: str) -> bool: ...

    @abstractmethod
    def given(self, gift: str) -> Self:
        """One of `Career.gifts` or `Career.new_skills`."""

    @abstractmethod
    def drilled_with(self, items: Sequence[Any]) -> Self:
        """Trained in these as well."""

    # Gear

    @property
    @abstractmethod
    def items(self) -> tuple[Item, ...]:
        """The weapon in hand first."""

    @abstractmethod
    def carrying(self, items: Sequence[Any]) -> Self:
        """With these in place of all that it has."""

    @abstractmethod
    def why_not_use(self, item: Any) -> str:
        """Empty if it can."""

    @abstractmethod
    def is_trained_in(self, item: Any) -> bool: ...


@dataclass(frozen=True, kw_only=True)
class Career:
    person: type[Person]
    item: type[Item]
    sections: tuple[type[Entry], ...]
    """Content that only a campaign reads, such as its prices."""
    item_named: Callable[[Content, str], Item]
    """Raises ValueError for a name that it does not know."""
    wares: Callable[[Content], Iterable[Item]]
    """Everything that has a price."""
    price: Callable[[Content, Any], int]
    """In silver, for one that is whole; 0 for what nobody buys."""
    skills: tuple[str, ...]
    ratings: tuple[str, ...]
    """The skills, and whatever other figures a quirk or an event may change."""
    gifts: tuple[str, ...]
    """The traits and abilities that a quirk or a master may give."""
    new_skills: Mapping[str, int]
    """Those that only a master can start, each with the days that it takes."""
    first_aid: str
    """The skill that tends the dying."""
    surgery: int
    """A surgeon's chance in a hundred."""
