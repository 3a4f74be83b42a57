import subprocess
import sys
import wave
from dataclasses import replace

import pygame
import pytest

from game.ai.recruit import recruit
from game.core.events import Event, Kind, Moment, Result, Rolled
from game.core.fighter import Status
from game.core.rng import Rng
from game.rules import SYSTEMS
from game.ui.board import BoardView
from game.ui.board.animation.effects import Banner, Burst, Callout, Flame, Spotlight
from game.ui.figures.doll import Pose
from game.ui.sound import AMBIENCE, SOUNDS, SoundEffect, Speaker
from tools.sounds import write_sounds

WALK = Event(Kind.MOVE, actor="ss", cells=((2, 1), (2, 2), (3, 2)))
BLOW = [
    Event(Kind.STRIKE, actor="ss", target="d", roll=Rolled(30, 100, Result.SUCCESS)),
    Event(Kind.PARRY, actor="d", target="ss", roll=Rolled(90, 100, Result.FAILURE)),
    Event(Kind.EFFECT, actor="ss", target="d", callout="Impale"),
    Event(Kind.WOUND, actor="ss", target="d", amount=7, part="chest"),
    Event(Kind.STATUS, actor="d", callout="Down"),
]


class Ear(Speaker):
    def __init__(self):
        super().__init__()
        self.heard = []

    def play(self, effect):
        self.heard.append(effect)


@pytest.fixture
def board(skirmish):
    match = skirmish()
    board = BoardView(match.setup, Ear())
    board.show(match.view("blue"))
    return board


def with_fighter(view, name, **changes):
    return replace(view, fighters=tuple(replace(f, **changes) if f.id == name else f for f in view.fighters))


def watch(board, look):
    """What `look` sees in each frame until the events have played."""
    seen = []
    while board.update(1 / 60) and board.busy:
        seen.append(look())
    return seen


def in_turn(things):
    return list(dict.fromkeys(things))


def test_a_walk_passes_through_each_cell_in_turn(board):
    board.play([WALK], with_fighter(board.stage.view, "ss", cell=(3, 2), cells=((3, 2),)))
    cells = watch(board, lambda: board.camera.geometry.cell_at(board.stage.tokens["ss"].place))
    assert in_turn(cells) == list(WALK.cells)


def test_a_blow_reads_without_the_log(board):
    board.play(BLOW, with_fighter(board.stage.view, "d", status=Status.DOWN))
    stage = board.stage
    frames = watch(board, lambda: (stage.tokens["ss"].pose, stage.tokens["d"].fighting, stage.effects[:]))
    words = [effect.words for *_, effects in frames for effect in effects if isinstance(effect, Callout)]
    assert in_turn(pose for pose, *_ in frames) == [Pose.WIND_UP, Pose.STRIKE, None]
    assert in_turn(words) == ["Parry fails", "Impale", "−7 · chest", "Down"]
    assert in_turn(standing for _, standing, _ in frames) == [True, False]
    assert board.speaker.heard == [SoundEffect.SWING, SoundEffect.EFFECT, SoundEffect.HIT, SoundEffect.FALL]


def test_an_arrow_flies_from_the_archer_to_the_target(board):
    board.play([Event(Kind.SHOOT, actor="a", target="aa")], board.stage.view)
    across = [x for x in watch(board, lambda: board.stage.missile and board.stage.missile.place.x) if x]
    assert across == sorted(across, reverse=True)
    assert (across[0], across[-1]) == pytest.approx((8.5 * 64, 1.5 * 64), abs=32)


def test_double_speed_takes_half_the_frames(board):
    frames = []
    for board.speed in (1, 2):
        board.play(BLOW[:4], board.stage.view)
        frames.append(len(watch(board, lambda: board.playing)))
    assert frames[1] == pytest.approx(frames[0] / 2, abs=1)


def test_skipping_ends_in_the_last_view_and_the_board_then_rests(board):
    last = with_fighter(board.stage.view, "d", status=Status.DOWN)
    board.play([WALK], board.stage.view)
    board.play(BLOW, last)
    board.update(0.1)
    assert board.playing is WALK
    board.skip()
    assert board.stage.view is last and not board.busy and board.playing is None
    assert not [board.update(0.1) for _ in range(30)][-1]


def test_with_reduced_motion_no_figure_leaves_its_base(board):
    board.reduced_motion = True
    board.play([WALK, *BLOW], board.stage.view)
    assert not any(watch(board, lambda: any(t.nudge or t.flash for t in board.stage.tokens.values())))


