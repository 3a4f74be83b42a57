"""Other keyboards in a real window. Keys are struck by their place, as fingers do."""

import subprocess
from contextlib import contextmanager

import game
from game.files.settings import Settings, read_settings, write_settings
from game.ui.play.save_slots import SaveKind
from tests.ui.hands import Hands
from tests.window.virtual_display import SCREEN, opened

KEYBOARDS = [
    # The layout, the place of its Q, some other places, and what those type.
    ("ru", "q", ",hjl", "брод"),
    ("de", "q", "=e;-y", "éößz"),
    ("fr", "a", "q2w", "aéz"),
    ("us(dvorak)", "x", "hso", "dor"),
]


@contextmanager
def copied(window, text):
    command, nowhere = ["xclip", "-selection", "clipboard"], subprocess.DEVNULL
    with subprocess.Popen(
        [*command, "-quiet"], env=window.environment, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere
    ) as owner:
        try:
            owner.stdin.write(text.encode())
            owner.stdin.close()
            window.until(lambda: window.run(*command, "-o"))
            yield
        finally:
            owner.kill()


def test_shortcuts_typing_and_paste_from_russian_to_german_french_and_dvorak(display, use_layout, tmp_path):
    twin = Hands.in_battle("mirror-mythwatch", seed=3, size=SCREEN)
    twin.click("Pause")
    write_settings(Settings(keys={"speed": "q"}))
    use_layout("ru")
    command = ("play", "mirror-mythwatch", "--seats", "human,recruit", "--seed", "3")
    with opened(display, tmp_path, *command) as window, copied(window, "武蔵\n"):

        def arrive(words):
            window.until(lambda: words in window.title)

        window.keep_the_places()
        for layout, q, places, letters in KEYBOARDS:
            use_layout(layout)
            speed = read_settings().speed
            window.strike("ctrl+space", "super+space", q)
            window.until(lambda before=speed: read_settings().speed != before)

            window.xdotool("key", "Escape")
            arrive("Paused")
            window.click(twin.place_of("Save"))
            arrive("Save the battle")
            window.strike(*places, "a", "backspace", "ctrl+." if "dvorak" in layout else "ctrl+v")
            window.xdotool("key", "Return")
            arrive("Paused")
            assert game.load(SaveKind.NAMED.path(f"{letters}武蔵")).question == twin.battle.match.question
            window.xdotool("key", "Escape")
            arrive("to decide")
