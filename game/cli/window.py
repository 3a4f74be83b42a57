"""The window, for the commands that need one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.files.errors import BadInput

if TYPE_CHECKING:
    from game.ui.app import App


def open_window() -> App:
    from game.ui.app import open_app

    try:
        return open_app()
    except ValueError as refusal:
        raise BadInput(str(refusal)) from None
