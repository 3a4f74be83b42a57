"""Mount, charge, set spear, shield, ward and parrying weapon: the odds follow them, and they are saved."""

import pytest

import game
from game.core.map.grid import SquareGrid
from game.lab.answers import about_pair
from game.lab.saving import save_position
from game.lab.starting_positions import position_in
from game.lab.translation import translated
from game.rules import SYSTEMS, ruleset
from tests.lab.positions import anyhow, in_battle, kind, opening, rider, turned


def ask(position, fighter="vesk"):
    return about_pair(position, fighter, "aldric")


def said(answer):
    return " ".join(reason.text for reason in answer.reasons)


def swordsmen(rules):
    """Neighbours, each with a sword and nothing else."""
    position = opening().moved("vesk", (12, 8))
    return translated(position.armed("vesk", "broadsword").armed("aldric", "broadsword"), ruleset(rules))


def with_a_shield(position):
    shields = position.rules.editor.shields(position.setup.content)
    return position.shielded("aldric", [each.id for each in shields if "shield" in each.art][-1])


def test_a_lancer_gets_the_odds_of_the_charge_and_a_lance_that_reaches_two_cells():
    position = rider()
    answer, zone = ask(position, "rolf"), position.vantage.reach("rolf")[0]
    # His style is 70%, and a Beast-back Lancer's charge is no harder.
    assert answer.verdict.startswith(
        "After a round of running, Rolf can charge Aldric with the lance: 70% to hit."
    )
    assert answer.forecast.damage_label.startswith("1d10")
    assert SquareGrid().distance(answer.run[-1], (14, 8)) == 2
    assert "the lance (Very Long) threatens 2 cells" in said(answer)
    assert zone.label.startswith("Lance")
    assert max(SquareGrid().distance((7, 8), cell) for cell in zone.cells) == 2


def test_a_lancer_at_a_standstill_is_told_why_it_is_the_shield():
    position = turned(rider().moved("rolf", (13, 8)), "rolf", range="Short")
    verdict = ask(position, "rolf").verdict
    assert "with the heater shield" in verdict
    assert verdict.endswith("The lance strikes only in a mounted charge.")


def test_a_dagger_beside_a_heavier_shield_keeps_the_odds():
    position = turned(
        opening().shielded("vesk", "target-shield").moved("vesk", (12, 8)), "vesk", range="Short"
    )
    assert ask(position).forecast.weapon == "Dagger"


def test_a_charge_on_foot_is_a_grade_harder():
    position = turned(opening().armed("vesk", "broadsword").moved("vesk", (8, 8)), "vesk", charge="Yes")
    odds = ask(position).forecast
    # Two thirds of 72, unless the longer spear has stopped her first.
    assert odds.headline.probability == pytest.approx(0.48 * (1 - odds.chance("stopped")))


def test_a_set_spear_meets_the_charge_with_the_horses_weight():
    charging = turned(rider(), "rolf", charge="Yes")
    loose, planted = (ask(each, "rolf") for each in (charging, turned(charging, "aldric", set="Yes")))
    assert "expected to parry" in loose.verdict
    assert "expected to counterattack" in planted.verdict
    assert planted.forecast.chance("struck-seriously") > loose.forecast.chance("struck-seriously")


@pytest.mark.parametrize("rules", ["mythus", "beldora"])
def test_the_charge_takes_the_place_of_the_walk_and_hits_more_often(rules):
    walking = opening(rules).moved("vesk", (9, 8))
    walking = walking.with_profile("vesk", kind(walking, "knight"))
    walk, charge = ask(walking), ask(turned(walking, "vesk", charge="Yes"))
    assert "After a move of 3 cells" in walk.verdict
    assert charge.run[-1][0] == 12
    assert charge.forecast.headline.probability > walk.forecast.headline.probability


@pytest.mark.parametrize(
    ("rules", "why"), [("mythras", "is engaged"), ("mythus", "foe’s reach"), ("beldora", "upon you")]
)
def test_a_charge_that_cannot_be_made_says_why(rules, why):
    verdict = ask(turned(swordsmen(rules), "vesk", charge="Yes")).verdict
    assert verdict.startswith("No charge: ")
    assert why in verdict
    assert "Vesk can attack Aldric" in verdict


