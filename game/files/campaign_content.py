"""What a campaign's YAML may say. Its entries are read like any other content, under the key `campaign`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from functools import cache
from string import Formatter
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from game.core.career import Career
from game.core.content import Content, Entry, Profile, Ref, Schema, normalized, unknown
from game.core.display.view import Injury
from game.core.objectives import Objective
from game.core.ruleset import Ruleset
from game.core.sides import Post
from game.files.content import Source, extended, file_source, rules_of
from game.files.fields import LANDS
from game.files.folders import ASSETS
from game.files.yaml_reader.documents import Document, read_document
from game.files.yaml_reader.messages import faults_in
from game.files.yaml_reader.spelling import Speller
from game.rules import SYSTEMS, ruleset


@cache
def campaign_rules() -> Ruleset[Any, Any]:
    """The system that can be campaigned in."""
    return next(rules for rules in map(ruleset, SYSTEMS) if rules.career)


def career() -> Career:
    found = campaign_rules().career
    assert found
    return found


def _among(noun: str, name: str, known: Iterable[str]) -> str:
    if name not in known:
        raise ValueError(unknown(noun, name, list(known)))
    return name


def _gear(name: str, info: ValidationInfo) -> str:
    assert isinstance(info.context, Content)
    return career().item_named(info.context, name).facts.id


def _situation(fields: dict[str, Any]) -> dict[str, Any]:
    schema, speller = campaign_rules().situation, Speller()
    spelled: dict[str, Any] = speller.respell(schema, fields)
    faults = speller.minor_faults
    try:
        schema.model_validate(spelled)
    except ValidationError as error:
        faults += faults_in(schema, error)
    if faults:
        raise ValueError(" ".join(cause for _, cause in faults))
    return spelled


def _blanks(*known: str) -> AfterValidator:
    """For a text in which the game fills in these names, written in braces."""

    def check(text: str) -> str:
        for _, blank, style, conversion in Formatter().parse(text):
            if blank is not None:
                _among("blank", blank + (style or "") + (conversion or ""), known)
        return text

    return AfterValidator(check)


Land = Annotated[str, AfterValidator(lambda name: _among("land", name, LANDS))]
Skill = Annotated[str, AfterValidator(lambda name: _among("skill", name, career().skills))]
Rating = Annotated[str, AfterValidator(lambda name: _among("rating", name, career().ratings))]
Gift = Annotated[str, AfterValidator(lambda name: _among("trait", name, career().gifts))]
Lesson = Annotated[
    str,
    AfterValidator(lambda name: _among("trait or new skill", name, (*career().gifts, *career().new_skills))),
]
Gear = Annotated[str, AfterValidator(_gear)]
Situation = Annotated[dict[str, Any], AfterValidator(_situation)]
Words = Annotated[tuple[str, ...], Field(min_length=1)]
Tale = Annotated[str, _blanks("who", "company", "lord", "stronghold")]
Zone = Literal["west", "east", "north", "south", "centre"]


class Difficulty(Entry):
    section = "difficulties"
    noun = "difficulty"

    about: str
    days: PositiveInt
    """Until the snow."""
    silver: NonNegativeInt
    foes: PositiveFloat
    """What the strength of every band on the road is multiplied by."""
    garrison: PositiveFloat
    """Likewise, for the stronghold."""


class Names(Entry):
    """All entries are pooled."""

    section = "names"
    noun = "list of names"

    women: tuple[str, ...] = ()
    men: tuple[str, ...] = ()
    regions: tuple[str, ...] = ()
    companies: dict[str, str] = Field(default_factory=dict)
    """Each with the emblem on its banner."""
    places: dict[Land, tuple[str, ...]] = Field(default_factory=dict)


class Past(Entry):
    section = "pasts"
    noun = "past"

    fights_as: Ref[Profile]
    gear: tuple[Gear, ...]
    also_knows: tuple[Gear, ...] = ()
    """Arms that it is trained in, besides those of `fights_as`."""
    stories: Words
    changes: dict[Rating, int] = Field(default_factory=dict)


class Quirk(Entry):
    section = "quirks"
    noun = "quirk"

    about: str
    changes: dict[Rating, int] = Field(default_factory=dict)
    gift: Gift | None = None
    wage: int = 0
    scouts: bool = False
    """No foe goes unseen while it is in the company."""


class Master(Entry):
    section = "masters"
    noun = "master"

    teaches: Lesson
    about: str
    silver: NonNegativeInt


class Deed(StrEnum):
    """What earns an epithet, the proudest first."""

    FELLED_CAPTAIN = "felled-captain"
    LAST_STANDING = "last-standing"
    FELLED_THREE = "felled-three"
    FELLED_BEASTS = "felled-beasts"
    MAIMED = "maimed"
    CHEATED_DEATH = "cheated-death"
    SAVED_A_LIFE = "saved-a-life"
    CARRIED = "carried"
    HEAD_SCAR = "head-scar"
    VETERAN = "veteran"


class Epithets(Entry):
    section = "epithets"
    noun = "list of epithets"

    deed: Deed
    names: Words


class Advantage(Entry):
    """Something won on the road that changes the last battle."""

    section = "advantages"
    noun = "advantage"

    about: str
    for_hire: bool = True
    """Whether a grim contract may have it as its prize."""


class Troop(Schema):
    profile: Ref[Profile] = Field(alias="is")
    name: str = ""
    rides: Ref[Profile] | None = None
    post: Post | None = None


class Enemy(Entry):
    section = "enemies"
    noun = "enemy"

    problem: str
    """How it fights, and how to arm for it."""
    calls_for: tuple[Gear, ...] = ()
    """What the market has in stock when this enemy is near."""
    troops: Annotated[tuple[Troop, ...], Field(min_length=1)]
    """A band is drawn from these, so one that is listed twice is twice as common."""
    captain: Troop
    captains: Words
    """Their names."""
    lands: Annotated[tuple[Land, ...], Field(min_length=1)]
    menace: PositiveFloat = 1
    """How much harder it is to beat than its fighters' strength says."""


