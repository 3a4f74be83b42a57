"""An account of what one layer was taken for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from game.core.map.grid import Border, Cell
from game.core.map.terrain import OPEN, Terrain
from game.files.tiled.layers import ImageLayer
from game.files.tiled.nodes import excerpt
from game.files.tiled.other_games.assignments import Assignment
from game.files.tiled.other_games.layer_survey import LayerSurvey
from game.files.tiled.other_games.meanings import STATED
from game.files.tiled.terrain_guesses import Role

_MOST_NAMED = 3
_WITHOUT_TERRAIN = {
    Role.FLOOR: "floor",
    Role.WALKABLE: "floor",
    Role.CROSSING: "a way across",
    Role.MARKER: "markers",
}


@dataclass(frozen=True)
class LayerReading:
    key: str
    """Its name in a scenario's `terrain`."""
    taken_for: str
    why: str
    cells: Mapping[Cell, Terrain]
    """The terrain that it gives the finished board."""
    borders: Mapping[Border, Terrain]
    assigned: Assignment
    empty: bool
    has_art: bool
    drawn: bool
    """In play. Markers are not, though Tiled shows them."""
    guessed: bool
    """Whether any of that was assumed, rather than stated in this game's terms."""
    matters: bool
    """Whether the guess changes the battle or its picture."""

    @property
    def sentence(self) -> str:
        return f'The layer "{excerpt(self.key)}" counts as {self.taken_for}, {self.why}.'


def reading_of(
    survey: LayerSurvey, cells: Mapping[Cell, Terrain], borders: Mapping[Border, Terrain], instead: str
) -> LayerReading:
    """`instead` is what to call it if it gives no terrain."""
    meanings = survey.meanings
    telling = [meaning for meaning in meanings if meaning.patch or meaning.solid]
    kinds = [
        f"{name} ({count:,} {unit}{'s' * (count != 1)})"
        for unit, terrain in (("cell", cells), ("edge", borders))
        for name, count in Counter(map(_name, terrain.values())).most_common()
    ]
    plain = instead or ("scenery" if meanings else "nothing")
    if meanings and not instead and not survey.assigned.brush:
        plain = _WITHOUT_TERRAIN.get(survey.named.role, plain)
    given = (each.terrain for each in telling if each.terrain != OPEN)
    if not (kinds or survey.remarks) and (overlaid := next(given, None)):
        plain = f"{_name(overlaid)} that other layers overlay"
    reasons = [*dict.fromkeys(meaning.why for meaning in telling)][:_MOST_NAMED]
    if meanings and not reasons:
        reasons = ["as chosen" if survey.assigned.brush else survey.why]
    if is_picture := isinstance(survey.layer, ImageLayer):
        plain, reasons = "scenery", ["being a picture"]
    hidden = survey.layer.style.visible and not survey.drawn
    remarks = [" and ".join(reasons) or "being empty", *survey.remarks, *["it is not drawn"] * hidden]
    return LayerReading(
        key=survey.key,
        taken_for=", ".join(kinds[:_MOST_NAMED]) + " and more" * (len(kinds) > _MOST_NAMED) or plain,
        why="; ".join(remarks),
        cells=cells,
        borders=borders,
        assigned=survey.assigned,
        empty=not meanings and not is_picture,
        has_art=is_picture or bool(survey.slots) or any(thing.placed for thing, _ in survey.objects),
        drawn=survey.drawn,
        guessed=any(meaning.basis not in STATED for meaning in survey.meanings),
        matters=any(meaning.basis not in STATED for meaning in telling)
        or (bool(survey.remarks or hidden) and survey.assigned == Assignment()),
    )


def _name(terrain: Terrain) -> str:
    """Single properties, such as a cost, leave ground its name."""
    return "other ground" if terrain.name == OPEN.name else terrain.name
