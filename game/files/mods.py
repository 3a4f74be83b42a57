"""The user's own content and scenarios. A file that is broken is left out whole, and the rest still count."""

from __future__ import annotations

import logging
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from game.core.content import Content, slug
from game.core.ruleset import Ruleset
from game.files.campaign_content import campaign_rules, is_campaign_content, with_campaign
from game.files.content import extended, file_source, rules_of, shipped_content
from game.files.errors import BadFile, in_any_order, read_bytes
from game.files.file_names import file_stem
from game.files.folders import SCENARIOS, file_version, mods_folder, user_folder
from game.files.safe_write import write_safely
from game.files.yaml_reader.documents import Document, read_checked

YAML_SUFFIXES = (".yaml", ".yml")
LEFT_OUT = "Mods with these problems are left out until they are mended:"

_SCENARIO_FIELDS = ("title", "sides", "map", "diagram")


@dataclass
class Mods:
    content: dict[str, Content] = field(default_factory=dict)
    """By system, for those that a mod adds to. It includes the shipped content."""
    scenarios: dict[str, Path] = field(default_factory=dict)
    campaign: list[Document] = field(default_factory=list)
    """The files that add to the campaign."""
    problems: tuple[str, ...] = ()
    files: tuple[Path, ...] = ()

    @property
    def warning(self) -> tuple[str, ...]:
        """One line for a briefing, if any are broken."""
        return tuple(f"A broken mod is left out: {problem}" for problem in self.problems[:1])

    def problems_of(self, path: Path) -> list[str]:
        same = [file for file in self.files if file.resolve() == path.resolve()]
        return [problem for file in same for problem in self.problems if problem.startswith(f"{file}:")]

    def content_of(self, rules: Ruleset[Any, Any]) -> Content:
        return self.content.get(rules.id) or shipped_content(rules)

    @cached_property
    def campaign_content(self) -> Content:
        return self.campaign_with()

    def campaign_with(self, *more: Document) -> Content:
        return with_campaign(self.content_of(campaign_rules()), [*self.campaign, *more])

    def take(self, document: Document) -> None:
        if is_campaign_content(document):
            self.campaign_with(document)
            self.campaign += [] if document.minor_faults else [document]
            return
        if is_scenario(document):
            name = slug(document.path.stem)
            if rival := self.scenarios.get(name) or next(SCENARIOS.glob(f"*/{name}.yaml"), None):
                raise document.problem((), f'the id "{name}" is taken by {rival}. Rename the file.')
            self.scenarios[name] = document.path
            return
        rules = rules_of(document)
        content = extended(rules, self.content_of(rules), [file_source(document)])
        if not document.minor_faults:
            self.content[rules.id] = content


def is_scenario(document: Document) -> bool:
    return any(document.get(name) is not None for name in _SCENARIO_FIELDS)


def installed_mods(without: Path | None = None) -> Mods:
    """They are read again whenever one of their files has changed."""
    versions = []
    for folder in (mods_folder(), user_folder() / "scenarios"):
        for path in sorted(folder.rglob("*")):
            hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
            wanted = not hidden and not (without and without.resolve() == path.resolve())
            if path.suffix.lower() in YAML_SUFFIXES and wanted:
                versions.append((path, file_version(path)))
    return _read_mods(tuple(versions))


def check_content(document: Document) -> None:
    """Raises BadFile unless it would do as one more mod."""
    if is_campaign_content(document):
        installed_mods().campaign_with(document)
    else:
        rules = rules_of(document)
        extended(rules, playable_content(rules), [file_source(document)])


def install_mod(path: Path) -> Path:
    """Copy a file into the mods folder. Another of the same name that is there is never replaced."""
    target, data = mods_folder() / f"{file_stem(path.stem, 'mod')}.yaml", read_bytes(path)
    if target.exists() and read_bytes(target) != data:
        raise BadFile(f"{target}: another mod has this name. Rename one of them.")
    write_safely(target, data)
    return target


def playable_content(rules: Ruleset[Any, Any]) -> Content:
    """The shipped content as the user's mods add to it and change it."""
    return installed_mods().content_of(rules)


@lru_cache(maxsize=1)
def _read_mods(versions: tuple[tuple[Path, object], ...]) -> Mods:
    paths = [path for path, _ in versions]
    mods = Mods(files=tuple(paths))

    def read(path: Path) -> None:
        if path not in mods.scenarios.values():
            read_checked(path, mods.take)

    mods.problems = BadFile.of(in_any_order(paths, read, every=True)).problems
    if mods.problems:
        logging.getLogger("game").warning("%s\n%s", LEFT_OUT, "\n".join(mods.problems))
    return mods
