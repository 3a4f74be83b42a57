"""What the builder holds, and the files that it becomes."""

import re
from dataclasses import fields, replace
from pathlib import Path
from random import Random

import pytest

from game.core.objectives import KINDS
from game.core.start import encounter_budget, first_state
from game.files.builder_files import skirmish_path
from game.files.folders import MAPS, SCENARIOS, user_folder
from game.files.safe_write import write_yaml
from game.files.scenario.fighters import FighterEntry
from game.files.scenario.reader import Scenario, load_scenario, scenario_paths
from game.files.scenario.sides import Placement, SideSpec
from game.rules import SYSTEMS, ruleset
from game.skirmish.draft_reader import read_draft
from game.skirmish.matchmaking import balanced, corrections, fighter_pools, quick_draft, worth
from game.skirmish.pages import LISTS, ConditionsPage, FighterPage, SidePage, StoryPage
from game.skirmish.situations import situations_of
from tests.skirmish.drafts import any_kind, draft_of, filled_in


def saved(draft):
    write_yaml(path := skirmish_path(draft.title), draft.scenario())
    return path


def test_a_saved_skirmish_is_listed_and_opens_in_the_builder_as_it_was():
    own = FighterEntry(filled_in("mythras", "archer", {"stats.STR": "17"}).profile(), "Wolf")
    draft = draft_of("mythras", "spearman", "wolf wolf", "orc", title="Three ways").with_condition("Night")
    draft = (
        draft.with_fighters(0, 1, own)
        .with_team(2, camp=0)
        .with_terms(2, objective={"kind": "survive", "rounds": 9})
    )
    draft = replace(draft.moved(0, 0, (10, 3)), options={"reach": False})
    path = saved(draft.deployed(draft.setup()))
    assert scenario_paths()["three-ways"] == path
    setup = load_scenario("three-ways")
    assert setup.camps["blue"] == ("blue", "violet")
    assert (setup.entrants[0].cell, setup.entrants[1].profile.stats.STR) == ((10, 3), 17)
    assert [each.profile.look.creature for each in setup.entrants[1:4]] == ["human", "wolf", "wolf"]
    assert (setup.sides[2].objective.rounds, setup.table_rules.reach) == (9, False)
    again = read_draft(path)
    assert (again.conditions, again.setup().entrants[1].profile.stats.STR) == (["Night"], 17)
    assert [each.cell for each in again.setup().entrants] == [each.cell for each in setup.entrants]


@pytest.mark.parametrize(
    "name",
    ["../../up", "/etc/x", "C:\\x", "CON", "...", "No", "007", "a: [b] #c", "!!x", "龍" * 32, "Broken Ford"],
)
def test_a_typed_name_stays_text_and_stays_in_the_users_folder(name):
    draft = draft_of("mythwatch", "warden", "wolf", title=name).with_team(0, name=name)
    path = saved(draft.with_fighters(0, 0, replace(draft.teams[0].fighters[0], name=name)))
    assert path.parent == user_folder() / "scenarios"
    setup = load_scenario(path.stem)
    assert (setup.title, setup.sides[0].name, setup.entrants[0].name) == (name, name, name)


def what_is_played(setup):
    """All of a setup but its file's name, and the ids under which its sheets are written."""
    plain = {each.name: getattr(setup, each.name) for each in fields(setup)}
    sheets = [each.profile.model_dump(exclude={"id"}) for each in setup.entrants]
    board = setup.board
    return plain | {
        "scenario": "",
        "sides": ([each.model_dump(exclude={"allies"}) for each in setup.sides], setup.camps),
        "board": (board.grid, dict(board.terrain), dict(board.borders), board.zones),
        "entrants": [each.model_dump(exclude={"profile"}) for each in setup.entrants],
        "content": (
            sheets,
            {name: all for name, all in setup.content.sections.items() if name != "fighters"},
        ),
    }


