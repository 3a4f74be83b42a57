"""Typing in a character sheet, with the fighter that it makes alongside."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Rect

from game.core.content import Profile
from game.files.scenario.fighters import FighterEntry
from game.skirmish.form import FieldKind, Form, FormField, FormSection, label_of
from game.skirmish.roster import mounts, preview_of, roster
from game.ui import keys, theme
from game.ui.builder import preview
from game.ui.builder.draft_editor import DraftEditor, FighterRef
from game.ui.builder.widgets import CONTROL, LABEL, ListPicker, labelled, number_entry, opener
from game.ui.dialogs.dialog import Confirmation, Popup
from game.ui.panels.common import caption
from game.ui.widgets.buttons import PRIMARY, QUIET, button, focus_ring
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling, text_entry
from game.ui.widgets.input_state import Spot, Tip

_WIDTH, _GAP = 868, 8
_WIDTHS = {
    FieldKind.NUMBER: 116,
    FieldKind.TEXT: 178,
    FieldKind.CHOICE: 166,
    FieldKind.FLAG: 116,
    FieldKind.BUTTON: 116,
}
_ADVICE = "Grey figures are the usual ones, or are worked out from the rest. Type over one to override it."


class SheetDialog(Popup):
    caption = "Character sheet"

    def __init__(self, editor: DraftEditor, ref: FighterRef | None = None) -> None:
        """With no post it is a new fighter's, which starts from the roster's plainest."""
        super().__init__(editor.app, "sheet-name")
        self._editor, self._rules = editor, editor.draft.rules
        self._ref = ref or FighterRef(editor.side, len(editor.team.fighters))
        plainest = max(roster(self._rules), key=lambda each: each.archetype == "sword-and-shield")
        self._recruit = self._before = editor.team.fighters[ref.place] if ref else FighterEntry(plainest)
        self._form, self._problem, self._typing = Form(self._rules, self._recruit.profile), "", ""
        self._shown = preview_of(self._rules, self._recruit, editor.side, hero=editor.team.heroes)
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
            for field, place in self._places:
                self._field(canvas, place.move(room.x, top), field)
        words, ink = (self._problem, theme.BAD) if self._problem else (_ADVICE, theme.DIM)
        canvas.paragraph(words, room.x, room.bottom - 44, _WIDTH - 290, 14, ink, most_lines=2)
        place = Rect(window.right - 130, room.bottom - 44, 130, 40)
        button(canvas, place.move(-138, 0), "Cancel", self.dismiss)
        button(canvas, place, "Done", None if self._problem else self._keep, key=keys.CONFIRM, style=PRIMARY)
        preview.draw_preview(
            canvas, Rect(room.right - preview.WIDTH, room.y, preview.WIDTH, room.height), self._shown
        )

    def _head(self, canvas: Canvas, room: Rect) -> None:
        app, member = self.app, self._recruit
        place, kind = labelled(canvas, "Name", room.x, room.y, 240), member.profile.name
        text_entry(
            canvas, "sheet-name", place, member.name, lambda name: self._alter(name=name), placeholder=kind
        )
        place = labelled(canvas, "Start from", place.right + _GAP, room.y, 190)
        stock = {each: each.name for each in roster(self._rules)}
        templates = partial(ListPicker, app, "Start from", stock, self._start_from)
        opener(canvas, "template", place, kind, lambda: app.push(templates()))
        if self._mounts:
            place = labelled(canvas, "Rides", place.right + _GAP, room.y, 160)
            steeds: dict[Profile | None, str] = {None: "Nothing"} | {each: each.name for each in self._mounts}
            picker = partial(
                ListPicker, app, "Rides", steeds, lambda steed: self._alter(mount=steed, mount_wear=None)
            )
            ridden = member.mount.name if member.mount else "Nothing"
            opener(canvas, "mount", place, ridden, lambda: app.push(picker()))
        if member.wear or member.mount_wear:
            tip = Tip("Make it fresh", "Take away the wounds, fatigue and spent supplies of earlier battles.")
            heal, place = partial(self._alter, wear=None, mount_wear=None), place.move(place.width + _GAP, 0)
            button(canvas, place, tip.title, heal, icon="heart-plus", tip=tip, size=15)

    def _field(self, canvas: Canvas, cell: Rect, field: FormField) -> None:
        name, fill = f"blank:{field.name}", partial(self._fill, field.fill)
        place = Rect(cell.x, cell.bottom - CONTROL, cell.width, CONTROL)
        if field.kind is FieldKind.BUTTON:
            button(canvas, place, field.label, partial(fill, field.value), style=QUIET, size=15, name=name)
            return
        if field.label:
            labelled(canvas, field.label, *cell.topleft, cell.width, field.help)
        text, usual = "" if field.value is None else str(field.value), field.usual or self._derived(field)
        if field.kind is FieldKind.NUMBER:
            number_entry(canvas, name, place, text, usual, partial(self._type, name, text, field.fill))
        elif field.kind is FieldKind.TEXT:
            text_entry(canvas, name, place, text, fill, placeholder=usual)
        elif field.kind is FieldKind.CHOICE:
            label = field.choices.get(field.value, text) if field.value is not None else field.usual or "–"
            title = field.label or label_of(field.name.partition(".")[0])
            picker = partial(ListPicker, self.app, title, field.choices, fill, field.value)
            opener(canvas, name, place, label, lambda: self.app.push(picker()), faint=field.value is None)
        else:
            canvas.add(spot := Spot(name, place, partial(fill, not field.value)))
            focus_ring(canvas, spot)
            mark, ink = (
                ("checkbox-marked", theme.GOLD) if field.value else ("checkbox-blank-outline", theme.DIM)
            )
            canvas.icon(mark, place.x + 14, place.centery, 21, ink)
            canvas.text("Yes" if field.value else "No", place.x + 32, place.centery)

    def _derived(self, field: FormField) -> str:
        return self._shown.derived.get(field.name, "–")

    def _type(self, name: str, old: str, put: Callable[[Any], object], new: str) -> None:
        """The first figure typed into a field replaces what was there, as in a spreadsheet."""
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
            self._shown = preview_of(
                self._rules, self._recruit, self._ref.side, hero=self._editor.team.heroes
            )
            self._problem = ""
        except ValueError as error:
            self._problem = str(error).splitlines()[0]
        self._form.parts = [part.id for part in self._shown.fighter.sheet.parts]
        self._lay_out()

    def _lay_out(self) -> None:
        """Blanks flow like words. A button ends its line."""
        self._sections: dict[int, FormSection] = {}
        self._places: list[tuple[FormField, Rect]] = []
        y = 0
        for section in self._form.sections():
            self._sections[y], fields = section, section.fields
            x, y, height = 0, y + 30, CONTROL + LABEL * any(field.label for field in fields)
            for field in fields:
                if x + _WIDTHS[field.kind] > _WIDTH:
                    x, y = 0, y + height + 4
                self._places.append((field, Rect(x, y, _WIDTHS[field.kind], height)))
                x = _WIDTH if field.kind is FieldKind.BUTTON else x + _WIDTHS[field.kind] + _GAP
            y += height + 12
        self._height = y

    def _keep(self) -> None:
        member, before = self._recruit, self._before
        same_size = (member.mount or member.profile).cells == (before.mount or before.profile).cells
        member = replace(member, name=member.name.strip(), cell=member.cell if same_size else None)
        if self._editor.edit(self._editor.draft.with_fighters(*self._ref, member)):
            self.close()

    def dismiss(self) -> None:
        """A stray Esc must not lose what was typed."""
        if self._recruit == self._before and not self._problem:
            self.close()
        else:
            words = "Your changes to this sheet will be lost."
            self.app.push(Confirmation(self.app, "Discard", words, self.close, "Keep editing"))
