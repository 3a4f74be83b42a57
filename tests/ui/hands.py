"""A player for the tests: it reaches the game only through mouse and key events."""

from itertools import combinations

import pygame

from game.api import Match
from game.core.questions import Intent
from game.files.scenario.reader import load_scenario
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.routes import Routes

VOLUME_UP = 1 << 30 | 128
"""SDL's code for a key that pygame has no name for."""


class Hands:
    def __init__(self, size=(1280, 720)):
        pygame.display.init()
        pygame.display.set_mode((1, 1))
        self.app = App(pygame.Surface(size), Routes, record_text=True)

    @classmethod
    def at_title(cls, size=(1280, 720)):
        hands = cls(size)
        hands.app.router.title()
        return hands.settle()

    @classmethod
    def smallest_and_largest(cls, **settings):
        for size in ((1280, 720), (3840, 2160)):
            hands = cls(size)
            hands.app.change_settings(interface_scale=200, **settings)
            yield hands

    @classmethod
    def in_battle(cls, scenario, seats=("human", "recruit"), seed=1, size=(1280, 720), **more):
        setup = load_scenario(scenario) if isinstance(scenario, str) else scenario
        seats = {side.id: seats[min(i, len(seats) - 1)] for i, side in enumerate(setup.sides)}
        hands = cls(size)
        hands.app.router.battle(Match.begin(setup, seats, seed, **more))
        return hands.settle()

    @property
    def battle(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, BattleScene))

    @property
    def controller(self):
        return self.battle.controller

    @property
    def question(self):
        return self.controller.asked

    @property
    def words(self):
        return " ".join(text.words for text in self.app.canvas.texts)

    def settle(self):
        """Let the game run until it waits for the player, without watching the blows."""
        app = self.app
        while app.scenes and isinstance(app.scene, BattleScene):
            if not app.scene.controller.asked:
                app.scene.controller.skip()
            app.update(0.1)
            if not app.scene.locked_for and (
                not isinstance(app.scene, BattleScene)
                or app.scene.controller.asked
                or app.scene.controller.finished
                or app.scene.controller.held
            ):
                break
        if app.scenes:
            app.draw()
        return self

    def rest(self):
        """Wait for the camera too."""
        for _ in range(100):
            if not self.app.scene.update(0.1):
                break
        self.app.draw()

    def send(self, kind, **fields):
        if self.app.scenes:
            self.app.handle(pygame.Event(kind, fields))

    def resize(self, size):
        self.app.surface = pygame.Surface(size)
        self.app.draw()

    def point(self, position):
        self.send(pygame.MOUSEMOTION, pos=position)
        self.app.draw()

    def click_at(self, position, button=pygame.BUTTON_LEFT):
        self.send(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=position, button=button)
        self.settle()

    def drag(self, start, end):
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
        self.send(pygame.MOUSEMOTION, pos=end)
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
        self.settle()

    def wheel(self, turns):
        self.send(pygame.MOUSEWHEEL, y=turns)
        self.settle()

    def has(self, name):
        spot = self.app.inputs.spot(name)
        return bool(spot and spot.shown)

    def place_of(self, name):
        assert self.has(name), f"no {name!r} among {[spot.name for spot in self.app.inputs.spots]}"
        return self.app.canvas.pixels(self.app.inputs.spot(name).shown).center

    def click(self, name):
        if not self.has(name) and self.app.inputs.spot(f"_{name}"):
            self.click("Tools")
        self.click_at(self.place_of(name))

    def place_on_map(self, cell):
        camera = self.battle.board.camera
        if not camera.area.collidepoint(camera.point(cell)):
            camera.keep_in_view([cell])
            self.rest()
        return tuple(map(round, camera.point(cell)))

    def click_cell(self, cell):
        self.click_at(self.place_on_map(cell))

    def press(self, key, mod=0):
        self.send(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=mod)
        self.send(pygame.KEYUP, key=pygame.key.key_code(key), mod=mod)
        self.settle()

    def strike(self, key, mod=0):
        """As a real keyboard does: a character's key, or a key's code, goes down, types and comes up."""
        code = ord(key) if isinstance(key, str) else key
        self.send(pygame.KEYDOWN, key=code, mod=mod)
        if isinstance(key, str) and not mod:
            self.send(pygame.TEXTINPUT, text=key)
        self.send(pygame.KEYUP, key=code, mod=mod)
        self.settle()

    def hold(self, key):
        self.send(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=0)

    def tab_to(self, name):
        for _ in range(len(self.app.inputs.spots)):
            if self.app.inputs.focused != name:
                self.press("tab")
        assert self.app.inputs.focused == name

    def type(self, characters):
        for character in characters:
            self.send(pygame.TEXTINPUT, text=character)
        self.settle()

    def answer(self):
        """Do what a newcomer would: click the nearest foe, take the starred option, or end the turn."""
        orders = self.controller.orders
        if self.controller.handing_over:
            self.click("Nobody is looking")
            return
        if self.controller.deployment:
            self.press("return")
            return
        if not orders.is_turn:
            name = f"option:{orders.suggestion.id}"
            self.click(name if self.has(name) else "Do what is suggested")
            return
        before = self.battle.match.runner.timeline.answered
        for cell in orders.target_cells()[:1] if orders.suggestion.intent is not Intent.PASS else ():
            self.click_cell(cell)
        if self.battle.match.runner.timeline.answered == before:
            self.click("Do what is suggested")

    def play_until(self, wanted, limit=2000):
        for _ in range(limit):
            if wanted():
                return
            assert self.question, "the battle ended first"
            self.answer()
        raise AssertionError("it never came to that")

    def text_faults(self):
        texts = self.app.canvas.texts
        faults = [f"outside its panel: {t.words!r}" for t in texts if not t.frame.contains(t.ink)]
        faults += [
            f"off the window: {t.words!r}" for t in texts if not self.app.surface.get_rect().contains(t.ink)
        ]
        faults += [f"cut short: {t.words!r}" for t in texts if t.shortened]
        return faults + [
            f"overlap: {a.words!r} and {b.words!r}"
            for a, b in combinations(texts, 2)
            if a.layer == b.layer and a.ink.inflate(-2, -2).colliderect(b.ink)
        ]
