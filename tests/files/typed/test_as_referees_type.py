"""Files as referees type them. Those in cases/ once failed, and each stands for its kind."""

import json
import re
import shutil
from pathlib import Path

import pytest

import game
from game.cli import main
from game.core.content import Profile
from game.files.content import shipped_content
from game.files.errors import BadFile
from game.files.file_kinds import FileKind, file_kind
from game.files.folders import mods_folder
from game.files.mods import installed_mods, playable_content
from game.files.scenario.parties import parties_folder, read_party, write_party
from game.files.scenario.reader import load_scenario
from game.files.yaml_reader.annotations import bare, fields_of, is_group
from game.rules import SYSTEMS, ruleset

CASES = Path(__file__).parent / "cases"
FIELD = "diagram: |\n" + "  ..........\n" * 6


@pytest.fixture
def saved(tmp_path):
    def saved(text, name="file.yaml"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return saved


@pytest.fixture
def sheet(saved):
    """A party's one fighter, which is a wolf but for these fields."""

    def sheet(system, fields):
        party = read_party(saved(f"party: Us\nrules: {system}\nfighters: [{{is: wolf, {fields}}}]"))
        return party.fighters[0].profile

    return sheet


@pytest.fixture
def battle(saved):
    def battle(foes, more="", system="mythras"):
        sides = f"sides:\n  - {{name: The Party, fighters: [wolf]}}\n  - {{name: Raiders, fighters: {foes}}}"
        return load_scenario(saved(f"title: T\nrules: {system}\n{FIELD}{more}\n{sides}"))

    return battle


def problems(read, *arguments):
    with pytest.raises(BadFile) as refusal:
        read(*arguments)
    return [each.partition(".yaml:")[2] for each in refusal.value.problems]


def newcomer(path):
    return load_scenario(path).entrants[-1].profile


def test_windows_own_code_page_is_read_with_a_note():
    party = read_party(CASES / "ansi.yaml")
    assert party.name == "Zoë"
    assert "save the file as UTF-8" in party.notes[0]


def test_a_move_may_have_its_unit():
    assert newcomer(CASES / "move-6m.yaml").move == 6


@pytest.mark.parametrize(
    ("system", "typed", "name", "value"),
    [
        *(
            ("mythras", f"move: {six}", "move", 6)
            for six in ("6 metres", "6 M.", "20 ft", "20'", "4 squares")
        ),
        ("mythras", "Movement: 8m (25')", "move", 8),
        ("mythras", "action points: three", "action_points", 3),
        ("mythras", "MP: 12 points", "magic_points", 12),
        ("mythras", "Strike Rank: +13", "initiative", 13),
        ("mythcraft", "speed: 30 ft", "speed", 6),
        ("mythcraft", "Movement: 25 feet", "speed", 5),
        ("mythcraft", "DR: 2", "reduction", 2),
        ("mythcraft", "Strength: +2", "attributes", {"STR": 2}),
        ("mythcraft", "stats: {Awareness: 4}", "attributes", {"AWR": 4}),
        ("mythcraft", "AC: 15", "defences", {"AR": 15}),
        ("mythus", "pace: 10 ft", "pace", 2),
        ("mythus", "Weapon STEEP: 61%", "steep", 61),
        ("mythwatch", "HP: 12", "resolve", 12),
        ("beldora", "reach: 10 ft", "reach", 2),
        ("beldora", "Melee: +5", "skills", {"melee": 5}),
        ("beldora", "Vigour: 4", "vigor", 4),
        ("beldora", "armour: none", "armor", None),
    ],
)
def test_units_and_the_books_words_are_read_in_every_system(sheet, system, typed, name, value):
    found = getattr(sheet(system, typed), name)
    assert value.items() <= found.items() if isinstance(value, dict) else found == value


def test_a_length_that_is_not_whole_is_rounded_with_a_note(saved):
    party = read_party(saved("party: Us\nrules: mythras\nfighters: [{is: wolf, move: 25 ft}]"))
    assert party.fighters[0].profile.move == 8
    assert party.notes == ('file.yaml:3: fighter "wolf": "25 ft" is taken as 8 metres',)


@pytest.mark.parametrize(("system", "typed"), [("mythras", "move: 3 rounds"), ("beldora", "speed: 30 ft")])
def test_a_unit_that_does_not_suit_the_field_is_not_passed_over(sheet, system, typed):
    assert "Write it as in" in problems(sheet, system, typed)[0]


def test_mythus_attributes_and_weapons_go_by_their_abbreviations(saved):
    pike = "Pike: {WP: 4, SF: 7, damage: 3d6, type: Piercing, reach: 12 ft}"
    found = newcomer(
        saved(f"rules: mythus\nweapons: {{{pike}}}\nnpcs: {{Al: {{like: guard, PMPow: 19, weapons: pike}}}}")
    )
    (weapon,) = found.weapons
    assert (found.muscular.pow, weapon.points, weapon.speed, weapon.yards) == (19, 4, 7, 4)
    assert weapon.types == ("pierce",)


def test_a_side_is_named_in_any_case_in_every_situation(battle):
    assert load_scenario(CASES / "ambush-case.yaml").situation.ambush == "raiders"
    assert battle("wolf", "situation: {Running: [The Party], Light: Night}").situation.running == (
        "the-party",
    )
    assert battle("wolf", "situation: {surprised: The Party}", "beldora").unawares == ["the-party"]
    assert battle("wolf", "situation: {Surprise: {The Party: Free Turn}}", "mythus").unawares == ["the-party"]
    traps = "situation: {traps: {side: RAIDERS, trap: Snare, at: [4, 4]}}"
    assert battle("wolf", traps, "mythcraft").situation.traps[0].side == "raiders"


def test_wear_and_an_opening_are_played_as_they_are_typed(saved):
    foe = "{is: orc, name: Old Grim, wear: {Blood Loss: 1, Lost: {L Arm: 2}}}"
    text = (
        f"title: T\nrules: mythras\n{FIELD}opening: {{turn: Old Grim}}\nsides: {{Us: [wolf], Them: [{foe}]}}"
    )
    match = game.start(saved(text), seed=1)
    injuries = match.battle.fighters["old-grim"].injuries
    assert (match.question.fighter, injuries.blood_loss, injuries.lost) == ("old-grim", 1, {"left-arm": 2})


def test_whole_sheets_under_each_name_are_a_party_and_armour_may_be_points():
    party = read_party(CASES / "party-of-sheets.yaml")
    hrolf, ysolde = (each.profile for each in party.fighters)
    assert (party.names, hrolf.stats.STR, hrolf.styles["Huscarl"].skill) == (["Hrolf", "Ysolde"], 16, 78)
    assert [hrolf.armor_points(each) for each in ("head", "chest", "left-arm", "right-leg")] == [5, 6, 2, 1]
    assert [each.id for each in (*hrolf.weapons, *ysolde.weapons)] == ["great-axe", "dagger", "quarterstaff"]
    assert (ysolde.skill("magic"), [each.id for each in ysolde.spells]) == (72, ["heal", "vigor"])
    assert [each.name for each in ysolde.powers] == ["Protection", "Speedart", "Demoralise"]
    notes = "\n".join(party.notes)
    assert ':8: fighter "Hrolf": there is no weapon "Dane axe", so it is taken as great-axe' in notes
    assert ':7: fighter "Hrolf": skills that play no part: Influence' in notes
    kept = read_party(write_party(party))
    assert [each.profile.model_dump() for each in kept.fighters] == [hrolf.model_dump(), ysolde.model_dump()]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("layout", ["- {0}: {1}", "{0}: {1}"])
def test_a_whole_sheet_may_stand_under_its_name_in_every_system(saved, system, layout):
    stock = shipped_content(ruleset(system)).all(Profile)["wolf"]
    fields = stock.model_dump(mode="json", exclude_unset=True, exclude={"id", "name"})
    party = read_party(
        saved(f"party: Us\nrules: {system}\nfighters:\n  {layout.format('Ash', json.dumps(fields))}")
    )
    assert party.names == ["Ash"]
    assert (
        party.fighters[0].profile.model_dump(mode="json", exclude_unset=True, exclude={"id", "name"})
        == fields
    )


def test_a_sheet_may_be_typed_as_a_stat_block_prints_it(saved):
    block = (
        "party: Us\nrules: mythras\nfighters:\n  - name: Ash\n    Characteristics: STR 16, CON 14\n"
        "    Skills: Evade 40%, Ride (Horse) 55%, Combat Style (Hill Raider) 71%\n    Spells: none\n"
        "    Abilities: Formation Fighting, Night Vision\n    Armour: {all: 3, head: 0}\n"
    )
    ash = read_party(saved(block)).fighters[0].profile
    assert (ash.stats.CON, ash.skills, ash.powers) == (14, {"evade": 40, "ride": 55}, ())
    assert (ash.styles["Hill Raider"].skill, ash.styles["Hill Raider"].traits) == (
        71,
        ("formation-fighting",),
    )
    assert (ash.abilities, ash.armor_points("chest"), ash.armor_points("head")) == (("night-sight",), 3, 0)


def test_of_the_books_words_only_what_cannot_be_read_is_refused_and_the_rest_noted(capsys):
    assert main(["check", str(CASES / "book-words-mod.yaml")]) == 2
    shown = capsys.readouterr()
    assert (
        ':19: fighter "Hrolf": INT: expected a whole number, not "2d6+6". Write it as in "INT: 13".'
        in shown.err
    )
    assert set(re.findall(r"yaml:([0-9]+):", shown.err)) == {"19"}
    assert [word for word in ("ENC", "passions", "Influence", "Speedart") if word not in shown.out] == []


def test_the_books_words_mean_what_they_do_in_the_book(saved):
    text = (CASES / "book-words-mod.yaml").read_text().replace("2d6+6", "13")
    setup = load_scenario(saved(text))
    hrolf, weapons = setup.entrants[-1].profile, setup.content.sections["weapons"]
    axe, seax, shield = hrolf.weapons
    assert (axe.armor, axe.hit_points, axe.hands, axe.effects) == (4, 10, 2, ("bleed", "sunder"))
    assert (seax.effects, seax.armor, seax.hit_points, shield.id) == (
        ("bleed", "impale"),
        6,
        8,
        "round-shield",
    )
    thrown = weapons["francisca"].missile
    assert (thrown.range, str(thrown.damage), str(weapons["sarissa"].damage)) == (
        (10, 20, 30),
        "1d6",
        "1d10+2",
    )
    assert (hrolf.stats.STR, hrolf.stats.CON, str(hrolf.damage_modifier)) == (16, 14, "1d4")
    assert (hrolf.styles["Huscarl"].skill, hrolf.skill("magic"), hrolf.skill("ride")) == (78, 45, 40)
    assert (hrolf.armor_points("left-arm"), hrolf.armor_points("right-arm")) == (2, 0)
    assert [each.name for each in hrolf.all_powers] == ["Protection", "Speedart"]
    assert (hrolf.abilities, [each.id for each in hrolf.played_spells]) == (
        ("venomous", "grappler"),
        ["heal", "vigor"],
    )


def test_a_bow_may_be_typed_as_one_row_of_the_table(saved):
    row = "{damage: 1d8, force: L, range: 50/300/600 ft, load: 2, effects: Impale, AP/HP: 4/7}"
    (bow,) = newcomer(
        saved(f"rules: mythras\nweapons: {{Yew: {row}}}\nfighters: {{Al: {{weapons: Yew}}}}")
    ).weapons
    assert (bow.damage, str(bow.missile.damage), bow.missile.range) == (None, "1d8", (15, 90, 180))
    assert (bow.shoots, bow.missile.effects) == (True, ("impale",))


def test_a_synonym_changes_what_is_inherited_but_may_not_repeat_a_typed_field(saved):
    mod = "rules: mythras\nweapons:\n  dagger:\n    HP: 3\n{}fighters: {{Al: {{weapons: dagger}}}}"
    assert newcomer(saved(mod.format(""))).weapons[0].hit_points == 3
    assert problems(newcomer, saved(mod.format("    hit_points: 5\n"))) == [
        '4: weapon "dagger": "HP" and "hit_points" are the same field'
    ]


def test_a_slip_for_a_spell_is_refused_and_a_spell_that_only_rhymes_is_kept(sheet):
    assert 'Did you mean "bladesharp"?' in problems(sheet, "mythras", "spells: [Bladsharp]")[0]
    assert [each.name for each in sheet("mythras", "spells: [Might, Heat]").powers] == ["Might", "Heat"]


def test_nothing_stands_in_for_what_a_later_mod_adds():
    mods_folder().mkdir(parents=True)
    (mods_folder() / "a.yaml").write_text("rules: mythras\nfighters: {al: {weapons: [seax], spells: [zap]}}")
    later = "rules: mythras\nweapons: {seax: {like: knife}}\nspells: {zap: {like: disruption}}"
    (mods_folder() / "b.yaml").write_text(later)
    al = playable_content(ruleset("mythras")).get(Profile, "al")
    assert (al.weapons[0].id, al.spells[0].id, al.powers, installed_mods().problems) == (
        "seax",
        "zap",
        (),
        (),
    )


@pytest.mark.parametrize(
    ("typed", "kinds"),
    [
        ("3 goblins", ["goblin"] * 3),
        ("[goblin x3]", ["goblin"] * 3),
        ("[Two Wolves, an orc]", ["wolf", "wolf", "orc"]),
        ("[2x harpies, 2 men at arms]", ["harpy", "harpy", "man-at-arms", "man-at-arms"]),
        ("[{is: zombies, count: two}]", ["zombie"] * 2),
        ("{goblin: 2, Grim: orc}", ["goblin", "goblin", "orc"]),
        ("[2 headed dog]", ["2-headed-dog"]),
    ],
)
def test_a_number_of_fighters_may_be_said_in_words(battle, typed, kinds):
    setup = battle(typed, "content: {fighters: {2-headed-dog: {like: wolf}}}")
    assert [each.profile.id for each in setup.entrants[1:]] == kinds


@pytest.mark.parametrize("typed", ["round 3", "Turn 3", "on round three", "3rd round"])
def test_a_round_may_be_called_one(battle, typed):
    setup = battle(
        f"[{{is: orc, arrives: {typed}}}]", f"round_limit: 8 rounds\nevents: {{round: {typed}, name: Horn}}"
    )
    assert (setup.entrants[1].arrives, setup.timed_events[0].round, setup.round_limit) == (3, 3, 8)


def test_a_loose_scenario_is_told_the_form_of_all_that_is_not_read(saved):
    parties_folder().mkdir(parents=True)
    shutil.copy(CASES / "party-of-sheets.yaml", parties_folder() / "tuesday-night.yaml")
    found = problems(load_scenario, CASES / "loose-scenario.yaml")
    forms = ["ambush: Raiders", "light: dark", "situation: {ambush: Raiders}", "count: 3", "at: [3, 4]"]
    for problem, line, form in zip(found, (4, 4, 9, 13, 14), forms, strict=True):
        assert problem.startswith(f"{line}: ") and f'"{form}"' in problem
    text = (CASES / "loose-scenario.yaml").read_text()
    for loose, right in (
        ("{surprised: Party, night: true}", "{ambush: Goblins}"),
        ("1d4", "2"),
        ("at: F7, ", ""),
    ):
        text = text.replace(loose, right)
    entrants = load_scenario(saved(text.replace("    ambush: true\n", ""))).entrants
    assert [each.name for each in entrants[:3]] == ["Hrolf", "Ysolde", "Goblin 1"]
    assert [each.profile.id for each in entrants[2:]] == ["goblin"] * 6 + ["orc", "orc", "troll", "bandit"]
    assert (entrants[8].arrives, entrants[10].hidden, entrants[11].on_alarm) == (3, True, True)


MANY_FAULTS = f"""\
title: T
rules: mythras
{FIELD}situation: {{light: murky, ambush: Nobody}}
zones: {{far: [8, 0, 9, 1], odd: here}}
painted: [{{terrain: lava, cells: [[0, 0]]}}]
walls: [{{between: [[0, 0], [5, 5]]}}]
features:
  - {{kind: dor, at: [1, 1]}}
  - {{kind: idol}}
  - {{kind: prize, carrier: Zed}}
events:
  - {{round: 40, name: Late}}
  - {{round: 2, name: Fire, zone: far, harm: 1}}
  - {{round: 2, name: Flood, zone: moat, harm: 1}}
sides:
  - name: Us
    objective: {{kind: assassinate, target: Nemo}}
    bonus: [{{kind: hurry, rounds: 99}}]
    fighters:
      - {{name: Ann}}
      - {{is: orc, at: [40, 0]}}
      - {{is: orc, zone: odd, rides: hores}}
      - {{is: orc, guards: Ann, wear: {{lost: {{beak: 1}}}}}}
  - name: Them
    objective: {{kind: assassinate, target: Ann}}
    fighters:
      - {{is: gobblin, at: [0, 77]}}
      - {{is: orc, STR: mighty}}
"""


def test_all_of_a_scenarios_faults_come_at_once_and_none_is_told_twice(saved):
    wanted = [
        *((10, "murky"), (10, "nobody"), (11, "here"), (11, "far"), (12, "lava"), (13, "(5, 5)")),
        *(
            (15, "dor"),
            (16, "needs a place"),
            (17, "Zed"),
            (19, "40"),
            (21, "moat"),
            (24, "Nemo"),
            (25, "99"),
        ),
        *((27, '"is" is missing'), (28, "(40, 0)"), (29, "hores"), (30, "beak")),
        *((34, "gobblin"), (34, "(0, 77)"), (35, "mighty")),
    ]
    found = problems(load_scenario, saved(MANY_FAULTS))
    assert len(found) == len(wanted), found
    for problem, (line, words) in zip(found, wanted, strict=True):
        assert problem.startswith(f"{line}: ") and words in problem


def test_a_party_without_a_name_is_told_so():
    assert file_kind(CASES / "party-without-name.yaml") is FileKind.PARTY
    assert problems(read_party, CASES / "party-without-name.yaml") == [
        '1: the party has no name. Write it as in "party: Tuesday night".'
    ]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("rules: mythras\nfighters: [wolf]", FileKind.PARTY),
        ("title: Us\nparty: Us\nrules: mythras\nfighters: {Ash: wolf}", FileKind.PARTY),
        ("title: My beasts\nrules: mythras\nfighters: {dog: {like: wolf}}", FileKind.CONTENT),
        ("party: Us\nrules: mythras\nsides:", FileKind.SCENARIO),
        ("title: Raid\nrules: mythras", FileKind.SCENARIO),
    ],
)
def test_the_kind_of_a_file_is_told_from_what_it_has(saved, text, kind):
    assert file_kind(saved(text)) is kind


