"""The parts of a draft as forms: its conditions, a side's terms, a fighter's entry and what is on the map."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, ClassVar, NamedTuple

from game.core.content import Profile, Schema, slug
from game.core.features import FeatureKind
from game.core.map.grid import Cell
from game.core.objectives import BONUS_KINDS, KINDS
from game.core.setup import Setup
from game.core.sides import Naming
from game.files.brushes import brushes
from game.files.errors import BadFile
from game.files.mods import playable_content
from game.files.scenario.features import EventSpec, FeatureSpec, Rectangle, new_grounds
from game.files.scenario.fighters import FighterEntry, entries_in
from game.files.scenario.painted_terrain import PaintSpec, WallSpec, can_stand_between
from game.files.scenario.reader import Scenario
from game.files.scenario.sides import Placement, SideSpec
from game.skirmish.draft import Draft
from game.skirmish.draft_reader import HELD_BY_A_DRAFT, HELD_BY_A_TEAM
from game.skirmish.form import (
    BASICS,
    Blank,
    Choices,
    FieldKind,
    Form,
    FormField,
    FormSection,
    label_of,
    named,
)
from game.skirmish.references import NAMING_ZONES
from game.skirmish.roster import preview_of
from game.skirmish.situations import situations_of

_WEAR = {"wear": "Already hurt", "mount_wear": "Its mount, already hurt"}
_ABOUT_WEAR = "The wounds, fatigue and spent supplies that it starts with."
_DEPLOYING = {None: "As usual", True: "May be placed", False: "Stays as it is"}
_ONLY_FOR: dict[str, list[FeatureKind]] = {
    "across": [FeatureKind.DOOR],
    "open": [FeatureKind.DOOR, FeatureKind.BARREL],
    "carrier": [FeatureKind.PRIZE],
    "strength": [kind for kind in FeatureKind if kind is not FeatureKind.PRIZE],
}


class Page(Form):
    """It holds its own values, which count only while the draft can be set up with them."""

    title = ""

    def __init__(self, draft: Draft, values: Mapping[str, Any]) -> None:
        super().__init__(dict(values), playable_content(draft.rules).plus(*draft.entries))
        self.draft = draft

    def sections(self, draft: Draft, setup: Setup) -> list[FormSection]:
        self.draft, self.setup, self.names = draft, setup, _names(setup)
        return self._sections()

    @abstractmethod
    def applied(self, draft: Draft) -> Draft:
        """Raises BadFile if its values will not do."""

    @abstractmethod
    def _sections(self) -> list[FormSection]: ...

    def _fields(self, annotation: Any, blank: Blank) -> Iterator[FormField]:
        """Fields that may be written in several ways get one or two plain controls."""
        value, fill = self.get(blank.place), partial(self.put, blank.place)
        choice = partial(FormField, blank.name, blank.label, FieldKind.CHOICE, help=blank.about)
        match blank.place[-1]:
            case "deploy":
                if isinstance(value, str):
                    fill(value := [value])
                if not isinstance(value, list):
                    yield choice(value, fill, _DEPLOYING[None], _DEPLOYING)
                if not isinstance(value, bool):
                    zones = blank._replace(label="Deploy in", naming="zone")
                    yield from super()._fields(tuple[str, ...], zones)
            case "arrives":
                rounds = range(1, self.draft.round_limit + 1)
                later: Choices = {n: f"{self.draft.rules.round_name} {n}" for n in rounds}
                choices = {None: "At the start", "alarm": "On the alarm", **later}
                yield choice(value or None, fill, choices[None], choices)
            case "between":
                if value and isinstance(value[0][0], int):
                    fill([value])
                yield from super()._fields(tuple[tuple[Cell, Cell], ...], blank)
            case "briefing":
                yield FormField(blank.name, blank.label, FieldKind.PROSE, value, fill, help=blank.about)
            case _:
                yield from super()._fields(annotation, blank)


class ConditionsPage(Page):
    title = "Conditions"

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, draft.situation)

    def applied(self, draft: Draft) -> Draft:
        return replace(draft, situation=self.values)

    def _sections(self) -> list[FormSection]:
        def add(name: str) -> None:
            self.values = dict(self.applied(self.draft).with_condition(name).situation)

        offers = {name: name for name in situations_of(self.draft.rules)}
        ready_made = FormField("ready-made", "", FieldKind.CHOICE, None, add, "Add a ready-made one…", offers)
        return [FormSection(BASICS, "", [ready_made]), *self.sections_of(self.draft.rules.situation)]


class StoryPage(Page):
    """Whatever of a scenario has no other place in the builder."""

    title = "Briefing and start"

    _ELSEWHERE = (HELD_BY_A_DRAFT - {"briefing", "standoff"}) | {"diagram", "grid", "zones"}

    def __init__(self, draft: Draft) -> None:
        own = {key: value for key, value in draft.terms.items() if key not in {*self._ELSEWHERE, *LISTS}}
        super().__init__(draft, {"briefing": draft.briefing, "standoff": draft.has_standoff, **own})

    def applied(self, draft: Draft) -> Draft:
        own = dict(self.values)
        others = {key: value for key, value in draft.terms.items() if key in {*self._ELSEWHERE, *LISTS}}
        briefing, standoff = own.pop("briefing", ""), own.pop("standoff")
        return replace(draft, briefing=briefing, terms=others | own).with_standoff(standoff)

    def _sections(self) -> list[FormSection]:
        return self.sections_of(Scenario, but={*self._ELSEWHERE, *LISTS})


class SidePage(Page):
    def __init__(self, draft: Draft, index: int) -> None:
        super().__init__(draft, {**draft.teams[index].terms, "objective": draft.teams[index].objective})
        self.title, self._index = draft.names[index], index

    def applied(self, draft: Draft) -> Draft:
        team = draft.teams[self._index]
        if self.values.get("zone") not in (None, team.terms.get("zone")):
            moved = (f if "zone" in f.placement else replace(f, cell=None) for f in team.fighters)
            draft = draft.with_team(self._index, fighters=tuple(moved))
        return draft.with_team(self._index, terms=self.values)

    def _sections(self) -> list[FormSection]:
        goals = []
        for number, goal in enumerate(self.values.get("bonus", ())):
            remove = partial(self.put, ("bonus", number))
            goals.append(FormField(f"bonus.{number}", label_of(goal["kind"]), FieldKind.ITEM, None, remove))
            goals += self._aim(BONUS_KINDS, "bonus", number)
        goals.append(self._kind("bonus.add", BONUS_KINDS, None, "bonus", len(self.values.get("bonus", ()))))
        kind = self._kind("objective.kind", KINDS, self.values["objective"]["kind"], "objective")
        rest, *others = self.sections_of(SideSpec, but={*HELD_BY_A_TEAM, "id", "objective", "bonus"})
        return [
            FormSection(
                "Objective", "What is left empty is filled in.", [kind, *self._aim(KINDS, "objective")]
            ),
            FormSection("Bonus goals", "Aims beside the objective, which count only with a victory.", goals),
            rest._replace(heading="In the battle"),
            *others,
        ]

    def _kind(
        self, name: str, kinds: Mapping[str, object], value: str | None, *place: str | int
    ) -> FormField:
        choices = {kind: label_of(kind) for kind in kinds}
        return FormField(
            name, "", FieldKind.CHOICE, value, lambda kind: self.put(place, {"kind": kind}), "Add…", choices
        )

    def _aim(self, kinds: Mapping[str, type[Schema]], *place: str | int) -> list[FormField]:
        kind = self.get(place)["kind"]
        self.names["target"] = _targets(self.setup, self.setup.sides[self._index].id, kind)
        return self.fields_of(kinds[kind], *place, but=("kind",))


class FighterPage(Page):
    """How it enters this battle, and with what wounds. Those of a party's member are the party's to say."""

    def __init__(self, draft: Draft, index: int, place: int, name: str) -> None:
        member = draft.teams[index].fighters[place]
        super().__init__(draft, {**member.placement, "wear": member.wear, "mount_wear": member.mount_wear})
        self.title, self._index, self._place = name, index, place
        bodies = {} if member.of_party else {"wear": member.profile, "mount_wear": member.mount}
        self._bodies = {key: _names_on(draft, body) for key, body in bodies.items() if body}

    def applied(self, draft: Draft) -> Draft:
        member, placement = draft.teams[self._index].fighters[self._place], dict(self.values)
        wear: dict[str, Any] = {key: placement.pop(key, None) or None for key in _WEAR}
        moves = placement.get("zone") not in (None, member.placement.get("zone"))
        placed = replace(member, placement=placement, cell=None if moves else member.cell, **wear)
        return draft.with_fighters(self._index, self._place, placed)

    def _sections(self) -> list[FormSection]:
        friends = _targets(self.setup, self.setup.sides[self._index].id, "protect")
        self.names["guards"] = {key: name for key, name in friends.items() if name != self.title}
        fields = self.fields_of(Placement, but=("at",))
        first = ("hidden", "arrives", "post", "guards")
        sections = [FormSection(BASICS, "", sorted(fields, key=lambda each: each.name not in first))]
        for key, names in self._bodies.items():
            self.names |= names
            sections.append(FormSection(_WEAR[key], _ABOUT_WEAR, self.fields_of(self.draft.rules.wear, key)))
        return sections


class ThingPage(Page):
    """One of the things that a scenario lays on its map."""

    key: ClassVar[str]
    heading: ClassVar[str]
    spec: ClassVar[type[Schema]]
    starts: ClassVar[Mapping[str, Mapping[str, Any]]]
    """The values that a new one may start with, by name."""

    def __init__(self, draft: Draft, index: int, start: Mapping[str, Any] | None = None) -> None:
        super().__init__(draft, self.listed(draft)[index] if start is None else start)
        self.title, self._index = self.describe(self.values)[0], index

    @classmethod
    def listed(cls, draft: Draft) -> list[Mapping[str, Any]]:
        return list(draft.terms.get(cls.key, ()))

    @classmethod
    def describe(cls, values: Mapping[str, Any]) -> tuple[str, str]:
        """What it is, and where or when."""
        what = values.get("name") or values.get("kind") or values.get("terrain") or cls.heading
        where = values.get("at") or values.get("area") or values.get("around") or ()
        return label_of(what if isinstance(what, str) else cls.heading), ", ".join(map(str, where[:2]))

    def applied(self, draft: Draft) -> Draft:
        return self._with(draft, self.values)

    def is_new(self, draft: Draft) -> bool:
        """Until its values have been good enough for the draft to take it."""
        return self._index == len(self.listed(draft))

    def removed(self, draft: Draft) -> Draft:
        return self._with(draft)

    def _with(self, draft: Draft, *things: Mapping[str, Any]) -> Draft:
        listed = self.listed(draft)
        listed[self._index : self._index + 1] = things
        return replace(draft, terms={**draft.terms, self.key: listed})

    def _sections(self) -> list[FormSection]:
        return [FormSection(BASICS, "", self.fields_of(self.spec))]


class FeaturePage(ThingPage):
    key, heading, spec = "features", "Doors and objects", FeatureSpec
    starts: ClassVar = {label_of(kind): {"kind": kind.value} for kind in FeatureKind}

    def _sections(self) -> list[FormSection]:
        others = [name for name, kinds in _ONLY_FOR.items() if self.values["kind"] not in kinds]
        return [FormSection(BASICS, "", self.fields_of(self.spec, but=("kind", *others)))]


class EventPage(ThingPage):
    key, heading, spec = "events", "Events", EventSpec
    starts: ClassVar = {"Event": {"round": 2, "name": "Event"}}

    @classmethod
    def describe(cls, values: Mapping[str, Any]) -> tuple[str, str]:
        return values["name"], f"round {values['round']}"


class PaintPage(ThingPage):
    key, heading, spec = "painted", "Ground and height", PaintSpec
    starts: ClassVar = {"Ground": {"terrain": "rubble"}, "Height": {"level": 1}}

    def _sections(self) -> list[FormSection]:
        return [FormSection(BASICS, "", sorted(self.fields_of(self.spec), key=lambda f: f.name != "area"))]


class WallPage(ThingPage):
    key, heading, spec = "walls", "Walls", WallSpec
    starts: ClassVar = {"Wall": {"terrain": "wall"}}

    def _sections(self) -> list[FormSection]:
        self.names["terrain"] = {k: label_of(k) for k, b in brushes().items() if can_stand_between(b.terrain)}
        fields = self.fields_of(self.spec, but=() if "around" in self.values else ("sides",))
        return [FormSection(BASICS, "", sorted(fields, key=lambda each: each.name.startswith("between")))]


class _Zone(Schema):
    name: str
    """What sides, objectives and events call it."""
    area: Rectangle


class ZonePage(ThingPage):
    key, heading, spec = "zones", "Zones", _Zone
    starts: ClassVar = {"Zone": {}}

    def __init__(self, draft: Draft, index: int, start: Mapping[str, Any] | None = None) -> None:
        super().__init__(draft, index, None if start is None else {"name": _zone_name(draft), **start})

    @classmethod
    def listed(cls, draft: Draft) -> list[Mapping[str, Any]]:
        return [{"name": name, "area": area} for name, area in draft.terms.get(cls.key, {}).items()]

    def _with(self, draft: Draft, *things: Mapping[str, Any]) -> Draft:
        listed = self.listed(draft)
        old, listed[self._index : self._index + 1] = listed[self._index : self._index + 1], things
        names = [slug(each.get("name", "")) for each in listed]
        if not all(names) or len(set(names)) < len(names):
            raise BadFile("A zone needs a name of its own.")
        if not all("area" in each for each in listed):
            raise BadFile("Mark its area on the map.")
        if old:
            draft = draft.renaming(NAMING_ZONES, old[0]["name"], slug(things[0]["name"]) if things else None)
        return replace(
            draft, terms={**draft.terms, self.key: {each["name"]: each["area"] for each in listed}}
        )


THINGS = (FeaturePage, EventPage, ZonePage, PaintPage, WallPage)
LISTS = {page.key for page in THINGS}


class NewZone(NamedTuple):
    draft: Draft
    id: str


def with_zone(draft: Draft, area: list[int]) -> NewZone:
    page = ZonePage(draft, len(ZonePage.listed(draft)), {"area": area})
    return NewZone(page.applied(draft), slug(page.values["name"]))


def _zone_name(draft: Draft) -> str:
    taken = set(map(slug, draft.terms.get("zones", ())))
    return next(name for number in count(1) if slug(name := f"Zone {number}") not in taken)


def _names(setup: Setup) -> dict[str, Choices]:
    sides = {side.id: side.name for side in setup.sides}
    fighters = {each.id: each.name for each in setup.entrants if not each.carrying}
    return {
        Naming.SIDES.value: sides,
        Naming.SIDES_OR_FIGHTERS.value: sides | fighters,
        "zone": {name: label_of(name) for name in setup.board.zones if not name.startswith("objective-of-")},
        "terrain": {name: label_of(name) for name in brushes()},
        "becomes": {name: label_of(name) for name in new_grounds()},
        **dict.fromkeys(("carrier", "turn", "fighter", "toward"), fighters),
    }


def _names_on(draft: Draft, profile: Profile) -> dict[str, Choices]:
    parts = preview_of(draft.rules, FighterEntry(profile)).fighter.sheet.parts
    weapons = named([each for each in dict.fromkeys(entries_in(profile)) if each.noun == "weapon"])
    return {Naming.LOCATIONS.value: {part.id: label_of(part.id) for part in parts}, "weapon": weapons}


def _targets(setup: Setup, side: str, kind: str) -> dict[str, str]:
    """Whatever an objective or a bonus goal of this kind could be about."""
    prizes = {slug(f.title): label_of(f.title) for f in setup.features if f.kind is FeatureKind.PRIZE}
    if kind in ("steal", "take"):
        return prizes
    if kind == "destroy":
        return {slug(each.title): label_of(each.title) for each in setup.features if each.strength}
    friendly = kind in ("escort", "protect")
    fighters = (e for e in setup.entrants if not e.carrying and (e.side in setup.camps[side]) == friendly)
    return {each.id: each.name for each in fighters} | (prizes if kind == "escort" else {})
