"""The right panel: one side at a time, with its seat, allies, objective and fighters."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from pygame import Rect

from game.core.display.view import FighterView
from game.core.objectives import KINDS
from game.skirmish.draft import MOST_SIDES, SIDE_NAMES
from game.skirmish.form import label_of
from game.skirmish.matchmaking import balanced
from game.skirmish.pages import FighterPage, SidePage
from game.ui import theme
from game.ui.builder.draft_editor import DraftEditor, FighterRef
from game.ui.builder.parties import PartiesDialog
from game.ui.builder.roster import RosterDialog
from game.ui.builder.sheet import SheetDialog
from game.ui.builder.widgets import labelled
from game.ui.dialogs.dialog import Dialog
from game.ui.dialogs.settings import SEAT_LABELS
from game.ui.panels.common import caption, face, meter
from game.ui.widgets import shapes
from game.ui.widgets.buttons import CHOSEN, QUIET, button, plate, switch
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_box, scrolling, text_entry
from game.ui.widgets.input_state import Action, Spot, Tip
from game.ui.widgets.steppers import stepper, tool

_OBJECTIVES = {kind: label_of(kind) for kind in KINDS}
_ABOUT_OBJECTIVES = (
    "Its ground or prize is marked on the map. The one to escort is the first on this side's list, and the "
    "one to assassinate or kidnap is the first on the enemy's. More terms lets you choose others."
)
_HEROES = Tip("Heroes", "They get whatever these rules keep for player characters, such as luck points.")
_MORE = Tip("More terms", "The objective in full, bonus goals, quarter, the alarm and where it deploys.")
_ROW, _TOOL = 52, 24


def draw_side(canvas: Canvas, room: Rect, editor: DraftEditor) -> None:
    _tabs(canvas, Rect(room.topleft, (room.width, 34)), editor)
    y = _terms(canvas, Rect(room.x, room.y + 42, room.width, 32), editor)
    canvas.rule(room.x, y, room.width)
    x = room.x + caption(canvas, f"Fighters: {len(editor.team.fighters)}", room.x, y + 18) + 10
    if editor.team.party:
        words = f"Party: {Path(editor.team.party).stem}"
        canvas.text(words, x, y + 18, 13, theme.DIM, room=room.right - 70 - x)
    clear = partial(editor.change_team, fighters=()) if editor.team.fighters else None
    button(canvas, Rect(room.right - 64, y + 6, 64, 24), "Clear", clear, style=QUIET, size=13)
    window = Rect(room.x, y + 36, room.width, room.bottom - y - 36 - 86)
    with scrolling(canvas, f"fighters:{editor.side}", window, len(editor.team.fighters) * _ROW) as top:
        for ref, fighter in editor.fighters.items():
            if ref.side == editor.side:
                _fighter(
                    canvas, Rect(room.x, top + ref.place * _ROW, room.width, _ROW - 4), editor, ref, fighter
                )
    if not editor.team.fighters:
        canvas.text(
            "Nobody yet. Add some below.", window.centerx, window.y + 30, 15, theme.DIM, align="centre"
        )
    _buttons(canvas, Rect(room.x, room.bottom - 80, room.width // 2 - 3, 36), editor)


def _tabs(canvas: Canvas, row: Rect, editor: DraftEditor) -> None:
    def show(index: int) -> None:
        editor.side, editor.held = index, None

    def add() -> None:
        if editor.edit(editor.draft.with_another_side()):
            show(count)

    count = len(editor.draft.teams)
    width = (row.width + 4) // min(count + 1, MOST_SIDES)
    for index in range(count):
        tab = Rect(row.x + index * width, row.y, width - 4, row.height)
        spot = Spot(f"side:{index}", tab, partial(show, index))
        style = plate(canvas, spot, CHOSEN if index == editor.side else QUIET)
        left = tab.centerx - canvas.width_of(SIDE_NAMES[index], 14, "semibold") // 2 + 8
        canvas.picture(shapes.badge(canvas.px(14), index), left - 10, tab.centery)
        canvas.text(SIDE_NAMES[index], left, tab.centery, 14, style.text, "semibold")
    if count < MOST_SIDES:
        place = Rect(row.x + count * width, row.y, width - 4, row.height)
        tip = Tip("Add a side")
        button(canvas, place, "Side", add, icon="plus", style=QUIET, size=14, tip=tip, name=tip.title)


def _terms(canvas: Canvas, row: Rect, editor: DraftEditor) -> int:
    draft, index, team = editor.draft, editor.side, editor.team

    def rename(name: str) -> None:
        editor.edit(draft.with_team(index, name=name), typing=f"name:{index}")

    entry = Rect(row.topleft, (row.width - 36, row.height))
    text_entry(canvas, "side-name", entry, team.name, rename, placeholder=SIDE_NAMES[index])
    remove = partial(editor.edit, draft.without_side(index)) if len(draft.teams) > 2 else None
    tip = Tip("Remove this side", warning="" if remove else "A battle needs two.")
    tool(canvas, tip.title, Rect(row.right - 32, row.y, 32, 32), "delete-outline", tip, remove)
    wide, y = row.width * 11 // 20, row.bottom + 4
    second, narrow = row.x + wide + 6, row.width - wide - 6
    place = labelled(canvas, "Played by", row.x, y, wide)
    choice_box(canvas, "seat", place, SEAT_LABELS, team.seat, lambda seat: editor.change_team(seat=seat))
    camps = _camps(editor)
    camp = team.camp if team.camp in camps else draft.free_camp
    place = labelled(canvas, "Allied with", second, y, narrow)
    choice_box(canvas, "allies", place, camps, camp, lambda camp: editor.change_team(camp=camp))
    place = labelled(canvas, "Objective", row.x, place.bottom + 4, wide, _ABOUT_OBJECTIVES)
    aim = partial(_aim_at, editor)
    choice_box(
        canvas, "objective", place, _OBJECTIVES, team.objective["kind"], lambda kind: aim({"kind": kind})
    )
    objective = editor.setup.sides[index].objective
    if objective.rounds:
        timer = labelled(canvas, f"{draft.rules.round_name}s", second, place.y - 20, narrow)
        stepper(
            canvas, "rounds", timer, objective.rounds, lambda n: aim(team.objective | {"rounds": max(n, 1)})
        )
    y = place.bottom + 4
    if not draft.why_not_ready:
        y = canvas.paragraph(objective.text, row.x + 1, y, row.width, 14, theme.GOLD, most_lines=2)
    flip = partial(editor.change_team, heroes=not team.heroes)
    switch(canvas, Rect(row.x, y + 2, wide, 28), _HEROES.title, team.heroes, flip, _HEROES)
    more, place = lambda: editor.open_page(SidePage(draft, index)), Rect(second, y + 2, narrow, 28)
    button(canvas, place, _MORE.title, more, icon="flag-variant", tip=_MORE, size=14)
    return y + 36


def _aim_at(editor: DraftEditor, objective: dict[str, object]) -> None:
    editor.edit(editor.draft.with_terms(editor.side, objective=objective))


def _camps(editor: DraftEditor) -> dict[int, str]:
    """Those that the side could join and still have an enemy."""
    members: dict[int, list[str]] = {}
    for index, team in enumerate(editor.draft.teams):
        if index != editor.side:
            members.setdefault(team.camp, []).append(SIDE_NAMES[index])
    camps = {camp: ", ".join(names) for camp, names in members.items() if len(members) > 1}
    return {editor.draft.free_camp: "Nobody"} | camps


def _fighter(canvas: Canvas, row: Rect, editor: DraftEditor, ref: FighterRef, fighter: FighterView) -> None:
    draft, fighters, member = editor.draft, editor.team.fighters, editor.team.fighters[ref.place]

    def pick_up() -> None:
        editor.held, editor.app.inputs.focused = ref, None

    tip = Tip(fighter.name, f"{fighter.sheet.summary}. Choose it to place it on the map.")
    plate(canvas, Spot(f"fighter:{ref.place}", row, pick_up, tip), CHOSEN if ref == editor.held else QUIET)
    face(canvas, editor.setup, fighter, Rect(row.x + 6, row.y + 5, 38, 38))
    if fighter.sheet.health < 1:
        meter(canvas, Rect(row.x + 8, row.y + 37, 34, 4), fighter.sheet.health, theme.BAD)
    others = (*fighters[: ref.place], *fighters[ref.place + 1 :])
    lead = (
        partial(editor.change_team, fighters=(member, *others)) if ref.place and not member.of_party else None
    )
    tools: tuple[tuple[str, str, str, Action | None], ...] = (
        ("sheet", "pencil", "Character sheet", lambda: editor.app.push(SheetDialog(editor, ref))),
        (
            "entry",
            "eye-off-outline",
            "Hidden, arrival, post and wounds",
            lambda: editor.open_page(FighterPage(draft, *ref, fighter.name)),
        ),
        (
            "copy",
            "content-copy",
            "Add another like it",
            partial(editor.add_fighters, replace(member, cell=None, of_party=False)),
        ),
        ("lead", "arrow-collapse-up", "Put it first", lead),
        ("remove", "close", "Remove", partial(editor.edit, draft.with_fighters(*ref))),
    )
    x, left = row.x + 52, row.right - len(tools) * (_TOOL + 2) - 2
    canvas.text(fighter.name, x, row.y + 15, 16, weight="semibold", room=left - x - 4)
    summary = _summary(canvas, editor.notes_on(member), fighter, row.right - x - 6)
    canvas.text(summary, x, row.y + 36, 13, theme.DIM, room=row.right - x - 6)
    for column, (name, icon, title, action) in enumerate(tools):
        place = Rect(left + column * (_TOOL + 2), row.y + 3, _TOOL, 23)
        tool(canvas, f"{name}:{ref.place}", place, icon, Tip(title), action)


def _summary(canvas: Canvas, notes: list[str], fighter: FighterView, width: int) -> str:
    """As many of its parts as fit."""
    parts = notes + ["Wounded"] * (fighter.sheet.health < 1) + fighter.sheet.summary.split(" · ")
    while len(parts) > 1 and canvas.width_of(" · ".join(parts), 13) > width:
        parts.pop()
    return " · ".join(parts)


def _buttons(canvas: Canvas, place: Rect, editor: DraftEditor) -> None:
    def opening(dialog: Callable[[DraftEditor], Dialog]) -> Action:
        return lambda: editor.app.push(dialog(editor))

    opposed = any(team.fighters for team in editor.draft.teams if team.camp != editor.team.camp)
    even = (lambda: editor.edit(balanced(editor.draft, editor.side, Random()))) if opposed else None
    buttons = (
        ("Add fighters", "account-plus", "From the roster, with your mods.", opening(RosterDialog)),
        ("New sheet", "text-box-plus", "Type in a character sheet.", opening(SheetDialog)),
        ("Parties", "account-group", "Keep this side by name, or bring one in.", opening(PartiesDialog)),
        (
            "Even the odds",
            "scale-balance",
            "Replace this side's fighters with a match for its enemies.",
            even,
        ),
    )
    for index, (label, icon, about, action) in enumerate(buttons):
        spot = place.move(index % 2 * (place.width + 6), index // 2 * (place.height + 6))
        button(canvas, spot, label, action, icon=icon, tip=Tip(label, about), size=15)
