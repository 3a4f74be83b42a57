"""The state of a Mythras fight."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypeVar

from game.core.battle import Battle as BaseBattle
from game.core.content import Ref
from game.core.dice import Formula
from game.core.fighter import FIGHTING, Status
from game.core.fighter import Fighter as BaseFighter
from game.core.map.grid import Cell
from game.core.questions import Option
from game.core.storage import Unsaved
from game.rules.mythras.content.bodies import Body, Limb
from game.rules.mythras.content.characters import Character
from game.rules.mythras.content.gear import Spell, SpellEffect, Weapon
from game.rules.mythras.content.ladders import Fatigue, Reach, Size
from game.rules.mythras.content.table import Situation, TableRules

K = TypeVar("K", bound=str)
ROUNDS_PER_MINUTE = 12


class Posture(StrEnum):
    STANDING = "standing"
    CROUCHED = "crouched"
    PRONE = "prone"
    ALOFT = "aloft"


_PRONE, _ALOFT, _FRESH = Posture.PRONE, Posture.ALOFT, Fatigue.FRESH  # Quick to read, as `FIGHTING` is.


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


@dataclass(frozen=True)
class Task:
    """An action that takes several turns. Doing anything else abandons it."""

    option: str
    done: int


@dataclass(frozen=True)
class PreparedCounter:
    foe: str
    effect: str


@dataclass(frozen=True)
class Enchantment:
    spell: Ref[Spell]
    caster: str
    subject: str
    item: str = ""
    cells: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Setback:
    """What a blow does to its victim's ability to fight. Between tied initiatives it has to wait."""

    victim: str
    why: str
    status: Status | None = None
    useless: str = ""
    stunned: str = ""
    turns: int = 0
    """How long the location is stunned, or else how long the victim cannot attack."""
    rounds_out: int = 0
    dies_in: int | None = None


@dataclass(kw_only=True, eq=False)
class Fighter(BaseFighter):
    profile: Ref[Character]
    items: list[Item] = field(default_factory=list)
    luck: int = 0
    magic: int = 0

    # Its place in the round
    initiative: int = 0
    points: int = 0
    delaying: bool = False
    """One more point is set aside for a reaction."""
    acted: bool = False
    """In this cycle."""
    begun: bool = False
    """It has taken an action in this round."""
    hustled: bool = False
    """It is running for the whole of this round."""
    attacked: bool = False
    """In this round."""
    surprised: bool = False
    """No offence until the first round ends."""
    flat_footed: bool = False
    unwary: bool = False
    """The first attack on it wins an extra effect."""
    cowed: bool = False
    """No offence until this round ends."""
    silenced: bool = False
    outmaneuvered_by: tuple[str, ...] = ()

    # Its place in the melee
    posture: Posture = Posture.STANDING
    gait: Gait = Gait.WALK
    braced: bool = False
    ward: Ward | None = None
    engaged: dict[str, Reach] = field(default_factory=dict)
    """The range at which it fights each foe."""
    reach: Reach = Reach.TOUCH
    """As it was when engagements were last settled."""
    left: tuple[str, ...] = ()
    """Foes it has withdrawn from, who may not follow before its next turn."""
    withdrew: bool = False
    task: Task | None = None
    aim: str | None = None
    held_spell: Ref[Spell] | None = None
    counters: tuple[PreparedCounter, ...] = ()
    remise_by: str | None = None
    climbed_in: int = 0
    """The round in which it last took off or swooped."""
    breathes_in: int = 0
    """The first round in which it can breathe fire again."""
    unafraid_of: tuple[str, ...] = ()

    # Its hurts
    lost: dict[str, int] = field(default_factory=dict)
    """Hit points, by location."""
    injuries: int = 0
    tended: tuple[str, ...] = ()
    useless: tuple[str, ...] = ()
    scars: tuple[str, ...] = ()
    sundered: dict[str, int] = field(default_factory=dict)
    stunned: dict[str, int] = field(default_factory=dict)
    troubles: dict[Hindrance, int] = field(default_factory=dict)
    holds: tuple[Restraint, ...] = ()
    impalements: tuple[Impalement, ...] = ()
    bleeding: bool = False
    staunched: bool = False
    blood_loss: int = 0
    exertion: int = 0
    """Levels of fatigue, as `blood_loss` is."""
    rounds_out: int = 0
    dies_in: int | None = None

    @property
    def body(self) -> Body:
        return self.profile.body

    @property
    def active(self) -> bool:
        """Takes turns and threatens. A mount acts only through its rider."""
        return self.status is FIGHTING and not self.steed

    @property
    def prone(self) -> bool:
        return self.posture is _PRONE

    @property
    def aloft(self) -> bool:
        return self.posture is _ALOFT

    def hit_points(self, location: str) -> int:
        return self.profile.full_hit_points[location] - self.lost.get(location, 0)

    def worn_armor(self, location: str) -> int:
        piece = self.profile.worn.get(location)
        return max(0, piece.points - self.sundered.get(location, 0)) if piece else 0

    def armor(self, location: str) -> int:
        piece = self.profile.worn.get(location)
        whole = (piece.points if piece else 0) + self.profile.hide.get(location, 0)
        return whole - self.sundered.get(location, 0)

    def works(self, location: str) -> bool:
        if location in self.useless or location in self.stunned:
            return False
        return not self.holds or all(hold.location != location for hold in self.holds)

    def stunned_in(self, limb: Limb) -> bool:
        return bool(self.stunned) and any(name in self.stunned for name in self.body.of_kind(limb))

    def item(self, item_id: str) -> Item | None:
        return next((item for item in self.items if item.id == item_id), None)


