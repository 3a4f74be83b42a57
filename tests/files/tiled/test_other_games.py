"""Maps as other games' authors make them."""

import json

import pytest

from game.core.map.deployment import UNPAINTED
from game.core.map.paths import explore
from game.core.map.terrain import OPEN, WALL, Water
from game.core.rng import Rng
from game.files.errors import BadFile
from game.files.tiled import read_board, read_board_report
from tests.files.tiled.sample_maps import element, objects, properties, thing, tile, tileset
from tests.files.tiled.sketches import (
    CASES,
    CLEAR,
    FLOWER,
    GRASS,
    POST,
    STONE,
    WATER,
    box,
    diagram,
    drawn,
    sketch,
)

GROUND = drawn("Ground", "gggg")


def walls(board):
    return {cell for cell, terrain in board.terrain.items() if terrain.blocks_movement}


def group(name, *layers, **attributes):
    return element("group", *layers, name=name, **attributes)


@pytest.mark.parametrize(
    "name",
    [
        "blank-filler.tmx",
        "visible-collision.tmx",
        "tile-shapes.tmx",
        "layer-class.tmx",
        "old-tileproperties.json",
    ],
)
def test_the_post_alone_is_wall(name):
    board = read_board(CASES / name)
    assert {cell: each for cell, each in board.terrain.items() if each != OPEN} == dict.fromkeys(POST, WALL)


def test_two_lines_make_a_corridor_that_nobody_can_leave():
    board = read_board(CASES / "edge-line.tmx")
    assert not walls(board)
    assert set(explore(board, [(0, 3)], 99).costs) == {(x, 3) for x in range(12)}


def test_a_houses_floor_is_no_wall():
    assert set(read_board(CASES / "house-floor.tmx").terrain.values()) == {OPEN}


def test_land_that_is_drawn_over_a_sea_is_dry():
    terrain = list(read_board(CASES / "sea-under-land.tmx").terrain.values())
    assert (sum(each.water is Water.DEEP for each in terrain), terrain.count(OPEN)) == (36, 60)


@pytest.mark.parametrize(
    ("name", "noted"), [("shop-price.tmx", '"cost"'), ("unused-tileset.tmx", "gone.png")]
)
def test_what_plays_no_part_gets_a_note(name, noted):
    report = read_board_report(CASES / name)
    assert set(report.board.terrain.values()) == {OPEN}
    assert sum(noted in note for note in report.assumptions) == 1


