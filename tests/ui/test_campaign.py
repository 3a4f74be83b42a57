"""The campaign's screens, by mouse alone and by keyboard alone. No battle is played out."""

from dataclasses import replace
from unittest.mock import Mock

import pytest
from pygame import Surface

from game.campaign.battles import Result, Showing
from game.campaign.camp import make_camp
from game.campaign.estimate import Odds
from game.campaign.run import Run
from game.campaign.state import COMPANY, ENEMY, Banner, Phase
from game.campaign.strength import fielded
from game.core.fighter import Status
from game.files.folders import user_folder
from game.ui.campaign.slots import saved_campaigns
from tests.ui.campaigning import found_company, march
from tests.ui.hands import Hands


@pytest.fixture(autouse=True)
def plain_ground(monkeypatch):
    """The land and the fields are most of what a frame costs."""
    speck = Surface((1, 1))
    for picture in ("landscape", "roads_picture"):
        monkeypatch.setattr(f"game.ui.campaign.panels.region.{picture}", lambda *_: speck)
    monkeypatch.setattr("game.ui.campaign.panels.contract._field", Mock())
    monkeypatch.setattr("game.ui.campaign.panels.contract.field_thumbnail", Mock())


def in_camp(*choices):
    hands = Hands.at_title()
    session = found_company(hands, choices=choices)
    hands.press("return")
    return hands, session


def continued():
    hands = Hands.at_title()
    hands.press("return")
    hands.press("return")
    return hands, hands.app.scene.session


def saved():
    return Run.read(saved_campaigns()[0])


def victory(campaign, contract):
    """One of the company is left dying, and the enemy's captain yields."""
    first, *rest = (Showing(each.id, each.person, Status.FIGHTING) for each in fielded(campaign))
    first = replace(first, status=Status.DOWN, dying=True) if not campaign.battles else first
    return Result(True, (first, *rest), (Status.SURRENDERED, *[Status.DEAD] * (len(contract.foes) - 1)))


def test_a_new_company_is_saved_as_it_was_chosen_and_keeps_no_copies_of_a_single_save():
    choices = ("emblem:owl", "cloth:red", "difficulty:hard", "second_player:shares")
    hands, _ = in_camp(*choices, "A single save, with no going back")
    state = saved().state
    assert (state.banner, state.difficulty.id) == (Banner("owl", "red"), "hard")
    assert (state.second_player, state.single_save) == ("shares", True)
    assert "First player" in hands.words
    hands.press("escape")
    hands.click("Keep a copy")
    assert len(saved_campaigns()) == 1


def test_every_choice_in_camp_is_made_by_mouse_and_saved_at_once():
    hands, session = in_camp()
    first, silver = session.view.company[0], session.view.silver
    hands.click(f"fights:{first.id}")
    assert not saved().company[0].fielded
    for name in ("Market", f"stow:{first.id}:0", f"outfit:{session.view.company[1].id}", "sell:0", "Close"):
        hands.click(name)
    assert len(saved().company[0].gear) == len(first.gear) - 1
    assert saved().state.silver == silver + first.gear[0].price
    for name in ("Rest", "rest:1", "Close", "More about this fighter", "name"):
        hands.click(name)
    hands.type("ra")
    hands.click("Done")
    assert saved().day == 2 and saved().company[1].name.endswith("ra")
    for name in ("Chronicle", "Export"):
        hands.click(name)
    assert session.view.stronghold in next((user_folder() / "chronicles").iterdir()).read_text()


def test_a_name_that_will_not_do_is_refused_and_the_old_one_stays():
    hands, session = in_camp()
    name = session.view.name
    hands.click("banner")
    hands.app.scene.page.name = "  "
    hands.click("Done")
    assert "needs a letter" in hands.app.toast and saved().state.name == name


def test_a_copy_stays_as_it_was_when_play_goes_on_from_it():
    hands, _ = in_camp()
    hands.press("escape")
    for name in ("Keep a copy", "Main menu", "The Company", "company:1", "Make camp", "Rest", "rest:1"):
        hands.click(name)
    assert [Run.read(path).day for path in saved_campaigns()] == [2, 1, 1]


