"""A fighter is drawn as its own picture, or else in its armour and with its kind of weapon."""

from pathlib import Path

import pygame
import pytest

import game
from game.core.looks import weapon_art
from game.files.fighter_pictures import own_pictures
from game.files.scenario.fighters import FighterEntry
from game.files.scenario.parties import find_party, read_party
from game.files.scenario.reader import load_scenario, read_scenario
from game.files.yaml_reader.documents import Document
from game.rules import SYSTEMS, ruleset
from game.skirmish.roster import preview_of, roster
from game.ui.figures.doll import Doll
from game.ui.figures.pictures import own_picture
from game.ui.figures.sprites import doll_portrait, figure_sprite
from tests.skirmish.drafts import any_kind, filled_in
from tests.ui.test_builder_pages import Referee

MAGENTA = (255, 0, 255)
DUEL = """title: Duel
rules: mythras
map: village
sides:
  - {name: Us, fighters: [{name: Hrolf, is: lancer, rides: horse, with: {look: {image: art/hrolf.png}}}]}
  - {name: Them, fighters: [wolf]}
"""


def figure_of(system, profile):
    return preview_of(ruleset(system), FighterEntry(profile)).fighter.figure


def is_magenta(picture, x, y):
    return tuple(picture.get_at((round(x), round(y))))[:3] == pytest.approx(MAGENTA, abs=8)


def painted(path):
    path.parent.mkdir(exist_ok=True)
    (picture := pygame.Surface((60, 90))).fill(MAGENTA)
    pygame.image.save(picture, path)
    return path


@pytest.mark.parametrize(
    ("name", "art"),
    [
        ("Boar spears", "spear"),
        ("Dane Axe", "greataxe"),
        ("Pollaxe", "halberd"),
        ("Light crossbow", "crossbow"),
        ("Sword of Claws", "sword"),
        ("Dragon-tail whip", "whip"),
        ("Tail sting", "none"),
        ("Shield-breaker", "mace"),
        ("Grimfang", "mace"),
    ],
)
def test_a_weapons_name_tells_its_kind_if_it_can(name, art):
    assert weapon_art(name, "mace") == art


@pytest.mark.parametrize(
    ("system", "weapon", "section", "armour"),
    [
        (
            "mythras",
            {"damage": "1d10", "reach": "very long", "edge": "thrusting"},
            "armor",
            {"points": 8, "encumbrance": 1},
        ),
        ("mythus", {"damage": "3d6", "yards": 4, "types": ["pierce"]}, "armors", {"cut": 10}),
        ("mythcraft", {"damage": "1d8", "reach": 2}, "armour", {"ar": 17}),
        ("mythwatch", {"damage": 2, "characteristic": "reach"}, "armour", {"defence": 4, "protection": 1}),
        (
            "beldora",
            {"damage": {"pierce": 1}, "reach": 2},
            "armor",
            {"bonus": 4, "points": 12, "covers": ["head"]},
        ),
    ],
)
def test_gear_with_no_telling_name_is_drawn_by_its_figures(system, weapon, section, armour):
    archer = next(each for each in roster(ruleset(system)) if each.archetype == "archer")
    worn = {"all": "gift", "torso": "gift"} if system == "mythras" else "gift"
    fighter = {"is": archer.id, "with": {"weapons": ["heirloom"], "armor": worn}}
    fields = {
        "title": "Test",
        "rules": system,
        "diagram": "......",
        "content": {"weapons": {"heirloom": weapon}, section: {"gift": armour}},
        "sides": [{"name": "A", "fighters": [fighter]}, {"name": "B", "fighters": [any_kind(system)]}],
    }
    figure = figure_of(system, read_scenario(Document(Path("test.yaml"), fields)).entrants[0].profile)
    assert (figure.held, figure.look.garb) == (("spear",), "plate")


def test_a_sheets_figure_follows_its_armour_unless_its_look_is_chosen():
    plated = {"armor.torso": "full-plate", "armor.head": "full-plate"}
    look = figure_of("mythras", filled_in("mythras", "cutthroat", plated).profile()).look
    assert (look.garb, look.head) == ("plate", "great-helm")
    look = figure_of(
        "mythras", filled_in("mythras", "cutthroat", plated | {"look.head": "hood"}).profile()
    ).look
    assert (look.garb, look.head) == ("plate", "hood")


@pytest.mark.parametrize("system", SYSTEMS)
def test_nobody_on_the_roster_is_drawn_in_metal_without_wearing_it_or_the_other_way_round(system):
    metal = ("mail", "plate")
    people = (each for each in roster(ruleset(system)) if getattr(each, "monster", None) is None)
    assert [p.id for p in people if (p.appearance.garb in metal) != (p.armored_look().garb in metal)] == []


def test_a_picture_beside_the_scenario_is_the_token_and_the_portrait_and_a_save_opens_without_it(tmp_path):
    picture = painted(tmp_path / "art" / "hrolf.png")
    (tmp_path / "duel.yaml").write_text(DUEL)
    match = game.start(tmp_path / "duel.yaml")
    doll = Doll(match.vantage(None).view().fighter("hrolf").figure, "Hrolf", 0)
    sprite, (x, y, _) = figure_sprite(doll, 1, True), doll.medallion
    assert is_magenta(sprite.surface, -x - sprite.offset[0], y - sprite.offset[1])
    assert is_magenta(doll_portrait(doll, 40, False), 20, 20)
    match.save(tmp_path / "save.json")
    picture.unlink()
    own_picture.cache_clear()
    assert game.load(tmp_path / "save.json").notices == [
        f'Hrolf is drawn as a figure: there is no picture "{picture}".'
    ]
    assert figure_sprite(doll, 0.9).surface.width > 50


@pytest.mark.parametrize(("data", "cause"), [(None, "there is no picture"), (b"hello", "this is not a PNG")])
def test_a_missing_or_bad_picture_is_told_of_in_the_briefing(tmp_path, data, cause):
    if data:
        painted(tmp_path / "art" / "hrolf.png").write_bytes(data)
    (tmp_path / "duel.yaml").write_text(DUEL)
    (told,) = load_scenario(tmp_path / "duel.yaml").assumptions
    assert told.startswith("Hrolf is drawn as a figure: ") and cause in told


@pytest.mark.usefixtures("panels_only")
def test_a_picture_dropped_on_a_sheet_is_kept_and_can_be_chosen_for_another(tmp_path):
    hands, picture = Referee.holding(), painted(tmp_path / "Ann.png")
    (cut_short := tmp_path / "cut.png").write_bytes(picture.read_bytes()[:40])
    hands.click("sheet:0")
    hands.send(pygame.DROPFILE, file=str(cut_short))
    assert "cut.png: the image is damaged" in hands.app.toast
    hands.send(pygame.DROPFILE, file=str(picture))
    picture.unlink()
    (kept,) = own_pictures()
    hands.settle().clicks("Done", "sheet:1", "Choose", f"picture:{kept.name}", "Done", "Parties", "Keep")
    looks = [each.profile.look for each in read_party(find_party("blue")).fighters]
    assert [is_magenta(own_picture(look.image), 9, 9) for look in looks] == [True, True]