class Job(Entry):
    section = "contracts"
    noun = "contract"

    objective: Objective
    """A `target` of "captain" is the enemy's."""
    task: Annotated[str, _blanks("captain", "prize")]
    reasons: Annotated[tuple[Annotated[str, _blanks("captain", "place", "lord")], ...], Field(min_length=1)]
    enemies: tuple[Ref[Enemy], ...] = ()
    """Any, unless given."""
    start: Zone = "west"
    enemy_start: Zone = "east"
    situation: Situation = Field(default_factory=dict)
    """Its sides are "company" and "enemy"."""
    menace: PositiveFloat = 1
    """How much harder it is than beating the same band."""


class Detachment(Schema):
    troops: tuple[Troop, ...]
    unless: Ref[Advantage] | None = None
    given: Ref[Advantage] | None = None
    friendly: bool = False
    arrives: NonNegativeInt = 0


class Stronghold(Entry):
    section = "strongholds"
    noun = "stronghold"

    lord: Troop
    wrong: str
    """Why the company marches."""
    ending: str
    land: Land
    guard: Ref[Enemy]
    """Who fills the garrison up to strength."""
    contract: Ref[Job]
    detachments: tuple[Detachment, ...] = ()
    situations: dict[Ref[Advantage], Situation] = Field(default_factory=dict)


class Outcome(Schema):
    text: Tale
    silver: int = 0
    days: NonNegativeInt = 0
    dressings: int = 0
    gear: tuple[Gear, ...] = ()
    advantage: Ref[Advantage] | None = None
    recruit: Ref[Past] | None = None
    foes: Literal[-1, 0, 1] = 0
    situation: Situation = Field(default_factory=dict)
    """For the coming battle, as `foes` is."""
    healing: NonNegativeInt = 0
    """Days' worth, for everyone."""
    wound: Injury = Injury.NONE
    """This and the rest befall the one whom it is about."""
    rolls: NonNegativeInt = 0
    changes: dict[Rating, int] = Field(default_factory=dict)
    epithet: str = ""
    leaves: bool = False


class Someone(Schema):
    """One of the company who has any of these; with none given, anyone."""

    pasts: tuple[Ref[Past], ...] = ()
    quirks: tuple[Ref[Quirk], ...] = ()


class Choice(Schema):
    label: Tale
    needs: Someone | None = None
    costs: NonNegativeInt = 0
    test: Skill | None = None
    """Taken by whoever is named by the choice or the event, or else by the best at it."""
    then: Outcome
    otherwise: Outcome | None = None

    @model_validator(mode="after")
    def _can_fail_if_tested(self) -> Self:
        if (self.test is None) != (self.otherwise is None):
            raise ValueError('"test" and "otherwise" go together')
        return self


class RoadEvent(Entry):
    section = "events"
    noun = "event"

    text: Tale
    needs: Someone | None = None
    choices: Annotated[tuple[Choice, ...], Field(min_length=2)]

    @model_validator(mode="after")
    def _has_a_way_out(self) -> Self:
        if all(choice.needs or choice.costs for choice in self.choices):
            raise ValueError('one of its choices must have neither "needs" nor "costs"')
        return self


SECTIONS: tuple[type[Entry], ...] = (
    Difficulty,
    Names,
    Past,
    Quirk,
    Master,
    Epithets,
    Advantage,
    Enemy,
    Job,
    Stronghold,
    RoadEvent,
)


def is_campaign_content(document: Document) -> bool:
    return document.get("campaign") is not None


def with_campaign(base: Content, mods: Iterable[Document] = ()) -> Content:
    """A system's content with the shipped campaign added, and then these files."""
    rules = campaign_rules()
    wider = replace(rules, sections=(*rules.sections, *career().sections, *SECTIONS))
    shipped = extended(wider, base, map(_source, _shipped()))
    return extended(wider, shipped, map(_source, mods))


@cache
def _shipped() -> list[Document]:
    return [
        read_document(path) for path in sorted((ASSETS / campaign_rules().id / "campaign").glob("*.yaml"))
    ]


def _source(document: Document) -> Source:
    if (rules := rules_of(document)) is not campaign_rules():
        raise document.problem(("rules",), f"there is no campaign under {rules.title}")
    for key in file_source(document)[2]:
        if normalized(key) != "campaign":
            raise document.problem((key,), f'"{key}" needs a file of its own, apart from "campaign"')
    if not isinstance(sections := document.get("campaign"), dict):
        raise document.problem(("campaign",), 'campaign should list sections, such as "events"')
    return document, ("campaign",), sections
