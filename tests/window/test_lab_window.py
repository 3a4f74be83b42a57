"""The lab in a real window, worked with a real mouse and keyboard. Its title carries the verdict."""

from game.files.folders import user_folder
from tests.ui.lab.lab_hands import LabHands
from tests.window.virtual_display import SCREEN, opened


def test_a_referee_settles_dagger_against_spear_and_exports_the_diagram(display, tmp_path):
    twin = LabHands.in_lab(SCREEN)
    with opened(display, tmp_path, "lab") as window:
        window.xdotool("mousemove", *twin.spot_on((11, 8)))
        window.until(lambda: "Vesk can strike only Aldric’s longspear" in window.title)
        window.xdotool(
            "mousedown", 1, "sleep", 0.1, "mousemove", *twin.spot_on((12, 8)), "sleep", 0.1, "mouseup", 1
        )
        for _ in range(3):
            window.click(twin.place_of("Range held:less"))
        window.until(lambda: "Vesk can attack Aldric: 72% to hit" in window.title)

        window.click(twin.place_of("Combat style"))
        window.until(lambda: "Combat style" in window.title)
        window.xdotool("key", "8", "3", "Return")
        window.until(lambda: "83% to hit" in window.title)

        twin.click("Save")
        window.xdotool("key", "v")
        window.until(lambda: "Take it to the table" in window.title)
        window.click(twin.place_of("Export a diagram"))
        window.until((user_folder() / "diagrams" / "dagger-against-longspear.png").exists)
