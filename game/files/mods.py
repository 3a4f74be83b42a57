"""The user's own content and scenarios. A file that is broken is left out whole, and the rest still count."""

from __future__ import annotations

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from game.core.content import Content, normalized, slug
from game.core.ruleset import Ruleset
from game.files.campaign_content import campaign_rules, is_campaign_content, with_campaign
from game.files.content import extended, fighters_in, file_source, rules_of, shipped_content
from game.files.errors import BadFile, in_any_order, read_bytes
from game.files.file_names import file_stem
from game.files.folders import SCENARIOS, file_version, mods_folder, user_folder
from game.files.safe_write import write_safely
from game.files.yaml_reader.documents import Document, read_checked, read_unchecked

YAML_SUFFIXES = (".yaml", ".yml")
LEFT_OUT = "Mods with these problems are left out until they are mended:"

_SCENARIO_FIELDS = ("sides", "teams", "map", "diagram")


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
        if is_party(document):
            raise document.problem((), "this is a party, not a mod. Drop it on the window to keep it.")
        rules = rules_of(document)
        content = extended(rules, self.content_of(rules), [file_source(document)])
        if awaited := sorted(document.guessed and document.guessed & self._ids_beside(document.path)):
            raise document.problem((), f'it needs "{awaited[0]}", from a mod that is left out')
        if not document.minor_faults:
            self.content[rules.id] = content

    def _ids_beside(self, path: Path) -> set[str]:
        """What other mods for the same system add. Nothing stands in for these, even before they are read."""
        rules = self._ids[path][0]
        return {
            key for other, (its, ids) in self._ids.items() if other != path and its == rules for key in ids
        }

    @cached_property
    def _ids(self) -> dict[Path, tuple[str, set[str]]]:
        found = {path: ("", set[str]()) for path in self.files}
        for path in self.files:
            with suppress(BadFile):
                document = read_unchecked(path)
                sections = (each for each in document.data.values() if isinstance(each, dict))
                if not (is_scenario(document) or is_party(document)):
                    found[path] = (
                        rules_of(document).id,
                        {normalized(key) for each in sections for key in each},
                    )
        return found


def is_scenario(document: Document) -> bool:
    """A title alone makes it one, unless it has fighters or gear of its own."""
    own = fighters_in(document) is not None or document.has("party", "weapons")
    return document.has(*_SCENARIO_FIELDS) or (document.has("title") and not own)


def is_party(document: Document) -> bool:
    """A content file has its fighters by id, and a scenario has them under its sides."""
    listed = document.has("party", "party name") or isinstance(fighters_in(document), list | str)
    return listed and not is_scenario(document)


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
