import json
from pathlib import Path

import pytest

import game
from game.cli import main
from game.files.folders import ASSETS, MAPS
from game.files.lessons import lesson_paths
from game.files.scenario.reader import scenario_paths
from tests.files.tiled.sample_maps import (
    CORPUS,
    EXPECTED,
    each_corpus_map,
    tile,
    tileset,
    write_map,
    write_rich_map,
)

COUNTS = "orientation", "width", "height", "tile_layers", "nonempty_cells", "objects", "infinite"


@pytest.fixture
def check(capsys):
    def run(*files):
        status = main(["check", "--json", *map(str, files)])
        return status, json.loads(capsys.readouterr().out)

    return run


def test_a_map_is_counted_with_its_hidden_and_grouped_layers(tmp_path, check):
    status, (report,) = check(write_rich_map(tmp_path))
    assert (status, report["ok"], report["problems"]) == (0, True, [])
    assert [report[name] for name in COUNTS] == ["orthogonal", 3, 2, 2, 7, 5, False]


@each_corpus_map
def test_each_corpus_map_gives_its_expected_counts(check, name):
    status, (report,) = check(CORPUS / name)
    assert status == 0
    assert [report[count] for count in COUNTS] == [EXPECTED[name][count] for count in COUNTS]


def test_the_shipped_maps_and_tilesets_are_good_and_need_no_assumptions(check):
    status, reports = check(*MAPS.glob("*.tmx"), *MAPS.glob("*.tsx"))
    assert [line for report in reports for line in report["problems"] + report["notes"]] == []
    assert (status, {report["kind"] for report in reports}) == (0, {"map", "tileset"})


def test_a_scenario_a_content_file_and_a_save_are_told_apart(tmp_path, check):
    game.start("broken-ford", seed=1).save(tmp_path / "save.json")
    content = min((ASSETS / "mythras").glob("*.yaml"))
    status, reports = check(scenario_paths()["broken-ford"], content, tmp_path / "save.json")
    assert (status, [report["kind"] for report in reports]) == (0, ["scenario", "content", "save"])


def test_lessons_parties_settings_exports_and_pictures_are_checked_too(tmp_path, check):
    (tmp_path / "us.yml").write_text("Party: Us\nrules: mythras\nfighters: [{is: wolf, count: 2}]")
    (tmp_path / "old settings.txt").write_text("speed: 2\nlegnd: false")
    export = Path(__file__).parents[1] / "files" / "exports" / "party.json"
    status, reports = check(
        lesson_paths()[0],
        tmp_path / "us.yml",
        tmp_path / "old settings.txt",
        export,
        min(MAPS.rglob("*.png")),
    )
    assert [report["kind"] for report in reports] == ["lesson", "party", "settings", "export", "picture"]
    assert (status, reports[1]["fighters"]) == (0, 2)
    assert reports[2]["notes"] == ['unknown setting "legnd". Did you mean "legend"?']


def test_a_save_cut_short_is_bad(tmp_path, check):
    path = tmp_path / "save.json"
    game.start("broken-ford", seed=1).save(path)
    path.write_bytes(path.read_bytes()[:500])
    status, (report,) = check(path)
    assert status == 2
    assert "damaged" in report["problems"][0]


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        (
            "a.yaml",
            "rules: mythras\nwepons: {}",
            'a.yaml:2: unknown section "wepons". Did you mean "weapons"?',
        ),
        ("a.yaml", "rules: mithras", 'a.yaml:1: unknown rule system "mithras"'),
        ("a.yaml", "weapons: {}", "should name its system"),
        ("a.yaml", "title: Raid\nrules: mythras", '"sides" is missing'),
        ("a.tsx", tileset(tile(2, terrain="wal")), 'a.tsx:2: property "terrain": unknown terrain "wal"'),
        ("settings.yaml", "speed: 99", "settings.yaml:1: speed"),
        ("a.yaml", "party: Us\nrules: mythras\nfighters:\n- is: wulf", 'a.yaml:4: unknown fighter "wulf"'),
        ("a.yaml", "title: A\nsummary: B\nsteps: []", "a.yaml:3: steps"),
        ("a.json", '[{"name": "Orc"}]', 'enemies 1: "hit_locations" is missing'),
        ("a.tx", "<template/>", "it holds no object"),
        ("a.tmx", "", "the file is empty"),
        ("a.json", '{"shopping": []}', "this is not a Tiled map. Nor is it Universal VTT"),
    ],
)
def test_one_bad_file_gives_status_2_and_the_rest_are_still_checked(tmp_path, check, file, text, message):
    good = write_map(tmp_path)
    (tmp_path / file).write_text(text)
    status, (first, second) = check(tmp_path / file, good)
    assert (status, first["ok"], second["ok"]) == (2, False, True)
    assert message in "\n".join(first["problems"])


def test_a_damaged_image_makes_its_map_bad(tmp_path, check):
    path = write_map(tmp_path, tileset())
    (tmp_path / "sheet.png").write_bytes((tmp_path / "sheet.png").read_bytes()[:50])
    assert "sheet.png: the image is damaged" in check(path)[1][0]["problems"][0]


def test_without_json_assumptions_go_to_the_output_and_problems_to_the_errors(tmp_path, capsys):
    assert main(["check", str(write_map(tmp_path)), "gone.tmx"]) == 2
    out, err = capsys.readouterr()
    assert "good map" in out
    assert "all of it is open ground" in out
    assert err == "gone.tmx: no such file\n"
