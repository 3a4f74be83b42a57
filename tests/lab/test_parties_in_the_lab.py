"""A kept party in the lab."""

from game.files.scenario.fighters import FighterEntry
from game.files.scenario.parties import Party
from game.lab.parties import as_member, with_party_as_side
from game.lab.saving import save_position
from game.lab.starting_positions import first_position, position_in
from game.rules import ruleset
from tests.skirmish.drafts import filled_in, member


def test_it_takes_a_sides_place_under_its_own_rules_and_the_position_can_be_saved(tmp_path):
    ann = FighterEntry(filled_in("beldora", "soldier", {"vigor": "11"}).profile(), "Ann")
    party, before = Party("Tuesday", ruleset("beldora"), (ann, member("beldora", "archer"))), first_position()
    save_position(with_party_as_side(before, party, before.setup.sides[0].id), tmp_path / "lab.yaml", "Lab")
    position = position_in(tmp_path / "lab.yaml")
    assert [each.name for each in position.setup.entrants[:2]] == ["Ann", "Archer"]
    assert (position.opening.turn, position.fighters["ann"].profile.vigor) == ("ann", 11)


def test_one_member_takes_a_fighters_place():
    ann = FighterEntry(filled_in("mythras", "archer", {"stats.STR": "17"}).profile(), "Ann")
    before = first_position()
    turn = before.opening.turn
    after = as_member(before, turn, Party("Tuesday", ruleset("mythras"), (ann,)), 0).fighters[turn]
    assert (after.name, after.profile.stats.STR, after.cell) == ("Ann", 17, before.fighters[turn].cell)
