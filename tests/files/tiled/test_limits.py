"""Small files that ask for too much, read in a process with little memory and time."""

import base64
import json
import re
import struct
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files.errors import BadFile
from game.files.tiled import read_board
from game.ui.scenery import scenery_of
from tests.files.tiled.sample_maps import (
    PACKERS,
    chunks,
    element,
    layer,
    objects,
    thing,
    tileset,
    write_map,
    write_rich_map,
)

CAPPED_READER = """
import json, resource, sys
from pathlib import Path
from game.files.errors import BadFile
from game.files.tiled import read_board
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
resource.setrlimit(resource.RLIMIT_AS, (200 * 2**20, 200 * 2**20))
messages = {}
for path in Path(sys.argv[1]).glob("*.tmx"):
    try:
        read_board(path)
    except BadFile as error:
        messages[path.stem] = str(error)
print(json.dumps(messages))
"""
REFUSALS = {
    "too-wide": "it is 513 by 2 cells; the limit is 512 by 512",
    "declared-huge": "it is 1,000,000,000 by 1,000,000,000 cells",
    "layer-huge": "width should be from 1 to 512",
    "far-chunks": "it is 1,000,001 by 1 cells",
    "zlib": "but its data holds more",
    "gzip": "but its data holds more",
    "zstd": "but its data holds more",
    "many-layers": "limit of 256 layers",
    "many-cells": "limit of 4,194,304 cells",
    "many-objects": "limit of 20,000 objects",
    "many-shapes": "shapes span more than the limit",
    "huge-image": "the image is 20,000 by 20,000 pixels",
    "entities": "XML entities",
    "deep-xml": "nested deeper than the limit of 64",
    "deep-json": "nested deeper than the limit of 64",
    "deep-json-groups": "nested deeper than the limit of 64",
    "circular-template": "a template cannot itself use a template",
    "circular-tileset": "a tileset file cannot point to another tileset",
}


