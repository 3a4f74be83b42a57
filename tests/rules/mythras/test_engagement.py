"""Reach and engagement on the grid, in eight worked positions."""

import pytest

from game.core.display.overlays import Hold
from game.core.fighter import Status
from game.core.map.terrain import Cover
from game.rules.mythras.content.ladders import Reach
from game.rules.mythras.play.engagement import set_range
from game.rules.mythras.play.movement import closer_ranges
from game.rules.mythras.play.weapons import longest_item
from tests.support.mythras import duel, person, skirmish

ARMS = {
    "P": "shortspear",
    "p": "shortspear",
    "q": "shortspear",
    "B": "broadsword",
    "D": "dagger",
    "d": person("dagger", "shortspear"),
    "R": "short bow",
    "G": person("claws", cells=2),
}
CLAWS = {"claws": {"damage": "1d8", "size": "large", "limb": "arm"}}


def position(diagram, turn, grid="square"):
    fighters = {letter: arms for letter, arms in ARMS.items() if letter in diagram}
    order = sorted(fighters, key=lambda letter: letter != turn)
    return skirmish(diagram, order, {"grid": grid, "content": {"weapons": CLAWS}}, **fighters)


def unopposed(fight):
    while fight.question.kind == "contest":
        fight.choose("allow")
    return fight


def choices_of_cell(fight):
    return {option.cell for option in fight.question.options}


def attacks(fight):
    return [option.label for option in fight.offered("attack")]


def knock_out(fight, letter):
    fight[letter].status, fight[letter].injuries.rounds_out = Status.DOWN, 50
    fight.rules.play.settle(fight.battle)
    return fight


class TestSecondRankInACorridor:
    @pytest.fixture
    def fight(self):
        return position(".PBd..", "d")

    def test_the_dagger_is_engaged_with_both_but_reaches_only_the_front_rank(self, fight):
        assert (fight.range("d", "B"), fight.range("d", "P")) == ("Medium", "Long")
        assert attacks(fight) == ["Attack Pp’s weapon", "Attack Bb"]

    def test_the_panel_gives_it_a_chance_against_the_front_rank_alone(self, fight):
        rows = {row.foe: row for row in fight.vantage.engagements("d").foes}
        spear, sword = rows["pp"], rows["bb"]
        assert (spear.mine.rung, spear.theirs.rung, spear.range) == (Reach.SHORT, Reach.LONG, Reach.LONG)
        assert spear.mine.hit is None and spear.theirs.hit and spear.state == "holds D off"
        assert sword.mine.hit and sword.theirs.hit and sword.link.hold is Hold.EVEN

    def test_it_cannot_close_on_the_spear(self, fight):
        assert "change-range:close:pp" not in fight.ids()

    def test_it_cannot_withdraw_from_the_spear_alone(self, fight):
        fight.turn_of("P").attack(roll=80, parry=20)
        assert fight.question.kind == "effect"
        assert "withdraw" not in fight.ids()

    def test_leaving_takes_it_one_cell(self, fight):
        unopposed(fight.play("change-range:leave"))
        assert (fight["d"].cell, fight["d"].engaged) == ((4, 0), {})


