"""What each released version wrote to the user's folder, besides saves. These files are never rewritten."""

import shutil
from pathlib import Path

import pytest
import yaml

from game.cli import main
from game.files.brushes import brushes
from game.files.content import shipped_content
from game.files.folders import MAPS, user_folder
from game.files.mods import installed_mods
from game.files.settings import read_settings
from game.files.tiled import read_board
from game.rules import ruleset

every_version = pytest.mark.parametrize(
    "kept", sorted((Path(__file__).parent / "kept").iterdir()), ids=lambda path: path.name
)


@every_version
def test_its_parties_scenarios_mods_and_settings_still_open(kept):
    shutil.copytree(kept / "folder", user_folder(), dirs_exist_ok=True)
    assert main(["check", *map(str, user_folder().rglob("*.yaml"))]) == 0
    assert installed_mods().problems == ()
    assert (read_settings().speed, read_settings().won) == (2, ["broken-ford"])


@every_version
def test_every_id_that_such_files_could_name_is_still_there(kept):
    ids = yaml.safe_load((kept / "ids.yaml").read_text(encoding="utf-8"))
    assert set(ids["brushes"]) <= set(brushes())
    for name, zones in ids["maps"].items():
        assert set(zones) <= set(read_board(MAPS / f"{name}.tmx").zones), name
    for system, sections in ids["systems"].items():
        rules = ruleset(system)
        known = {**shipped_content(rules).sections, "options": rules.table_rules.model_fields}
        for section, names in sections.items():
            assert set(names) <= set(known[section]), (system, section)
