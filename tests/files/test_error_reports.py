"""A file's faults are told together, and in the words of whoever typed it."""

import pytest

from game.cli import main
from game.files.errors import BadFile, read_json
from game.files.saves.records import read_record
from game.files.scenario.parties import read_party
from game.files.scenario.reader import load_scenario

SCENARIO = """\
rules: mythras
map: vilage
round_limit: lots
features:
  - {kind: dor, at: [1, 1]}
sides:
  - name: Us
    objective: stel
    fighters:
      - {is: spearmn, count: some}
  - name: Them
    allies: [Nobody]
    fighters: [wolff]
"""


def problems(tmp_path, text):
    (path := tmp_path / "raid.yaml").write_text(text)
    with pytest.raises(BadFile) as refusal:
        load_scenario(path)
    return [problem.removeprefix(f"{path}:") for problem in refusal.value.problems]


def test_invalid_fields_of_a_scenario_hide_none_of_its_other_faults(tmp_path):
    found = problems(tmp_path, SCENARIO)
    wanted = [
        (1, '"title" is missing'),
        (2, '"village"'),
        (3, 'expected a whole number, not "lots"'),
        (5, '"door"'),
        (8, '"steal"'),
        (10, '"some"'),
        (10, '"spearman"'),
        (12, '"Nobody"'),
        (13, '"wolf"'),
    ]
    for problem, (line, words) in zip(found, wanted, strict=True):
        assert problem.startswith(f"{line}: ") and words in problem


def test_the_map_and_the_rules_are_checked_even_if_the_sides_make_no_sense(tmp_path):
    assert '"village"' in problems(tmp_path, "title: Raid\nrules: mythras\nsides: 2\nmap: vilage\n")[1]
    assert '"mythras"' in problems(tmp_path, "title: Raid\nsides: 2\nrules: mithras\n")[1]


def test_a_fighter_may_be_listed_by_its_id_alone(tmp_path):
    (path := tmp_path / "us.yaml").write_text(
        "party: Us\nrules: mythras\nfighters: [Man at Arms, {is: wolf}]"
    )
    assert [each.profile.id for each in read_party(path).fighters] == ["man-at-arms", "wolf"]


def test_a_party_headed_by_name_is_told_which_field_it_needs(tmp_path, capsys):
    (path := tmp_path / "us.yaml").write_text("name: Us\nrules: mythras\nfighters: [archer]\n")
    assert main(["check", str(path)]) == 2
    assert '"party" is missing' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "cause"), [("[1,\n]", "comma"), ('{"a": 1,}', "comma"), ("// a\n[]", "comment")]
)
def test_what_people_add_to_json_is_named(tmp_path, text, cause):
    (path := tmp_path / "enemies.json").write_text(text)
    with pytest.raises(BadFile, match=f"JSON at column .*{cause}"):
        read_json(path, 100)


def test_a_map_may_be_named_in_words_and_a_style_given_by_its_figure_alone(tmp_path):
    sides = "[{name: A, fighters: [{is: archer, with: {styles: {Hunter: 71%}}}]}, {name: B, fighters: wolf}]"
    (path := tmp_path / "raid.yaml").write_text(f"title: A\nrules: mythras\nmap: Broken Ford\nsides: {sides}")
    setup = load_scenario(path)
    assert (setup.scenery, setup.entrants[0].profile.styles["Hunter"].skill) == ("broken-ford", 71)


def test_settings_from_a_later_release_are_called_so(tmp_path, capsys):
    (path := tmp_path / "settings.yaml").write_text("version: 2\nspeed: fast\n")
    assert main(["check", str(path)]) == 2
    assert "newer Spearwall" in capsys.readouterr().err


@pytest.mark.parametrize("end", ['"ver', '"version": 1, '])
def test_half_a_save_is_called_cut_short(tmp_path, end):
    (path := tmp_path / "save.json").write_text('{"format": "spearwall-record", ' + end)
    with pytest.raises(BadFile, match="cut short"):
        read_record(path)
