"""All that a scenario file can say, said in the builder by mouse and keyboard."""

import pytest

from game.files.folders import SCENARIOS
from game.files.scenario.parties import find_party, party_path, read_party
from game.files.scenario.reader import load_scenario
from game.rules import SYSTEMS
from tests.skirmish.drafts import any_kind
from tests.ui.test_builder import Builder

pytestmark = pytest.mark.usefixtures("panels_only")


class Referee(Builder):
    @property
    def setup(self):
        return self.scene.editor.setup

    def clicks(self, *names):
        for name in names:
            if name.startswith("blank:") and not self.has(name):
                self.tab_to(name).settle()
            self.click(name)

    def pick(self, blank, choice):
        self.clicks(f"blank:{blank}", f"pick:{choice}")

    def write(self, blank, words):
        self.clicks(f"blank:{blank}")
        self.type(words)

    def mark(self, first, last):
        self.drag(self.on_field(first), self.on_field(last))

    def saved(self):
        self.click("Save")
        return load_scenario("skirmish")


def test_an_ambush_by_night_and_fog_with_a_hidden_archer_and_help_on_the_alarm():
    hands = Referee.holding("mythras", "spearman", "archer wolf wolf orc")
    hands.click("conditions")
    hands.pick("ready-made", "Night")
    hands.clicks("blank:fog")
    hands.pick("ambush", "orange")
    hands.clicks("Close page", "side:1", "entry:0", "blank:hidden")
    hands.pick("post", "shoot")
    hands.write("wear.lost.chest", "2")
    for place, arrives in ((1, 3), (2, "alarm")):
        hands.click(f"entry:{place}")
        hands.pick("arrives", arrives)
    hands.clicks("More terms", "blank:gives_quarter", "blank:alarm.zone", "Mark a new zone")
    hands.mark((12, 6), (13, 8))
    hands.clicks("Close page", "side-name")
    hands.type("Goblins")
    assert all(words in hands.words for words in ("Hidden", "Round 3", "On the alarm", "Dark light, fog"))
    setup = hands.saved()
    _, archer, late, called, _ = setup.entrants
    assert (str(setup.situation.light), setup.situation.fog, setup.unawares) == ("Dark", True, ["blue"])
    assert (archer.hidden, archer.post, late.arrives, called.on_alarm) == (True, "shoot", 3, True)
    assert archer.wear == {"lost": {"chest": 2}}
    goblins = setup.sides[1]
    assert (goblins.name, goblins.gives_quarter, goblins.alarm.raised_by) == ("Goblins", False, "trespass")
    assert set(setup.board.zones[goblins.alarm.zone]) == {(x, y) for x in (12, 13) for y in (6, 7, 8)}


def test_a_door_a_prize_an_event_walls_and_height_are_put_on_the_map():
    hands = Referee.holding("mythwatch", "warden", "bandit")
    hands.clicks("On the map", "add:walls")
    hands.mark((12, 6), (14, 8))
    hands.clicks("Close page", "add:features", "pick:Door")
    hands.click_at(hands.on_field((12, 7)))
    hands.click("blank:across")
    hands.press("left")
    hands.press("return")
    hands.pick("side", "orange")
    hands.clicks("Close page", "add:features", "pick:Prize")
    hands.click_at(hands.on_field((13, 7)))
    hands.write("name", "chest")
    hands.clicks("Close page", "add:painted", "pick:Height")
    hands.mark((9, 6), (9, 7))
    hands.clicks("Close page", "add:events", "blank:zone", "Mark a new zone")
    hands.mark((14, 8), (14, 8))
    hands.click_at(hands.on_field((14, 8)))
    assert "goes together with" in hands.words
    hands.pick("becomes", "fire")
    hands.clicks("Close page", "zones:0")
    hands.write("name", " hay")
    hands.clicks("Close page", "Back", "More terms")
    hands.pick("objective.kind", "steal")
    hands.pick("objective.target", "chest")
    hands.pick("bonus.add", "hurry")
    hands.write("bonus.0.rounds", "5")
    hands.clicks("Close page", "Briefing")
    hands.write("briefing", "Take the chest.")
    hands.click("Close page")
    setup = hands.saved()
    door, chest = setup.features
    assert (door.cell, door.across, door.side, chest.cell) == ((12, 7), (11, 7), "orange", (13, 7))
    assert setup.board.between((13, 6), (13, 5)).blocks_movement and setup.board[9, 7].elevation == 1
    (fire,) = setup.timed_events
    assert (fire.round, fire.cells, fire.becomes.name) == (2, setup.board.zones["zone-1-hay"], "fire")
    thieves = setup.sides[0]
    assert (thieves.objective.target, thieves.bonus[0].rounds) == (chest.id, 5)
    assert setup.briefing == "Take the chest."


