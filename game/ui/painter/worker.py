"""Turning a layout into a JPEG, here or as a process of its own."""

from __future__ import annotations

import io
import os
import sys
from pathlib import Path

from game.files.layouts.layout import Layout
from game.files.safe_write import write_safely
from game.ui.painter.picture import paint
from game.ui.painter.site import Site

_QUALITY = 85
_NICENESS = 5


def write_picture(path: Path, layout: Layout) -> None:
    encoded = io.BytesIO()
    paint(Site(layout)).save(encoded, "JPEG", quality=_QUALITY, subsampling=0, optimize=True)
    write_safely(path, encoded.getvalue())


def work() -> None:
    """Paint the layout that is on standard input as JSON, into the file that is the one argument."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    write_picture(Path(sys.argv[1]), Layout.model_validate_json(sys.stdin.buffer.read()))