def test_whoever_holds_an_action_is_asked_to_strike_first_at_a_charge():
    timeline = turned(opening("beldora").moved("vesk", (9, 8)), "aldric", set="Yes").timeline()
    timeline.answer("charge:aldric")
    assert (timeline.question.kind, timeline.question.fighter) == ("held-action", "aldric")


def test_whoever_awaits_has_declared_already():
    timeline = turned(opening("mythus").moved("vesk", (9, 8)), "aldric", set="Yes").timeline()
    timeline.answer("charge:aldric")
    assert timeline.question.rolls
    assert timeline.battle.fighters["aldric"].next_act.verb == "await"


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_shield_lessens_the_damage(rules):
    bare = swordsmen(rules).armed("vesk", {"mythcraft": "shortbow", "mythwatch": "longbow"}.get(rules, "bow"))
    bare = bare.moved("vesk", (8, 8))
    assert ask(with_a_shield(bare)).forecast.expected_damage < ask(bare).forecast.expected_damage


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_two_handed_weapon_leaves_no_hand_for_a_shield(rules):
    axeman = translated(opening().armed("aldric", "great-axe"), ruleset(rules))
    with pytest.raises(ValueError, match="takes both hands"):
        with_a_shield(axeman)
    assert (
        with_a_shield(swordsmen(rules)).armed("aldric", axeman.weapon("aldric").id).shield("aldric") is None
    )


@pytest.mark.parametrize("rules", ["mythras", "mythus", "beldora"])
def test_the_odds_assume_the_parrying_weapon_that_is_chosen(rules):
    position = with_a_shield(swordsmen(rules))
    sword, shield = position.weapon("aldric").name, position.shield("aldric").name
    for name, deed in ((sword, "a parry"), (shield, "a block")):
        odds = ask(turned(position, "aldric", parry=name)).forecast
        assert (deed if rules == "beldora" else name.lower()) in odds.assumes


def test_a_warding_shield_covers_its_locations_and_leaves_the_parry_to_the_sword():
    position = turned(swordsmen("mythras").shielded("aldric", "heater-shield"), "aldric", ward="Head")
    odds = ask(position).forecast
    assert (odds.covered[:2], len(odds.covered)) == (("head", "chest"), 3)
    assert "with the broadsword" in odds.assumes


def test_defence_against_a_rider_is_hard_and_a_wound_survives_mounting():
    hurt = in_battle(swordsmen("mythras"), lambda _, vesk, __: vesk.injuries.lost.update(chest=2))
    mounted = hurt.mounted("vesk", kind(hurt, "horse"))
    assert mounted.battle.fighters["vesk"].injuries.lost == {"chest": 2}
    assert ask(mounted).forecast.chance("parried") < ask(hurt).forecast.chance("parried")
    assert ask(mounted.mounted("vesk", None)).forecast == ask(hurt).forecast


def standing(position):
    return [
        (
            position.weapon(each),
            position.shield(each),
            (mount := position.mount(each)) and mount.profile.name,
            [(knob.id, knob.value) for knob in position.knobs(each)],
        )
        for each in ("vesk", "aldric")
    ]


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_position_with_any_knobs_is_saved_whole_and_can_be_played(rules, tmp_path):
    horseman = opening().mounted("vesk", kind(opening(), "horse")).moved("vesk", (7, 8))
    horseman = turned(turned(horseman, "vesk", charge="Yes"), "aldric", set="Yes")
    for position in (translated(horseman, ruleset(rules)), *(anyhow(rules, "square", n) for n in range(2))):
        save_position(position, path := tmp_path / "saved.yaml", "Saved")
        again = position_in(path)
        assert standing(again) == standing(position)
        assert ask(again).verdict == ask(position).verdict
        seats = dict.fromkeys(("blue", "orange"), "recruit")
        match = game.start(path, seed=1, seats=seats)
        match.runner.advance()
        assert match.question is None


def test_a_rider_cannot_be_laid_prone():
    with pytest.raises(ValueError, match="Rolf is in the saddle"):
        turned(rider(), "rolf", posture="Prone")
