"""A battle's state, and how older saves of it are brought up to date."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, TypeVar

from game.core.battle import Battle as BaseBattle
from game.core.content import Ref
from game.core.fighter import Status
from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.migration import Migration, group, rename
from game.core.questions import Option
from game.core.storage import Unsaved
from game.rules.mythras.content.gear import Spell, SpellEffect
from game.rules.mythras.content.ladders import Fatigue, Light, Reach
from game.rules.mythras.content.table import Situation, TableRules
from game.rules.mythras.state.fighter import Fighter, Hindrance, Item, Posture

K = TypeVar("K", bound=str)
_FRESH = Fatigue.FRESH

_FROM_VERSION_1 = Migration(
    group(
        "fighters.*.this_round",
        "delaying",
        "acted",
        "begun",
        "attacked",
        "surprised",
        "flat_footed",
        "unwary",
        "cowed",
        "silenced",
        "outmaneuvered_by",
        running="hustled",
    ),
    group("fighters.*.melee", "holds", "withdrew", "counters", "remise_by", withdrew_from="left"),
    group("fighters.*.readiness", "braced", "ward", "task", "aim", "held_spell"),
    group(
        "fighters.*.injuries",
        "lost",
        "tended",
        "useless",
        "scars",
        "sundered",
        "stunned",
        "impalements",
        "bleeding",
        "staunched",
        "blood_loss",
        "exertion",
        "rounds_out",
        "dies_in",
        times_hurt="injuries",
        hindrances="troubles",
    ),
    rename("fighters.*.climbed_in", "fighters.*.swooped_in_round"),
    rename("fighters.*.breathes_in", "fighters.*.breath_back_in_round"),
)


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
class Battle(BaseBattle[Fighter]):
    fighters: dict[str, Fighter]
    loose: list[Item] = field(default_factory=list)
    """Weapons on the ground, or left in a body."""
    enchantments: tuple[Enchantment, ...] = ()

    turn: str | None = None
    used_free: tuple[str, ...] = ()
    """Each free action may be taken once a turn."""
    wearing_off: tuple[str, ...] = ()
    """The hindrances and stuns with which this turn began, and so counts against."""
    advancing: bool = False
    """A walk has just ended, and only the attack that it includes may follow."""
    tied: tuple[str, ...] = ()
    """Those who act at the same moment as this turn, and have yet to."""
    postponed: tuple[Setback, ...] = ()
    last_acts: tuple[Setback, ...] = ()
    lucky: tuple[str, ...] = ()
    """Who has spent luck on this action."""
    last_settled: Unsaved[tuple[Board, list[tuple[Cell, Reach, Status, Posture, bool, int]]] | None] = None
    """How everyone stood when engagements were last worked out, so that only what changes is looked at."""

    migrations: ClassVar = {1: _FROM_VERSION_1}
    former_table_rules: ClassVar = {"drop_foe_any_missile": True}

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

    @property
    def light(self) -> Light:
        return Light[self.lighting.name] if self.lighting else self.situation.light

    @property
    def anyone_hides(self) -> bool:
        """Whether anyone began in hiding or a referee could have hidden them, which gives nothing away."""
        return self.amended or self._any_began_hidden

    @cached_property
    def _any_began_hidden(self) -> bool:
        return any(entrant.hidden for entrant in self.setup.entrants)

    def target_of(self, option: Option) -> Fighter:
        assert option.target
        return self.fighters[option.target]

    def item(self, fighter: Fighter, item_id: str) -> Item:
        """One that the fighter carries, or that lies loose."""
        return next(item for item in (*fighter.items, *self.loose) if item.id == item_id)

    def opponents(self, fighter: Fighter) -> list[Fighter]:
        """Those whom it is engaged with."""
        return [self.fighters[foe] for foe in fighter.engaged]

    def afflict(self, fighter: Fighter, hindrance: Hindrance, turns: int) -> None:
        self._prolong(fighter, fighter.injuries.hindrances, hindrance, turns)

    def stun(self, fighter: Fighter, location: str, turns: int) -> None:
        self._prolong(fighter, fighter.injuries.stunned, location, turns)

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
        levels, exertion = fighter.injuries.blood_loss + fighter.injuries.sickness, fighter.injuries.exertion
        if exertion and not self.enchanted(fighter, SpellEffect.VIGOR):
            levels += exertion
        return _FRESH.shift(levels) if levels else _FRESH
