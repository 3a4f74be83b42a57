"""A position that can be edited. Each edit gives a new one, so that undoing is keeping the old."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Any

from game.core.battle import Battle
from game.core.content import Profile, slug
from game.core.display.editing import Knob, Rating, WeaponChoice
from game.core.display.view import View
from game.core.features import furnished, with_doors_hung
from game.core.fighter import Status
from game.core.map.board import Board
from game.core.map.deployment import find_place, middle
from game.core.map.grid import Cell
from game.core.map.terrain import OPEN, Terrain
from game.core.questions import Intent
from game.core.ruleset import Ruleset
from game.core.setup import Opening, Setting, Setup
from game.core.sides import MOST_FIGHTERS, Entrant, mount_entrant
from game.core.start import begin, pose
from game.core.storage import clone
from game.files.content import base_id, overlaid
from game.match.timeline import Timeline
from game.match.vantage import Vantage


@dataclass(frozen=True, eq=False)
class Position:
    """An edit that cannot be made raises a ValueError that says why."""

    setup: Setup
    """It always has an opening."""
    past: Battle[Any] | None = None
    """The battle that it was taken from, whose wounds, spells and dropped weapons it keeps."""
    rearmed: tuple[str, ...] = ()
    """Those who have been given other gear since, and so bring nothing from that battle."""
    origin: Position | None = None
    """What it was made from by a change of system, for as long as it is not edited."""
    compromises: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What that change could not keep of each fighter, in sentences."""

    # Reading

    @property
    def rules(self) -> Ruleset[Any, Any]:
        return self.setup.rules

    @property
    def opening(self) -> Opening:
        assert self.setup.opening
        return self.setup.opening

    @property
    def battle(self) -> Battle[Any]:
        """For reading only."""
        return self._posed[0]

    @cached_property
    def fighters(self) -> dict[str, Entrant]:
        """Those who can be edited: everyone but the mounts."""
        return {entrant.id: entrant for entrant in self.setup.entrants if not entrant.carrying}

    @cached_property
    def vantage(self) -> Vantage:
        return Vantage(self.timeline(), None, self.battle)

    @cached_property
    def view(self) -> View:
        return self.vantage.view()

    def timeline(self) -> Timeline:
        """A battle that goes on from here."""
        return Timeline(clone(self.battle))

    def at_its_turn(self) -> Timeline:
        """The same, once any who must declare before the first to act have passed."""
        timeline = self.timeline()
        while (asked := timeline.question) and asked.secret and asked.fighter != self.opening.turn:
            timeline.answer(
                (asked.first(Intent.PASS) or self.rules.tactics.suggest(timeline.battle, asked)).id
            )
        return timeline

    def foes(self, fighter: str) -> list[str]:
        """The nearest first."""
        battle = self.battle
        own = battle.fighters[fighter]
        foes = (foe for foe in battle.foes(own) if foe.id in self.fighters)
        return [foe.id for foe in sorted(foes, key=lambda foe: battle.gap(own, foe))]

    def knobs(self, fighter: str) -> list[Knob]:
        return list(self.rules.editor.knobs(self.battle, self.battle.fighters[fighter]))

    def knob(self, fighter: str, knob_id: str) -> Knob | None:
        return next((knob for knob in self.knobs(fighter) if knob.id == knob_id), None)

    def weapon(self, fighter: str) -> WeaponChoice | None:
        """None for bare hands, teeth and claws."""
        editor = self.rules.editor
        own = editor.weapon_of(self.fighters[fighter].profile)
        return next((arm for arm in editor.weapons(self.setup.content) if arm.id == own), None)

    def shield(self, fighter: str) -> WeaponChoice | None:
        """Or the parrying weapon in its place."""
        editor = self.rules.editor
        own = editor.shield_of(self.fighters[fighter].profile)
        return next((each for each in editor.shields(self.setup.content) if each.id == own), None)

    def mount(self, fighter: str) -> Entrant | None:
        return next((each for each in self.setup.entrants if each.carrying == fighter), None)

    def has_room(self, fighter: str, cell: Cell) -> bool:
        battle = self.battle
        mover = battle.fighters[fighter]
        return battle.board.fits(cell, mover.size) and all(
            battle.occupant(part) in (None, mover) for part in battle.cells(mover, cell)
        )

    # Fighters

    def with_turn(self, fighter: str) -> Position:
        if fighter == self.opening.turn:
            return self
        turned = self.edited(opening=self.opening.model_copy(update={"turn": fighter}))
        origin = self.origin and self.origin.with_turn(fighter)
        return replace(turned, origin=origin, compromises=self.compromises)

    def moved(self, fighter: str, cell: Cell) -> Position:
        """It turns to its nearest foe. Nobody else turns, so that it can be put behind one."""
        if not self.has_room(fighter, cell):
            raise ValueError(f"There is no room for {self.fighters[fighter].name} there.")
        grid = self.setup.board.grid
        foes = [self.fighters[foe].cell for foe in self.foes(fighter)]
        nearest = min(foes, key=lambda foe: grid.span(cell, foe), default=cell)
        return self._changed(fighter, cell=cell, facing=grid.direction(cell, nearest))

    def turned(self, fighter: str, steps: int) -> Position:
        facing = (self.fighters[fighter].facing + steps) % self.setup.board.grid.directions
        return self._changed(fighter, facing=facing)

    def added(self, profile: Profile, side: str) -> Position:
        """The newcomer is the last of the entrants."""
        if len(self.setup.entrants) >= MOST_FIGHTERS:
            raise ValueError(f"A battle has room for {MOST_FIGHTERS} fighters at most.")
        names = (profile.name + f" {number}" * (number > 1) for number in count(1))
        name = next(name for name in names if slug(name) not in self.battle.fighters)
        friends = [each for each in self.fighters.values() if each.side == side]
        others = [each.cell for each in self.fighters.values() if each.side != side]
        cell = friends[0].cell
        newcomer = Entrant(
            id=slug(name),
            name=name,
            side=side,
            profile=profile,
            cell=cell,
            facing=self.setup.board.grid.direction(cell, middle(others)),
            hero=friends[0].hero,
        )
        return self.edited(entrants=(*self.setup.entrants, newcomer))

    def without(self, fighter: str) -> Position:
        gone = self.fighters[fighter]
        friends = [each.id for each in self.fighters.values() if each.side == gone.side and each is not gone]
        if not friends:
            raise ValueError(f"{gone.name} is the last of a side, and every side needs a fighter.")
        entrants = tuple(each for each in self.setup.entrants if fighter not in (each.id, each.carrying))
        turn = friends[0] if self.opening.turn == fighter else self.opening.turn
        return self.edited(entrants=entrants, opening=self.opening.model_copy(update={"turn": turn}))

    def with_profile(self, fighter: str, profile: Profile) -> Position:
        """The same name and place, as another kind of fighter."""
        settings = tuple(
            s for s in self.opening.settings if not s.toward or fighter not in (s.fighter, s.toward)
        )
        bare = replace(self.setup, opening=self.opening.model_copy(update={"settings": settings}))
        renewed = Position(bare, self.past, (*self.rearmed, fighter))
        return renewed._changed(fighter, profile=profile, wear=None)

    def armed(self, fighter: str, weapon: str) -> Position:
        profile = self.fighters[fighter].profile
        changes = self.rules.editor.armed(self.setup.content, profile, weapon)
        return self.with_profile(fighter, customised(self.setup, profile, fighter, changes))

    def shielded(self, fighter: str, shield: str) -> Position:
        """With this shield or parrying weapon in the other hand, or for "", nothing."""
        own, weapon = self.fighters[fighter], self.weapon(fighter)
        if shield and weapon and weapon.two_handed:
            raise ValueError(f"{own.name}’s {weapon.name.lower()} takes both hands.")
        if shield and not weapon and own.profile.evident_nature() == "beast":
            raise ValueError(f"{own.name} has no hands.")
        changes = self.rules.editor.shielded(own.profile, shield)
        return self.with_profile(fighter, customised(self.setup, own.profile, fighter, changes))

    def mounted(self, fighter: str, steed: Profile | None) -> Position:
        """On such a mount, or on foot."""
        rider = self.fighters[fighter]
        entrants = [each for each in self.setup.entrants if each.carrying != fighter]
        if steed and len(entrants) >= MOST_FIGHTERS:
            raise ValueError(f"A battle has room for {MOST_FIGHTERS} fighters at most.")
        mounts = [mount_entrant(rider, steed)] if steed else []
        upright = tuple(s for s in self.opening.settings if (s.fighter, s.knob) != (fighter, "posture"))
        saddled = Position(self.setup, self.past, (*self.rearmed, *(each.id for each in mounts)))
        opening = self.opening.model_copy(update={"settings": upright})
        return saddled.edited(entrants=(*entrants, *mounts), opening=opening)

    def rated(self, fighter: str, rating: Rating, value: int) -> Position:
        changes: Any = min(max(value, rating.least), rating.most)
        for name in reversed(rating.path):
            changes = {name: changes}
        return self._changed(
            fighter, profile=customised(self.setup, self.fighters[fighter].profile, fighter, changes)
        )

    def set(self, fighter: str, knob: Knob, value: str) -> Position:
        if knob.id == "posture" and value != knob.choices[0] and self.mount(fighter):
            raise ValueError(f"{self.fighters[fighter].name} is in the saddle. Take the mount away first.")
        pair = {fighter, knob.toward}
        kept = (s for s in self.opening.settings if s.knob != knob.id or {s.fighter, s.toward} != pair)
        setting = Setting(fighter=fighter, knob=knob.id, value=slug(value), toward=knob.toward)
        return self.edited(opening=self.opening.model_copy(update={"settings": (*kept, setting)}))

    # Ground

    def painted(self, cell: Cell, terrain: Terrain) -> Position:
        """As in Tiled, the ground keeps its level under all but open ground and the brushes of height."""
        board = self.setup.board
        if terrain != OPEN and not terrain.elevation:
            terrain = terrain.at_level(board[cell].elevation)
        if cell not in board or board[cell] == terrain:
            return self
        if terrain.blocks_movement and (occupant := self.battle.occupant(cell)):
            raise ValueError(f"{occupant.name} is standing there.")
        features = tuple(
            each
            for each in self.setup.features
            if (
                (cell not in each.border or not terrain.blocks_movement) if each.border else each.cell != cell
            )
        )
        return self.edited(board=board.altered({cell: terrain}), features=features)

    def edited(self, **changes: Any) -> Position:
        """With these fields of the setup changed, everyone on a free cell, and stale settings dropped."""
        setup = replace(self.setup, **changes)
        board, features = with_doors_hung(setup.board, setup.features, [side.id for side in setup.sides])
        standing = furnished(board, features)
        setup = replace(
            setup,
            board=board,
            features=features,
            entrants=_spaced_out(standing, setup.entrants),
            content=setup.content.plus(*(entrant.profile for entrant in setup.entrants)),
        )
        if any(setup.misfits()):
            setup = replace(setup, situation=setup.rules.situation())
        position = Position(setup, self.past, self.rearmed)
        if stale := position._posed[1]:
            settings = tuple(setting for setting in position.opening.settings if setting not in stale)
            return position.edited(opening=position.opening.model_copy(update={"settings": settings}))
        return position

    def _changed(self, fighter: str, **changes: Any) -> Position:
        entrants = (e.model_copy(update=changes) if e.id == fighter else e for e in self.setup.entrants)
        return self.edited(entrants=tuple(entrants))

    @cached_property
    def _posed(self) -> tuple[Battle[Any], Mapping[Setting, str]]:
        battle = begin(self.setup)
        for fighter in battle.fighters.values():
            self.rules.editor.ready(battle, fighter)
        if self.past:
            battle = self._with_its_past(battle, clone(self.past))
        return battle, pose(battle, self.opening)

    def _with_its_past(self, fresh: Battle[Any], battle: Battle[Any]) -> Battle[Any]:
        battle.setup, battle.features = self.setup, fresh.features
        battle.lay_ground()
        for fighter in battle.fighters.values():
            loose_steed = fighter.steed and not fighter.carrying
            if fighter.fighting and fighter.id not in fresh.fighters and not loose_steed:
                fighter.status, fighter.carrying = Status.FLED, None
        for name, twin in fresh.fighters.items():
            if name in self.rearmed or name not in battle.fighters:
                battle.fighters[name] = twin
            fighter = battle.fighters[name]
            fighter.profile, fighter.cell, fighter.facing = twin.profile, twin.cell, twin.facing
            fighter.carried_by, fighter.size = twin.carried_by, twin.size
        self.rules.play.settle(battle)
        return battle


