"""Lesson files: a scenario, and the steps that lead a newcomer through it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from game.core.content import field_in, slug, unknown
from game.core.setup import Setup
from game.files.folders import LESSONS
from game.files.scenario.reader import read_scenario
from game.files.yaml_reader.documents import Document, Place, read_document
from game.match.lesson import LessonStep, Script, Tutor
from game.rules import ruleset


class LessonSpec(Script):
    """What a lesson adds to a scenario. Its own `dice` and `foes` play before the first step."""

    summary: str
    overlays: tuple[Literal["reach", "engagement", "cover"], ...] = ("reach", "engagement")
    steps: Annotated[list[LessonStep], Field(min_length=1)]


@dataclass(frozen=True)
class Lesson:
    setup: Setup
    spec: LessonSpec

    @property
    def id(self) -> str:
        return self.setup.scenario

    def tutor(self) -> Tutor:
        return Tutor(self.setup, self.spec, self.spec.steps)


@dataclass(frozen=True)
class LessonListing:
    path: Path
    title: str
    summary: str
    system: str


class _MenuFields(BaseModel):
    title: str
    summary: str
    rules: str


def lesson_paths() -> list[Path]:
    """In the order in which they are taken."""
    return sorted(LESSONS.glob("*.yaml"))


def lesson_listings() -> list[LessonListing]:
    """Enough of each lesson for a menu, without reading its map."""
    listings = []
    for path in lesson_paths():
        document = read_document(path)
        fields = document.validate(_MenuFields, document.data)
        listings.append(LessonListing(path, fields.title, fields.summary, ruleset(fields.rules).title))
    return listings


def load_lesson(path: Path) -> Lesson:
    return read_lesson(read_document(path))


def read_lesson(document: Document) -> Lesson:
    own = {key: value for key, value in document.data.items() if field_in(LessonSpec.model_fields, str(key))}
    spec = document.validate(LessonSpec, own)
    scenario = {key: value for key, value in document.data.items() if key not in own}
    setup = read_scenario(replace(document, data=scenario), modded=False)  # A mod would upset the script.
    fighters = [entrant.id for entrant in setup.entrants]
    for index, step in enumerate(spec.steps):
        if step.who and slug(step.who) not in fighters:
            raise document.problem(("steps", index, "who"), unknown("fighter", step.who, fighters))
        if step.at and step.at not in setup.board:
            raise document.problem(("steps", index, "at"), f"{list(step.at)} is not on the map")
    if spec.steps[-1].do:
        last = ("steps", len(spec.steps) - 1)
        raise document.problem(last, 'the last step leads on to the next lesson, so it can have no "do"')
    return Lesson(setup, spec)


def play_through(document: Document) -> Lesson:
    """Read a lesson and play it through, to be sure that the rules bear out its script and its words."""
    lesson = read_lesson(document)
    tutor = lesson.tutor()
    scripted: Place = ("dice",)
    for index, step in enumerate(tutor.steps):
        tutor.advance()
        if tutor.unplayed:
            raise document.problem(scripted, f"the rules never ask for {', '.join(tutor.unplayed)}")
        if missing := tutor.unlogged:
            raise document.problem(("steps", index, "logged"), f'the log has not said "{missing[0]}" by now')
        option = tutor.wanted
        if step.do and not option:
            raise document.problem(("steps", index, "do"), f'"{step.do}" is never on offer at this step')
        tutor.turn_page()
        if option:
            scripted = ("steps", index)
            tutor.give(option.id)
    return lesson
