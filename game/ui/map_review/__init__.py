"""What another game's map was taken for, shown before a fight so that it can be corrected."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path

from game.ui.app import App
from game.ui.map_review.review import MapReview
from game.ui.map_review.scene import MapReviewScene


def review_map(
    app: App, path: Path, label: str, then: Callable[[], object], assign: Mapping[str, str] | None
) -> None:
    """A map about which nothing was guessed goes straight on."""
    review = MapReview(path, assign or {})
    if review.report.needs_review:
        app.push(MapReviewScene(app, review, label, then))
    else:
        then()
