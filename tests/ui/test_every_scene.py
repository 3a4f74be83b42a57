"""Every scene: its text is in place in the smallest window and the largest, and a random clicker gets out."""

import pkgutil
from importlib import import_module
from unittest.mock import patch

import pygame
import pytest

import game.ui
from game.api import Match
from game.files.scenario.reader import load_scenario
from game.ui.app import Scene
from game.ui.dialogs.crash import report_crash
from game.ui.lessons.menus import offer_first_lesson
from tests.files.tiled.sketches import CASES
from tests.ui.campaigning import found_company, march
from tests.ui.clicker import Clicker
from tests.ui.hands import VOLUME_UP, Hands

CLICKS = 12


def begin(hands, seat):
    setup = load_scenario("affair-of-honour")
    hands.app.router.battle(Match.begin(setup, {setup.sides[0].id: seat, setup.sides[1].id: "recruit"}, 1))


def battle(hands, folder):
    begin(hands, "human")


def finished_battle(hands, folder):
    begin(hands, "recruit")


def drafted_bands(hands, folder):
    for name in ("system:mythwatch", "Begin the draft", "pick:scout", "pick:scout", "No more", "No more"):
        hands.click(name)


def escape(hands, folder):
    hands.press("escape")


def page_down(hands, folder):
    hands.press("page down")


def first_launch(hands, folder):
    offer_first_lesson(hands.app)


def crash(hands, folder):
    report_crash(hands.app, RuntimeError("a fault"))


def dropped_picture(hands, folder):
    pygame.image.save(pygame.Surface((700, 500)), folder / "cave.png")
    hands.send(pygame.DROPFILE, file=str(folder / "cave.png"))


def dropped_map(hands, folder):
    hands.send(pygame.DROPFILE, file=str(CASES / "visible-collision.tmx"))


def dropped_rubbish(hands, folder):
    (folder / "torn.yaml").write_text("sides: [")
    hands.send(pygame.DROPFILE, file=str(folder / "torn.yaml"))


LAB, BUILDER, LESSON = "Reach lab", "Build a skirmish", ("Lessons", "lesson:01-moving")
CAMP = (found_company, "Make camp")
WAYS_IN = {
    "menus.title.TitleScene": (),
    "campaign.founding.CompaniesDialog": ("The Company",),
    "campaign.scene.CampScene": CAMP,
    "campaign.pages.dialog.PageDialog": (*CAMP, "Market"),
    "campaign.battle.ContractBattleScene": (*CAMP, march),
    "menus.scenarios.ScenariosScene": ("New battle",),
    "menus.quick_skirmish.QuickSkirmishScene": ("Quick Skirmish",),
    "menus.versus.scene.VersusScene": ("Versus",),
    "menus.versus.battle.VersusBattleScene": ("Versus", drafted_bands, "To battle", "Nobody is looking"),
    "dialogs.settings.SettingsDialog": ("Settings",),
    "dialogs.key_bindings.KeysDialog": ("Settings", "Change the keys"),
    "dialogs.help.HelpDialog": ("How to play",),
    "dialogs.notice.NoticeDialog": (dropped_rubbish,),
    "dialogs.crash.CrashDialog": (crash,),
    "battle.scene.BattleScene": (battle,),
    "battle.pause.PauseDialog": (battle, "Pause"),
    "battle.table.TableDialog": (battle, "Pause", "Dice and screens"),
    "battle.pause.StandingOrdersDialog": (battle, "Pause", "Standing orders"),
    "dialogs.handouts.HandoutsDialog": (battle, "Pause", "Take it away"),
    "dialogs.saves.SaveAsDialog": (battle, "Pause", "Save"),
    "dialogs.saves.SavesDialog": (battle, "Pause", "Save", "Save", "Load"),
    "dialogs.dialog.Confirmation": (battle, "Pause", "Save", "Save", "Load", "delete:"),
    "battle.aftermath.AftermathScene": (finished_battle,),
    "replay.scene.ReplayScene": (finished_battle, "Watch the replay", "A round on"),
    "replay.take_over.TakeOverDialog": (finished_battle, "Watch the replay", "Take over"),
    "reference.dialog.ReferenceDialog": ("Rules",),
    "lessons.menus.WelcomeDialog": (first_launch,),
    "lessons.menus.LessonsDialog": ("Lessons",),
    "lessons.scene.LessonScene": LESSON,
    "lessons.menus.LessonPauseDialog": (*LESSON, escape),
    "map_review.scene.MapReviewScene": (dropped_map,),
    "lab.scene.LabScene": (LAB,),
    "lab.toolbar.LabHelpDialog": (LAB, "How the lab works"),
    "lab.picker.GroupedPicker": (LAB, "Weapon"),
    "lab.stepper.NumberDialog": (LAB, "Evade"),
    "lab.matchups.MatchupsDialog": (LAB, "Matchups"),
    "lab.export_dialog.ExportDialog": (LAB, "Save"),
    "lab.trial.TrialScene": (LAB, "Try it"),
    "lab.lineup.LineupScene": (LAB, dropped_picture),
    "builder.scene.BuilderScene": (BUILDER,),
    "builder.roster.RosterDialog": (BUILDER, "Add fighters"),
    "builder.sheet.SheetDialog": (BUILDER, "sheet:0"),
    "builder.entry_dialog.EntryDialog": (BUILDER, "sheet:0", page_down, "blank:weapons.0", "Change this one"),
    "builder.picture_picker.PicturePicker": (BUILDER, "sheet:0", "Choose"),
    "builder.risks.RisksDialog": (BUILDER, "Risks and tuning"),
    "builder.parties.PartiesDialog": (BUILDER, "Parties"),
    "builder.widgets.ListPicker": (BUILDER, "Save", "Open"),
}
"""From the title: the buttons to click, and whatever else has to happen."""


