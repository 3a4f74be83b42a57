"""What the lab draws and forecasts, against what the rules then offer, in seeded random positions."""

from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.core.display.overlays import Hold
from game.core.map.terrain import Cover
from game.core.questions import Intent
from game.lab.answers import about_pair
from game.rules import SYSTEMS
from game.ui.board import Overlay, OverlayQuery, query_overlays
from tests.lab.positions import GRIDS, archery_range, scattered, walled

everywhere = pytest.mark.parametrize(("rules", "grid"), [(r, g) for r in SYSTEMS for g in GRIDS])
seeds = given(seed=st.integers(0, 10**6))
quick = settings(max_examples=15)


def drawn(position, fighter):
    return query_overlays(
        position.vantage, position.view, OverlayQuery(fighter, overlays=tuple(Overlay), shooter=fighter)
    )


def blows(position, fighter):
    """The forecast of each plain attack that its turn offers on a foe's body, with all its points in hand."""
    position = position.with_turn(fighter)
    for knob in position.knobs(fighter):
        if knob.id == "points":
            position = position.set(fighter, knob, knob.choices[-1])
    timeline, found = position.at_its_turn(), {}
    question = timeline.question
    # A weapon that costs more than its bearer can ever have still reaches. The verdict tells of its price.
    assume("An attack takes" not in position.vantage.why_not(fighter, "attack"))
    for option in question.options:
        thrown = option.verb == "throw" and option.intent is Intent.ATTACK
        if option.target and (thrown or option.verb in ("attack", "shoot")):
            forecast = position.rules.odds.forecast(timeline.battle, question, option)
            if not any("can be struck" in note for note in forecast.notes):
                found.setdefault(option.target, []).append(forecast)
    return found


@everywhere
@quick
@seeds
def test_the_foes_marked_as_in_reach_are_those_that_can_be_attacked(rules, grid, seed):
    position = scattered(rules, grid, seed)
    shown = drawn(position, "vesk")
    for fighter, zones in {"vesk": shown.zones, **shown.threats}.items():
        assert {target for zone in zones for target in zone.targets} == set(blows(position, fighter))


@everywhere
@settings(max_examples=4)
@seeds
def test_a_foe_put_on_any_cell_can_be_struck_only_if_the_cell_is_shaded(rules, grid, seed):
    """In Mythras a link overrules the shading: a weapon is held off, or steps in as part of its attack."""
    position = scattered(rules, grid, seed)
    for cell in position.setup.board.terrain:
        if position.has_room("aldric", cell):
            there = position.moved("aldric", cell)
            shown, struck = drawn(there, "vesk"), "aldric" in blows(there, "vesk")
            linked = any({link.first, link.second} == {"vesk", "aldric"} for link in shown.links)
            if rules == "mythras" and linked:
                continue
            in_melee, in_range = (
                any(cell in z.cells for z in shown.zones if z.ranged is r) for r in (False, True)
            )
            assert in_melee <= struck <= (in_melee or in_range), cell


@everywhere
@quick
@seeds
def test_whoever_is_shown_held_off_has_no_blow(rules, grid, seed):
    position = scattered(rules, grid, seed)
    for link in drawn(position, "vesk").links:
        shoots = any(zone.ranged for zone in position.vantage.reach(link.second))
        if link.hold is Hold.KEEPS_OFF and not shoots:
            assert link.first not in blows(position, link.second)


@everywhere
@quick
@seeds
def test_the_labs_odds_are_those_of_the_attack_on_offer_and_name_their_defence(rules, grid, seed):
    position = scattered(rules, grid, seed)
    shelters = drawn(position, "vesk").shelters
    for foe, offered in blows(position, "vesk").items():
        answer, shelter = about_pair(position, "vesk", foe), shelters.get(position.fighters[foe].cell)
        assert replace(answer.forecast, title="", notes=()) in [
            replace(each, title="", notes=()) for each in offered
        ]
        assert all(each.assumes for each in (answer.forecast, *answer.others))
        assert shelter is None or shelter.cover is not Cover.FULL or not answer.sighting.clear
        assert set(answer.hidden) <= set(answer.forecast.covered)


@everywhere
@settings(max_examples=3)
@seeds
def test_the_cover_shown_on_an_empty_cell_is_what_a_shot_then_meets(rules, grid, seed):
    """Against the same shot over bare ground: no cover changes nothing, some hinders it, and full bars it."""
    bare = archery_range(rules, grid)
    position = walled(bare, seed)
    shelters = drawn(position, "vesk").shelters
    for cell, ground in position.setup.board.terrain.items():
        if ground == bare.setup.board[cell] and position.has_room("aldric", cell) and cell[0] > 2:
            shots, (open_shot, *_) = (
                blows(each.moved("aldric", cell), "vesk").get("aldric") for each in (position, bare)
            )
            cover = shelters[cell].cover if cell in shelters else Cover.NONE
            assert (shots is None) == (cover is Cover.FULL), cell
            if shots:
                hindered = shots[0].expected_damage < open_shot.expected_damage - 1e-9
                assert hindered == (cover is not Cover.NONE), cell
