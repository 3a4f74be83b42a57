import pytest

from game.files.folders import user_folder
from game.files.lessons import lesson_paths
from game.files.settings import read_settings
from game.ui.battle.scene import BattleScene
from game.ui.lessons.menus import LessonsDialog, WelcomeDialog, offer_first_lesson, start_lesson
from game.ui.lessons.scene import LessonScene
from game.ui.menus.title import TitleScene
from tests.ui.hands import Hands

EACH_LESSON = pytest.mark.parametrize("path", lesson_paths(), ids=lambda path: path.stem)
ORDERS = ("option:", "verb:", "end-turn")


class Pupil(Hands):
    @classmethod
    def taking(cls, path, size=(1280, 720)):
        pupil = cls(size)
        start_lesson(pupil.app, path)
        pupil.app.change_settings(reduced_motion=True)
        return pupil.settle()

    @property
    def tutor(self):
        return self.battle.tutor

    @property
    def progress(self):
        return self.tutor.index, self.tutor.timeline.answered

    def follow_the_arrow(self):
        """At most a menu, a verb and its target."""
        step = self.tutor.index
        for _ in range(3):
            if self.tutor.index == step:
                self.rest()
                self.click_at(self.app.canvas.pixels(self.battle.mark).center)
        assert self.tutor.index == step + 1

    def wrong_places(self):
        """Bare ground, and a button for some other order."""
        camera, wanted = self.battle.board.camera, self.battle.wanted
        yield camera.area.x + 30, camera.area.centery
        right = (f"verb:{wanted.verb}", f"option:{wanted.verb}") if wanted else ()
        spots = [s for s in self.app.inputs.spots if s.name.startswith(ORDERS) and s.action and s.shown]
        others = [s for s in spots if not s.name.startswith(right) and s.shown != self.battle.mark]
        yield from (self.place_of(spot.name) for spot in others[-1:])

    def finish_by_keyboard(self):
        while not self.tutor.finished:
            step = self.tutor.index
            self.press("g" if self.tutor.current.do else "return")
            assert self.tutor.index == step + 1


@EACH_LESSON
def test_at_every_step_a_wrong_click_gets_a_nudge_and_the_arrow_still_leads_on(path):
    pupil = Pupil.taking(path)
    while True:
        step, before = pupil.tutor.current, pupil.progress
        assert pupil.tutor.unplayed == pupil.tutor.unlogged == []
        assert step.say in pupil.words
        for place in pupil.wrong_places():
            pupil.battle.nudge = ""
            pupil.click_at(place)
            assert pupil.battle.nudge and pupil.battle.nudge in pupil.words, step.say
            assert pupil.progress == before
        assert pupil.text_faults() == []
        if pupil.tutor.finished:
            break
        if step.do:
            pupil.follow_the_arrow()
        else:
            assert pupil.battle.mark or not step.show
            pupil.click("coach")
    assert read_settings().lessons_done == [path.stem]
    assert [each.name for each in user_folder().rglob("*")] == ["settings.yaml"]


def test_the_keyboard_alone_leads_through_the_last_lessons_and_into_a_battle():
    pupil = Pupil.taking(lesson_paths()[-2], size=(1600, 900))
    for path in lesson_paths()[-2:]:
        assert pupil.battle.lesson.id == path.stem
        pupil.finish_by_keyboard()
        pupil.press("return")
    assert type(pupil.app.scene) is BattleScene
    assert pupil.battle.match.setup.scenario == "broken-ford"


def test_no_key_or_standing_order_takes_a_lesson_off_its_path():
    pupil = Pupil.taking(lesson_paths()[1])
    pupil.press("return")
    pupil.press("g")
    before = pupil.progress
    for key in ("z", "t", "f5", "f9", "f", "5", "b", "n", "return"):
        pupil.press(key)
    pupil.click("order:never")
    assert pupil.app.scene is pupil.battle and pupil.progress == before
    pupil.finish_by_keyboard()


def test_a_finished_lesson_can_be_played_on_as_a_real_battle():
    pupil = Pupil.taking(lesson_paths()[0])
    pupil.finish_by_keyboard()
    log = [event.text for event in pupil.controller.log]
    pupil.click("Finish the fight")
    assert type(pupil.app.scene) is BattleScene
    assert [event.text for event in pupil.controller.log] == log
    pupil.play_until(lambda: len(pupil.controller.log) > len(log) + 2)


def test_a_lesson_can_be_started_again_or_left_from_its_pause_menu():
    pupil = Pupil.taking(lesson_paths()[0])
    pupil.press("return")
    pupil.press("escape")
    pupil.click("Start again")
    assert pupil.tutor.index == 0
    pupil.press("escape")
    pupil.click("Main menu")
    assert isinstance(pupil.app.scene, TitleScene)
    assert read_settings().lessons_done == []


def launched():
    hands = Hands.at_title()
    offer_first_lesson(hands.app)
    return hands.settle()


def test_the_first_launch_offers_the_first_lesson():
    hands = launched()
    assert isinstance(hands.app.scene, WelcomeDialog) and hands.text_faults() == []
    hands.press("return")
    assert isinstance(hands.app.scene, LessonScene) and hands.battle.lesson.id == "01-moving"


def test_the_offer_is_made_once():
    launched().click("Not now")
    assert isinstance(launched().app.scene, TitleScene)


def test_the_list_counts_the_lessons_done_and_enter_takes_the_next():
    hands = Hands.at_title()
    hands.app.change_settings(lessons_done=["01-moving", "03-reach"])
    hands.click("Lessons")
    assert isinstance(hands.app.scene, LessonsDialog)
    assert "2 of 14 done" in hands.words and hands.text_faults() == []
    hands.press("return")
    assert hands.battle.lesson.id == "02-parrying"
