"""The skirmish builder, by mouse and by keyboard."""

import time
from dataclasses import replace

import pygame
import pytest

from game.files.builder_files import last_draft_path
from game.files.fields import FieldId, generate
from game.files.folders import MAPS, mods_folder
from game.files.scenario.reader import load_scenario
from game.rules import SYSTEMS
from game.ui.builder import open_builder
from game.ui.builder.draft_editor import DraftEditor
from game.ui.builder.scene import BuilderScene
from tests.skirmish.drafts import draft_of
from tests.ui.hands import Hands


class Builder(Hands):
    @classmethod
    def holding(cls, system="mythras", *sides, size=(1280, 720)):
        hands = cls.at_title(size)
        draft = draft_of(system, *sides or ("spearman archer", "wolf")).with_team(0, seat="human")
        hands.app.push(BuilderScene(DraftEditor(hands.app, draft), remembered=True))
        return hands.settle()

    @property
    def scene(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, BuilderScene))

    @property
    def entrants(self):
        return self.scene.editor.setup.entrants

    def on_field(self, cell):
        return self.scene.map.board.camera.point(cell)

    def choose(self, box, value):
        self.click(box)
        self.click(f"{box}:{value}")

    def tab_to(self, name):
        """Without drawing each step on the way."""
        for _ in range(400):
            if self.app.inputs.focused == name:
                return self.settle()
            self.app.inputs.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0))
        raise AssertionError(f"Tab never reaches {name}")

    def use(self, *names):
        for name in names:
            self.tab_to(name).press("return")


def test_a_three_sided_battle_is_built_saved_and_begun_by_mouse():
    hands = Builder.holding()
    hands.choose("rules", "mythwatch")
    hands.choose("map", "forest")
    hands.choose("objective", "survive")
    hands.click("rounds:plus")
    hands.click("Add a side")
    assert "Add a fighter to Violet." in hands.words
    hands.click("To battle")
    assert hands.app.scene is hands.scene
    for name in ("Add fighters", "add:ogre", "add:bandit", "add:bandit", "fewer:bandit", "Done"):
        hands.click(name)
    hands.choose("allies", 0)
    hands.choose("seat", "recruit")
    hands.click("Save")
    saved = load_scenario("skirmish")
    hands.click("To battle")
    match = hands.battle.match
    for setup in (saved, match.setup):
        assert (setup.rules.id, setup.scenery, setup.sides[0].objective.rounds) == ("mythwatch", "forest", 7)
        assert setup.camps["blue"] == ("blue", "violet")
        assert [each.name for each in setup.entrants] == ["Gatekeeper", "Scout", "Wolf", "Ogre", "Bandit"]
    assert match.seats == {"blue": "human", "orange": "veteran", "violet": "recruit"}


def test_a_sheet_is_typed_in_and_its_fighter_deployed_by_keyboard():
    hands = Builder.holding()
    hands.use("New sheet")
    hands.type("Ann")
    for blank, figure in {"stats.STR": "18", "action_points": "5"}.items():
        hands.tab_to(f"blank:{blank}").type(figure)
    hands.use("blank:weapons.0")
    hands.type("mace")
    hands.press("return")
    hands.use("Done", "fighter:2")
    x, y = hands.entrants[2].cell
    for key in ("up", "up", "up", "return"):
        hands.press(key)
    hands.use("To battle")
    ann = hands.battle.match.setup.entrants[2]
    assert (ann.name, ann.profile.stats.STR, ann.profile.action_points) == ("Ann", 18, 5)
    assert ann.profile.weapons[0].id == "mace"
    assert ann.cell[0] == x
    assert ann.cell[1] <= y - 3


def test_fighters_are_dragged_or_clicked_into_place_but_not_onto_each_other():
    hands = Builder.holding()
    first, second, wolf = (each.cell for each in hands.entrants)
    hands.send(pygame.MOUSEBUTTONDOWN, pos=hands.on_field(first), button=1)
    hands.send(pygame.MOUSEBUTTONUP, pos=hands.on_field((12, 8)), button=1)
    hands.click_at(hands.on_field(wolf))
    hands.click_at(hands.on_field((14, 8)))
    assert [each.cell for each in hands.entrants] == [(12, 8), second, (14, 8)]
    hands.send(pygame.MOUSEBUTTONDOWN, pos=hands.on_field(second), button=1)
    hands.send(pygame.MOUSEBUTTONUP, pos=hands.on_field((12, 8)), button=1)
    assert "already stands" in hands.app.toast
    hands.click("Undo")
    assert [each.cell for each in hands.entrants] == [(12, 8), second, wolf]


