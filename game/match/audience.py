"""Who is looking at a screen, which need not be the side that has to answer."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from game.core.battle import Battle
from game.core.display.engagements import Engagements
from game.core.display.overlays import Link
from game.core.display.view import View
from game.core.events import Event
from game.core.questions import Option, Question
from game.match.players_view import Veil
from game.match.vantage import Vantage
from game.match.views import known_to, view_of


@dataclass(frozen=True)
class Audience:
    viewer: str | None
    """Whose secrets may be shown: a side's, nobody's, or with REFEREE everybody's."""
    numbers: bool = True
    """Whether foes are shown with theirs."""

    def veil(self, battle: Battle[Any]) -> Veil | None:
        return None if self.numbers else Veil(battle, self.viewer)

    def view(self, battle: Battle[Any]) -> View:
        view, veil = view_of(battle, self.viewer), self.veil(battle)
        return veil.view(view) if veil else view

    def events(self, battle: Battle[Any], events: Iterable[Event]) -> list[Event]:
        known, veil = known_to(battle.setup, events, [self.viewer] if self.viewer else []), self.veil(battle)
        return [*map(veil.event, known)] if veil else known

    def question(self, battle: Battle[Any], question: Question) -> Question:
        veil = self.veil(battle)
        return veil.question(question) if veil else question


class ShownVantage(Vantage):
    """A side's vantage, with its descriptions as an audience may have them."""

    def __init__(self, vantage: Vantage, audience: Audience) -> None:
        super().__init__(vantage._timeline, vantage.side, vantage._battle, vantage._habits, vantage._leanings)
        self._audience, self._veil = audience, audience.veil(self._battle)

    @property
    def question(self) -> Question:
        return self._question

    def view(self) -> View:
        return self._audience.view(self._battle)

    def links(self) -> tuple[Link, ...]:
        links = super().links()
        return tuple(map(self._veil.link, links)) if self._veil else links

    def engagements(self, fighter: str) -> Engagements:
        found = super().engagements(fighter)
        rows = (row for row in found.foes if self._sees(row.foe))
        return replace(found, foes=tuple(map(self._veil.engagement, rows) if self._veil else rows))

    def shows_odds(self, option: Option) -> bool:
        return not self._veil or self._veil.shows_odds(option)

    def shown(self, words: str) -> str:
        if any(
            self._battle.visible(f, self.side) and not self._sees(f.id)
            for f in self._battle.fighters.values()
        ):
            return ""  # The advice counts on friends whom this audience cannot see.
        return self._veil.words(words) if self._veil else words

    @cached_property
    def _question(self) -> Question:
        return self._audience.question(self._battle, super().question)

    def _on(self, battle: Battle[Any]) -> Vantage:
        return ShownVantage(super()._on(battle), self._audience)

    def _sees(self, *fighters: str) -> bool:
        battle = self._battle
        return all(battle.visible(battle.fighters[each], self._audience.viewer) for each in fighters)
