"""The replay viewer. It shows what a record holds, and asks the rules only for overlays."""

from __future__ import annotations

from pathlib import Path

from game.api import Match
from game.files.saves.records import blaming, read_record
from game.ui.app import App
from game.ui.replay.scene import ReplayScene

__all__ = ["open_replay", "watch"]


def open_replay(app: App, path: Path) -> None:
    """Show a file over the present scene, to which closing it returns."""
    record = read_record(path)
    with blaming(path):
        scene = ReplayScene(app, record, record.setup.restore(), path)
    app.push(scene)


def watch(app: App, match: Match) -> None:
    """Play back the battle that is on the screen, from its start."""
    scene = ReplayScene(app, match.record(), match.setup, Path(match.setup.title))
    scene.playback.play_or_pause()
    app.push(scene)
