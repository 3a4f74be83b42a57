"""Whatever has a colour of its own has a shape or a word of its own too."""

import pygame
import pytest

import game
from game.rules import SYSTEMS
from game.rules.mythcraft.play.conditions import MARKERS
from game.ui import theme
from game.ui.widgets import shapes


def outline(picture):
    mask = pygame.mask.from_surface(picture)
    return mask.get_size(), pygame.image.tobytes(mask.to_surface(), "RGB")


def test_each_side_has_its_own_shape():
    assert len({outline(shapes.badge(28, side)) for side in range(4)}) == 4


def test_each_mythcraft_condition_has_its_own_icon():
    assert all(theme.has_icon(marker.icon) for marker in MARKERS.values())
    assert len({outline(theme.icon(marker.icon, 20)) for marker in MARKERS.values()}) == len(MARKERS)


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_icon_in_a_battle_stands_for_good_news_in_one_colour_and_bad_in_another(system):
    match, tones = game.start(f"mirror-{system}", seed=1), {}
    while question := match.question:
        vantage = match.vantage(question.side)
        for condition in (c for fighter in vantage.view().fighters for c in fighter.sheet.conditions):
            assert theme.has_icon(condition.icon), condition
            tones.setdefault(condition.icon, set()).add(condition.tone.value)
        match.answer(vantage.suggest().id)
    assert tones and not [icon for icon, seen in tones.items() if {"good", "bad"} <= seen]
