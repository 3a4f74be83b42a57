"""A Mythus battle between steps."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar

from game.core.battle import Battle as BaseBattle
from game.core.content import Ref
from game.core.fighter import Fighter as BaseFighter
from game.core.map.grid import Cell
from game.core.migration import Migration, drop, rename
from game.core.refereeing import Lighting
from game.rules.mythus.content import Character, Situation, Surprise, Weapon

ACTIONS_PER_TURN = 3


class Phase(StrEnum):
    BETWEEN_TURNS = "between-turns"
    FREE_ACTIONS = "free-actions"
    DECLARATION = "declaration"
    COUNT = "count"


@dataclass(frozen=True)
class DeclaredAct:
    """An act that has been declared and waits for its count."""

    option: str
    """The id of the option chosen."""
    actions: int
    penalty: int
    hand: int | None = None
    """Which weapon it uses, if any."""
    cell: Cell | None = None
    """Where a Move or a Withdraw goes."""
    turns: int = 1
    """The Critical Turns that it still needs, this one included."""
    threats: int = 0
    """For a Move, how many foes it had to reckon with when it was declared."""
    secret: bool = False
    opens: bool | None = None
    """For a door, whether it is to be opened or shut."""

    @property
    def waits(self) -> bool:
        return self.option == "wait"

    @property
    def verb(self) -> str:
        return self.option.partition(":")[0]

    @property
    def carried_out_as(self) -> str:
        return "attack" if self.verb == "await" else self.verb


@dataclass(frozen=True)
class PastAct:
    """An act that has had its place on the count."""

    fighter: str
    count: int
    verb: str


@dataclass(kw_only=True, eq=False)
class Fighter(BaseFighter):
    profile: Ref[Character]
    held: tuple[Ref[Weapon], ...] = ()
    damage: int = 0
    """Physical Damage, which counts up."""
    heka: int = 0
    prone: bool = False
    surprise: Surprise | None = None
    """What it concedes."""
    free_action: bool = False
    off_balance: int | None = None
    """The Critical Turn whose initiative suffers for a fumble."""
    magick: int = 0
    magick_ends: int = 0
    """A shift in its initiative, and the last Critical Turn in which that holds."""
    unfinished_casting: DeclaredAct | None = None
    """A long Casting, which goes on in the next Critical Turn."""
    parries_with: str = ""
    """The id of a weapon that an opening has bound it to parry with, whenever that one can."""
    standing_stance: int = 0
    """What it declares in each Critical Turn, unless its player says otherwise."""

    # The rest lasts for one Critical Turn.
    declared: bool = False
    next_act: DeclaredAct | None = None
    intended_stance: int = 0
    stance_chosen: bool = False
    stance: int = 0
    """What everyone can see: Neutral until the Declaration is over, then as intended."""
    count: int = 0
    """Its Base Initiative, and then the count of its last act."""
    acted: bool = False
    actions: int = ACTIONS_PER_TURN
    attacks_spent: list[int] = field(default_factory=lambda: [0, 0])
    """The attacks of each hand that have gone on blows and parries."""
    strikes: int = 0
    dodging: bool = False
    running: bool = False
    took_damage: bool = False
    """It has taken PD, which spoils a Casting."""

    @property
    def dazed(self) -> bool:
        return self.damage >= self.profile.wound_level

    @property
    def damage_to_fall(self) -> int:
        return max(1, self.profile.critical_level - self.damage)

    def refresh(self) -> None:
        """Begin a Critical Turn."""
        self.next_act, self.unfinished_casting = self.unfinished_casting, None
        self.declared = self.stance_chosen = False
        self.intended_stance = self.standing_stance
        self.stance = self.count = self.strikes = 0
        self.actions, self.attacks_spent = ACTIONS_PER_TURN, [0, 0]
        self.acted = self.dodging = self.running = self.took_damage = False


@dataclass(kw_only=True, eq=False)
class Battle(BaseBattle[Fighter]):
    fighters: dict[str, Fighter]
    phase: Phase = Phase.BETWEEN_TURNS
    beats: list[PastAct] = field(default_factory=list)
    """This Critical Turn's acts so far."""
    free_turn: bool = False
    """Someone is losing the whole turn to surprise, so there is no slowest persona to end it."""
    acting: str | None = None
    """Whose act or choice the step in progress is."""

    migrations: ClassVar = {
        1: Migration(
            rename("fighters.*.spent", "fighters.*.attacks_spent"),
            rename("fighters.*.jarred", "fighters.*.took_damage"),
            drop("fighters.*.order.label"),
            drop("fighters.*.unfinished.label"),
            rename("fighters.*.order.peril", "fighters.*.order.threats"),
            rename("fighters.*.unfinished.peril", "fighters.*.unfinished.threats"),
            rename("fighters.*.order", "fighters.*.next_act"),
            rename("fighters.*.unfinished", "fighters.*.unfinished_casting"),
        )
    }

    @property
    def situation(self) -> Situation:
        situation: Situation = self.setup.situation
        return situation

    @property
    def dark(self) -> bool:
        return self.lighting is Lighting.DARK if self.lighting else self.situation.dark
