"""The state of a Beldora battle, and what follows directly from one fighter's sheet."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import ClassVar

from game.core.battle import Battle as BaseBattle
from game.core.content import Ref
from game.core.events import Kind
from game.core.fighter import Fighter as BaseFighter
from game.core.map.grid import Border, Cell
from game.core.map.terrain import OPEN, Footing, Terrain
from game.core.migration import Migration, rename
from game.core.timed_events import BorderChange, GroundChange
from game.rules.beldora.content import BodyPart, Character, Healing, Region, Skill, Weapon, WeaponKind
from game.rules.common.modifiers import Modifier

HAMPERING_WOUNDS = 3
"""House rule: a limb with this many wounds works badly."""
WEARY_VIGOR = 2
TILES_OF_MOTION = 2
"""House rule: a shorter move is only a shift of the feet."""
_NO_LIMIT = 1_000_000


class Gait(IntEnum):
    """Its value is the levels of advantage and disadvantage that the motion is worth."""

    STILL = 0
    WALK = 1
    DASH = 2
    SPRINT = 3

    @property
    def label(self) -> str:
        return ("standing still", "walking", "dashing", "sprinting")[self]


@dataclass(eq=False)
class Armament:
    """A weapon as one fighter has it."""

    weapon: Ref[Weapon]
    durability: int = 1
    ammunition: int = 0
    dropped_at: Cell | None = None


@dataclass(kw_only=True, eq=False)
class Fighter(BaseFighter):
    profile: Ref[Character]

    armaments: list[Armament] = field(default_factory=list)
    """The last is its unarmed attack."""
    in_hand: int = 0
    armor: dict[str, int] = field(default_factory=dict)
    """Points left, by part."""
    shield: int = 0
    potions: list[Ref[Healing]] = field(default_factory=list)

    wounds: dict[str, int] = field(default_factory=dict)
    blood_lost: int = 0
    vigor: int = 0
    morale: int = 0
    bleed: int = 0
    burning: str | None = None
    """The part that is on fire."""
    dazed: int = 0
    """How many more of its turns must end."""
    death_round: int = 0
    """The round at whose end it dies; 0 if it is stable."""
    healing: list[int] = field(default_factory=list)
    """The wounds that will close in each coming round."""

    prone: bool = False
    crouched: bool = False
    surprised: bool = False
    off_guard: bool = False
    reckless: bool = False
    aiming_at: str | None = None
    rage: int = 0
    """Turns of it left."""
    has_raged: bool = False
    ward: int = 0
    warding: str | None = None
    sustained: bool = False
    defends_by: str = ""
    """The kind of defence that an opening has bound it to, whenever that one is open."""

    actions: int = 0
    movement: int = 0
    has_exert: bool = False
    has_rage_exert: bool = False
    reactions: int = 1
    holding: bool = False
    acted: bool = False
    may_speak: bool = False
    turn_over: bool = False
    initiative: int = 0

    motion: Gait = Gait.STILL
    paid_gait: Gait = Gait.WALK
    """The fastest that it has paid for this turn."""
    walked: int = 0
    owes_move: bool = False
    running_start: bool = False
    sprinted: bool = False
    """Since the last five-round Stamina save."""

    def rating(self, skill: Skill) -> int:
        return self.profile.skills.get(skill, 0)

    def skill(self, skill: Skill) -> Modifier:
        return skill.capitalize(), self.rating(skill)

    @property
    def parts(self) -> tuple[BodyPart, ...]:
        return self.profile.body.parts

    @property
    def rank(self) -> int:
        return self.profile.size.rank

    @property
    def flying(self) -> bool:
        return self.profile.flies and self.fighting and not self.prone and not self.carried_by

    @property
    def broken(self) -> bool:
        return self.morale == 0

    @property
    def flat_footed(self) -> bool:
        return self.surprised or self.off_guard

    @property
    def weariness(self) -> int:
        """Levels of disadvantage from lost Vigor."""
        return 2 if self.vigor == 0 else int(self.vigor <= WEARY_VIGOR)

    @property
    def total_wounds(self) -> int:
        return sum(self.wounds.values()) + self.blood_lost

    def ruined(self, part: BodyPart) -> bool:
        return self.wounds[part.id] >= part.limit

    def room_for_wounds(self, part: BodyPart) -> int:
        """House rule: a limb takes no wounds past its limit, so nobody is felled by hacking at one leg."""
        return _NO_LIMIT if part.vital else max(0, part.limit - self.wounds[part.id])

    def wounds_to_fell(self, part: BodyPart) -> int:
        """How many more on this part would bring it down."""
        overall = self.profile.body.limit - self.total_wounds
        last_arm = part.region is Region.ARM and all(arm is part for arm in self.good_arms)
        return min(overall, part.limit - self.wounds[part.id]) if part.vital or last_arm else overall

    @property
    def felled(self) -> bool:
        return any(self.wounds_to_fell(part) <= 0 for part in self.parts)

    @property
    def health(self) -> float:
        vitals = (self.wounds[part.id] / part.limit for part in self.parts if part.vital)
        return 0.0 if self.felled else 1 - max([self.total_wounds / self.profile.body.limit, *vitals])

    @property
    def good_arms(self) -> list[BodyPart]:
        """The weapon arm first."""
        return [part for part in reversed(self.parts) if part.region is Region.ARM and not self.ruined(part)]

    def hampered(self, limbs: list[BodyPart]) -> bool:
        return any(self.wounds[limb.id] >= HAMPERING_WOUNDS for limb in limbs)

    def can_use(self, armament: Armament) -> bool:
        weapon = armament.weapon
        if weapon.kind is WeaponKind.NATURAL:
            return True
        spent = weapon.kind is WeaponKind.MISSILE and not armament.ammunition
        lost = not armament.durability or armament.dropped_at is not None
        return not spent and not lost and weapon.hands <= len(self.good_arms)

    @property
    def usable(self) -> list[Armament]:
        return [armament for armament in self.armaments if self.can_use(armament)]

    @property
    def wielded(self) -> Armament:
        """What is in hand, or else the next thing that it can fight with."""
        held = self.armaments[self.in_hand]
        return held if self.can_use(held) else self.usable[0]

    @property
    def shield_up(self) -> bool:
        return self.shield > 0 and len(self.good_arms) > max(1, self.wielded.weapon.hands)

    @property
    def speed(self) -> int:
        profile = self.profile
        tiles = profile.size.speed + profile.speed + (profile.armor.speed if profile.armor else 0)
        legs = [] if profile.flies else [part for part in self.parts if part.region is Region.LEG]
        if any(map(self.ruined, legs)):
            return 1
        return max(1, tiles // 2 ** (self.hampered(legs) + (self.vigor == 0)))

    def halt(self) -> None:
        self.motion, self.owes_move, self.running_start = Gait.STILL, False, False


_BREACH = Terrain("wreckage", cost=2, footing=Footing.UNSTEADY)


@dataclass(kw_only=True, eq=False)
class Battle(BaseBattle[Fighter]):
    fighters: dict[str, Fighter]
    sides: list[str] = field(default_factory=list)
    """In the order of their turns; empty until initiative is settled."""
    turn: str | None = None
    """The side whose turn it is."""
    acting: str | None = None
    idle_switches: int = 0
    """Changes of fighter since anybody last did something."""
    breaches: list[Cell] = field(default_factory=list)
    """Cover that has been smashed."""
    breached_borders: list[Border] = field(default_factory=list)
    """The same for cover that stood between cells."""

    migrations: ClassVar = {
        1: Migration(
            rename("fighters.*.dying", "fighters.*.death_round"),
            rename("fighters.*.gait", "fighters.*.paid_gait"),
            rename("fighters.*.exert", "fighters.*.has_exert"),
            rename("fighters.*.rage_exert", "fighters.*.has_rage_exert"),
            rename("fighters.*.done", "fighters.*.turn_over"),
        )
    }

    def __post_init__(self) -> None:
        super().__post_init__()
        rubble = {cell: replace(_BREACH, elevation=self.board[cell].elevation) for cell in self.breaches}
        self.board = self.board.altered(rubble).with_borders(dict.fromkeys(self.breached_borders, OPEN))

    def change_ground(self, change: GroundChange) -> None:
        self.breaches = [cell for cell in self.breaches if cell != change.cell]
        super().change_ground(change)

    def change_border(self, change: BorderChange) -> None:
        self.breached_borders = [each for each in self.breached_borders if each != change.between]
        super().change_border(change)

    def acts(self, fighter: Fighter) -> bool:
        """Whether it is in the middle of its turn, or has yet to begin it while its side plays."""
        return fighter.side == self.turn and not fighter.turn_over

    def rider_or_self(self, fighter: Fighter) -> Fighter:
        """Who holds the place and the motion that a mount and its rider share."""
        return self.fighters[fighter.carrying] if fighter.carrying else fighter

    def mount_or_self(self, fighter: Fighter) -> Fighter:
        """Whose legs do the moving."""
        return self.fighters[fighter.carried_by] if fighter.carried_by else fighter

    def motion(self, fighter: Fighter) -> Gait:
        mover = self.rider_or_self(fighter)
        return max(mover.motion, Gait.WALK) if mover.flying else mover.motion

    def gait_over(self, mover: Fighter, tiles: int) -> Gait:
        """What so many tiles in one turn amount to."""
        if tiles < TILES_OF_MOTION:
            return Gait.STILL
        return Gait(min(mover.paid_gait, 1 + (tiles - 1) // self.mount_or_self(mover).speed))

    def shooting_gait(self, fighter: Fighter) -> Gait:
        """Whoever has moved this turn shoots on the move, however it has come to a stop since."""
        return max(self.motion(fighter), self.gait_over(fighter, fighter.walked * self.acts(fighter)))

    def level(self, fighter: Fighter) -> int:
        """The highest ground that it stands on."""
        return max(self.board[cell].elevation for cell in self.cells(fighter))

    def opponents(self, fighter: Fighter) -> list[Fighter]:
        """Known foes, with a rider standing for its mount."""
        return [foe for foe in self.known_foes(fighter) if not foe.carrying]

    def announce(self, fighter: Fighter, news: str, callout: str, why: str = "") -> None:
        self.tell(Kind.EFFECT, f"{fighter.name} {news}", why, fighter, callout=callout)