LAYERED = {
    "a clear tile fills the walls": ([GROUND, drawn("walls", "_s__")], ".#.."),
    "an opaque tile fills the obstacles": ([GROUND, drawn("obstacles", "1s11")], ".#.."),
    "one tile is all that the walls have": ([drawn("Walls", "ssss")], "...."),
    "a collision layer marks the free cells too": ([GROUND, drawn("Collision", "11m1", visible=0)], "..#."),
    "collisions are marked with a clear tile": ([GROUND, drawn("Collision", " _  ")], ".#.."),
    "a collision layer is all clear": ([GROUND, drawn("Collision", "____")], "...."),
    "a secret way through a wall": (
        [GROUND, drawn("Walls", "ss  "), drawn("Blocked", "m  m", visible=0)],
        "#..#",
    ),
    "the collision layer lies lowest": (
        [drawn("Collision", "m   "), GROUND, drawn("Bridge", "11  ")],
        "#...",
    ),
    "an empty collision layer": ([GROUND, drawn("Walls", "s   "), drawn("Collision", "    ")], "#..."),
    "collisions of one kind": ([GROUND, drawn("Walls", "s   "), drawn("Water collision", "   m")], "#..+"),
    "one can shoot over a blocked lake": (
        [GROUND, drawn("Water", "ww  "), drawn("Collision", "m  m")],
        "+~.#",
    ),
    "and past a blocked tree": ([GROUND, drawn("Trees", "11  "), drawn("Collision", "m   ")], "+..."),
    "collisions in a group": ([GROUND, group("Collisions", drawn("Layer 1", "m   "), visible=0)], "#..."),
    "a group that is overhead": ([GROUND, group("Above", drawn("Trees", "1   "))], "...."),
    "a group's class": ([GROUND, group("G", drawn("Layer 1", " s  "), class_="Solid")], ".#.."),
    "a floor in a house's group": ([group("House", drawn("Floor", "ggg "), drawn("Sides", "s   "))], "#..."),
    "a layer that says it collides": ([GROUND, drawn("L2", "s   ", properties(collides=True))], "#..."),
    "a layer that says it does not": ([GROUND, drawn("Walls", "s   ", properties(collidable=False))], "...."),
    "a layer that is not walkable": ([GROUND, drawn("Not walkable", "s   ")], "#..."),
    "a hidden layer shows where to walk": ([GROUND, drawn("Walkable", " mm ", visible=0)], "#..#"),
    "shapes show where to walk": ([GROUND, objects(box(16, 0, 48, 16), name="navmesh")], "#..."),
    "art that is walkable": ([GROUND, drawn("Walkable", " 1  ")], "...."),
    "a bridge": ([GROUND, drawn("River", " ww "), drawn("River bridge", " f  ")], "..~."),
    "a pier": ([drawn("Sea", "wwww"), drawn("Docks", "ff  ")], "..~~"),
    "stairs": ([GROUND, drawn("Cliffs", "ss  "), drawn("Stairs", " 1  ")], "#..."),
    "an island with no name": ([drawn("Ocean", "wwww"), drawn("Tile Layer 2", " gg ")], "~..~"),
    "lilies and foam": ([drawn("Lake", "wwww"), drawn("Props", "f   "), drawn("Foam", " 1  ")], "~~~~"),
    "hidden land": ([drawn("Lake", "wwww"), drawn("Ground", "gg  ", visible=0)], "~~~~"),
    "hidden water marks the art above": ([drawn("Water", "m   ", visible=0), drawn("Art", "wggg")], "~..."),
    "a roof over water": ([drawn("Water", "ww  "), drawn("Roof", "1   ")], "~~.."),
    "rooms cut in the rock": ([drawn("Walls", "ssss"), drawn("Floor", " gg ")], "#..#"),
    "a window in a wall": ([GROUND, drawn("Walls", "ss  "), drawn("Windows", "1   ")], "##.."),
    "an object that is named wall": ([GROUND, objects(box(0, 0, 16, 16, name="wall"))], "#..."),
    "a way into a house": ([GROUND, objects(box(0, 0, 16, 16, type="HouseEntrance"))], "...."),
    "a trigger among the collisions": (
        [GROUND, objects(box(0, 0, 16, 16), box(32, 0, 16, 16, type="trigger"), name="Collision")],
        "#...",
    ),
}


@pytest.mark.parametrize("case", LAYERED)
def test_layers_mean_what_their_author_meant(tmp_path, case):
    layers, expected = LAYERED[case]
    assert diagram(read_board(sketch(tmp_path, *layers))) == expected


@pytest.mark.parametrize(
    "name",
    [
        "Roofs",
        "Above Player",
        "Tree tops",
        "Fringe",
        "floor_house",
        "Forest floor",
        "Wall decorations",
        "Sea sounds",
    ],
)
def test_a_layer_of_this_name_is_in_nobodys_way(tmp_path, name):
    assert set(read_board(sketch(tmp_path, GROUND, drawn(name, "1   "))).terrain.values()) == {OPEN}


def test_rock_all_round_a_room_is_not_taken_for_the_filler(tmp_path):
    rows = "/".join(["s" * 8, *["ss1111ss"] * 3, "s" * 8])
    board = read_board(sketch(tmp_path, drawn("Walls", rows), size=(8, 5)))
    assert diagram(board) == rows.replace("s", "#").replace("1", ".")


def test_a_filler_is_found_where_the_level_is_smaller_than_its_map(tmp_path):
    ground, obstacles = drawn("Ground", "gggggg  /gggggg  "), drawn("Obstacles", "11s111  /111111  ")
    assert diagram(read_board(sketch(tmp_path, ground, obstacles, size=(8, 2)))) == "..#...../........"


def test_nobody_starts_where_only_blank_tiles_lie(tmp_path):
    void = element("tile", id=STONE, type="void")
    board = read_board(sketch(tmp_path, drawn("Ground", "g_sg"), drawn("obstacles", "____"), tiles=[void]))
    assert list(board.terrain.values()) == [OPEN, UNPAINTED, UNPAINTED, OPEN]


