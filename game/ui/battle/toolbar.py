"""What the small buttons of the battle's toolbar do."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.core.questions import Option
from game.ui import keys
from game.ui.app import App
from game.ui.dialogs.help import HelpDialog
from game.ui.dialogs.settings import next_speed
from game.ui.panels.forecast import DETAILS_ICON
from game.ui.panels.toolbar import Tool
from game.ui.play.controller import BattleController
from game.ui.pointer import Framing
from game.ui.widgets.input_state import Action, Tip

_HINT = Tip("Hint", "What a veteran would do here, and why.")
_DETAILS = Tip(
    "Choose details",
    "Be asked for the weapon, the body part, the kind of damage, the facing and the like, which the game "
    "otherwise picks for you. For one order only, hold Shift as you give it.",
)
_UNDO = Tip("Undo", "Take back orders, as far as the last roll or the other side’s last answer.")


def battle_tools(
    app: App,
    controller: BattleController,
    framing: Framing,
    give: Callable[[Option], None],
    pause: Action,
    hint: Action,
) -> list[Tool]:
    speed, legend, choosing = app.settings.speed, app.settings.legend, app.settings.choose_details
    suggestion = controller.orders.suggestion if controller.orders else None
    advice = Tip("Do what is suggested", suggestion.label if suggestion else "")
    everyone = partial(framing.show_everyone, controller.view)
    return [
        Tool("menu", Tip("Pause", "Save, load, standing orders and settings."), "", pause),
        Tool("undo", _UNDO, keys.UNDO, controller.undo if controller.can_undo else None),
        Tool(
            "lightbulb-on-outline", advice, keys.SUGGESTED, partial(give, suggestion) if suggestion else None
        ),
        Tool("comment-question-outline", _HINT, keys.HINT, hint if controller.orders else None),
        Tool(DETAILS_ICON, _DETAILS, keys.DETAILS, partial(_switch_details, app), choosing),
        Tool("fast-forward", Tip("Speed", f"Now {speed}×."), keys.SPEED, partial(next_speed, app), speed > 1),
        Tool("minus", Tip("Zoom out"), keys.ZOOM_OUT, partial(framing.zoom, -1)),
        Tool("plus", Tip("Zoom in"), keys.ZOOM_IN, partial(framing.zoom, 1)),
        Tool("fit-to-screen", Tip("Show every fighter", "And every objective."), keys.WHOLE_FIELD, everyone),
        Tool(
            "map-legend", Tip("Legend"), keys.LEGEND, partial(app.change_settings, legend=not legend), legend
        ),
        Tool("help", Tip("How to play"), keys.HELP, partial(_show_help, app)),
    ]


def _show_help(app: App) -> None:
    app.push(HelpDialog(app))


def _switch_details(app: App) -> None:
    choosing = not app.settings.choose_details
    app.change_settings(choose_details=choosing)
    app.notify("You choose the details of each order." if choosing else "The game picks the details for you.")
