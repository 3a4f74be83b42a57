"""An import takes in the abilities, spells and arms that an export prints."""

import json
from pathlib import Path

import pytest

import game
from game.files.creature_import import read_export

WALKER = Path(__file__).parent / "cases" / "abilities-in-notes.json"


@pytest.fixture
def imported(tmp_path):
    def imported(weapons=None, **changes):
        (enemy,) = json.loads(WALKER.read_text())
        style = enemy["combat_styles"][0]
        style["weapons"] += [style["weapons"][0] | each for each in weapons or ()]
        (path := tmp_path / "export.json").write_text(json.dumps([enemy | changes]))
        found = read_export(path)
        return found.sheet(found.creatures[0])

    return imported


def test_the_barrow_walker_is_undead_regenerates_and_holds_its_spear_and_shield():
    (imported := read_export(WALKER)).install()
    walker = game.start(imported.target, seed=1).battle.fighters["barrow-walker-1"]
    assert (walker.profile.abilities, walker.profile.can_reason) == (("undead", "regeneration"), False)
    assert [item.name for item in walker.items if item.arms] == ["shortspear", "round shield"]
    assert [each.id for each in walker.profile.spells] == ["vigor"]
    assert [(each.name, each.spell) for each in walker.profile.powers] == [("Protection", True)]


@pytest.mark.parametrize(
    ("notes", "abilities", "powers"),
    [
        (
            "***Night Sight*** Sees at dusk.\r\n***Web Spinner*** Spins. Often.",
            ["night-sight"],
            ["Web Spinner"],
        ),
        (
            "A long tale. " * 20 + "**Abilities:** Leaper, Earth Sense and Grappler",
            ["leaper", "grappler"],
            ["Earth Sense"],
        ),
        (
            "## Special abilities\n\n- Terrifying\n- Stench: all gag\n\nLives alone",
            ["terrifying"],
            ["Stench"],
        ),
        ("**Undead**: feels nothing.\n**Tactics**: waits.", ["undead"], []),
        ("Cold-Blooded, Venomous, Immunity (Fire).", ["venomous", "fireproof"], ["Cold-Blooded"]),
        ("Hates elves, undead, and the **undead**. Is not terrifying.", [], []),
        ("Abilities: None", [], []),
    ],
)
def test_abilities_are_read_from_the_notes_but_not_from_their_prose(imported, notes, abilities, powers):
    sheet = imported(notes=notes, folk_spells=[])
    assert (list(sheet.abilities), [each.name for each in sheet.powers]) == (abilities, powers)


def test_the_notes_may_give_a_rank_a_trait_flight_and_a_potency(imported):
    sheet = imported(notes="Rabble. Traits: Formation Fighting, Flying\n***Venomous*** Potency 72.")
    assert (sheet.rank, sheet.styles["Grave guard"].traits) == ("rabble", ("formation-fighting",))
    assert (sheet.fly, sheet.venom_of(sheet.weapons[0]).potency) == (6, 72)


def test_venom_among_a_weapons_effects_is_on_that_weapon_alone(imported):
    sheet = imported([{"name": "Sting", "effects": "Impale, Venom"}], notes=None)
    assert [each.name for each in sheet.weapons if sheet.venom_of(each)] == ["Sting"]


def test_higher_magic_and_a_natural_missile_keep_their_own_skills(imported):
    spit = {"name": "Sting shot", "type": "ranged", "damage": "1d6", "range": "5/10/20"}
    sheet = imported([spit], skills=[{"Exhort": 64}], folk_spells=[], theism_spells=["Lightning"])
    assert [(each.name, each.skill, each.spell) for each in sheet.powers] == [
        ("Sting shot", 55, False),
        ("Lightning", 64, True),
    ]


@pytest.mark.parametrize(
    ("weapon", "first"),
    [
        ({"name": "Great axe", "damage": "2d6+2", "type": "2h-melee"}, ["Shortspear", "Round Shield"]),
        ({"name": "Great axe", "damage": "4d6", "type": "2h-melee"}, ["Great axe", "Round Shield"]),
        ({"name": "Kite shield", "size": "H", "type": "shield"}, ["Shortspear", "Kite shield"]),
    ],
)
def test_the_best_weapon_comes_first_and_the_largest_shield(imported, weapon, first):
    weapons = imported([weapon]).weapons
    assert [weapons[0].name, next(each.name for each in weapons if each.shield)] == first
