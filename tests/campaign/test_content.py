from dataclasses import replace

import pytest

from game import BadFile, campaign, load_campaign
from game.campaign.battles import setup_for
from game.campaign.contracts import post_contracts
from game.campaign.questions import obey, offer
from game.campaign.state import Phase
from game.cli import main
from game.core import storage
from game.files.folders import mods_folder
from game.files.mods import installed_mods
from tests.campaign.support import against, new_run

MOD = """rules: mythras
campaign:
  prices:
    scimitar: {silver: 170}
  difficulties:
    brutal: {like: hard, silver: 7}
  events:
    a-goose:
      text: A goose blocked the road.
      choices:
        - {label: Fight it, then: {text: "{who} lost.", wound: light}}
        - {label: Go round, then: {text: It watched., days: 1}}
"""


def install(text):
    mods_folder().mkdir(parents=True)
    (path := mods_folder() / "goose.yaml").write_text(text)
    return path


def test_there_are_25_events_and_every_choice_of_each_can_be_taken():
    run = new_run(silver=1000)
    events = run.state.content.sections["events"].values()
    assert len(events) >= 25
    assert sum(bool(each.needs) or any(choice.needs for choice in each.choices) for each in events) >= 10
    for event in events:
        for place, choice in enumerate(event.choices):
            state = storage.clone(run.state)
            state.phase, state.event, state.contract = Phase.EVENT, event, state.contracts[0]
            state.event_about = (member := state.members[0]).id
            member.past = choice.needs.pasts[0] if choice.needs and choice.needs.pasts else member.past
            member.quirk = choice.needs.quirks[0] if choice.needs and choice.needs.quirks else member.quirk
            obey(state, next(each for each in offer(state)[1] if each.id == f"choice:{place}"))
            assert state.phase is Phase.BATTLE and "{" not in state.news[0].text


def test_a_choice_that_needs_someone_is_not_offered_without_them():
    state = new_run().state
    state.phase, state.event = Phase.EVENT, state.content.sections["events"]["the-swollen-river"]
    state.event_about = state.members[0].id
    for member in state.members:
        member.past = None
    assert [each.id for each in offer(state)[1]] == ["choice:1", "choice:2"]


def test_every_kind_of_contract_and_of_enemy_makes_a_battle():
    sections = new_run().state.content.sections
    enemies = list(sections["enemies"])
    assert len(enemies) >= 5
    for place, job in enumerate(sections["contracts"].values()):
        state = against(new_run(), enemies[place % len(enemies)]).state
        state.stops = [replace(stop, job=job) for stop in state.stops]
        post_contracts(state)
        contract = replace(state.contracts[0], field_name="field-moor-square-1")
        assert setup_for(state, contract).sides[0].objective.kind == job.objective.kind


def test_a_mod_adds_to_the_campaign_and_its_save_says_what_is_missing_without_it(tmp_path):
    path = install(MOD)
    run = campaign(1, "brutal")
    assert run.state.silver == 7 and "a-goose" in run.state.content.sections["events"]
    run.save(tmp_path / "run.json")
    path.unlink()
    with pytest.raises(BadFile, match=r'run\.json.*unknown difficulty "brutal"'):
        load_campaign(tmp_path / "run.json")


def test_a_broken_mod_is_left_out_and_each_fault_has_its_line(capsys):
    path = install(MOD.replace("scimitar", "scimtar").replace("{who}", "{hwo}"))
    assert main(["check", str(path)]) == 2
    errors = capsys.readouterr().err
    assert 'goose.yaml:4: price "scimtar"' in errors and 'Did you mean "scimitar"?' in errors
    assert "goose.yaml:11" in errors and 'unknown blank "hwo"' in errors
    assert "brutal" not in installed_mods().campaign_content.sections["difficulties"]
