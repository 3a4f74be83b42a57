"""What users may write in their YAML, besides each system's own parts, as a list of fields."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from game.core.content import Profile, slug
from game.core.objectives import Objective
from game.core.setup import Opening
from game.core.start import first_state
from game.files.brushes import brushes
from game.files.key_bindings import USUAL_KEYS
from game.files.lessons import lesson_paths
from game.files.scenario.parties import PartyFile
from game.files.scenario.reader import Scenario, load_scenario, scenario_paths
from game.files.settings import Settings
from game.rules import SYSTEMS
from game.ui.board import Overlay
from tools.saves.fields import Field, Fields, fields_of


def user_file_fields() -> Fields:
    """Where any text fits a field's type, the names that the game takes are listed in its place."""
    kinds = {"scenario": Scenario, "objective": Objective, "party": PartyFile, "settings": Settings}
    fields = {path: each for root, kind in kinds.items() for path, each in fields_of(kind, root).items()}
    names: dict[str, Iterable[str]] = {
        "settings.keys.<key>": USUAL_KEYS,
        "settings.overlays.*": Overlay,
        "settings.won.*": scenario_paths(),
        "settings.lessons_done.*": (path.stem for path in lesson_paths()),
        **{f"diagram.{name}": [brush.symbol] for name, brush in brushes().items()},
        **{f"knobs.{system}.{knob}": values for system in SYSTEMS for knob, values in _knobs(system).items()},
    }
    return fields | {
        path: Field(tuple(sorted(map(json.dumps, each))), "null") for path, each in names.items()
    }


def _knobs(system: str) -> dict[str, set[str]]:
    """What an `opening` may set on any shipped fighter who stands next to a foe, and to which values."""
    mirror = load_scenario(f"mirror-{system}")
    first, foe = (next(each for each in mirror.entrants if each.side == side.id) for side in mirror.sides)
    foe = foe.model_copy(update={"cell": (first.cell[0] - 1, first.cell[1])})
    knobs: dict[str, set[str]] = defaultdict(set)
    for profile in mirror.content.all(Profile).values():
        entrants = (first.model_copy(update={"profile": profile}), foe)
        battle = first_state(replace(mirror, entrants=entrants, opening=Opening(turn=first.id)))
        for knob in mirror.rules.editor.knobs(battle, battle.fighters[first.id]):
            knobs[knob.id].update(map(slug, knob.choices))
    return knobs
