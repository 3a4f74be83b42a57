"""Amendments to who stands where."""

from __future__ import annotations

from itertools import count
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool

from game.core.amendments.base import (
    BaseAmendment,
    Place,
    Words,
    check_room,
    fighting,
    named,
    need,
    present,
)
from game.core.battle import Battle
from game.core.content import Profile, slug, unknown
from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, done
from game.core.room import make_room, part
from game.core.sides import MOST_FIGHTERS, Entrant
from game.core.start import enlist


class Move(BaseAmendment):
    """Nobody reacts to it, and a rider and its mount go together."""

    change: Literal["move"] = "move"
    fighter: str
    cell: Place

    def check(self, battle: Battle[Any]) -> None:
        fighter = present(battle, self.fighter)
        check_room(battle, self.cell, fighter.size, battle.fighters[fighter.carrying or fighter.id])

    def play(self, battle: Battle[Any]) -> Flow[None]:
        fighter = named(battle, self.fighter)
        fighter = battle.fighters[fighter.carrying or fighter.id]
        self.announce(battle, f"{fighter.name} is moved to {self.cell}", fighter)
        battle.tell(Kind.MOVE, actor=fighter, cells=(fighter.cell, self.cell))
        battle.place(fighter, self.cell)
        battle.ledger.captors.pop(fighter.id, None)
        return done()


class Add(BaseAmendment):
    change: Literal["add"] = "add"
    side: str
    kind: str
    """The id of one of the battle's kinds of fighter, or an archetype."""
    cell: Place
    name: Annotated[Words, Field(max_length=60)] = ""
    hidden: StrictBool = False

    def check(self, battle: Battle[Any]) -> None:
        need(self.side in battle.setup.camps, unknown("side", self.side, list(battle.setup.camps)))
        need(len(battle.fighters) < MOST_FIGHTERS, f"a battle holds at most {MOST_FIGHTERS} fighters")
        check_room(battle, self.cell, self._profile(battle).cells)

    def play(self, battle: Battle[Any]) -> Flow[None]:
        setup, profile = battle.setup, self._profile(battle)
        name = self._free_name(battle, self.name if slug(self.name) else profile.name)
        heroes = all(each.hero for each in setup.entrants if each.side == self.side and not each.carrying)
        entrant = Entrant(
            id=slug(name), name=name, side=self.side, profile=profile, cell=self.cell, hero=heroes
        )
        newcomer = battle.fighters[entrant.id] = enlist(setup, entrant)
        newcomer.hidden = newcomer.kept_hidden = self.hidden
        if foe := min(battle.known_foes(newcomer), key=lambda f: battle.gap(newcomer, f), default=None):
            newcomer.facing = battle.board.grid.direction(self.cell, foe.cell)
        self.announce(battle, f"{name} is added to {setup.side(self.side).name} at {self.cell}", newcomer)
        battle.tell(Kind.STATUS, actor=newcomer, callout="Arrives")
        return setup.rules.refereeing.join(battle, newcomer)

    def _profile(self, battle: Battle[Any]) -> Profile:
        profiles = battle.setup.content.all(Profile)
        kinds: dict[str, Profile] = {p.archetype: p for p in reversed(list(profiles.values())) if p.archetype}
        kinds |= profiles
        if found := kinds.get(self.kind) or kinds.get(slug(self.kind)):
            return found
        raise ValueError(unknown("kind of fighter", self.kind, list(kinds)))

    def _free_name(self, battle: Battle[Any], name: str) -> str:
        used = {*battle.fighters, *battle.features, *(slug(each.name) for each in battle.fighters.values())}
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(each for each in names if slug(each) not in used)


class Remove(BaseAmendment):
    """It counts as out of the fight, but not as having got away. Its rider or mount stays."""

    change: Literal["remove"] = "remove"
    fighter: str

    def check(self, battle: Battle[Any]) -> None:
        named(battle, self.fighter)

    def play(self, battle: Battle[Any]) -> Flow[None]:
        fighter = named(battle, self.fighter)
        self.announce(battle, f"{fighter.name} is removed", fighter)
        rider = battle.fighters[fighter.carrying or fighter.id]
        if rider.carried_by:
            part(battle, rider)
        battle.ledger.captors.pop(fighter.id, None)
        if battle.known(fighter, None):
            battle.tell(Kind.STATUS, actor=fighter, status=Status.FLED)
        battle.confiding = ()
        fighter.status, fighter.removed, fighter.hidden = Status.FLED, True, False
        if rider.on_board:
            make_room(battle, rider)
        battle.setup.rules.refereeing.put_out(battle, fighter, Status.FLED)
        return done()


class Hide(BaseAmendment):
    """With its rider or mount, and even in the open, until it gives itself away or is found."""

    change: Literal["hide"] = "hide"
    fighter: str

    def check(self, battle: Battle[Any]) -> None:
        fighter = fighting(battle, self.fighter)
        need(not fighter.hidden, f"{fighter.name} is hidden already")
        bearers = {*battle.ledger.captors.values(), *(each.carrier for each in battle.features.values())}
        burdened = any(each.id in bearers for each in battle.with_partner(fighter))
        need(not burdened, f"{fighter.name} cannot hide with a prize or a captive")

    def play(self, battle: Battle[Any]) -> Flow[None]:
        fighter = named(battle, self.fighter)
        self.announce(battle, f"{fighter.name} is lost from sight", fighter, callout="Hidden")
        for each in battle.with_partner(fighter):
            each.hidden = each.kept_hidden = True
        return done()


class Reveal(BaseAmendment):
    change: Literal["reveal"] = "reveal"
    fighter: str

    def check(self, battle: Battle[Any]) -> None:
        fighter = present(battle, self.fighter)
        need(fighter.hidden, f"{fighter.name} is not hidden")

    def play(self, battle: Battle[Any]) -> Flow[None]:
        fighter = named(battle, self.fighter)
        battle.reveal(fighter)
        self.announce(battle, f"{fighter.name} is revealed", fighter)
        return done()
