"""Crossing the field: motion levels, climbs and swims, and the reactions that a move draws."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.map.terrain import Footing, Water
from game.core.questions import Decision, Flow, Intent, Option, Role
from game.rules.beldora.content import Skill
from game.rules.beldora.play import effort
from game.rules.beldora.play.attack import ReactionAttack, opportunity_attack, respond, responses
from game.rules.beldora.play.checks import check
from game.rules.beldora.play.effort import Effort
from game.rules.beldora.play.reach import (
    aims_at,
    hazard_at,
    in_reach,
    reach_with,
    reveal_the_seen,
    threat_range,
    threatens,
)
from game.rules.beldora.state import Battle, Fighter, Gait
from game.rules.common.movement import cell_options, destinations, routes, walk
from game.rules.common.wording import counted
from game.rules.common.zones import ways_out

CROSSING_DC = 10

HELD_ACTION = ReactionAttack("held-action", Role.REACTION)
DASH_AWAY_TO = Decision[None]("dash-away", Role.FOLLOW_UP)
DASH_TO = Decision[None]("dash", Role.FOLLOW_UP)
SPRINT_TO = Decision[None]("sprint", Role.FOLLOW_UP)
WITHDRAW_TO = Decision[None]("withdraw", Role.FOLLOW_UP)
TUMBLE_TO = Decision[None]("tumble", Role.FOLLOW_UP)


def moves(battle: Battle, mover: Fighter, tiles: int) -> tuple[list[Cell], Routes]:
    """Where so many tiles of movement could end, and by which ways."""
    reached = routes(battle, mover, min(tiles, 1) if mover.prone else tiles, flying=mover.flying)
    cells = destinations(battle, mover, reached)
    if mover.owes_move:
        cells = [cell for cell in cells if reached.previous[cell] != mover.cell]
    return cells, reached


def straight(battle: Battle, mover: Fighter, reached: Routes, cell: Cell) -> bool:
    """Whether the way there makes no detour."""
    return len(reached.path(cell)) == battle.board.grid.distance(mover.cell, cell)


def motion_after(battle: Battle, mover: Fighter, tiles: int) -> Gait:
    """The motion that so many more tiles this turn amount to."""
    return Gait.STILL if mover.prone else battle.gait_over(mover, mover.walked + tiles)


def suppose_walk(battle: Battle, mover: Fighter, cell: Cell) -> None:
    if cell != mover.cell:
        reached = routes(battle, mover, mover.movement, flying=mover.flying)
        tiles = (
            len(reached.path(cell)) if cell in reached.costs else battle.board.grid.distance(mover.cell, cell)
        )
        mover.motion, mover.crouched = motion_after(battle, mover, tiles), False


def provoked(battle: Battle, mover: Fighter, reached: Routes) -> dict[Cell, list[Fighter]]:
    """For each place that has any, the foes who could attack the mover on its way there."""
    found: dict[Cell, list[Fighter]] = {}
    for foe in () if mover.hidden else filter(effort.for_reaction, battle.opponents(mover)):
        out = ways_out(battle, mover, reached, foe, threat_range(foe), partial(threatens, battle, foe, mover))
        for cell in reached.costs if aims_at(battle, foe, mover) else out:
            found.setdefault(cell, []).append(foe)
    return found


def _met(battle: Battle, mover: Fighter, reached: Routes) -> dict[Cell, list[Fighter]]:
    """For each place that has any, the foes whose held Action could strike the mover as it arrives."""
    found: dict[Cell, list[Fighter]] = {}
    for foe in _lying_in_wait(battle, mover):
        reach = reach_with(foe, foe.wielded.weapon)
        contact = min(reach, max(threat_range(foe), threat_range(mover)))
        for cell in battle.board.grid.within(foe.cell, contact + foe.size + mover.size - 2):
            if contact and cell in reached.costs and in_reach(battle, mover, foe, contact, cell):
                found.setdefault(cell, []).append(foe)
    return found


class Perils:
    """The foes and the hazards on the way to each place. A `careful` move draws no attack by leaving."""

    def __init__(self, battle: Battle, mover: Fighter, reached: Routes, *, careful: bool = False) -> None:
        self._reached = reached
        self._on_the_way = {} if careful else provoked(battle, mover, reached)
        self._on_arrival = _met(battle, mover, reached) if battle.acts(mover) else {}
        self._hazards = {cell: each for cell in reached.costs if (each := hazard_at(battle, mover, cell))}

    def mark(self, option: Option, cell: Cell) -> None:
        passed, waiting = self._on_the_way.get(cell, []), self._on_arrival.get(cell, [])
        if self._hazards:
            option.hazard = next(filter(None, map(self._hazards.get, self._reached.path(cell))), "")
        if passed or waiting or option.hazard:
            option.provokes = tuple(foe.id for foe in dict.fromkeys(passed + waiting))
            warnings = (
                passed and f"{_names(passed)} may attack you on the way.",
                waiting and f"{_names(waiting)} may strike first as you arrive.",
                option.hazard and f"The way leads through {option.hazard}.",
            )
            option.hint = " ".join(each for each in (option.hint, *warnings) if each)

    def mark_all(self, options: Sequence[Option]) -> None:
        for option in options:
            assert option.cell
            self.mark(option, option.cell)


def _names(foes: list[Fighter]) -> str:
    return " and ".join(foe.name for foe in foes)


def choose_cell(
    battle: Battle, mover: Fighter, where: Decision[None], cells: list[Cell], reached: Routes, hint: str
) -> Flow[Cell]:
    options = cell_options(battle, mover, where.kind, cells, reached)
    for option in options:
        option.hint = hint
    Perils(battle, mover, reached, careful=where not in (DASH_TO, SPRINT_TO)).mark_all(options)
    cell = (yield from where.ask(mover, f"{where.kind.capitalize().replace('-', ' ')} where?", options)).cell
    assert cell
    return cell


def travel(
    battle: Battle, mover: Fighter, reached: Routes, cell: Cell, *, careful: bool = False
) -> Flow[None]:
    """Spend movement on going to a cell.

    House rule: a `careful` move is positioning, which provokes nothing and leaves motion as it was.
    """
    path, start, was_prone = reached.path(cell), mover.cell, mover.prone
    legs = battle.mount_or_self(mover)
    apart = _lying_in_wait(battle, mover)
    offered: list[Fighter] = []
    crossed: list[Skill] = []
    mover.owes_move, mover.crouched, mover.aiming_at = False, False, None
    if not careful:
        mover.motion = motion_after(battle, mover, len(path))

    def before_step(step: Cell) -> Flow[bool]:
        if not careful and not mover.hidden:
            yield from _provoke(battle, mover, step, offered)
        if not mover.fighting or mover.prone != was_prone or battle.mount_or_self(mover) is not legs:
            return False
        if mover.flying:
            return True
        if any(battle.gap(mover, foe, step) == 0 for foe in battle.opponents(mover)):
            return False
        return (yield from _cross(battle, mover, step, crossed))

    entered = yield from walk(battle, mover, path, before_step, flying=mover.flying)
    if not mover.fighting:
        return
    if not careful:
        mover.motion = motion_after(battle, mover, entered)
        mover.walked += entered
        legs.sprinted |= mover.motion is Gait.SPRINT
    if entered:
        mover.movement = 0 if was_prone else max(0, mover.movement - reached.costs[path[entered - 1]])
        gait = f"In motion, level {mover.motion:d}" if mover.motion else ""
        going = "flies" if mover.flying else "rides" if mover.carried_by else "moves"
        deed = "crawls" if was_prone else going
        battle.tell(Kind.NOTE, f"{mover.name} {deed} {counted(entered, 'tile')}", gait, mover)
    reveal_the_seen(battle)
    for foe in apart:
        if mover.fighting and mover.cell != start and not mover.hidden and _in_contact(battle, mover, foe):
            met = yield from _use_held_action(battle, foe, mover)
            if met:
                break


def _provoke(battle: Battle, mover: Fighter, step: Cell, offered: list[Fighter]) -> Flow[None]:
    here = mover.cell
    for foe in battle.foes(mover):
        if foe in offered or foe.carrying or not foe.fighting or mover.cell != here:
            continue
        if aims_at(battle, foe, mover):
            offered.append(foe)
            yield from opportunity_attack(battle, foe, mover, "moves under your aim")
        elif threatens(battle, foe, mover) and not threatens(battle, foe, mover, step):
            offered.append(foe)
            yield from opportunity_attack(battle, foe, mover, "leaves your threat range")


def _cross(battle: Battle, mover: Fighter, step: Cell, crossed: list[Skill]) -> Flow[bool]:
    """Deep water and steep slopes each take one check a move. Failure ends the turn's movement."""
    ground = battle.board[step]
    skill, aim = (Skill.SWIMMING, "swim") if ground.water is Water.DEEP else (Skill.CLIMBING, "climb")
    if (ground.water is not Water.DEEP and ground.footing is not Footing.CLIMBING) or skill in crossed:
        return True
    crossed.append(skill)
    passed = yield from check(battle, battle.mount_or_self(mover), skill, CROSSING_DC, aim)
    if not passed:
        mover.movement = 0
    return passed


