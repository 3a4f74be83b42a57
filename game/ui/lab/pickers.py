"""The lists of weapons and fighters that the editor opens."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.core.content import Profile
from game.core.editing import Arm
from game.lab.position import Position, arms_of, kind_of
from game.lab.workspace import Workspace
from game.ui.app import App
from game.ui.lab.picker import Choice, Picker

Edit = Callable[[Callable[[Position], Position]], bool]


def weapon_name(position: Position, fighter: str) -> str:
    weapon = position.rules.poser.weapon_of(position.fighters[fighter].profile)
    names = (arm.name for arm in arms_of(position.setup) if arm.id == weapon)
    return next(names, weapon.replace("-", " ").capitalize() or "None")


def pick_weapon(app: App, position: Position, fighter: str, edit: Edit) -> None:
    poser, own = position.rules.poser, position.fighters[fighter]
    battle = position.battle
    rungs = position.rules.referee.ladder(
        battle, battle.fighters[fighter], battle.fighters[position.foes(fighter)[0]]
    ).rungs

    def choice(arm: Arm) -> Choice:
        group = "Missiles" if arm.length < 0 else "".join(rungs[arm.length : arm.length + 1]) or "Longer"
        take = partial(edit, lambda now: now.armed(fighter, arm.id))
        return Choice(arm.name, group, take, arm.id == poser.weapon_of(own.profile))

    app.push(Picker(app, f"A weapon for {own.name}", [*map(choice, arms_of(position.setup))]))


def pick_kind(app: App, position: Position, fighter: str, edit: Edit) -> None:
    def recast(profile: Profile) -> None:
        edit(lambda now: now.recast(fighter, profile))

    own = position.fighters[fighter]
    app.push(Picker(app, f"What {own.name} is", _kinds(position, recast, kind_of(own.profile))))


def pick_ally(app: App, workspace: Workspace, edit: Edit) -> None:
    own = workspace.position.fighters[workspace.chosen]

    def add(profile: Profile) -> None:
        if edit(lambda now: now.added(profile, own.side)):
            workspace.choose(workspace.position.setup.entrants[-1].id)

    app.push(Picker(app, f"An ally for {own.name}", _kinds(workspace.position, add, "")))


def _kinds(position: Position, take: Callable[[Profile], None], current: str) -> list[Choice]:
    kinds = [each for each in position.setup.content.all(Profile).values() if each.id == kind_of(each)]
    kinds.sort(key=lambda each: (each.look.creature != "human", each.name))
    return [
        Choice(
            each.name,
            "People" if each.look.creature == "human" else "Creatures",
            partial(take, each),
            each.id == current,
        )
        for each in kinds
    ]
