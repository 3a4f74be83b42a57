"""Special effects on weapons, footing, tempo and nerve."""

import pytest

from game.core.rng import Rng
from game.match.vantage import Vantage
from game.rules.mythras.state.fighter import Posture
from tests.support.mythras import duel, person, skirmish

PLATED = person("broadsword", natural_armor=20)


def hit(fight, *effects, damage=1, location="chest", roll=30):
    return fight.attack(roll=roll, effects=effects, damage=damage, location=location)


def riposte(fight, *effects):
    """The attack misses, and the defender's parry wins an effect."""
    return fight.attack(roll=80, parry=30, effects=effects)


@pytest.mark.parametrize(
    ("weapon", "target"), [("broadsword", 60), ("battleaxe two handed", 40), ("dagger", 90)]
)
def test_disarm_is_resisted_a_grade_harder_for_each_size_that_the_disarmer_has_over_it(weapon, target):
    assert hit(duel(weapon), "disarm-opponent").play(target).held("d") == ["broadsword"]
    assert hit(duel(weapon), "disarm-opponent").play(target + 1).held("d") == []


def test_a_weapon_flies_the_disarmers_damage_modifier_in_metres():
    fight = hit(duel(person("broadsword", stats={"STR": 18})), "disarm-opponent", damage=(1, 1)).play(90, 3)
    assert [(mark.label, mark.cells) for mark in fight.vantage.view().marks] == [("Broadsword", ((7, 0),))]


def test_a_defender_may_disarm_too():
    assert riposte(duel(), "disarm-opponent").play(29).held("A") == []


@pytest.mark.parametrize(("strength", "offered"), [(24, 2), (25, 0)])
def test_nobody_more_than_twice_as_strong_loses_a_weapon(strength, offered):
    fight = duel(person(), person("dagger", stats={"STR": strength})).attack(roll=30)
    assert len({"disarm-opponent", "take-weapon"} & set(fight.ids())) == offered


def test_take_weapon_changes_its_owner_whatever_its_size():
    fight = hit(duel(person(), "mace"), "take-weapon").play(61)
    assert (fight.held("A"), fight.held("d")) == (["mace"], [])


@pytest.mark.parametrize(("damage", "left"), [(6, 10), (9, 7)])
def test_damage_weapon_spends_the_blow_on_the_parrying_weapon(damage, left):
    fight = duel("great sword").attack(roll=30, parry=80, effects=["damage-weapon"], damage=damage)
    assert (fight["d"].items[0].hit_points, fight["d"].injuries.lost) == (left, {})


def test_a_weapon_breaks_at_0_hit_points():
    assert riposte(duel("club"), "damage-weapon").play(8).held("A") == []


def test_a_pinned_weapon_is_useless_until_its_owner_spends_a_point_to_free_it():
    fight = hit(duel(), "pin-weapon", "scar-foe", roll=6)
    assert fight["A"].points == 2
    assert "parry:d.1" not in fight.turn_of("A").play("attack", 80).ids()
    fight.play("no-defense").turn_of("d").play("struggle", 40, 90)
    assert (fight["d"].melee.holds, fight["d"].points) == ((), 2)


def test_the_gripped_can_neither_change_range_nor_leave():
    assert duel(person(), "dagger").turn_of("d").offered("change-range")
    assert not hit(duel(person(), "dagger"), "grip").offered("change-range")


def test_grip_needs_a_free_hand():
    assert "grip" in duel("dagger", "dagger").attack(roll=30).ids()
    assert "grip" not in duel(person("dagger", "buckler"), "dagger").attack(roll=30).ids()


def test_an_entangled_arm_cannot_use_its_weapon():
    fight = hit(duel("ball and chain"), "entangle", location="right arm")
    assert "parry:d.1" not in fight.turn_of("A").play("attack", 30).ids()


def test_an_entangled_leg_cannot_step_and_an_entangled_body_is_a_grade_worse():
    assert not hit(duel("ball and chain"), "entangle", location="left leg").offered("change-range")
    assert "Hard (entangled)" in hit(duel("ball and chain"), "entangle").play("attack", 30).log