def write_greedy_maps(folder):
    def write(name, *children, **attributes):
        write_map(folder, *children, file=f"{name}.tmx", **attributes)

    write("too-wide", width=513)
    write("declared-huge", layer([[0, 0], [0, 0]]), width=10**9, height=10**9)
    write("layer-huge", layer([[0]], width=10**9))
    write("far-chunks", tileset(), chunks((0, 0, [[1]]), (10**6, 0, [[1]])), infinite=1)
    for packer in ("zlib", "gzip", "zstd"):
        options = () if packer == "zstd" else (1,)
        bomb = base64.b64encode(PACKERS[packer](bytes(2**27), *options)).decode()
        write(packer, layer([[0] * 3] * 2, data=element("data", bomb, encoding="base64", compression=packer)))
    write("many-layers", objects() * 257)
    write("many-cells", layer([[0]]) * 17, width=512, height=512)
    write("many-objects", objects(thing() * 20_001))
    line = thing(element("polyline", points="0,0 9999999,0"))
    write("many-shapes", objects(line, name="Walls"), tilewidth=2)
    (folder / "huge.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 20_000, 20_000))
    write("huge-image", tileset(image="huge.png"))
    (folder / "entities.tmx").write_text(
        '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>'
    )
    write("deep-xml", "<group>" * 5000, "</group>" * 5000)
    (folder / "deep-json.tmx").write_text('{"layers":' + "[" * 50_000 + "]" * 50_000 + "}")
    (folder / "deep-json-groups.tmx").write_text(
        '{"layers":[' + '{"type":"group","layers":[' * 99 + "]}" * 100
    )
    (folder / "loop.tx").write_text(element("template", thing(template="loop.tx")))
    write("circular-template", objects(thing(template="loop.tx")))
    (folder / "loop.tsx").write_text(element("tileset", source="loop.tsx"))
    write("circular-tileset", element("tileset", firstgid=1, source="loop.tsx"))


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("memory is capped on Linux only")
    folder = tmp_path_factory.mktemp("greedy")
    write_greedy_maps(folder)
    done = subprocess.run(
        [sys.executable, "-c", CAPPED_READER, folder], capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("name", REFUSALS)
def test_a_map_past_a_limit_is_refused_within_the_cap(refusals, name):
    assert REFUSALS[name] in refusals[name]


def test_a_tile_stretched_past_the_limit_is_not_drawn(tmp_path):
    path = write_map(tmp_path, tileset(), objects(thing(name="giant", gid=1, width=10**6, height=10**6)))
    with pytest.raises(BadFile, match='object "giant": it is wider or taller than the limit'):
        scenery_of(path)


ODD_TEXT = [
    "",
    " ",
    "0",
    "1",
    "-1",
    "2.5",
    "70",
    "1e999",
    "nan",
    "9" * 30,
    "true",
    "é²",
    "..",
    "sheet.png",
    "x,y",
]
ODD_VALUES = [*ODD_TEXT, "\0", "\ud800", None, True, -1, 0, 2.5, 10**30, [], [[]], [None], [{}], {}, {"a": 1}]
JSON_MAP = {
    "type": "map",
    "orientation": "hexagonal",
    "width": 2,
    "height": 1,
    "tilewidth": 16,
    "tileheight": 16,
    "hexsidelength": 8,
    "staggeraxis": "x",
    "infinite": True,
    "tilesets": [
        {
            "firstgid": 1,
            "image": "sheet.png",
            "tilewidth": 16,
            "tileheight": 16,
            "tileoffset": {"x": 1},
            "tiles": [
                {
                    "id": 0,
                    "animation": [{"tileid": 1, "duration": 5}],
                    "properties": [{"name": "cost", "value": 2}],
                }
            ],
        }
    ],
    "layers": [
        {
            "type": "tilelayer",
            "name": "Walls",
            "chunks": [{"x": -1, "y": 0, "width": 2, "height": 1, "data": [1, 2]}],
        },
        {
            "type": "objectgroup",
            "name": "Water",
            "objects": [
                {"x": 1, "y": 1, "polygon": [{"x": 0, "y": 0}, {"x": 9, "y": 9}]},
                {"gid": 1, "width": 4},
                {"text": {"text": "a"}},
            ],
        },
    ],
}


@pytest.fixture(scope="module")
def rich_map(tmp_path_factory):
    return write_rich_map(tmp_path_factory.mktemp("rich"))


def assert_whole_or_refused(path, text):
    path.write_text(text, encoding="utf-8")
    try:
        board, scenery = read_board(path), scenery_of(path)
    except BadFile as error:
        assert str(error).startswith(str(path.parent))
    else:
        assert list(board.terrain) == [(x, y) for y in range(board.height) for x in range(board.width)]
        assert all(cell in board for zone in board.zones.values() for cell in zone)
        assert scenery.picture.size == scenery.geometry.size


@settings(max_examples=100)
@given(st.randoms(use_true_random=True))
def test_xml_with_any_attribute_changed_or_left_out_is_read_whole_or_refused(rich_map, chance):
    text = rich_map.read_text(encoding="utf-8")
    found = chance.choice(list(re.finditer(r' (\w+)="[^"]*"', text)))
    changed = chance.choice(["", *(f' {found[1]}="{odd}"' for odd in ODD_TEXT)])
    assert_whole_or_refused(
        rich_map.with_stem("changed"), text[: found.start()] + changed + text[found.end() :]
    )


def places_in(value):
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places_in(value[key])


@settings(max_examples=100)
@given(st.randoms(use_true_random=True))
def test_json_with_any_value_changed_is_read_whole_or_refused(rich_map, chance):
    fields = json.loads(json.dumps(JSON_MAP))
    owner, key = chance.choice(list(places_in(fields)))
    owner[key] = chance.choice(ODD_VALUES)
    assert_whole_or_refused(rich_map.with_name("changed.tmj"), json.dumps(fields))
