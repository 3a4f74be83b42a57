"""Typing in a character sheet, with the fighter that it makes alongside."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.core.content import Profile
from game.files.scenario.fighters import FighterEntry
from game.skirmish.derived_values import worked_out
from game.skirmish.form import Blank, Form, Section, Shape, spoken
from game.skirmish.roster import mounts, parade, roster
from game.ui import keys, theme
from game.ui.builder import preview
from game.ui.builder.draft_editor import DraftEditor, FighterRef
from game.ui.builder.widgets import (
    CONTROL,
    LABEL,
    ListPicker,
    labelled,
    number_entry,
    opener,
)
from game.ui.dialogs.dialog import Confirmation, Popup
from game.ui.panels.common import caption
from game.ui.widgets.buttons import PRIMARY, QUIET, button, focus_ring
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling, text_entry
from game.ui.widgets.input_state import Spot, Tip

_WIDTH, _GAP = 868, 8
_WIDTHS = {Shape.NUMBER: 116, Shape.TEXT: 178, Shape.CHOICE: 166, Shape.FLAG: 116, Shape.BUTTON: 116}
_ADVICE = "Grey figures are the usual ones, or are worked out from the rest. Type over one to override it."


class SheetDialog(Popup):
    caption = "Character sheet"

    def __init__(self, editor: DraftEditor, ref: FighterRef | None = None) -> None:
        """With no post it is a new fighter's, which starts from the roster's plainest."""
        super().__init__(editor.app, "sheet-name")
        self._editor, self._rules = editor, editor.draft.rules
        self._ref = ref or FighterRef(editor.side, len(editor.team.recruits))
        plainest = max(roster(self._rules), key=lambda each: each.archetype == "sword-and-shield")
        self._recruit = self._before = editor.team.recruits[ref.place] if ref else FighterEntry(plainest)
        self._form, self._problem, self._typing = Form(self._rules, self._recruit.profile), "", ""
        self._shown = parade(self._rules, self._recruit, editor.side, hero=editor.team.heroes)
        self._mounts = mounts(self._rules)
        editor.app.inputs.scrolled.pop("form", None)
        self._refresh()

    def draw(self, canvas: Canvas) -> None:
        if canvas.inputs.focused != self._typing:
            self._typing = ""
        room = self.open_panel(canvas, _WIDTH + preview.WIDTH + 28, 760)
        self._head(canvas, room)
        window = Rect(room.x, room.y + 60, _WIDTH - 4, room.height - 116)
        with scrolling(canvas, "form", window, self._height) as top:
            for y, (heading, about, _) in self._sections.items():
                canvas.rule(room.x, top + y, window.width)
                x = room.x + caption(canvas, heading, room.x, top + y + 16) + 12
                canvas.text(about, x, top + y + 16, 13, theme.DIM, room=window.right - x)
            for blank, place in self._places:
                self._blank(canvas, place.move(room.x, top), blank)
        words, ink = (self._problem, theme.BAD) if self._problem else (_ADVICE, theme.DIM)
        canvas.paragraph(words, room.x, room.bottom - 44, _WIDTH - 290, 14, ink, most_lines=2)
        place = Rect(window.right - 130, room.bottom - 44, 130, 40)
        button(canvas, place.move(-138, 0), "Cancel", self.dismiss)
        button(canvas, place, "Done", None if self._problem else self._keep, key=keys.CONFIRM, style=PRIMARY)
        preview.draw_preview(
            canvas, Rect(room.right - preview.WIDTH, room.y, preview.WIDTH, room.height), self._shown
        )

    def _head(self, canvas: Canvas, room: Rect) -> None:
        app, recruit = self.app, self._recruit
        place, kind = labelled(canvas, "Name", room.x, room.y, 240), recruit.profile.name
        text_entry(
            canvas, "sheet-name", place, recruit.name, lambda name: self._alter(name=name), placeholder=kind
        )
        place = labelled(canvas, "Start from", place.right + _GAP, room.y, 190)
        stock = {each: each.name for each in roster(self._rules)}
        opener(
            canvas,
            "template",
            place,
            kind,
            lambda: app.push(ListPicker(app, "Start from", stock, self._start_from)),
        )
        if self._mounts:
            place = labelled(canvas, "Rides", place.right + _GAP, room.y, 160)
            steeds: dict[Profile | None, str] = {None: "Nothing"} | {each: each.name for each in self._mounts}
            picker = partial(
                ListPicker, app, "Rides", steeds, lambda steed: self._alter(mount=steed, mount_wear=None)
            )
            opener(
                canvas,
                "mount",
                place,
                recruit.mount.name if recruit.mount else "Nothing",
                lambda: app.push(picker()),
            )
        if recruit.wear or recruit.mount_wear:
            tip = Tip("Make it fresh", "Take away the wounds, fatigue and spent supplies of earlier battles.")
            heal, place = partial(self._alter, wear=None, mount_wear=None), place.move(place.width + _GAP, 0)
            button(canvas, place, tip.title, heal, icon="heart-plus", tip=tip, size=15)

    def _blank(self, canvas: Canvas, cell: Rect, blank: Blank) -> None:
        name, fill = f"blank:{blank.name}", partial(self._fill, blank.fill)
        place = Rect(cell.x, cell.bottom - CONTROL, cell.width, CONTROL)
        if blank.shape is Shape.BUTTON:
            button(canvas, place, blank.label, partial(fill, blank.value), style=QUIET, size=15, name=name)
            return
        if blank.label:
            labelled(canvas, blank.label, *cell.topleft, cell.width, blank.help)
        text, usual = "" if blank.value is None else str(blank.value), blank.usual or self._derived(blank)
        if blank.shape is Shape.NUMBER:
            number_entry(canvas, name, place, text, usual, partial(self._type, name, text, blank.fill))
        elif blank.shape is Shape.TEXT:
            text_entry(canvas, name, place, text, fill, placeholder=usual)
        elif blank.shape is Shape.CHOICE:
            label = blank.choices.get(blank.value, text) if blank.value is not None else blank.usual or "–"
            title = blank.label or spoken(blank.name.partition(".")[0])
            picker = partial(ListPicker, self.app, title, blank.choices, fill, blank.value)
            opener(canvas, name, place, label, lambda: self.app.push(picker()), faint=blank.value is None)
        else:
            canvas.add(spot := Spot(name, place, partial(fill, not blank.value)))
            focus_ring(canvas, spot)
            mark, ink = (
                ("checkbox-marked", theme.GOLD) if blank.value else ("checkbox-blank-outline", theme.DIM)
            )
            canvas.icon(mark, place.x + 14, place.centery, 21, ink)
            canvas.text("Yes" if blank.value else "No", place.x + 32, place.centery)

    def _derived(self, blank: Blank) -> str:
        return worked_out(self._shown.fighter.sheet, blank.name) or "–"

    def _type(self, name: str, old: str, put: Callable[[Any], object], new: str) -> None:
        """The first figure typed into a blank replaces what was there, as in a spreadsheet."""
        if self.app.inputs.focused == name and self._typing != name:
            self._typing, new = name, new.removeprefix(old) if len(new) > len(old) else new
        self._fill(put, new.strip())

    def _fill(self, put: Callable[[Any], object], value: Any) -> None:
        put(value)
        self._refresh()

    def _alter(self, **changes: Any) -> None:
        self._recruit = replace(self._recruit, **changes)
        self._refresh()

    def _start_from(self, profile: Profile) -> None:
        self._form = Form(self._rules, profile)
        self._alter(wear=None)

    def _refresh(self) -> None:
        try:
            self._recruit = replace(self._recruit, profile=self._form.profile())
            self._shown = parade(self._rules, self._recruit, self._ref.side, hero=self._editor.team.heroes)
            self._problem = ""
        except ValueError as error:
            self._problem = str(error).splitlines()[0]
        self._form.parts = [part.id for part in self._shown.fighter.sheet.parts]
        self._lay_out()

    def _lay_out(self) -> None:
        """Blanks flow like words. A button ends its line."""
        self._sections: dict[int, Section] = {}
        self._places: list[tuple[Blank, Rect]] = []
        y = 0
        for section in self._form.sections():
            self._sections[y], blanks = section, section.blanks
            x, y, height = 0, y + 30, CONTROL + LABEL * any(blank.label for blank in blanks)
            for blank in blanks:
                if x + _WIDTHS[blank.shape] > _WIDTH:
                    x, y = 0, y + height + 4
                self._places.append((blank, Rect(x, y, _WIDTHS[blank.shape], height)))
                x = _WIDTH if blank.shape is Shape.BUTTON else x + _WIDTHS[blank.shape] + _GAP
            y += height + 12
        self._height = y

    def _keep(self) -> None:
        recruit, before = self._recruit, self._before
        same_size = (recruit.mount or recruit.profile).cells == (before.mount or before.profile).cells
        recruit = replace(recruit, name=recruit.name.strip(), cell=recruit.cell if same_size else None)
        if self._editor.edit(self._editor.draft.with_recruits(*self._ref, recruit)):
            self.close()

    def dismiss(self) -> None:
        """A stray Esc must not lose what was typed."""
        if self._recruit == self._before and not self._problem:
            self.close()
        else:
            self.app.push(
                Confirmation(
                    self.app,
                    "Discard",
                    "Your changes to this sheet will be lost.",
                    self.close,
                    "Keep editing",
                )
            )