@pytest.mark.parametrize("kind", Kind)
def test_events_about_fighters_who_cannot_be_seen_show_nothing(board, kind):
    board.play(
        [Event(kind, actor="lurker", target="other", callout="Boo", cells=WALK.cells)], board.stage.view
    )
    assert not any(watch(board, lambda: board.stage.effects[:]))


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_whole_battle_plays_and_leaves_everyone_where_the_rules_do(skirmish, rules):
    match, rng, surface = skirmish(rules), Rng("whims"), pygame.Surface((64, 64))
    board = BoardView(match.setup)
    board.show(match.view("blue"))
    while not match.over:
        board.play(match.answer(recruit(match.vantage(match.question.side), rng).id), match.view("blue"))
        while board.update(0.9) and board.busy:
            board.draw(surface)
    standing = {fighter.id: fighter.cell for fighter in match.view("blue").fighters if fighter.cell}
    assert {
        name: board.camera.geometry.cell_at(t.place) for name, t in board.stage.tokens.items()
    } == standing


def test_the_shipped_sounds_are_those_that_the_tool_makes(tmp_path):
    write_sounds(tmp_path)
    assert {path.stem for path in tmp_path.glob("*.wav")} == {*SoundEffect, AMBIENCE}
    for path in tmp_path.glob("*.wav"):
        with wave.open(str(path)) as made, wave.open(str(SOUNDS / path.name)) as shipped:
            assert made.getparams() == shipped.getparams()


def test_a_sound_plays_unless_its_volume_is_nothing():
    Speaker(effects=1).play(SoundEffect.HORN)
    assert pygame.mixer.get_busy()
    pygame.mixer.stop()
    Speaker(effects=0).play(SoundEffect.HORN)
    assert not pygame.mixer.get_busy()


def test_with_no_sound_device_the_speaker_is_silent_and_says_nothing(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    script = "from game.ui.sound import *; s = Speaker(); s.play(SoundEffect.HIT); s.start_ambience()"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_rockslide_is_named_and_shown_on_each_of_its_cells(board):
    board.play([Event(Kind.NOTE, "Rockslide", cells=((1, 1), (2, 1)))], board.stage.view)
    effects = max(watch(board, lambda: board.stage.effects[:]), key=len)
    assert [effect.words for effect in effects if isinstance(effect, Banner)] == ["Rockslide"]
    bursts = [effect for effect in effects if isinstance(effect, Burst)]
    assert [board.camera.geometry.cell_at(burst.place) for burst in bursts] == [(1, 1), (2, 1)]


def test_a_roll_with_no_callout_says_over_the_fighter_how_it_went(board):
    news = f"{board.stage.tokens['ss'].fighter.name} tries to get up"
    board.play([Event(Kind.NOTE, news, actor="ss", roll=Rolled(90, 100, Result.FAILURE))], board.stage.view)
    assert watch(board, lambda: board.stage.effects[0].words)[0] == "Tries to get up: fails"


def effects_of(board, event):
    board.play([event], board.stage.view)
    return [effect for effects in watch(board, lambda: board.stage.effects[:]) for effect in effects]


@pytest.mark.parametrize("calm", [False, True])
def test_a_lost_limb_is_named_and_darkens_the_field_unless_motion_is_reduced(board, calm):
    board.reduced_motion = calm
    seen = effects_of(
        board, Event(Kind.EFFECT, target="d", part="left-arm", callout="Maimed", moment=Moment.MAIMING)
    )
    assert {effect.words for effect in seen if isinstance(effect, Callout)} == {"Maimed · left arm"}
    assert any(isinstance(effect, Spotlight) for effect in seen) is not calm


def test_one_who_falls_drops_from_above(board):
    board.play([Event(Kind.EFFECT, actor="d", callout="Falls", moment=Moment.FALL)], board.stage.view)
    heights = watch(board, lambda: -board.stage.tokens["d"].nudge.y)
    assert heights == sorted(heights, reverse=True) and heights[0] > 50 and heights[-1] == 0


def test_fire_runs_down_its_cone_from_the_mouth(board):
    cone = ((5, 1), (3, 1), (4, 1))
    seen = effects_of(board, Event(Kind.CAST, actor="ss", target="d", cells=cone, moment=Moment.BREATH))
    burning = (board.camera.geometry.cell_at(effect.place) for effect in seen if isinstance(effect, Flame))
    assert in_turn(burning) == sorted(cone)
