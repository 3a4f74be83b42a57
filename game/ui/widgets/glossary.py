"""The rules' terms in one frame: which are on screen, and what each widget is about."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from game.files.rulebooks import Mention, Topic, rulebook
from game.ui.widgets.input_state import InputState


@dataclass
class Glossary:
    system: str = ""
    """Without one, no word is a term."""
    look_up: Callable[[Topic], object] = id
    seen: list[Topic] = field(default_factory=list)
    """In the order of drawing."""
    subjects: dict[str, Topic] = field(default_factory=dict)
    """By the name of a widget."""

    def mentions(self, words: str) -> tuple[Mention, ...]:
        return rulebook(self.system).mentions(words) if self.system else ()

    def topic_of(self, *wordings: str) -> Topic | None:
        """The first term in any of these."""
        return next((mention.topic for words in wordings for mention in self.mentions(words)), None)

    def topics_pointed_at(self, inputs: InputState) -> list[Topic]:
        """What the widget under the keyboard or the mouse is about, and then the other terms of its tip."""
        spot = inputs.spot(inputs.focused or inputs.hovered)
        if not spot:
            return []
        wordings = (spot.tip.title, spot.tip.body, spot.tip.warning) if spot.tip else ()
        topics = [self.subjects.get(spot.name), *(m.topic for w in wordings for m in self.mentions(w))]
        return list(dict.fromkeys(filter(None, topics)))
