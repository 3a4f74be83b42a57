"""Party files, as the builder writes them and as people do."""

import pytest

import game
from game.files.errors import BadFile
from game.files.scenario.fighters import FighterEntry
from game.files.scenario.parties import Party, find_party, parties_folder, party_path, read_party, write_party
from game.files.scenario.reader import load_scenario
from game.rules import ruleset
from tests.skirmish.drafts import filled_in, member


def test_a_party_is_found_by_its_name_and_comes_back_with_its_sheets_mounts_and_wounds():
    own = FighterEntry(filled_in("mythras", "archer", {"action_points": "4"}).profile(), "No", cell=(3, 3))
    rider = member("mythras", "lancer", mount=member("mythras", "horse").profile, wear={"exertion": 1})
    path = write_party(Party("../Tuesday: Night", ruleset("mythras"), (own, rider)))
    assert path == parties_folder() / "tuesday-night.yaml" == find_party("tuesday night")
    assert path.read_text().startswith("version: 1\n")
    party = read_party(path)
    first, second = party.fighters
    assert (party.name, first.name, first.profile.action_points, first.cell) == (
        "../Tuesday: Night",
        "No",
        4,
        None,
    )
    assert (second.profile.id, second.mount.id, second.wear) == ("lancer", "horse", {"exertion": 1})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "party: A\nrules: mythras\nfighters:\n  - is: archer\n  - is: archr\n",
            r'p.yaml:5: .*Did you mean "archer"',
        ),
        (
            "party: A\nrules: mythras\nfighters:\n  - is: wolf\n    wear: {lost: {wing: 1}}\n",
            r'p.yaml:5: .*"wing"',
        ),
        ("party: A\nrules: chess\nfighters: [{is: wolf}]\n", r"p.yaml:2: .*chess"),
        ("party: A\nrules: mythras\nfighters: []\n", r"p.yaml:3: fighters"),
        ("version: 2\nparty: A\n", r"p.yaml:1: .*newer"),
    ],
)
def test_a_bad_party_file_names_the_line(tmp_path, text, message):
    (tmp_path / "p.yaml").write_text(text)
    with pytest.raises(BadFile, match=message):
        read_party(tmp_path / "p.yaml")


AMBUSH = """title: Ambush
rules: mythras
map: village
sides:
  - name: Players
    party: {party}
    members: {{Bo: {{at: [3, 4], hidden: true}}, Cat: {{at: [3, 5]}}}}
  - {{name: Wolves, fighters: [wolf]}}
"""
TUESDAY = """party: Tuesday night
rules: mythras
content: {weapons: {boar-spear: {like: pike, damage: 1d12}}}
fighters:
  - {name: Ann, is: hoplite, with: {weapons: [boar-spear], action_points: 4}}
  - {name: Bo, is: lancer, rides: horse, wear: {exertion: 1}}
"""


@pytest.mark.parametrize("named", ["Tuesday Night", "home/parties/tuesday-night.yaml"])
def test_a_scenario_takes_its_party_by_name_or_path_as_it_is_today(tmp_path, named):
    parties_folder().mkdir(parents=True)
    party_path("Tuesday night").write_text(TUESDAY)
    (tmp_path / "ambush.yaml").write_text(AMBUSH.format(party=named))
    setup = load_scenario(tmp_path / "ambush.yaml")
    ann, bo, _, horse = setup.entrants
    assert (ann.name, ann.profile.action_points, str(ann.profile.weapons[0].damage)) == ("Ann", 4, "1d12")
    assert (bo.cell, bo.hidden, bo.wear, horse.carrying) == ((3, 4), True, {"exertion": 1}, "bo")
    assert "Cat is not in the party Tuesday night, and is left out." in setup.assumptions
    game.start(tmp_path / "ambush.yaml").save(tmp_path / "save.json")
    party_path("Tuesday night").write_text(TUESDAY.replace("points: 4", "points: 5"))
    assert load_scenario(tmp_path / "ambush.yaml").entrants[0].profile.action_points == 5
    assert game.load(tmp_path / "save.json").setup.entrants[0].profile.action_points == 4


@pytest.mark.parametrize(
    ("text", "named", "message"),
    [
        (
            TUESDAY,
            "Tuesday nigt",
            r'ambush.yaml:6: unknown party "Tuesday nigt". Did you mean "tuesday-night"',
        ),
        (
            TUESDAY.replace("hoplite", "hoplit"),
            "Tuesday night",
            r'(?s)ambush.yaml:6: .*night.yaml:5: .*"hoplit"',
        ),
        ("party: T\nrules: mythwatch\nfighters: [bandit]", "Tuesday night", "is made for MythWatch"),
        (TUESDAY, "", 'ambush.yaml:7: "members" needs a "party"'),
    ],
)
def test_a_party_that_will_not_do_is_reported_at_the_scenarios_line(tmp_path, text, named, message):
    parties_folder().mkdir(parents=True)
    party_path("Tuesday night").write_text(text)
    (tmp_path / "ambush.yaml").write_text(AMBUSH.format(party=named))
    with pytest.raises(BadFile, match=message):
        load_scenario(tmp_path / "ambush.yaml")


def test_a_party_is_kept_once_whatever_its_file_is_called():
    parties_folder().mkdir(parents=True)
    (path := parties_folder() / "tue.yml").write_text(TUESDAY)
    assert find_party("Tuesday night") == find_party("tue") == write_party(read_party(path)) == path
