"""Finds what the rules made of a form's field that was left empty, by its name on the fighter's sheet."""

from __future__ import annotations

from game.core.view import Sheet
from game.files.yaml_reader.spelling import normalized

_ALSO_CALLED = {"hp": "hitpoints", "actionpoints": "ap", "luckpoints": "luck", "magicpoints": "magic"}
_LONGEST = 8


def derived_value(sheet: Sheet, path: str) -> str:
    """Empty if the sheet does not show it. `path` is the field's place, as in "hit_points.head"."""
    *group, name = map(normalized, path.split("."))
    figures = {normalized(label): value for label, value in sheet.facts if len(value) <= _LONGEST}
    figures |= {normalized(track.label): str(track.most) for track in (sheet.points, *sheet.tracks) if track}
    if group == ["hitpoints"]:
        figures = {normalized(part.id): str(part.most) for part in sheet.parts}
    return figures.get(name) or figures.get(_ALSO_CALLED.get(name, ""), "")
