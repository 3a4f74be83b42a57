"""Typing in a character sheet, with the fighter that it makes alongside."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pygame import Rect

from game.core.content import Profile, slug
from game.files.scenario.fighters import FighterEntry
from game.skirmish.form import FieldKind, FormField
from game.skirmish.references import NAMING_FIGHTERS
from game.skirmish.roster import mounts, preview_of, roster
from game.skirmish.sheet_forms import SheetForm
from game.ui import keys, theme
from game.ui.builder import preview
from game.ui.builder.draft_editor import DraftEditor, FighterRef
from game.ui.builder.entry_dialog import making
from game.ui.builder.form_view import FormView
from game.ui.builder.picture_picker import PicturePicker
from game.ui.builder.widgets import ListPicker, labelled, opener
from game.ui.dialogs.dialog import Confirmation, Popup
from game.ui.figures.pictures import adopt_picture, why_unseen
from game.ui.widgets.buttons import PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import text_entry
from game.ui.widgets.input_state import Tip

_WIDTH, _GAP = 870, 8
_ADVICE = "Grey figures are the usual ones, or are worked out from the rest. Type over one to override it."


class SheetDialog(Popup):
    caption = "Character sheet"

    def __init__(self, editor: DraftEditor, ref: FighterRef | None = None) -> None:
        """With no `ref` it is a new fighter's, which starts from the roster's plainest."""
        super().__init__(editor.app, "sheet-name")
        self._editor, self._rules = editor, editor.draft.rules
        self._ref = ref or FighterRef(editor.side, len(editor.team.fighters))
        plainest = max(roster(self._rules), key=lambda each: each.archetype == "sword-and-shield")
        self._recruit = self._before = editor.team.fighters[ref.place] if ref else FighterEntry(plainest)
        self._form, self._problem = SheetForm(self._rules, self._recruit.profile, editor.draft.entries), ""
        self._view = FormView(
            self.app,
            "form",
            self._refresh,
            seek=self._offer_pictures,
            offers=lambda field: making(self.app, self._form, field),
        )
        self._shown = preview_of(self._rules, self._recruit, editor.side, hero=editor.team.heroes)
        self._mounts = mounts(self._rules)
        self._refresh()

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, _WIDTH + preview.WIDTH + 28, 760)
        self._head(canvas, room)
        window = Rect(room.x, room.y + 60, _WIDTH - 4, room.height - 116)
        self._view.draw(canvas, window)
        words, ink = (self._problem, theme.BAD) if self._problem else (self._warning, theme.WARNING)
        words, ink = (words, ink) if words else (_ADVICE, theme.DIM)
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
        place = labelled(canvas, "Picture", place.right + _GAP, room.y, 104)
        button(canvas, place, "Choose", partial(self._offer_pictures, self._picture), icon="image", size=15)
        if member.wear or member.mount_wear:
            tip = Tip("Make it fresh", "Take away the wounds, fatigue and spent supplies of earlier battles.")
            heal, place = (
                partial(self._alter, wear=None, mount_wear=None),
                Rect(place.right + _GAP, place.y, 140, place.height),
            )
            button(canvas, place, tip.title, heal, icon="heart-plus", tip=tip, size=15)

    def drop(self, path: Path) -> bool:
        """Whatever is dropped here is meant as its picture."""
        name = adopt_picture(path)
        self._picture.fill(name)
        return True

    @property
    def _picture(self) -> FormField:
        return next(each for each in self._view.fields if each.kind is FieldKind.PICTURE)

    def _offer_pictures(self, field: FormField) -> None:
        self.app.push(PicturePicker(self.app, field.value, field.fill))

    def _alter(self, **changes: Any) -> None:
        self._recruit = replace(self._recruit, **changes)
        self._refresh()

    def _start_from(self, profile: Profile) -> None:
        self._form = SheetForm(self._rules, profile, self._editor.draft.entries)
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
        unseen = why_unseen(self._recruit.profile.look.image)
        self._warning = f"It is drawn as a figure: {unseen}." if unseen else ""
        self._view.derived = self._shown.derived
        self._view.lay_out(self._form.sections(), _WIDTH - 4)

    def _keep(self) -> None:
        editor, member, before = self._editor, self._recruit, self._before
        same_size = (member.mount or member.profile).cells == (before.mount or before.profile).cells
        member = replace(member, name=member.name.strip(), cell=member.cell if same_size else None)
        draft = editor.draft.with_fighters(*self._ref, member)
        if self._ref in editor.fighters and member.name not in ("", before.name):
            draft = draft.renaming(NAMING_FIGHTERS, editor.fighters[self._ref].name, slug(member.name))
        if editor.edit(draft):
            self.close()

    def dismiss(self) -> None:
        """A stray Esc must not lose what was typed."""
        if self._recruit == self._before and not self._problem:
            self.close()
        else:
            words = "Your changes to this sheet will be lost."
            self.app.push(Confirmation(self.app, "Discard", words, self.close, "Keep editing"))