def test_a_sheet_with_a_slip_says_so_and_is_not_lost_to_a_stray_key():
    hands = Builder.holding()
    hands.click("sheet:0")
    hands.click("_blank:move:plus")
    hands.click("blank:stats.CON")
    hands.type("x")
    assert "CON: " in hands.words
    hands.press("return")
    hands.press("escape")
    hands.click("Keep editing")
    hands.click("blank:stats.CON")
    hands.type("9")
    hands.click("Done")
    assert (hands.entrants[0].profile.move, hands.entrants[0].profile.stats.CON) == (7, 9)


def test_a_party_is_kept_and_brought_into_a_battle_under_other_rules():
    hands = Builder.holding("mythus", "knight mage", "wolf")
    for name in ("Parties", "Keep", "Parties", "Keep"):
        hands.click(name)
    assert "already a party called blue" in hands.words
    hands = Builder.holding("mythwatch", "warden", "wolf")
    hands.click("Parties")
    hands.click("party:blue")
    assert hands.scene.editor.setup.rules.id == "mythus"
    assert [each.name for each in hands.entrants] == ["Knight", "Mage", "Wolf"]


def test_a_mods_fighter_is_on_the_roster():
    mods_folder().mkdir(parents=True)
    (mods_folder() / "mine.yaml").write_text("rules: mythwatch\nfighters:\n  hell-hound: {like: wolf}\n")
    hands = Builder.holding("mythwatch", "warden", "wolf")
    hands.use("Add fighters")
    hands.type("hell")
    hands.press("return")
    assert hands.entrants[1].name == "Hell hound"


def test_enter_after_typing_a_name_does_not_begin_and_the_work_is_there_next_time():
    hands = Builder.holding()
    hands.click("side-name")
    hands.type("Us")
    hands.press("return")
    hands.scene.drop(MAPS / "cave.tmx")
    hands.press("escape")
    open_builder(hands.app)
    assert (hands.scene.editor.setup.sides[0].name, hands.scene.editor.setup.scenery) == ("Us", "cave")


def test_a_damaged_workbench_is_kept_and_the_builder_still_opens():
    last_draft_path().parent.mkdir(parents=True)
    last_draft_path().write_text("title: [")
    hands = Builder.at_title()
    open_builder(hands.app)
    assert hands.settle().has("To battle")
    assert last_draft_path().with_suffix(".old.yaml").read_text() == "title: ["


def test_the_chance_comes_in_from_the_background_and_goes_when_the_sides_change():
    hands = Builder.holding("mythcraft", "soldier", "skeleton")
    background_odds = hands.scene.editor.background_odds
    background_odds.battles = 3
    assert "Simulating" in hands.words
    assert "Monster Level" in hands.words
    while not (background_odds.failed or (background_odds.tally and len(background_odds.tally.reports) == 3)):
        hands.app.update(0.1)
        time.sleep(0.02)
    hands.click("title")
    hands.type("!")
    assert "3 battles" in hands.words
    hands.click("copy:0")
    assert "Simulating" in hands.words
    hands.app.quit()


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_text_is_clipped_or_overlaps(system):
    hands = Builder.holding(system, "wolf", "ogre", "wolf", "wolf")
    hands.click("side:1")
    faults = hands.text_faults()
    for dialog in ("Add fighters", "Parties", "New sheet"):
        hands.click(dialog)
        faults += hands.text_faults()
        for _ in range(4 if hands.has("form") else 0):
            hands.press("page down")
            faults += hands.text_faults()
        hands.press("escape")
    assert faults == []


def test_the_builder_shows_the_wounded_and_can_make_one_fresh():
    hands = Builder.holding("mythwatch", "warden scout", "wolf")
    editor = hands.scene.editor
    hurt = (replace(each, wear={"resolve_lost": 2}) for each in editor.team.fighters)
    editor.edit(editor.draft.with_team(0, fighters=tuple(hurt)))
    assert hands.settle().words.count("Wounded") == 2
    for name in ("sheet:1", "Make it fresh", "Done", "To battle"):
        hands.click(name)
    warden, scout = hands.battle.match.setup.entrants[:2]
    assert (warden.wear, scout.wear) == ({"resolve_lost": 2}, None)


def test_a_new_field_is_rolled_for_the_land_and_grid_that_are_chosen():
    hands = Builder.holding()
    hands.click("field")
    hands.click("pick:('marsh', 'hex')")
    field = FieldId.parse(hands.scene.editor.setup.scenery)
    assert field[:2] == ("marsh", "hex") and generate(*field).title in hands.words
    assert hands.scene.map.board.stage.setup.board.grid.kind == "hex"
