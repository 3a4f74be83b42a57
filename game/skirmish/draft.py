"""A skirmish as the builder holds it. It becomes a battle only by way of the scenario that it would save."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from pathlib import Path
from typing import Any

from game.ai import DEFAULT_OPPONENT
from game.core.content import Entry, slug
from game.core.map.grid import Cell
from game.core.ruleset import Ruleset
from game.core.setup import Setup
from game.files.content import VERSION
from game.files.errors import BadFile
from game.files.fields import FieldId, generate
from game.files.map_names import find_map
from game.files.mods import playable_content
from game.files.scenario.fighters import (
    FighterEntry,
    FighterWriter,
    entries_in,
    fighter_entries,
    without_empty,
)
from game.files.scenario.numbering import numbered
from game.files.scenario.parties import Party
from game.files.scenario.reader import read_scenario
from game.files.tiled import read_board
from game.files.yaml_reader.documents import Document
from game.skirmish.references import (
    Terms,
    has_cells,
    mentions,
    placeless,
    placeless_side,
    placeless_terms,
    renamed,
    without_the_absent,
)
from game.skirmish.roster import roster, stand_in, without_file_name
from game.skirmish.situations import combined, fitted, situations_of

MOST_SIDES = 4
SIDE_NAMES = ("Blue", "Orange", "Violet", "Teal")

_MOST_ROUNDS = 1000


@dataclass(frozen=True)
class Team:
    """A side."""

    name: str
    camp: int
    """Sides of one camp are allies."""
    fighters: tuple[FighterEntry, ...] = ()
    seat: str = DEFAULT_OPPONENT
    heroes: bool = False
    terms: Mapping[str, Any] = field(default_factory=dict)
    """The rest of its fields, as a scenario writes them: `objective`, `bonus`, `alarm` and so on."""
    party: str = ""
    """The kept party that it follows, for as long as none of the members is changed or left out."""

    @property
    def objective(self) -> dict[str, Any]:
        objective = self.terms.get("objective", "defeat")
        return {"kind": objective} if isinstance(objective, str) else dict(objective)

    @property
    def members(self) -> list[FighterEntry]:
        return [each.unplaced for each in self.fighters if each.of_party]

    @property
    def apart(self) -> Team:
        """With its party's members as fighters of its own."""
        return replace(self, party="", fighters=tuple(replace(f, of_party=False) for f in self.fighters))


