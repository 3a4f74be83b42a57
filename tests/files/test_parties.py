"""Party files, as the builder writes them and as people do."""

import pytest

from game.files.errors import BadFile
from game.files.parties import Party, find_party, parties_folder, read_party, write_party
from game.files.scenario.fighters import FighterEntry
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
