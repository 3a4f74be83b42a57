"""Lesson files: a scenario, and the steps that lead a newcomer through it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from game.core.content import slug, unknown
from game.core.setup import Setup
from game.files.folders import LESSONS
from game.files.scenario.reader import read_scenario
from game.files.yaml_reader.documents import Document, Place, read_document
from game.files.yaml_reader.spelling import field_in
from game.match.lesson import LessonStep, Script, Tutor
from game.rules import ruleset


class Teaching(Script):
    """What a lesson adds to a scenario. Its own `dice` and `foes` play before the first step."""

    summary: str
    overlays: tuple[Literal["reach", "engagement", "cover"], ...] = ("reach", "engagement")
    steps: Annotated[list[LessonStep], Field(min_length=1)]


@dataclass(frozen=True)
class Lesson:
    setup: Setup
    teaching: Teaching

    @property
    def id(self) -> str:
        return self.setup.scenario

    def tutor(self) -> Tutor:
        return Tutor(self.setup, self.teaching, self.teaching.steps)


@dataclass(frozen=True)
class Listing:
    path: Path
    title: str
    summary: str
    system: str


class _Cover(BaseModel):
    title: str
    summary: str
    rules: str


def lesson_paths() -> list[Path]:
    """In the order in which they are taken."""
    return sorted(LESSONS.glob("*.yaml"))


def lesson_listings() -> list[Listing]:
    """Enough of each lesson for a menu, without reading its map."""
    listings = []
    for path in lesson_paths():
        document = read_document(path)
        cover = document.validate(_Cover, document.data)
        listings.append(Listing(path, cover.title, cover.summary, ruleset(cover.rules).title))
    return listings


def load_lesson(path: Path) -> Lesson:
    return read_lesson(read_document(path))


def read_lesson(document: Document) -> Lesson:
    own = {key: value for key, value in document.data.items() if field_in(Teaching.model_fields, str(key))}
    teaching = document.validate(Teaching, own)
    scenario = {key: value for key, value in document.data.items() if key not in own}
    setup = read_scenario(replace(document, data=scenario), modded=False)  # A mod would upset the script.
    fighters = [entrant.id for entrant in setup.entrants]
    for index, step in enumerate(teaching.steps):
        if step.who and slug(step.who) not in fighters:
            raise document.problem(("steps", index, "who"), unknown("fighter", step.who, fighters))
        if step.at and step.at not in setup.board:
            raise document.problem(("steps", index, "at"), f"{list(step.at)} is not on the map")
    if teaching.steps[-1].do:
        last = ("steps", len(teaching.steps) - 1)
        raise document.problem(last, 'the last step leads on to the next lesson, so it can have no "do"')
    return Lesson(setup, teaching)


def rehearse(document: Document) -> Lesson:
    """Read a lesson and play it through, to be sure that the rules bear out its script and its words."""
    lesson = read_lesson(document)
    tutor = lesson.tutor()
    scripted: Place = ("dice",)
    for index, step in enumerate(tutor.steps):
        tutor.advance()
        if tutor.unplayed:
            raise document.problem(scripted, f"the rules never ask for {', '.join(tutor.unplayed)}")
        if unborne := tutor.unlogged:
            raise document.problem(("steps", index, "logged"), f'the log has not said "{unborne[0]}" by now')
        option = tutor.wanted
        if step.do and not option:
            raise document.problem(("steps", index, "do"), f'"{step.do}" is never on offer at this step')
        tutor.turn_page()
        if option:
            scripted = ("steps", index)
            tutor.timeline.answer(option.id)
    return lesson
