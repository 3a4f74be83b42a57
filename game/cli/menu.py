"""`spearwall` with no command: the title screen."""

from __future__ import annotations

import argparse


def run(args: argparse.Namespace) -> int:
    from game.ui.app import open_app
    from game.ui.scenes import goto

    app = open_app()
    goto.title(app)
    app.run()
    return 0
