"""What a fighter brings from one battle into the next."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any, ClassVar, Self

from game.core.content import Schema


class Wear(Schema):
    """Wounds, fatigue and spent supplies. Each system extends it; its defaults describe a fresh fighter."""

    maiming: ClassVar[str] = ""
    """What `is_maimed` looks for, in words; empty in a system that has no lasting injuries."""
    loss: ClassVar[str] = ""
    """The same for `is_lost`."""

    @classmethod
    @abstractmethod
    def of(cls, battle: Any, fighter: Any) -> Self | None:
        """The wear on one who is alive, and brought round if down; None if it cannot fight again."""

    @staticmethod
    def is_mortal(fighter: Any) -> bool:
        """Whether one who is alive at the end will die of what it carries, unless it is tended."""
        return False

    @staticmethod
    def is_maimed(fighter: Any) -> bool:
        return False

    @staticmethod
    def is_lost(fighter: Any) -> bool:
        """Whether one who is not dead can never be played again."""
        return False

    @abstractmethod
    def weigh_on(self, fighter: Any) -> None:
        """Put it on a fighter who has just been enlisted. Raises ValueError if it does not fit."""
