"""A fighter's state: its gear, its place in the round and in the melee, and its injuries."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from game.core.content import Ref
from game.core.dice import Formula
from game.core.fighter import FIGHTING
from game.core.fighter import Fighter as BaseFighter
from game.core.map.grid import Cell
from game.rules.mythras.content.bodies import Body, Limb
from game.rules.mythras.content.characters import Character
from game.rules.mythras.content.gear import Spell, Weapon
from game.rules.mythras.content.ladders import Reach, Size

ROUNDS_PER_MINUTE = 12


class Posture(StrEnum):
    STANDING = "standing"
    CROUCHED = "crouched"
    PRONE = "prone"
    ALOFT = "aloft"


PRONE, ALOFT = Posture.PRONE, Posture.ALOFT  # Quick to read, as `FIGHTING` is.


class Gait(StrEnum):
    WALK = "walk"
    RUN = "run"
    SPRINT = "sprint"


class Hindrance(StrEnum):
    """Hindrances that last a number of the fighter's own turns."""

    SHOCKED = "shocked"
    PRESSED = "pressed"
    OVEREXTENDED = "overextended"
    PINNED_DOWN = "pinned down"
    BLINDED = "blinded"


class Grasp(StrEnum):
    GRIP = "gripped"
    GRAPPLE = "grappled"
    ENTANGLE = "entangled"
    PIN = "weapon pinned"
    BENEATH = "held down"


@dataclass(eq=False)
class Item:
    """One weapon or shield, natural ones included."""

    id: str
    weapon: Ref[Weapon]
    hit_points: int
    arms: tuple[str, ...] = ()
    """The arms that hold it; none while it is stowed or dropped."""
    ammunition: int = 0
    loading: int = 0
    """Ready Weapon actions until it can shoot."""
    jammed: bool = False
    stuck_in: str | None = None
    cell: Cell | None = None
    """Where it lies, once nobody has it."""

    @property
    def name(self) -> str:
        return self.weapon.name.lower()


@dataclass(frozen=True)
class Restraint:
    grasp: Grasp
    by: str | None
    """None for a thrown net or bolas, which holds by itself."""
    location: str = ""
    item: str = ""
    """The victim's item for a pin; the holder's for an entanglement."""


@dataclass(frozen=True)
class Impalement:
    name: str
    size: Size
    location: str
    damage: Formula
    barbed: bool
    item: str | None
    """None for an arrow or a bolt."""


@dataclass(frozen=True)
class Ward:
    item: str
    centre: str
    beside: tuple[str, ...] = ()
    """Further locations that were chosen, each adjoining one before it. Any span left over spreads on."""


@dataclass(frozen=True)
class Task:
    """An action that takes several turns. Doing anything else abandons it."""

    option: str
    done: int


@dataclass(frozen=True)
class PreparedCounter:
    foe: str
    effect: str


@dataclass
class RoundFlags:
    """What holds until the round ends."""

    begun: bool = False
    """It has taken an action."""
    acted: bool = False
    """It has had its turn in this cycle."""
    attacked: bool = False
    delaying: bool = False
    """One more point is set aside for a reaction."""
    running: bool = False
    surprised: bool = False
    """No offence, as when `cowed`."""
    flat_footed: bool = False
    """No defence before its first turn."""
    unwary: bool = False
    """The first attack on it wins an extra effect."""
    cowed: bool = False
    silenced: bool = False
    outmaneuvered_by: tuple[str, ...] = ()


@dataclass
class Melee:
    """What has passed between it and the foes at hand."""

    holds: tuple[Restraint, ...] = ()
    withdrew: bool = False
    """It is clear of every foe, and may flee or roll initiative again."""
    withdrew_from: tuple[str, ...] = ()
    """Those who may not follow before its next turn."""
    counters: tuple[PreparedCounter, ...] = ()
    remise_by: str | None = None
    disarmed: bool = False
    """A foe has taken or broken a weapon of its, and it has readied none since."""
    kept_down: bool = False
    """It has tried to get up since it fell, and failed."""