@dataclass(kw_only=True, eq=False)
class Battle(BaseBattle[Fighter]):
    fighters: dict[str, Fighter]
    loose: list[Item] = field(default_factory=list)
    """Weapons on the ground, or left in a body."""
    enchantments: tuple[Enchantment, ...] = ()

    turn: str | None = None
    used_free: tuple[str, ...] = ()
    """Each free action may be taken once a turn."""
    wearing_off: tuple[str, ...] = ()
    """The troubles and stuns with which this turn began, and so counts against."""
    advancing: bool = False
    """A walk has just ended, and only the attack that it includes may follow."""
    tied: tuple[str, ...] = ()
    """Those who act at the same moment as this turn, and have yet to."""
    postponed: tuple[Setback, ...] = ()
    last_acts: tuple[Setback, ...] = ()
    lucky: tuple[str, ...] = ()
    """Who has spent luck on this action."""
    last_settled: Unsaved[Any] = None
    """How everyone stood when engagements were last worked out, so that only what changes is looked at."""

    @property
    def in_suspense(self) -> bool:
        return bool(self.postponed)

    @property
    def table(self) -> TableRules:
        rules: TableRules = self.setup.table_rules
        return rules

    @property
    def situation(self) -> Situation:
        situation: Situation = self.setup.situation
        return situation

    def target_of(self, option: Option) -> Fighter:
        assert option.target
        return self.fighters[option.target]

    def opponents(self, fighter: Fighter) -> list[Fighter]:
        """Those whom it is engaged with."""
        return [self.fighters[foe] for foe in fighter.engaged]

    def afflict(self, fighter: Fighter, trouble: Hindrance, turns: int) -> None:
        self._prolong(fighter, fighter.troubles, trouble, turns)

    def stun(self, fighter: Fighter, location: str, turns: int) -> None:
        self._prolong(fighter, fighter.stunned, location, turns)

    def _prolong(self, fighter: Fighter, clocks: dict[K, int], name: K, turns: int) -> None:
        """For so many turns to come. One that is under way, and about to be counted off, is not of them."""
        under_way = self.turn == fighter.id and name in self.wearing_off
        clocks[name] = max(turns + under_way, clocks.get(name, 0))

    def enchanted(self, fighter: Fighter, working: SpellEffect, item: Item | None = None) -> bool:
        return any(
            e.spell.works is working and e.subject == fighter.id and (item is None or e.item == item.id)
            for e in self.enchantments
        )

    def fatigue(self, fighter: Fighter) -> Fatigue:
        exertion = (
            fighter.exertion if fighter.exertion and not self.enchanted(fighter, SpellEffect.VIGOR) else 0
        )
        return _FRESH.shift(levels) if (levels := fighter.blood_loss + exertion) else _FRESH
