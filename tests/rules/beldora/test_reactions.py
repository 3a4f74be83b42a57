"""Manoeuvres as reactions, and the warnings of what a move will meet."""

import pytest

from game.rules.beldora.state import Gait

MANOEUVRES = {"shove", "trip", "disarm", "feint"}
WARY = {"skills": {"defense": 1}}


def leaving(fight, **state):
    """A walks away from a, who may react."""
    return fight(". . . A a\n. . . . .", A=WARY).set("a", **state).choose("move", cell=(0, 0))


@pytest.mark.parametrize(("reactions", "cost"), [(1, "Reaction"), (0, "Exert")])
def test_be_5_every_manoeuvre_can_be_a_reaction_or_an_exerted_one(fight, reactions, cost):
    game = leaving(fight, reactions=reactions)
    assert {game.find(verb).cost for verb in MANOEUVRES} == {cost}
    assert game.vantage.forecast(game.find("trip")).chance("success") == pytest.approx(190 / 400)
    assert game.vantage.suggest().verb == "opportunity-attack"


def test_a_trip_in_reaction_stops_the_move_unless_it_is_resisted(fight):
    game = leaving(fight).choose("trip").roll(11, 10)
    assert (game["A"].cell, game["A"].prone, game["a"].reactions) == ((3, 0), True, 0)
    assert leaving(fight).choose("trip").roll(10, 10)["A"].cell == (0, 0)


def test_a_held_action_shoves_back_a_charger_who_then_strikes_nobody(fight):
    game = fight("A . . . a").end().choose("charge").choose("shove").roll(11, 10)
    assert (game["a"].cell, game["a"].actions, game.question.kind) == ((2, 0), 1, "action")


def test_a_caster_can_be_disarmed_in_reaction(fight):
    game = fight("A a", A={"spells": ["ward"]}).choose("cast").choose("disarm").roll(11, 10)
    assert game["A"].wielded.weapon.id == "fist"


def test_be_26_a_manoeuvre_in_reaction_includes_the_step_of_one_in_motion(fight):
    game = fight(". A a .").set("a", motion=Gait.WALK).choose("move", cell=(0, 0))
    assert game.choose("trip").roll(11, 10)["a"].cell == (3, 0)


def test_an_archer_aiming_from_afar_has_no_manoeuvre(fight):
    game = fight("A . . . a", A={"weapons": ["bow"]}).choose("aim").end().choose("move", cell=(3, 0))
    assert [option.id for option in game.offered()] == ["opportunity-attack", "decline"]


def test_a_move_or_a_charge_into_a_held_action_says_whom_it_provokes(fight):
    game = fight("A . . . a", A={"weapons": ["spear"]}).end()
    assert [option.provokes for option in game.offered("move")] == [(), ("aa",), ("aa",)]
    assert game.find("charge").provokes == ("aa",)
    assert not any(option.provokes for option in game.set("A", holding=False).offered())


def test_a_withdrawal_into_a_held_action_provokes_that(fight):
    game = fight("b . . A a").set("b", holding=True).choose("withdraw")
    assert {option.cell: option.provokes for option in game.offered()} == {(2, 0): (), (1, 0): ("b",)}


def test_every_way_through_a_hazard_names_it(fight):
    game = fight("A . ! . . a")
    assert [option.hazard for option in game.offered("move")] == ["", "fire", "fire", "fire"]
    assert game.find("charge").hazard == game.choose("dash").find("dash", cell=(4, 0)).hazard == "fire"
    assert fight(". ! A a").choose("withdraw").find("withdraw", cell=(0, 0)).hazard == "fire"
    assert fight("A a !").aim("a").roll(15).choose("dodge").roll(15).find("step").hazard == "fire"
    assert not any(option.hazard for option in fight("A ! . . a", A={"flies": True}).offered())
