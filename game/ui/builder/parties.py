"""Keeping a side as a named party, and bringing one in."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from pygame import Rect

from game.files.errors import BadFile
from game.files.scenario.parties import (
    Party,
    kept_parties,
    party_path,
    party_reference,
    read_party,
    write_party,
)
from game.ui import keys, theme
from game.ui.builder.draft_editor import DraftEditor
from game.ui.builder.widgets import labelled
from game.ui.dialogs.dialog import Confirmation, Popup
from game.ui.panels.common import caption
from game.ui.widgets.buttons import PRIMARY, QUIET, button, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling, text_entry
from game.ui.widgets.input_state import Spot, Tip
from game.ui.widgets.steppers import tool

_ROW = 54


class PartiesDialog(Popup):
    caption = "Parties"

    def __init__(self, editor: DraftEditor) -> None:
        super().__init__(editor.app, "party-name")
        self._editor, self._parties, self._typed = editor, kept_parties(), ""
        followed = (
            each for path, each in self._parties.items() if party_reference(path) == editor.team.party
        )
        party = next((each for each in followed if isinstance(each, Party)), None)
        self._offered = party.name if party else editor.draft.names[editor.side]

    @property
    def _name(self) -> str:
        return self._typed.strip() or self._offered

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, 600, 104 + _ROW * min(max(len(self._parties), 1), 8))
        entry = labelled(canvas, "Keep this side's fighters as", room.x, room.y, room.width - 150)
        retype = partial(setattr, self, "_typed")
        text_entry(canvas, "party-name", entry, self._typed, retype, placeholder=self._offered)
        keep = self._offer_to_keep if self._editor.team.fighters else None
        place = Rect(entry.right + 8, entry.y, 142, entry.height)
        button(canvas, place, "Keep", keep, key=keys.CONFIRM, style=PRIMARY)
        caption(canvas, "Bring one in, in place of this side's fighters", room.x, room.y + 80)
        window = Rect(room.x, room.y + 96, room.width, room.height - 96)
        if not self._parties:
            canvas.text("You have not kept a party yet.", window.x, window.y + 16, 15, theme.DIM)
        with scrolling(canvas, "parties", window, len(self._parties) * _ROW) as top:
            for index, (path, party) in enumerate(self._parties.items()):
                self._row(canvas, Rect(room.x, top + index * _ROW, room.width - 40, _ROW - 4), path, party)

    def _row(self, canvas: Canvas, row: Rect, path: Path, party: Party | BadFile) -> None:
        spot = Spot(f"party:{path.stem}", row)
        if isinstance(party, BadFile):
            name, about, spot.tip = path.name, "Cannot be read", Tip(path.name, str(party))
        else:
            names = [each.name or each.profile.name for each in party.fighters]
            more = f" and {len(names) - 4} more" * (len(names) > 4)
            name, about = party.name, f"{party.rules.title} · {', '.join(names[:4])}{more}"
            spot.action = partial(self._bring_in, path, party)
        style = plate(canvas, spot, QUIET)
        canvas.text(name, row.x + 12, row.y + 16, 17, style.text, "semibold", room=row.width - 24)
        canvas.text(about, row.x + 12, row.y + 36, 13, theme.DIM, room=row.width - 24)
        ask = Confirmation(self.app, "Delete", f"{name} will be gone for good.", partial(self._delete, path))
        place = Rect(row.right + 4, row.y, 36, row.height)
        tool(
            canvas, f"delete:{path.stem}", place, "delete-outline", Tip("Delete"), partial(self.app.push, ask)
        )

    def _bring_in(self, path: Path, party: Party) -> None:
        """The battle takes the party's rules, since a character sheet belongs to one system."""
        editor, before = self._editor, self._editor.draft.rules
        named = editor.draft.under(party.rules).with_team(editor.side, name=party.name)
        if editor.edit(named.following(editor.side, party, party_reference(path))):
            self.close()
            if party.rules is not before:
                self.app.notify(f"The rules are now {party.rules.title}, for which that party is made.")

    def _offer_to_keep(self) -> None:
        keep = partial(self.app.attempt, self._keep)
        if party_path(self._name).exists():
            words = f"There is already a party called {party_path(self._name).stem}."
            self.app.push(Confirmation(self.app, "Replace", words, keep))
        else:
            keep()

    def _keep(self) -> None:
        editor, fighters = self._editor, self._editor.team.fighters
        path = write_party(Party(self._name, editor.draft.rules, fighters))
        editor.edit(editor.draft.following(editor.side, read_party(path), party_reference(path), fighters))
        self.close()
        self.app.notify(f"Kept as {path}. For play and simulate, it is --party {path.stem}")

    def _delete(self, path: Path) -> None:
        if self.app.attempt(path.unlink):
            del self._parties[path]
            draft, gone = self._editor.draft, party_reference(path)
            if any(team.party == gone for team in draft.teams):
                self._editor.change(teams=tuple(t.apart if t.party == gone else t for t in draft.teams))