@pytest.mark.parametrize(
    "said",
    [
        {"collides": True},
        {"isSolid": "true"},
        {"blocked": ""},
        {"ge_collide": True},
        {"Collision": 1},
        {"walkable": False},
        {"Passable": "F"},
        {"can_walk": "no"},
        {"type": "wall"},
        {"collides": True, "cost": 2},
        {"walkable": False, "terrain": "mountain", "cost": 0},
    ],
    ids=str,
)
def test_a_tile_says_in_its_games_words_that_it_is_solid(tmp_path, said):
    assert (
        diagram(read_board(sketch(tmp_path, drawn("World", "gsgg"), tiles=[tile(STONE, **said)]))) == ".#.."
    )


@pytest.mark.parametrize(
    ("tiles", "layers", "expected"),
    [
        ([tile(GRASS, walkable=True)], [drawn("Walls", "sg  ")], "#..."),
        ([tile(STONE, solid=True)], [GROUND, drawn("Walls", "s1  ")], "#..."),
        ([tile(STONE, solid=True)], [GROUND, drawn("Above", "s   "), drawn("Decor", " s  ")], ".#.."),
        ([tile(WATER, solid=True)], [drawn("Water", "www "), drawn("Bridges", " 1  ")], "+.+."),
        ([tile(WATER, solid=True)], [drawn("Base", "wwww"), drawn("Layer 2", " gg ")], "#..#"),
        (
            [tile(STONE, solid=True), tile(FLOWER, walkable=True)],
            [drawn("A", "sggg"), drawn("B", "f   ")],
            "#...",
        ),
        ([tile(CLEAR, solid=True)], [GROUND, drawn("Meta", "_   ")], "#..."),
        ([element("tile", id=STONE, type="void")], [GROUND, drawn("obstacles", "ss1 ")], "..#."),
        ([element("tile", id=GRASS, type="floor")], [drawn("Buildings", "sg  ")], "#..."),
    ],
)
def test_what_a_tile_says_outranks_its_layers_name(tmp_path, tiles, layers, expected):
    assert diagram(read_board(sketch(tmp_path, *layers, tiles=tiles))) == expected


def test_a_collision_shape_round_the_whole_place_is_its_boundary(tmp_path):
    ring = objects(box(0, 0, 80, 32), name="Collision")
    board = read_board(sketch(tmp_path, ring, size=(6, 2)))
    assert (walls(board), set(board.borders)) == (set(), {((4, y), (5, y)) for y in range(2)})


def test_a_bridge_does_not_open_a_collision_line_but_open_terrain_does(tmp_path):
    line = objects(thing(element("polyline", points="0,0 0,16"), x=16, y=0), name="Collision")
    assert read_board(sketch(tmp_path, line, drawn("Bridge", "1111"))).borders
    assert not read_board(sketch(tmp_path, line, drawn("Gate", "1111", properties(terrain="open")))).borders


@pytest.mark.parametrize(
    "said",
    [{"cost": 0}, {"cost": 1.5}, {"cover": 0.25}, {"elevation": 1200}, {"water": "salt"}, {"lit": "torch"}],
    ids=str,
)
def test_another_games_value_under_one_of_our_names_is_noted_with_the_right_form(tmp_path, said):
    report = read_board_report(sketch(tmp_path, GROUND, tiles=[tile(GRASS, **said)]))
    assert set(report.board.terrain.values()) == {OPEN}
    (note,) = (note for note in report.assumptions if f'property "{next(iter(said))}"' in note)
    assert "(map.tmx:" in note and "should be" in note


def test_a_few_of_our_words_among_another_games_terrain_do_not_make_its_slips_ours(tmp_path):
    kinds = [tile(GRASS, terrain="sandy"), tile(WATER, terrain="mountain"), tile(FLOWER, terrain="snow")]
    assert diagram(read_board(sketch(tmp_path, GROUND, tiles=kinds))) == "...."


@pytest.mark.parametrize(
    "sign", [properties(metres_per_cell=2), objects(thing(properties(terrain="rubble")))]
)
def test_the_same_value_is_refused_in_a_map_made_for_this_game(tmp_path, sign):
    with pytest.raises(BadFile, match='property "cost": should be a whole number from 1 to 99, not "250"'):
        read_board(sketch(tmp_path, sign, GROUND, tiles=[tile(GRASS, cost=250)]))


