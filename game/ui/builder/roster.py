"""Adding fighters from the roster."""

from __future__ import annotations

from collections import Counter
from functools import partial

from pygame import Rect

from game.core.content import Profile
from game.files.scenario.fighters import FighterEntry
from game.skirmish.roster import FighterPreview, preview_of, roster
from game.ui import keys, theme
from game.ui.builder import preview
from game.ui.builder.draft_editor import DraftEditor
from game.ui.dialogs.dialog import Popup
from game.ui.panels.common import face
from game.ui.widgets.buttons import GILDED, PRIMARY, QUIET, button, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling, text_entry
from game.ui.widgets.input_state import Spot, Tip
from game.ui.widgets.steppers import tool

_COLUMNS, _CARD = 4, (206, 54)


class RosterDialog(Popup):
    def __init__(self, editor: DraftEditor) -> None:
        super().__init__(editor.app, "search")
        self.caption = "Add fighters"
        self._editor, self._sought = editor, ""
        self._roster = roster(editor.draft.rules)
        self._previews: dict[str, FighterPreview] = {}
        self._shown = self._roster[0]

    def draw(self, canvas: Canvas) -> None:
        editor, width = self._editor, _COLUMNS * _CARD[0]
        rows = -(-len(self._roster) // _COLUMNS)
        room = self.open_panel(canvas, width + preview.WIDTH + 28, max(min(rows, 12), 8) * _CARD[1] + 96)
        seek = partial(setattr, self, "_sought")
        text_entry(
            canvas, "search", Rect(*room.topleft, width - 4, 34), self._sought, seek, placeholder="Search"
        )
        sought = self._sought.casefold().strip()
        found = [each for each in self._roster if sought in f"{each.name} {each.look.creature}".casefold()]
        found.sort(key=lambda each: not each.name.casefold().startswith(sought))
        if sought and found:
            self._shown = found[0]
            canvas.add(
                Spot("_first", Rect(), partial(editor.add_fighters, FighterEntry(found[0])), key=keys.CONFIRM)
            )
        window = Rect(room.x, room.y + 44, width - 4, room.height - 96)
        enlisted = Counter(member.profile.id for member in editor.team.fighters)
        with scrolling(canvas, "roster", window, -(-len(found) // _COLUMNS) * _CARD[1]) as top:
            for index, profile in enumerate(found):
                row, column = divmod(index, _COLUMNS)
                card = Rect(room.x + column * _CARD[0], top + row * _CARD[1], _CARD[0] - 4, _CARD[1] - 4)
                self._card(canvas, card, profile, enlisted[profile.id], seen=card.colliderect(window))
        count, y = len(editor.team.fighters), room.bottom - 22
        words = f"Click to add. {editor.draft.names[editor.side]}: {count} fighter{'s' * (count != 1)}"
        canvas.text(
            " · ".join(filter(None, (words, editor.budget))), room.x, y, 15, theme.DIM, room=width - 140
        )
        button(canvas, Rect(window.right - 120, y - 20, 120, 40), "Done", self.close, style=PRIMARY)
        place = Rect(room.right - preview.WIDTH, room.y, preview.WIDTH, room.height)
        preview.draw_preview(canvas, place, self._preview(self._shown))

    def _card(self, canvas: Canvas, card: Rect, profile: Profile, count: int, *, seen: bool) -> None:
        """One that is out of sight is not worked out, since mods can make the roster long."""
        spot = Spot(f"add:{profile.id}", card, partial(self._editor.add_fighters, FighterEntry(profile)))
        plate(canvas, spot, GILDED if count else QUIET)
        if canvas.lit(spot.name):
            self._shown = profile
        if not seen:
            return
        shown = self._preview(profile)
        face(canvas, shown.setup, shown.fighter, Rect(card.x + 6, card.y + 6, 38, 38))
        x, room = card.x + 52, card.width - 58
        canvas.text(profile.name, x, card.y + 16, 16, weight="semibold", room=room)
        if count:
            canvas.text(f"{count} on this side", x, card.y + 35, 13, theme.GOLD, "semibold")
            fewer, tip = Rect(card.right - 30, card.y + 26, 26, 20), Tip("One fewer")
            tool(canvas, f"fewer:{profile.id}", fewer, "minus", tip, partial(self._dismiss, profile))
        else:
            gist = shown.fighter.sheet.summary.split(" · ")[0].split(", ")[0]
            canvas.text(gist, x, card.y + 35, 13, theme.DIM, room=room)

    def _dismiss(self, profile: Profile) -> None:
        editor = self._editor
        last = max(place for place, each in enumerate(editor.team.fighters) if each.profile.id == profile.id)
        editor.edit(editor.draft.with_fighters(editor.side, last))

    def _preview(self, profile: Profile) -> FighterPreview:
        editor = self._editor
        if profile.id not in self._previews:
            self._previews[profile.id] = preview_of(
                editor.draft.rules, FighterEntry(profile), editor.side, hero=editor.team.heroes
            )
        return self._previews[profile.id]