@pytest.mark.parametrize(("effect", "die"), [("damage-weapon", 1), ("disarm-opponent", 95)])
def test_striking_or_disarming_the_entangling_weapon_frees_its_victim(effect, die):
    fight = hit(duel("ball and chain"), "entangle", location="left leg").turn_of("A")
    assert riposte(fight, effect).play(die)["d"].melee.holds == ()


def test_a_fumbled_shot_can_spoil_the_bow():
    fight = duel("short bow", diagram="A....d.")
    fight.attack(roll=99, evade=30, effects=["weapon-malfunction", "arise"])
    assert fight["A"].items[0].jammed
    assert "The short bow needs repair." in fight.vantage.aftermath("aa")


def test_arise_puts_an_evader_back_on_its_feet():
    assert not duel().attack(roll=30, evade=1, effects=["arise"])["d"].prone


@pytest.mark.parametrize(
    ("weapon", "damage", "cells"),
    [("heater shield", 4, 2), ("mace", 3, 1), ("mace", 4, 2), ("great club", 12, 3)],
)
def test_bash_drives_back_a_metre_for_2_points_of_a_shield_or_3_of_a_bludgeon(weapon, damage, cells):
    victim = hit(duel(weapon, PLATED), "bash", damage=damage)["d"]
    assert (victim.cell, victim.prone) == ((5 + cells, 0), False)


@pytest.mark.parametrize(("athletics", "prone"), [(34, False), (35, True)])
def test_whoever_is_bashed_into_a_wall_needs_hard_athletics_to_stay_up(athletics, prone):
    assert hit(duel("mace", PLATED, "..Ad#"), "bash").play(athletics)["d"].prone is prone


@pytest.mark.parametrize(
    ("size", "braced", "offered"), [(26, False, True), (27, False, False), (14, True, False)]
)
def test_bash_moves_nobody_over_twice_ones_size_and_bracing_doubles_it(size, braced, offered):
    fight = duel("mace", person("mace", stats={"SIZ": size}))
    fight["d"].readiness.braced = braced
    assert ("bash" in fight.restart_step().attack(roll=30).ids()) is offered


def test_stand_fast_cancels_knockback():
    fight = duel("great axe", PLATED).attack(
        roll=30, parry=1, effects=["stand-fast"], damage=12, location="chest"
    )
    assert (fight.question.kind, fight["d"].cell) == ("action", (5, 0))


def test_close_range_and_open_range_need_no_roll():
    fight = riposte(duel("shortspear", "dagger", "..A.d.."), "close-range").skip_details()
    assert (fight["d"].cell, fight.range("A", "d")) == ((3, 0), "Short")
    fight.turn_of("A").play("attack", "weapon:aa.1", 30, "no-defense", "open-range", 1).strike("chest")
    assert (fight["A"].cell, fight.range("A", "d")) == ((1, 0), "Long")


def test_withdraw_breaks_off_with_no_roll():
    fight = riposte(duel(), "withdraw")
    assert (fight["d"].cell, fight.range("A", "d")) == ((6, 0), None)


def test_duck_back_takes_cover_for_free_if_there_is_any():
    assert "duck-back" not in duel("short bow", diagram="A....d").attack(roll=30).ids()
    archer = hit(duel("short bow", diagram="A=...d"), "duck-back")["A"]
    assert (archer.posture, archer.points) == (Posture.CROUCHED, 2)


def test_press_advantage_stops_the_foes_next_attack_only():
    fight = hit(duel(), "press-advantage")
    assert not fight.offered("attack")
    assert fight.play("dither", "dither").offered("attack")


@pytest.mark.parametrize("picks", [1, 2])
def test_overextend_stops_an_attack_for_each_pick(picks):
    fight = duel().attack(roll=80, parry=30 if picks == 1 else 1, effects=["overextend-opponent"] * picks)
    fight.next_round()
    for _ in range(picks):
        assert not fight.offered("attack")
        fight.play("dither", "dither")
    assert fight.offered("attack")


@pytest.mark.parametrize(("willpower", "pinned"), [(29, True), (31, False)])
def test_pin_down_needs_no_damage_and_stops_return_fire(willpower, pinned):
    fight = hit(duel("short bow", person("short bow", armor="mail"), "A...=d"), "pin-down").play(willpower)
    assert (not fight.offered("attack"), fight["d"].posture is Posture.CROUCHED) == (pinned, pinned)


