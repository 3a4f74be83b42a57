"""What every Stunt shares, and those played on an enemy: a shove, a trip and a handful of sand."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.map.terrain import Water
from game.core.questions import Flow, Intent, Option, Price
from game.core.ruleset import Harm, Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import face, push, push_cells
from game.rules.mythwatch.content import Stat, Talent
from game.rules.mythwatch.play.dice_pools import NORMAL, Check, Tally, pool, roll_pool
from game.rules.mythwatch.play.reach import touches
from game.rules.mythwatch.play.resolve import suffer, toll
from game.rules.mythwatch.state import NO_POINTS, ONE_POINT, Battle, Fighter

MIGHTY_SHOVE = 4
"""The hits that push two squares."""
SAND_RANGE = 2
LOOSE_GROUND = ("sand", "rubble")
DUNKING = Harm("deep water")


@dataclass(frozen=True, slots=True)
class Stunt:
    deed: str
    """It follows "tries to"."""
    check: Check
    effect: str
    """What success brings, in a few words."""

    def option(
        self,
        option_id: str,
        intent: Intent,
        target: Fighter | None = None,
        cell: Cell | None = None,
        price: Price = ONE_POINT,
    ) -> Option[Self]:
        label, hint = self.deed[0].upper() + self.deed[1:], f"{self.check.brief}: {self.effect}"
        return Option(
            option_id, label, intent, target.id if target else None, cell, price, hint, payload=self
        )


def attempt(battle: Battle, fighter: Fighter, stunt: Stunt, foe: Fighter | None = None) -> Flow[int]:
    """Roll for a Stunt that has been paid for. Returns its hits, or 0 if it fails."""
    check = stunt.check
    purpose = f"{fighter.name} tries to {stunt.deed}"
    throw = yield from roll_pool(fighter, check.pool, purpose, check.threshold.total, against_foe=bool(foe))
    works = check.met_by(throw)
    battle.tell(
        Kind.STRIKE if foe else Kind.NOTE,
        f"{fighter.name} {'manages' if works else 'fails'} to {stunt.deed}",
        f"{throw} · {check}",
        fighter,
        foe,
        roll=check.shown(throw),
    )
    if not works:
        battle.tell(Kind.EFFECT, actor=fighter, callout="Fails")
    return throw.hits if works else 0


def trickery(fighter: Fighter, stat: Stat) -> Tally:
    """The dice for a Stunt against the enemy."""
    return pool(fighter, stat, ("Trickster", int(fighter.has(Talent.TRICKSTER))))


def defy(battle: Battle, fighter: Fighter) -> None:
    """Acting against the enemy gives away the hidden, and makes the Broken a threat."""
    battle.reveal(fighter)
    if fighter.broken and not fighter.defiant:
        fighter.defiant = True
        detail = "Until their next turn enemies may attack, and any loss Breaks them again"
        battle.tell(Kind.EFFECT, f"{fighter.name} is still a threat", detail, fighter, callout="Defiant")


def knock_prone(battle: Battle, fighter: Fighter) -> None:
    battle.reveal(fighter)
    fighter.prone = True
    battle.tell(
        Kind.EFFECT,
        f"{fighter.name} falls Prone",
        "−1 Defence until standing",
        fighter,
        callout="Prone",
        deed="fell Prone",
    )


def landing_harms(battle: Battle, victim: Fighter, cell: Cell) -> list[int]:
    """Each loss of Resolve that being pushed into this cell would bring."""
    harms = [
        Harm(battle.board[part].hazard) for part in battle.cells(victim, cell) if battle.board[part].hazard
    ][:1]
    if drop := battle.height(victim) - battle.board[cell].elevation:
        harms.append(Harm("fall", drop))
    if _dunks(battle, victim.cell, cell):
        harms.append(DUNKING)
    return [toll(harm) for harm in harms]


def worst_landing(battle: Battle, victim: Fighter, cells: list[Cell]) -> Cell:
    return max(cells, key=lambda cell: sum(landing_harms(battle, victim, cell)))


def shove_distance(hits: int) -> int:
    return 2 if hits >= MIGHTY_SHOVE else 1


def _dunks(battle: Battle, origin: Cell, cell: Cell) -> bool:
    """Into deep water from its bank. From higher up, the fall is what counts."""
    bank, ground = battle.board[origin], battle.board[cell]
    return ground.water is Water.DEEP and bank.water is not Water.DEEP and bank.elevation == ground.elevation


def _against_bulk(fighter: Fighter, foe: Fighter) -> Tally:
    return Tally(NORMAL, ("larger foe", int(foe.size > fighter.size)))


def _plan_shove(battle: Battle, fighter: Fighter, foe: Fighter) -> Stunt | None:
    if not push_cells(battle, fighter, foe):
        return None
    check = Check(trickery(fighter, Stat.BODY), _against_bulk(fighter, foe))
    return Stunt(f"shove {foe.name}", check, f"pushed 1 square, or 2 on {MIGHTY_SHOVE} hits")


def _shove(battle: Battle, fighter: Fighter, foe: Fighter, hits: int) -> Flow[None]:
    for _ in range(shove_distance(hits)):
        origin, before = foe.cell, foe.resolve
        yield from push(battle, fighter, foe, 1)
        if _dunks(battle, origin, foe.cell):
            yield from suffer(battle, foe, DUNKING)
        if foe.resolve < before or not foe.threat:
            break


def _plan_trip(battle: Battle, fighter: Fighter, foe: Fighter) -> Stunt | None:
    check = Check(trickery(fighter, Stat.AGILITY), _against_bulk(fighter, foe))
    return None if foe.prone else Stunt(f"trip {foe.name}", check, "Prone, at −1 Defence")


def _trip(battle: Battle, fighter: Fighter, foe: Fighter, hits: int) -> Flow[None]:
    knock_prone(battle, foe)
    yield from ()


def _plan_sand(battle: Battle, fighter: Fighter, foe: Fighter) -> Stunt | None:
    ground = battle.board[fighter.cell]
    if foe.dazzled or not fighter.profile.hands or ground.water is not Water.NONE:
        return None
    threshold = Tally(NORMAL, (f"on {ground.name}", -(ground.name in LOOSE_GROUND)))
    check = Check(trickery(fighter, Stat.AGILITY), threshold)
    return Stunt(f"throw sand at {foe.name}", check, "Dazzled, at −2 dice on the next roll")


def _dazzle(battle: Battle, fighter: Fighter, foe: Fighter, hits: int) -> Flow[None]:
    foe.dazzled = True
    battle.tell(Kind.EFFECT, f"{foe.name} is Dazzled", "−2 dice on the next roll", foe, callout="Dazzled")
    yield from ()


def _trick(
    verb: Verb,
    reach: int,
    plan: Callable[[Battle, Fighter, Fighter], Stunt | None],
    succeed: Callable[[Battle, Fighter, Fighter, int], Flow[None]],
    needs: str,
) -> Action[Battle, Fighter, Stunt]:
    def offer(battle: Battle, fighter: Fighter) -> Offer[Stunt]:
        if not battle.points(fighter):
            return NO_POINTS
        options = [
            stunt.option(f"{verb.id}:{foe.id}", Intent.HINDER, foe)
            for foe in battle.known_foes(fighter)
            if touches(battle, fighter, battle.cells(foe), reach) and (stunt := plan(battle, fighter, foe))
        ]
        return options or needs

    def play(battle: Battle, fighter: Fighter, option: Option[Stunt]) -> Flow[None]:
        foe = battle.fighters[str(option.target)]
        battle.spend_point()
        defy(battle, fighter)
        face(battle, fighter, foe)
        if hits := (yield from attempt(battle, fighter, option.payload, foe)):
            yield from succeed(battle, fighter, foe, hits)

    return Action(verb, offer, play)


SHOVE = _trick(
    Verb(
        "shove", "Shove", "arrow_expand_right", "Body Stunt: push a foe back, off a ledge if you can.", slot=7
    ),
    1,
    _plan_shove,
    _shove,
    "It needs an adjacent enemy with room behind them.",
)
TRIP = _trick(
    Verb("trip", "Trip", "karate", "Agility Stunt: knock a foe Prone, at −1 Defence.", slot=8),
    1,
    _plan_trip,
    _trip,
    "It needs an adjacent enemy who is standing.",
)
THROW_SAND = _trick(
    Verb(
        "throw-sand", "Throw sand", "weather_dust", "Agility Stunt: a foe’s next roll loses 2 dice.", slot=6
    ),
    SAND_RANGE,
    _plan_sand,
    _dazzle,
    f"It needs a hand, dry ground, and an enemy within {SAND_RANGE} squares who is not yet Dazzled.",
)
