"""The window, for the commands that need one."""

from __future__ import annotations

import atexit
from typing import TYPE_CHECKING

from game.files.errors import BadInput

if TYPE_CHECKING:
    from game.ui.app import App


def open_window() -> App:
    """pygame is imported only now, so that a bad command is refused at once."""
    from game.ui.app import open_app
    from game.ui.routes import Routes
    from game.ui.scenery.paintings import QUEUE

    QUEUE.enabled = True
    atexit.register(QUEUE.stop)
    try:
        return open_app(Routes)
    except ValueError as refusal:
        raise BadInput(str(refusal)) from None
