"""Small maps for tests, written as Tiled writes them."""

import base64
import gzip
import json
import os
import shutil
import struct
import subprocess
import zlib
from pathlib import Path

import pytest
import zstandard
from PIL import Image

FLIP_X, FLIP_Y, DIAGONAL, TURN_120 = 0x80000000, 0x40000000, 0x20000000, 0x10000000
RED, GREEN, BLUE, YELLOW, WHITE = (200, 0, 0), (0, 200, 0), (0, 0, 200), (200, 200, 0), (255, 255, 255)
COLOURS = RED, GREEN, BLUE, YELLOW
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}

CORPUS = Path(os.environ["SPEARWALL_MAP_CORPUS"]) if os.environ.get("SPEARWALL_MAP_CORPUS") else None
EXPECTED = json.loads((CORPUS / "expected.json").read_text()) if CORPUS else {}
each_corpus_map = pytest.mark.parametrize(
    "name", list(EXPECTED) or [pytest.param("", marks=pytest.mark.skip("SPEARWALL_MAP_CORPUS is not set"))]
)
needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")


def run_tiled(*command):
    environment = {
        **os.environ,
        "QT_QPA_PLATFORM": "offscreen",
        "XDG_CONFIG_HOME": os.environ["SPEARWALL_HOME"],
    }
    subprocess.run(list(map(str, command)), env=environment, check=True, capture_output=True, timeout=60)


def element(tag, *children, **attributes):
    listed = "".join(f' {name.rstrip("_")}="{value}"' for name, value in attributes.items())
    return f"<{tag}{listed}>{''.join(children)}</{tag}>\n"


def properties(**values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    listed = (
        element("property", name=name, type=kinds[type(v)], value=str(v).lower() if type(v) is bool else v)
        for name, v in values.items()
    )
    return element("properties", *listed)


def tile(number, **values):
    return element("tile", properties(**values), id=number)


def tileset(*children, image="sheet.png", **attributes):
    defaults = {"firstgid": 1, "name": "sheet", "tilewidth": 16, "tileheight": 16}
    return element("tileset", element("image", source=image), *children, **defaults | attributes)


def csv(rows):
    return ",\n".join(",".join(map(str, row)) for row in rows)


def packed(rows, compression=""):
    gids = [gid for row in rows for gid in row]
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


def layer(rows, *children, data=None, **attributes):
    data = data or element("data", csv(rows), encoding="csv")
    defaults = {"name": "Ground", "width": len(rows[0]), "height": len(rows)}
    return element("layer", *children, data, **defaults | attributes)


def chunks(*placed, name="Ground"):
    parts = (
        element("chunk", csv(rows), x=x, y=y, width=len(rows[0]), height=len(rows)) for x, y, rows in placed
    )
    return element("layer", element("data", *parts, encoding="csv"), name=name, width=4, height=4)


def objects(*children, name="Things", **attributes):
    return element("objectgroup", *children, name=name, **attributes)


def thing(*children, **attributes):
    return element("object", *children, **attributes)


def write_sheet(path, margin=0, spacing=0):
    """Four tiles, one of each colour, with a white 4 by 2 mark at the top left to show any turn."""
    sheet = Image.new("RGBA", (2 * margin + spacing + 32,) * 2, "magenta")
    for index, colour in enumerate(COLOURS):
        x, y = (margin + place * (16 + spacing) for place in (index % 2, index // 2))
        sheet.paste(colour, (x, y, x + 16, y + 16))
        sheet.paste(WHITE, (x, y, x + 4, y + 2))
    path.parent.mkdir(exist_ok=True)
    sheet.save(path)


def write_map(folder, *children, file="map.tmx", **attributes):
    if not (folder / "sheet.png").exists():
        write_sheet(folder / "sheet.png")
    defaults = {"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 16}
    path = folder / file
    path.write_text(element("map", "\n", *children, **defaults | attributes), encoding="utf-8")
    return path


def tile_ids(tile_layer):
    """As global ids, given one tileset that starts at 1."""
    return [[placed.tile.id + 1 + placed.flips if placed else 0 for placed in row] for row in tile_layer.rows]


def write_rich_map(folder):
    """One of nearly everything."""
    (folder / "tree.tx").write_text(
        element("template", thing(properties(terrain="tree"), name="oak", width=16, height=16))
    )
    animated = element("tile", element("animation", element("frame", tileid=1, duration=90)), id=2)
    return write_map(
        folder,
        properties(metres_per_cell=2.0),
        tileset(
            element("tileoffset", x=0, y=0), tile(1, terrain="wall"), tile(3, cost=3, cover="low"), animated
        ),
        layer([[1, 2, 3], [4, 1, 1 | FLIP_X]]),
        element(
            "group",
            layer(
                [[0] * 3] * 2,
                data=element(
                    "data", packed([[0, 0, 1], [0, 0, 0]], "zlib"), encoding="base64", compression="zlib"
                ),
                name="Water",
            ),
            element(
                "imagelayer", element("image", source="sheet.png", trans="ff00ff"), name="Sketch", repeatx=1
            ),
            name="More",
            opacity=0.5,
            tintcolor="#80ffff",
            offsetx=1.5,
        ),
        objects(
            thing(id=1, name="West", type="zone", x=0, y=0, width=16, height=32),
            thing(
                element("polygon", points="0,0 16,0 16,32 0,32"), id=2, name="East", type="zone", x=32, y=0
            ),
            thing(id=3, template="tree.tx", x=16, y=16),
            thing(id=4, gid=1, x=0, y=16, width=8, height=8, rotation=90),
            thing(element("ellipse"), properties(lit=True), id=5, x=0, y=0, width=16, height=16),
        ),
    )
