"""`spearwall` with no command: the title screen."""

from __future__ import annotations

import argparse

from game.cli.window import open_window


def run(args: argparse.Namespace) -> int:
    from game.ui.dropped_files import warn_of_broken_mods
    from game.ui.lessons.menus import offer_first_lesson

    app = open_window()
    app.router.title()
    offer_first_lesson(app)
    warn_of_broken_mods(app)
    app.run()
    return 0