def test_rapid_reload_saves_a_turn_a_pick():
    assert hit(duel("sling", diagram="A....d"), "rapid-reload")["A"].items[0].loading == 3 - 1
    assert (
        hit(duel("sling", diagram="A....d"), "rapid-reload", "rapid-reload", roll=6)["A"].items[0].loading
        == 1
    )


def test_blind_opponent_lasts_1d3_turns():
    fight = duel().attack(roll=80, parry=1, effects=["blind-opponent", "prepare-counter"])
    fight.play(40, 1, "counter:bleed", "dither", "attack", 50)
    assert "50 vs 6 · Style 60, Herculean (blinded)" in fight.log
    assert "51 vs 60" in fight.play("no-defense", "dither", "attack", 51).log


def test_a_shield_helps_against_blinding():
    fight = duel(person("broadsword", "buckler")).attack(
        roll=80, parry=1, effects=["blind-opponent", "withdraw"]
    )
    assert not fight.play(6)["A"].injuries.hindrances
    assert "manages to look away in time · 06 vs 60" in fight.log


def test_force_failure_pairs_with_a_resisted_effect_after_a_fumble():
    assert "force-failure" not in duel().attack(roll=6, effects=["trip-opponent"]).ids()
    fight = duel().attack(roll=99, parry=30, effects=["trip-opponent", "force-failure"])
    assert (fight["A"].prone, fight.question.kind) == (True, "action")


def test_flurry_attacks_again_at_once_for_a_point():
    fight = hit(duel(person(), "dagger"), "flurry").play(30, "no-defense", "scar-foe", 2).strike("head")
    assert (fight["d"].injuries.lost, fight["A"].points) == ({"chest": 1, "head": 2}, 1)


def test_remise_takes_the_foes_turn_for_another_attack():
    fight = hit(duel("dagger", "dagger"), "remise").play("attack", 30, "parry", 20)
    assert (fight.question.prompt, fight["A"].points, fight["d"].points) == ("Aa’s turn", 1, 2)


class TestPrepareCounter:
    @staticmethod
    def prepared(effect):
        return riposte(duel(), "prepare-counter", f"counter:{effect}").turn_of("A")

    def test_the_named_effect_is_replaced_by_one_that_cannot_be_resisted(self):
        fight = hit(self.prepared("bleed"), "bleed", "trip-opponent")
        assert (fight["A"].prone, fight["d"].injuries.bleeding, fight.question.kind) == (
            True,
            False,
            "action",
        )

    def test_it_springs_once(self):
        assert hit(self.prepared("bleed"), "bleed", "trip-opponent")["d"].melee.counters == ()

    def test_it_waits_through_other_effects(self):
        assert len(hit(self.prepared("bleed"), "scar-foe")["d"].melee.counters) == 1

    def test_it_is_laid_for_one_foe(self):
        fight = skirmish(".AdB.", A="broadsword", d="broadsword", B="broadsword")
        riposte(fight, "prepare-counter", "counter:bleed").turn_of("B")
        assert hit(fight, "bleed").play(90)["d"].injuries.bleeding

    def test_the_question_is_secret_and_the_answer_stays_out_of_the_log(self):
        fight = riposte(duel(), "prepare-counter")
        assert fight.question.secret
        assert "bleed" not in fight.choose("counter:bleed").log.lower()

    def test_only_its_own_side_sees_it(self):
        one, other = self.prepared("bleed"), self.prepared("impale")
        for side, same in (("blue", True), (None, True), ("red", False)):
            assert (Vantage(one.timeline, side).view() == Vantage(other.timeline, side).view()) is same

    def test_advice_and_forecasts_do_not_depend_on_it(self):
        def advice(effect):
            fight = self.prepared(effect).attack(roll=30)
            return fight.vantage.suggest().id, [(o.hint, fight.vantage.forecast(o)) for o in fight.offered()]

        favourite = advice("bash")[0]
        assert advice(favourite) == advice("bash")

    def test_the_foe_imagines_the_same_guesses_whatever_it_is(self):
        def guesses(effect):
            vantage = self.prepared(effect).vantage
            return [vantage.imagine(Rng(str(seed))).battle.fighters["d"].melee.counters for seed in range(8)]

        assert guesses("bleed") == guesses("impale")
        assert len(set(guesses("bleed"))) > 1


