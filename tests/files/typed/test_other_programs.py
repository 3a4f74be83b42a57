"""A character sheet from another program is refused by name. These are written for the tests."""

import json
from itertools import product

import pytest

from game.cli import main
from game.files.file_kinds import FileKind, file_kind

ACTOR = {
    "name": "Ash",
    "type": "character",
    "img": "a.png",
    "system": {},
    "items": [{"system": {"rules": []}}],
}
SHEETS = {
    "actor.json": (ACTOR | {"prototypeToken": {}}, "Foundry VTT actor"),
    "old-actor.json": (
        {"name": "Ash", "type": "npc", "data": {}, "token": {}, "items": []},
        "Foundry VTT actor",
    ),
    "actors.json": ([ACTOR | {"prototypeToken": {}}], "Foundry VTT actor"),
    "roll20.json": ({"schema_version": 3, "character": {"name": "Ash", "attribs": []}}, "Roll20 character"),
    "beyond.json": (
        {"success": True, "data": {"baseHitPoints": 9, "bonusStats": []}},
        "D&D Beyond character",
    ),
    "pathbuilder.json": ({"success": True, "build": {"ancestry": "Elf", "keyability": "dex"}}, "Pathbuilder"),
    "monster.json": (
        [{"name": "Orc", "armor_class": 13, "hit_points": 15}],
        "stat block from another program",
    ),
    "grounds.xml": ('<?xml version="1.0"?>\n<root version="4.1">\n<character/></root>', "Fantasy Grounds"),
    "sheet.pdf": ("%PDF-1.7\n", "a PDF"),
    "misnamed.yaml": ("%PDF-1.7\n", "a PDF"),
    "sheet.xlsx": ("PK\x03\x04", "a spreadsheet"),
    "sheet.html": ("<!DOCTYPE html><html></html>", "a web page"),
}
COMMANDS = [
    "check",
    "import",
    "log",
    "simulate",
    "simulate broken-ford --party",
    "simulate broken-ford --map",
]


def written(folder, name):
    sheet, _ = SHEETS[name]
    (folder / name).write_text(sheet if isinstance(sheet, str) else json.dumps(sheet, indent=1))
    return str(folder / name)


@pytest.mark.parametrize(
    ("command", "name"), [*product(COMMANDS[:1], SHEETS), *product(COMMANDS[1:], ("actor.json", "sheet.pdf"))]
)
def test_a_command_says_what_it_seems_to_be_and_what_to_do(tmp_path, capsys, command, name):
    assert main([*command.split(), written(tmp_path, name)]) == 2
    (problem,) = capsys.readouterr().err.splitlines()
    assert "seems to be" in problem and SHEETS[name][1] in problem and "party file" in problem


def test_an_export_whose_creature_has_the_same_keys_is_still_an_export(tmp_path):
    (path := tmp_path / "orc.json").write_text(
        '[{"stats": [{"STR": 9}, {"DEX": 9}, {"CON": 9}], "hit_locations": []}]'
    )
    assert file_kind(path) is FileKind.EXPORT
