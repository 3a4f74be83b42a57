"""Two copies of the game share one settings file."""

from game.files.settings import read_settings, settings_path
from tests.ui.hands import Hands


def two_copies():
    return Hands().app, Hands().app


def test_a_change_of_speed_keeps_the_others_wins_and_lessons():
    first, second = two_copies()
    first.change_settings(won=["broken-ford"], lessons_done=["first-blood"], stars=False)
    second.change_settings(speed=4)
    kept = read_settings()
    assert (kept.won, kept.lessons_done, kept.stars, kept.speed) == (
        ["broken-ford"],
        ["first-blood"],
        False,
        4,
    )


def test_the_wins_of_both_count():
    first, second = two_copies()
    first.change_settings(won=["broken-ford"])
    second.change_settings(won=["troll-hunt"])
    assert read_settings().won == ["broken-ford", "troll-hunt"]


def test_keys_are_kept_command_by_command_and_the_later_has_a_key_that_both_chose():
    first, second = two_copies()
    first.change_settings(keys={"hint": "y", "undo": "u"})
    second.change_settings(keys={"log": "u"})
    assert read_settings().keys == {"hint": "y", "log": "u"}


def test_a_file_that_a_newer_game_has_written_meanwhile_is_left_as_it_is():
    app = Hands().app
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text("version: 2\n")
    app.change_settings(speed=4)
    assert settings_path().read_text() == "version: 2\n" and "newer" in app.toast