@pytest.mark.parametrize("path", sorted(SCENARIOS.glob("*/*.yaml")), ids=lambda path: path.stem)
def test_every_shipped_scenario_opens_and_saves_with_nothing_lost(path):
    original, copy = load_scenario(path), load_scenario(saved(read_draft(path)))
    assert what_is_played(copy) == what_is_played(original)
    kinds = {key for key in original.content.sections["fighters"] if "#" not in key}
    assert kinds <= copy.content.sections["fighters"].keys()


@pytest.mark.parametrize("heading", ["The Yard", "The Tithe Chest"])
def test_the_manuals_scenarios_do_too_and_saving_again_changes_nothing(heading, tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    (path := tmp_path / "raid.yaml").write_text(re.search(f"(?s)title: {heading}.*?(?=```)", manual)[0])
    first = saved(read_draft(path)).read_text()
    assert what_is_played(load_scenario(skirmish_path(heading))) == what_is_played(load_scenario(path))
    assert saved(read_draft(skirmish_path(heading))).read_text() == first


def test_sides_may_share_a_name():
    draft = draft_of("mythwatch", "warden", "wolf").with_team(0, name="Us").with_team(1, name="us")
    assert [side.id for side in draft.setup().sides] == ["blue", "orange"]


def test_taking_away_the_only_enemy_breaks_up_the_alliance():
    draft = draft_of("mythwatch", "warden", "scout", "wolf").with_team(1, camp=0)
    assert draft.without_side(2).setup().camps == {"blue": ("blue",), "orange": ("orange",)}


@pytest.mark.parametrize("place", sorted(path.stem for path in MAPS.glob("*.tmx")))
def test_every_objective_can_be_set_on_every_map(place):
    draft = draft_of("mythwatch", "warden scout", "ogre wolf", "bandit", "rabble").on_map(place)
    assert [draft.with_terms(0, objective=k).setup().sides[0].objective.kind for k in KINDS] == list(KINDS)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_condition_changes_the_situation(system):
    draft = quick_draft(Random(0), ruleset(system))
    for name in situations_of(draft.rules):
        assert draft.with_condition(name).setup().situation != draft.setup().situation


def test_the_budget_adds_a_quarter_for_a_hazard_to_the_heroes_alone():
    ogre = FighterEntry(filled_in("mythcraft", "ogre", {"monster.level": "2"}).profile())
    hero = FighterEntry(filled_in("mythcraft", "soldier", {"level": "4"}).profile())
    draft = draft_of("mythcraft", "", "").with_fighters(0, 0, hero).with_fighters(1, 0, ogre)
    fair, both, one = (
        encounter_budget(each.setup())
        for each in (draft, *map(draft.with_condition, ("Rockslide on everyone", "Foul air on heroes alone")))
    )
    assert fair == both == "Balanced: Monster Level 2 against 4 hero levels"
    assert one.startswith("Hard: Monster Level 2.5 (2 + 25%")


def test_fighters_become_their_nearest_under_other_rules():
    draft = draft_of("mythras", "spearman cutthroat", "wolf troll").under(ruleset("mythwatch"))
    assert [each.profile.id for each in draft.setup().entrants] == [
        "gatekeeper",
        "trickster",
        "wolf",
        "reaver",
    ]


@pytest.mark.parametrize("system", SYSTEMS)
def test_quick_skirmishes_vary_and_are_matched_by_measured_worth(system):
    rules, pools = ruleset(system), fighter_pools().systems[system]
    assert set(corrections(rules).heroes) == set(pools.heroes)
    assert set(corrections(rules).foes) == {kind for band in pools.foes.values() for kind in band}
    drafts = [quick_draft(Random(seed), rules) for seed in range(8)]
    for draft in drafts:
        ours, theirs = (worth(rules, team.fighters, hero=team.heroes) for team in draft.teams)
        assert theirs == pytest.approx(ours, rel=0.06)
        assert len(draft.setup().entrants) == sum(len(team.fighters) for team in draft.teams)
    assert len({(draft.map, draft.teams[1].fighters.__repr__()) for draft in drafts}) == 8


def test_evening_the_odds_counts_allies():
    draft = draft_of("mythwatch", "warden warden scout scout reaver", "", "ogre")
    alone, helped = (balanced(each, 1, Random(1)) for each in (draft, draft.with_team(2, camp=1)))
    ogre = worth(draft.rules, draft.teams[2].fighters, hero=False)
    more, fewer = (worth(draft.rules, each.teams[1].fighters, hero=False) for each in (alone, helped))
    assert fewer + ogre == pytest.approx(more, rel=0.1)


def test_what_named_a_fighter_or_a_side_gives_way_when_that_is_gone():
    draft = draft_of("mythras", "spearman archer", "wolf orc", "troll").with_condition(
        "First side is ambushed"
    )
    draft = draft.with_terms(0, objective={"kind": "assassinate", "target": ["Orc"]})
    draft = draft.with_terms(0, bonus=[{"kind": "protect", "target": ["archer"]}, {"kind": "protect"}])
    renamed = draft.with_team(1, name="Greenskins").setup()
    assert (renamed.sides[0].objective.target, renamed.unawares) == (("orc",), ["blue", "violet"])
    fewer = draft.with_fighters(0, 1).without_side(1).setup()
    assert (fewer.sides[0].objective.target, fewer.unawares) == (("troll",), [])
    assert [goal.text for goal in fewer.sides[0].bonus] == ["Lose nobody"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_pages_have_a_control_for_every_field_of_a_scenario(system):
    """Apart from those that the panels and the sheet have."""
    draft = draft_of(system, any_kind(system), "wolf")
    pages = (StoryPage(draft), SidePage(draft, 0), FighterPage(draft, 0, 0, ""), ConditionsPage(draft))
    sections = [section for page in pages for section in page.sections(draft, draft.setup())]
    offered = {field.name.split(".")[0] for section in sections for field in section.fields} | LISTS
    models = (Scenario, SideSpec, Placement, draft.rules.situation)
    assert {name for model in models for name in model.model_fields} - offered == {
        *("version", "title", "rules", "map", "diagram", "grid", "round_limit", "options", "situation"),
        *("content", "sides", "name", "id", "heroes", "allies", "fighters", "party", "members", "at"),
    }


def test_a_scenario_typed_loosely_with_a_party_opens_and_still_follows_the_party(tmp_path):
    (tmp_path / "us.yaml").write_text(
        "party: Us\nrules: mythras\nfighters: [{name: Ann, is: archer}, 2 hoplites]"
    )
    (path := tmp_path / "mill.yaml").write_text("""
        title: Mill
        rules: mythras
        map: village
        sides:
          - {name: Us, party: us.yaml, members: {Ann: {hidden: true}}, fighters: [priest]}
          - {name: Them, fighters: [3 goblins, {is: orcs, count: 2, arrives: round 3}]}
    """)
    copy = saved(read_draft(path))
    assert what_is_played(load_scenario(copy)) == what_is_played(load_scenario(path))
    assert f"party: {tmp_path / 'us.yaml'}" in copy.read_text()


def test_there_is_no_standoff_with_an_ambush_or_anyone_hidden_unless_it_is_asked_for():
    def spared(draft):
        return bool(first_state(draft.setup()).standoff)

    def hiding(draft):
        return draft.with_fighters(1, 0, replace(draft.teams[1].fighters[0], placement={"hidden": True}))

    draft = draft_of("mythras", "spearman", "wolf wolf")
    assert spared(draft) and not spared(replace(draft, situation={"ambush": "orange"}))
    for plain in (draft, StoryPage(draft).applied(draft), read_draft(saved(draft))):
        assert not spared(hiding(plain))
    assert spared(read_draft(saved(hiding(draft).with_standoff(True))))
