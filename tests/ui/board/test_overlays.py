from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.core.display.overlays import Shelter, Zone
from game.core.display.view import Condition, Mark, Stance
from game.core.features import Feature, FeatureKind
from game.core.map.terrain import Cover
from game.core.objectives import Progress
from game.match.vantage import Vantage
from game.rules import SYSTEMS, ruleset
from game.ui.board import BoardView, Overlay, OverlayData, OverlayQuery, legend_entries, query_overlays
from game.ui.board.overlays.painter import cover_label
from tests.ui.board.conftest import walks


def board_for(match):
    board = BoardView(match.setup)
    board.show(match.view(match.question.side))
    return board


def drawn(board, shown=None):
    surface = pygame.Surface(board.camera.geometry.size)
    board.draw(surface, shown)
    return surface


def changed_cells(board, before, after):
    """Those whose upper left quarter has changed; outlines and labels keep off it."""
    points = {cell: pygame.Vector2(board.camera.point(cell)) for cell in board.stage.setup.board.terrain}
    return {
        cell for cell, at in points.items() if before.get_at(at - (12, 12)) != after.get_at(at - (12, 12))
    }


def surveyed(match, **query):
    vantage = match.vantage(match.question.side)
    query = OverlayQuery(
        match.question.fighter, options=match.question.options, overlays=set(Overlay), **query
    )
    return vantage, query_overlays(vantage, vantage.view(), query)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_hovering_a_destination_previews_the_rules_answers_from_there(skirmish, rules):
    match = skirmish(rules)
    walk, fighter = walks(match)[-1], match.question.fighter
    vantage, shown = surveyed(match, hover_cell=walk.cell)
    there = vantage.suppose(fighter, walk.cell)
    assert (shown.path[0], shown.path[-1]) == (vantage.place(fighter), walk.cell)
    assert shown.zones == there.reach(fighter) != vantage.reach(fighter)
    assert shown.links == there.links()
    assert shown.threats.keys() == vantage.foes(fighter).keys()
    for foe, zones in shown.threats.items():
        assert [*zones] == [replace(zone, cells=()) if zone.ranged else zone for zone in there.reach(foe)]


@pytest.mark.parametrize("rules", SYSTEMS)
def test_hovering_a_foe_shows_its_danger_and_the_cover_from_it(skirmish, rules):
    match = skirmish(rules)
    foe = next(iter(match.vantage(match.question.side).foes(match.question.fighter)))
    vantage, shown = surveyed(match, hover_fighter=foe)
    assert shown.danger == vantage.danger(foe) and shown.shooter == foe
    assert shown.shelters and all(vantage.shelter(foe, cell) == s for cell, s in shown.shelters.items())


@pytest.mark.parametrize("rules", SYSTEMS)
def test_labels_hide_no_figure_and_no_other_label_wherever_the_mouse_is(skirmish, rules):
    match = skirmish(rules)
    board, seen = board_for(match), 0
    for cell in list(match.setup.board.terrain)[::5]:
        drawn(
            board, surveyed(match, hover_cell=cell, hover_fighter=board.pick(board.camera.point(cell))[1])[1]
        )
        rects = [label.rect for label in board.labels]
        seen += len(rects)
        assert not any(a.colliderect(b) for a, b in combinations(rects, 2))
        assert all(token.body(board.camera).collidelist(rects) < 0 for token in board.stage.tokens.values())
    assert seen > 14


def test_the_move_range_and_a_weapons_reach_tint_their_own_cells_and_no_others(skirmish):
    board = board_for(skirmish())
    cells, plain = frozenset({(6, 0), (7, 0), (7, 1), (8, 2)}), drawn(board, OverlayData(OverlayQuery("ss")))
    assert changed_cells(board, plain, drawn(board, OverlayData(OverlayQuery("ss"), moves=cells))) == cells
    board.camera.area = pygame.Rect(0, 0, 1, 1)
    reach = OverlayData(OverlayQuery("ss"), zones=(Zone("Spear", tuple(cells), ()),))
    assert changed_cells(board, plain, drawn(board, reach)) == cells


