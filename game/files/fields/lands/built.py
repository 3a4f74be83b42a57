"""Lands of walls and doors."""

from __future__ import annotations

from game.files.fields.sketch import ROWS, Sketch, around
from game.files.layouts.layout import Block, Floor


def village(sketch: Sketch) -> None:
    firsts = ("Nether", "Long", "Little", "Market", "Old", "Upper", "Church", "Far")
    lasts = ("Barley", "Thatcham", "Ashby", "Wickstow", "Harrow", "Oxley")
    sketch.name("well", ("meadow", "steppe", "autumn"), firsts, lasts)
    chance, (x, y) = sketch.chance, sketch.centre
    sketch.roads.append(sketch.highway(sketch.beside(-2, -1), sketch.beside(2, -1), wander=0.5))
    lane = [(x + chance.randint(-2, 2), -1), (x, y - 4), (x, y + 4), (x + chance.randint(-2, 2), ROWS)]
    sketch.roads.append(list(lane))
    sketch.kept.update(sketch.along(lane), around(sketch.centre, 2, 2).cells())
    sketch.floor(Floor.BROKEN_PAVING, around(sketch.centre, 2, 2).cells())
    sketch.put("well", (x, y + sketch.flank))

    uses = [_house, _house, _house, _house, _wheat, chance.choice((_house, _wheat)), _yard, _pond]
    inner, outer = chance.sample(uses[:4], 4), chance.sample(uses[4:], 4)
    quarters = [(across, way) for across in (-1, 1) for way in (-1, 1)]
    for far, chosen in ((3.5, inner), (8.5, outer)):
        for (across, way), use in zip(quarters, chosen, strict=True):
            if plot := _plot(sketch, x + across * far, way):
                use(sketch, plot)
    sketch.paint("tree", sketch.margin(0.7), over=["open"])
    for prop, across in (("cart", -5), ("crates", 5), ("hay", 7), ("crates", -3)):
        sketch.furnish(prop, sketch.near(sketch.beside(across, chance.choice((-2, 2))), 1))
    sketch.scatter("tree", 4)
    sketch.fill_pockets("tree")


def _plot(sketch: Sketch, column: float, way: int) -> Block | None:
    """As near to the street as there is room, on its north or south."""
    columns, rows = sketch.chance.choice(((4, 3), (4, 3), (3, 3), (4, 4), (3, 4)))
    left, y = round(column - (columns - 1) / 2), sketch.centre[1]
    for far in range(2, 8):
        plot = Block(left, y + far if way > 0 else y - far - rows + 1, columns, rows)
        free = sketch.kept.isdisjoint(plot.cells()) and sketch.taken.isdisjoint(plot.cells())
        if free and plot.row > 0 and plot.row + rows < ROWS:
            return plot
    return None


def _house(sketch: Sketch, plot: Block) -> None:
    """With a door on the street and another at the side, so that it is a way round."""
    chance, cells = sketch.chance, list(plot.cells())
    wall, floor = chance.choice(
        (("wall", Floor.PLANKING), ("wall", Floor.PAVING), ("planks", Floor.PLANKING))
    )
    pieces = sketch.enclose(cells, wall)
    street = plot.column + chance.randint(1, plot.columns - 2), sketch.centre[1]
    sketch.pierce(pieces, street, chance.choice(("door", "open-door")))
    sketch.pierce(pieces, (chance.choice((0, 2 * sketch.centre[0])), plot.row + 1), "door")
    sketch.floor(floor, cells)
    for prop in ("straw", "straw", "hay") if wall == "planks" else ("bedroll", "crates"):
        sketch.furnish(prop, chance.choice(cells), reach=0)
    sketch.taken.update(cells)
    sketch.kept.update(sketch.rim(cells))


def _wheat(sketch: Sketch, plot: Block) -> None:
    cells = sketch.paint("undergrowth", plot.cells())
    sketch.floor(Floor.WHEAT, cells)
    _fence_in(sketch, plot)


def _yard(sketch: Sketch, plot: Block) -> None:
    cells = list(plot.cells())
    sketch.floor(Floor.EARTH, cells)
    for prop in ("hay", "hay", "straw", "straw"):
        sketch.furnish(prop, sketch.chance.choice(cells), reach=0)
    _fence_in(sketch, plot)


