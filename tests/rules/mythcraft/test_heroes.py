from math import ceil

import pytest

from game.core.content import Profile
from game.files.content import shipped_content
from game.rules.mythcraft import RULES
from tests.rules.mythcraft.positions import encounter, markers, needs

HEROES = [each for each in shipped_content(RULES).all(Profile).values() if not each.monster]


@pytest.mark.parametrize("hero", HEROES, ids=lambda hero: hero.id)
def test_a_shipped_hero_has_the_attribute_points_that_its_level_allows(hero):
    scores = hero.attributes.values()
    assert sum(map(abs, scores)) == 4 + hero.level
    assert max(scores) <= ceil(hero.level / 2) + 1


def test_every_shipped_hero_has_an_ability_of_its_own():
    for hero in HEROES:
        others = {ability.id for other in HEROES if other is not hero for ability in other.abilities}
        assert {ability.id for ability in hero.abilities} - others, hero.id


def test_a_firebolt_is_int_against_ref_and_a_troll_is_vulnerable_to_it():
    table = encounter("A . . a", "Aa", A="mage", a="moss-troll")
    assert needs(table) == (10 - 1) - 2 - 3
    assert table.choose("attack").roll(4, 5)["a"].damage == 5 + 3


def test_a_spell_is_cast_without_drawing_it_or_putting_a_weapon_away():
    table = encounter("A . . a", "Aa", A="cleric")
    assert not table.offered("swap-weapon")
    table.choose("attack").roll(8, 1)
    assert (table["a"].damage, table["A"].points, table["A"].weapon.id) == (1 + 2, 4 - 3, "morningstar")


@pytest.mark.parametrize(
    ("name", "diagram", "rolls", "damage", "condition"),
    [
        ("soldier", "A a", (7, 2), 2 + 3, "Engaged"),
        ("sentinel", "A . a", (7,), 0, "Prone"),
        ("ranger", "A . . . a", (9, 2), 2 + 3, "Slowed"),
        ("mage", "A . . . a", (7,), 0, "Shaken"),
    ],
)
def test_a_heros_own_attack_leaves_its_condition(name, diagram, rolls, damage, condition):
    table = encounter(diagram, "Aa", A=name)
    assert needs(table, "hinder") == rolls[0]
    table.choose("hinder").roll(*rolls)
    assert (table["a"].damage, markers(table, "a")) == (damage, [condition])
