"""A skirmish as the builder holds it. It becomes a battle only by way of the scenario that it would save."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.ai import DEFAULT_OPPONENT
from game.core.content import slug
from game.core.map.grid import Cell
from game.core.ruleset import Ruleset
from game.core.setup import Setup
from game.files.content import VERSION
from game.files.errors import BadFile
from game.files.map_names import find_map
from game.files.mods import playable_content
from game.files.scenario.fighters import FighterEntry, FighterWriter, fighter_entries, without_empty
from game.files.scenario.reader import read_scenario
from game.files.tiled import read_board
from game.files.yaml_reader.documents import Document
from game.skirmish.roster import roster, stand_in, without_file_name
from game.skirmish.situations import fitted, situations_of

MOST_SIDES = 4
SIDE_NAMES = ("Blue", "Orange", "Violet", "Teal")


@dataclass(frozen=True)
class Team:
    """A side."""

    name: str
    camp: int
    """Sides of one camp are allies."""
    fighters: tuple[FighterEntry, ...] = ()
    seat: str = DEFAULT_OPPONENT
    heroes: bool = False
    objective: str = "defeat"
    rounds: int | None = None
    """The objective's time limit, if not its usual one."""
    zone: str = ""
    """Where it starts, if not in the map's zone for its place among the sides."""


@dataclass(frozen=True)
class Draft:
    rules: Ruleset[Any, Any]
    map: str
    """The id of a shipped map or a generated field, or a path."""
    teams: tuple[Team, ...]
    title: str = "Skirmish"
    briefing: str = ""
    situation: str = ""
    """The name of a ready-made one."""
    options: Mapping[str, bool] = field(default_factory=dict)
    round_limit: int = 30
    standoff: bool = True

    @property
    def names(self) -> list[str]:
        return [team.name.strip() or usual for team, usual in zip(self.teams, SIDE_NAMES, strict=False)]

    @property
    def ids(self) -> list[str]:
        slugs = [slug(name) for name in self.names]
        distinct = all(slugs) and len(set(slugs)) == len(slugs)
        return slugs if distinct else [slug(name) for name in SIDE_NAMES[: len(slugs)]]

    @property
    def seats(self) -> dict[str, str]:
        return {side: team.seat for side, team in zip(self.ids, self.teams, strict=True)}

    @property
    def why_not_ready(self) -> str:
        """Why it cannot be fought yet; empty if it can."""
        empty = [name for name, team in zip(self.names, self.teams, strict=True) if not team.fighters]
        return f"Add a fighter to {empty[0]}." if empty else ""

    def scenario(self) -> dict[str, Any]:
        """The fields of its file. A side with nobody gets a stand-in, so that the rest can be shown."""
        writer, ids = FighterWriter(playable_content(self.rules)), self.ids
        enemies = [
            side for side, team in zip(ids, self.teams, strict=True) if team.camp != self.teams[0].camp
        ]
        if not enemies:
            raise BadFile("Every side would be an ally, which leaves nobody to fight.")
        situation = situations_of(self.rules).get(self.situation)
        fields = {
            "version": VERSION,
            "title": self.title.strip() or Draft.title,
            "rules": self.rules.id,
            "map": self.map,
            "briefing": self.briefing.strip(),
            "round_limit": self.round_limit,
            "standoff": self.standoff,
            "options": dict(self.options),
            "situation": situation and fitted(situation, ids[0], enemies, read_board(find_map(self.map))),
            "sides": [self._side(index, writer) for index in range(len(self.teams))],
        }
        return without_empty(fields | {"content": writer.content})

    def _side(self, index: int, writer: FighterWriter) -> dict[str, Any]:
        team, name, ids = self.teams[index], self.names[index], self.ids
        rounds = team.rounds and min(team.rounds, self.round_limit)
        fields = {
            "name": name,
            "id": ids[index] != slug(name) and ids[index],
            "zone": team.zone,
            "heroes": team.heroes,
            "allies": [
                ids[i] for i, other in enumerate(self.teams) if other.camp == team.camp and i != index
            ],
            "objective": {"kind": team.objective, "rounds": rounds} if rounds else team.objective,
            "fighters": [
                writer.fighter(each) for each in team.fighters or [FighterEntry(roster(self.rules)[0])]
            ],
        }
        return without_empty(fields)

    def setup(self) -> Setup:
        """Raises BadFile with the cause, if it cannot be set up."""
        document = Document(Path(f"{slug(self.title) or 'skirmish'}.yaml"), self.scenario())
        with without_file_name(document):
            return read_scenario(document)

    # Edits

    def with_team(self, index: int, **changes: Any) -> Draft:
        team = replace(self.teams[index], **changes)
        return replace(self, teams=(*self.teams[:index], team, *self.teams[index + 1 :]))

    def with_fighters(self, index: int, place: int, *fighters: FighterEntry) -> Draft:
        """These in place of one of a side's fighters, or after the last."""
        old = self.teams[index].fighters
        return self.with_team(index, fighters=(*old[:place], *fighters, *old[place + 1 :]))

    def with_another_side(self) -> Draft:
        name = next(name for name in SIDE_NAMES[len(self.teams) :] + SIDE_NAMES if name not in self.names)
        return replace(self, teams=(*self.teams, Team(name, self.free_camp)))

    @property
    def free_camp(self) -> int:
        return max(team.camp for team in self.teams) + 1

    def without_side(self, index: int) -> Draft:
        teams = (*self.teams[:index], *self.teams[index + 1 :])
        if len({team.camp for team in teams}) == 1:
            teams = (*teams[:-1], replace(teams[-1], camp=self.free_camp))
        return replace(self, teams=teams)

    def deployed(self, setup: Setup) -> Draft:
        """With everyone fixed where `setup` has them, so that moving one does not shuffle the rest."""
        teams = []
        for side, team in zip(self.ids, self.teams, strict=True):
            pairs = zip(team.fighters, fighter_entries(setup.entrants, side), strict=False)
            teams.append(replace(team, fighters=tuple(replace(own, cell=put.cell) for own, put in pairs)))
        return replace(self, teams=tuple(teams))

    def moved(self, index: int, place: int, cell: Cell | None) -> Draft:
        return self.with_fighters(index, place, replace(self.teams[index].fighters[place], cell=cell))

    def on_map(self, name: str) -> Draft:
        """Everyone goes back to their side's starting zone."""
        teams = (replace(t, fighters=tuple(replace(r, cell=None) for r in t.fighters)) for t in self.teams)
        return replace(self, map=name, teams=tuple(teams))

    def under(self, rules: Ruleset[Any, Any]) -> Draft:
        """Each fighter becomes the nearest thing to it in the other system, unhurt and on foot."""

        def translated(member: FighterEntry) -> FighterEntry:
            profile = stand_in(rules, member.profile)
            fits = profile.cells <= member.profile.cells
            return FighterEntry(profile, member.name, member.cell if fits else None)

        if rules is self.rules:
            return self
        teams = tuple(replace(team, fighters=tuple(map(translated, team.fighters))) for team in self.teams)
        situation = self.situation if self.situation in situations_of(rules) else ""
        return replace(self, rules=rules, teams=teams, situation=situation, options={})