def _fence_in(sketch: Sketch, plot: Block) -> None:
    pieces = sketch.enclose(plot.cells(), "fence")
    sketch.pierce(pieces, (plot.column + 1, sketch.centre[1]))
    sketch.taken.update(plot.cells())


def _pond(sketch: Sketch, plot: Block) -> None:
    middle = plot.column + (plot.columns - 1) / 2, plot.row + (plot.rows - 1) / 2
    sketch.paint("shallows", sketch.blob(middle, 2, 1.6))
    sketch.paint("deep-water", sketch.blob(middle, 1, 0.8))


def ruin(sketch: Sketch) -> None:
    firsts = ("Fallen", "Burnt", "Nameless", "Ivied", "Sunken", "Broken", "Silent", "Forsaken")
    sketch.name("altar", ("autumn", "highland", "moor"), firsts, ("Abbey", "Temple", "Hall", "Priory"))
    chance, (x, y) = sketch.chance, sketch.centre
    across, down = chance.choice(((5, 4), (4, 4), (4, 5), (5, 5)))
    road = sketch.highway(sketch.beside(-across, 0), sketch.beside(across, 0), wander=0)
    sketch.roads += [[*road[:3], road[4]], [road[5], *road[7:]]]
    for way in (-1, 1):
        breach = x + chance.randint(-2, 2), y + way * down
        outside = breach[0], breach[1] + way * 2
        sketch.byway((x - across - 2, outside[1] - way), outside, (x + across + 2, outside[1] - way))
        sketch.kept.update(sketch.along([outside, breach, sketch.centre]))
    hall, nave = around(sketch.centre, across, down), around(sketch.centre, across - 1, down - 1)
    inside, decay = set(nave.cells()), sketch.clouds(2.2)
    for cell in hall.cells():
        if cell not in inside:
            standing = ("rubble", "low-wall", "high-wall", "wall", "wall")[int(decay(*cell) * 5)]
            sketch.paint(standing, [cell])
    sketch.floor(Floor.BROKEN_PAVING, hall.cells())
    dais = list(Block(x - 1, y - 1 - (sketch.flank < 0), 3, 4).cells())
    sketch.lift(dais, 1)
    sketch.floor(Floor.PAVING, dais)
    sketch.put("altar", (x, y + 2 * sketch.flank))
    for column in range(x - across + 2, x + across - 1, 2):
        for row in (y - down + 2, y + down - 2):
            if chance.random() < 0.75 and abs(column - x) > 1:
                sketch.furnish("pillar", (column, row), reach=0)
            else:
                sketch.paint("rubble", [(column, row)])
    sketch.furnish("bones", sketch.near(sketch.centre, 3))

    for side in (-1, 1):
        middle = x + side * (across + 4), y + chance.choice((-6, -5, 5, 6))
        room = list(around(middle, 1, 1).cells())
        if sketch.taken.isdisjoint(room):
            pieces = sketch.enclose(room, chance.choice(("wall", "low-wall")))
            for toward in (sketch.centre, *(sketch.near(middle, 4) for _ in range(4))):
                sketch.pierce(pieces, toward)
            sketch.floor(Floor.BROKEN_PAVING, sketch.widened(room))
            sketch.taken.update(room)
    sketch.paint("tree", sketch.margin(1), over=["open"])
    for column, row in sketch.spots(4):
        length = chance.randint(2, 4)
        remnant = (
            Block(column - 1, row, length) if chance.random() < 0.6 else Block(column, row - 1, 1, length)
        )
        sketch.paint(chance.choice(("low-wall", "high-wall")), remnant.cells(), over=["open"])
    weeds = sketch.rim(sketch.cells("wall", "high-wall", "low-wall", "tree"))
    sketch.paint("undergrowth", sketch.some([cell for cell in weeds if cell not in inside], 0.14), ["open"])
    sketch.scatter("rubble", 3, clump=0.25)
    sketch.scatter("tree", 2)
    sketch.fill_pockets("tree")
