"""The board answers one question at a time, in every system."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import pygame
import pytest

import game
from game.core.display.overlays import Hold, Omen
from game.core.display.view import Condition
from game.core.fighter import Status
from game.core.questions import Role
from game.rules import SYSTEMS
from game.ui import theme
from game.ui.board import BoardView, Overlay, OverlayQuery, query_overlays
from game.ui.board.drawing.badges import hold_badge
from game.ui.board.overlays.omens import OmenPainter
from game.ui.board.tokens import Rim
from game.ui.figures.art import BlitBatch
from game.ui.figures.doll import Doll, Pose
from game.ui.figures.sprites import figure_sprite
from tests.rules.mythras.test_engagement import position
from tools.staging import SHIELD_WALL

WINDOW = pygame.Rect(0, 0, 900, 520)


def shown(vantage, fighter, **query):
    return query_overlays(
        vantage, vantage.view(), OverlayQuery(fighter, overlays=set(Overlay) - {"cover"}, **query)
    )


def drawn(board, data):
    surface = pygame.Surface(WINDOW.size)
    board.draw(surface, data)
    return surface


@cache
def board_for(system):
    board = BoardView(game.start(f"mirror-{system}", seed=1).setup)
    board.camera.area = WINDOW
    return board


def melees(system, most=3):
    """Turns of an engaged fighter in a seeded battle, some way apart."""
    match, turns = game.start(f"mirror-{system}", seed=2), 0
    while (question := match.question) and turns < 3 * most:
        vantage = match.vantage(question.side)
        if question.role is Role.ACTION and any(question.fighter in link.pair for link in vantage.links()):
            turns += 1
            if turns % 3 == 1:
                yield vantage, question
        match.answer(vantage.suggest().id)


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_label_covers_a_fighter_in_play_and_there_are_never_more_than_two(system):
    board, seen = board_for(system), 0
    for vantage, question in melees(system):
        board.show(vantage.view())
        board.camera.frame([vantage.place(question.fighter)])
        near = next(link.pair for link in vantage.links() if question.fighter in link.pair)
        walk = next((option.cell for option in question.options if option.path and not option.target), None)
        for pointing in ({}, {"hover_cell": walk}, *({"hover_fighter": name} for name in near)):
            data = shown(vantage, question.fighter, options=question.options, intents=True, **pointing)
            while data.prediction and not data.prediction.done:
                data.prediction.advance()
            drawn(board, data)
            rects = [label.rect for label in board.labels]
            seen += len(rects)
            assert len(rects) <= 2 and not any(a.colliderect(b) for a, b in combinations(rects, 2))
            for token in (token for token in board.stage.tokens.values() if token.fighting):
                assert token.body(board.camera).collidelist(rects) < 0
    assert seen >= 3


@pytest.mark.parametrize("system", SYSTEMS)
def test_arrowheads_agree_with_the_engagement_panel(system):
    checked = 0
    for vantage, question in melees(system):
        own, blows = question.fighter, shown(vantage, question.fighter).blows
        for row in (row for row in vantage.engagements(own).foes if row.link):
            checked += 1
            assert ((own, row.foe) in blows) == (row.mine.hit is not None)
            assert ((row.foe, own) in blows) == (row.theirs.hit is not None)
    assert checked


class TestTwoPairs:
    @pytest.fixture
    def vantage(self):
        return position("P.d......B.q", "P").vantage

    def pairs(self, data):
        return [set(link.pair) for link in data.full_links]

    def test_only_the_fighter_in_hand_has_full_links(self, vantage):
        data = shown(vantage, "pp")
        assert len(data.links) == 2 and self.pairs(data) == [{"pp", "d"}]

    def test_pointing_at_another_moves_them_there(self, vantage):
        assert self.pairs(shown(vantage, "pp", hover_fighter="q")) == [{"bb", "q"}]

    def test_the_held_key_shows_all(self, vantage):
        assert len(shown(vantage, "pp", everything=True).full_links) == 2

    def test_the_spear_strikes_the_dagger_which_cannot_strike_back(self, vantage):
        assert shown(vantage, "pp").blows == {("pp", "d")}

    def test_gold_is_for_the_one_who_acts_white_for_its_target_and_the_rest_are_dimmed(self, vantage):
        board = BoardView(vantage._battle.setup)
        board.show(vantage.view())
        drawn(board, shown(vantage, "pp"))
        assert {name: (token.rim, token.dimmed) for name, token in board._frame.tokens.items()} == {
            "pp": (Rim.ACTING, False),
            "d": (Rim.TARGET, False),
            "bb": (None, True),
            "q": (None, True),
        }


def test_labels_keep_off_the_whole_height_of_a_beast():
    board = BoardView((match := game.start("dragon-at-the-gate", seed=1)).setup)
    board.show(match.vantage(None).view())
    dragon, camera = board.stage.tokens["vermithra"], board.camera
    figure = figure_sprite(dragon.doll, dragon._scale(camera)).rect(dragon.foot(camera))
    assert dragon.body(camera).top <= figure.top


def test_being_held_off_by_a_neighbour_is_explained():
    (apart,), (beside,) = position("P.d", "P").vantage.links(), position("Pd", "P").vantage.links()
    assert apart.hold is beside.hold is Hold.KEEPS_OFF
    assert "not past the shortspear" in beside.label and "not past" not in apart.label


def test_each_state_has_its_own_outline():
    outlines = [pygame.mask.from_surface(hold_badge(hold, 0, 48)) for hold in Hold]
    assert all(
        a.count() + b.count() - 2 * a.overlap_area(b, (0, 0)) > 40 for a, b in combinations(outlines, 2)
    )


@pytest.fixture
def lone():
    vantage = position("..P......d", "P").vantage
    board = BoardView(vantage._battle.setup)
    board.show(vantage.view())
    return board, vantage.view()


def test_a_figure_stands_shorter_than_its_cell(lone):
    board, _ = lone
    token = board.stage.tokens["d"]
    assert (
        figure_sprite(token.doll, token._scale(board.camera)).surface.height < 0.85 * board.camera.cell_pixels
    )


@pytest.mark.parametrize("status", [Status.DOWN, Status.DEAD, Status.SURRENDERED])
def test_those_out_of_the_fight_keep_nothing_of_their_sides_colour(lone, status):
    def coloured(status):
        picture = figure_sprite(Doll(lone[1].fighter("pp").figure, "Aldric", 0, status), 1).surface
        pixels = (picture.get_at((x, y)) for x in range(picture.width) for y in range(picture.height))
        return sum(pixel.a > 200 and pixel.b > pixel.r + 50 for pixel in pixels)

    assert coloured(status) == 0 < coloured(Status.FIGHTING)


def test_the_dying_are_marked_and_the_merely_fallen_are_not(lone):
    board, view = lone

    def red_with(*conditions):
        fighter = view.fighter("pp")
        fallen = replace(fighter, status=Status.DOWN, sheet=replace(fighter.sheet, conditions=conditions))
        board.show(replace(view, fighters=(fallen,)))
        return pygame.mask.from_threshold(drawn(board, None), theme.BAD, (6, 6, 6)).count()

    assert (
        red_with(Condition("Out cold", "sleep", id="unconscious"))
        == 0
        < red_with(Condition("", "", id="dying"))
    )


class TestASecondRank:
    @pytest.fixture
    def frame(self):
        match = SHIELD_WALL.begin()
        vantage = match.vantage(match.question.side)
        board = BoardView(vantage._battle.setup)
        board.show(vantage.view())
        drawn(board, shown(vantage, SHIELD_WALL.turn))
        return board._frame

    def test_those_whom_its_links_pass_behind_are_faint(self, frame):
        own = frame.tokens[SHIELD_WALL.turn].fighter.cell
        faint = {token.fighter.cell for token in frame.tokens.values() if token.see_through}
        assert faint == {(own[0] + 1, own[1]), (own[0] + 1, own[1] + 1)}

    def test_no_weapon_is_levelled_across_them(self, frame):
        assert len(frame.data.full_links) == 2 < len(frame.data.links)
        assert all(token.doll.pose is not Pose.ENGAGED for token in frame.tokens.values())


def test_an_intent_bows_out_from_under_a_link(lone):
    board, _ = lone
    camera, (spear, dagger) = board.camera, (board.stage.tokens[name] for name in ("pp", "d"))
    link = [spear.foot(camera).lerp(dagger.foot(camera), step / 32) for step in range(33)]

    def height_of_label(links):
        painter = OmenPainter(BlitBatch(), camera, board.stage, links)
        painter.draw(Omen("d", "close on Pp", "pp"))
        return abs(painter.labels[0].anchors[0].y - link[0].y) / camera.art_scale

    assert height_of_label([]) < 1 and height_of_label(link) > 20