def test_a_page_that_will_not_do_says_why_and_spoils_nothing():
    hands = Referee.holding("mythwatch", "warden", "bandit")
    hands.clicks("On the map", "add:features", "pick:Idol")
    hands.click_at(hands.on_field((12, 7)))
    hands.clicks("Close page", "add:features", "pick:Barrel")
    hands.click_at(hands.on_field((12, 7)))
    assert "already at" in hands.words
    hands.click("Close page")
    assert [each.kind for each in hands.setup.features] == ["idol"]
    hands.clicks("features:0", "Remove")
    assert not hands.setup.features
    hands.clicks("Back", "Undo")
    assert [each.kind for each in hands.setup.features] == ["idol"]


def test_a_weapon_armour_and_a_spell_made_on_the_sheet_go_with_the_party():
    hands = Referee.holding()
    hands.clicks("sheet:0", "blank:weapons.0", "Make a new one")
    hands.type("Dane axe")
    hands.write("damage", "2d6+2")
    assert 'needs a "reach"' in hands.words
    hands.pick("reach", "long")
    hands.clicks("Done", "blank:armor.head", "Make a new one")
    hands.type("Spangenhelm")
    hands.write("points", "5")
    hands.write("encumbrance", "3")
    hands.clicks("Done", "blank:spells.0", "Make a new one", "template", "pick:disruption")
    hands.write("name", " of bones")
    hands.clicks("Done", "Done", "Parties", "Keep")
    for sheet in (read_party(find_party("blue")).fighters[0].profile, hands.saved().entrants[0].profile):
        axe = sheet.weapons[0]
        assert (axe.name, str(axe.damage), str(axe.reach)) == ("Dane axe", "2d6+2", "Long")
        assert (sheet.armor_points("head"), sheet.spells[0].name) == (5, "Disruption of bones")


def test_armour_points_are_typed_by_location_over_what_is_worn():
    hands = Referee.holding("mythras", "hoplite", "wolf")
    chest = hands.entrants[0].profile.armor_points("chest")
    hands.click("sheet:0")
    for location, points in (("head", "8"), ("left-leg", "0"), ("right-arm", "2")):
        hands.write(f"armor.{location}.points", points)
    hands.click("Done")
    sheet = hands.saved().entrants[0].profile
    assert [*map(sheet.armor_points, ("head", "left-leg", "right-arm", "chest"))] == [8, 0, 2, chest]


def test_a_saved_side_follows_its_party_until_a_member_is_changed():
    hands = Referee.holding()
    hands.clicks("entry:1", "blank:hidden", "Parties", "Keep")
    cells = [each.cell for each in hands.saved().entrants]
    party_path("blue").write_text(party_path("blue").read_text().replace("is: spearman", "is: hoplite"))
    hoplite, archer, _ = load_scenario("skirmish").entrants
    assert (hoplite.profile.name, archer.cell, archer.hidden) == ("Hoplite", cells[1], True)
    hands.click("remove:0")
    assert "its own copy" in hands.app.toast
    assert [each.name for each in hands.saved().entrants] == ["Archer", "Wolf"]


@pytest.mark.parametrize(
    "name",
    ["mythcraft/falling-abbey", "mythras/night-ambush"],
)
def test_a_shipped_scenario_is_dropped_on_the_builder_and_taken_to_another_map_and_system(name):
    hands = Referee.holding()
    hands.scene.drop(SCENARIOS / f"{name}.yaml")
    fighters = len(hands.settle().entrants)
    hands.scene.drop(SCENARIOS.parents[1] / "maps" / "cave.tmx")
    hands.settle().choose("rules", "beldora")
    assert (hands.setup.scenery, hands.setup.rules.id, len(hands.entrants)) == ("cave", "beldora", fighters)


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_text_is_clipped_or_overlaps(system):
    hands, faults = Referee.holding(system, any_kind(system), "wolf"), []
    for page in ("conditions", "Briefing", "More terms", "entry:0", "On the map", "add:events"):
        if hands.has(page):
            hands.click(page)
            faults += hands.text_faults()
            for _ in range(3 if page == "entry:0" else 1):
                hands.press("page down")
                faults += hands.text_faults()
        if hands.has("Close page"):
            hands.click("Close page")
    assert faults == []
