"""Which release of the game this is."""

from __future__ import annotations

from importlib.metadata import PackageNotFoundError, version


def release() -> str:
    try:
        return version("spearwall")
    except PackageNotFoundError:  # A checkout, run as `python -m game`.
        return "(not installed)"
