"""What every option outside a battle has as its payload."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass

from game.campaign.state import Campaign
from game.core.questions import UNPRICED, Option, Price


@dataclass(frozen=True)
class Order(ABC):
    """A screen tells one kind from another by its class, and reads its fields."""

    @abstractmethod
    def carry_out(self, campaign: Campaign) -> None:
        """Its option's price has been paid already."""

    def losses(self, campaign: Campaign) -> list[str]:
        """What it would cost for good, beyond what its option says: a sentence for each."""
        return []

    def option(
        self, key: str, label: str, hint: str = "", silver: int = 0, member: str | None = None
    ) -> Option[Order]:
        """`silver` is what it costs, or below zero what it brings in."""
        words = f"{silver} silver" if silver > 0 else f"+{-silver} silver"
        price = Price(silver, "silver", words) if silver else UNPRICED
        return Option(key, label, target=member, price=price, hint=hint, payload=self)
