"""Writes the pictures in docs/pictures/, with no window: all of them, or those that are named."""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from game import campaign
from game.ai.simulation import Tally
from game.campaign.estimate import drawn
from game.campaign.state import Phase
from game.core.content import Profile
from game.core.display.editing import YES
from game.files.fields import FieldId, generate
from game.lab.starting_positions import first_position
from game.ui.app import App
from game.ui.builder.scene import BuilderScene
from game.ui.campaign.scene import CampScene
from game.ui.campaign.session import Session
from game.ui.lab.scene import LabScene
from game.ui.scenery.paintings import QUEUE, Painting
from tools import staging, tuesday
from tools.staging import FORD, PICTURES, Position, attack, place_of, point, settle, show, windowless

SIZE = (1280, 720)
CAMP_SEED = 7


def title(app: App) -> None:
    app.router.title()


def builder(app: App) -> None:
    app.router.builder()
    assert isinstance(app.scene, BuilderScene)
    editor, odds = app.scene.editor, app.scene.editor.background_odds
    for place, placement in ((1, {"hidden": True}), (3, {"arrives": 3})):
        foe = replace(editor.draft.teams[1].fighters[place], placement=placement)
        editor.edit(editor.draft.with_fighters(1, place, foe))
    editor.side = 1
    while len((odds.tally or Tally(())).reports) < odds.battles:
        app.update(0.1)
        time.sleep(0.1)


def camp(app: App) -> None:
    """After five battles, which are drawn from the estimate."""
    run = campaign(CAMP_SEED)
    run.resolver = partial(drawn, won=True)
    while (
        len(run.state.battles) < 5
        or run.state.phase is not Phase.CAMP
        or run.suggest().verb in ("surgeon", "hire")
    ):
        run.answer(run.suggest().id)
    session = Session.begin(app, run)
    session.unread = False
    session.select_member(max(run.company, key=lambda each: (len(each.scars), each.days_to_heal)).id)
    session.select_contract(max(session.view.contracts, key=lambda each: each.pay).stop)
    assert session.contract
    field = FieldId.parse(session.contract.field)
    assert field
    QUEUE.enabled = True
    QUEUE.wait_for(Painting(generate(*field).layout))
    app.switch(CampScene(session))


def lab(app: App) -> None:
    """A lancer's charge at a set spear."""
    position = first_position()
    lancer, horse = (position.setup.content.get(Profile, each) for each in ("lancer", "horse"))
    position = position.with_profile("vesk", lancer).mounted("vesk", horse).moved("vesk", (8, 8))
    for fighter, name in (("vesk", "charge"), ("aldric", "set")):
        knob = position.knob(fighter, name)
        assert knob
        position = position.set(fighter, knob, YES)
    app.push(LabScene(app, position))


def melee(position: Position, app: App) -> None:
    show(app, position.begin())


def forecast(app: App) -> None:
    point(app, place_of(show(app, FORD.begin()), "rook"))


def effects(app: App) -> None:
    match = FORD.begin(FORD.seed_that_wins_an_effect("rook"))
    attack(match, "rook")
    show(app, match)


SUBJECTS: dict[str, Callable[[App], None]] = {
    "title": title,
    "builder": builder,
    "camp": camp,
    "lab": lab,
    "battle": partial(melee, FORD),
    "forecast": forecast,
    "effects": effects,
    "shield-wall": partial(melee, staging.SHIELD_WALL),
    "dragon": partial(melee, staging.DRAGON),
    "mythus": partial(melee, staging.MYTHUS),
    "mythcraft": partial(melee, staging.MYTHCRAFT),
    "mythwatch": partial(melee, staging.MYTHWATCH),
    "beldora": partial(melee, staging.BELDORA),
    "referee": tuesday.referee,
    "players": tuesday.players,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(SUBJECTS))
    names = parser.parse_args().names or list(SUBJECTS)
    if unknown := [name for name in names if name not in SUBJECTS]:
        parser.error(f"no picture is called {unknown[0]}; there are {', '.join(SUBJECTS)}")
    with windowless(SIZE) as app:
        for name in names:
            SUBJECTS[name](app)
            settle(app)
            pygame.image.save(app.surface, PICTURES / f"{name}.jpg")
            print(PICTURES / f"{name}.jpg")
            point(app, (0, 0))


if __name__ == "__main__":
    main()
