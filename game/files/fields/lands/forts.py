"""Lands of ramparts and gates."""

from __future__ import annotations

from game.files.fields.sketch import Sketch, around
from game.files.layouts.layout import Block, Floor

_ACROSS, _DOWN = 5, 5
"""From the centre to the walls."""


def castle(sketch: Sketch) -> None:
    firsts = ("Raven", "Toll", "Winter", "Warden’s", "Black", "Hoar", "Gaunt", "Iron")
    sketch.name("bailey", ("snow",), firsts, ("Keep", "Castle", "Hold", "Ward"))
    chance, (x, y) = sketch.chance, sketch.centre
    walls = _ramparts(sketch, "wall", "high-wall")
    sketch.floor(Floor.BROKEN_PAVING, walls.cells())
    for across in (-_ACROSS, _ACROSS):
        for down in (-_DOWN, _DOWN):
            tower = Block(x + across - (across < 0), y + down - (down < 0), 2, 2)
            sketch.paint("wall", tower.cells())
    dais = list(Block(x - 2, y - 3 * sketch.flank - (sketch.flank > 0), 5, 2).cells())
    sketch.lift(dais, 1)
    sketch.floor(Floor.PAVING, dais)
    sketch.furnish("well", sketch.beside(chance.choice((-2, 2)), 3))
    sketch.furnish("crates", sketch.beside(chance.choice((-3, 3)), _DOWN - 1))

    brink = sketch.wave(0.7, 9)
    drop = sketch.where(
        lambda across, row: (
            abs(across - x) < _ACROSS + 4 and 0 < (y - row) * sketch.flank - _DOWN - 0.9 < 2.2 + brink(across)
        )
    )
    sketch.paint("chasm", drop, over=["open"])
    sketch.paint("tree", sketch.some(sketch.margin(1), 0.8), over=["open"])
    sketch.taken.update(walls.cells())
    sketch.scatter("boulder", 4, clump=0.15)
    sketch.fill_pockets("tree")


def stockade(sketch: Sketch) -> None:
    firsts = ("Reavers’", "Whale", "Tar", "Skerry", "Salt", "Oar", "Dragon", "Ebb")
    sketch.name("yard", ("shore",), firsts, ("Stockade", "Camp", "Haven", "Landing"))
    chance, y, tide = sketch.chance, sketch.centre[1], sketch.wave(0.7, 12)

    def offshore(across: float, row: float) -> float:
        return (y - row) * sketch.flank - _DOWN - 1.7 + tide(across)

    sketch.brushes.update(dict.fromkeys(sketch.where(lambda *place: offshore(*place) > -3), "sand"))
    walls = _ramparts(sketch, "planks", "fence")
    sketch.floor(Floor.EARTH, around(sketch.centre, _ACROSS - 2, _DOWN - 2).cells())
    sketch.paint("shallows", sketch.where(lambda *place: offshore(*place) > 0), over=["sand"])
    sketch.paint("deep-water", sketch.where(lambda *place: offshore(*place) > 1.6))
    for across in (-8, 0, 8):
        sketch.furnish("boat", sketch.near(sketch.beside(across, -_DOWN - 2), 1, 0), ("sand", "shallows"))
    sketch.camp(sketch.beside(0, -3))
    for side in (-1, 1):
        sketch.furnish("tent", sketch.beside(2.5 * side, 1 - _DOWN), reach=1)
    sketch.furnish("crates", sketch.beside(chance.choice((-3, 3)), _DOWN - 1))
    sketch.taken.update(walls.cells())
    sketch.paint("tree", sketch.margin(1.2), over=["open"])
    sketch.paint("undergrowth", sketch.some(sketch.rim(sketch.cells("tree")), 0.2), over=["open"])
    sketch.scatter("boulder", 3, on=["sand"])
    sketch.fill_pockets("tree")


def _ramparts(sketch: Sketch, wall: str, parapet: str) -> Block:
    """A gate at each end, between two steps to shoot from, and a postern on the flank."""
    (x, y), walls = sketch.centre, around(sketch.centre, _ACROSS, _DOWN)
    gates = [sketch.beside(across, 0) for across in (-_ACROSS - 2, _ACROSS + 2)]
    sketch.roads.append(sketch.highway(*gates, wander=0))
    sketch.kept -= {(x + across, y + down) for across in (-_ACROSS, _ACROSS) for down in (-3, -2, 2, 3)}
    postern = sketch.beside(0, _DOWN + 2)
    sketch.byway(sketch.beside(-_ACROSS - 3, _DOWN + 2), postern, sketch.beside(_ACROSS + 3, _DOWN + 2))
    sketch.kept.update(sketch.along([postern, sketch.centre]))
    inside = set(around(sketch.centre, _ACROSS - 1, _DOWN - 1).cells())
    sketch.paint(wall, [cell for cell in walls.cells() if cell not in inside])
    for across in (-1, 1):
        for down in (-3, 3):
            step = x + across * (_ACROSS - 1), y + down
            sketch.paint(parapet, [(x + across * _ACROSS, y + down)])
            sketch.lift([step], 1)
            sketch.taken.add(step)
    return walls
