"""The bar along the top: the company's name, its purse, and the days until the snow."""

from __future__ import annotations

from pygame import Rect

from game.campaign.view import CampaignView
from game.ui import keys, theme
from game.ui.campaign.art.banner import banner_picture
from game.ui.campaign.panels.common import plural
from game.ui.widgets.buttons import focus_ring, icon_button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Spot, Tip
from game.ui.widgets.kept import kept

_BANNER = Tip("Name and banner", "Change either.")


@kept
def draw_heading(
    canvas: Canvas, rect: Rect, view: CampaignView, march: int, rename: Action, menu: Action
) -> None:
    """`march` is the days that the selected contract would take."""
    canvas.panel(rect)
    upper, lower, purse = rect.y + 20, rect.y + 42, rect.x + round(rect.width * 0.37)
    canvas.picture(banner_picture(view.banner, canvas.scale * 0.96), rect.x + 44, rect.y + 40)
    spot = Spot("banner", Rect(rect.x + 14, rect.y, 60, 82), rename, _BANNER)
    focus_ring(canvas, spot)
    canvas.add(spot)
    left, room = rect.x + 88, purse - rect.x - 98
    canvas.text(view.name, left, upper, 25, theme.GOLD, "title", room=room)
    progress = (
        f"{view.region[:1].upper()}{view.region[1:]} · {view.battles_fought} of {view.battles_in_all} battles"
    )
    canvas.text(progress, left, lower, 14, theme.DIM, room=room)

    canvas.rule(purse, rect.y + 10, 1, rect.height - 20)
    canvas.icon("database", purse + 24, rect.centery, 26)
    taken = canvas.text(
        str(abs(view.silver)), purse + 44, upper, 23, theme.BAD if view.silver < 0 else theme.TEXT, "bold"
    )
    canvas.text("owed" if view.silver < 0 else "silver", purse + 49 + taken, upper + 2, 14, theme.DIM)
    canvas.text(f"wages {view.wages} a day", purse + 44, lower, 14, theme.DIM)

    day = purse + 150
    canvas.rule(day, rect.y + 10, 1, rect.height - 20)
    canvas.text(f"Day {view.day}", day + 14, upper, 23, weight="bold")
    canvas.text("of autumn", day + 14, lower, 14, theme.DIM)
    _deadline(canvas, Rect(day + 102, rect.y + 25, rect.right - day - 182, 11), view, march)
    icon_button(canvas, Rect(rect.right - 44, rect.y + 12, 34, 34), "menu", Tip("Menu"), menu, keys.BACK)


def _deadline(canvas: Canvas, bar: Rect, view: CampaignView, march: int) -> None:
    def reach(day: int) -> int:
        return round((bar.width - 4) * min(day / view.deadline, 1))

    left = plural(max(view.deadline - view.day, 0), "day") + " left"
    taken = canvas.text(left, bar.right, bar.y - 11, 14, theme.BRIGHT_GOLD, "bold", "right")
    goal = f"Take {view.stronghold} before the snow: "
    goal = goal if canvas.width_of(goal, 13) < bar.width - taken else "Until the snow: "
    canvas.text(goal, bar.right - taken, bar.y - 11, 14, align="right", room=bar.width - taken)
    canvas.box(bar, theme.INK, theme.EDGE, 5)
    canvas.box(Rect(bar.x + 2, bar.y + 2, reach(view.day + march), 7), theme.WHITE, radius=3)
    canvas.box(Rect(bar.x + 2, bar.y + 2, reach(view.day), 7), (theme.GOLD, "#b08a42"), radius=3)
    canvas.text(f"day {view.deadline}", bar.right, bar.bottom + 9, 12, theme.DIM, align="right")
    if march:
        x = min(max(bar.x + reach(view.day + march), bar.x + 52), bar.right - 104)
        canvas.text(f"day {view.day + march} if you march", x, bar.bottom + 9, 12, theme.DIM, align="centre")
    canvas.icon("snowflake", bar.right + 18, bar.centery - 2, 25, "#dcecff")
    canvas.explain(bar.inflate(0, 36), Tip("The snow", view.outlook))
