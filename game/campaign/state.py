"""Everything that a run remembers between questions. docs/save-format.md says how its fields may change."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from game.core.career import Item, Person
from game.core.content import Content, Profile, Ref
from game.core.rng import Rng
from game.core.sides import Post
from game.core.storage import Unsaved
from game.files.campaign_content import (
    Advantage,
    Difficulty,
    Enemy,
    Job,
    Master,
    Past,
    Quirk,
    RoadEvent,
    Stronghold,
    career,
)

COMPANY, ENEMY = "company", "enemy"
"""The sides of every battle."""
MOST_KEPT, MOST_FIELDED = 8, 6
BATTLES = 12

_AS_JSON = PlainSerializer(lambda model: model.model_dump(mode="json", exclude_defaults=True))
StoredPerson = Annotated[
    Person,
    PlainValidator(lambda data, info: career().person.model_validate(data, context=info.context)),
    _AS_JSON,
]
StoredItem = Annotated[
    Item,
    PlainValidator(lambda data, info: career().item.model_validate(data, context=info.context)),
    _AS_JSON,
]


class Phase(StrEnum):
    """Also the `kind` of its questions, except in battle."""

    CAMP = "camp"
    EVENT = "event"
    BATTLE = "battle"
    CARRY = "carry"
    TEND = "tend"
    PRISONER = "prisoner"
    OVER = "over"


class SecondPlayer(StrEnum):
    NONE = "none"
    SHARES = "shares"
    """Each has half of the fighters, and they take turns to lead in camp."""
    ENEMY = "enemy"


class Standing(StrEnum):
    FIT = "fit"
    HURT = "hurt"
    """It may still be fielded."""
    LAID_UP = "laid-up"
    CAPTIVE = "captive"
    DEAD = "dead"
    GONE = "gone"
    """Never ransomed, or left of its own accord."""
    DISCHARGED = "discharged"


class Grade(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    GRIM = "grim"


@dataclass(frozen=True)
class Banner:
    emblem: str
    colour: str = "blue"


@dataclass(frozen=True)
class Scar:
    part: str
    place: str
    """Where it was got."""


@dataclass(frozen=True)
class Study:
    master: Ref[Master]
    until: int
    """The day on which the skill is learned."""


@dataclass(eq=False)
class Member:
    id: str
    name: str
    person: StoredPerson
    calling: str
    story: str
    past: Ref[Past] | None
    quirk: Ref[Quirk]
    wage: int
    fee: int
    """To hire it, and to ransom it."""
    epithet: str = ""
    scars: list[Scar] = field(default_factory=list)
    rolls: int = 0
    raised: list[str] = field(default_factory=list)
    """The skills that it has raised since it last earned rolls."""
    battles: int = 0
    felled: int = 0
    player: int = 0
    picked: bool | None = None
    """Whether it is to fight, if a player has said."""
    held_until: int | None = None
    """While it is a captive: the last day for its ransom."""
    study: Study | None = None

    @property
    def title(self) -> str:
        return f"{self.name} {self.epithet}".strip()

    @property
    def status(self) -> Standing:
        if self.held_until is not None:
            return Standing.CAPTIVE
        if not self.person.can_fight:
            return Standing.LAID_UP
        return Standing.HURT if self.person.days_to_heal else Standing.FIT


@dataclass(frozen=True)
class Departure:
    member: Member
    status: Standing
    day: int
    stop: int
    how: str


@dataclass(frozen=True)
class Stop:
    id: int
    """Its place in `Campaign.stops`."""
    leg: int
    """The number of the battle that is fought there; 0 where the road begins."""
    name: str
    x: float
    y: float
    """From 0 to 1, eastward and southward."""
    land: str
    roads: tuple[int, ...]
    """The stops that it leads to."""
    enemy: Ref[Enemy]
    job: Ref[Job]
    grade: Grade
    days: int


@dataclass(frozen=True)
class Combatant:
    """Anyone in a battle who is not of the company."""

    profile: Ref[Profile]
    name: str = ""
    rides: Ref[Profile] | None = None
    post: Post | None = None
    arrives: int = 0
    captain: bool = False
    escapes: int = 0
    """How often this captain has got away."""
    seasoning: int = 0
    """What is added to each of its skills."""


@dataclass(frozen=True)
class Contract:
    stop: int
    field_name: str
    reason: str
    days: int
    pay: int
    foes: tuple[Combatant, ...]
    """Any captain first."""
    unseen: int = 0
    """How many of the last of them are not known beforehand."""
    allies: tuple[Combatant, ...] = ()
    prize: Ref[Advantage] | None = None
    situation: dict[str, Any] = field(default_factory=dict)

    @property
    def quarter(self) -> bool:
        """Whether anyone among them takes prisoners."""
        return any(each.profile.can_reason for each in self.foes)


@dataclass(frozen=True)
class Rival:
    """A captain who got away."""

    enemy: Ref[Enemy]
    captain: Combatant
    place: str


@dataclass(frozen=True)
class Ware:
    item: StoredItem
    price: int


@dataclass
class Aftermath:
    """What is still to be settled after a battle. The company's members are given by id."""

    won: bool
    origin: int
    """The stop that the company marched from."""
    fallen: list[str] = field(default_factory=list)
    """Those who lie on a lost field."""
    yielded: list[str] = field(default_factory=list)
    bearers: list[str] = field(default_factory=list)
    dying: list[str] = field(default_factory=list)
    busy: list[str] = field(default_factory=list)
    """Those who have tended someone already."""
    prisoners: list[Member] = field(default_factory=list)


