"""Lands where water decides the way."""

from __future__ import annotations

from game.files.fields.sketch import COLUMNS, ROWS, Sketch
from game.files.layouts.layout import Block, Floor

_GROUND = ("open", "sand", "undergrowth")


def ford(sketch: Sketch) -> None:
    firsts = ("Heron", "Otter", "Alder", "Drovers’", "Cold", "Widow’s", "Salmon", "Miller’s")
    sketch.name("ford", ("meadow", "meadow", "autumn", "highland"), firsts, ("Ford", "Crossing", "Wade"))
    chance, (x, y) = sketch.chance, sketch.centre
    bend, swell, slant = sketch.wave(2.2, 17), sketch.wave(0.5, 9), chance.uniform(-0.3, 0.3)

    def stream(row: float) -> float:
        return x + bend(row) - bend(y) + slant * (row - y)

    sketch.roads.append(sketch.highway())
    river = sketch.where(lambda across, row: abs(across - stream(row)) < 1.8 + swell(row))
    sketch.paint("shallows", [*river, *sketch.blob(sketch.centre, 3.2, 2.6)])
    sketch.paint("deep-water", [cell for cell in river if abs(cell[1] - y) > 2])
    sketch.paint("sand", sketch.some(sketch.rim(sketch.blob(sketch.centre, 3, 2.4)), 0.7), over=["open"])
    sketch.paint("sand", sketch.blob(sketch.centre, 1.2, 1.1))

    row = y + sketch.flank * chance.randint(5, 6)
    span = [cell for cell in river if cell[1] == row]
    sketch.paint("open", span)
    if sketch.lattice.hexagonal or chance.random() < 0.4:
        sketch.floor(Floor.BOARDWALK, span)
    else:
        sketch.floors[Floor.STONE_BRIDGE].append(Block(*span[0], len(span)))
    sketch.taken.update(span)
    left, right = span[0][0], span[-1][0]
    path = sketch.byway((left - 3, row), (left - 1, row), (right + 1, row), (right + 3, row))
    sketch.roads += [path[:3], path[3:]]

    cover = chance.choice(("", "", "undergrowth", "tree"))
    for bank in (-1, 1):
        patch = sketch.blob(sketch.near(sketch.beside(bank * 5.6, -4.8), 1, 0.6), chance.uniform(2, 3), 1.9)
        patch = [cell for cell in patch if sketch.brushes[cell] == "open" and cell not in sketch.kept]
        if cover:
            sketch.paint(cover, sketch.some(patch, 0.75))
        else:
            sketch.lift(patch, 1)
        wall = [sketch.near(sketch.beside(bank * 5.2, aside), 0.4, 0.2) for aside in (1.6, 3.8)]
        sketch.paint("rubble", sketch.some(sketch.rim(sketch.along(wall)), 0.2), over=["open"])
        sketch.paint("low-wall", sketch.along(wall), over=_GROUND)
    sketch.paint("tree", sketch.margin(1.3), over=["open"])
    sketch.furnish("cart", sketch.near(sketch.beside(chance.choice((-7, 7)), 2), 1))
    if chance.random() < 0.5:
        sketch.camp(sketch.beside(chance.choice((-9, 9)), -5), "tent", "bedroll")
    sketch.scatter("boulder", 3)
    sketch.scatter("tree", 2)
    sketch.paint("undergrowth", sketch.some(sketch.rim(sketch.cells("tree", "deep-water")), 0.2), ["open"])
    sketch.fill_pockets("tree")


