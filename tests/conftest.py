import gc
import os
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from unittest.mock import Mock

import pytest
from hypothesis import settings

from game.files import tiled

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

pytest.register_assert_rewrite("tests.support")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def long_lived_process():
    """The game keeps four maps and sweeps all memory before a battle, too slow for a thousand tests."""
    gc.collect()
    gc.freeze()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tiled, "_shipped_report", cache(tiled._shipped_report.__wrapped__))
        patch.setattr("game.ui.battle.scene.gc", Mock(spec=gc))
        yield


@pytest.fixture(autouse=True)
def own_user_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SPEARWALL_HOME", str(tmp_path / "home"))


class _WaitedFor(ThreadPoolExecutor):
    def submit(self, job, _pause):
        future = super().submit(job, lambda: None)
        wait([future])
        return future


@pytest.fixture(autouse=True)
def autosave_in_step(monkeypatch):
    """Each write is over within the frame that began it, so that no test depends on its timing."""
    with _WaitedFor(max_workers=1) as thread:
        monkeypatch.setattr("game.files.saves.writer.THREAD", thread)
        yield
