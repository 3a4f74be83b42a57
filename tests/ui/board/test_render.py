import pygame
import pytest

from game.cli import main
from game.files.folders import MAPS
from game.files.tiled import read_map


def render(tmp_path, *words):
    assert main(["render", *map(str, words), "-o", str(tmp_path / "out.png")]) == 0
    return pygame.image.load(tmp_path / "out.png")


def test_a_map_is_drawn_at_its_own_pixel_size(tmp_path):
    tiled = read_map(MAPS / "duelling-ring.tmx").geometry
    size = tiled.columns * tiled.tile_width, tiled.rows * tiled.tile_height
    assert render(tmp_path, MAPS / "duelling-ring.tmx").size == size


def test_each_overlay_changes_the_picture_of_a_save(tmp_path, skirmish):
    skirmish().save(save := tmp_path / "battle.json")
    flags = [(), ("--overlay", "reach"), ("--overlay", "cover"), ("--overlay", "Reach, engagement,cover")]
    assert len({pygame.image.tobytes(render(tmp_path, save, *flag), "RGB") for flag in flags}) == 4


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["broken-fort", "-o", "out.png"], 'Did you mean "broken-ford"?'),
        (["missing.tmx", "-o", "out.png"], "missing.tmx"),
        (["duelling-ring", "-o", "out.txt"], "must end in .png"),
        (["duelling-ring", "-o", "out.png", "--overlay", "reach"], "needs fighters"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(tmp_path, monkeypatch, capsys, words, complaint):
    monkeypatch.chdir(tmp_path)
    assert main(["render", *words]) == 2
    assert complaint in capsys.readouterr().err
    assert not list(tmp_path.glob("out*"))
