"""YAML as people type and save it."""

import codecs

import pytest

from game.core.dice import Formula
from game.files.errors import BadFile
from game.files.scenario.reader import load_scenario

DUEL = """\
title: Duel
rules: mythras
diagram: |
  ......
  ......
content:
  weapons:
    war-fork: {like: longspear, damage: 1d8+1, reach: very-long}
  fighters:
    guard:
      like: spearman
      skills: {evade: 65}
      weapons: [war-fork, short-bow]
      armor: {chest: mail}
      natural_armor: {head: 2}
sides:
  - name: Watch
    heroes: true
    objective: {kind: survive, rounds: 3}
    fighters:
      - {is: guard, name: Zoë, at: [0, 1]}
  - name: Thieves
    fighters:
      - {is: cutthroat, count: 2}
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "duel.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_scenario(tmp_path / "duel.yaml")

    return read


@pytest.fixture
def problems(read, tmp_path):
    def problems(text):
        with pytest.raises(BadFile) as refusal:
            read(text)
        return [problem.removeprefix(str(tmp_path / "duel.yaml")) for problem in refusal.value.problems]

    return problems


def typed(*changes):
    text = DUEL
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def assert_is_the_duel(setup):
    guard, sheet = setup.entrants[0], setup.entrants[0].profile
    assert (setup.title, setup.board.width, len(setup.entrants)) == ("Duel", 6, 3)
    assert (guard.name, guard.cell, guard.hero) == ("Zoë", (0, 1), True)
    assert (setup.sides[0].objective.kind, setup.sides[0].objective.rounds) == ("survive", 3)
    assert [weapon.id for weapon in sheet.weapons] == ["war-fork", "short-bow"]
    assert (sheet.weapons[0].damage, str(sheet.weapons[0].reach)) == (Formula.parse("1d8+1"), "Very Long")
    assert (sheet.skill("evade"), sheet.worn["chest"].id, sheet.hide) == (65, "mail", {"head": 2})


SAVED = {
    "UTF-8": DUEL.encode(),
    "BOM": DUEL.encode("utf-8-sig"),
    "Windows' own code page": DUEL.encode("cp1252"),
    "CRLF": DUEL.replace("\n", "\r\n").encode(),
    "CR": DUEL.replace("\n", "\r").encode(),
    "Notepad's Unicode": codecs.BOM_UTF16_LE + DUEL.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + DUEL.encode("utf-16-be"),
    "UTF-16 with no mark": DUEL.encode("utf-16-le"),
    "accents apart from their letters": DUEL.replace("ë", "e\N{COMBINING DIAERESIS}").encode(),
    "spaces that do not break": DUEL.replace("  ", "\N{NO-BREAK SPACE} ").encode(),
    "copied from a chat": f"```yaml\n{DUEL}```\n".encode(),
    "document marks": f"---\n{DUEL}...\n".encode(),
    "an empty last document": f"{DUEL}---\n".encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_reads_the_same_however_it_is_saved(read, way):
    assert_is_the_duel(read(SAVED[way]))


@pytest.mark.parametrize(
    "changes",
    [
        ("title:", "Title:", "rules: mythras", "RULES: Mythras", "sides:", "Sides:", "weapons:", "Weapons:"),
        ("like: spearman", "Like: SPEARMAN", "evade", "Evade", "chest: mail", "Chest: Mail"),
        ("kind: survive", "Kind: Survive", "is: guard", "Is: Guard", "heroes: true", "heroes: Yes"),
        ("longspear", "Long Spear", "short-bow", "Shortbow", "[war-fork,", "[War Fork,"),
        ("    war-fork:", "    War Fork:"),
        ("very-long", "Very Long"),
        ("very-long", "VL"),
        ("armor", "armour"),
        ("natural_armor", "Natural Armour"),
        ("like: spearman", "like: spearman\n      name:"),
        ("65", "65%"),
        ("65", "65 %"),
        ("65", "065"),
        ("65", '"65"'),
        ("1d8+1", "1D8 + 1"),
        ("1d8+1", "d8 +1"),
        ("[war-fork, short-bow]", "war fork, short bow"),
        ("[0, 1]", '"0, 1"'),
        ("{head: 2}", "{head: +2}"),
        ("{evade: 65}", "{evade:65}"),
    ],
    ids=lambda changes: changes[1].strip(),
)
def test_a_file_reads_the_same_however_it_is_typed(read, changes):
    assert_is_the_duel(read(typed(*changes)))


@pytest.mark.parametrize(
    "name",
    [
        "No",
        "no",
        "Yes",
        "Off",
        "Null",
        "true",
        "007",
        "47",
        "1e3",
        "1:30",
        "Ægir",
        "Светлана",
        "武蔵",
        "ליאת",
    ],
)
def test_a_name_stays_as_it_is_typed(read, name):
    setup = read(typed("Zoë", name, "Watch", name))
    assert (setup.entrants[0].name, setup.sides[0].name) == (name, name)


@pytest.mark.parametrize("name", ["No", "Ægir", "Светлана", "武蔵", "अर्जुन"])
def test_an_id_can_be_in_any_script(read, name):
    assert read(typed("guard", name)).entrants[0].profile.name.casefold() == name.casefold()


def test_ids_that_differ_only_in_their_vowel_signs_are_different(read):
    setup = read(typed("    guard:", "    राम: {like: wolf}\n    रोम:", "is: guard", "is: राम"))
    assert setup.entrants[0].profile.look.creature == "wolf"


def test_anchors_and_merges_repeat_fields(read):
    setup = read(
        typed("- {is: guard,", "- &first {is: guard,", "{is: cutthroat,", "{<<: *first, at: [5, 0],")
    )
    assert [entrant.profile.id for entrant in setup.entrants] == ["guard"] * 3


def test_repeated_keys_tabs_and_unknown_fields_and_ids_are_all_reported_at_once(problems):
    text = typed(
        *("rules: mythras", "rules: mythras\nTitle: Again"),
        *("damage:", "dammage:"),
        *("short-bow", "shortbo"),
        *("  - name: Thieves", "\t- name: Thieves"),
        *("cutthroat", "cuthroat"),
        *("heroes", "heros"),
        *("survive", "survve"),
    )
    assert problems(text) == [
        ':3: "Title" is given twice; the first is on line 1',
        ':9: weapon "war-fork": unknown field "dammage". Did you mean "damage"?',
        ':14: fighter "guard": unknown weapon "shortbo". Did you mean "short-bow"?',
        ':19: unknown field "heros". Did you mean "heroes"?',
        ':20: unknown objective "survve". Did you mean "survive"?',
        ":23: a tab indents this line. Use spaces.",
        ':25: unknown fighter "cuthroat". Did you mean "cutthroat"?',
    ]


@pytest.mark.parametrize("spaces", [4, 6])
def test_a_tab_of_any_width_is_the_only_thing_blamed(problems, spaces):
    assert problems(typed("      skills", "\t" + " " * (6 - spaces) + "skills")) == [
        ":12: a tab indents this line. Use spaces."
    ]


def test_a_bad_entry_is_not_blamed_again_wherever_it_is_used(problems):
    assert problems(typed("1d8+1", "lots")) == [
        ':8: weapon "war-fork": "lots" is not a dice formula such as 1d8+1'
    ]


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        (("evade", "evde"), ':12: fighter "guard": unknown name "evde". Did you mean "evade"?'),
        (("65", "6.5"), ':12: fighter "guard": evade: expected a whole number'),
        (("sides:", "side:"), ':16: unknown field "side". Did you mean "sides"?'),
        (("sides:", "---\nsides:"), ':17: what follows "---" needs a file of its own'),
        (("title: Duel", "title: Duel: the return"), ":1: this is not valid YAML"),
        (("like: longspear", "like: war-fork"), '"like" goes round in a circle'),
        (("title: Duel", "version: 2\ntitle: Duel"), ":1: written for a newer Spearwall"),
        (("name: Zoë", "name: !!python/object/apply:os.getcwd []"), ":21: tags such as"),
        (("name: Zoë", r'name: "\e[2J"'), ":21: this text has a control character"),
    ],
)
def test_a_mistake_is_named_with_its_line(problems, changes, problem):
    assert problem in " ".join(problems(typed(*changes)))


@pytest.mark.parametrize(
    "raw", [DUEL.encode("cp850").replace(b"\x89", b"\x81"), codecs.BOM_UTF8 + DUEL.encode("cp1252")]
)
def test_what_is_neither_utf_8_nor_windows_own_code_page_is_refused(problems, raw):
    assert problems(raw) == [":21: this is not UTF-8 text. Save the file as UTF-8."]
