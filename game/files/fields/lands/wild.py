"""Lands of trees and open hills."""

from __future__ import annotations

import math

from game.files.fields.sketch import Sketch
from game.files.layouts.layout import Floor


def forest(sketch: Sketch) -> None:
    firsts = ("Boar", "Outlaws’", "Owl", "Hangman’s", "Holly", "Badger", "Charcoal", "Hart")
    sketch.name("glade", ("forest", "forest", "forest", "autumn"), firsts, ("Wood", "Holt", "Glade", "Chase"))
    chance = sketch.chance
    sketch.roads.append(sketch.highway(wander=2))
    clearings = [*sketch.blob(sketch.centre, 3.8, 3.1)]
    for start in (sketch.west, sketch.east):
        clearings += sketch.blob(start, 2.4, 3)
    glades = []
    for aside in (5.5, -5.5):
        ends = [sketch.near(sketch.beside(across, aside * 0.85), 1, 0.8) for across in (-6, 6)]
        glade = sketch.near(sketch.beside(0, aside), 2, 0.4)
        trail = sketch.along(sketch.byway(ends[0], glade, ends[1])) + sketch.along([glade, sketch.centre])
        sketch.kept.update(trail)
        clearings += [*sketch.some(sketch.rim(trail), 0.4), *sketch.blob(glade, 3, 1.9)]
        glades.append(glade)
    cleared = set(clearings)
    sketch.paint("tree", [cell for cell in sketch.places if cell not in cleared])

    if chance.random() < 0.5:
        sketch.paint("shallows", pool := sketch.blob(glades[1], 1.9, 1.2))
        sketch.paint("undergrowth", sketch.some(sketch.rim(pool), 0.4), over=["open"])
    else:
        sketch.lift(sketch.blob(glades[1], 2.6, 1.6), 1)
    sketch.camp(
        sketch.near((glades[0][0] + chance.choice((-1, 1)), glades[0][1] + sketch.flank), 0.4), "tent"
    )
    if chance.random() < 0.5:
        sketch.floor(Floor.BROKEN_PAVING, sketch.blob(sketch.centre, 3, 2.6))
        things = ("altar", "menhir", "menhir", "menhir")
    else:
        things = ("cart", "crates", "crates", "bones")
    for prop, place in zip(things, ((0, -2), (-2, 2), (2, 2), (2, -2)), strict=True):
        sketch.furnish(prop, sketch.beside(*place), reach=1)
    sketch.furnish("log", sketch.near(sketch.beside(chance.choice((-5, 5)), -3), 1), reach=3)
    sketch.fill_pockets("tree")
    thick, verge = sketch.clouds(2.4), sketch.rim(sketch.cells("tree"))
    sketch.paint("undergrowth", [cell for cell in verge if thick(*cell) > 0.56], over=["open"])
    sketch.paint("roots", sketch.some(verge, 0.05), over=["open"])


def moor(sketch: Sketch) -> None:
    firsts = ("Raven", "Giant’s", "Gallows", "Curlew", "King’s", "Windy", "Hag", "Nine Maidens")
    sketch.name("stones", ("moor",), firsts, ("Moor", "Barrow", "Heath", "Down"))
    chance, (x, y) = sketch.chance, sketch.centre
    road = sketch.highway(sketch.beside(-3, 0), sketch.beside(3, 0))
    sketch.roads += [road[:4], road[6:]]
    hill = sketch.blob(sketch.centre, 5.3, 4.6)
    top = sketch.blob(sketch.centre, 2, 1.7)
    sketch.lift([*hill, *sketch.widened(sketch.widened(top))], 1)
    sketch.lift(top, 2)
    turn = chance.uniform(0, math.tau)
    for stone in range(12):
        way = turn + stone * math.tau / 12
        sketch.furnish("menhir", (x + 3.7 * math.cos(way), y + 3.3 * math.sin(way)), reach=0)
    sketch.furnish("bones", sketch.near(sketch.centre, 1))

    tarn = sketch.near(sketch.beside(chance.choice((-7, 7)), 6), 1, 0.5)
    sketch.paint("shallows", [cell for cell in sketch.blob(tarn, 2.8, 1.8) if cell not in sketch.levels])
    sketch.paint("deep-water", sketch.blob(tarn, 1.4, 0.9), over=["shallows"])
    fold = sketch.blob(sketch.near(sketch.beside(chance.choice((-7, 7)), -6), 1, 0.4), 2.2, 1.4)
    pieces = sketch.enclose([cell for cell in fold if cell not in sketch.kept] or fold, "low-wall")
    for toward in (sketch.centre, sketch.west, sketch.east):
        sketch.pierce(pieces, toward)
    for cell in chance.sample(fold, 2):
        sketch.furnish("straw", cell)
    sketch.taken.update(fold)
    sketch.paint("tree", sketch.margin(0.3), over=["open"])
    sketch.scatter("boulder", 4, clump=0.2)
    sketch.paint("rubble", sketch.some(sketch.rim(sketch.cells("boulder")), 0.08), over=["open"])
    sketch.scatter("undergrowth", 6, clump=0.6)
    sketch.fill_pockets("tree")