def _in_contact(battle: Battle, one: Fighter, other: Fighter) -> bool:
    return threatens(battle, one, other) or threatens(battle, other, one)


def _can_use_held_action(holder: Fighter) -> bool:
    return holder.holding and not holder.broken and effort.for_reaction(holder) is Effort.REACTION


def _lying_in_wait(battle: Battle, mover: Fighter) -> list[Fighter]:
    holders = filter(_can_use_held_action, battle.opponents(mover))
    return [foe for foe in holders if not _in_contact(battle, mover, foe)]


def _use_held_action(battle: Battle, holder: Fighter, comer: Fighter) -> Flow[bool]:
    """House rule: whoever held an Action may meet an oncoming foe with a blow or a manoeuvre, or dash away.

    Returns whether it struck, for only one such blow meets each move.
    """
    if not _can_use_held_action(holder):
        return False
    tiles = 0 if holder.prone else battle.mount_or_self(holder).speed
    reached = routes(battle, holder, tiles, flying=holder.flying)
    cells = [at for at in destinations(battle, holder, reached) if not threatens(battle, comer, holder, at)]
    options = responses(battle, holder, comer, "strike-first", Effort.REACTION)
    price, hint = Effort.REACTION.price, "Run up to your speed, provoking nothing, and stay in motion."
    if cells:
        options.append(Option("dash-away", "Dash away", Intent.RETREAT, price=price, hint=hint))
    options.append(Option("decline", "Stand fast", Intent.PASS, hint="Keep the Reaction for a defence."))
    chosen = yield from HELD_ACTION.ask(holder, f"{comer.name} closes in. Use the held Action?", options)
    if chosen.intent is Intent.PASS:
        return False
    holder.holding = False
    if chosen.payload:
        yield from respond(battle, holder, chosen.payload, chosen.verb, Effort.REACTION)
        return True
    effort.spend(battle, holder, Effort.REACTION)
    cell = yield from choose_cell(battle, holder, DASH_AWAY_TO, cells, reached, hint)
    battle.tell(Kind.EFFECT, f"{holder.name} dashes away", "Reaction", holder, callout="Dash")
    holder.motion, holder.crouched = Gait.DASH, False
    yield from walk(battle, holder, reached.path(cell), flying=holder.flying)
    return False
