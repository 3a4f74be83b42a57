"""Other programs' maps that ask for too much, and a very large picture, with little memory and time."""

import base64
import json
import struct
import subprocess
import sys
import zlib

import pytest

from game.files.errors import BadFile
from game.files.tiled import limits
from tests.files.tiled.importers.plans import board_of, light, write_json, write_uvtt

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="memory is capped on Linux only")

CAPPED_READER = """
import json, resource, sys
from pathlib import Path
from game.files.errors import BadFile
from game.files.picture_pixels import decoded
from game.files.tiled import read_board
from game.files.tiled.pictures import open_picture
resource.setrlimit(resource.RLIMIT_CPU, (40, 40))
resource.setrlimit(resource.RLIMIT_AS, (240 * 2**20, 240 * 2**20))
results = {"large": decoded(open_picture(Path(sys.argv[1], "large.png")), (1024, 1024)).getpixel((9, 1023))}
for path in Path(sys.argv[1]).glob("*.json"):
    try:
        read_board(path)
    except BadFile as error:
        results[path.stem] = str(error)
print(json.dumps(results))
"""
REFUSALS = {
    "wide": "it is 513 by 2 cells; the limit is 512 by 512",
    "heavy": "larger than the limit of 128 MB",
    "elements": "limit of 300,000 elements",
    "values": "limit of 1,000,000 values",
    "deep": "nested past the limit of 32 levels",
    "picture": "the image is 20,000 by 20,000 pixels",
    "tangle": "limit of 6,000,000 steps",
    "scene": "it is 10,000 by 10,000 cells",
    "rooms": "limit of 6,000,000 steps",
    "far-rooms": "it is 9,003 by 3 cells",
    "long-row": "it is 604 by 6 cells",
    "sun": "limit of 6,000,000 steps",
    "hall": "more than the limit of 512 by 512 cells",
    "doors": "it has 62,500 doors; the limit is 10,000",
}


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png_header(side):
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBxxx", side, side, 8, 2))


def write_greedy_maps(folder):
    def write(name, *walls, image="", **more):
        return write_uvtt(folder, *walls, name=f"{name}.json", image=image, **more)

    write("wide", size=(513, 2))
    with write("heavy").open("ab") as file:
        file.truncate(2**27 + 1)
    write("elements", lights=[[]] * 300_000)
    write("values", lights=[0] * 1_000_001)
    (folder / "deep.json").write_text('{"line_of_sight":' + "[" * 50_000 + "]" * 50_000 + "}")
    write("picture", image=base64.b64encode(png_header(20_000)).decode())
    write("tangle", *([(3, 3 + n / 9000), (3.9, 3.5)] for n in range(4000)))
    write("sun", size=(200, 200), lights=[light(100, 100, 1000)])
    write_json(folder / "scene.json", {"grid": 100, "width": 10**6, "height": 10**6, "walls": []})
    write_json(folder / "rooms.json", {"rects": [{"x": 0, "y": 0, "w": 500, "h": 500}] * 1000})
    write_json(folder / "far-rooms.json", {"rects": [{"x": x, "y": 0, "w": 1, "h": 1} for x in (0, 9000)]})
    write_json(folder / "long-row.json", {"cell_bit": {}, "cells": [[2] * 300]})
    write_json(folder / "hall.json", {"cell_bit": {}, "cells": [[2] * 990] * 990})
    write_json(folder / "doors.json", {"cell_bit": {}, "cells": [[1 << 17] * 250] * 250})
    packer, first_row = zlib.compressobj(1), b"\0" + bytes([10, 20, 30]) * 8192
    like_the_row_above = b"\2" + bytes(3 * 8192)
    data = b"".join(map(packer.compress, [first_row, *[like_the_row_above] * 8191])) + packer.flush()
    (folder / "large.png").write_bytes(png_header(8192) + chunk(b"IDAT", data) + chunk(b"IEND", b""))


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    write_greedy_maps(folder := tmp_path_factory.mktemp("greedy"))
    command = [sys.executable, "-c", CAPPED_READER, folder]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_each_is_refused_within_the_cap(results):
    assert {
        name: results.get(name) for name, cause in REFUSALS.items() if cause not in results.get(name, "")
    } == {}


def test_a_png_of_268_megabytes_in_memory_is_scaled_down_within_the_cap(results):
    assert results["large"] == [10, 20, 30]


def test_lights_count_toward_the_limit_on_work(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PLAN_WORK", 10_000)
    with pytest.raises(BadFile, match="its walls and lights take more than the limit of 10,000 steps"):
        board_of(tmp_path, lights=[light(6, 4, 1e6)] * 50)
