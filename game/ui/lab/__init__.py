"""The reach lab's screen, and the way into it."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from game.ai import HUMAN
from game.api import Match
from game.core.ruleset import Ruleset
from game.files.scenario.parties import Party
from game.lab.parties import with_party_as_side
from game.lab.position import Position
from game.lab.starting_positions import first_position, is_prepared_first, on_map, taken_from
from game.lab.translation import translated
from game.ui.app import App
from game.ui.lab.scene import LabScene


def open_lab(
    app: App,
    *,
    match: Match | None = None,
    rules: Ruleset[Any, Any] | None = None,
    map_path: Path | None = None,
    party: Party | None = None,
) -> None:
    """Open the lab over the present scene, which leaving it returns to. `map_path` may be a picture."""
    try:
        position = _position_of(match) if match else first_position()
    except ValueError as refusal:
        app.notify(str(refusal))
        return
    later = map_path if map_path and is_prepared_first(map_path) else None
    if map_path and not later:
        position = on_map(position, map_path)
    if party:
        position = with_party_as_side(position, party, position.setup.sides[0].id)
    app.push(lab := LabScene(app, translated(position, rules) if rules else position))
    if later:
        lab.files.open(later)
    elif position.setup.assumptions:
        app.notify("\n".join(position.setup.assumptions))


def _position_of(match: Match) -> Position:
    """The lab shows no more than the people at the screen may know."""
    people = [side for side in match.sides if match.seats[side] == HUMAN]
    alone = len({match.setup.camps[side] for side in people}) == 1
    return taken_from(match.battle_before_action, match.question, people[0] if alone else None)
