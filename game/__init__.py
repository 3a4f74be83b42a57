"""Spearwall's Python interface. Importing it opens no window and does not import pygame."""

from game.api import Match, load, start
from game.files.errors import BadFile

__all__ = ["BadFile", "Match", "load", "start"]
