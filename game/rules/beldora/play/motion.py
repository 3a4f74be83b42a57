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
from game.rules.beldora.play.attack import (
    ReactionAttack,
    attack_in_reaction,
    opportunity_attack,
    reaction_option,
)
from game.rules.beldora.play.checks import check
from game.rules.beldora.play.effort import Effort
from game.rules.beldora.play.modifiers import PossibleAttack, possible_attack
from game.rules.beldora.play.reach import aims_at, reveal_the_seen, threat_range, threatens
from game.rules.beldora.state import Battle, Fighter, Gait
from game.rules.common.movement import cell_options, destinations, routes, walk
from game.rules.common.wording import counted
from game.rules.common.zones import ways_out

TILES_OF_MOTION = 2
"""House rule: a shorter move is only a shift of the feet."""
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
    walked = mover.walked + tiles
    if walked < TILES_OF_MOTION or mover.prone:
        return Gait.STILL
    return min(mover.paid_gait, Gait(min(Gait.SPRINT, 1 + (walked - 1) // battle.mount_or_self(mover).speed)))


def suppose_walk(battle: Battle, mover: Fighter, cell: Cell) -> None:
    if cell != mover.cell:
        mover.motion = motion_after(battle, mover, battle.board.grid.distance(mover.cell, cell))
        mover.crouched = False


def provoked(battle: Battle, mover: Fighter, reached: Routes) -> dict[Cell, list[Fighter]]:
    """For each place that has any, the foes who could attack the mover on its way there."""
    found: dict[Cell, list[Fighter]] = {}
    for foe in filter(effort.for_reaction, battle.opponents(mover)):
        out = ways_out(battle, mover, reached, foe, threat_range(foe), partial(threatens, battle, foe, mover))
        for cell in reached.costs if aims_at(battle, foe, mover) else out:
            found.setdefault(cell, []).append(foe)
    return found


def warn(option: Option, foes: list[Fighter], preamble: str = "") -> None:
    option.provokes = tuple(foe.id for foe in foes)
    option.hint = f"{preamble}{' and '.join(foe.name for foe in foes)} may attack you on the way."


def warn_of_foes(battle: Battle, mover: Fighter, reached: Routes, options: Sequence[Option]) -> None:
    foes = provoked(battle, mover, reached)
    for option in options if foes else ():
        if option.cell in foes:
            warn(option, foes[option.cell])


def choose_cell(
    battle: Battle, mover: Fighter, where: Decision[None], cells: list[Cell], reached: Routes, hint: str
) -> Flow[Cell]:
    options = cell_options(where.kind, cells, reached)
    for option in options:
        option.hint = hint
    if where in (DASH_TO, SPRINT_TO):
        warn_of_foes(battle, mover, reached, options)
    cell = (yield from where.ask(mover, f"{where.kind.capitalize().replace('-', ' ')} where?", options)).cell
    assert cell
    return cell


def travel(
    battle: Battle, mover: Fighter, reached: Routes, cell: Cell, *, careful: bool = False
) -> Flow[None]:
    """Spend movement on going to a cell. A `careful` move provokes nothing and does not count as moving."""
    path, start, was_prone = reached.path(cell), mover.cell, mover.prone
    legs = battle.mount_or_self(mover)
    apart = [foe for foe in battle.opponents(mover) if foe.holding and not _in_contact(battle, mover, foe)]
    offered: list[Fighter] = []
    crossed: list[Skill] = []
    mover.owes_move, mover.crouched, mover.aiming_at = False, False, None
    mover.motion = Gait.STILL if careful else motion_after(battle, mover, len(path))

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
    for foe in battle.foes(mover):
        if foe in offered or foe.carrying or not foe.fighting:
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


def _use_held_action(battle: Battle, holder: Fighter, comer: Fighter) -> Flow[bool]:
    """House rule: whoever held an Action may meet an oncoming foe with a blow, or dash out of its way.

    Returns whether it struck, for only one such blow meets each move.
    """
    if not holder.holding or holder.broken or effort.for_reaction(holder) is not Effort.REACTION:
        return False
    tiles = 0 if holder.prone else battle.mount_or_self(holder).speed
    reached = routes(battle, holder, tiles, flying=holder.flying)
    cells = [at for at in destinations(battle, holder, reached) if not threatens(battle, comer, holder, at)]
    options: list[Option[PossibleAttack | None]] = []
    if possible := possible_attack(battle, holder, comer, [holder.wielded]):
        options.append(reaction_option(battle, possible, "strike-first", Effort.REACTION))
    price, hint = Effort.REACTION.price, "Run up to your speed, provoking nothing, and stay in motion."
    if cells:
        options.append(Option("dash-away", "Dash away", Intent.RETREAT, price=price, hint=hint))
    options.append(Option("decline", "Stand fast", Intent.PASS, hint="Keep the Reaction for a defence."))
    chosen = yield from HELD_ACTION.ask(holder, f"{comer.name} closes in. Use the held Action?", options)
    if chosen.intent is Intent.PASS:
        return False
    holder.holding = False
    if chosen.payload:
        yield from attack_in_reaction(battle, chosen.payload, chosen.verb, Effort.REACTION)
        return True
    effort.spend(battle, holder, Effort.REACTION)
    cell = yield from choose_cell(battle, holder, DASH_AWAY_TO, cells, reached, hint)
    battle.tell(Kind.EFFECT, f"{holder.name} dashes away", "Reaction", holder, callout="Dash")
    holder.motion, holder.crouched = Gait.DASH, False
    yield from walk(battle, holder, reached.path(cell), flying=holder.flying)
    return False
