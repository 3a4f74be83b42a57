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
from game.rules import SYSTEMS, ruleset
from tools.saves.comparing import breaches
from tools.saves.fields import parsed
from tools.saves.formats import system_fields
from tools.saves.user_files import user_file_fields

every_version = pytest.mark.parametrize(
    "kept", sorted((Path(__file__).parent / "kept").iterdir()), ids=lambda path: path.name
)
every_release = pytest.mark.parametrize(
    "lists",
    sorted(Path(__file__).parents[1].glob("saves/version-*/fields")),
    ids=lambda path: path.parent.name,
)
PROMISE = "users' files hold these, and no migration reaches them: keep each key, value and default"


@every_version
def test_its_parties_scenarios_mods_and_settings_still_open(kept):
    shutil.copytree(kept / "folder", user_folder(), dirs_exist_ok=True)
    assert main(["check", *map(str, user_folder().rglob("*.yaml"))]) == 0
    assert installed_mods().problems == ()
    assert (read_settings().speed, read_settings().won) == (2, ["broken-ford"])
    assert not read_settings().pin_legend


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


@every_release
def test_scenarios_parties_settings_and_openings_take_all_that_they_took(lists):
    released = parsed((lists / "user-files.txt").read_text("utf-8"))
    assert list(breaches(released, user_file_fields())) == [], PROMISE


@every_release
@pytest.mark.parametrize("system", SYSTEMS)
def test_content_wear_situations_and_table_rules_take_all_that_they_took(lists, system):
    released, today = (
        {path: field for path, field in fields.items() if path.startswith("setup.")}
        for fields in (parsed((lists / f"{system}.txt").read_text("utf-8")), system_fields(system))
    )
    assert released and list(breaches(released, today)) == [], PROMISE
