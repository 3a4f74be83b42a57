"""What the small buttons of the battle's toolbar do."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.core.questions import Option
from game.ui import keys
from game.ui.app import App
from game.ui.dialogs.help import HelpDialog
from game.ui.dialogs.settings import REFEREE_SEAT, next_speed
from game.ui.panels.forecast import DETAILS_ICON
from game.ui.panels.hud import Hud
from game.ui.panels.toolbar import Tool, Tools
from game.ui.play.controller import BattleController
from game.ui.play.orders import OrderInput
from game.ui.pointer import Framing
from game.ui.widgets.input_state import Action, Tip

_HINT = Tip("Hint", "What a veteran would do here, and why.")
_DETAILS = Tip(
    "Choose details",
    "Be asked for the weapon, the body part, the kind of damage, the facing and the like, which the game "
    "otherwise picks for you. For one order only, hold Shift as you give it.",
)
_LEGEND = Tip("Legend", "Pin open the key to the marks on the map, or fold it away.")
_TOOLS = Tip("Tools", "Hints, details, speed, zoom and help.")
_UNDO = Tip("Undo", "Take back a typed roll, or orders as far as the last roll or the other side’s answer.")


def battle_tools(
    app: App,
    controller: BattleController,
    framing: Framing,
    give: Callable[[Option], None],
    pause: Action,
    hint: Action,
    hud: Hud,
) -> Tools:
    speed, choosing = app.settings.speed, app.settings.choose_details
    orders = controller.orders
    follow = partial(_follow_suggestion, orders, give) if orders else None
    advice = Tip("Do what is suggested", controller.starred.label if controller.starred else "")
    everyone = partial(framing.show_everyone, controller.view)
    legend = partial(app.change_settings, pin_legend=not app.settings.pin_legend)
    tiles = (
        Tool("undo", _UNDO, keys.UNDO, controller.undo if controller.can_undo else None),
        Tool("map-legend", _LEGEND, keys.LEGEND, legend, app.settings.pin_legend),
        Tool("toolbox-outline", _TOOLS, "", hud.toggle_tools, hud.tools_open),
        Tool("menu", Tip("Pause", "Save, load, standing orders and settings."), "", pause),
    )
    folded = (
        Tool("lightbulb-on-outline", advice, keys.SUGGESTED, follow),
        Tool("comment-question-outline", _HINT, keys.HINT, hint if orders else None),
        Tool(DETAILS_ICON, _DETAILS, keys.DETAILS, partial(_switch_details, app), choosing),
        Tool("fast-forward", Tip("Speed", f"Now {speed}×."), keys.SPEED, partial(next_speed, app), speed > 1),
        Tool("minus", Tip("Zoom out"), keys.ZOOM_OUT, partial(framing.zoom, -1)),
        Tool("plus", Tip("Zoom in"), keys.ZOOM_IN, partial(framing.zoom, 1)),
        Tool("fit-to-screen", Tip("Show every fighter", "And every objective."), keys.WHOLE_FIELD, everyone),
        Tool("help", Tip("How to play"), keys.HELP, partial(_show_help, app)),
    )
    return Tools(tiles, folded)


def with_referee(tools: Tools, open_panel: Action | None, *, seated: bool) -> Tools:
    """A referee has the panel always in sight, in the legend's place."""
    if open_panel is None:
        return tools
    referee = Tool("gavel", REFEREE_SEAT, keys.REFEREE, open_panel)
    if not seated:
        return Tools(tools.tiles, (*tools.folded, referee))
    undo, legend, *rest = tools.tiles
    return Tools((undo, referee, *rest), (*tools.folded, legend))


def _follow_suggestion(orders: OrderInput, give: Callable[[Option], None]) -> None:
    """Without stars, it is worked out only now."""
    give(orders.suggestion)


def _show_help(app: App) -> None:
    app.push(HelpDialog(app))


def _switch_details(app: App) -> None:
    choosing = not app.settings.choose_details
    app.change_settings(choose_details=choosing)
    app.notify("You choose the details of each order." if choosing else "The game picks the details for you.")
