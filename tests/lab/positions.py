"""Positions made with the lab's own edits."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

from game.core.content import Profile
from game.core.map.grid import HexGrid, SquareGrid
from game.core.map.terrain import OPEN
from game.core.storage import clone
from game.files.brushes import board_from_diagram, brushes
from game.lab.position import Position, arms_of
from game.lab.starting_positions import first_position, position_in
from game.lab.translation import archetype_profile, translated
from game.rules import ruleset

GRIDS = {"square": SquareGrid(), "hex": HexGrid()}
WIDTH, HEIGHT = 6, 4
_TERRAIN = ("wall", "low-wall", "high-wall", "fence", "rubble", "undergrowth", "rise")


def terrain(name):
    return brushes()[name].terrain


@cache
def opening(rules="mythras"):
    """Vesk's dagger at (11, 8), two cells from Aldric's long spear at (13, 8)."""
    return translated(first_position(), ruleset(rules))


@cache
def yard(rules, grid):
    board = board_from_diagram(["." * WIDTH] * HEIGHT, GRIDS[grid])
    return opening(rules).edited(board=board, scenery="")


def scattered(rules, grid, seed):
    """Two to four fighters with any weapons, places and facings, among a few obstacles."""
    chance, position = Random(seed), yard(rules, grid)
    for _ in range(chance.randrange(3)):
        ally = archetype_profile(
            position.setup.content, chance.choice(("sword-and-shield", "archer", "beast"))
        )
        position = position.added(ally, chance.choice(("blue", "orange")))
    cells = chance.sample(list(position.setup.board.terrain), 14)
    for fighter in list(position.fighters):
        if chance.random() < 0.5:
            position = position.armed(fighter, chance.choice(arms_of(position.setup)).id)
        position = position.moved(fighter, next(cell for cell in cells if position.has_room(fighter, cell)))
        position = position.turned(fighter, chance.choice((0, 0, 0, 2, 3)))
    for cell in cells[-chance.randrange(1, 6) :]:
        if not position.battle.occupant(cell):
            position = position.painted(cell, terrain(chance.choice(_TERRAIN)))
    for knob in position.knobs("vesk"):
        if knob.toward:
            position = position.set("vesk", knob, chance.choice(knob.choices))
    return position


@cache
def archery_range(rules, grid):
    """Vesk is an archer at the yard's left edge, and Aldric stands in its far corner."""
    position = yard(rules, grid)
    position = position.with_profile("vesk", archetype_profile(position.setup.content, "archer"))
    return position.moved("vesk", (0, 1)).moved("aldric", (WIDTH - 1, HEIGHT - 1))


def walled(position, seed):
    chance = Random(seed)
    for cell in chance.sample([(x, y) for x in range(2, WIDTH - 1) for y in range(HEIGHT)], 3):
        position = position.painted(cell, terrain(chance.choice(("wall", "low-wall", "high-wall"))))
    return position


def turned(position, fighter, **values):
    """With these knobs set, by their ids."""
    for name, value in values.items():
        position = position.set(fighter, position.knob(fighter, name), value)
    return position


def kind(position, name):
    return position.setup.content.get(Profile, name)


def rider():
    """Rolf, a lancer on a horse, seven cells from Aldric's long spear."""
    return position_in(Path(__file__).with_name("rider.yaml"))


def anyhow(rules, grid, seed):
    """Any two or three shipped fighters, with any gear, mounts and knobs, among obstacles and heights."""
    chance, position = Random(seed), scattered(rules, grid, seed)
    content, editor = position.setup.content, position.rules.editor
    kinds = [each for each in content.all(Profile).values() if "#" not in each.id and each.cells == 1]
    for fighter in ("vesk", "aldric"):
        if chance.random() < 0.6:
            position = position.with_profile(fighter, chance.choice(kinds))
        if chance.random() < 0.3:
            with suppress(ValueError):
                position = position.shielded(fighter, chance.choice(list(editor.shields(content))).id)
        if editor.has_mounts and chance.random() < 0.3:
            position = position.mounted(fighter, kind(position, "wolf" if rules == "mythus" else "horse"))
    cell = chance.choice(list(position.setup.board.terrain))
    position = position.painted(cell, OPEN.at_level(chance.choice((1, 3))))
    for fighter in ("vesk", "aldric"):
        for name in [knob.id for knob in position.knobs(fighter)]:
            if chance.random() < 0.25 and (knob := position.knob(fighter, name)):
                with suppress(ValueError):
                    position = position.set(fighter, knob, chance.choice(knob.choices))
    return position


def in_battle(position, change):
    """As if taken from a battle in which `change(battle, vesk, aldric)` had come about."""
    battle = clone(position.battle)
    change(battle, battle.fighters["vesk"], battle.fighters["aldric"])
    return Position(position.setup, battle).edited()