def customised(setup: Setup, profile: Profile, fighter: str, changes: Mapping[str, Any]) -> Profile:
    """A profile of this fighter's own, with some fields changed."""
    fields = overlaid(profile, {**changes, "id": f"{base_id(profile)}#{fighter}"})
    return type(profile).model_validate(fields, context=setup.content)


def arms_of(setup: Setup) -> list[WeaponChoice]:
    """The shortest first, and missiles last. Weapons that share a name go by their ids."""
    arms = list(setup.rules.editor.weapons(setup.content))
    names = Counter(arm.name.casefold() for arm in arms)
    named = ((arm, arm.name if names[arm.name.casefold()] == 1 else arm.id.replace("-", " ")) for arm in arms)
    arms = [replace(arm, name=name[:1].upper() + name[1:]) for arm, name in named]
    return sorted(arms, key=lambda arm: (arm.length < 0, arm.length, arm.name))


def _spaced_out(board: Board, entrants: Iterable[Entrant]) -> tuple[Entrant, ...]:
    """Whoever has no room where it stands goes to the nearest place that has, with its mount."""
    entrants = tuple(entrants)
    sizes = {each.id: each.profile.cells for each in entrants}
    sizes |= {each.carrying: each.profile.cells for each in entrants if each.carrying}
    cells: dict[str, Cell] = {}
    taken: set[Cell] = set()
    for entrant in (each for each in entrants if not each.carrying):
        cell, size = entrant.cell, sizes[entrant.id]
        if not board.fits(cell, size) or not taken.isdisjoint(board.footprint(cell, size)):
            ground = (each for each in board.terrain if board.fits(each))
            nearest = min(ground, key=lambda each: board.grid.span(each, entrant.cell), default=cell)
            cell = find_place(board, [nearest], size, taken)
        cells[entrant.id] = cell
        taken.update(board.footprint(cell, size))
    return tuple(each.model_copy(update={"cell": cells[each.carrying or each.id]}) for each in entrants)
