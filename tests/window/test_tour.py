"""From scene to scene in a real window, whose title says where the player is."""

from game.ui.play.save_slots import SaveKind, name_of, save_times
from tests.ui.hands import Hands
from tests.window.virtual_display import SCREEN, opened


def test_a_player_goes_through_the_builder_a_battle_its_replay_the_lab_and_a_lesson(
    display, use_layout, tmp_path
):
    use_layout("de")
    twin = Hands.at_title(SCREEN)
    twin.app.change_settings(lesson_offered=True)
    with opened(display, tmp_path) as window:

        def arrive(words):
            window.until(lambda: window.title.strip().endswith(words))

        def click(name, words):
            window.click(twin.place_of(name))
            arrive(words)
            twin.click(name)

        def escape(words):
            window.xdotool("key", "Escape")
            arrive(words)
            twin.press("escape")

        arrive("Spearwall")
        window.xdotool("key", "odiaeresis", "Cyrillic_ef", "XF86AudioRaiseVolume")
        click("Build a skirmish", "Skirmish")
        click("title", "Skirmish")
        window.strike("space", ";", "-")
        click("To battle", "to deploy")
        window.keep_the_places()
        twin.press("return")
        twin.rest()
        assert "My skirmish öß" in window.title

        click("Pause", "Paused")
        click("Save", "Save the battle")
        window.strike(";", "-")
        window.xdotool("key", "Return")
        arrive("Paused")
        assert [*map(name_of, save_times((SaveKind.NAMED,)))] == ["öß"]
        twin.press("escape")

        click("Watch the replay", "Replay of My skirmish öß")
        escape("Paused")
        click("Open in the lab", ".")
        assert "Reach lab" in window.title
        escape("Paused")
        click("Main menu", "Spearwall")
        click("Lessons", "Lessons")
        click("lesson:01-moving", "to decide")
        escape("Paused")
