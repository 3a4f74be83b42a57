"""Making a weapon, a piece of armour or a spell for a character sheet."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect

from game.core.content import Entry
from game.files.errors import BadFile
from game.skirmish.form import Form, FormField, named
from game.skirmish.sheet_forms import EntryForm, can_be_made
from game.ui import keys, theme
from game.ui.app import App
from game.ui.builder.form_view import FormView
from game.ui.builder.widgets import ListPicker, labelled, opener
from game.ui.dialogs.dialog import Confirmation, Popup
from game.ui.widgets.buttons import PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action

_WIDTH = 866
_ADVICE = "It is kept with whoever has it: in the scenario, and in a party."


def making(app: App, form: Form, field: FormField) -> Mapping[str, Action]:
    """What a choice among weapons or the like offers besides them."""
    kind = field.chooses
    if isinstance(kind, str) or not can_be_made(kind):
        return {}

    def make(like: Entry | None) -> None:
        app.push(EntryDialog(app, form, kind, like, field.fill))

    chosen = form.content.all(kind).get(field.value)
    return {"Make a new one": partial(make, None)} | (
        {"Change this one": partial(make, chosen)} if chosen else {}
    )


class EntryDialog(Popup):
    def __init__(
        self, app: App, owner: Form, kind: type[Entry], like: Entry | None, take: Callable[[str], object]
    ) -> None:
        """`take` is given its id."""
        super().__init__(app, "blank:name")
        self.caption = f"{'Change the' if like else 'New'} {kind.noun}"
        self._owner, self._kind, self._take = owner, kind, take
        self._view = FormView(
            app, "entry", self._refresh, offers=lambda field: making(app, self._form, field)
        )
        self._start_from(like)
        self._first = self._form.values

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, _WIDTH + 8, self._view.height + 116)
        place = labelled(canvas, "Start from", room.x, room.y, 240)
        opener(canvas, "template", place, self._like.name if self._like else "Nothing", self._offer_others)
        self._view.draw(canvas, Rect(room.x, room.y + 60, _WIDTH, room.height - 116))
        words, ink = (self._problem, theme.BAD) if self._problem else (_ADVICE, theme.DIM)
        canvas.paragraph(words, room.x, room.bottom - 44, _WIDTH - 290, 14, ink, most_lines=2)
        place = Rect(room.x + _WIDTH - 130, room.bottom - 44, 130, 40)
        button(canvas, place.move(-138, 0), "Cancel", self.dismiss)
        button(canvas, place, "Done", None if self._problem else self._keep, key=keys.CONFIRM, style=PRIMARY)

    def dismiss(self) -> None:
        if self._form.values == self._first:
            self.close()
        else:
            words = f"Your changes to this {self._kind.noun} will be lost."
            self.app.push(Confirmation(self.app, "Discard", words, self.close, "Keep editing"))

    def _offer_others(self) -> None:
        others = self._owner.content.all(self._kind)
        names = named(others.values())
        self.app.push(ListPicker(self.app, "Start from", names, lambda key: self._start_from(others[key])))

    def _start_from(self, like: Entry | None) -> None:
        self._like, self._form = like, EntryForm(self._owner, self._kind, like)
        self._refresh()

    def _refresh(self) -> None:
        try:
            self._form.entry()
            self._problem = ""
        except BadFile as problem:
            self._problem = problem.problems[0]
        self._view.lay_out(self._form.sections(), _WIDTH)

    def _keep(self) -> None:
        self.close()
        self._take(self._form.hand_over())
