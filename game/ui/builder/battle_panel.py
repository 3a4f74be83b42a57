"""The left panel: what holds for the whole battle, and saving and opening."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from functools import partial
from pathlib import Path
from random import Random

from pygame import Rect

from game.core.content import Schema
from game.files.builder_files import skirmish_path
from game.files.fields import LANDS, FieldId, generate
from game.files.map_names import find_map, named_maps
from game.files.mods import installed_mods
from game.files.safe_write import write_yaml
from game.files.scenario.reader import scenario_paths
from game.files.yaml_reader.field_docs import described_fields
from game.match.real_dice import DiceMode
from game.rules import SYSTEMS, ruleset
from game.skirmish.draft import Draft
from game.skirmish.draft_reader import read_draft
from game.skirmish.form import label_of
from game.skirmish.matchmaking import quick_draft
from game.skirmish.pages import LISTS, ConditionsPage, Page, StoryPage
from game.ui import keys, theme
from game.ui.builder.draft_editor import DraftEditor
from game.ui.builder.things_panel import TITLE, draw_things
from game.ui.builder.widgets import ListPicker, chooser, labelled, opener
from game.ui.dialogs.dialog import Confirmation
from game.ui.dialogs.settings import IN_SECRET, REFEREE_SEAT, dice_switches
from game.ui.panels.common import caption
from game.ui.play.seating import is_hotseat
from game.ui.widgets.buttons import button, switch
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling, text_entry
from game.ui.widgets.input_state import Tip
from game.ui.widgets.steppers import stepper, tool

_STEP, _SWITCH, _BUTTON = 58, 28, 42
_OWN_MAPS = (
    "For a Tiled map of your own, drop it on the window or put it in the maps folder beside your saves."
)
_NEW_FIELD = Tip("New field", "Choose a land, and fight on ground that is made for you.")
_GRIDS = {"square": "squares", "hex": "hexes"}


class BattlePanel:
    def __init__(self, editor: DraftEditor, heading: str) -> None:
        self._editor, self._heading = editor, heading
        self._maps = list(named_maps())
        self._listing = False
        self._file: Path | None = None
        """The one last opened or saved, which may be replaced without asking."""

    def draw(self, canvas: Canvas, room: Rect) -> None:
        editor, app, draft = self._editor, self._editor.app, self._editor.draft
        if self._listing:
            draw_things(canvas, room, editor, partial(setattr, self, "_listing", False))
            return
        canvas.text(self._heading, room.x, room.y + 16, 26, theme.GOLD, "title")
        rows = iter(range(room.y + 38, room.bottom, _STEP))

        def row(label: str, about: str = "") -> Rect:
            return labelled(canvas, label, room.x, next(rows), room.width, about)

        text_entry(
            canvas, "title", row("Title"), draft.title, self._retitle, placeholder=Draft.title, longest=32
        )
        systems = {name: ruleset(name).title for name in SYSTEMS}
        chooser(app, "rules", "Rules", row("Rules"), systems, draft.rules.id, self._change_rules)
        self._map_choice(canvas, row("Map", _OWN_MAPS))
        if draft.rules.situation.model_fields:
            conditions = partial(self._open_page, ConditionsPage)
            opener(canvas, "conditions", row("Conditions"), _in_words(editor.setup.situation), conditions)
        y = next(rows) + 4
        canvas.text(f"{draft.rules.round_name} limit", room.x + 1, y + 16, 15)
        stepper(canvas, "limit", Rect(room.right - 92, y, 92, 32), draft.round_limit, self._change_limit)
        self._more(canvas, Rect(room.x, y := y + 40, room.width // 2 - 3, 32))
        caption(canvas, "Table rules", room.x, y + 52)
        foot = room.bottom - 3 * _BUTTON + 4
        self._table_rules(canvas, Rect(room.x, y + 64, room.width, foot - y - 70))
        self._buttons(canvas, Rect(room.x, foot, room.width // 2 - 3, _BUTTON - 6))

    def _map_choice(self, canvas: Canvas, place: Rect) -> None:
        editor, draft = self._editor, self._editor.draft
        maps = {name: label_of(Path(name).stem) or "Its own diagram" for name in (*self._maps, draft.map)}
        if field := FieldId.parse(draft.map):
            maps[draft.map] = generate(*field).title
        box = Rect(place.topleft, (place.width - place.height - 4, place.height))
        chooser(editor.app, "map", "Map", box, maps, draft.map, self.change_map)
        die = Rect(box.right + 4, place.y, place.height, place.height)
        tool(canvas, "field", die, "dice-5", _NEW_FIELD, self._offer_fields)

    def change_map(self, name: str) -> None:
        app, draft, take = self._editor.app, self._editor.draft, partial(self._take_map, name)
        if name and not FieldId.parse(name):
            assign = draft.terms.get("terrain") if name == draft.map else None
            app.attempt(lambda: app.router.review_map(find_map(name), "Use this map", take, assign))
        else:
            take()

    def _take_map(self, name: str) -> None:
        editor, before = self._editor, self._editor.draft
        if name == before.map:
            editor.refresh()
            return
        moved = before.on_map(name)
        lost = any(before.terms.get(key) != moved.terms.get(key) for key in LISTS if before.terms.get(key))
        if editor.edit(moved) and (lost or moved.situation != before.situation):
            editor.app.notify("What had a place on the other map is left out. Undo brings it back.")

    def _more(self, canvas: Canvas, place: Rect) -> None:
        things = sum(len(self._editor.draft.terms.get(key, ())) for key in LISTS)
        tip = Tip(TITLE, "Doors, prizes and other objects, events, zones, painted ground and walls.")
        listing, label = partial(setattr, self, "_listing", True), f"{TITLE}: {things}" if things else TITLE
        button(canvas, place, label, listing, tip=tip, size=15, name=TITLE)
        tip = Tip(StoryPage.title, "What the players are told, the standoff, and who acts first.")
        story = partial(self._open_page, StoryPage)
        button(canvas, place.move(place.width + 6, 0), "Briefing", story, tip=tip, size=15)

    def _open_page(self, page: Callable[[Draft], Page]) -> None:
        self._editor.open_page(page(self._editor.draft))

    def _offer_fields(self) -> None:
        editor, field = self._editor, FieldId.parse(self._editor.draft.map)
        kinds = {
            (name, grid): f"{land.title}, {cells}"
            for name, land in LANDS.items()
            for grid, cells in _GRIDS.items()
        }

        def roll(kind: tuple[str, str]) -> None:
            self.change_map(str(FieldId.draw(Random(), *kind)))

        editor.app.push(ListPicker(editor.app, _NEW_FIELD.title, kinds, roll, field[:2] if field else ()))

    def _table_rules(self, canvas: Canvas, window: Rect) -> None:
        editor, options = self._editor, self._editor.draft.options
        flags = {name: on for name, on in editor.setup.table_rules if isinstance(on, bool)}
        hotseat = is_hotseat(editor.setup, editor.draft.seats) and not editor.refereed
        rows = hotseat + len(flags) + 2 + (editor.dice is not DiceMode.AUTO)
        with scrolling(canvas, "table", window, rows * _SWITCH) as top:
            row = Rect(window.x, top, window.width, _SWITCH)
            flip = partial(setattr, editor, "refereed", not editor.refereed)
            switch(canvas, row, REFEREE_SEAT.title, editor.refereed, flip, REFEREE_SEAT)
            row = dice_switches(canvas, row.move(0, _SWITCH), editor.dice, partial(setattr, editor, "dice"))
            if hotseat:
                flip = partial(setattr, editor, "in_secret", not editor.in_secret)
                switch(canvas, row, IN_SECRET.title, editor.in_secret, flip, IN_SECRET)
                row = row.move(0, _SWITCH)
            for name, on in flags.items():
                field = described_fields(editor.draft.rules.table_rules)[name]
                tip = Tip(field.title or label_of(name), field.description or "")
                switch(
                    canvas, row, tip.title, on, partial(editor.change, options={**options, name: not on}), tip
                )
                row = row.move(0, _SWITCH)

    def _buttons(self, canvas: Canvas, place: Rect) -> None:
        editor, across = self._editor, place.width + 6
        tip = Tip("Random", "Replace everything with a fair random fight under these rules.")
        button(canvas, place, "Random", self._roll, icon="dice-multiple", tip=tip, size=15)
        undo = editor.undo if editor.history else None
        button(canvas, place.move(across, 0), "Undo", undo, key=keys.UNDO, size=15)
        place = place.move(0, _BUTTON)
        button(canvas, place, "Open", self._offer_files, icon="folder-open", size=15)
        about = "Keep it as a scenario, under its title. New battle then lists it."
        tip = Tip("Save", about, editor.draft.why_not_ready)
        save = None if editor.draft.why_not_ready else self._offer_to_save
        button(canvas, place.move(across, 0), "Save", save, icon="content-save", tip=tip, size=15)
        back = Rect(place.x, place.y + _BUTTON, across + place.width, place.height)
        button(canvas, back, "Back", editor.app.pop, key=keys.BACK)

    def _retitle(self, title: str) -> None:
        self._editor.edit(replace(self._editor.draft, title=title), typing="title")

    def _change_limit(self, rounds: int) -> None:
        self._editor.edit(replace(self._editor.draft, round_limit=max(rounds, 1)), typing="limit")

    def _change_rules(self, name: str) -> None:
        editor, before = self._editor, self._editor.draft
        if name != before.rules.id and editor.edit(before.under(ruleset(name))):
            editor.app.notify(
                "Each fighter is now the nearest one on this roster. Undo brings the others back."
            )

    def _roll(self) -> None:
        self._editor.edit(quick_draft(Random(), self._editor.draft.rules))

    def _offer_files(self) -> None:
        """The user's own first. A shipped one is saved as a copy."""
        app, paths = self._editor.app, installed_mods().scenarios | scenario_paths()
        labels = {path: label_of(name) for name, path in paths.items()}
        app.push(
            ListPicker(app, "Open a scenario", labels, lambda path: app.attempt(partial(self.open, path)))
        )

    def open(self, path: Path) -> None:
        if self._editor.edit(read_draft(path)):
            self._file = path

    def _offer_to_save(self) -> None:
        app, path = self._editor.app, skirmish_path(self._editor.draft.title)
        save = partial(app.attempt, partial(self._save, path))
        if path.exists() and path != self._file:
            words = f"There is already a scenario called {path.stem}. To keep both, change the title first."
            app.push(Confirmation(app, "Replace", words, save))
        else:
            save()

    def _save(self, path: Path) -> None:
        write_yaml(path, self._editor.draft.scenario())
        self._file = path
        self._editor.app.notify(
            f"Saved as {path.name} in your scenarios folder. It is now listed under New battle."
        )


def _in_words(situation: Schema) -> str:
    unusual = situation.model_dump(mode="json", exclude_defaults=True)
    words = (f"{v} {k}" if isinstance(getattr(situation, k), Enum) else k for k, v in unusual.items())
    return label_of(", ".join(words)) or "Nothing unusual"
