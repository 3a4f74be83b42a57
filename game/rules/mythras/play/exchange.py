"""One exchange in progress: the blow, the two rolls, the effects picked and what landed."""

from __future__ import annotations

from dataclasses import dataclass, field

from game.rules.mythras.play.damage import NO_BLOCK, Protection, protection_at
from game.rules.mythras.play.engagement import wholly_held_off
from game.rules.mythras.play.melee import Aim, Blow
from game.rules.mythras.play.rolls import Check, Level, Skill, effects_won
from game.rules.mythras.play.weapons import main_item
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Item


@dataclass(frozen=True, slots=True)
class Defense:
    skill: Skill
    item: Item | None = None
    """What parries; None for an evasion."""
    shortfall: int = 0
    """How many sizes smaller than the attack the parry counts."""
    falls: bool = False


@dataclass(eq=False)
class Exchange:
    battle: Battle
    blow: Blow
    attack: Check
    defense: Defense | None = None
    answer: Check | None = None
    """The defender's roll."""
    surprise: bool = False
    """The first attack on someone surprised, which wins an extra effect if it succeeds."""
    harmless: bool = False
    """A contest that wins effects but does no damage, such as a leap."""
    picks: list[Pick] = field(default_factory=list)

    # Set by effects before the damage is rolled
    location: str = ""
    bypassed: list[str] = field(default_factory=list)

    # Known once it is
    rolled: int = 0
    injury: int = 0
    sequels: list[Blow] = field(default_factory=list)
    """Further attacks that follow at once."""

    @property
    def answer_level(self) -> Level:
        return self.answer.level if self.answer else Level.FAILURE

    @property
    def effects(self) -> int:
        """For the attacker, or if negative for the defender."""
        won = effects_won(self.attack.level, self.answer_level)
        return won + self.surprise if self.attack.succeeded else won

    @property
    def evaded(self) -> bool:
        evading = self.defense is not None and self.defense.item is None
        return evading and self.answer is not None and not self.attack.beats(self.answer)

    @property
    def hits(self) -> bool:
        return self.attack.succeeded and not self.evaded

    @property
    def withheld(self) -> bool:
        """Whether no damage is rolled: in a leap, or when the blow is held back to demand surrender."""
        return self.harmless or self._attacker_picked("compel-surrender")

    @property
    def weapon_struck(self) -> Item | None:
        """The parrying weapon, if Damage Weapon has turned the blow on it."""
        return self.defense.item if self.defense and self._attacker_picked("damage-weapon") else None

    @property
    def strikes_body(self) -> bool:
        return self.hits and self.blow.aim is Aim.BODY and not self.withheld and not self.weapon_struck

    @property
    def struck_cover(self) -> bool:
        """Whether the blow landed on a location that solid cover hides, and so never touched the target."""
        return self.location in self.blow.obstacle.locations and self.blow.obstacle.stops is None

    def protection(self, location: str) -> Protection:
        """What lies between this blow and a location, less any armour that has been bypassed."""
        whole = protection_at(self.battle, self.blow, location)
        if not self.bypassed:
            return whole
        worn = self.blow.target.worn_armor(location)
        layers = {"worn": worn, "natural": whole.armor - worn}
        return whole._replace(armor=sum(layers[name] for name in layers if name not in self.bypassed))

    @property
    def parried_with(self) -> Item | None:
        return self.defense.item if self.defense and self.answer_level >= Level.SUCCESS else None

    @property
    def parry_shortfall(self) -> int:
        if not (self.defense and self.parried_with) or self.times("circumvent-parry"):
            return NO_BLOCK
        return 0 if self.times("enhance-parry") else self.defense.shortfall

    def times(self, effect: str) -> int:
        return sum(pick.effect == effect for pick in self.picks)

    def _attacker_picked(self, effect: str) -> bool:
        return any(pick.effect == effect and pick.attacking for pick in self.picks)


@dataclass(frozen=True, eq=False)
class Pick:
    """A special effect in the hands of one side of an exchange."""

    exchange: Exchange
    attacking: bool
    effect: str = ""
    irresistible: bool = False

    @property
    def battle(self) -> Battle:
        return self.exchange.battle

    @property
    def blow(self) -> Blow:
        return self.exchange.blow

    @property
    def chooser(self) -> Fighter:
        return self.blow.attacker if self.attacking else self.blow.defender

    @property
    def foe(self) -> Fighter:
        """Whom the chooser is fighting."""
        return self.blow.defender if self.attacking else self.blow.attacker

    @property
    def victim(self) -> Fighter:
        """The foe, or its mount if that is what was struck."""
        return self.blow.target if self.attacking else self.blow.attacker

    @property
    def check(self) -> Check | None:
        """The chooser's roll, which stands against any resistance."""
        return self.exchange.attack if self.attacking else self.exchange.answer

    @property
    def item(self) -> Item | None:
        """What the chooser attacked or parried with."""
        defense = self.exchange.defense
        return self.blow.item if self.attacking else defense.item if defense else None

    @property
    def foes_item(self) -> Item | None:
        return Pick(self.exchange, not self.attacking).item

    @property
    def foes_weapon(self) -> Item | None:
        """The one that the foe attacked with, or else the one in its main hand."""
        return main_item(self.foe) if self.attacking else self.blow.item

    @property
    def held_off(self) -> bool:
        """Whether the foe's weapon keeps the chooser from its body."""
        if self.attacking:
            return self.blow.aim is Aim.WEAPON
        return self.blow.missile is None and wholly_held_off(self.battle, self.chooser, self.foe)

    @property
    def critical(self) -> bool:
        return self.check is not None and self.check.level is Level.CRITICAL

    @property
    def foe_fumbled(self) -> bool:
        return (self.exchange.answer_level if self.attacking else self.exchange.attack.level) is Level.FUMBLE
