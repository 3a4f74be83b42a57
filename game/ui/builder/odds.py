"""Each side's chance as the battles come in, the system's own yardstick, and the button that begins."""

from __future__ import annotations

from pygame import Rect

from game.ai.simulation import Tally, interval
from game.api import Match
from game.core.setup import REFEREE
from game.match.audience import Audience
from game.skirmish.tuning import Danger, chance_of, party_of
from game.ui import keys, theme
from game.ui.builder.draft_editor import DraftEditor
from game.ui.builder.risks import RisksDialog
from game.ui.chart import interval_bar
from game.ui.dialogs.handouts import HandoutsDialog
from game.ui.panels.common import caption, meter, percent
from game.ui.widgets import shapes
from game.ui.widgets.buttons import PRIMARY, button, icon_button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Tip

_ROW, _BUTTON, _FIGURES, _RISKS = 24, 172, 104, 32
_METHOD = Tip(
    "Chance to win",
    "The computer plays this very battle in the background, with the veteran in the seats of people and of "
    "the master. The range is a 95% interval, and allies win together.",
)
_ABOUT_RISKS = Tip(
    "Risks and tuning",
    "Each fighter's chance of death, maiming and capture. Tune the foes to the risk you want.",
)
_ABOUT_HANDOUTS = Tip("Take it away", "Print everyone's sheets, or a map with coordinates.")


def odds_height(editor: DraftEditor) -> int:
    return 52 + _ROW * (len(editor.draft.teams) + bool(editor.budget)) + _RISKS


def draw_odds(canvas: Canvas, room: Rect, editor: DraftEditor, begin: Action) -> None:
    tally, width, y = editor.tally, room.width - _BUTTON - 16, room.y + 9
    taken = caption(canvas, _METHOD.title, room.x, y) + 10
    ink = theme.WARNING if editor.draft.why_not_ready or editor.background_odds.failed else theme.DIM
    canvas.text(_progress(editor, tally), room.right, y, 14, ink, align="right", room=room.width - taken)
    canvas.explain(Rect(room.topleft, (width, 22 + _ROW * len(editor.draft.teams))), _METHOD)
    for index, name in enumerate(editor.draft.names):
        y += _ROW
        canvas.picture(shapes.badge(canvas.px(14), index), room.x + 7, y)
        bar = Rect(room.x + min(width * 2 // 5, 190), y - 6, 0, 12)
        bar.width = room.x + width - _FIGURES - bar.x
        canvas.text(name, room.x + 20, y, 15, theme.side_colour(index), "semibold", room=bar.x - room.x - 26)
        if not tally:
            meter(canvas, bar, 0, theme.DIM)
            continue
        share = tally.wins[index] / len(tally.reports)
        low, high = interval(tally.wins[index], len(tally.reports))
        interval_bar(canvas, bar, share, (low, high), index)
        canvas.text(f"{share:.0%}", bar.right + 46, y, 16, weight="bold", align="right")
        canvas.text(f"{100 * low:.0f}–{high:.0%}", bar.right + 52, y, 13, theme.DIM)
    place = Rect(room.right - _BUTTON, y - 34, _BUTTON, 46)
    if editor.budget:
        canvas.icon("scale-balance", room.x + 7, y + _ROW + 2, 16, theme.GOLD)
        canvas.text(editor.budget, room.x + 20, y + _ROW + 2, 15, room=room.width - 20)
    row = Rect(room.x, y + 18 + _ROW * bool(editor.budget), room.width, _RISKS - 4)
    _risks(canvas, row, editor, tally)
    _handouts(canvas, Rect(place.x - 40, row.y, 34, row.height), editor)
    focus = canvas.inputs.spot(canvas.inputs.focused)
    # Enter must not start the battle when it only ends a name or puts a fighter down.
    key = "" if editor.held or editor.page or (focus and focus.on_typing) else keys.CONFIRM
    action, tip = (
        (None, Tip("Not yet", editor.draft.why_not_ready)) if editor.draft.why_not_ready else (begin, None)
    )
    button(canvas, place, "To battle", action, key=key, style=PRIMARY, tip=tip, size=20)


def _risks(canvas: Canvas, row: Rect, editor: DraftEditor, tally: Tally | None) -> None:
    party = party_of(editor.draft)
    if editor.tuning and not editor.tuning.done:
        words = editor.tuning.progress
    elif tally:
        chance = chance_of(Danger.DEATH, editor.series, tally, party)
        words = f"A death in {percent(chance)} of the battles for {editor.draft.names[party]}"
    else:
        words = ""
    if words:
        canvas.icon("skull", row.x + 7, row.centery, 16, theme.BAD)
        canvas.text(words, row.x + 20, row.centery, 15, room=row.width - _BUTTON - 70)
    show = None if editor.draft.why_not_ready else lambda: editor.app.push(RisksDialog(editor))
    place = Rect(row.right - _BUTTON, row.y, _BUTTON, row.height)
    button(canvas, place, _ABOUT_RISKS.title, show, icon="tune", tip=_ABOUT_RISKS, size=15)


def _handouts(canvas: Canvas, place: Rect, editor: DraftEditor) -> None:
    def show() -> None:
        match = Match.begin(editor.setup, editor.draft.seats)
        editor.app.push(HandoutsDialog(editor.app, match, Audience(REFEREE), begun=False))

    icon_button(canvas, place, "printer", _ABOUT_HANDOUTS, None if editor.draft.why_not_ready else show)


def _progress(editor: DraftEditor, tally: Tally | None) -> str:
    if editor.draft.why_not_ready:
        return editor.draft.why_not_ready
    if editor.background_odds.failed:
        return "This battle could not be simulated."
    if not tally:
        return "Simulating…"
    played, planned = len(tally.reports), editor.background_odds.battles
    count = f"{played} battles" if played == planned else f"{played} of {planned} battles"
    length = f"about {tally.rounds_median:.0f} {editor.setup.rules.round_name.lower()}s"
    return f"{count} · {tally.draws} drawn · {length}"
