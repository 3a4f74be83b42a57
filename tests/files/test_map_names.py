"""A map in the user's folder goes by its name."""

import pytest

from game.cli import main
from game.files.errors import BadFile
from game.files.fields import generate
from game.files.folders import MAPS, user_folder
from game.files.layouts.tiled_files import write_portable_map
from game.files.map_names import find_map, map_name, named_maps
from game.files.scenario.reader import load_scenario
from tests.ui.test_play_command import match_for

RAID = """title: Raid
rules: mythras
map: {}
sides: [{{name: A, fighters: [wolf]}}, {{name: B, fighters: [wolf]}}]
"""


def own_map(name):
    path = user_folder() / "maps" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    write_portable_map(path, generate("ford", "square", 7).layout, None)
    return path


@pytest.mark.parametrize("name", ["Old Mill", "old-mill", "Old Mill.tmx"])
def test_a_scenario_anywhere_finds_it_and_keeps_its_name(tmp_path, name):
    path = own_map("Old Mill.tmx")
    (tmp_path / "raid.yaml").write_text(RAID.format(name))
    assert load_scenario(tmp_path / "raid.yaml").scenery == "old-mill"
    assert find_map(name) == path == named_maps()["old-mill"]


def test_a_shipped_map_keeps_its_name_and_the_users_goes_by_its_files():
    path = own_map("village.tmx")
    assert (find_map("village"), find_map(map_name(path))) == (MAPS / "village.tmx", path)


def test_a_slip_in_its_name_gets_a_suggestion(tmp_path):
    own_map("Old Mill.tmx")
    (tmp_path / "raid.yaml").write_text(RAID.format("old mil"))
    with pytest.raises(BadFile, match='Did you mean "old-mill"'):
        load_scenario(tmp_path / "raid.yaml")


def test_the_commands_know_it_too(tmp_path, capsys):
    own_map("Old Mill.tmx")
    assert match_for("--map", "old mill").setup.scenery == "old-mill"
    assert main(["render", "old-mill", "-o", str(tmp_path / "mill.png")]) == 0
    assert main(["simulate", "broken-ford", "--map", "old-mil"]) == 2
    assert 'Did you mean "old-mill"' in capsys.readouterr().err