@dataclass
class Readiness:
    """What it has prepared, and loses by doing something else."""

    braced: bool = False
    ward: Ward | None = None
    task: Task | None = None
    aim: str | None = None
    held_spell: Ref[Spell] | None = None


@dataclass
class Injuries:
    lost: dict[str, int] = field(default_factory=dict)
    """Hit points, by location."""
    times_hurt: int = 0
    tended: tuple[str, ...] = ()
    useless: tuple[str, ...] = ()
    scars: tuple[str, ...] = ()
    sundered: dict[str, int] = field(default_factory=dict)
    """Armour points, by location."""
    stunned: dict[str, int] = field(default_factory=dict)
    """Turns left, by location."""
    hindrances: dict[Hindrance, int] = field(default_factory=dict)
    impalements: tuple[Impalement, ...] = ()
    bleeding: bool = False
    staunched: bool = False
    blood_loss: int = 0
    exertion: int = 0
    """Levels of fatigue, as `blood_loss` is."""
    sickness: int = 0
    """Levels of fatigue, from venom."""
    venom: int = 0
    """Rounds for which it will go on working."""
    rounds_out: int = 0
    dies_in: int | None = None
    """In rounds."""


@dataclass(kw_only=True, eq=False)
class Fighter(BaseFighter):
    profile: Ref[Character]
    items: list[Item] = field(default_factory=list)
    luck: int = 0
    magic: int = 0
    initiative: int = 0
    points: int = 0

    posture: Posture = Posture.STANDING
    gait: Gait = Gait.WALK
    engaged: dict[str, Reach] = field(default_factory=dict)
    """The range at which it fights each foe."""
    reach: Reach = Reach.TOUCH
    """As it was when engagements were last settled."""

    this_round: RoundFlags = field(default_factory=RoundFlags)
    melee: Melee = field(default_factory=Melee)
    readiness: Readiness = field(default_factory=Readiness)
    injuries: Injuries = field(default_factory=Injuries)

    swooped_in_round: int = 0
    """Taking off counts too."""
    breath_back_in_round: int = 0
    unafraid_of: tuple[str, ...] = ()
    fumbled: tuple[str, ...] = ()
    """The names of skills, each of which gains a point after the battle."""
    pulls_blows: bool = False
    """Every attack, of whatever kind, until it says otherwise."""
    parries_with: str = ""
    """The id of a weapon that an opening has bound it to parry with, whenever that one can."""

    @property
    def body(self) -> Body:
        return self.profile.body

    @property
    def active(self) -> bool:
        """Takes turns and threatens. A mount acts only through its rider."""
        return self.status is FIGHTING and not self.steed

    @property
    def prone(self) -> bool:
        return self.posture is PRONE

    @property
    def aloft(self) -> bool:
        return self.posture is ALOFT

    def hit_points(self, location: str) -> int:
        return self.profile.full_hit_points[location] - self.injuries.lost.get(location, 0)

    def worn_armor(self, location: str) -> int:
        piece = self.profile.worn.get(location)
        return max(0, piece.points - self.injuries.sundered.get(location, 0)) if piece else 0

    def armor(self, location: str) -> int:
        piece = self.profile.worn.get(location)
        whole = (piece.points if piece else 0) + self.profile.hide.get(location, 0)
        return whole - self.injuries.sundered.get(location, 0)

    def works(self, location: str) -> bool:
        if location in self.injuries.useless or location in self.injuries.stunned:
            return False
        return not self.melee.holds or all(hold.location != location for hold in self.melee.holds)

    def stunned_in(self, limb: Limb) -> bool:
        return bool(self.injuries.stunned) and any(
            name in self.injuries.stunned for name in self.body.of_kind(limb)
        )

    def item(self, item_id: str) -> Item | None:
        return next((item for item in self.items if item.id == item_id), None)
