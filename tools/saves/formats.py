"""Today's stored formats, as lists of fields: the record's, and each system's part of it."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from game.core.display.view import View
from game.core.sides import Entrant
from game.match.record import Record
from game.rules import SYSTEMS, ruleset
from tools.saves.fields import Fields, fields_of

FOLDER = Path(__file__).resolve().parents[2] / "schemas" / "stored"
FORMATS = ("record", *SYSTEMS)


def todays_fields(name: str) -> Fields:
    return record_fields() if name == "record" else system_fields(name)


def record_fields() -> Fields:
    """Each step's view is listed as it is once the differences are unfolded."""
    fields = {
        path: each
        for path, each in fields_of(Record).items()
        if not path.startswith(("steps.*.view", "steps.*.state."))
    }
    del fields["version"]
    return fields | fields_of(Entrant, "setup.entrants.*") | fields_of(View, "steps.*.view")


def system_fields(system: str) -> Fields:
    rules = ruleset(system)
    parts: dict[str, Any] = {
        "state": rules.battle_type,
        "setup.table_rules": rules.table_rules,
        "setup.situation": rules.situation,
        "setup.entrants.*.wear": rules.wear,
        **{f"setup.content.{kind.section}.*": kind for kind in rules.sections},
    }
    return {path: each for root, kind in parts.items() for path, each in fields_of(kind, root).items()}
