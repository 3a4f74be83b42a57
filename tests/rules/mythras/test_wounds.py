"""The three wound levels, minor foes, the undead, luck and the days after."""

import pytest

from game.core.fighter import Status
from game.rules.mythras.play.skills import lamed
from game.rules.mythras.play.wording import duration
from game.rules.mythras.play.wounds import Wound, mend, put_out, wound_at
from tests.support.mythras import duel, person, skirmish

LUCKY = person("broadsword", luck_points=2)


def wounded(damage, location, victim="broadsword"):
    """A great sword's blow on a roll of 30. A friend far off keeps the fight going."""
    victim = person(victim) if isinstance(victim, str) else victim
    fight = skirmish("..Ad.........e", A="great sword", d=victim, e="dagger")
    return fight.attack(roll=30, effects=["press-advantage"], damage=damage, location=location)


def aftermath(fight):
    return fight.vantage.aftermath("d")


@pytest.mark.parametrize(
    ("damage", "level"), [(4, Wound.MINOR), (5, Wound.SERIOUS), (9, Wound.SERIOUS), (10, Wound.MAJOR)]
)
def test_a_wound_is_serious_at_0_and_major_at_minus_the_full_score(damage, level):
    assert wound_at(wounded(damage, "head")["d"], "head") is level


def test_a_minor_wound_does_nothing_more():
    fight = wounded(4, "head")
    assert (fight.question.prompt, fight["d"].injuries.scars) == ("D’s turn", ())


def test_a_serious_wound_scars_and_stops_attacks_for_1d3_turns():
    fight = wounded(5, "head").play(3, 31)
    for _ in range(3):
        assert not fight.turn_of("A").next_round().play("dither").offered("attack")
        fight.play("dither")
    assert fight.next_round().play("dither").offered("attack")
    assert fight["d"].injuries.scars == ("head",)


def test_the_shocked_may_still_parry():
    assert wounded(5, "head").play(3, 31).turn_of("A").play("attack", 30).offered("parry")


def test_endurance_must_beat_the_attack_roll_or_a_vital_wound_knocks_out_for_a_minute_a_point():
    victim = wounded(6, "head").play(1, 29)["d"]
    assert (victim.status, victim.injuries.rounds_out) == (Status.DOWN, 6 * 12)


def test_the_unconscious_come_round_when_their_time_is_up():
    fight = wounded(6, "head").play(1, 29)
    fight["d"].injuries.rounds_out = 2
    assert fight.next_round()["d"].status is Status.DOWN
    assert (fight.next_round()["d"].status, fight["d"].prone) == (Status.FIGHTING, True)


def test_a_useless_arm_drops_its_weapon_on_the_map():
    fight = wounded(4, "right arm").play(1, 90)
    assert (fight.held("d"), [(item.name, item.cell) for item in fight.battle.loose]) == (
        [],
        [("broadsword", (3, 0))],
    )


def test_a_shield_stays_on_a_useless_arm_but_cannot_parry():
    fight = wounded(4, "left arm", person("broadsword", "buckler")).play(1, 90)
    assert fight.held("d") == ["broadsword", "buckler"]
    assert "parry:d.2" not in fight.turn_of("A").play("attack", 30).ids()


def test_a_useless_leg_lays_one_prone_for_good():
    fight = wounded(5, "left leg").play(1, 90)
    assert fight["d"].prone
    assert not fight.offered("regain-footing")


def test_four_legs_can_spare_one():
    assert not wounded(5, "left foreleg", person("wolf bite", body="quadruped")).play(1, 90)["d"].prone


@pytest.mark.parametrize(("endurance", "conscious"), [(31, True), (29, False)])
def test_a_major_wound_to_a_limb_incapacitates_and_kills_in_five_minutes_for_each_point_of_healing_rate(
    endurance, conscious
):
    victim = wounded(10, "left leg").play(endurance)["d"]
    assert (victim.status, victim.prone, victim.injuries.dies_in) == (Status.DOWN, True, 5 * 2 * 12)
    assert (victim.injuries.rounds_out == 0) is conscious


