"""Builds what a side may see from the state and the system's own descriptions."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any

from game.core.amendments.rolls import ease_in_words
from game.core.battle import Battle
from game.core.display.view import Condition, FighterView, Sheet, Tone, View
from game.core.events import Event
from game.core.fighter import Fighter
from game.core.objectives import Progress
from game.core.questions import Question
from game.core.refereeing import Lighting
from game.core.setup import Setup
from game.core.victory.judging import got_away, progress_of
from game.match.event_warnings import event_marks, forewarnings
from game.match.retreat_warning import warning

_GLOOM: dict[Lighting | None, tuple[str, str]] = {
    Lighting.DIM: ("dim-light", "Dim light"),
    Lighting.DARK: ("darkness", "Darkness"),
}


def view_of(battle: Battle[Any], side: str | None, fighters: tuple[FighterView, ...] = ()) -> View:
    """None stands for an onlooker, who knows nobody's secrets. `fighter_views` may be given, if at hand."""
    rules = battle.setup.rules
    fighters = fighters or tuple(fighter_views(battle, side))
    known = {fighter.id for fighter in fighters}
    return View(
        side=side,
        round=battle.round,
        round_name=rules.round_name,
        fighters=fighters,
        order=tuple(
            slot for slot in rules.panels.order(battle, side) if not slot.fighter or slot.fighter in known
        ),
        objectives=tuple(_warned(battle, each, side, fighters) for each in progress_of(battle, side)),
        features=tuple(battle.features.values()),
        marks=(*event_marks(battle), *rules.panels.marks(battle, side)),
        surroundings=(*rules.panels.surroundings(battle), *_mere_gloom(battle), *forewarnings(battle, side)),
        new_walls=battle.border_changes,
    )


def fighter_views(battle: Battle[Any], side: str | None) -> Iterator[FighterView]:
    return (_fighter_view(battle, f, side) for f in battle.fighters.values() if battle.known(f, side))


def _warned(
    battle: Battle[Any], progress: Progress, side: str | None, fighters: tuple[FighterView, ...]
) -> Progress:
    if not battle.setup.confides(progress.side, side) or battle.outcome:
        return progress
    return replace(progress, warning=warning(battle.setup, progress.side, fighters))


def _fighter_view(battle: Battle[Any], fighter: Fighter, side: str | None) -> FighterView:
    rules = battle.setup.rules
    shown = fighter.on_board and not fighter.carrying
    figure = rules.panels.figure(fighter)
    if fighter.carried_by:
        figure = replace(figure, mount=battle.fighters[fighter.carried_by].profile.appearance)
    return FighterView(
        id=fighter.id,
        name=fighter.name,
        side=fighter.side,
        status=fighter.status,
        cell=fighter.cell if shown else None,
        cells=battle.cells(fighter) if shown else (),
        facing=fighter.facing,
        hero=fighter.hero,
        hidden=fighter.hidden,
        figure=figure,
        sheet=_sheet(battle, fighter, side),
        got_away=got_away(battle, fighter),
    )


def _sheet(battle: Battle[Any], fighter: Fighter, side: str | None) -> Sheet:
    rules = battle.setup.rules
    sheet = rules.panels.sheet(battle, fighter, side)
    if not (fighter.ease and fighter.fighting):
        return sheet
    hint = f"The referee has made the next roll {ease_in_words(fighter.ease)}."
    name, tone = ("Easier", Tone.GOOD) if fighter.ease > 0 else ("Harder", Tone.WARNING)
    badge = Condition(
        name, "gavel", f"{hint} A step is {rules.refereeing.step_of_ease}.", tone, id=name.lower()
    )
    return replace(sheet, conditions=(*sheet.conditions, badge))


def _mere_gloom(battle: Battle[Any]) -> Iterator[Condition]:
    """The referee's light, under a system that has no rule for it."""
    if battle.lighting in _GLOOM and not battle.setup.rules.refereeing.light:
        key, name = _GLOOM[battle.lighting]
        yield Condition(name, "weather-night", "What it hinders is for the referee to say.", id=key)


def known_to(setup: Setup, events: Iterable[Event], sides: Collection[str]) -> list[Event]:
    """The events that any of these sides may know of."""
    return [e for e in events if e.only_for is None or any(setup.confides(e.only_for, s) for s in sides)]


def keeps_secret(battle: Battle[Any], roll: Question, sides: Collection[str | None]) -> bool:
    """Whether a roll is made by, or about, someone whom none of these sides knows of."""
    fighter = battle.fighters.get(roll.fighter or roll.befalls or "")
    return fighter is not None and not any(battle.known(fighter, side) for side in (None, *sides))


def roll_as_known(battle: Battle[Any], roll: Question, sides: Collection[str]) -> Question:
    if not keeps_secret(battle, roll, sides):
        return roll
    return replace(roll, fighter=None, befalls=None, prompt="A secret roll", secret=True, target=None)