@pytest.mark.parametrize(("name", "cost", "expected"), [("Items", 5, 1), ("Things", 40, 1), ("Mud", 3, 3)])
def test_an_objects_cost_is_a_price_if_it_is_high_or_among_wares(tmp_path, name, cost, expected):
    priced = objects(box(0, 0, 16, 16, properties(cost=cost)), name=name)
    assert read_board(sketch(tmp_path, GROUND, priced))[0, 0].cost == expected


def collection(*images):
    tiles = (element("tile", element("image", source=name), id=n) for n, name in enumerate(images))
    return element("tileset", *tiles, firstgid=20, name="props")


@pytest.mark.parametrize(
    "spare",
    [
        element("tileset", firstgid=20, source="gone.tsx"),
        tileset(image="gone.png", firstgid=20),
        collection("gone.png"),
    ],
)
def test_a_missing_file_is_refused_only_if_one_of_its_tiles_is_used(tmp_path, spare):
    assert any('"gone.' in note for note in read_board_report(sketch(tmp_path, spare, GROUND)).assumptions)
    with pytest.raises(BadFile, match='cannot find the file "gone'):
        read_board(sketch(tmp_path, spare, GROUND, objects(thing(gid=20))))


def test_a_hidden_pictures_file_may_be_missing(tmp_path):
    sketched = element("imagelayer", element("image", source="gone.png"), name="Sketch", visible=0)
    assert any(
        "gone.png" in note for note in read_board_report(sketch(tmp_path, GROUND, sketched)).assumptions
    )


@pytest.mark.parametrize("listed", [True, False])
def test_json_of_any_age_keeps_its_tiles_shapes_beside_their_properties(tmp_path, listed):
    fields = json.loads((CASES / "old-tileproperties.json").read_text())
    shapes = {
        "objectgroup": {"type": "objectgroup", "objects": [{"x": 0, "y": 0, "width": 16, "height": 16}]}
    }
    own = fields["tilesets"][0]
    own |= {"image": str(CASES / "t.png"), "tiles": [{"id": 2, **shapes}] if listed else {"2": shapes}}
    fields["layers"][0]["data"][0] = 3
    (tmp_path / "old.json").write_text(json.dumps(fields))
    assert walls(read_board(tmp_path / "old.json")) == {(0, 0)} | (set() if listed else POST)


@pytest.mark.parametrize("seed", range(30))
def test_whatever_else_a_map_has_its_collision_layer_alone_says_where_one_can_stand(tmp_path, seed):
    draw = Rng(f"layers/{seed}")
    names = [
        "Ground",
        "Walls",
        "Water",
        "Trees",
        "Bridge",
        "Houses",
        "Roof",
        "Stairs",
        "Layer 1",
        "obstacles",
    ]

    def rows(letters):
        return "/".join("".join(draw.choice(letters) for _ in range(6)) for _ in range(4))

    marks = "m" + rows("m  _")[1:-1] + " "
    layers = [drawn(draw.choice(names), rows(draw.choice(["s", "g_", " _gwsf1"]))) for _ in range(4)]
    layers.insert(draw.choice(range(5)), drawn("Collision", marks, visible=draw.choice([0, 1])))
    report = read_board_report(sketch(tmp_path, *layers, size=(6, 4)))
    marked = {(x, y) for y, row in enumerate(marks.split("/")) for x in range(6) if row[x] == "m"}
    assert walls(report.board) == marked
    assert sum(len(layer.cells) for layer in report.layers) == sum(
        each not in (OPEN, UNPAINTED) for each in report.board.terrain.values()
    )


@pytest.mark.parametrize("rock", [drawn("Walls", "ssss"), objects(box(0, 0, 64, 16), name="Walls")])
def test_rooms_that_open_terrain_cuts_out_of_solid_wall_keep_their_walls(tmp_path, rock):
    rooms = objects(box(16, 0, 32, 16, properties(terrain="open")))
    assert diagram(read_board(sketch(tmp_path, GROUND, rock, rooms))) == "#..#"


def test_a_layer_that_is_wholly_overlaid_is_still_named_for_what_it_is(tmp_path):
    water, _ = read_board_report(sketch(tmp_path, drawn("Water", "w   "), drawn("Collision", "m   "))).layers
    assert water.taken_for == "deep water that other layers overlay"