def marsh(sketch: Sketch) -> None:
    firsts = ("Eel", "Bittern", "Black", "Leech", "Sallow", "Drowned", "Rush", "Wisp")
    sketch.name("island", ("marsh",), firsts, ("Fen", "Mire", "Marsh", "Carr"))
    chance, (x, y) = sketch.chance, sketch.centre
    causeway = sketch.along(sketch.highway(wander=1.8))
    isles = [sketch.near(sketch.beside(across, -5.2), 1.2, 0.6) for across in (-4, 4)]
    hut = Block(x - 2 + chance.randint(0, 1), y + 5 * sketch.flank - 1, 4, 3)
    sketch.kept.update(sketch.along([sketch.centre, (x, hut.row + 1)]))
    duckboards = sketch.along(sketch.byway(*isles)[1:3])
    sketch.kept.update(sketch.along([isles[0], sketch.centre, isles[1]]))

    depth = sketch.clouds(3.1)
    sketch.paint("shallows", sketch.where(lambda *place: depth(*place) < 0.76))
    sketch.paint("deep-water", sketch.where(lambda *place: depth(*place) < 0.4))
    dry = [*sketch.blob(sketch.centre, 2.5, 2.1), *hut.cells(), *sketch.some(sketch.rim(hut.cells()), 0.6)]
    dry += [cell for start in (sketch.west, sketch.east) for cell in sketch.blob(start, 2.2, 3.1)]
    sketch.paint("open", [*dry, *(cell for isle in isles for cell in sketch.blob(isle, 2.1, 1.5))])
    planked = sketch.paint("open", [*causeway, *duckboards], over=["shallows"])
    sketch.floor(Floor.BOARDWALK, planked)
    sketch.taken.update(planked)

    pieces = sketch.enclose(hut.cells(), "planks")
    sketch.pierce(pieces, sketch.centre, "open-door")
    sketch.pierce(pieces, (chance.choice((0, COLUMNS)), hut.row + 1), "door")
    sketch.floor(Floor.PLANKING, hut.cells())
    sketch.furnish("bedroll", (hut.column + 1, hut.row + 1))
    sketch.furnish("crates", (hut.column + 3, hut.row + 1 + sketch.flank), reach=0)
    sketch.taken.update(hut.cells())
    sketch.furnish("boat", sketch.beside(chance.choice((-6, 6)), 5), on=("shallows", "deep-water"))
    sketch.furnish("menhir", sketch.beside(0, -2))
    sketch.furnish("bones", sketch.centre)
    sketch.furnish("log", chance.choice(isles))
    sketch.paint("tree", sketch.some(sketch.margin(1.4), 0.85), over=["open"])
    for tussock in sketch.spots(6, on=["shallows"]):
        sketch.paint("open", [tussock, *sketch.some(sketch.rim([tussock]), 0.5)], over=["shallows"])
        sketch.paint(chance.choice(("tree", "undergrowth")), [tussock])
    reeds = [cell for cell in sketch.rim(sketch.cells("shallows", "deep-water")) if cell not in sketch.kept]
    sketch.paint("undergrowth", sketch.some(reeds, 0.5), over=["open"])


def shore(sketch: Sketch) -> None:
    firsts = ("Gull", "Seal", "Wreckers’", "Herring", "Cockle", "Grey", "Smugglers’", "Kelp")
    sketch.name("wreck", ("shore",), firsts, ("Strand", "Sands", "Bay", "Cove"))
    chance, (x, y), seaward = sketch.chance, sketch.centre, sketch.flank
    tide, turf, bay = sketch.wave(1.1, 13), sketch.wave(1.2, 11), chance.uniform(-0.012, 0.02)

    def offshore(across: float, row: float) -> float:
        return (row - y) * seaward - 3.4 + tide(across) - bay * (across - x) ** 2

    def inland(across: float, row: float) -> float:
        return (y - row) * seaward - 3.6 + turf(across)

    sketch.highway(sketch.beside(0, -1))
    sand = sketch.where(lambda *place: inland(*place) < 0)
    sketch.brushes.update(dict.fromkeys(sand, "sand"))
    sketch.paint("shallows", sketch.where(lambda *place: offshore(*place) > 0))
    sketch.paint("deep-water", sketch.where(lambda *place: offshore(*place) > 2.1))
    sketch.put("boat", (x - 1, y + 2 * seaward))
    for across in (-3, 3):
        sketch.furnish("crates", sketch.near(sketch.beside(across, 1.5), 0.8))
    sketch.furnish("bones", sketch.centre)
    for across in (-5, 5):
        dune = sketch.blob(sketch.near(sketch.beside(across, -5), 1.5, 0.5), chance.uniform(2.4, 3.4), 1.6)
        sketch.lift([cell for cell in dune if cell not in sketch.kept], 1)
        sketch.paint("undergrowth", sketch.some(sketch.rim(dune), 0.25), over=["open"])
    reef = sketch.near(sketch.beside(chance.choice((-7, 7)), 4.5), 1.5, 0.5)
    rocks = sketch.paint("boulder", sketch.some(sketch.blob(reef, 1.4, 2.4), 0.6))
    sketch.paint("rubble", sketch.some(sketch.rim(rocks), 0.4), over=["sand"])
    if chance.random() < 0.6:
        sketch.furnish("boat", (COLUMNS - 1 - reef[0], reef[1]), on=("shallows", "deep-water"))
    sketch.paint("tree", [cell for cell in sketch.margin(1.7) if inland(*cell) > 0.6], over=["open"])
    sketch.camp((x, min(max(y - 5 * seaward, 2), ROWS - 3)), "tent", "bedroll")
    for pool in sketch.spots(1, on=["sand"]):
        sketch.paint(
            "shallows", [cell for cell in sketch.blob(pool, 1.2) if cell not in sketch.levels], ["sand"]
        )
    sketch.scatter("boulder", 4, on=["sand"], clump=0.15)
    for spot in sketch.spots(1, on=["sand"]):
        sketch.furnish("log", spot)
    sketch.fill_pockets("tree")
