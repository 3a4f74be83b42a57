import json

import pytest
from PIL import Image

from game.files.errors import BadFile
from game.files.tiled import read_board, read_map, read_tileset
from game.files.tiled.objects import Shape
from game.files.tiled.pictures import picture_size
from tests.files.tiled.sample_maps import (
    DIAGONAL,
    FLIP_X,
    FLIP_Y,
    PACKERS,
    TURN_120,
    chunks,
    csv,
    element,
    layer,
    needs_tiled,
    objects,
    packed,
    properties,
    run_tiled,
    thing,
    tile_ids,
    tileset,
    write_map,
    write_rich_map,
    write_sheet,
)

ROWS = [[1, 0, 2 | FLIP_X], [3 | FLIP_Y | DIAGONAL, 4 | TURN_120, 1]]
JSON_MAP = {
    "type": "map",
    "orientation": "orthogonal",
    "width": 3,
    "height": 2,
    "tilewidth": 16,
    "tileheight": 16,
}
JSON_TILESET = {"name": "sheet", "image": "sheet.png", "tilewidth": 16, "tileheight": 16}
ENCODINGS = {
    "csv": element("data", csv(ROWS), encoding="csv"),
    "xml": element("data", *(f'<tile gid="{gid}"/>' if gid else "<tile/>" for row in ROWS for gid in row)),
    **{
        f"base64 {packer}": element("data", packed(ROWS, packer), encoding="base64", compression=packer)
        for packer in PACKERS
    },
}


def write_json(folder, **fields):
    write_sheet(folder / "sheet.png")
    path = folder / "map.tmj"
    path.write_text(json.dumps({**JSON_MAP, "tilesets": [{"firstgid": 1, **JSON_TILESET}], **fields}))
    return path


def values(found):
    return {name: each.value for name, each in found.items()}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_gives_the_same_tiles_and_flags(tmp_path, encoding):
    tiled = read_map(write_map(tmp_path, tileset(), layer(ROWS, data=ENCODINGS[encoding])))
    assert tile_ids(tiled.layers[0]) == ROWS


@pytest.mark.parametrize(
    "data",
    [
        {"data": [*ROWS[0], *ROWS[1]]},
        {"data": packed(ROWS, "zstd"), "encoding": "base64", "compression": "zstd"},
    ],
)
def test_json_layers_are_lists_or_base64(tmp_path, data):
    path = write_json(tmp_path, layers=[{"type": "tilelayer", "width": 3, "height": 2, **data}])
    assert tile_ids(read_map(path).layers[0]) == ROWS