class TestClosingOpeningLeaving:
    @pytest.fixture
    def closed(self):
        return unopposed(position("..P.d.", "d").play("change-range:close:pp")).skip_details()

    def test_closing_crowds_the_spear(self, closed):
        assert (closed["d"].cell, closed.range("d", "P")) == ((3, 0), "Short")
        prompt = closed.turn_of("P").play("attack", "weapon:pp.1", 30).question.prompt
        assert prompt.endswith("size Small, damage 1d3+1)")

    def test_the_panel_shows_what_the_crowded_spear_is_reduced_to(self, closed):
        (row,) = closed.turn_of("P").vantage.engagements("pp").foes
        assert (row.range, row.mine.crowded, row.theirs.crowded) == (Reach.SHORT, "only 1d3+1", "")

    def test_the_crowded_spear_cannot_parry(self, closed):
        assert "parry:pp.1" not in closed.turn_of("d").play("attack", 30).ids()
        assert closed.question.kind == "defense"

    def test_the_spear_opens_once(self, closed):
        unopposed(closed.turn_of("P").play("change-range:open:d"))
        assert (closed["P"].cell, closed.range("P", "d")) == ((1, 0), "Long")
        assert "change-range:open:d" not in closed.turn_of("P").ids()

    def test_the_spear_leaves_and_may_not_be_followed_until_its_next_turn(self, closed):
        unopposed(closed.turn_of("P").play("change-range:leave"))
        assert (closed["P"].cell, closed["P"].engaged) == ((0, 0), {})
        assert "move:2,0" not in closed.turn_of("d").ids()
        assert "move:2,0" in closed.play("dither", "dither").ids()

    def test_drawing_a_spear_makes_the_range_long(self, closed):
        draw = next(
            option for option in closed.turn_of("d").offered("ready-weapon") if "spear" in option.label
        )
        assert closed.choose(draw.id).range("d", "P") == "Long"

    def test_disarming_the_spear_leaves_them_engaged_at_short(self, closed):
        closed.turn_of("d").attack(roll=30, effects=["disarm-opponent"], damage=1, location="chest").play(95)
        assert (closed.held("P"), closed.range("d", "P")) == ([], "Short")

    def test_the_dagger_is_offered_no_opening(self):
        assert "change-range:open:pp" not in position("..P.d.", "d").ids()

    def test_dropping_the_spear_ends_the_engagement(self):
        assert position("..P.d.", "P").play("drop-weapon").range("P", "d") is None

    @pytest.mark.parametrize("letter", "Pd")
    def test_so_does_falling_helpless(self, letter):
        assert knock_out(position("..P.d.", "P"), letter).range("P", "d") is None

    def test_the_overlay_says_who_holds_whom(self, closed):
        (before,), (after,) = position("..P.d.", "d").vantage.links(), closed.vantage.links()
        assert (before.first, before.hold, after.first, after.hold) == (
            "pp",
            Hold.KEEPS_OFF,
            "d",
            Hold.INSIDE,
        )


class TestBetweenTwoSpears:
    @pytest.fixture
    def fight(self):
        return position("..... \n ..... \n ..... \n p.D.q", "D")

    def test_the_dagger_cannot_move(self, fight):
        assert not fight.offered("move")

    def test_closing_on_one_ends_the_engagement_with_the_other(self, fight):
        unopposed(fight.play("change-range:close:p")).skip_details(unless="step")
        assert choices_of_cell(fight) == {(1, 2), (1, 3)}
        assert list(fight.choose("step")["D"].engaged) == ["p"]

    def test_both_may_contest_its_leaving_which_takes_it_to_the_top_row(self, fight):
        fight.play("change-range:leave")
        for letter in "pq":
            assert (fight.question.kind, fight.question.fighter) == ("contest", letter)
            fight.choose("allow")
        assert {(option.cell[1], len(option.path)) for option in fight.question.options} == {(0, 3)}


class TestSpearAcrossALowWall:
    WALL = "..=. \n .B=p \n ..=."

    def test_the_spear_strikes_over_it_at_a_foe_half_covered(self):
        fight = position(self.WALL, "p")
        assert (fight.range("p", "B"), attacks(fight)) == ("Long", ["Attack Bb"])
        assert set(fight.vantage.forecast(fight.find("attack")).covered) == {
            "right-leg",
            "left-leg",
            "abdomen",
        }

    def test_the_sword_can_only_strike_the_spear_or_leave(self):
        fight = position(self.WALL, "B")
        assert (attacks(fight), fight.ids("change-range")) == (["Attack P’s weapon"], ["change-range:leave"])
        assert {column for column, _ in choices_of_cell(unopposed(fight.play("change-range:leave")))} == {0}


class TestArcherBehindAShieldBearer:
    @pytest.fixture
    def fight(self):
        return position(".... \n .RBp \n ....", "R")

    def test_the_spear_cannot_strike_past_a_foe(self, fight):
        assert list(fight["p"].engaged) == ["bb"]
        assert fight.offered("move")
        assert fight.battle.sight(fight["R"], fight["p"]).clear

    def test_until_that_foe_falls(self, fight):
        assert knock_out(fight, "B").range("p", "R") == "Long"


class TestWalkingPastASpear:
    FIELD = "D...... \n ....... \n ...p... \n ....... \n ......."

    def test_a_move_ends_on_entering_its_threat(self):
        fight = position(self.FIELD, "D")
        assert "move:2,0" not in fight.ids()
        fight.play("move:1,0").skip_details()
        assert (fight.range("D", "p"), attacks(fight.turn_of("D"))) == ("Long", ["Attack P’s weapon"])

    def test_a_broadsword_steps_in_and_strikes(self):
        fight = position(self.FIELD.replace("D", "B"), "B").play("move:1,0").skip_details().play("attack", 30)
        assert (fight["B"].cell, fight.question.kind) == ((2, 1), "defense")

    def test_a_spear_that_is_already_engaged_stops_nobody_at_a_distance(self):
        fight = position(self.FIELD[:-7] + "...B...", "D").play("move:4,0").skip_details()
        assert (fight["D"].cell, fight.range("D", "p")) == ((4, 0), "Long")


