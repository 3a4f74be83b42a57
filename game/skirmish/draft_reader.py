"""A scenario file back in the builder."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from game.ai import DEFAULT_OPPONENT, HUMAN
from game.files.scenario.fighters import fighter_entries
from game.files.scenario.reader import Scenario, read_scenario
from game.files.yaml_reader.documents import Document, read_checked
from game.skirmish.draft import Draft, Team
from game.skirmish.situations import situations_of

_SCENARIO = {
    "version",
    "title",
    "rules",
    "map",
    "briefing",
    "round_limit",
    "standoff",
    "options",
    "situation",
    "content",
    "sides",
}
_SIDE = {"name", "id", "heroes", "allies", "objective", "fighters"}
_FIGHTER = {"profile", "name", "count", "at", "rides", "changes", "wear", "mount_wear"}
_OBJECTIVE = {"kind", "rounds"}


def read_draft(path: Path) -> Draft:
    """Refuses a file with anything that the builder would lose on saving it again."""
    return read_checked(path, _draft_in)


def _draft_in(document: Document) -> Draft:
    setup, written = read_scenario(document), document.validate(Scenario, document.data)
    ids = [side.id for side in setup.sides]
    teams = tuple(
        Team(
            name=side.name,
            camp=ids.index(setup.camps[side.id][0]),
            fighters=fighter_entries(setup.entrants, side.id),
            seat=HUMAN if side.id == ids[0] else DEFAULT_OPPONENT,
            heroes=spec.heroes,
            objective=side.objective.kind,
            rounds=side.objective.rounds if isinstance(spec.objective, dict) else None,
        )
        for side, spec in zip(setup.sides, written.sides, strict=True)
    )
    options = setup.table_rules.model_dump(exclude_defaults=True)
    draft = Draft(
        setup.rules,
        setup.scenery,
        teams,
        setup.title,
        setup.briefing,
        "",
        options,
        setup.round_limit,
        setup.standoff,
    )
    beyond = sorted(set(_beyond_the_builder(written)))
    for name in () if beyond else ("", *situations_of(setup.rules)):
        if (named := replace(draft, situation=name)).setup().situation == setup.situation:
            return named
    raise document.problem(
        (), f"the builder cannot edit its {', '.join(beyond) or 'situation'}. Use a text editor."
    )


def _beyond_the_builder(written: Scenario) -> Iterator[str]:
    yield from written.model_fields_set - _SCENARIO
    for side in written.sides:
        yield from side.model_fields_set - _SIDE
        if isinstance(side.objective, dict) and side.objective.keys() - _OBJECTIVE:
            yield "objective"
        for fighter in side.fighters:
            yield from fighter.model_fields_set - _FIGHTER
