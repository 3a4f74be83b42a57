"""Our pictures beside those of Tiled's own renderer."""

import numpy
import pygame
import pytest

from game.files.folders import MAPS
from game.files.tiled import read_map
from game.files.tiled.layers import ObjectLayer
from game.files.tiled.objects import Shape
from game.ui.scenery import scenery_of
from tests.files.tiled.sample_maps import (
    CORPUS,
    FLIP_X,
    FLIP_Y,
    each_corpus_map,
    layer,
    needs_tiled,
    objects,
    run_tiled,
    thing,
    tileset,
    write_map,
)

STAGGERS = [{"staggeraxis": axis, "staggerindex": index} for axis in "xy" for index in ("odd", "even")]
LAYOUTS = [
    *({"renderorder": order, "tilewidth": 12, "tileheight": 10} for order in ("right-down", "left-up")),
    {"orientation": "isometric", "tileheight": 8},
    *({"orientation": "staggered", "tileheight": 8, **stagger} for stagger in STAGGERS),
    *({"orientation": "hexagonal", "hexsidelength": 6, **stagger} for stagger in STAGGERS),
]


def differing(ours, theirs, ignored=(), backdrop="magenta"):
    """The share of pixels that are not within 3 of each other on every channel."""
    flat = []
    for image in (ours, theirs):
        backing = pygame.Surface(ours.size)
        backing.fill(backdrop)
        backing.blit(image, (0, 0))
        for rect in ignored:
            backing.fill("black", rect)
        flat.append(numpy.frombuffer(pygame.image.tobytes(backing, "RGB"), numpy.uint8).astype(numpy.int16))
    apart = abs(flat[0] - flat[1]) > 3
    return (apart[0::3] | apart[1::3] | apart[2::3]).mean()


def rasterized(path, folder, hidden=(), file="reference.png"):
    flags = [word for name in hidden for word in ("--hide-layer", name)]
    run_tiled("tmxrasterizer", "--no-smoothing", *flags, path, folder / file)
    return pygame.image.load(folder / file)


def outlines(tiled):
    """Where Tiled draws the shapes and markers that the game leaves out."""
    for each in tiled.objects:
        if each.shape is not Shape.TILE:
            xs, ys = zip(*each.outline, each.position, strict=True)
            margin = 64 if min(xs) == max(xs) else 8
            yield pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(margin, margin)


@needs_tiled
@pytest.mark.parametrize("path", sorted(MAPS.glob("*.tmx")), ids=lambda path: path.stem)
def test_each_shipped_map_looks_as_it_does_in_tiled(tmp_path, path):
    layers = [each for each in read_map(path).layers if isinstance(each, ObjectLayer)]
    shapes = [each.name for each in layers if not any(thing.placed for thing in each.objects)]
    # A large BMP is far quicker to write than a PNG, but has black for transparency.
    ours, theirs = scenery_of(path).picture, rasterized(path, tmp_path, shapes, "reference.bmp")
    assert ours.size == theirs.size
    assert differing(ours, theirs, backdrop="black") < 0.001


@needs_tiled
@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: " ".join(map(str, layout.values())))
def test_every_layout_places_and_overlaps_tiles_as_tiled_does(tmp_path, layout):
    rows = [[1, 2 | FLIP_X, 3, 4], [4, 0, 1 | FLIP_Y, 2], [2, 3, 4, 1]]
    things = objects(thing(gid=3, x=16, y=16, width=16, height=16), opacity=0.5)
    path = write_map(
        tmp_path, tileset(), layer(rows, tintcolor="#c0ffff"), things, width=4, height=3, **layout
    )
    ours, theirs = scenery_of(path).picture, rasterized(path, tmp_path)
    assert ours.size == theirs.size
    assert differing(ours, theirs) == 0


@each_corpus_map
def test_each_corpus_map_looks_like_its_reference_picture(tmp_path, name):
    path, reference = CORPUS / name, (CORPUS / name).with_suffix(".ref.png")
    tiled, ours = read_map(path), scenery_of(path).picture
    if any(each.node.get("template") for each in tiled.objects) or not reference.exists():
        # tmxrasterizer 1.8 draws a templated object as an empty box unless the editor detaches it first.
        if needs_tiled.args[0] or not tiled.tilesets:
            pytest.skip("there is no picture to compare with")
        run_tiled("tiled", "--export-map", "tmx", "--detach-templates", path, tmp_path / "detached.tmx")
        assert differing(ours, rasterized(tmp_path / "detached.tmx", tmp_path)) < 0.005
    else:
        # Tiles turned by 60 degrees differ along their edges.
        assert differing(ours, pygame.image.load(reference), list(outlines(tiled))) < 0.005
