from tests.rules.mythcraft.positions import FIELD, beast, encounter, hero


def test_mc2_a_clever_monster_is_advised_to_counter_each_heros_style():
    def advised(ability):
        table = encounter(
            "A . . . a . . . B", "aAB", A=hero(weapons=["crossbow"]), a=beast(abilities=[ability])
        )
        return table.vantage.suggest().target

    assert advised("grasping-roots") == "bb", "slow the swordsman who has yet to close"
    assert advised("miasma") == "aa", "spoil the aim of the one who can already shoot"


def test_the_advice_uses_each_roles_ability():
    roles = {"shade": "vanish", "trapper": "set-trap", "bosun": "hinder", "bonecaller": "summon"}
    assert {name: encounter(FIELD, "aA", a=name).vantage.suggest().verb for name in roles} == roles
    assert encounter("A b . a", "abA", a="hedge-witch").vantage.suggest().verb == "bolster"


def test_with_no_foe_in_sight_and_no_clue_only_points_that_cannot_be_banked_go_on_searching():
    table = encounter("A . . . . . . . a", "Aa", a={"is": "shade", "hidden": True})
    for _ in range(4 - 2):
        assert table.vantage.suggest().verb == "search"
        table.choose("search").roll(1)
    assert table.vantage.suggest().verb == "end-turn"
