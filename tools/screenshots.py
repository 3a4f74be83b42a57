"""Plays seeded battles with no window, and writes the pictures in docs/pictures/."""

from __future__ import annotations

import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.ai import HUMAN
from game.ai.recruit import recruit
from game.ai.simulation import Tally
from game.api import Match
from game.core.questions import Role
from game.core.rng import Rng
from game.files.scenario.reader import DEFAULT_SCENARIO, load_scenario
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.builder.scene import BuilderScene
from game.ui.play.orders import OrderInput
from game.ui.play.running_orders import Strike
from game.ui.routes import Routes
from game.ui.window import USUAL

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SEEDS = range(1, 60)


def play_until(app: App, wanted: Callable[[OrderInput], object]) -> BattleScene:
    """The first moment of that kind in the recruit's battles against itself, seed after seed."""
    setup = load_scenario(DEFAULT_SCENARIO)
    for seed in SEEDS:
        match = Match.begin(setup, {setup.sides[0].id: HUMAN, setup.sides[1].id: "recruit"}, seed)
        match.advance()
        while question := match.question:
            vantage = match.vantage(question.side)
            if wanted(OrderInput(vantage, vantage.view(), setup.rules.play.verbs)):
                app.switch(scene := BattleScene(app, match))
                settle(app)
                return scene
            match.answer(recruit(vantage, Rng(f"{seed}")).id)
    raise SystemExit(f"No battle came to the moment of {wanted.__name__}.")


def foe_to_move_on(orders: OrderInput) -> str | None:
    """An armed foe a few steps from a long spear, while one or two pairs are already locked in melee."""
    view, links = orders.view, orders.vantage.links()
    if not orders.is_turn or len(links) not in (1, 2) or len(view.order) < len(view.fighters):
        return None
    if "longspear" not in view.fighter(orders.question.fighter or "").figure.held:
        return None
    for foe in (fighter for fighter in view.fighters if fighter.figure.held):
        plan = orders.plan_at(foe.cell, foe.id)
        if plan and isinstance(plan.then, Strike) and len(plan.option.path) > 2:
            return foe.id
    return None


def many_effects(orders: OrderInput) -> bool:
    return orders.question.role is Role.CHOICE and len(orders.listed) >= 9


def settle(app: App) -> None:
    for _ in range(60):
        app.update(0.1)
        app.draw()


def point(app: App, position: tuple[int, int]) -> None:
    app.handle(pygame.Event(pygame.MOUSEMOTION, pos=position))
    settle(app)


def keep(app: App, name: str) -> None:
    pygame.image.save(app.surface, PICTURES / f"{name}.jpg")
    print(PICTURES / f"{name}.jpg")


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.display.init()
    app = App(pygame.display.set_mode(USUAL), Routes)
    PICTURES.mkdir(parents=True, exist_ok=True)

    app.router.title()
    settle(app)
    keep(app, "title")

    app.router.builder()
    builder = app.scene
    assert isinstance(builder, BuilderScene)
    while (
        len((builder.editor.background_odds.tally or Tally(())).reports)
        < builder.editor.background_odds.battles
    ):
        app.update(0.1)
        time.sleep(0.1)
    settle(app)
    keep(app, "builder")

    battle = play_until(app, foe_to_move_on)
    orders = battle.controller.orders
    assert orders
    foe = orders.view.fighter(foe_to_move_on(orders) or "")
    point(app, battle.board.camera.point(foe.cells[0]))
    keep(app, "battle")

    play_until(app, many_effects)
    keep(app, "effects")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPEARWALL_HOME"] = home
        main()
