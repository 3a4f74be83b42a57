"""The alarms of a scenario file, held against its map and fighters."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game.core.content import unknown
from game.core.setup import Setup
from game.core.sides import Alarm
from game.files.scenario.sides import SideSpec
from game.files.yaml_reader.documents import Document


def with_alarms(document: Document, specs: Sequence[SideSpec], setup: Setup, *, other_map: bool) -> Setup:
    """On another map there is no ground to trespass on, so sight raises the alarm."""
    sides = []
    for index, (spec, side) in enumerate(zip(specs, setup.sides, strict=True)):
        alarm = Alarm(delay=spec.alarm.delay) if other_map and spec.alarm.zone else spec.alarm
        if alarm.zone and "raised_by" not in alarm.model_fields_set:
            alarm = alarm.model_copy(update={"raised_by": "trespass"})
        if fault := _fault(setup, side.id, alarm):
            raise document.problem(("sides", index, "alarm"), f"alarm of {side.name}: {fault}")
        sides.append(side.model_copy(update={"alarm": alarm}))
    return replace(setup, sides=tuple(sides))


def _fault(setup: Setup, side: str, alarm: Alarm) -> str:
    if all(each.on_alarm for each in setup.entrants if each.side == side):
        return "everyone arrives on it, which leaves nobody to raise it"
    if alarm.raised_by == "trespass" and not alarm.zone:
        return 'trespass needs a "zone"'
    if alarm.zone and alarm.zone not in setup.board.zones:
        return unknown("zone", alarm.zone, list(setup.board.zones))
    return ""
