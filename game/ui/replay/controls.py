"""The replay's controls: the scrubber, and the buttons under it."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.ui import keys, theme
from game.ui.app import App
from game.ui.dialogs.settings import next_speed
from game.ui.replay.playback import Playback
from game.ui.widgets.buttons import PRIMARY, button, icon_button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Spot, Tip

HEIGHT = 96
_BUTTON = 38


def draw_controls(canvas: Canvas, rect: Rect, app: App, playback: Playback, take_over: Action | None) -> None:
    room = canvas.panel(rect)
    _scrubber(canvas, Rect(room.x + 6, room.y, room.width - 12, 26), playback)
    speed = app.settings.speed
    icon, label = ("pause", "Pause") if playback.playing else ("play", "Play")
    controls: list[tuple[str, Tip, str, Action]] = [
        ("page-first", Tip("To the start"), "home", partial(playback.scrub, 0)),
        ("chevron-double-left", Tip("A round back"), "up", partial(playback.turn_round, -1)),
        ("chevron-left", Tip("An action back"), "left", playback.back),
        (icon, Tip(label), keys.END_TURN, playback.play_or_pause),
        ("chevron-right", Tip("An action on"), "right", playback.forward),
        ("chevron-double-right", Tip("A round on"), "down", partial(playback.turn_round, 1)),
        ("page-last", Tip("To the end"), "end", partial(playback.scrub, playback.last)),
        ("fast-forward", Tip("Speed", f"Now {speed}×."), keys.SPEED, partial(next_speed, app)),
    ]
    place = Rect(room.x, room.bottom - 36, _BUTTON - 4, 36)
    for icon, tip, key, action in controls:
        icon_button(canvas, place, icon, tip, action, key)
        place = place.move(_BUTTON, 0)
    taking = Rect(room.right - 170, place.y, 170, place.height)
    where = f"Action {playback.stop} of {playback.last}"
    canvas.text(
        where, (place.x + taking.x) / 2, place.centery, 14, align="centre", room=taking.x - place.x - 8
    )
    about = "Play on from here. The record stays as it is." if take_over else "The battle is over here."
    button(
        canvas, taking, "Take over", take_over, key=keys.CONFIRM, style=PRIMARY, tip=Tip("Take over", about)
    )


def _scrubber(canvas: Canvas, rect: Rect, playback: Playback) -> None:
    def x_of(stop: int) -> int:
        return rect.x + rect.width * stop // max(playback.last, 1)

    def drag(mouse: tuple[int, int]) -> None:
        playback.scrub(round((mouse[0] - rect.x) / rect.width * playback.last))

    track = Rect(rect.x, rect.centery - 3, rect.width, 6)
    canvas.box(track, theme.RULE, radius=3)
    canvas.box(Rect(track.topleft, (max(x_of(playback.stop) - track.x, 1), 6)), theme.OLD_GOLD, radius=3)
    for stop in playback.round_starts:
        canvas.box(Rect(x_of(stop) - 1, rect.centery - 7, 2, 14), theme.DIM, radius=0)
    canvas.box(Rect(x_of(playback.stop) - 6, rect.centery - 11, 12, 22), theme.GOLD, theme.INK, 4)
    spot = Spot("scrubber", rect.inflate(16, 0), on_drag=drag)
    spot.on_wheel = lambda turns: playback.scrub(playback.stop - turns)
    canvas.add(spot)
