"""What a table or a scenario may decide: optional rules, and the circumstances of the fight."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import Field

from game.core.content import Id, Schema, unknown
from game.core.sides import BaseSituation, Entrant, Naming, Side
from game.core.vocabulary import Vocabulary
from game.rules.mythras.content.ladders import Light, Wind


class TableRules(Schema):
    reach: bool = Field(True, title="Weapon reach")
    """Long weapons hold short ones off, and are crowded once those get inside."""
    advance_and_strike: bool = Field(True, title="Advance and strike")
    """A walk that ends within reach of a foe includes one melee attack."""
    flat_action_points: bool = Field(False, title="Flat action points")
    """Every character has 2 action points. Creatures keep those on their sheets."""
    short_effect_list: bool = Field(False, title="Short effect list")
    """Only twelve special effects are offered, for newcomers."""
    combat_fatigue: bool = Field(False, title="Combat fatigue")
    """Everyone rolls Endurance every few rounds, or tires."""
    luck_on_every_roll: bool = Field(False, title="Luck on every roll")
    """Luck is offered wherever it could help at all, even at long odds or with the last point."""
    drop_foe_any_missile: bool = Field(False, title="Drop Foe with any missile")
    """Bows, slings and thrown weapons may pick Drop Foe, as crossbows always may."""


class Situation(BaseSituation):
    vocabulary = Vocabulary(
        {"dark": "night, darkness", "dim": "dusk, dawn, twilight", "bright": "day, daylight"},
        advice={
            "surprised, surprise": 'Name the side that springs it, as in "ambush: Raiders".',
            "night, dark, darkness": 'Write it as "light: dark".',
            "weather": 'Write it as "fog: true" or "wind: strong".',
        },
    )

    light: Light = Light.BRIGHT
    """Away from firelight."""
    wind: Wind = Wind.CALM
    """Each step is a grade harder for missiles."""
    fog: bool = False
    """Melee and missiles are Hard."""
    ambush: Annotated[Id, Naming.SIDES] = ""
    """The id of a side that springs an ambush: Perception against its Stealth, or be surprised."""
    treachery: Annotated[Id, Naming.SIDES] = ""
    """The id of a side that attacks in mid-parley: Insight against its Deceit, or be surprised."""
    running: Annotated[tuple[Id, ...], Naming.SIDES] = ()
    """The ids of sides that come on at a run, and so may charge in the first round."""

    def unawares(self, sides: Sequence[Side], entrants: Sequence[Entrant]) -> list[str]:
        plotters = [side for side in sides if side.id in (self.ambush, self.treachery)]
        return [
            side.id
            for side in sides
            if any(
                side is not each and side.id not in each.allies and each.id not in side.allies
                for each in plotters
            )
        ]

    def misfits(self, sides: Sequence[Side], entrants: Sequence[Entrant]) -> Iterable[str]:
        known, named = [side.id for side in sides], (self.ambush, self.treachery, *self.running)
        return [unknown("side", name, known) for name in named if name and name not in known]