def test_a_file_in_the_place_of_another_kind_is_called_what_it_is():
    assert "this is a scenario, not a party" in problems(read_party, CASES / "ambush-case.yaml")[0]
    assert "this is a party, not a scenario" in problems(load_scenario, CASES / "ansi.yaml")[0]
    mods_folder().mkdir(parents=True)
    shutil.copy(CASES / "ansi.yaml", mods_folder())
    assert "this is a party, not a mod" in installed_mods().problems[0]


def keys_of(schema):
    for name, kind in fields_of(schema).items():
        yield name
        for inner in (bare(kind), *map(bare, getattr(bare(kind), "__args__", ()))):
            yield from keys_of(inner) if is_group(inner) else ()


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_manual_names_every_key_of_a_situation_and_its_example_plays(battle, system):
    rules, page = ruleset(system), (Path(__file__).parents[3] / "docs" / "situations.md").read_text("utf-8")
    part = page.partition(f"## {rules.title}\n")[2].partition("\n## ")[0]
    assert part and [key for key in keys_of(rules.situation) if f"`{key}`" not in part] == []
    if rules.situation.model_fields:
        (example,) = re.findall(r"```yaml\n(.*?)```", part, re.S)
        assert battle("wolf", example, system).situation != rules.situation()


def test_a_battle_never_shows_the_notes_which_may_name_the_hidden(battle):
    setup = battle("[{is: orc, name: Lurker, hidden: yes, weapons: [seax]}]")
    assert (setup.assumptions, "Lurker" in setup.notes[0]) == ((), True)


def test_a_party_that_names_no_system_is_told_once(saved):
    assert problems(read_party, saved("party: Us\nfighters: [wolf]")) == [
        '1: "rules" is missing. Add it, as in "rules: mythras".'
    ]


def test_an_export_that_starts_with_a_comment_is_still_an_export(saved):
    text = "// from Tuesday\n" + (CASES / "abilities-in-notes.json").read_text()
    assert file_kind(saved(text, "foes.json")) is FileKind.EXPORT
