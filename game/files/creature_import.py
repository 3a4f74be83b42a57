"""Reads an Encounter Generator export, and writes its creatures as a content file."""

from __future__ import annotations

import json
import re
import zlib
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any
from unicodedata import normalize

from pydantic import ValidationError

from game.core.content import Content, slug
from game.files.content import VERSION, extended, file_source, shipped_content
from game.files.errors import BadFile, head_of, read_json
from game.files.folders import mods_folder
from game.files.mods import installed_mods
from game.files.other_programs import refuse_other_programs
from game.files.safe_write import write_yaml
from game.files.yaml_reader.documents import LARGEST_FIGURE, Document
from game.files.yaml_reader.messages import faults_in
from game.files.yaml_reader.spelling import Speller
from game.rules.mythras import RULES
from game.rules.mythras.content.characters import Character
from game.rules.mythras.content.generator.creatures import Creature, enlist
from game.rules.mythras.content.generator.export import MOST_ENEMIES, Party
from game.rules.mythras.content.generator.ledger import Ledger

LARGEST_EXPORT = 4 * 2**20

_EXPORT_KEY = re.compile(r'"(enemies|party.?name|hit.?locations|combat.?styles|cult.?rank)"', re.IGNORECASE)


@dataclass(frozen=True)
class CreatureImport:
    target: Path
    fields: dict[str, Any]
    """Of the content file."""
    content: Content
    creatures: tuple[Creature, ...]
    remarks: tuple[str, ...]
    """About the whole party, and the enemies that are left out."""

    def sheet(self, creature: Creature) -> Character:
        return self.content.get(Character, creature.id)

    @property
    def notes(self) -> list[str]:
        """Everything that was not used or was assumed. What creatures share is said once."""
        owners: dict[str, list[str]] = {}
        for creature in self.creatures:
            for remark in creature.remarks:
                owners.setdefault(remark, []).append(creature.name)
        lines = [f"{_some_of(names)}: {remark}" for remark, names in owners.items()]
        return [*self.remarks, *lines]

    def write(self) -> None:
        write_yaml(self.target, self.fields)

    def install(self) -> None:
        """An export that was installed before is left as it is, with any changes made to it since."""
        if not self.target.exists():
            self.write()


def is_export(path: Path) -> bool:
    head = head_of(path, 2**16)
    return head.startswith("[") or (head.startswith(("{", "//", "/*")) and bool(_EXPORT_KEY.search(head)))


def read_export(path: Path, target: Path | None = None) -> CreatureImport:
    """Without a `target`, it is meant for the mods folder, under a name that only this export has."""
    refuse_other_programs(path)
    data = read_json(path, LARGEST_EXPORT)
    party, mark = _party(path, data), zlib.crc32(json.dumps(data).encode())
    plain = normalize("NFKD", party.party_name or party.enemies[0].name).encode("ascii", "ignore").decode()
    title = slug(plain)[:40] or "enemies"
    target = target or mods_folder() / "imported" / f"{title}-{mark:08x}.yaml"
    ledger = Ledger(shipped_content(RULES), installed_mods(without=target).content_of(RULES))
    ledger.leave_out("Party features", (f"{each.name}: {each.feature}" for each in party.additional_features))
    ledger.leave_out("Party fields", party.others)
    remarks = ledger.remarks
    creatures = [enlist(enemy, ledger) for enemy in party.enemies]
    remarks += [f"{each.name}: {remark}" for each in creatures if not each.id for remark in each.remarks]
    if not any(each.id for each in creatures):
        raise BadFile(*(f"{path}: {remark}" for remark in remarks))
    order = [kind.section for kind in RULES.sections if kind.section in ledger.sections]
    fields: dict[str, Any] = {"version": VERSION, "rules": RULES.id}
    fields |= {section: ledger.sections[section] for section in order}
    content = extended(RULES, ledger.stock, [file_source(Document(path, fields))])
    return CreatureImport(
        target, fields, content, tuple(each for each in creatures if each.id), tuple(remarks)
    )


def _party(path: Path, data: Any) -> Party:
    if not isinstance(data, dict | list):
        raise BadFile(f"{path}: this is not an Encounter Generator export, which is a list of enemies")
    if isinstance(data, list) or "hit_locations" in data:
        data = {"enemies": data if isinstance(data, list) else [data]}
    enemies = data.get("enemies")
    if isinstance(enemies, list) and not 0 < len(enemies) <= MOST_ENEMIES:
        raise BadFile(f"{path}: it has {len(enemies):,} enemies; the limit is from 1 to {MOST_ENEMIES}")
    if isinstance(enemies, list) and isinstance(enemies[0], dict) and "owner" in enemies[0]:
        raise BadFile(f"{path}: this is the generator’s index. Generate some enemies, and save their JSON.")
    speller = Speller(LARGEST_FIGURE)
    data = speller.respell(Party, data)
    faults = list(speller.minor_faults)
    try:
        party = Party.model_validate(data)
    except ValidationError as error:
        faults += faults_in(Party, error)
    if faults:
        raise BadFile(*(f"{path}: {_spoken(place)}{cause}" for place, cause in faults))
    return party


def _spoken(place: tuple[str | int, ...]) -> str:
    """As in "enemies 2, hit_locations 5: ", counting from 1."""
    steps = [f"{name} {n + 1}" for name, n in pairwise(place) if isinstance(n, int)]
    return ", ".join(steps) + ": " if steps else ""


def _some_of(names: list[str]) -> str:
    return " and ".join(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} others"