def test_a_major_wound_to_a_vital_location_kills_at_once_if_endurance_loses():
    assert wounded(10, "head").play(29)["d"].status is Status.DEAD


def test_or_else_in_twice_the_healing_rate_in_rounds():
    fight = wounded(10, "head").play(31)
    assert "dies in 4 rounds unless treated" in fight.log
    assert [fight.next_round()["d"].status for _ in range(4)] == [Status.DOWN] * 3 + [Status.DEAD]


@pytest.mark.parametrize(("damage", "status"), [(4, "fled"), (5, "down"), (9, "down"), (10, "dead")])
def test_any_damage_ends_the_fight_of_one_of_the_rabble(damage, status):
    assert wounded(damage, "left leg", person("club", rank="rabble"))["d"].status == status


def test_rabble_win_no_special_effects():
    assert duel(person("broadsword", rank="rabble")).attack(roll=1).question.dice == "1d8"


@pytest.mark.parametrize(("damage", "status"), [(5, "fighting"), (6, "down"), (10, "dead")])
def test_an_underling_is_felled_by_more_than_its_hit_points(damage, status):
    assert wounded(damage, "chest", person("club", rank="underling"))["d"].status == status


def test_such_a_blow_to_an_underlings_limb_makes_it_useless_with_no_roll():
    assert wounded(6, "left arm", person("club", rank="underling")).play(1)["d"].injuries.useless == (
        "left-arm",
    )


def test_an_underling_leaves_after_two_injuries():
    fight = wounded(2, "chest", person("club", rank="underling")).turn_of("A")
    assert fight.attack(roll=30, effects=["scar-foe"], damage=2, location="head")["d"].status is Status.FLED


@pytest.mark.parametrize(
    ("rank", "number", "breaks"),
    [("rabble", 3, True), ("rabble", 4, False), ("underling", 2, True), ("underling", 3, False)],
)
def test_rabble_break_when_a_third_are_out_and_underlings_at_half(rank, number, breaks):
    letters = "defg"[:number]
    fight = skirmish(
        f"Ad......{letters[1:]}", A="great sword", **dict.fromkeys(letters, person("club", rank=rank))
    )
    fight.attack(roll=30, effects=["press-advantage"], damage=10, location="chest")
    assert (fight["e"].status is Status.FLED) is breaks


@pytest.mark.parametrize(
    ("damage", "location", "status", "useless"),
    [(9, "head", "fighting", ()), (8, "left arm", "fighting", ("left-arm",)), (10, "head", "dead", ())],
)
def test_the_undead_ignore_serious_wounds_and_lose_only_the_part(damage, location, status, useless):
    fight = wounded(damage, location, person("club", abilities=["undead"]))
    assert (fight["d"].status, fight["d"].injuries.useless, fight.question.kind) == (
        status,
        useless,
        "action",
    )


def test_a_part_that_the_undead_have_lost_cannot_be_chosen_again():
    fight = wounded(12, "abdomen", person("club", abilities=["undead"])).turn_of("A")
    offered = fight.attack(roll=30, effects=["choose-location"]).ids()
    assert (len(offered), "location:abdomen" in offered) == (6, False)


def test_luck_rolls_a_miss_again():
    fight = duel(LUCKY).play("attack", 88, "use-luck:reroll", 30)
    assert (fight["A"].luck, fight.question.prompt[:9]) == (1, "Aa hits D")


@pytest.mark.parametrize(("die", "swapped"), [(82, "28 vs skill 60"), (70, "07 vs skill 60")])
def test_luck_swaps_the_digits(die, swapped):
    assert swapped in duel(LUCKY).play("attack", die, "use-luck:swap").question.prompt


