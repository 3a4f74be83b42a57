"""Character sheets, typed in."""

import pytest

from game.files.errors import BadFile
from game.files.scenario.fighters import FighterEntry, fields_of
from game.rules import SYSTEMS, ruleset
from game.skirmish.form import FieldKind
from game.skirmish.roster import preview_of, roster
from game.skirmish.sheet_forms import SheetForm
from tests.skirmish.drafts import draft_of, filled_in, form_fields


def sheet(system, kind, entries):
    return preview_of(
        ruleset(system), FighterEntry(filled_in(system, kind, entries).profile()), hero=True
    ).fighter.sheet


def derived_from(system, kind, entries):
    return preview_of(ruleset(system), FighterEntry(filled_in(system, kind, entries).profile())).derived


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_derived_value_belongs_to_a_field_of_the_form(system):
    rules = ruleset(system)
    profile = next(each for each in roster(rules) if each.archetype == "spear")
    form, preview = SheetForm(rules, profile), preview_of(rules, FighterEntry(profile))
    form.parts = [part.id for part in preview.fighter.sheet.parts]
    assert preview.derived.keys() <= form_fields(form).keys()


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_form_covers_every_field_and_retyping_changes_nothing(system):
    for profile in roster(rules := ruleset(system)):
        form = SheetForm(rules, profile)
        fields = {info.alias or name for name, info in type(profile).model_fields.items()}
        form.parts = [part.id for part in preview_of(rules, FighterEntry(profile)).fighter.sheet.parts]
        assert {name.split(".")[0] for name in form_fields(form)} == fields - {"id", "name", "archetype"}
        for field in form_fields(form).values():
            if field.kind is FieldKind.NUMBER and field.value is not None:
                field.fill(str(field.value))
        assert fields_of(form.profile()) == fields_of(profile)


def test_mythras_values_follow_the_characteristics_until_they_are_overridden():
    # INT + DEX of 25 to 36 gives 3 action points.
    # CON + SIZ of 26 to 30 gives 8 in the chest and 6 in the head.
    stats = {"stats.INT": "13", "stats.DEX": "12", "stats.CON": "14", "stats.SIZ": "14"}
    names = ("action_points", "hit_points.chest", "hit_points.head")
    derived = derived_from("mythras", "swordsman", stats)
    assert [derived[name] for name in names] == ["3", "8", "6"]
    stated = derived_from("mythras", "swordsman", stats | {"action_points": "5", "hit_points.chest": "20"})
    assert [stated[name] for name in names] == ["5", "20", "6"]


@pytest.mark.parametrize(
    ("system", "kind", "field", "label", "typed"),
    [
        ("mythras", "archer", "damage_modifier", "Damage modifier", "1d6"),
        ("mythcraft", "soldier", "hp", "Hit points", "41"),
        ("mythcraft", "soldier", "defences.AR", "Armour (AR)", "19"),
        ("mythcraft", "soldier", "action_points", "Each turn", "9"),
        ("mythus", "guard", "physical", "Physical", "120"),
        ("mythwatch", "warden", "resolve", "Resolve", "17"),
        ("beldora", "soldier", "vigor", "Vigor", "11"),
    ],
)
def test_a_typed_figure_reaches_the_battle(system, kind, field, label, typed):
    shown = sheet(system, kind, {field: typed})
    assert (dict(shown.facts) | {t.label: str(t.most) for t in shown.tracks})[label].split()[0] == typed


def test_what_is_taken_off_a_sheet_stays_off_in_the_scenario():
    entries = {"styles.0.name": "Hedge craft", "skills.evade": "", "weapons.0": "mace", "weapons.1": None}
    own = FighterEntry(filled_in("mythras", "swordsman", entries | {"styles.0.skill": "81%"}).profile())
    profile = draft_of("mythras", "", "wolf").with_fighters(0, 0, own).setup().entrants[0].profile
    assert {name: style.skill for name, style in profile.styles.items()} == {"Hedge craft": 81}
    assert "evade" not in profile.skills
    assert [weapon.id for weapon in profile.weapons][:2] == ["mace", "dagger"]


def test_armour_on_one_location_beats_armour_on_all_whichever_is_typed_first():
    shown = sheet("mythras", "wolf", {"natural_armor.head": "5", "natural_armor.all": "2"})
    assert {part.armor for part in shown.parts if part.id == "head"} == {5}
    assert {part.armor for part in shown.parts if part.id != "head"} == {2}


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ({"stats.STR": "lots"}, "^STR: "),
        ({"damage_modifier": "1d"}, "dice formula"),
        ({"breath": True}, "missing"),
    ],
)
def test_a_slip_is_named_without_a_file_or_line(entries, message):
    with pytest.raises(BadFile, match=message) as problem:
        filled_in("mythras", "archer", entries).profile()
    assert ":1:" not in str(problem.value)
