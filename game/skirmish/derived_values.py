"""Finds what the rules made of a blank that was left empty, by its name on the fighter's sheet."""

from __future__ import annotations

from game.core.view import Sheet
from game.files.yaml_reader.spelling import gist

_ALSO_CALLED = {"hp": "hitpoints", "actionpoints": "ap", "luckpoints": "luck", "magicpoints": "magic"}
_LONGEST = 8


def worked_out(sheet: Sheet, blank: str) -> str:
    """Empty if the sheet does not show it. A blank's name is its fields' names, with dots between."""
    *group, name = map(gist, blank.split("."))
    figures = {gist(label): value for label, value in sheet.facts if len(value) <= _LONGEST}
    figures |= {gist(track.label): str(track.most) for track in (sheet.points, *sheet.tracks) if track}
    if group == ["hitpoints"]:
        figures = {gist(part.id): str(part.most) for part in sheet.parts}
    return figures.get(name) or figures.get(_ALSO_CALLED.get(name, ""), "")
