"""Slots, quick saves and autosaves, as a player meets them."""

from pathlib import PureWindowsPath

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

import game
from game.api import Match
from game.ui.play.save_slots import SaveKind, name_of, save_times, saves_folder
from tests.saves.test_journal import disk_full_at
from tests.ui.hands import Hands
from tests.ui.positions import position

LANE = "A" + "." * 40 + "a"


def duel(diagram="..A......a..", **more):
    return Hands.in_battle(position("mythwatch", diagram, {"A": "spear", "a": "dagger"}), **more)


def files(save_kind):
    return sorted(save_times((save_kind,)))


def snapshot(hands):
    return hands.battle.match.snapshot()


def save_as(hands, name):
    hands.press("escape")
    hands.click("Save")
    hands.type(name)
    hands.press("return")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(st.sampled_from("./\\:%~ ACNOé龍*2E"), min_size=1, max_size=20))
@example("../../evil")
@example("..\\..\\evil")
@example("C:evil")
@example("/etc/evil")
@example("nul")
@example("COM1 .txt")
@example("save:stream")
def test_any_name_is_one_plain_file_in_the_saves_folder_and_reads_back_as_typed(name):
    path = SaveKind.NAMED.path(name)
    assert path.resolve().parent == saves_folder().resolve() and name_of(path) == name
    assert PureWindowsPath("D:/saves", path.name).parent == PureWindowsPath("D:/saves")
    assert not set(path.name) & set('<>:"/\\|?*') and not path.name.startswith(".")
    assert path.name.split(".")[0].strip().upper() not in ("CON", "NUL", "COM1")


def test_a_slot_is_named_listed_replaced_only_after_asking_and_deleted():
    hands = duel()
    save_as(hands, "Ford: 1/2")
    (path,) = files(SaveKind.NAMED)
    first = path.read_bytes()
    hands.click("Resume")
    hands.answer()
    save_as(hands, "Ford: 1/2")
    assert "Replace “Ford: 1/2”" in hands.words
    hands.click("Keep it")
    assert path.read_bytes() == first
    hands.click("save:Ford: 1/2")
    hands.click("Replace")
    assert game.load(path).snapshot() == snapshot(hands)

    hands.app.toast = ""
    hands.click("Load")
    assert f"Ford: 1/2 Test · round {hands.controller.view.round} Saved" in hands.words
    assert hands.text_faults() == []
    hands.click("delete:Ford: 1/2")
    hands.click("Delete")
    assert not path.exists() and not hands.has("save:Ford: 1/2")


def test_the_mouse_alone_saves_under_the_name_on_offer_which_is_never_taken():
    hands = duel()
    hands.click("Pause")
    for _ in range(2):
        hands.click("Save")
        hands.click("Save")
    assert {name_of(path) for path in files(SaveKind.NAMED)} == {"Test, round 1", "Test, round 1 (2)"}


def test_quick_load_goes_back_to_the_quick_save_and_keeps_the_one_autosave():
    hands = duel()
    hands.press("f9")
    assert "no quick save" in hands.app.toast
    hands.press("f5")
    hands.answer()
    hands.press("f5")
    saved = snapshot(hands)
    hands.answer()
    hands.press("f9")
    assert snapshot(hands) == saved
    hands.answer()
    assert len(files(SaveKind.QUICK)) == len(files(SaveKind.AUTO)) == 1


def test_the_autosave_follows_each_action_and_goes_on_in_the_same_file_after_continue():
    hands = duel()
    assert files(SaveKind.AUTO) == []
    for _ in range(2):
        for _ in range(2):
            hands.answer()
            (path,) = files(SaveKind.AUTO)
            assert Match.read(path).snapshot() == snapshot(hands)
        hands = Hands.at_title()  # As after a kill: the first window never closed.
        hands.click("Continue")


def test_the_same_scenario_begun_again_gets_an_autosave_of_its_own():
    duel().answer()
    (first,) = files(SaveKind.AUTO)
    before = first.read_bytes()
    duel().answer()
    assert len(files(SaveKind.AUTO)) == 2 and first.read_bytes() == before


@pytest.mark.parametrize("text", ["torn", '{"format": "spearwall-record", "version": 99}'])
def test_a_damaged_or_newer_file_is_listed_and_never_written_over(text):
    hands = duel()
    hands.answer()
    hands.press("f5")
    spoiled = [*files(SaveKind.AUTO), *files(SaveKind.QUICK)]
    for path in spoiled:
        path.write_text(text)
    hands.answer()
    hands.press("f5")
    hands.press("f9")
    assert [path.read_text() for path in spoiled] == [text, text]
    assert hands.app.toast == "Back at the quick save" and len(files(SaveKind.AUTO)) == 2
    hands.app.router.title()
    hands.settle().click("Load")
    assert hands.words.count("Damaged, or from a newer Spearwall") == 2


def test_a_full_disk_is_told_of_and_the_battle_goes_on():
    hands = duel()
    hands.answer()
    (path,) = files(SaveKind.AUTO)
    with disk_full_at(path.stat().st_size + 10):
        hands.answer()
    assert "The autosave failed" in hands.app.toast and game.load(path).question
    hands.app.quit()
    assert files(SaveKind.AUTO) == [path] and Match.read(path).notices == []


def test_a_finished_battle_leaves_one_record_and_nothing_to_continue():
    hands = duel("..Aa..")
    hands.play_until(lambda: hands.battle.match.over)
    (path,) = files(SaveKind.FINISHED)
    hands.app.router.saved_battle(path)
    hands.settle().app.router.title()
    assert files(SaveKind.FINISHED) == [path] and game.load(path).over
    assert not hands.settle().app.inputs.spot("Continue").action


def test_a_long_move_and_a_standing_order_outlast_a_save():
    hands = duel(LANE, seats=("human", "human"))
    mover = hands.question.fighter
    hands.controller.set_order(mover, "sentinel", "never")
    hands.click_cell((20, 0))
    assert mover in hands.controller.running_orders
    running_orders = hands.controller.running_orders.stored()
    hands = Hands.at_title()
    hands.click("Continue")
    assert hands.controller.running_orders.stored() == running_orders
    assert hands.battle.match.runner.orders == {mover: {"sentinel": "never"}}


def test_the_pause_menu_switches_to_real_dice_and_back():
    hands = duel("..Aa..")
    for manual in (True, False):
        hands.press("escape")
        hands.click("Roll real dice")
        assert hands.text_faults() == []
        hands.click("Resume")
        if manual:
            hands.play_until(lambda: hands.question.rolls)
    assert not (hands.question and hands.question.rolls)
