"""The list of saved battles, to load from or to save into."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from pygame import Rect

from game.files.errors import BadFile, printable
from game.files.saves.records import read_heading
from game.ui import keys, theme
from game.ui.app import App
from game.ui.dialogs.dialog import Confirmation, Dialog
from game.ui.play.autosave import Autosave
from game.ui.play.save_slots import (
    LONGEST_NAME,
    SaveKind,
    name_of,
    save_times,
    saves_folder,
    slots_for,
    unused_slot,
)
from game.ui.widgets.buttons import PRIMARY, QUIET, button, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling, text_entry
from game.ui.widgets.input_state import Spot, Tip

_WIDTH, _ROW, _MOST_ROWS, _FOOT = 760, 56, 9, 40
_KINDS = {
    SaveKind.NAMED: ("content-save", "Saved"),
    SaveKind.QUICK: ("flash", "Quick save"),
    SaveKind.AUTO: ("autorenew", "Autosave"),
    SaveKind.FINISHED: ("crown", "Finished"),
}


class _SaveList(Dialog):
    def __init__(self, app: App, save_kinds: tuple[SaveKind, ...], pick: Callable[[Path], object]) -> None:
        super().__init__(app)
        self._saves = save_times(save_kinds)
        self._save_kinds = {save_kind.folder: save_kind for save_kind in save_kinds}
        self._pick = pick
        self._about = cache(_about)

    def open_list(self, canvas: Canvas, above: int = 0) -> Rect:
        """Draw the panel and return its room. The list is to begin `above` from the top."""
        rows = min(max(len(self._saves), 2), _MOST_ROWS)
        room = self.open_panel(canvas, _WIDTH, above + rows * _ROW + _FOOT)
        where = printable(f"Saves are kept in {saves_folder()}")
        canvas.paragraph(where, room.x, room.bottom - 32, room.width, 13, theme.DIM, most_lines=2)
        return Rect(room.x, room.y, room.width, room.height - _FOOT)

    def draw_list(self, canvas: Canvas, room: Rect) -> None:
        if not self._saves:
            canvas.text("No battle has been saved yet.", *room.center, 17, theme.DIM, align="centre")
        with scrolling(canvas, "saves", room, len(self._saves) * _ROW) as top:
            for row, path in enumerate(self._saves):
                self._row(canvas, Rect(room.x, top + row * _ROW, room.width, _ROW - 5), path, room)

    def _row(self, canvas: Canvas, rect: Rect, path: Path, window: Rect) -> None:
        save_kind = self._save_kinds[path.parent]
        key = Path(save_kind.value, name_of(path)).as_posix()
        main = Rect(rect.x, rect.y, rect.width - 196, rect.height)
        plate(canvas, Spot(f"save:{key}", main, partial(self._pick, path)), QUIET)
        place = Rect(main.right + 6, rect.y, 92, rect.height)
        watch, delete = partial(self.app.router.replay, path), partial(self._ask_to_delete, path)
        button(canvas, place, "Watch", watch, icon="play", style=QUIET, size=14, name=f"watch:{key}")
        place = place.move(98, 0)
        button(canvas, place, "Delete", delete, icon="delete", style=QUIET, size=14, name=f"delete:{key}")
        if not rect.colliderect(window):
            return
        (icon, kind), (about, colour) = _KINDS[save_kind], self._about(path)
        when = time.strftime("%d %b %Y, %H:%M", time.localtime(self._saves[path]))
        left, right, room = main.x + 44, main.right - 12, main.width - 190
        canvas.icon(icon, main.x + 23, main.centery, 22, theme.GOLD)
        canvas.text(name_of(path), left, main.y + 16, 16, weight="semibold", room=room)
        canvas.text(about, left, main.y + 36, 13, colour, room=room)
        canvas.text(kind, right, main.y + 16, 13, theme.GOLD, "semibold", "right")
        canvas.text(when, right, main.y + 36, 13, theme.DIM, align="right")

    def _ask_to_delete(self, path: Path) -> None:
        def delete() -> None:
            if self.app.attempt(lambda: path.unlink(missing_ok=True)):
                del self._saves[path]

        words = f"Delete “{name_of(path)}” for good?"
        self.app.push(Confirmation(self.app, "Delete", f"{words}\n{self._about(path)[0]}", delete, "Keep it"))


class SavesDialog(_SaveList):
    caption = "Load a battle"

    def __init__(self, app: App) -> None:
        super().__init__(app, tuple(SaveKind), app.router.saved_battle)

    def draw(self, canvas: Canvas) -> None:
        self.draw_list(canvas, self.open_list(canvas))


class SaveAsDialog(_SaveList):
    caption = "Save the battle"
    opening_focus = "save-name"

    def __init__(self, app: App, autosave: Autosave) -> None:
        self._autosave, self._save_kind = autosave, slots_for(autosave.match)
        super().__init__(app, (self._save_kind,), self._save)
        self._offered = name_of(unused_slot(autosave.match))
        self._typed = ""

    def draw(self, canvas: Canvas) -> None:
        room = self.open_list(canvas, 56)
        entry = Rect(room.x, room.y, room.width - 196, 42)
        typed, offered = self._typed, self._offered
        text_entry(canvas, "save-name", entry, typed, self._type, placeholder=offered, longest=LONGEST_NAME)
        save = partial(self._save, self._save_kind.path(self._typed.strip() or self._offered))
        tip = Tip("Save", "Type a name, or take the one on offer. To replace a save, pick it below.")
        place = Rect(entry.right + 6, entry.y, 190, entry.height)
        button(canvas, place, "Save", save, icon="content-save", key=keys.CONFIRM, style=PRIMARY, tip=tip)
        self.draw_list(canvas, Rect(room.x, room.y + 56, room.width, room.height - 56))

    def _type(self, name: str) -> None:
        self._typed = name

    def _save(self, path: Path) -> None:
        def write() -> None:
            if self._autosave.save(path):
                self.app.pop()

        if path.exists():
            words = f"Replace “{name_of(path)}” with this battle?\n{self._about(path)[0]}"
            self.app.push(Confirmation(self.app, "Replace", words, write, "Keep it"))
        else:
            write()


def _about(path: Path) -> tuple[str, theme.Colour]:
    try:
        heading = read_heading(path)
    except BadFile:
        return "Damaged, or from a newer Spearwall", theme.WARNING
    return f"{heading.title} · {heading.round_name.lower()} {heading.round}", theme.DIM
