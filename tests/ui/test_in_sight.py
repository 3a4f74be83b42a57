"""Every fighter in play is in sight, or has a marker that says where."""

from unittest.mock import Mock

import pygame
import pytest

from game.api import Match
from game.core.questions import Intent
from game.files.scenario.reader import load_scenario
from game.rules import SYSTEMS
from game.ui.battle.scene import BattleScene
from game.ui.board.terrain.ground import Ground
from tests.ui.hands import Hands
from tests.ui.positions import position
from tests.ui.test_panels import HOTSEAT, clear_share, covered, turn_of
from tools.staging import FORD, attack

CROWDED = {
    "mythras": "shield-wall",
    "mythus": "hold-the-span",
    "mythcraft": "storm-the-keep",
    "mythwatch": "market-day",
    "beldora": "goblins-in-the-dark",
}
READABLE_CELL = 80


@pytest.fixture(autouse=True)
def no_ground(monkeypatch):
    """Figures, labels and panels are all drawn, but not the land, and nothing is saved."""
    monkeypatch.setattr(Ground, "draw", lambda *_: None)
    monkeypatch.setattr(BattleScene, "_freeze", lambda _: None)
    monkeypatch.setattr("game.ui.battle.scene.Autosave", Mock())


def hidden_parties(hands):
    """Of the one who is asked, those linked with it, and those that it can attack or has to pick among."""
    orders, camera, mask = hands.controller.orders, hands.battle.board.camera, covered(hands)
    actor, size = orders.question.fighter, round(camera.cell_pixels)
    pairs = [(link.first, link.second) for link in orders.vantage.links()]
    aimed = orders.listed or [o for o in orders.question.options if o.intent is Intent.ATTACK]
    in_play = {actor, *(o.target for o in aimed)}.union(*(p for p in pairs if actor in p))

    def hidden(cell):
        place = pygame.Rect(0, 0, size, size).move_to(center=camera.point(cell))
        outside = not hands.app.surface.get_rect().contains(place)
        return outside or mask.overlap(pygame.Mask(place.size, fill=True), place.topleft)

    return [f.name for f in orders.view.fighters if f.id in in_play and any(map(hidden, f.cells))]


def in_melee(scenario, seed):
    """Two people at the screen, from the moment that three pairs have met."""
    match = Match.begin(load_scenario(scenario), {}, seed)
    match.runner.advance()
    while len(match.vantage(None).links()) < 3:
        match.answer(match.vantage(match.question.side).suggest().id)
    hands = Hands()
    hands.app.change_settings(reduced_motion=True)
    hands.app.router.battle(match)
    return hands.settle()


def markers(hands):
    return [spot for spot in hands.app.canvas.spots if spot.name.startswith("_marker:")]


def out_of_sight(hands):
    """The names of all in play of whom any part is off the window, or under a panel or a label."""
    board, mask = hands.battle.board, covered(hands)
    for label in board.labels:
        mask.draw(pygame.Mask(label.rect.size, fill=True), label.rect.topleft)
    bodies = {t.fighter.name: t.body(board.camera) for t in board.stage.tokens.values() if t.fighting}
    return {
        name
        for name, body in bodies.items()
        if not mask.get_rect().contains(body) or mask.overlap(pygame.Mask(body.size, fill=True), body.topleft)
    }


def marked(hands):
    return {name for spot in markers(hands) for name in spot.tip.title.split(", ")}


def all_could_fit(hands):
    """With a cell of room all round, between the panels, at a size that can be read."""
    board = hands.battle.board
    geometry, area = board.camera.geometry, board.camera.area
    places = [geometry.centre(c) for t in board.stage.tokens.values() if t.fighting for c in t.fighter.cells]
    across, down = ((max(axis) - min(axis)) / geometry.cell_size + 2 for axis in zip(*places, strict=True))
    return across * READABLE_CELL <= area.width and down * READABLE_CELL <= area.height


def unmarked(hands):
    return [f"{name} is out of sight with no marker" for name in out_of_sight(hands) - marked(hands)]


@pytest.mark.parametrize("system", SYSTEMS)
def test_over_a_seeded_battle_most_of_the_window_is_map_and_no_label_or_panel_hides_a_fighter(system):
    hands, faults, forecasts = in_melee(CROWDED[system], seed=3), [], 0
    for step in range(12):
        if not hands.question:
            break
        if not (orders := hands.controller.orders):
            hands.answer()
            continue
        hands.rest()
        found = (
            [f"{name} is hidden" for name in hidden_parties(hands)] + unmarked(hands) + hands.text_faults()
        )
        if all_could_fit(hands):
            found += [f"{name} could have been shown" for name in out_of_sight(hands)]
        if orders.is_turn:
            shares = [clear_share(hands)]
            hands.press("n")
            hands.rest()
            shares.append(clear_share(hands))
            forecasts += "%" in hands.words and not hands.has("engagements")
            found += unmarked(hands) + [f"only {share:.1%} is clear" for share in shares if share < 0.6]
        faults += [f"{step}: {fault}" for fault in found]
        hands.press("g")
    assert not faults, "\n".join(faults)
    assert forecasts


def duel_with_a_bystander(cells_off):
    rows = ["." * 50] * 4
    diagram = "\n".join([*rows, ("..Pp" + "." * (cells_off - 1) + "q").ljust(50, "."), *rows])
    hands = Hands.in_battle(position("mythras", diagram, dict.fromkeys("Ppq", "spear")), seats=HOTSEAT)
    turn_of(hands, "pp").rest()
    return hands


def test_the_camera_pulls_back_a_little_for_a_bystander_who_then_fits():
    hands = duel_with_a_bystander(9)
    assert not out_of_sight(hands) and not markers(hands)
    assert hands.battle.board.camera.cell_pixels >= READABLE_CELL


def test_one_who_cannot_fit_has_a_marker_on_that_side_and_a_click_on_it_looks_there():
    hands = duel_with_a_bystander(40)
    (marker,), question = markers(hands), hands.question
    assert out_of_sight(hands) == marked(hands) == {"Q"}
    assert marker.rect.x > hands.battle.board.camera.point((3, 4))[0]
    hands.click(marker.name)
    hands.rest()
    assert out_of_sight(hands) == marked(hands) == {"Pp", "P"} and hands.question is question


def test_what_follows_a_long_prompt_is_seen_from_close_by_again():
    match, hands = FORD.begin(FORD.seed_that_wins_an_effect("rook")), Hands()
    attack(match, "rook")
    hands.app.change_settings(reduced_motion=True)
    hands.app.router.battle(match)
    hands.settle().rest()
    camera, orders = hands.battle.board.camera, hands.controller.orders
    squeezed = camera.cell_pixels
    hands.controller.give(orders.plan_for(orders.suggestion))
    hands.app.draw()
    camera.update(1)
    assert squeezed < READABLE_CELL <= camera.cell_pixels
