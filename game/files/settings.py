"""What the player has chosen, kept from one launch to the next."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from game.files import key_bindings
from game.files.folders import user_folder
from game.files.safe_write import write_safely
from game.files.yaml_reader.documents import Document, read_document

_Key = Annotated[str, BeforeValidator(lambda key: str(key) if type(key) is int else key)]


Scrolling = Literal["auto", "zoom", "pan"]

_EARNED = ("won", "lessons_done")


class Settings(BaseModel):
    version: Literal[1] = 1
    interface_scale: Annotated[int, Field(ge=100, le=300)] | Literal["auto"] = "auto"
    """In per cent, as far as the window has room. "auto" grows with the window."""
    full_screen: bool = False
    speed: Annotated[int, Field(ge=1, le=8)] = 1
    """How many times faster than usual blows and moves are shown."""
    scrolling: Scrolling = "auto"
    """What scrolling does to a map. With "auto" a wheel zooms it, and a trackpad moves it."""
    reduced_motion: bool = False
    effects_volume: Annotated[int, Field(ge=0, le=100)] = 75
    ambience_volume: Annotated[int, Field(ge=0, le=100)] = 50
    choose_details: bool = False
    """Ask for the weapon, the facing and the like, rather than take the suggestion."""
    stars: bool = True
    """Mark the suggested action or answer."""
    overlays: list[str] = Field(default_factory=lambda: ["reach", "engagement"])
    legend: bool = Field(default=True, exclude=True)
    """The first release wrote this for everybody, so it is accepted but pins nothing."""
    pin_legend: bool = False
    log: bool = False
    sheet: bool = False
    """Whether each of these three panels is pinned open."""
    keys: Annotated[dict[str, _Key], AfterValidator(key_bindings.checked)] = Field(default_factory=dict)
    """By command, for those that have not their usual key."""
    won: list[str] = Field(default_factory=list)
    """The scenarios won against the computer."""
    lessons_done: list[str] = Field(default_factory=list)
    lesson_offered: bool = False
    """Whether the first launch has offered the first lesson."""


def settings_path() -> Path:
    return user_folder() / "settings.yaml"


def read_settings() -> Settings:
    path = settings_path()
    if not path.exists():
        return Settings()
    return settings_in(read_document(path))


def settings_in(document: Document) -> Settings:
    document.refuse_newer_than(Settings().version)
    return document.validate(Settings, document.data)


def write_settings(settings: Settings) -> None:
    write_safely(settings_path(), yaml.safe_dump(settings.model_dump(), sort_keys=False).encode())


def keep_changes(before: Settings, after: Settings) -> None:
    """Write only what this window has changed, since another may have written since it read the file."""
    kept = read_settings()
    changes = {name: value for name, value in after if value != getattr(before, name)}
    for name in changes.keys() & _EARNED:
        changes[name] = list(dict.fromkeys([*getattr(kept, name), *changes[name]]))
    if "keys" in changes:
        changes["keys"] = key_bindings.merged(kept.keys, before.keys, after.keys)
    write_settings(kept.model_copy(update=changes))