def test_a_large_creature_at_a_door_can_only_strike_the_spear():
    fight = position("GG#.. \n GG.p. \n ..#..", "G")
    assert (fight.range("G", "p"), fight.battle.gap(fight["G"], fight["p"])) == ("Long", 2)
    assert (attacks(fight), fight.ids("change-range")) == (["Attack P’s weapon"], [])


class TestALineAlongTheEdgeOfTwoHexes:
    @staticmethod
    def between(hexes):
        return position(f". d . \n {hexes} . \n . P .", "d", "hex")

    def test_the_more_open_hex_counts_and_is_the_way_to_close(self):
        fight = self.between("# .")
        assert (fight.battle.gap(fight["P"], fight["d"]), fight.range("P", "d")) == (2, "Long")
        assert fight.vantage.shelter("pp", fight["d"].cell).cover is Cover.NONE
        assert unopposed(fight.play("change-range:close:pp")).skip_details()["d"].cell == (1, 1)

    def test_two_walls_part_them(self):
        fight = self.between("# #")
        assert (fight.range("P", "d"), fight.battle.sight(fight["P"], fight["d"]).clear) == (None, False)

    def test_a_low_wall_covers_both(self):
        fight = self.between("# =")
        covers = {fight.vantage.shelter(a, fight[b].cell).cover for a, b in (("pp", "d"), ("d", "P"))}
        assert covers == {Cover.LOW}


def test_a_lance_held_on_foot_keeps_nobody_off():
    fight = skirmish("..Ad..", A=person("lance"), d=person("dagger"))
    assert str(fight["A"].engaged[fight["d"].id]) == "Short"


@pytest.mark.parametrize(("weapon", "cells"), [("broadsword", 1), ("shortspear", 2), ("longspear", 2)])
def test_only_long_weapons_threaten_two_cells(weapon, cells):
    engaged = [duel(weapon, "dagger", "A" + "." * gap + "d").range("A", "d") for gap in range(3)]
    assert sum(map(bool, engaged)) == cells


@pytest.mark.parametrize("diagram", ["Aed", "A\ne\nd"])
def test_a_spear_does_not_pass_a_foe_in_either_direction(diagram):
    assert skirmish(diagram, A="longspear", d="dagger", e="dagger").range("A", "d") is None


def test_neighbours_keep_a_range_that_was_closed_when_others_move():
    fight = skirmish("Ad...e", A="dagger", d="longspear", e="dagger")
    set_range(fight["A"], fight["d"], Reach.SHORT)
    fight["e"].cell = (3, 0)
    assert fight.restart_step().range("A", "d") == "Short"


def test_one_may_close_to_the_shorter_reach_or_less_but_not_to_the_range_already_held():
    fight = duel("dagger", "longspear")
    assert closer_ranges(fight.battle, fight["A"], fight["d"]) == [Reach.SHORT, Reach.TOUCH]
    set_range(fight["A"], fight["d"], Reach.SHORT)
    assert closer_ranges(fight.battle, fight["A"], fight["d"]) == [Reach.TOUCH]


def test_a_walk_ends_in_the_threat_of_a_spear_at_its_very_limit():
    fight = duel(defender="longspear", diagram="A....d")
    assert max(option.cell[0] for option in fight.offered("move")) == 3


def test_a_weapon_stays_in_hand_while_its_victim_is_within_its_reach():
    fight = duel().attack(roll=30, effects=["impale"], damage=(1, 2), location="chest")
    assert fight.held("A") == ["broadsword"]
    fight["d"].cell = (6, 0)
    assert fight.restart_step().held("A") == []


def test_of_two_weapons_of_one_reach_the_first_sets_it():
    assert longest_item(duel(person("club", "buckler"))["A"]).name == "club"


@pytest.mark.parametrize(("diagram", "offered"), [("...\ndAe", True), ("...\ndA.", False)])
def test_outmaneuvering_takes_two_foes(diagram, offered):
    fight = skirmish(diagram, **{letter: "club" for letter in "Ade" if letter in diagram})
    assert (not fight.rules.play.why_not(fight.battle, fight["A"], "outmaneuver")) is offered


def test_two_large_creatures_engage_at_the_limit_of_their_reach():
    giant = person("longspear", cells=2)
    assert duel(giant, giant, "A..d.\n.....").range("A", "d") == "Very Long"
