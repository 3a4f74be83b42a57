"""The reach lab's screen."""

from game.ui.lab.opening import open_lab

__all__ = ["open_lab"]
