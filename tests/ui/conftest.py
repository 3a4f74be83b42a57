from unittest.mock import Mock

import pytest

from game.ui.battle.scene import BattleScene
from game.ui.board import BoardView


@pytest.fixture
def panels_only(monkeypatch):
    """The map is not painted and nothing is saved, which are most of what a battle's scene costs."""
    monkeypatch.setattr(BoardView, "draw", lambda *_: None)
    monkeypatch.setattr(BattleScene, "_overlay_data", lambda *_: None)
    monkeypatch.setattr(BattleScene, "_freeze", lambda _: None)
    monkeypatch.setattr("game.ui.battle.scene.Autosave", Mock())
