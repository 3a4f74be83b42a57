"""Spearwall's Python interface. Importing it opens no window and does not import pygame."""

from game.api import Match, load, start
from game.campaign.run import Run, campaign, load_campaign
from game.files.errors import BadFile

__all__ = ["BadFile", "Match", "Run", "campaign", "load", "load_campaign", "start"]