@needs_tiled
def test_tileds_own_json_export_gives_the_same_board(tmp_path):
    path = write_rich_map(tmp_path)
    run_tiled("tiled", "--export-map", "json", path, tmp_path / "map.json")
    first, second = read_board(path), read_board(tmp_path / "map.json")
    assert (second.terrain, second.zones, second.metres_per_cell) == (first.terrain, first.zones, 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("kind", ["xml", "json"])
def test_byte_order_marks_and_other_scripts_are_read(tmp_path, kind, encoding):
    if kind == "xml":
        path = write_map(tmp_path, objects(name="Forêt 森"), file="carte é.tmx")
        text = f'\r\n<?xml version="1.0" encoding="UTF-8"?>{path.read_text(encoding="utf-8")}'
    else:
        path = write_json(tmp_path, layers=[{"type": "objectgroup", "name": "Forêt 森"}])
        text = path.read_text()
    path.write_text(text, encoding=encoding)
    assert read_map(path).layers[0].name == "Forêt 森"


def test_an_infinite_map_is_the_box_round_its_tiles_and_objects_move_with_it(tmp_path):
    ground = chunks((-2, -2, [[0, 0], [0, 1]]), (0, 0, [[0, 2], [0, 0]]))
    path = write_map(
        tmp_path, tileset(), ground, chunks(name="Empty"), objects(thing(x=0, y=0)), infinite=1, width=9999
    )
    tiled = read_map(path)
    assert tile_ids(tiled.layers[0]) == [[1, 0, 0], [0, 0, 2]]
    assert tiled.origin == (-1, -1)
    assert tiled.objects[0].position == (16, 16)


def test_cropping_hexes_at_an_odd_row_keeps_their_neighbours(tmp_path):
    hexes = {"orientation": "hexagonal", "hexsidelength": 8, "staggeraxis": "y", "staggerindex": "odd"}
    board = read_board(write_map(tmp_path, tileset(), chunks((0, 1, [[1, 1], [1, 1]])), infinite=1, **hexes))
    # The file's row 1 is shifted right, so its first hex touches both of those below.
    assert {(0, 1), (1, 1)} <= set(board.grid.neighbours((0, 0)))


@pytest.mark.parametrize("file", ["tiles.tsx", "tiles.xml", "tiles.tsj", "tiles.json"])
def test_an_external_tileset_finds_its_image_from_its_own_folder(tmp_path, file):
    write_sheet(tmp_path / "art" / "own.png")
    as_json = json.dumps({**JSON_TILESET, "image": "own.png", "type": "tileset"})
    (tmp_path / "art" / file).write_text(as_json if "j" in file else tileset(image="own.png"))
    path = write_map(tmp_path, element("tileset", firstgid=1, source=f"ART\\{file.title()}"), layer(ROWS))
    assert read_map(path).layers[0][0, 0].tile.picture.path.samefile(tmp_path / "art" / "own.png")


def test_a_wide_margin_does_not_add_a_column(tmp_path):
    write_sheet(tmp_path / "sheet.png", margin=10, spacing=2)
    tiled = read_map(write_map(tmp_path, tileset(margin=10, spacing=2), layer(ROWS)))
    assert tiled.layers[0][0, 1].tile.area == (10, 28, 16, 16)


def test_an_image_is_cut_by_its_real_size_and_the_difference_is_noted(tmp_path):
    image = element("image", source="sheet.png", width=64, height=16)
    tiled = read_map(
        write_map(tmp_path, element("tileset", image, firstgid=1, tilewidth=16, tileheight=16), layer(ROWS))
    )
    assert tiled.layers[0][0, 1].tile.area == (0, 16, 16, 16)
    assert "sheet.png is 32 by 32 pixels" in tiled.notes[0]


def test_a_collection_has_gaps_and_sub_rectangles(tmp_path):
    write_sheet(tmp_path / "sheet.png")
    image = element("image", source="sheet.png")
    tiles = element("tile", image, id=0), element("tile", image, id=7, x=16, y=4, width=8, height=6)
    (tmp_path / "props.tsx").write_text(element("tileset", *tiles))
    props = read_tileset(tmp_path / "props.tsx")
    assert (props.tile(0).area, props.tile(3), props.tile(7).area) == ((0, 0, 32, 32), None, (16, 4, 8, 6))


@pytest.mark.parametrize(
    ("file", "options"),
    [
        *((f"a.{suffix}", {}) for suffix in ("png", "jpg", "gif", "bmp", "webp")),
        ("a.jpg", {"progressive": True}),
        ("a.webp", {"lossless": True}),
        ("a.webp", {"exif": b"Exif\0\0II*\0"}),
    ],
)
def test_images_are_measured_from_their_headers(tmp_path, file, options):
    Image.new("RGB", (300, 70)).save(tmp_path / file, **options)
    assert picture_size(tmp_path / file) == (300, 70)


def test_layers_keep_their_order_and_take_after_their_groups(tmp_path):
    inner = layer(ROWS, name="B", opacity=0.5, offsetx=1.5, tintcolor="#80ff0000")
    group = element("group", inner, name="G", visible=0, opacity=0.5, offsetx=2, tintcolor="#33ffff")
    blank = element("imagelayer", name="Blank")
    tiled = read_map(write_map(tmp_path, tileset(), objects(name="A"), group, blank, layer(ROWS, name="A")))
    assert [each.name for each in tiled.layers] == ["A", "B", "A"]
    style = tiled.layers[1].style
    assert (style.visible, style.opacity, style.offset, style.tint) == (
        False,
        0.25,
        (3.5, 0),
        (0x33, 0, 0, 0x80),
    )


@pytest.mark.parametrize("as_json", [False, True])
def test_a_template_brings_its_own_tileset_and_the_instance_wins(tmp_path, as_json):
    (tmp_path / "own.tsx").write_text(tileset(name="own"))
    text = element(
        "template",
        element("tileset", firstgid=5, source="own.tsx"),
        thing(properties(a=1, b=2), name="crate", type="prop", gid=7, width=16, height=16),
    )
    if as_json:
        crate = {
            "name": "crate",
            "type": "prop",
            "gid": 7,
            "width": 16,
            "height": 16,
            "properties": {"a": 1, "b": 2},
        }
        text = json.dumps(
            {"type": "template", "tileset": {"firstgid": 5, "source": "own.tsx"}, "object": crate}
        )
    (tmp_path / "crate.tx").write_text(text)
    (crate,) = read_map(
        write_map(tmp_path, objects(thing(properties(b=3), template="crate.tx", width=32)))
    ).objects
    assert (crate.name, crate.kind, crate.size) == ("crate", "prop", (32, 16))
    assert (crate.placed.tile.tileset.name, crate.placed.tile.id) == ("own", 2)
    assert values(crate.properties) == {"a": 1, "b": 3}


def test_collision_shapes_are_not_objects_and_an_object_takes_its_tiles_class(tmp_path):
    rock = element("tile", objects(thing(width=4, height=4)), id=0, class_="rock")
    things = objects(thing(gid=1), thing(gid=1, class_="cairn"))
    assert [each.kind for each in read_map(write_map(tmp_path, tileset(rock), things)).objects] == [
        "rock",
        "cairn",
    ]


@pytest.mark.parametrize(
    ("alignment", "centre"),
    [("unspecified", (40, 24)), ("topleft", (40, 40)), ("center", (32, 32)), ("bottom", (32, 24))],
)
def test_a_tile_object_is_held_where_its_tileset_says(tmp_path, alignment, centre):
    path = write_map(tmp_path, tileset(objectalignment=alignment), objects(thing(gid=1, x=32, y=32)))
    assert read_map(path).objects[0].centre == centre


def test_shapes_are_told_apart_and_text_is_kept(tmp_path):
    things = thing(), thing(element("point")), thing(element("ellipse")), thing(element("text", "Here be"))
    found = read_map(write_map(tmp_path, objects(*things))).objects
    assert [each.shape for each in found] == [Shape.RECTANGLE, Shape.POINT, Shape.ELLIPSE, Shape.TEXT]
    assert found[3].text == "Here be"


def test_every_type_of_property_is_read_whatever_its_name(tmp_path):
    items = element("item", type="object", value=4), element("item", element("item", value="x"), type="list")
    listed = element(
        "properties",
        element("property", name="height", type="int", value=3),
        element("property", name="width", type="float", value=0.5),
        element("property", name="visible", type="bool", value="false"),
        element("property", name="name", value=""),
        element("property", "two\nlines", name="type", type="string"),
        element("property", name="tint", type="color", value="#80ff0000"),
        element("property", name="source", type="file", value="notes\\a.txt"),
        element("property", name="id", type="object", value=2),
        element("property", properties(hp=4), name="frames", type="class", propertytype="Stats"),
        element("property", *items, name="version", type="list"),
    )
    expected = {
        "height": 3,
        "width": 0.5,
        "visible": False,
        "name": "",
        "type": "two\nlines",
        "tint": (255, 0, 0, 128),
        "source": tmp_path / "notes" / "a.txt",
        "id": 2,
        "frames": {"hp": 4},
        "version": [4, ["x"]],
    }
    tiled = read_map(
        write_map(
            tmp_path,
            listed,
            tileset(element("tile", listed, id=0)),
            layer(ROWS, listed),
            objects(thing(listed)),
        )
    )
    for owner in (tiled, tiled.layers[0].style, tiled.layers[0][0, 0].tile, tiled.objects[0]):
        assert values(owner.properties) == expected


def test_json_classes_and_lists_nest(tmp_path):
    listed = [
        {"name": "stats", "type": "class", "value": {"hp": 4, "more": {"fast": True}}},
        {"name": "route", "type": "list", "value": [{"type": "object", "value": 3}]},
    ]
    found = values(read_map(write_json(tmp_path, properties=listed)).properties)
    assert found == {"stats": {"hp": 4, "more": {"fast": True}}, "route": [3]}


@pytest.mark.parametrize(
    ("children", "attributes", "message"),
    [
        (
            [tileset(), layer([[1, 1, 1], [1, 9, 1]])],
            {},
            'map.tmx:4: layer "Ground": cell (1, 1): tile 9 is in none',
        ),
        ([layer([[0, 0, 0], [0, "x", 0]])], {}, 'layer "Ground": cell (1, 1): "x" is not a tile number'),
        ([layer([[0, 0, 0], [0]])], {}, "3 by 2 is 6 cells, but its data holds only 4"),
        ([layer([[0, 0, 0], [0] * 4])], {}, "3 by 2 is 6 cells, but its data holds more"),
        (
            [layer(ROWS, data=element("data", "AAAA", encoding="base64", compression="zlib"))],
            {},
            "zlib data is damaged",
        ),
        ([layer(ROWS, data=element("data", "?", encoding="base64"))], {}, "not valid base64"),
        ([tileset(image="gone.png"), layer(ROWS)], {}, 'map.tmx:2: image: cannot find the file "gone.png"'),
        ([tileset(image="map.tmx")], {}, "this is not a PNG"),
        (
            [element("tileset", firstgid=1, source="gone.tsx"), layer(ROWS)],
            {},
            'cannot find the file "gone.tsx"',
        ),
        (
            [element("tileset", element("image", element("data")), firstgid=1)],
            {},
            "images stored inside the file",
        ),
        ([objects(thing(name="oak", gid=3))], {}, 'object "oak": tile 3 is in none'),
        (["<layer>"], {}, "map.tmx:2: this is not valid XML: mismatched tag"),
        ([], {"orientation": "oblique"}, 'the orientation "oblique" is not supported'),
        ([], {"width": "wide"}, 'map.tmx:1: map: width should be a number, not "wide"'),
    ],
)
def test_a_fault_names_the_file_the_place_and_the_cause(tmp_path, children, attributes, message):
    with pytest.raises(BadFile) as caught:
        read_map(write_map(tmp_path, *children, **attributes))
    assert message in str(caught.value)
    assert str(caught.value).startswith(str(tmp_path / "map.tmx"))


def test_a_fault_in_json_gives_the_way_to_it(tmp_path):
    path = write_json(tmp_path, layers=[{"type": "group", "layers": [{"type": "objectgroup", "opacity": 7}]}])
    with pytest.raises(
        BadFile, match=r"map.tmj: layers\[0\].layers\[0\]: layer: opacity should be from 0 to 1"
    ):
        read_map(path)


def test_a_tileset_is_not_a_map(tmp_path):
    (tmp_path / "tiles.tsx").write_text(tileset())
    with pytest.raises(BadFile, match="this is not a Tiled map: it holds a tileset"):
        read_map(tmp_path / "tiles.tsx")
