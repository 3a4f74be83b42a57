from dataclasses import replace
from typing import get_args

import pygame
import pytest

from game.core.content import Creature, Look
from game.core.display.view import FighterView, Figure, Sheet, Stance
from game.core.fighter import Status
from game.core.looks import WeaponArt
from game.ui.figures import portrait
from game.ui.figures.doll import Doll, Pose
from game.ui.figures.sprites import figure_sprite

SOLDIER = Doll(Figure(Look(garb="mail", head="bare", beard=False), ("sword",)), "Soldier", 0)


def pixels(doll, leftward=False):
    return pygame.image.tobytes(figure_sprite(doll, 0.6, leftward).surface, "RGBA")


def wearing(**look):
    return replace(SOLDIER, figure=replace(SOLDIER.figure, look=SOLDIER.figure.look.model_copy(update=look)))


def showing(**figure):
    return replace(SOLDIER, figure=replace(SOLDIER.figure, **figure))


def choices(field):
    kind = Look.model_fields[field].annotation
    return get_args(kind) if field == "garb" else get_args(get_args(kind)[0])


VARIETIES = {
    "creature": [wearing(creature=creature) for creature in get_args(Creature)],
    **{
        field: [wearing(**{field: choice}) for choice in choices(field)]
        for field in ("garb", "head", "hair", "skin")
    },
    "epithet": [wearing(epithet=epithet) for epithet in ("", "the Red")],
    "weapon": [showing(held=(art,)) for art in get_args(WeaponArt)],
    "stance": [showing(stance=stance) for stance in Stance if stance is not Stance.GUARDING],
    "pose": [replace(SOLDIER, pose=pose) for pose in Pose],
    "mount": [showing(mount=mount and Look(creature=mount)) for mount in (None, "horse", "cart", "dragon")],
    "status": [replace(SOLDIER, status=Status(s)) for s in ("fighting", "down", "dead", "surrendered")],
    "side": [replace(SOLDIER, side=side) for side in range(4)],
}


@pytest.mark.parametrize("feature", VARIETIES)
def test_every_variety_has_a_picture_of_its_own(feature):
    dolls = VARIETIES[feature]
    assert len({pixels(doll) for doll in dolls}) == len(dolls) > 1


def test_a_longer_weapon_is_drawn_reaching_further():
    def reach(art):
        return figure_sprite(replace(showing(held=(art,)), pose=Pose.STRIKE), 1).rect((0, 0)).right

    reaches = [reach(art) for art in ("none", "dagger", "shortsword", "sword", "spear", "longspear")]
    assert reaches == sorted(set(reaches))


def test_a_figure_that_faces_left_holds_its_weapon_to_the_left():
    spearman = replace(showing(held=("longspear",)), pose=Pose.ENGAGED)
    right, left = (figure_sprite(spearman, 1, leftward).rect((0, 0)) for leftward in (False, True))
    assert right.right > 90 and left.left < -90


def test_a_look_that_is_left_out_is_picked_by_the_name():
    assert len({pixels(Doll(Figure(Look()), name, 0)) for name in "abcdefgh"}) > 4


@pytest.mark.parametrize("creature", ["human", "wolf"])
def test_a_portrait_is_square_and_turns_grey_in_death(creature):
    figure = Figure(Look(creature=creature))
    alive = FighterView("a", "A", "a", Status.FIGHTING, None, (), 0, False, False, figure, Sheet("", 1))
    pictures = [portrait(fighter, 1, 48) for fighter in (alive, replace(alive, status=Status.DEAD))]
    vivid, grey = (pygame.Color(pygame.transform.average_color(picture)).hsva[1] for picture in pictures)
    assert pictures[0].size == (48, 48)
    assert grey < vivid / 3
