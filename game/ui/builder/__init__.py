"""The skirmish builder."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from game.files.builder_files import last_draft_path
from game.files.errors import BadFile
from game.rules import SYSTEMS, ruleset
from game.skirmish.draft_reader import read_draft
from game.skirmish.matchmaking import quick_draft
from game.ui.app import App
from game.ui.builder.draft_editor import DraftEditor
from game.ui.builder.scene import BuilderScene

__all__ = ["open_builder"]


def open_builder(app: App) -> None:
    """With what was last in it, or else with a fair fight to start from."""
    draft = None
    if last_draft_path().exists():
        try:
            draft = read_draft(last_draft_path())
        except BadFile as problem:
            kept = last_draft_path().replace(last_draft_path().with_suffix(".old.yaml"))
            app.notify(f"{problem}\nThe builder starts afresh, and that file is kept as {kept.name}.")
    draft = draft or replace(quick_draft(Random(2), ruleset(next(iter(SYSTEMS)))), title="My skirmish")
    app.push(BuilderScene(DraftEditor(app, draft), remembered=True))