def test_luck_is_offered_only_where_it_could_help():
    assert duel(LUCKY).play("attack", 31).question.kind == "defense"
    assert duel(LUCKY).play("attack", 88).ids() == ["use-luck:reroll", "keep-luck"]


def test_only_one_luck_point_goes_on_an_action():
    assert duel(LUCKY).play("attack", 88, "use-luck:reroll", 88).question.kind == "defense"


def test_luck_makes_a_foe_roll_an_attack_again():
    fight = duel(defender=LUCKY).play("attack", 30, "use-luck:foe-rerolls", 80, "no-defense")
    assert (fight["d"].luck, fight["d"].injuries.lost, fight.question.prompt) == (1, {}, "D’s turn")


def test_luck_makes_a_foe_roll_damage_again():
    fight = duel(defender=LUCKY).attack(roll=31, effects=["press-advantage"], damage=8, location="head")
    fight.play("use-luck:damage", 2)
    assert (fight.lost("d", "head"), fight["d"].luck) == (2, 1)


def test_luck_rolls_ones_own_damage_again():
    fight = duel(LUCKY).attack(roll=31, effects=["press-advantage"], damage=1, location="left arm")
    assert fight.play("use-luck:damage", 3).lost("d", "left arm") == 3


def test_luck_is_not_offered_for_damage_that_cannot_change():
    fight = duel(defender=LUCKY).attack(
        roll=1, effects=["maximize-damage", "press-advantage"], location="chest"
    )
    assert fight.question.dice == "1d3"


def test_luck_buys_a_point_to_parry_with():
    fight = duel(defender=LUCKY)
    fight["d"].points = 0
    fight.restart_step().attack(roll=30, parry=20)
    assert (fight["d"].luck, fight["d"].points, fight["d"].injuries.lost) == (1, 0, {})


def test_luck_turns_a_major_wound_into_a_serious_one():
    victim = wounded(12, "head", LUCKY).play("use-luck:mitigate", 1, 31)["d"]
    assert (victim.hit_points("head"), victim.status, victim.luck) == (-4, Status.FIGHTING, 1)


def test_luck_buys_one_last_action_and_then_unconsciousness():
    fight = skirmish("..Ad.........e", A="great sword", d=LUCKY, e="dagger")
    fight.attack(roll=30, effects=["scar-foe"], damage=10, location="left leg")
    fight.play("use-luck:last-action", 31)
    assert fight.question.prompt == "D’s last action"
    fight.attack(roll=30, effects=["scar-foe"], damage=3, location="chest")
    assert (fight.lost("A", "chest"), fight["d"].status) == (3, Status.DOWN)
    assert fight["d"].injuries.rounds_out


def test_a_minor_wound_heals_by_the_healing_rate_each_day():
    assert aftermath(wounded(3, "chest")) == ("Minor wound to the chest: heals in 2 days.",)


def test_a_serious_wound_heals_by_the_week_until_it_is_minor():
    # From −2 of 5 at 2 a time: 0 and 2 by the week, then 4 and 5 by the day.
    lines = aftermath(wounded(7, "head").play(1, 31))
    assert lines == ("Scarred for life: head.", "Serious wound to the head: heals in 2 weeks, 2 days.")


def test_a_major_wound_needs_a_healer_and_months():
    # From −6 of 5: −4 by the month; −2, 0 and 2 by the week; 4 and 5 by the day.
    lines = aftermath(wounded(11, "left leg").play(31))
    assert lines[0] == "Will die in 10 minutes without First Aid."
    assert lines[2] == "Major wound to the left leg: heals in 1 month, 3 weeks, 2 days, after a Healing roll."


def test_blood_returns_a_level_a_day_and_breath_by_the_healing_rate():
    fight = duel()
    fight["d"].injuries.blood_loss, fight["d"].injuries.exertion = 3, 2
    assert aftermath(fight) == ("Blood loss: 3 days of rest.", "Fatigue: 90 minutes of rest.")


