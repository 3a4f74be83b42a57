"""A MythWatch battle: each fighter's Resolve and Setbacks, and the turn in progress."""

from __future__ import annotations

from dataclasses import dataclass, field

from game.core.battle import Battle as BaseBattle
from game.core.content import Ref
from game.core.fighter import Fighter as BaseFighter
from game.core.map.grid import Cell
from game.core.questions import Price
from game.core.storage import clone
from game.rules.common.wording import counted
from game.rules.mythwatch.content import Character, Characteristic, Stat, Talent, Weapon

ACTION_POINTS = 3
WORN_ACTION_POINTS = 2
MOVE = 4
FLEET_MOVE = 5

NO_POINTS = "No Action Points are left."


def action_points(amount: int) -> Price:
    return Price(amount, "action-point", counted(amount, "action point"))


ONE_POINT = action_points(1)


@dataclass(kw_only=True, eq=False)
class Fighter(BaseFighter):
    """A Mythmaker if it is a hero, and otherwise what the book calls an enemy."""

    profile: Ref[Character]
    resolve: int = 0
    in_hand: int = 0
    """Which of its weapons it last used."""
    initiative: int = 0
    major_setbacks: list[Stat] = field(default_factory=list)
    prone: bool = False
    dazzled: bool = False
    rallied: bool = False
    on_watch: bool = True
    """A Sentinel still has this round's free attack."""
    defiant: bool = False
    """Though Broken, it has acted against the enemy since its last turn began."""
    resigned: bool = False
    """With all its side Broken, it has let a turn go by without Recovering."""

    @property
    def holds_ground(self) -> bool:
        """Nobody moves through an occupied square, even if whoever is there has given up."""
        return self.on_board and self.carrying is None

    @property
    def worn(self) -> bool:
        return self.resolve * 2 <= self.profile.resolve

    @property
    def broken(self) -> bool:
        return self.resolve == 0

    @property
    def able(self) -> bool:
        """Whether it may attack."""
        return self.fighting and not self.broken and self.carrying is None

    @property
    def threat(self) -> bool:
        """Whether its enemies will act against it."""
        return self.able or (self.fighting and self.defiant)

    @property
    def allowance(self) -> int:
        return WORN_ACTION_POINTS if self.worn else ACTION_POINTS

    @property
    def speed(self) -> int:
        return FLEET_MOVE if self.has(Talent.FLEET) else MOVE

    @property
    def trained(self) -> bool:
        return self.has(Talent.TRAINED_WARRIOR)

    def has(self, talent: Talent) -> bool:
        return talent in self.profile.talents

    def masters(self, weapon: Weapon) -> bool:
        return self.trained or not weapon.martial

    def benefits(self, weapon: Weapon, characteristic: Characteristic) -> bool:
        return weapon.characteristic is characteristic and self.masters(weapon)


@dataclass(kw_only=True)
class Turn:
    fighter: str
    spent: int = 0
    squares: int = 0
    """What is left of the last Move."""
    attacks: int = 0
    cleaved: bool = False
    doors: list[str] = field(default_factory=list)
    """One entry for each time that a door was opened or shut."""
    began_broken: bool = False
    ended: bool = False


@dataclass(kw_only=True, eq=False)
class Battle(BaseBattle[Fighter]):
    fighters: dict[str, Fighter]
    order: list[str] = field(default_factory=list)
    turn: Turn = field(default_factory=lambda: Turn(fighter=""))
    spills: list[Cell] = field(default_factory=list)
    """Squares that a tipped barrel has left slick."""

    def acts(self, fighter: BaseFighter) -> bool:
        return self.turn.fighter == fighter.id

    def points(self, fighter: Fighter) -> int:
        """Worked out afresh each time, since the allowance follows Resolve even in mid-turn."""
        return max(0, fighter.allowance - self.turn.spent) if self.acts(fighter) else fighter.allowance

    def squares(self, fighter: BaseFighter) -> int:
        return self.turn.squares if self.acts(fighter) else 0

    def attacks_made(self, fighter: BaseFighter) -> int:
        return self.turn.attacks if self.acts(fighter) else 0

    def spend_point(self) -> None:
        """Any unused squares are lost when the next Action Point is spent."""
        self.turn.spent += 1
        self.turn.squares = 0

    def known_foes(self, fighter: BaseFighter) -> list[Fighter]:
        """Enemies take the Broken to have surrendered, unless they are still a threat."""
        return [foe for foe in self.foes(fighter) if foe.threat and not foe.hidden]

    def without_the_hidden(self) -> Battle:
        """A copy to work out advice on, so that it gives nobody away."""
        seen = clone(self)
        seen.fighters = {name: each for name, each in seen.fighters.items() if not each.hidden}
        return seen

    def height(self, fighter: BaseFighter) -> int:
        return self.board[fighter.cell].elevation