def test_a_runs_first_and_last_stops_by_keyboard_alone_with_their_text_in_place():
    hands, session = in_camp("difficulty:easy")
    session.run.resolver, phases = victory, set()
    for _ in range(12):
        if session.run.over:
            break
        phases.add(session.view.phase)
        assert hands.text_faults() == []
        if session.view.phase is Phase.CAMP and not session.unread:
            if session.view.battles_fought:
                session.run.state.at = session.run.state.last_stop.id - 1
                make_camp(session.run.state)
                session.change(session.run.advance)
            hands.press("down")
        hands.press("return" if session.view.phase is Phase.CAMP else "1")
    assert {Phase.TEND, Phase.PRISONER} <= phases
    assert f"{session.view.stronghold} has fallen" in hands.words and saved().won


def test_a_battle_outlasts_a_kill_and_a_retreat_leads_back_to_camp(panels_only):
    hands, session = in_camp()
    march(hands)
    hands.press("return")
    hands.press("space")
    hands.battle.autosave.flush()
    history = session.run.match.history
    assert len(history) > len(saved().match.history)
    hands, session = continued()
    assert session.run.match.history == history
    hands.press("return")
    hands.press("escape")
    assert not hands.has("Restart") and not hands.has("Quick load")
    hands.click("Sound the retreat")
    hands.click("Sound the retreat")
    assert "Defeat at" in hands.words
    assert (saved().match, [each.won for each in saved().state.battles]) == (None, [False])


def test_played_odds_replace_the_estimate_until_the_company_changes(monkeypatch):
    background = Mock(tally=None)
    monkeypatch.setattr("game.ui.campaign.odds.BackgroundOdds", lambda _: background)
    hands, session = in_camp()
    monkeypatch.setattr(session.run, "odds", lambda *_: Odds(0.37, 0.11))
    for _ in range(8):
        hands.app.update(0.1)
    assert background.ask.call_args.args[0].setup.title == session.contract.title
    background.tally = Mock(reports=[None] * 12)
    hands.app.update(0.1)
    assert "37%" in hands.settle().words and "from 12 battles" in hands.words
    hands.click(f"fights:{session.member.id}")
    assert "estimated" in hands.words


def test_a_damaged_save_is_reported_and_left_alone():
    hands, session = in_camp()
    session.path.write_text("{")
    hands.app.router.title()
    hands.settle().click("The Company")
    hands.click("company:0")
    assert session.path.name in hands.app.toast and session.path.read_text() == "{"


def test_one_key_outfits_the_company_and_one_spends_its_rolls():
    hands, session = in_camp()
    for member in session.run.state.members:
        member.rolls = 2
    session.change(session.run.advance)
    before = session.view
    for key in ("4", "g", "escape", "5", "g"):
        hands.press(key)
    assert not any(each.rolls for each in saved().company) and hands.text_faults() == []
    assert sum(len(each.gear) for each in saved().company) > sum(len(each.gear) for each in before.company)
    assert session.view.day == before.day and 0 <= session.view.silver < before.silver


def test_a_second_person_plays_the_enemy_and_a_lost_day_ends_with_carrying_the_fallen(panels_only):
    hands, session = in_camp("second_player:enemy")
    march(hands)
    while not (hands.question.turn and hands.question.side == COMPANY):
        hands.answer()
    assert session.run.match.seats[ENEMY] == "human" and not hands.has("retreat")
    for fighter in session.run.match.battle.fighters.values():
        if fighter.side == COMPANY and fighter.id != hands.question.fighter:
            fighter.status = Status.DOWN
    hands.battle._judged = None
    hands.settle()
    hands.click("retreat")
    hands.click("Sound the retreat")
    assert session.view.phase is Phase.CARRY and hands.text_faults() == []
    hands.press("1")
    assert "off the field" in saved().chronicle()


def test_a_march_that_would_lose_a_captive_is_asked_about_first():
    hands, session = in_camp()
    session.run.state.members[0].held_until = session.view.day
    session.change(session.run.advance)
    hands.settle().click("March")
    assert "too late to ransom" in hands.words and hands.text_faults() == []
    hands.click("Cancel")
    assert saved().day == 1
    hands.click("March")
    hands.click("Go ahead")
    assert saved().day > 1 and len(saved().company) == 5


def test_the_longest_epithet_is_on_the_card_and_the_sheet_in_battle(panels_only):
    hands, session = in_camp()
    for member in session.run.state.members:
        member.epithet = "the Weathered"
    march(hands)
    for _ in ("card", "sheet"):
        assert "the Weathered" in hands.words and hands.text_faults() == []
        hands.press("v")
