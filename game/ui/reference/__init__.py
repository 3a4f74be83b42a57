"""The rules pages of the manual, inside the game."""

from __future__ import annotations

from game.files.rulebooks import Topic
from game.rules import SYSTEMS
from game.ui.app import App
from game.ui.reference.dialog import ReferenceDialog


def open_reference(app: App, term: str | Topic = "", rules: str | None = None) -> None:
    """Open at a term, or search for it. With none, offer the terms on screen, the one pointed at first."""
    if app.scenes and isinstance(app.scene, ReferenceDialog):
        return
    glossary = app.canvas.glossary
    system = rules or glossary.system or SYSTEMS[0]
    terms = [*glossary.topics_pointed_at(app.inputs), *reversed(glossary.seen)]
    on_screen = terms if system == glossary.system else []
    app.attempt(lambda: app.push(ReferenceDialog(app, system, term, on_screen)))
