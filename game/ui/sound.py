"""Sound effects and ambience. With no sound device, everything here does nothing."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from functools import cache

import pygame

from game.files.folders import ASSETS

SOUNDS = ASSETS / "sound"
AMBIENCE = "wind"

_FADE_MS = 900
_STDERR = 2


class SoundEffect(StrEnum):
    STEP = "step"
    SWING = "swing"
    CLASH = "clash"
    BLOCK = "block"
    HIT = "hit"
    BOW = "bow"
    SPELL = "spell"
    HEAL = "heal"
    EFFECT = "effect"
    FALL = "fall"
    ROUND = "round"
    HORN = "horn"
    CLICK = "click"


class Speaker:
    """Volumes run from 0 to 1. The device is opened only when there is something to hear."""

    def __init__(self, effects: float = 0.8, ambience: float = 0.4) -> None:
        self._effects, self._ambience = effects, ambience
        self._outdoors = self._looping = False

    def set_volumes(self, effects: float, ambience: float) -> None:
        self._effects, self._ambience = effects, ambience
        self._update_ambience()

    def play(self, effect: SoundEffect) -> None:
        if self._effects > 0 and (sound := _load(effect)):
            sound.set_volume(self._effects)
            sound.play()

    def start_ambience(self) -> None:
        self._outdoors = True
        self._update_ambience()

    def stop_ambience(self) -> None:
        self._outdoors = False
        self._update_ambience()

    def _update_ambience(self) -> None:
        wanted = self._outdoors and self._ambience > 0
        if (wanted or self._looping) and (wind := _load(AMBIENCE)):
            wind.set_volume(self._ambience)
            if not wanted:
                wind.fadeout(_FADE_MS)
            elif not self._looping:
                wind.play(loops=-1, fade_ms=_FADE_MS)
            self._looping = wanted


@cache
def _load(name: str) -> pygame.mixer.Sound | None:
    try:
        return pygame.mixer.Sound(SOUNDS / f"{name}.wav") if _has_device() else None
    except (pygame.error, OSError):
        return None


@cache
def _has_device() -> bool:
    try:
        with _stderr_silenced():
            pygame.mixer.init()
    except (pygame.error, NotImplementedError):
        return False
    return True


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """ALSA prints a page of complaints straight to the terminal when it finds no card."""
    try:
        terminal = os.dup(_STDERR)
    except OSError:
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STDERR)
    try:
        yield
    finally:
        os.dup2(terminal, _STDERR)
        os.close(terminal)
        os.close(nowhere)
