"""What each released version wrote to the user's folder, besides saves. These files are never rewritten."""

import os
import shutil
from pathlib import Path

import pytest
import yaml

from game import load_campaign
from game.cli import main
from game.files.brushes import brushes
from game.files.builder_files import last_draft_path
from game.files.campaign_content import campaign_rules, career, with_campaign
from game.files.content import shipped_content
from game.files.fields import LANDS
from game.files.fighter_pictures import picture_problem
from game.files.folders import MAPS, user_folder
from game.files.mods import installed_mods
from game.files.scenario.parties import find_party, read_party
from game.files.scenario.reader import load_scenario
from game.files.settings import read_settings
from game.files.tiled import read_board
from game.files.tiled.other_games.corrections import corrections_path
from game.lab.starting_positions import position_in
from game.lab.user_files import last_position_path
from game.rules import SYSTEMS, ruleset
from game.skirmish.draft_reader import read_draft
from game.skirmish.matchmaking import fighter_pools
from game.skirmish.versus import read_scorebook, scorebook_path
from tools.saves.comparing import breaches
from tools.saves.fields import parsed
from tools.saves.formats import system_fields
from tools.saves.user_files import user_file_fields

KEPT = Path(__file__).parent / "kept"
every_version = pytest.mark.parametrize("kept", sorted(KEPT.iterdir()), ids=lambda path: path.name)
every_release = pytest.mark.parametrize(
    "lists",
    sorted(Path(__file__).parents[1].glob("saves/version-*/fields")),
    ids=lambda path: path.parent.name,
)
PROMISE = "users' files hold these, and no migration reaches them: keep each key, value and default"


@every_version
def test_its_parties_scenarios_mods_and_settings_still_open(kept):
    shutil.copytree(kept / "folder", user_folder(), dirs_exist_ok=True)
    own = [scorebook_path(), *user_folder().glob("corrections/*")]  # These have tests below.
    files = [path for path in user_folder().rglob("*.*") if path not in own]
    assert main(["check", *map(str, files)]) == 0
    assert installed_mods().problems == ()
    assert (read_settings().speed, read_settings().won) == (2, ["broken-ford"])
    assert not read_settings().pin_legend


@pytest.fixture
def second_folder():
    return shutil.copytree(KEPT / "version-2" / "folder", user_folder(), dirs_exist_ok=True)


def test_the_builder_and_the_lab_go_on_where_they_were(second_folder):
    draft = read_draft(last_draft_path())
    assert (draft.map, [len(team.fighters) for team in draft.teams]) == ("mill", [3, 3])
    assert position_in(last_position_path()).mount("vesk").profile.id == "horse"


def test_a_fighter_keeps_its_picture(second_folder):
    image = read_party(find_party("mythras party")).fighters[0].profile.look.image
    assert image and not picture_problem(image)


def test_versus_keeps_its_scores_and_its_series(second_folder):
    book = read_scorebook()
    assert (book.score(("Blue", "Orange")).battles, book.series.winners) == ((0, 1), (1, None))
    assert len(book.series.draft().setup().entrants) == 5


def test_a_map_keeps_its_corrections(second_folder):
    """The file's name comes from where the map lay."""
    (written,), mill = second_folder.glob("corrections/*"), second_folder / "maps" / "mill.tmx"
    assert os.name == "nt" or written == corrections_path(Path("/maps/mill.tmx"))
    written.rename(corrections_path(mill))
    assert load_scenario(last_draft_path()).board[7, 5].name == "rubble"


def test_a_campaign_goes_on_from_its_camp(second_folder):
    run = load_campaign(second_folder / "campaigns" / "on-the-road.json")
    assert (run.day, len(run.company), run.question.kind) == (21, 8, "camp")
    assert run.state.members[0].study.master.teaches == "acrobatics"
    assert "the-goose" in run.state.content.sections["events"]
    run.answer(run.suggest().id)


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
    assert set(ids.get("lands", ())) <= set(LANDS)
    for system, names in ids.get("versus", {}).items():
        assert set(names) <= set(fighter_pools().systems[system].heroes), system
    campaign = with_campaign(shipped_content(campaign_rules()))
    for section, names in ids.get("campaign", {}).items():
        assert set(names) <= set(campaign.sections[section]), section
    for kind, names in ids.get("career", {}).items():
        assert set(names) <= set(getattr(career(), kind)), kind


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