def test_one_who_is_pressed_again_in_its_own_turn_loses_its_next_attack_too():
    fight = hit(duel(), "press-advantage")
    fight.play("change-range:leave", "strike", 30, 90, "press-advantage", 1).strike("chest").skip_details()
    fight["A"].cell = (fight["d"].cell[0] - 1, 0)
    assert fight.turn_of("d").vantage.why_not("d", "attack") == "D is pressed and cannot attack for 1 turn."


def test_each_pick_of_pin_down_is_one_more_turn():
    fight = duel("short bow", diagram="A.....d").attack(roll=1, effects=["pin-down", "pin-down"])
    fight.play(1).strike("chest").play(90, 90)
    assert fight["d"].injuries.hindrances == {"pinned down": 2}


def test_drop_foe_lasts_sixty_minutes_over_the_healing_rate():
    fight = duel("light crossbow", person("club", stats={"CON": 6}), "A.....d")
    fight.attack(roll=30, effects=["drop-foe"], damage=1, location="chest").play(90)
    assert fight["d"].injuries.rounds_out == 60 * 12


@pytest.mark.parametrize(("points", "offered"), [(2, True), (1, False)])
def test_a_flurry_needs_a_point_to_pay_with(points, offered):
    fight = duel(person(), person())
    fight["A"].points = points
    assert bool(fight.restart_step().attack(roll=30).offered("flurry")) is offered


@pytest.mark.parametrize(
    ("first", "second"), [("take-weapon", "disarm-opponent"), ("disarm-opponent", "take-weapon")]
)
def test_a_weapon_is_not_both_knocked_away_and_taken(first, second):
    fight = duel(person(), "dagger").attack(roll=1, effects=[first])
    assert (fight.question.kind, fight.offered(second)) == ("effect", [])


def test_without_a_damage_modifier_a_weapon_drops_on_the_spot():
    assert (
        "it drops on the spot"
        in duel()
        .attack(roll=30, parry=90, effects=["disarm-opponent"], damage=1, location="chest")
        .play(90)
        .log
    )


@pytest.mark.parametrize(("weapon", "offered"), [("broadsword", False), ("dagger", True)])
def test_a_parry_is_enhanced_only_if_something_would_pass_it(weapon, offered):
    assert bool(duel(defender=weapon).attack(roll=30, parry=1).offered("enhance-parry")) is offered


def test_a_lone_effect_is_not_counted_out():
    assert duel().attack(roll=30).question.prompt == "Aa wins a special effect"


def test_bash_does_not_spare_its_victim_the_roll_against_knockback():
    """12 damage is over SIZ 8."""
    fight = duel("great club", person("dagger", stats={"SIZ": 8}, natural_armor=12), "Ad.......")
    fight.attack(roll=30, effects=["bash"], damage=12, location="chest").skip_details()
    assert (fight["d"].cell, fight["d"].prone) == ((4, 0), False)
    assert fight.play(51).skip_details()["d"].prone and fight["d"].cell == (5, 0)


def gripping(*weapons):
    fight = duel(person(*weapons), "dagger").attack(roll=30, effects=["grip"], damage=1, location="chest")
    assert fight["d"].melee.holds
    return fight.turn_of("A")


def test_a_grip_ends_when_its_hand_draws_a_knife():
    fight = gripping("shortsword", "knife")
    assert "lets go" in fight.find("ready-weapon:draw:aa.2").hint
    assert fight.play("ready-weapon:draw:aa.2")["d"].melee.holds == ()


def test_a_grip_outlasts_the_other_hand_drawing_one():
    fight = gripping("shortsword", "knife").play("drop-weapon", "ready-weapon:draw:aa.2")
    assert fight["d"].melee.holds


def test_nobody_grips_with_both_hands_full():
    fight = duel(person("dagger", "buckler"), "dagger").play("attack", "weapon:aa.3", 30, "no-defense")
    assert fight.offered("flurry") and not fight.offered("grip")
