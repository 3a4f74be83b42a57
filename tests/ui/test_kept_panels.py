"""A kept panel must be the panel drawn afresh: the same pixels, spots, tips and terms."""

import random
import zlib
from functools import partial

import pygame
import pytest
from pygame import Rect

from game.api import Match
from game.files.scenario.reader import load_scenario
from game.rules import SYSTEMS
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_box, scrolling
from game.ui.widgets.input_state import InputState
from game.ui.widgets.kept import kept
from game.ui.widgets.panel_cache import PanelCache
from tests.ui.hands import Hands

KEYS = ("tab", "tab", "page up", "page down", "m", "m", "l", "r", "e", "c", "k", "n", "p")


@pytest.fixture(autouse=True)
def patient_frames(monkeypatch):
    """Both witnesses must be asked in the same frame, however long the star takes."""
    monkeypatch.setattr("game.ui.thinking._QUICK", None)


class Witness(Hands):
    """Notes down every frame that the game draws."""

    def __init__(self, *, keeps_panels):
        super().__init__()
        self.frames, self.panels_replayed = [], 0
        self.app.draw = partial(self._draw, self.app.draw, keeps_panels)
        self.app.change_settings(
            reduced_motion=True, pin_legend=True, log=True, sheet=True, overlays=["reach"]
        )

    def _draw(self, draw, keeps_panels):
        app = self.app
        if not keeps_panels:
            app.canvas.panels = PanelCache()
        draw()
        canvas = app.canvas
        earlier = {id(each) for calls in canvas.panels.earlier.values() for each in calls if each}
        self.panels_replayed += sum(id(each) in earlier for c in canvas.panels.drawn.values() for each in c)
        self.frames.append(
            {
                "pixels": zlib.crc32(app.surface.get_buffer()),
                "spots": [(s.name, s.rect, s.shown, s.tip, s.key, bool(s.action)) for s in canvas.spots],
                "texts": canvas.texts,
                "terms": (canvas.glossary.seen, canvas.glossary.subjects),
            }
        )

    def settle(self):
        """Watch the start of the blows, for the panels change while they are acted out."""
        if self.app.update(0.1):
            self.app.draw()
        return super().settle()

    def fidget(self, rng):
        spots = [spot for spot in self.app.inputs.spots if spot.shown]
        lists = [spot for spot in spots if spot.on_wheel or spot.on_scroll]
        self.point(self.place_of(rng.choice(lists).name))
        self.wheel(rng.choice((-1, 1)))
        self.point(self.app.canvas.pixels(rng.choice(spots).shown).center)
        self.press(rng.choice(KEYS))
        fighter = rng.choice([each for each in self.controller.view.fighters if each.cell])
        self.point(self.place_on_map(fighter.cell))
        self.battle.hud.bar.more_open = False

    def play(self, system, answers=8, **options):
        rng = random.Random(system)
        self.app.router.battle(Match.begin(load_scenario(f"mirror-{system}"), {}, seed=2, **options))
        self.settle()
        for answer in range(answers):
            if self.controller.orders:
                self.fidget(rng)
            if answer == answers // 2:
                self.resize((1760, 990))
                self.app.change_settings(keys={"more": "j"})
            if answer == answers // 2 + 1:
                self.resize((1280, 720))
            if self.question.rolls:
                self.type(str(rng.choice(self.question.rolls.totals)))
                self.press("return")
            else:
                self.answer()
        return self


def assert_alike(system, **options):
    witnesses = Witness(keeps_panels=True), Witness(keeps_panels=False)
    keeping, afresh = (witness.play(system, **options) for witness in witnesses)
    assert afresh.panels_replayed == 0
    assert keeping.panels_replayed > 3 * len(keeping.frames)
    for number, (one, other) in enumerate(zip(keeping.frames, afresh.frames, strict=True)):
        assert one == other, f"frame {number}"


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_battle_looks_the_same_whether_or_not_its_panels_are_kept(system):
    assert_alike(system)


def test_so_does_one_with_real_dice():
    assert_alike("mythras", manual_dice=True)


class Screen:
    """One kept panel, with a count of how often it was really drawn."""

    def __init__(self, contents):
        self.inputs, self.draws = InputState(), 0
        self.canvas = Canvas(pygame.Surface((200, 200)), 1, self.inputs)

        @kept
        def panel(canvas, *values):
            self.draws += 1
            return contents(canvas, *values)

        self._panel = panel

    def frame(self, *values):
        panels = self.canvas.panels.next_frame()
        self.canvas = Canvas(self.canvas.surface, 1, self.inputs)
        self.canvas.panels = panels
        return self._panel(self.canvas, *values) if values else None

    def redraws(self, *values):
        before = self.draws
        self.frame(*values)
        return self.draws > before


def go_button(canvas, action):
    button(canvas, Rect(0, 0, 90, 30), "Go", action)


def test_a_list_or_a_rect_that_is_changed_in_place_counts_as_changed():
    screen, names, rect = Screen(lambda *_: None), ["Ann"], Rect(0, 0, 9, 9)
    screen.frame(names, rect)
    assert not screen.redraws(names, rect)
    names.append("Bo")
    assert screen.redraws(names, rect)
    rect.x = 1
    assert screen.redraws(names, rect)


def test_a_button_never_keeps_an_outdated_action():
    screen, pressed = Screen(go_button), []
    screen.frame(partial(pressed.append, 1))
    assert not screen.redraws(partial(pressed.append, 1))
    screen.frame(partial(pressed.append, 2))
    screen.canvas.spots[0].action()
    assert pressed == [2]


def test_the_mouse_matters_only_on_the_panels_own_spots():
    screen = Screen(go_button)
    screen.frame(print)
    screen.inputs.hovered = "Elsewhere"
    assert not screen.redraws(print)
    screen.inputs.hovered = "Go"
    assert screen.redraws(print)


def test_what_a_scene_does_to_a_spot_or_a_result_lasts_one_frame():
    screen = Screen(lambda canvas, action: go_button(canvas, action) or Rect(0, 0, 9, 9))
    screen.frame(print).x = 5
    screen.canvas.spots[0].action = None
    assert screen.frame(print).x == 0
    assert (screen.canvas.spots[0].action, screen.draws) == (print, 1)


def test_a_list_scrolls_to_the_focus_though_nothing_else_has_changed():
    def long_list(canvas, action):
        with scrolling(canvas, "list", Rect(0, 0, 100, 50), 300) as top:
            button(canvas, Rect(0, top + 200, 90, 30), "Go", action)

    screen = Screen(long_list)
    screen.inputs.focused = "Go"
    screen.frame(print)
    screen.inputs.follow_focus = True
    screen.frame(print)
    assert screen.inputs.scrolled["list"] == 200 + 30 - 50


def test_an_open_choice_box_goes_on_showing_its_list():
    screen = Screen(lambda canvas, value: choice_box(canvas, "box", Rect(0, 0, 90, 30), {1: "A"}, value, id))
    screen.inputs.open_box = "box"
    screen.frame(1)
    screen.frame(1)
    assert len(screen.canvas.on_top) == 1


def test_a_panel_that_is_no_longer_drawn_is_forgotten():
    screen = Screen(go_button)
    screen.frame(print)
    screen.frame()
    assert screen.redraws(print)


def test_an_object_that_could_change_unseen_is_refused():
    with pytest.raises(TypeError, match="when a Random changes"):
        Screen(go_button).frame(random.Random())