class Topic(StrEnum):
    ROAD = "road"
    BATTLE = "battle"
    PEOPLE = "people"
    DEATH = "death"
    NOTE = "note"
    """News that the chronicle does not keep."""


@dataclass(frozen=True)
class Passage:
    day: int
    topic: Topic
    text: str
    battle: int | None = None
    """Its place in `Campaign.battles`, if it tells of one."""


@dataclass(frozen=True)
class Fought:
    stop: int
    day: int
    won: bool


def capitalised(text: str) -> str:
    """For a sentence that may begin with a name like "the Bride"."""
    return text[:1].upper() + text[1:]


@dataclass(kw_only=True, eq=False)
class Campaign:
    content: Unsaved[Content]
    seed: int
    difficulty: Ref[Difficulty]
    stronghold: Ref[Stronghold]
    name: str
    banner: Banner
    region: str
    stops: list[Stop]
    second_player: SecondPlayer = SecondPlayer.NONE
    single_save: bool = False
    deploy: bool = False
    opponent: str = "veteran"

    phase: Phase = Phase.CAMP
    won: bool = False
    day: int = 1
    draws: int = 0
    silver: int = 0
    dressings: int = 0
    at: int = 0
    members: list[Member] = field(default_factory=list)
    departed: list[Departure] = field(default_factory=list)
    names_used: list[str] = field(default_factory=list)
    stores: list[StoredItem] = field(default_factory=list)
    advantages: list[Ref[Advantage]] = field(default_factory=list)
    rivals: list[Rival] = field(default_factory=list)
    spared: int = 0
    """Prisoners who were set free."""

    contracts: list[Contract] = field(default_factory=list)
    recruits: list[Member] = field(default_factory=list)
    wares: list[Ware] = field(default_factory=list)
    master: Ref[Master] | None = None

    contract: Contract | None = None
    """The one that has been taken."""
    event: Ref[RoadEvent] | None = None
    event_about: str = ""
    events_met: list[str] = field(default_factory=list)
    aftermath: Aftermath | None = None

    battles: list[Fought] = field(default_factory=list)
    chronicle: list[Passage] = field(default_factory=list)
    news: list[Passage] = field(default_factory=list)
    """What has happened since the last answer outside a battle."""

    def rng(self) -> Rng:
        """A fresh stream, which depends only on the seed and on how many came before."""
        self.draws += 1
        return Rng(f"{self.seed}/campaign/{self.draws}")

    def tell(self, topic: Topic, text: str, battle: int | None = None) -> None:
        self.news.append(Passage(self.day, topic, capitalised(text), battle))
        if topic is not Topic.NOTE:
            self.chronicle.append(self.news[-1])

    def member(self, member_id: str) -> Member:
        return next(each for each in self.members if each.id == member_id)

    @property
    def present(self) -> list[Member]:
        return [each for each in self.members if each.held_until is None]

    @property
    def wages(self) -> int:
        return sum(each.wage for each in self.present)

    @property
    def here(self) -> Stop:
        return self.stops[self.at]

    @property
    def last_stop(self) -> Stop:
        return self.stops[-1]

    @property
    def assaults(self) -> int:
        return sum(each.stop == self.last_stop.id for each in self.battles)

    @property
    def days_left(self) -> int:
        return self.difficulty.days - self.day

    @property
    def lost_for_good(self) -> int:
        return sum(each.status is not Standing.DISCHARGED for each in self.departed)
