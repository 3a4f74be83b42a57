"""Positions for the manual's pictures, set up by hand on shipped scenarios, and a game to show them in."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import pygame

from game.ai import HUMAN
from game.api import Match
from game.core.map.grid import Cell
from game.core.questions import Intent, Role
from game.core.setup import Opening, Setting
from game.files.scenario.reader import load_scenario
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.routes import Routes

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
_SEEDS = range(1, 200)


@dataclass(frozen=True)
class Position:
    scenario: str
    turn: str
    places: Mapping[str, Cell]
    """Whoever is left out stands where the scenario has them."""
    settings: tuple[Setting, ...] = ()

    def begin(self, seed: int = 1) -> Match:
        """At that fighter's turn. A person has the first side."""
        setup = load_scenario(self.scenario)
        entrants = (e.model_copy(update={"cell": self.places.get(e.id, e.cell)}) for e in setup.entrants)
        opening = Opening(turn=self.turn, settings=self.settings)
        seats = {side.id: "recruit" for side in setup.sides} | {setup.sides[0].id: HUMAN}
        match = Match.begin(replace(setup, entrants=tuple(entrants), opening=opening), seats, seed)
        match.advance()
        return match

    def seed_that_wins_an_effect(self, foe: str) -> int:
        """The first with which an attack on that foe does."""
        for seed in _SEEDS:
            match = self.begin(seed)
            attack(match, foe)
            if (question := match.question) and (question.role, question.fighter) == (Role.CHOICE, self.turn):
                return seed
        raise SystemExit(f"With no seed does {self.turn} win an effect against {foe}.")


FORD = Position(
    "broken-ford",
    "aldric",
    {"aldric": (11, 9), "brenna": (10, 8), "oswin": (10, 10), "maud": (8, 8)}
    | {"vesk": (12, 8), "rook": (13, 9), "wolf": (12, 10), "tam": (14, 8), "sly": (15, 9)},
    (Setting(fighter="aldric", knob="range", value="Short", toward="vesk"),),
)
SHIELD_WALL = Position(
    "shield-wall",
    "lykos",
    {"hrolf": (11, 8), "berserker-1": (11, 7), "berserker-2": (12, 7), "berserker-3": (12, 8)}
    | {
        "berserker-4": (13, 7),
        "thrall-1": (13, 8),
        "thrall-2": (14, 8),
        "thrall-3": (14, 7),
        "grendl": (16, 7),
    },
)
DRAGON = Position(
    "dragon-at-the-gate",
    "dame-hild",
    {"vermithra": (10, 9), "scale-kin-1": (13, 11), "scale-kin-2": (9, 10)}
    | {"sir-gervase": (14, 9), "dame-hild": (13, 10), "quarrel": (11, 7), "windlass": (11, 12)},
)
MYTHUS = Position(
    "hold-the-span",
    "hodge",
    {"hodge": (11, 7), "tam": (11, 8), "miller": (10, 8), "merrin": (9, 7)}
    | {"black-hakon": (12, 8), "brigand-1": (13, 7), "brigand-2": (13, 8), "grull": (15, 7)},
)
MYTHCRAFT = Position(
    "wreckers-beach",
    "soldier",
    {"soldier": (11, 9), "sentinel": (10, 10), "rogue": (13, 8), "cleric": (10, 8), "mage": (9, 9)}
    | {"bosun": (12, 9), "sailor-1": (12, 8), "sailor-2": (12, 10), "captain": (13, 9), "trapper": (14, 10)},
)
MYTHWATCH = Position(
    "market-day",
    "reaver",
    {"reaver": (15, 9), "warden": (14, 10), "trickster": (15, 7), "storyteller": (13, 8)}
    | {"rabble-1": (16, 9), "rabble-2": (16, 8), "rabble-3": (15, 10), "rabble-4": (16, 10)}
    | {"rabble-5": (15, 8), "bandit-1": (17, 9), "bandit-2": (17, 8), "bandit-3": (17, 10)},
)
BELDORA = Position(
    "the-salt-road",
    "garrick",
    {"garrick": (24, 8), "linnet": (21, 9), "tam": (23, 6), "tam.mount": (23, 6)}
    | {"hask": (25, 9), "jory": (25, 8), "porter-1": (23, 9), "porter-2": (26, 10), "porter-3": (27, 9)}
    | {"nessa": (26, 7)},
)


def attack(match: Match, foe: str) -> None:
    assert match.question
    match.answer(next(o.id for o in match.question.options if (o.intent, o.target) == (Intent.ATTACK, foe)))


@contextmanager
def windowless(size: tuple[int, int]) -> Iterator[App]:
    """With the usual settings, and a home of its own for what it saves."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SPEARWALL_HOME=home)
        pygame.display.init()
        app = App(pygame.display.set_mode(size), Routes)
        yield app
        app.quit()


def show(app: App, match: Match) -> BattleScene:
    app.switch(scene := BattleScene(app, match))
    scene.board.wait_for_painting()
    while not scene.controller.asked:
        app.update(0.1)
    settle(app)
    return scene


def settle(app: App) -> None:
    for _ in range(3):
        app.draw()
        for _ in range(20):
            app.update(0.1)
    app.draw()


def place_of(scene: BattleScene, fighter: str) -> tuple[int, int]:
    return scene.board.camera.point(scene.controller.view.fighter(fighter).cells[0])


def point(app: App, position: tuple[int, int]) -> None:
    app.handle(pygame.Event(pygame.MOUSEMOTION, pos=position))
