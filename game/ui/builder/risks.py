"""Each fighter's chance of death, maiming and capture, and tuning the fight to a chosen risk."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.ai.simulation import Series
from game.skirmish.findings import FighterRisks, Findings, risk_notes
from game.skirmish.tuning import Danger, party_of
from game.ui import theme
from game.ui.builder.draft_editor import DraftEditor
from game.ui.dialogs.dialog import Popup
from game.ui.panels.common import caption, meter, percent
from game.ui.widgets import shapes
from game.ui.widgets.buttons import PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_row, scrolling
from game.ui.widgets.input_state import Tip

_WIDTH, _ROW, _NAMES, _TUNING = 820, 25, 250, 124
_COLUMNS = {"Death": theme.BAD, "Maiming": theme.ORANGE, "Capture": theme.VIOLET}
_DANGERS = {
    Danger.DEATH: Tip("Anyone dies", "The chance that the fight costs this side at least one life."),
    Danger.DEFEAT: Tip("Defeat", "The chance that its enemies win."),
}
_LEVELS = {share: Tip(f"{share:.0%}") for share in (0.05, 0.1, 0.25, 0.5, 0.75)}
_ABOUT_TUNING = (
    "Adds copies of the weaker foes, or removes the weakest, and plays each fight to see. It goes on if you "
    "close this, and any change to the fight stops it."
)


class RisksDialog(Popup):
    caption = "Risks"

    def __init__(self, editor: DraftEditor) -> None:
        super().__init__(editor.app)
        self._editor, tuning = editor, editor.tuning
        self._danger, self._wanted = (tuning.danger, tuning.wanted) if tuning else (Danger.DEATH, 0.25)

    def update(self, seconds: float) -> bool:
        return self._editor.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        series, tally = self._editor.series, self._editor.tally
        findings = Findings.of(series, tally) if tally else None
        table = partial(_table, series=series, findings=findings)
        height = canvas.measure(partial(table, place=Rect(0, 0, _WIDTH, 0)))
        room = self.open_panel(canvas, _WIDTH, height + 26 + _TUNING)
        width = (room.width - _NAMES) // len(_COLUMNS)
        basis = f"{findings.battles} battles, ± {findings.margin * 100:.0f} points" if findings else ""
        canvas.text(basis or "Simulating…", room.x, room.y + 8, 14, theme.DIM)
        for column, name in enumerate(_COLUMNS):
            caption(canvas, name, room.x + _NAMES + column * width, room.y + 8)
        window = Rect(room.x, room.y + 22, room.width, room.height - 26 - _TUNING)
        with scrolling(canvas, "risks", window, height) as top:
            table(canvas, Rect(room.x, top, room.width, 0))
        self._tuning(canvas, Rect(room.x, room.bottom - _TUNING, room.width, _TUNING))

    def _tuning(self, canvas: Canvas, room: Rect) -> None:
        editor, tuning = self._editor, self._editor.tuning
        canvas.rule(room.x, room.y, room.width)
        party = editor.draft.names[party_of(editor.draft)]
        caption(canvas, "Tune to", room.x, room.y + 17)
        canvas.text(f"a risk for {party}", room.x + 64, room.y + 17, 14, theme.DIM, room=room.width - 64)
        row = Rect(room.x, room.y + 32, 270, 34)
        choice_row(canvas, "danger", row, _DANGERS, self._danger, partial(setattr, self, "_danger"))
        row = Rect(row.right + 20, row.y, 350, row.height)
        choice_row(canvas, "risk", row, _LEVELS, self._wanted, partial(setattr, self, "_wanted"))
        place = Rect(row.right + 20, row.y, room.right - row.right - 20, row.height)
        if editor.is_tuning:
            button(canvas, place, "Stop", editor.stop_tuning, icon="stop")
        else:
            tune = partial(editor.tune, self._danger, self._wanted)
            button(canvas, place, "Tune", tune, icon="tune", style=PRIMARY)
        words = (tuning.verdict if tuning.done else tuning.progress) if tuning else _ABOUT_TUNING
        canvas.paragraph(words, room.x, row.bottom + 10, room.width, 15, theme.GOLD if tuning else theme.DIM)


def _table(canvas: Canvas, place: Rect, series: Series, findings: Findings | None) -> int:
    setup, y = series.setup, place.y
    risks = {each.id: each for each in findings.fighters} if findings else {}
    for index, side in enumerate(setup.sides):
        canvas.picture(shapes.badge(canvas.px(14), index), place.x + 7, y + 16)
        canvas.text(side.name, place.x + 20, y + 16, 16, theme.side_colour(index), "bold", room=_NAMES - 30)
        if findings:
            anyone = f"Someone dies in {percent(findings.sides[index].any_death)} of the battles."
            canvas.text(anyone, place.x + _NAMES, y + 16, 14, theme.DIM)
        y += _ROW + 4
        for entrant in (each for each in setup.entrants if each.side == side.id):
            canvas.text(entrant.name, place.x + 20, y + 12, 16, room=_NAMES - 30)
            if entrant.id in risks:
                row = Rect(place.x + _NAMES, y, place.width - _NAMES, _ROW)
                _chances(canvas, row, risks[entrant.id], maims=bool(setup.rules.wear.maiming))
            y += _ROW
    return canvas.paragraph("\n".join(risk_notes(setup)), place.x, y + 10, place.width, 14, theme.DIM) + 6


def _chances(canvas: Canvas, row: Rect, risks: FighterRisks, *, maims: bool) -> None:
    width = row.width // len(_COLUMNS)
    shares = (risks.death, risks.maimed if maims else None, risks.captured)
    for column, (share, colour) in enumerate(zip(shares, _COLUMNS.values(), strict=True)):
        bar = Rect(row.x + column * width, row.centery - 6, width - 66, 12)
        meter(canvas, bar, share or 0, colour)
        canvas.text("–" if share is None else percent(share), bar.right + 44, row.centery, 15, align="right")
    causes = risks.death_by
    words = (
        f"In battle {percent(causes.battle)}, left dying {percent(causes.wounds)}, "
        f"finished off {percent(causes.no_quarter)}."
    )
    canvas.explain(Rect(row.topleft, (width, row.height)), Tip(f"Death of {risks.name}", words))