def name_of(kind):
    return f"{kind.__module__.removeprefix('game.ui.')}.{kind.__name__}"


def kinds_of(base):
    return [each for kind in base.__subclasses__() for each in (kind, *kinds_of(kind))]


def reached(scene, folder):
    hands = Hands.at_title()
    for step in WAYS_IN[scene]:
        if callable(step):
            step(hands, folder)
            hands.settle()
        elif step.endswith(":"):
            hands.click(next(spot.name for spot in hands.app.inputs.spots if spot.name.startswith(step)))
        else:
            hands.click(step)
    assert name_of(type(hands.app.scene)) == scene
    return hands


def picture_of(hands):
    hands.resize(hands.app.surface.size)
    return pygame.image.tobytes(hands.app.surface, "RGB")


def test_no_scene_is_left_out():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        import_module(module.name)
    drawable = [k for k in kinds_of(Scene) if k.draw is not Scene.draw and k.__module__.startswith("game.")]
    only_a_base, in_the_second_window = (
        "battle.hosted.HostedBattleScene",
        "battle.players_screen.PlayersScene",
    )
    assert set(map(name_of, drawable)) == {*WAYS_IN, only_a_base, in_the_second_window}


@pytest.mark.parametrize("scene", WAYS_IN)
def test_a_scene_has_its_text_in_place_and_a_random_clicker_finds_the_way_home(scene, tmp_path):
    hands = reached(scene, tmp_path)
    hands.app.change_settings(interface_scale=200)
    assert hands.text_faults() == []
    # Whatever is veiled has its own turn, and is slow to draw so large.
    with patch.object(hands.app, "scenes", hands.app.scenes[-1:]):
        hands.resize((3840, 2160))
        assert hands.app.scale == 2 and hands.text_faults() == []
    hands.resize((1280, 720))
    clicker = Clicker(hands, seed=scene)
    for _ in range(CLICKS):
        clicker.step()
        assert hands.text_faults() == [], clicker.deeds
    clicker.go_home()


@pytest.mark.parametrize("scene", WAYS_IN)
def test_a_key_that_is_bound_to_nothing_does_nothing(scene, tmp_path):
    hands = reached(scene, tmp_path)
    hands.rest()
    scenes, picture = hands.app.scenes[:], picture_of(hands)
    unbound = [(code, 0) for code in (ord("ö"), ord("ф"), VOLUME_UP, pygame.K_UNKNOWN)]
    chords = [(pygame.K_RETURN, pygame.KMOD_LALT), (pygame.K_g, pygame.KMOD_LCTRL)]
    for code, mod in (*unbound, *chords):
        hands.send(pygame.KEYDOWN, key=code, mod=mod)
        hands.send(pygame.KEYUP, key=code, mod=mod)
        assert hands.app.scenes == scenes, code
    assert picture_of(hands) == picture