@dataclass(frozen=True)
class Draft:
    rules: Ruleset[Any, Any]
    map: str
    """A map's name or path. It is empty if the terms have a `diagram`."""
    teams: tuple[Team, ...]
    title: str = "Skirmish"
    briefing: str = ""
    situation: Mapping[str, Any] = field(default_factory=dict)
    options: Mapping[str, bool] = field(default_factory=dict)
    round_limit: int = 30
    standoff: bool | None = None
    """If not given, there is one unless someone lies in wait."""
    terms: Mapping[str, Any] = field(default_factory=dict)
    """The rest of its fields, as a scenario writes them: `zones`, `features`, `events` and so on."""
    content: tuple[Entry, ...] = ()
    """What its file had besides the fighters' sheets and gear."""

    @property
    def names(self) -> list[str]:
        return [team.name.strip() or usual for team, usual in zip(self.teams, SIDE_NAMES, strict=False)]

    @property
    def ids(self) -> list[str]:
        slugs = [
            slug(team.terms.get("id") or name) for team, name in zip(self.teams, self.names, strict=True)
        ]
        distinct = all(slugs) and len(set(slugs)) == len(slugs)
        return slugs if distinct else [slug(name) for name in SIDE_NAMES[: len(slugs)]]

    @property
    def seats(self) -> dict[str, str]:
        return {side: team.seat for side, team in zip(self.ids, self.teams, strict=True)}

    @property
    def has_standoff(self) -> bool:
        hiding = any(each.placement.get("hidden") for team in self.teams for each in team.fighters)
        return not hiding if self.standoff is None else self.standoff

    @property
    def why_not_ready(self) -> str:
        """Why it cannot be fought yet; empty if it can."""
        empty = [name for name, team in zip(self.names, self.teams, strict=True) if not team.fighters]
        return f"Add a fighter to {empty[0]}." if empty else ""

    def scenario(self) -> dict[str, Any]:
        """The fields of its file. A side with nobody gets a stand-in, so that the rest can be shown."""
        if len({team.camp for team in self.teams}) == 1:
            raise BadFile("Every side would be an ally, which leaves nobody to fight.")
        writer = FighterWriter(playable_content(self.rules))
        writer.keep(*self.content)
        heading = {
            "version": VERSION,
            "title": self.title.strip() or Draft.title,
            "rules": self.rules.id,
            "map": self.map,
            "briefing": self.briefing.strip(),
            "round_limit": self.round_limit,
            "standoff": self.has_standoff,
            "options": dict(self.options),
            "situation": dict(self.situation),
        }
        sides = [self._side(index, writer) for index in range(len(self.teams))]
        fields = {**heading, **self.terms, "sides": sides, "content": writer.content}
        return without_empty(without_the_absent(fields, self._everyone()))

    def _side(self, index: int, writer: FighterWriter) -> dict[str, Any]:
        team, name, ids = self.teams[index], self.names[index], self.ids
        allies = [ids[i] for i, other in enumerate(self.teams) if other.camp == team.camp and i != index]
        heading = {"name": name, "id": ids[index] != slug(name) and ids[index], "heroes": team.heroes}
        terms = {key: value for key, value in team.terms.items() if key != "id"}
        if (objective := team.objective).get("rounds", 0) in range(self.round_limit + 1, _MOST_ROUNDS + 1):
            terms["objective"] = {**objective, "rounds": self.round_limit}
        fighters = team.fighters or [FighterEntry(roster(self.rules)[0])]
        members = [each for each in fighters if each.of_party]
        names = numbered([each.name or each.profile.name for each in members])
        listed = {
            "fighters": [writer.fighter(each) for each in fighters if not each.of_party],
            "party": team.party,
            "members": without_empty({n: m.written_placement for n, m in zip(names, members, strict=True)}),
        }
        return without_empty(heading | {"allies": allies}) | terms | without_empty(listed)

    def _everyone(self) -> list[str]:
        """Each fighter's name in the battle, and each mount's."""
        fighters = [each for team in self.teams for each in team.fighters]
        names = numbered([each.name or each.profile.name for each in fighters])
        return names + [f"{n}’s {f.mount.name}" for n, f in zip(names, fighters, strict=True) if f.mount]

    @property
    def entries(self) -> list[Entry]:
        """The weapons and so on that anyone in it has, and whatever else came with its file."""
        sheets = (sheet for team in self.teams for f in team.fighters for sheet in (f.profile, f.mount))
        return [*self.content, *(each for sheet in sheets for each in list(entries_in(sheet))[:-1])]

    def setup(self) -> Setup:
        """Raises BadFile with the cause, if it cannot be set up."""
        document = Document(Path(f"{slug(self.title) or 'skirmish'}.yaml"), self.scenario())
        with without_file_name(document):
            return read_scenario(document)

    # Edits

    def with_standoff(self, wanted: bool) -> Draft:
        """It goes on following the fighters, unless this differs from what they call for."""
        usual = replace(self, standoff=None)
        return usual if usual.has_standoff == wanted else replace(self, standoff=wanted)

    def with_team(self, index: int, **changes: Any) -> Draft:
        before = self.teams[index]
        team = replace(before, **changes)
        if "party" not in changes and team.members != before.members:
            team = team.apart
        team = replace(team, fighters=tuple(sorted(team.fighters, key=lambda each: each.of_party)))
        if team.name != before.name and (self.situation or self.terms.get("features")):
            # Those may name it by the id that it has.
            team = replace(team, terms={"id": self.ids[index], **team.terms})
        return replace(self, teams=(*self.teams[:index], team, *self.teams[index + 1 :]))

    def with_terms(self, index: int, **terms: Any) -> Draft:
        """A side's terms, less any that are given as None."""
        merged = {**self.teams[index].terms, **terms}
        return self.with_team(index, terms={key: value for key, value in merged.items() if value is not None})

    def following(
        self, index: int, party: Party, reference: str, places: Sequence[FighterEntry] = ()
    ) -> Draft:
        """A side made of a kept party, whose members stand as those in `places` do."""
        fighters = [replace(each, of_party=True) for each in party.fighters]
        for number, placed in enumerate(places):
            fighters[number] = replace(fighters[number], cell=placed.cell, placement=placed.placement)
        return self.with_team(index, fighters=tuple(fighters), party=reference)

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
        gone = self.ids[index]
        situation = {key: value for key, value in self.situation.items() if not mentions(value, gone)}
        return replace(self, teams=teams, situation=situation).renaming({"side"}, gone, None)

    def renaming(self, keys: Collection[str], old: str, new: str | None) -> Draft:
        """With `new`, or nothing, wherever one of these fields names `old`."""
        change = partial(renamed, keys=keys, old=old, new=new)
        return self._reworded(change(self.terms), change, change)

    def _reworded(
        self, terms: Terms, side: Callable[[Terms], Terms], fighter: Callable[[Terms], Terms]
    ) -> Draft:
        teams = (
            replace(
                team,
                terms=side(team.terms),
                fighters=tuple(replace(each, placement=fighter(each.placement)) for each in team.fighters),
            )
            for team in self.teams
        )
        return replace(self, terms=terms, teams=tuple(teams))

    def deployed(self, setup: Setup) -> Draft:
        """With everyone fixed where `setup` has them, so that moving one does not shuffle the rest."""
        teams = []
        for side, team in zip(self.ids, self.teams, strict=True):
            fighters, placed = team.fighters, fighter_entries(setup.entrants, side)
            if team.party and len(placed) != len(fighters):  # Its file has changed meanwhile.
                own = len(fighters) - len(team.members)
                fighters = (*fighters[:own], *(replace(each, of_party=True) for each in placed[own:]))
            pairs = zip(fighters, placed, strict=False)
            teams.append(replace(team, fighters=tuple(replace(own, cell=put.cell) for own, put in pairs)))
        return replace(self, teams=tuple(teams))

    def moved(self, index: int, place: int, cell: Cell | None) -> Draft:
        return self.with_fighters(index, place, replace(self.teams[index].fighters[place], cell=cell))

    def on_map(self, name: str) -> Draft:
        """Everyone goes back to their side's starting zone, and all else that had a place is left out."""
        teams = (replace(t, fighters=tuple(replace(r, cell=None) for r in t.fighters)) for t in self.teams)
        situation = {key: value for key, value in self.situation.items() if not has_cells(value)}
        bare = replace(self, map=name, teams=tuple(teams), situation=situation)
        return bare._reworded(placeless_terms(self.terms), placeless_side, placeless)

    def under(self, rules: Ruleset[Any, Any]) -> Draft:
        """Each fighter becomes the nearest thing to it in the other system, unhurt and on foot."""

        def translated(member: FighterEntry) -> FighterEntry:
            profile = stand_in(rules, member.profile)
            fits = profile.cells <= member.profile.cells
            return FighterEntry(
                profile, member.name, member.cell if fits else None, placement=member.placement
            )

        if rules is self.rules:
            return self
        teams = tuple(
            replace(team, party="", fighters=tuple(map(translated, team.fighters))) for team in self.teams
        )
        terms = {key: value for key, value in self.terms.items() if key != "opening"}
        bare = replace(self, rules=rules, teams=teams, situation={}, options={}, terms=terms, content=())
        return reduce(
            Draft.with_condition, (name for name in self.conditions if name in situations_of(rules)), bare
        )

    @property
    def conditions(self) -> list[str]:
        """The names of the ready-made conditions that hold."""
        return [name for name in situations_of(self.rules) if self.with_condition(name) == self]

    def with_condition(self, name: str) -> Draft:
        """A ready-made one, besides those that it has."""
        ids, camp = self.ids, self.teams[0].camp
        enemies = [side for side, team in zip(ids, self.teams, strict=True) if team.camp != camp]
        added = fitted(situations_of(self.rules)[name], ids[0], enemies, self._size)
        return replace(self, situation=combined(self.situation, added))

    @property
    def _size(self) -> tuple[int, int]:
        if not self.map:
            rows = self.terms["diagram"].split()
            return len(rows[0]), len(rows)
        made = FieldId.parse(self.map)
        board = generate(*made).board if made else read_board(find_map(self.map))
        return board.width, board.height
