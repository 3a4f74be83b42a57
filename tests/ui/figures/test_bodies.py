from dataclasses import replace

import pygame
import pytest

from game.core.display.view import Injury, Part, Sheet
from game.ui.figures import body_diagram

SIZE = (150, 180)


def both(*limbs):
    return [f"{hand}-{limb}" for limb in limbs for hand in ("right", "left")]


PERSON = ["head", "chest", "abdomen", *both("arm", "leg")]
BEAST = ["head", "forequarters", "hindquarters", *both("foreleg", "hind-leg")]
BODIES = {
    "humanoid": PERSON,
    "tailed-biped": [*PERSON, "tail"],
    "winged-humanoid": [*PERSON, *both("wing")],
    "quadruped": BEAST,
    "tailed-quadruped": [*BEAST, "tail"],
    "winged-quadruped": [*BEAST, "tail", *both("wing")],
    "insect": ["head", "thorax", "abdomen", *both("front-leg", "middle-leg", "rear-leg")],
    "serpent": ["head", *(f"segment-{n}" for n in range(1, 8)), "tail"],
    "vehicle": ["wheels", "body"],
    "jellyfish": ["bell", "tentacles"],
}


def sheet(body, hurt=None, **state):
    parts = (Part(name, name, 5, 5) for name in BODIES[body])
    return Sheet("", 1, body=body, parts=tuple(replace(p, **state) if p.id == hurt else p for p in parts))


def pixels(picture):
    return pygame.image.tobytes(picture.surface, "RGBA")


@pytest.mark.parametrize("body", BODIES)
def test_a_wound_shows_at_its_own_part_and_at_no_other(body):
    whole = body_diagram(sheet(body), SIZE)
    assert whole.surface.size == SIZE and set(whole.anchors) == set(BODIES[body])
    for part in BODIES[body]:
        hurt = body_diagram(sheet(body, part, injury=Injury.SERIOUS), SIZE)
        changed = [
            name for name, at in whole.anchors.items() if hurt.surface.get_at(at) != whole.surface.get_at(at)
        ]
        assert changed == [part]


def test_every_known_body_is_drawn_as_a_body_and_not_as_the_generic_column():
    for body in BODIES:
        columns = {x for x, _ in body_diagram(sheet(body), SIZE).anchors.values()}
        assert (len(columns) == 1) == (body == "jellyfish")


def test_injuries_wards_and_cover_all_look_different():
    pictures = [body_diagram(sheet("humanoid", "chest", injury=injury), SIZE) for injury in Injury]
    pictures.append(body_diagram(sheet("humanoid", "chest", warded=True), SIZE))
    pictures.append(body_diagram(sheet("humanoid"), SIZE, covered=["chest"]))
    assert len(set(map(pixels, pictures))) == 6


def test_a_body_without_parts_empties_from_the_top_as_health_falls():
    full, half, none = (body_diagram(Sheet("", health), SIZE).surface for health in (1, 0.5, 0))
    head, shin = (75, 16), (63, 150)
    assert half.get_at(head) == none.get_at(head) != full.get_at(head)
    assert half.get_at(shin) != none.get_at(shin)
