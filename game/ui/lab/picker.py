"""Picks one of many named things, by a click or by typing; and the lists of gear and fighters."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.core.content import Profile
from game.core.display.editing import WeaponChoice
from game.core.looks import SHIELD_ARTS
from game.files.content import base_id
from game.files.scenario.parties import Party, kept_parties
from game.lab.parties import as_member
from game.lab.position import Position, arms_of
from game.lab.workspace import Workspace
from game.ui import keys, theme
from game.ui.app import App
from game.ui.dialogs.dialog import Dialog
from game.ui.panels.common import caption
from game.ui.widgets.buttons import CHOSEN, GILDED, QUIET, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling, text_entry
from game.ui.widgets.input_state import Spot

_WIDTH, _COLUMNS, _ROW, _HEADING = 940, 5, 34, 26
_SEARCH = "search"
Edit = Callable[[Callable[[Position], Position]], bool]


@dataclass(frozen=True)
class PickerItem:
    label: str
    group: str
    take: Callable[[], object]
    current: bool = False


class GroupedPicker(Dialog):
    opening_focus = _SEARCH

    def __init__(self, app: App, title: str, choices: Sequence[PickerItem], note: str = "") -> None:
        super().__init__(app)
        self.caption, self._choices, self._note = title, choices, note
        self._typed = ""

    @property
    def _found(self) -> list[PickerItem]:
        """Those whose name begins so come first."""
        typed = self._typed.casefold().replace(" ", "")
        places = ((each.label.casefold().replace(" ", "").find(typed), each) for each in self._choices)
        return [each for place, each in sorted(places, key=lambda pair: pair[0] > 0) if place >= 0]

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.measure(lambda c: self._list(c, Rect(0, 0, _WIDTH, 0), self._choices))
        room = self.open_panel(canvas, _WIDTH, whole + 44)
        entry = Rect(room.x, room.y, 260, 32)
        text_entry(canvas, _SEARCH, entry, self._typed, self._type, placeholder="Type a name, then Enter")
        if self._typed and self._found:
            canvas.add(Spot("_first", Rect(), partial(self._take, self._found[0]), key=keys.CONFIRM))
        note = self._note if self._found else "Nothing has that name."
        canvas.text(note, entry.right + 16, entry.centery, 15, theme.DIM, room=room.width - 280)
        window = Rect(room.x, room.y + 38, room.width, room.height - 38)
        height = canvas.measure(lambda c: self._list(c, Rect(0, 0, room.width, 0), self._found))
        with scrolling(canvas, f"picker:{self.caption}", window, height) as top:
            self._list(canvas, Rect(room.x, top, room.width, 0), self._found)

    def _list(self, canvas: Canvas, room: Rect, choices: Sequence[PickerItem]) -> int:
        y, step = room.y, (room.width + 4) // _COLUMNS
        for group in dict.fromkeys(each.group for each in choices):
            members = [each for each in choices if each.group == group]
            caption(canvas, group, room.x, y + 14)
            for index, each in enumerate(members):
                row, column = divmod(index, _COLUMNS)
                place = Rect(room.x + column * step, y + _HEADING + row * _ROW, step - 4, _ROW - 4)
                style = GILDED if self._typed and each is choices[0] else CHOSEN if each.current else QUIET
                name = f"{group}:{each.label}"
                button(canvas, place, each.label, partial(self._take, each), style=style, size=15, name=name)
            y += _HEADING + -(-len(members) // _COLUMNS) * _ROW
        return y

    def _type(self, typed: str) -> None:
        self._typed = typed

    def _take(self, choice: PickerItem) -> None:
        self.app.pop()
        choice.take()


def weapon_name(position: Position, fighter: str) -> str:
    weapon = position.rules.editor.weapon_of(position.fighters[fighter].profile)
    names = (arm.name for arm in arms_of(position.setup) if arm.id == weapon)
    return next(names, weapon.replace("-", " ").capitalize() or "None")


def pick_weapon(app: App, position: Position, fighter: str, edit: Edit) -> None:
    editor, own = position.rules.editor, position.fighters[fighter]
    battle = position.battle
    rungs = position.rules.explainer.ladder(
        battle, battle.fighters[fighter], battle.fighters[position.foes(fighter)[0]]
    ).rungs

    def choice(arm: WeaponChoice) -> PickerItem:
        group = "Missiles" if arm.length < 0 else "".join(rungs[arm.length : arm.length + 1]) or "Longer"
        take = partial(edit, lambda now: now.armed(fighter, arm.id))
        return PickerItem(arm.name, group, take, arm.id == editor.weapon_of(own.profile))

    app.push(GroupedPicker(app, f"A weapon for {own.name}", [*map(choice, arms_of(position.setup))]))


def pick_shield(app: App, position: Position, fighter: str, edit: Edit) -> None:
    held = position.shield(fighter)

    def choice(name: str, group: str, shield: str) -> PickerItem:
        take = partial(edit, lambda now: now.shielded(fighter, shield))
        return PickerItem(name, group, take, shield == (held.id if held else ""))

    guards = sorted(
        position.rules.editor.shields(position.setup.content), key=lambda g: g.art not in SHIELD_ARTS
    )
    choices = [
        choice(g.name, "Shields" if g.art in SHIELD_ARTS else "Parrying weapons", g.id) for g in guards
    ]
    title = f"What {position.fighters[fighter].name} has in the other hand"
    app.push(GroupedPicker(app, title, [choice("None", "Shields", ""), *choices]))


def pick_mount(app: App, position: Position, fighter: str, edit: Edit) -> None:
    ridden = position.mount(fighter)

    def choice(name: str, group: str, steed: Profile | None) -> PickerItem:
        take = partial(edit, lambda now: now.mounted(fighter, steed))
        return PickerItem(name, group, take, (steed and steed.id) == (ridden and base_id(ridden.profile)))

    kinds = (each for each in position.setup.content.all(Profile).values() if each.id == base_id(each))
    beasts = sorted((each for each in kinds if each.evident_nature() == "beast"), key=lambda each: each.name)
    choices = [choice(b.name, "Mounts" if b.look.creature == "horse" else "Other beasts", b) for b in beasts]
    title = f"What {position.fighters[fighter].name} rides"
    app.push(GroupedPicker(app, title, [choice("On foot", "Mounts", None), *choices]))


def pick_kind(app: App, position: Position, fighter: str, edit: Edit) -> None:
    def recast(profile: Profile) -> None:
        edit(lambda now: now.with_profile(fighter, profile))

    own = position.fighters[fighter]
    members = _members(
        position, lambda party, number: edit(lambda now: as_member(now, fighter, party, number))
    )
    app.push(
        GroupedPicker(app, f"What {own.name} is", members + _kinds(position, recast, base_id(own.profile)))
    )


def pick_ally(app: App, workspace: Workspace, edit: Edit) -> None:
    own = workspace.position.fighters[workspace.chosen]

    def add(profile: Profile) -> None:
        if edit(lambda now: now.added(profile, own.side)):
            workspace.choose(workspace.position.setup.entrants[-1].id)

    app.push(GroupedPicker(app, f"An ally for {own.name}", _kinds(workspace.position, add, "")))


def _members(position: Position, take: Callable[[Party, int], object]) -> list[PickerItem]:
    """Of each kept party that is made for these rules."""
    parties = (
        each for each in kept_parties().values() if isinstance(each, Party) and each.rules is position.rules
    )
    return [
        PickerItem(name, party.name, partial(take, party, number))
        for party in parties
        for number, name in enumerate(party.names)
    ]


def _kinds(position: Position, take: Callable[[Profile], None], current: str) -> list[PickerItem]:
    kinds = [each for each in position.setup.content.all(Profile).values() if each.id == base_id(each)]
    kinds.sort(key=lambda each: (each.look.creature != "human", each.name))
    groups = {each.id: "People" if each.look.creature == "human" else "Creatures" for each in kinds}
    return [PickerItem(each.name, groups[each.id], partial(take, each), each.id == current) for each in kinds]
