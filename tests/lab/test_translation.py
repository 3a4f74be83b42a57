"""Every shipped fighter, in every other system."""

import pytest

from game.core.content import Profile
from game.core.looks import SHIELD_ARTS
from game.lab.translation import translated
from game.rules import SYSTEMS, ruleset
from tests.lab.positions import kind, opening, rider, turned, yard

KINDS = {
    "blade": "dagger shortsword sword rapier scimitar greatsword",
    "axe": "handaxe axe greataxe",
    "bludgeon": "club mace flail hammer greatclub staff",
    "pole": "spear longspear lance trident halberd",
}


def sort_of(weapon):
    return (
        "missile" if weapon.length < 0 else next(k for k, arts in KINDS.items() if weapon.art in arts.split())
    )


@pytest.mark.parametrize("rules", SYSTEMS)
def test_everyone_keeps_body_size_weapon_and_shield_or_is_told_what_changed(rules):
    start = yard(rules, "square").edited()
    for profile in [each for each in start.setup.content.all(Profile).values() if "#" not in each.id]:
        before = start.with_profile("vesk", profile)
        weapon, shield = before.weapon("vesk"), before.shield("vesk")
        for other in (ruleset(each) for each in SYSTEMS if each != rules):
            after = translated(before, other)
            twin, arm = after.fighters["vesk"].profile, after.weapon("vesk")
            told, case = (
                " ".join(after.compromises["vesk"]),
                (profile.id, other.id),
            )
            assert (twin.look.creature, twin.cells) == (profile.look.creature, profile.cells), case
            model = kind(after, twin.id.partition("#")[0]).look.creature
            assert (model != profile.look.creature) == (f"figures of its {model}" in told), case
            assert profile.look.creature != "human" or model == "human", case
            if weapon:
                assert sort_of(arm) == sort_of(weapon), case
                assert arm.length < 0 or (arm.cells != weapon.cells) == (" reaches " in told), case
            else:
                assert (arm is not None) == ("cannot go unarmed" in told), case
            assert (shield is not None and after.shield("vesk") is None) == ("other hand" in told), case
            assert shield or not after.shield("vesk"), case
            if shield and shield.art in SHIELD_ARTS and not after.shield("vesk"):
                assert arm.two_handed, case


@pytest.mark.parametrize("rules", SYSTEMS)
def test_an_axeman_is_a_man_with_a_great_axe(rules):
    position = translated(opening().with_profile("vesk", kind(opening(), "axeman")), ruleset(rules))
    assert (position.fighters["vesk"].profile.look.creature, position.weapon("vesk").art) == (
        "human",
        "greataxe",
    )


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_rider_keeps_the_horse_and_the_charge_where_there_are_rules_for_them(rules):
    position = translated(turned(rider(), "rolf", charge="Yes"), ruleset(rules))
    if rules in ("mythcraft", "mythwatch"):
        assert position.mount("rolf") is None
        assert (
            f"Rolf is on foot: {position.rules.title} has no rules for riding."
            in position.compromises["rolf"]
        )
        assert "Not carried over for Rolf: Charge (Yes)." in position.compromises["rolf"]
    else:
        assert position.mount("rolf").profile.look.creature == "horse"
        assert position.knob("rolf", "charge").value == "Yes"
