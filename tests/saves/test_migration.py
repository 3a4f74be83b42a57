import pytest

from game.core.migration import Fate, Migration, combine, convert, drop, group, rename


def state():
    return {"turn": "a", "fighters": {"a": {"lost": 3, "prone": True, "low": False, "ward": {"item": "axe"}}}}


def fighter_after(*edits):
    return Migration(*edits)(state())["fighters"]["a"]


def test_a_field_moves_into_and_out_of_nested_objects():
    moves = (
        rename("fighters.*.lost", "fighters.*.hurts.lost"),
        rename("fighters.*.ward.item", "fighters.*.held"),
    )
    assert fighter_after(*moves) == {
        "hurts": {"lost": 3},
        "prone": True,
        "low": False,
        "ward": {},
        "held": "axe",
    }


def test_a_group_may_rename_its_members_and_take_the_name_of_one():
    assert Migration(group("turn", fighter="turn"))(state())["turn"] == {"fighter": "a"}


def test_fields_are_converted_combined_and_dropped():
    edits = (
        convert("fighters.*.lost", lambda lost: -lost),
        combine("fighters.*.posture", lambda prone, low: f"{prone}/{low}", "prone", "low"),
        drop("fighters.*.ward"),
    )
    assert fighter_after(*edits) == {"lost": -3, "posture": "True/False"}


def test_what_is_absent_or_null_is_passed_over_and_the_original_is_left_alone():
    given = {"fighters": {"a": {"ward": None}, "b": {"ward": {"item": "axe"}}}}
    edits = rename("fighters.*.ward.item", "fighters.*.ward.weapon"), convert("fighters.*.lost", abs)
    assert Migration(*edits)(given) == {"fighters": {"a": {"ward": None}, "b": {"ward": {"weapon": "axe"}}}}
    assert given["fighters"]["b"] == {"ward": {"item": "axe"}}


def test_it_follows_a_field_through_every_edit():
    migration = Migration(
        group("fighters.*.guard", "ward"), convert("fighters.*.guard.ward.item"), drop("turn")
    )
    assert migration.fate_of("fighters.*.ward.item") == Fate("fighters.*.guard.ward.item", converted=True)
    assert migration.fate_of("fighters.*.warded") == Fate("fighters.*.warded")
    assert migration.fate_of("turn") == Fate(None)


def test_a_rename_cannot_leave_its_item():
    with pytest.raises(ValueError, match="differ before their last"):
        rename("fighters.*.lost", "lost")
