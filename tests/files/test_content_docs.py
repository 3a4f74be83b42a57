"""docs/content.md and docs/importing.md are held to the game."""

import re
from pathlib import Path

import pytest

import game
from game.core.content import Entry, Profile
from game.files.errors import BadFile
from game.rules import SYSTEMS, ruleset

DOCS = Path(__file__).parents[2] / "docs"
PAGE = "".join((DOCS / name).read_text("utf-8") for name in ("content.md", "importing.md"))
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE, re.S)


@pytest.mark.parametrize("number", range(len(EXAMPLES)))
def test_each_example_can_be_played(number, tmp_path):
    (tmp_path / "example.yaml").write_text(EXAMPLES[number], "utf-8")
    match = game.start(tmp_path / "example.yaml", seed=1)
    assert [fighter.side for fighter in match.view("newcomers").fighters].count("newcomers") == 1


def test_the_mistakes_that_it_shows_are_reported_as_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    slips = EXAMPLES[0].replace("damage: 1d10", "dammage: 1d10").replace("dagger]", "daggar]")
    Path("hunters.yaml").write_text(slips, "utf-8")
    with pytest.raises(BadFile) as refusal:
        game.start("hunters.yaml")
    assert f"```text\n{refusal.value}\n```" in PAGE


@pytest.mark.parametrize("system", SYSTEMS)
def test_it_names_every_section_and_field_of_each_system(system):
    rules = ruleset(system)
    table = PAGE.partition(f"### {rules.title}\n")[2].partition("##")[0]
    for kind in rules.sections:
        common = (Profile if issubclass(kind, Profile) else Entry).model_fields
        names = [
            kind.section,
            *(f.alias or name for name, f in kind.model_fields.items() if name not in common),
        ]
        assert [name for name in names if f"`{name}`" not in table] == []
