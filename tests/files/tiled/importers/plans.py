"""Small maps in other programs' formats."""

import base64
import json
import os
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from game.core.map.paths import explore
from game.core.map.terrain import DOOR, OPEN
from game.files.tiled import read_board

CASES = Path(__file__).parent / "cases"
_CORPUS = os.environ.get("SPEARWALL_MAP_CORPUS")
REAL_MAPS = Path(_CORPUS or CASES).parent / "uvtt"
needs_real_maps = pytest.mark.skipif(
    not (REAL_MAPS / "blue-tower.dd2vtt").exists(), reason="no uvtt folder lies beside SPEARWALL_MAP_CORPUS"
)


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def door(start, end, **more):
    return {"bounds": points(start, end), **more}


def light(x, y, radius, **more):
    return {"position": {"x": x, "y": y}, "range": radius, **more}


def in_base64(image, kind="png"):
    image.save(file := BytesIO(), kind)
    return base64.b64encode(file.getvalue()).decode()


def write_json(path, fields):
    path.write_text(json.dumps(fields))
    return path


def write_uvtt(folder, *walls, size=(12, 8), origin=(0, 0), pixels=8, name="map.uvtt", **more):
    resolution = {"map_origin": points(origin)[0], "map_size": points(size)[0], "pixels_per_grid": pixels}
    if "image" not in more:
        more["image"] = in_base64(Image.new("RGB", [round(side * pixels) for side in size], "olive"))
    lines = [points(*wall) for wall in walls]
    return write_json(folder / name, {"resolution": resolution, "line_of_sight": lines, **more})


def board_of(folder, *walls, **more):
    return read_board(write_uvtt(folder, *walls, **more))


def reached(board, start, through_doors=False):
    doors = {between: OPEN for between, each in board.borders.items() if each == DOOR and through_doors}
    return set(explore(board.with_borders(doors), [start], 10**4).costs)


def lit(board):
    return {cell for cell, each in board.terrain.items() if each.lit}


def named(board, name):
    return {between for between, each in board.borders.items() if each.name == name}