@pytest.mark.parametrize(
    "more",
    [
        {"features": (Feature(id="door", kind=FeatureKind.DOOR, cell=(7, 2)),)},
        {"features": (Feature(id="barrel", kind=FeatureKind.BARREL, cell=(7, 2)),)},
        {"marks": (Mark("Trap", ((7, 2),), icon="no-such-icon"),)},
        {"objectives": (Progress("blue", "hold", "Hold it", "", ((7, 2),)),)},
    ],
)
def test_what_lies_on_the_map_is_drawn_in_its_cell(skirmish, more):
    board = board_for(skirmish())
    before = drawn(board)
    board.show(replace(board.stage.view, **more))
    assert changed_cells(board, before, drawn(board)) == {(7, 2)}


def test_night_darkens_the_ground(skirmish):
    board = board_for(skirmish())
    day = pygame.transform.average_color(drawn(board))
    darkness = Condition("Reworded", "any-icon", id="darkness")
    board.show(replace(board.stage.view, surroundings=(darkness,)))
    assert sum(pygame.transform.average_color(drawn(board))[:3]) < 0.75 * sum(day[:3])


def test_a_panned_frame_is_the_same_as_one_drawn_afresh(skirmish):
    match = skirmish()
    panned, fresh, shown = board_for(match), board_for(match), surveyed(match)[1]
    drawn(panned, shown)
    for board in (panned, fresh):
        board.camera.pan(30, 20)
    first, second = drawn(panned, shown), drawn(fresh, shown)
    assert (
        pygame.mask.from_threshold(first, 0, (8, 8, 8), second).count() > 0.995 * first.width * first.height
    )


def test_a_fliers_head_picks_the_fighter_but_the_middle_of_the_cell_behind_does_not(skirmish):
    board = board_for(skirmish())
    token = board.stage.tokens["ss"]
    token.fighter = replace(token.fighter, figure=replace(token.fighter.figure, stance=Stance.FLYING))
    x, y = board.camera.point((2, 1))
    assert board.pick((x, y)) == board.pick((x + 2, y - 42)) == ((2, 1), "ss")
    assert board.pick(board.camera.point((2, 0))) == ((2, 0), None)
    assert board.pick((-5, -5)) == (None, None)


def test_cover_names_the_parts_that_it_hides():
    shelter = Shelter(Cover.LOW, "Low wall", ("right-leg", "left-leg", "abdomen", "left-arm"))
    assert cover_label(shelter, None) == "Low wall · legs, abdomen, left arm"


@pytest.mark.parametrize("overlay", Overlay)
def test_each_legend_has_swatches_that_differ(overlay):
    entries = legend_entries(ruleset("mythras").overlays.legend, overlay)
    assert len({pygame.image.tobytes(entry.swatch, "RGBA") for entry in entries}) == len(entries) >= 3


def test_a_legend_leaves_out_a_link_that_its_system_never_draws():
    entries = legend_entries(ruleset("mythwatch").overlays.legend, Overlay.ENGAGEMENT)
    labels = {entry.label for entry in entries}
    assert {"Evenly engaged", "Holds the foe off"} <= labels and "Inside the reach" not in labels


def test_cover_that_was_worked_out_ahead_is_the_same_and_asks_the_rules_nothing(skirmish, monkeypatch):
    match = skirmish()
    vantage, own = match.vantage(match.question.side), match.question.fighter
    view, foes = vantage.view(), vantage.foes(own)
    ask, asked = Vantage.shelter, []
    monkeypatch.setattr(Vantage, "shelter", lambda *question: asked.append(question) or ask(*question))
    query = OverlayQuery(own, hover_cell=(5, 3), overlays={Overlay.COVER})
    resting = query_overlays(vantage, view, query)
    for _ in range(10):
        resting.look_ahead()
    asked.clear()
    ground = [cell for cell, terrain in vantage.board.terrain.items() if not terrain.blocks_movement]
    for foe in foes:
        shelters = {cell: ask(vantage, foe, cell) for cell in ground}
        covered = {cell: shelter for cell, shelter in shelters.items() if shelter.cover is not Cover.NONE}
        assert query_overlays(vantage, view, replace(query, hover_fighter=foe)).shelters == covered != {}
    assert len(foes) > 1 and not asked
