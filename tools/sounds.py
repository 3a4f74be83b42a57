"""Synthesises the sound effects and the ambience into assets/sound: python tools/sounds.py"""

from __future__ import annotations

import argparse
import wave
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 22_050
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sound"
LOOP = "wind"


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hiss(seconds: float, pitch: float, octaves: float = 1) -> Signal:
    """Noise in a band about `pitch`. It is filtered as a whole, so its end runs on into its start."""
    count = len(clock(seconds))
    white = np.random.default_rng(zlib.crc32(f"{seconds}/{pitch}".encode())).standard_normal(count)
    band = np.exp(-((np.log2((np.fft.rfftfreq(count, 1 / RATE) + 1) / pitch) / octaves) ** 2))
    noise = np.fft.irfft(np.fft.rfft(white) * band, count)
    return np.asarray(noise / np.abs(noise).max())


def tone(seconds: float, pitch: float, to: float | None = None) -> Signal:
    pitches = np.geomspace(pitch, to or pitch, len(clock(seconds)))
    return np.asarray(np.sin(2 * np.pi * np.cumsum(pitches) / RATE))


def struck(signal: Signal, decay: float) -> Signal:
    """Loud at once, then dying away by a factor of e every `decay` seconds."""
    time = np.arange(len(signal)) / RATE
    return np.asarray(signal * np.minimum(time / 0.002, 1) * np.exp(-time / decay))


def swelled(signal: Signal, sharpness: float = 2) -> Signal:
    return np.asarray(signal * np.abs(np.sin(np.linspace(0, np.pi, len(signal)))) ** sharpness)


def mixed(*parts: tuple[float, Signal]) -> Signal:
    """Each signal from its own starting time."""
    whole = np.zeros(max(round(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        whole[round(start * RATE) :][: len(part)] += part
    return whole


def thud(pitch: float, decay: float, grit: float) -> Signal:
    seconds = 6 * decay
    return struck(tone(seconds, pitch, pitch * 0.6), decay) + struck(hiss(seconds, grit, 1.3), decay / 2)


def ring(pitch: float, decay: float, partials: tuple[float, ...] = (1, 2, 3)) -> Signal:
    overtones = (
        struck(tone(5 * decay, pitch * partial), decay / partial**0.5) / partial for partial in partials
    )
    return mixed(*((0, overtone) for overtone in overtones))


def brass(seconds: float, pitch: float) -> Signal:
    harmonics = (swelled(tone(seconds, pitch * n * 0.99, pitch * n), 0.3 * n) / n**1.2 for n in range(1, 8))
    return mixed(*((0, harmonic) for harmonic in harmonics))


def wind() -> Signal:
    seconds = 12
    phase = 2 * np.pi * clock(seconds) / seconds
    gusts = 0.6 + 0.25 * np.sin(phase) + 0.15 * np.sin(3 * phase + 1)
    return np.asarray(hiss(seconds, 260, 1.4) * gusts + 0.22 * hiss(seconds, 1100, 0.9) * gusts**3)


RECIPES: dict[str, tuple[float, Callable[[], Signal]]] = {
    "step": (0.16, lambda: thud(120, 0.02, 700)),
    "swing": (0.35, lambda: mixed((0, swelled(hiss(0.14, 1700), 3)), (0.05, swelled(hiss(0.16, 700), 3)))),
    "clash": (
        0.5,
        lambda: mixed((0, ring(1320, 0.11, (1, 1.47, 2.09, 2.76, 4.07))), (0, thud(400, 0.015, 4500))),
    ),
    "block": (0.5, lambda: mixed((0, thud(230, 0.035, 1100)), (0, 0.5 * ring(410, 0.03, (1, 1.6, 2.4))))),
    "hit": (0.7, lambda: mixed((0, thud(130, 0.055, 500)), (0.01, 0.6 * struck(hiss(0.2, 2300), 0.03)))),
    "bow": (
        0.45,
        lambda: mixed((0, ring(170, 0.05, (1, 2, 3, 4, 5))), (0.03, 0.5 * swelled(hiss(0.25, 3200)))),
    ),
    "spell": (0.35, lambda: swelled(tone(0.6, 330, 1320) + tone(0.6, 497, 1990) + hiss(0.6, 4000))),
    "heal": (0.3, lambda: mixed((0, ring(523, 0.12)), (0.09, ring(659, 0.12)), (0.18, ring(784, 0.14)))),
    "effect": (0.25, lambda: mixed((0, ring(587, 0.06)), (0.07, ring(880, 0.09)))),
    "fall": (0.7, lambda: mixed((0, thud(90, 0.08, 300)), (0.13, 0.5 * thud(110, 0.05, 1500)))),
    "round": (0.45, lambda: mixed((0, 0.7 * thud(100, 0.09, 200)), (0.2, thud(85, 0.13, 180)))),
    "horn": (0.4, lambda: mixed((0, brass(0.35, 196)), (0.32, brass(1.1, 294)))),
    "click": (0.18, lambda: thud(900, 0.008, 2500)),
    LOOP: (0.22, wind),
}
"""Each sound's peak, as a share of full scale, and how it is made."""


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (peak, recipe) in RECIPES.items():
        signal = recipe()
        if name != LOOP:
            signal[-200:] *= np.linspace(1, 0, 200)
        samples = np.round(signal / np.abs(signal).max() * peak * 32767).astype("<i2")
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(samples.tobytes())


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    write_sounds(FOLDER)
