"""Lands of cliffs and pits."""

from __future__ import annotations

from game.core.map.grid import Cell
from game.files.fields.sketch import Sketch
from game.files.layouts.layout import Floor


def snowy_pass(sketch: Sketch) -> None:
    firsts = ("Wolf", "Frost", "Eagle’s", "Pedlar’s", "White", "Dead Man’s", "Ibex", "Howling")
    sketch.name("gate", ("snow",), firsts, ("Pass", "Gap", "Saddle", "Stair"))
    chance, (x, y), uphill = sketch.chance, sketch.centre, sketch.flank
    sketch.roads.append(sketch.highway(sketch.beside(-2, 0), sketch.beside(2, 0)))
    crags, brink = sketch.wave(0.8, 9), sketch.wave(0.8, 10)

    def beyond(across: float, row: float, way: int) -> float:
        """How far outside the floor of the pass, which is narrowest in the middle."""
        spine = y + (sketch.east[1] - y) * (across - x) / (sketch.east[0] - x)
        edge = crags(across) if way == uphill else brink(across)
        return (row - spine) * way - 2.5 - min(0.035 * (across - x) ** 2, 2.2) + edge

    def slope(least: float, way: int) -> list[Cell]:
        return [
            cell
            for cell in sketch.where(lambda across, row: beyond(across, row, way) > least)
            if cell not in sketch.kept
        ]

    ledge = slope(0, uphill)
    sketch.lift(ledge, 1)
    sketch.lift(slope(3, uphill), 3)
    wooded = sketch.clouds(3)
    sketch.paint("tree", [cell for cell in slope(4, uphill) if wooded(*cell) > 0.4])
    length, far_side = chance.uniform(6, 9), set(slope(chance.uniform(2.6, 3.4), -uphill))
    drop = [cell for cell in slope(0.4, -uphill) if cell not in far_side and abs(cell[0] - x) < length]
    if chance.random() < 0.65:
        sketch.paint("chasm", drop)
    else:
        sketch.paint("shallows", drop)
        sketch.paint("deep-water", [cell for cell in drop if beyond(*cell, -uphill) > 1.2])
    sketch.paint("tree", [cell for cell in sorted(far_side) if wooded(*cell) > 0.35], over=["open"])
    sketch.paint("tree", sketch.some(sketch.margin(0.6), 0.8), over=["open"])

    gate = [(x, y + aside * uphill) for aside in (-3, -2, 2, 3)]
    sketch.paint(chance.choice(("wall", "high-wall")), gate, over=["open"])
    sketch.floor(Floor.BROKEN_PAVING, sketch.blob(sketch.centre, 3, 2.2))
    sketch.camp(sketch.beside(chance.choice((-5, 5)), 4.4), "tent", "crates")
    sketch.scatter("boulder", 6, clump=0.15)
    sketch.paint(
        "scramble",
        sketch.some([cell for cell in sketch.rim(ledge) if cell not in sketch.kept], 0.2),
        ["open"],
    )
    sketch.fill_pockets("tree")


def cave(sketch: Sketch) -> None:
    firsts = ("Troll", "Bat", "Echoing", "Bear’s", "Glimmer", "Miners’", "Weeping", "Bone")
    sketch.name("lair", ("cave",), firsts, ("Cave", "Hollow", "Deep", "Delve"))
    chance = sketch.chance
    sketch.highway(wander=2.2)
    hollow = [*sketch.blob(sketch.centre, 3.8, 3)]
    for start in (sketch.west, sketch.east):
        hollow += sketch.blob(start, 2.6, 3.2)
    chambers, tunnels = [], []
    for across, aside in ((-4.5, 5.6), (4.5, 5.6), (chance.uniform(-2, 2), -5.8)):
        chambers.append(chamber := sketch.near(sketch.beside(across, aside), 0.8, 0.4))
        hollow += sketch.blob(chamber, chance.uniform(2.6, 3.6), 1.8)
        tunnels += sketch.along([chamber, sketch.centre])
    tunnels += sketch.along(sketch.byway(*chambers[:2]))
    bends = [sketch.near(sketch.beside(across, -5.2), 0.8) for across in (-7, 7)]
    crawl = sketch.along(sketch.byway(bends[0], chambers[2], bends[1]))
    hollow += [*tunnels, *sketch.some(sketch.rim(tunnels), 0.35)]
    roomy = set(hollow)
    sketch.paint("wall", [cell for cell in sketch.places if cell not in roomy])
    rock = set(sketch.cells("wall"))
    tight = [cell for cell in crawl if {(cell[0], cell[1] - 1), (cell[0], cell[1] + 1)} <= rock]
    sketch.paint("crawlway", tight)

    pool, pit, ledge = chance.sample(chambers, 3)
    sketch.paint("shallows", sketch.blob(pool, 2.3, 1.6), over=["open"])
    sketch.paint("deep-water", sketch.blob(pool, 1.6, 1.2), over=["shallows"])
    outward = 1 if pit[1] > sketch.centre[1] else -1
    sketch.paint("chasm", sketch.blob((pit[0], pit[1] + outward), 2.4, 1.5))
    sketch.paint("chasm", sketch.blob(sketch.beside(chance.choice((-3, 3)), -2.6), 1.5, 1.1))
    sketch.lift(sketch.blob(ledge, 3.2, 2), 1)
    sketch.camp(ledge, "bedroll", "crates")
    sketch.floor(Floor.EARTH, sketch.blob(sketch.centre, 1.8, 1.5))
    for prop in ("straw", "straw", "straw", "bones", "bones"):
        sketch.furnish(prop, sketch.near(sketch.centre, 1.6))
    sketch.scatter("boulder", 3)
    sketch.paint("rubble", sketch.some(sketch.rim(sketch.cells("wall")), 0.05), over=["open"])
    sketch.fill_pockets("wall")
