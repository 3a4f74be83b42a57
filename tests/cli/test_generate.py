import pytest
from PIL import Image

from game.cli import main
from game.files.fields import generate
from game.files.tiled import read_board


@pytest.fixture
def blank_pictures(monkeypatch):
    monkeypatch.setattr("game.ui.painter.worker.paint", lambda site: Image.new("RGB", site.size))


def test_a_generated_map_is_painted_and_plays_wherever_its_folder_is_moved(tmp_path, capsys):
    words = ["--land", "Snowy pass", "--grid", "hex", "--seed", "1"]
    assert main(["generate", "-o", str(tmp_path / "new" / "pass.tmx"), *words]) == 0
    assert "field-snowy-pass-hex-1" in capsys.readouterr().out
    folder, field = (tmp_path / "new").rename(tmp_path / "moved"), generate("snowy-pass", "hex", 1)
    assert main(["check", str(folder / "pass.tmx")]) == 0
    assert read_board(folder / "pass.tmx").terrain == field.board.terrain
    with Image.open(folder / f"{field.name}.jpg") as picture:
        red, _, blue = picture.resize((1, 1)).getpixel((0, 0))
        assert picture.size == field.layout.lattice.size and blue > red > 80


def test_one_seed_gives_one_map_and_the_users_own_tileset_is_left_alone(tmp_path, blank_pictures):
    (tmp_path / "terrain.tsx").write_text("mine")
    for name, seed in (("a", "0"), ("b", "0"), ("c", "1")):
        assert main(["generate", "-o", str(tmp_path / f"{name}.tmx"), "--seed", seed]) == 0
    a, b, c = ((tmp_path / f"{name}.tmx").read_bytes() for name in "abc")
    assert a == b != c and (tmp_path / "terrain.tsx").read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "land", "cause"),
    [("a.png", "ford", "must end in .tmx"), ("a.tmx", "desert", "Choose from: ford,")],
)
def test_a_bad_command_writes_nothing(tmp_path, capsys, name, land, cause):
    assert main(["generate", "-o", str(tmp_path / name), "--land", land]) == 2
    assert cause in capsys.readouterr().err and not list(tmp_path.iterdir())