def test_the_log_gives_the_death_clock_of_one_who_was_already_down():
    fight = skirmish("Ad...e", A="great axe", d="dagger", e="dagger")
    fight["d"].status, fight["d"].injuries.rounds_out = Status.DOWN, 500
    fight.restart_step().play("finish-off", "location:left-leg", 8)
    assert "D is dying · Major wound to the left leg · dies in 10 minutes unless treated" in fight.log


def test_the_aftermath_warns_of_bleeding():
    fight = duel()
    fight["d"].injuries.bleeding = True
    assert aftermath(fight) == ("Will bleed to death without First Aid.",)


def test_the_aftermath_says_when_the_senseless_come_round():
    fight = skirmish("Ad...e", A="broadsword", d="dagger", e="dagger")
    fight["d"].status, fight["d"].injuries.rounds_out = Status.DOWN, 360
    assert aftermath(fight) == ("Comes round in 30 minutes, or with First Aid.",)


def felled(lost):
    fight = skirmish("AB.....d", A="club", B="club", d="club")
    fight["B"].status, fight["B"].injuries.lost = Status.DOWN, {"left-arm": lost}
    return fight.restart_step()


@pytest.mark.parametrize(("lost", "status"), [(7, Status.FIGHTING), (8, Status.DOWN)])
def test_only_a_major_wound_keeps_one_down_once_the_time_is_out(lost, status):
    assert felled(lost).next_round()["B"].status is status


@pytest.mark.parametrize(("lost", "dice", "left"), [(7, [2], 5), (8, [], 8)])
def test_first_aid_restores_nothing_to_one_with_a_major_wound(lost, dice, left):
    fight = felled(lost).play("first-aid").turn_of("A")
    assert fight.find("first-aid").hint.startswith("2 more actions")
    fight.play("first-aid").turn_of("A").play("first-aid", 30, *dice)
    assert (fight.lost("B", "left arm"), fight.question.kind) == (left, "action")


@pytest.mark.parametrize(("amount", "useless"), [(1, ("left-arm",)), (2, ())])
def test_a_limb_works_again_only_above_zero(amount, useless):
    fighter = duel()["A"]
    fighter.injuries.lost, fighter.injuries.useless = {"left-arm": 5}, ("left-arm",)
    mend(fighter, "left-arm", amount)
    assert fighter.injuries.useless == useless


def test_one_with_no_legs_is_never_lamed():
    fighter = duel(person(body="serpent"))["A"]
    fighter.injuries.stunned = {"head": 1}
    assert not lamed(fighter)


@pytest.mark.parametrize(("rounds", "words"), [(24, "24 rounds"), (25, "2 minutes")])
def test_a_time_is_told_in_minutes_once_past_two(rounds, words):
    assert duration(rounds) == words


@pytest.mark.parametrize(("blood_loss", "carries_on"), [(3, True), (4, False)])
def test_the_semi_conscious_go_on_to_no_other_battle(blood_loss, carries_on):
    fight = duel()
    fight["A"].injuries.blood_loss, fight["A"].injuries.exertion = blood_loss, 3
    assert (fight.rules.wear.of(fight.battle, fight["A"]) is not None) is carries_on


def test_rabble_break_by_the_losses_of_their_own_side_and_rank():
    rabble = person("club", rank="rabble")
    fight = skirmish("Ad...efgh.B", A="club", B=rabble, d=rabble, e=rabble, f=rabble, g=rabble, h="club")
    fight["B"].status = fight["h"].status = Status.DEAD
    put_out(fight.battle, fight["d"], Status.DEAD, "")
    assert fight["e"].fighting
    put_out(fight.battle, fight["e"], Status.DEAD, "")
    assert fight["f"].status is Status.FLED


def test_one_who_surrenders_stays_on_its_feet():
    fight = duel()
    put_out(fight.battle, fight["d"], Status.SURRENDERED, "")
    assert not fight["d"].prone
