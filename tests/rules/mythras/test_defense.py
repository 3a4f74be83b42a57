"""Parrying, evading, wards and cover."""

import pytest

from game.rules.mythras.play.defense import from_behind
from game.rules.mythras.play.rolls import Skill, chance_to_beat
from game.rules.mythras.state.fighter import Grasp, Restraint
from tests.support.mythras import duel, person, skirmish

SHIELDMAN = person("broadsword", "heater shield", wards="chest")


@pytest.mark.parametrize(("defender", "lost"), [("kite shield", 0), ("heater shield", 5), ("broadsword", 9)])
def test_a_parry_stops_all_half_or_nothing_by_its_size(defender, lost):
    fight = duel("great axe", defender).attack(roll=30, parry=20, damage=7, location="chest")
    assert fight.lost("d", "chest") == lost


def test_an_attack_and_a_parry_each_cost_a_point():
    fight = duel().attack(roll=30, parry=20)
    assert (fight["A"].points, fight["d"].points, fight["d"].injuries.lost) == (2, 2, {})
    assert "broadsword against a Medium blow: stops all" in fight.log


def test_no_defence_counts_as_a_failure():
    fight = duel().attack(roll=30)
    assert (fight.question.prompt, fight["d"].points) == ("Aa wins a special effect", 3)


def test_nobody_parries_without_a_point():
    fight = duel()
    fight["d"].points = 0
    fight.restart_step().play("attack", 30)
    assert fight.question.kind == "effect"
    assert "D makes no defence: no action points" in fight.log


def test_parrying_a_miss_wins_an_effect():
    assert duel().attack(roll=80, parry=20).question.prompt == "D wins a special effect"


def test_a_hit_does_damage_even_when_the_defender_wins_the_effects():
    fight = duel("great axe", "broadsword")
    fight.attack(roll=30, parry=3, effects=["overextend-opponent"], damage=2, location="chest")
    assert fight.lost("d", "chest") == 4


def test_the_parry_comes_off_before_the_armour():
    fight = duel("great axe", person("heater shield", natural_armor=2))
    assert fight.attack(roll=30, parry=20, damage=10, location="chest").lost("d", "chest") == 12 / 2 - 2


def test_bare_hands_parry_as_a_small_weapon():
    fight = duel("shortsword", person()).attack(roll=30, parry=20, damage=6, location="chest")
    assert fight.lost("d", "chest") == 3


@pytest.mark.parametrize(
    "defender",
    [person(traits=["unarmed-prowess"]), person("dagger", traits=["defensive-minded"]), "main gauche"],
    ids=["unarmed prowess", "defensive minded", "entrapping"],
)
def test_some_small_parries_stop_a_medium_weapon(defender):
    fight = duel("shortsword", defender).attack(roll=30, parry=20)
    assert "stops all" in fight.log
    assert not fight["d"].injuries.lost


def test_defensive_minded_is_lost_for_the_round_by_attacking():
    fight = duel("shortsword", person("dagger", traits=["defensive-minded"])).turn_of("d").attack(roll=80)
    fight.turn_of("A").attack(roll=30, parry=20, damage=6, location="chest")
    assert fight.lost("d", "chest") == 3


def test_a_flexible_weapon_whips_round_a_shield():
    fight = duel("ball and chain", "buckler").attack(roll=30, parry=20, damage=5, location="chest")
    assert fight.lost("d", "chest") == 3


@pytest.mark.parametrize(("abilities", "parries"), [([], 0), (["formidable-natural-weapons"], 1)])
def test_a_beast_parries_only_with_formidable_natural_weapons(abilities, parries):
    fight = duel(defender=person("wolf bite", abilities=["beast", *abilities])).play("attack", 30)
    assert len(fight.offered("parry")) == parries


@pytest.mark.parametrize(("defender", "parries"), [("broadsword", 0), ("buckler", 1)])
def test_only_a_shield_parries_a_missile(defender, parries):
    assert len(duel("short bow", defender, "A....d").play("attack", 30).offered("parry")) == parries


def test_a_missiles_force_stands_in_for_size():
    fight = duel("short bow", "buckler", "A....d").attack(roll=30, parry=20, damage=6, location="chest")
    assert fight.lost("d", "chest") == 3


@pytest.mark.parametrize(("evade", "lost"), [(31, 0), (29, 6)])
def test_evading_is_opposed_and_all_or_nothing_and_ends_prone(evade, lost):
    fight = duel().attack(roll=30, evade=evade, **({"damage": 6, "location": "chest"} if lost else {}))
    assert (fight.lost("d", "chest"), fight["d"].prone, fight["d"].points) == (lost, True, 2)


def test_an_evader_ahead_by_a_level_wins_an_effect():
    assert duel().attack(roll=30, evade=4).question.prompt == "D wins a special effect"


def test_an_acrobat_evades_and_stays_up():
    fight = duel(defender=person("dagger", skills={"acrobatics": 55})).attack(roll=30, evade=54)
    assert not fight["d"].prone
    assert not fight["d"].injuries.lost


@pytest.mark.parametrize(
    ("attacker", "diagram", "evade", "prone"),
    [
        ("broadsword", "..Ad..", 90, False),
        ("short bow", "A...d.", 40, False),
        ("short bow", "A...d.", 90, True),
    ],
)
def test_a_daredevil_falls_only_by_failing_against_a_missile(attacker, diagram, evade, prone):
    fight = duel(attacker, person("dagger", traits=["daredevil"]), diagram).attack(roll=30, evade=evade)
    assert fight["d"].prone is prone


def test_evading_is_hard_when_backed_into_a_corner():
    assert "40 vs 34 · Evade 50, Hard (no room)" in duel(diagram="..Ad").attack(roll=30, evade=40).log


def test_evading_is_hard_with_an_entangled_leg():
    fight = duel("net", "longsword").attack(roll=30, effects=["entangle"], damage=1, location="left leg")
    assert "Hard (entangled)" in fight.turn_of("A").attack(roll=30, evade=40).log


def test_a_blow_from_behind_must_be_noticed_before_it_can_be_evaded():
    fight = duel(defender={**person("broadsword"), "faces": (9, 0)}).play("attack", 30, "evade", 51)
    assert fight.question.prompt == "Aa wins a special effect"
    assert not fight["d"].prone


@pytest.mark.parametrize(("location", "lost"), [("chest", 0), ("abdomen", 0), ("head", 0), ("left leg", 4)])
def test_a_heater_shield_wards_three_locations(location, lost):
    fight = duel(defender=SHIELDMAN).attack(roll=30, effects=["press-advantage"], damage=4, location=location)
    assert fight.lost("d", location) == lost


def test_a_weapon_wards_one_location():
    fight = duel().turn_of("d").play("ward-location", "location:head").turn_of("A")
    covered = fight.vantage.forecast(fight.find("attack")).covered
    assert covered == ("head",)


def test_choose_location_cannot_get_past_a_ward():
    fight = duel(defender=SHIELDMAN).attack(roll=30, effects=["choose-location", "location:chest"], damage=8)
    assert not fight["d"].injuries.lost


def test_a_ward_lapses_when_its_item_attacks():
    assert duel(SHIELDMAN).play("attack", "weapon:aa.2", 80)["A"].readiness.ward is None
    assert duel(SHIELDMAN).play("attack", "weapon:aa.1", 80)["A"].readiness.ward is not None


def test_a_ward_and_a_parry_by_the_other_hand_both_reduce_the_blow():
    fight = duel("battleaxe two handed", person("broadsword", "buckler", wards="chest"))
    assert fight.play("attack", 30, "parry:d.1", 20, 7).strike("chest").lost("d", "chest") == 8 / 2 / 2


def test_crouching_behind_a_shield_doubles_what_it_covers():
    fight = duel("short bow", SHIELDMAN, "A....d").turn_of("d").play("take-cover").turn_of("A")
    assert len(fight.vantage.forecast(fight.find("attack")).covered) == 6


def test_each_shield_in_a_wall_of_three_wards_one_more_location():
    rank = person("broadsword", "heater shield", wards="chest", traits=["shield-wall"])
    fight = skirmish("....b \n A...c \n ....d", A="short bow", b=rank, c=rank, d=rank)
    assert len(fight.vantage.forecast(fight.find("attack", "c")).covered) == 4


@pytest.mark.parametrize(
    ("diagram", "location", "lost"),
    [
        ("A..=d", "left leg", 0),
        ("A..=d", "abdomen", 0),
        ("A..=d", "chest", 3),
        ("A..%d", "chest", 0),
        ("A..%d", "right arm", 3),
        ("A..%d", "head", 3),
        ("A=..d", "left leg", 3),
    ],
)
def test_cover_next_to_the_target_blocks_what_lands_on_a_hidden_location(diagram, location, lost):
    fight = duel("short bow", diagram=diagram)
    fight.attack(roll=30, effects=["rapid-reload"], damage=3, location=location)
    assert fight.lost("d", location) == lost


def test_choose_location_aims_only_at_what_shows():
    fight = duel("longspear", diagram="A%d").attack(roll=30, effects=["choose-location"])
    assert fight.ids() == ["location:right-arm", "location:left-arm", "location:head"]


def test_a_flimsy_wall_may_be_struck_through_a_grade_harder_and_stops_4():
    fight = duel("great hammer", diagram="A|d").attack(roll=30)
    assert "30 vs 40" in fight.log
    assert "choose-location" not in fight.ids()
    assert fight.play("scar-foe", 6).strike("chest").lost("d", "chest") == 6 + 3 - 4


def test_a_solid_wall_may_not():
    assert not duel("great hammer", diagram="A#d").offered("attack")


@pytest.mark.parametrize(("acrobatics", "falls"), [(50, False), (49, True)])
def test_acrobatics_stands_in_for_evade_when_it_is_as_high(acrobatics, falls):
    fight = duel(defender=person("club", skills={"acrobatics": acrobatics})).play("attack", 30)
    assert fight.find("evade").payload.falls is falls


def test_holding_the_distance_is_the_chance_that_the_mover_does_not_win():
    fight = duel("dagger", "longspear").play("change-range:close:d")
    evade = Skill.graded("Evade", 50)
    assert fight.find("hold-distance").payload == pytest.approx(1 - chance_to_beat(evade, evade))


@pytest.mark.parametrize(
    ("weapons", "first"), [(["dagger", "buckler"], "buckler"), (["main gauche"], "main gauche")]
)
def test_the_parry_that_stops_most_comes_first(weapons, first):
    assert duel(defender=person(*weapons)).play("attack", 30).find("parry").payload.item.name == first


def test_a_sure_parry_that_stops_half_comes_before_a_poor_one_that_stops_all():
    """60% with the dagger against 24% with the buckler, which is unlike anything in the style."""
    styles = {"Style": {"skill": 60, "weapons": ["dagger"]}}
    fight = duel(defender=person("dagger", "buckler", styles=styles)).play("attack", 30)
    assert fight.find("parry").payload.item.name == "dagger"


@pytest.mark.parametrize(("faces", "behind"), [((5, 1), True), ((0, 1), False)])
def test_a_large_creature_is_struck_from_behind_by_its_nearest_cell(faces, behind):
    fight = duel(
        defender=person("club", cells=2) | {"faces": faces}, diagram="......\n..d...\n.A....\n......"
    )
    assert from_behind(fight.battle, fight["d"], fight["A"]) is behind


@pytest.mark.parametrize(("roll", "offered"), [(30, True), (90, False), (99, True)])
def test_a_dive_is_not_offered_against_a_plain_miss(roll, offered):
    assert bool(duel().play("attack", roll).offered("evade")) is offered


def test_the_grappled_cannot_evade():
    fight = duel()
    fight["d"].melee.holds = (Restraint(Grasp.GRAPPLE, "aa", "left-arm"),)
    assert not fight.restart_step().play("attack", 30).offered("evade")


def test_a_rider_defends_against_a_rider_at_no_penalty():
    rider = person("broadsword", traits=["mounted-combat"]) | {"rides": "nag"}
    fight = duel(rider, rider, content={"fighters": {"nag": {"like": "plain", "body": "horse"}}})
    assert fight.play("attack", 30).find("parry").payload.skill.value == 60


def test_a_bow_wards_nothing():
    assert not duel("short bow").offered("ward-location")


def test_what_wards_cannot_parry_until_it_is_shifted_back_in_its_owners_turn():
    assert duel(defender=SHIELDMAN).play("attack", 30).ids("parry") == ["parry:d.1", "parry:d.3"]
    fight = duel(defender=SHIELDMAN).turn_of("d").play("ward-location:none")
    assert (fight["d"].points, fight["d"].readiness.ward) == (3, None)
    assert "parry:d.2" in fight.turn_of("A").play("attack", 30).ids()


def test_a_warding_shield_cannot_parry_an_arrow():
    assert duel("short bow", SHIELDMAN, "A....d").play("attack", 30).ids() == ["evade", "no-defense"]


@pytest.mark.parametrize("points", [0, 1])
def test_no_ward_is_set_after_an_attacks_roll(points):
    fight = duel(defender=person("broadsword", "heater shield"))
    fight["d"].points = points
    assert not fight.restart_step().play("attack", 30).offered("ward-location")


def test_a_heater_shield_wards_any_three_locations_that_adjoin():
    """Six with the chest in the middle and three with the abdomen."""
    fight = duel(person("broadsword", "heater shield")).play("ward-location:aa.2")
    patches = [set(option.payload) for option in fight.offered()]
    assert len(patches) == 9 and {"right-arm", "chest", "left-arm"} in patches
    assert not any({"head", "left-leg"} <= patch for patch in patches)


@pytest.mark.parametrize(("location", "lost"), [("left arm", 0), ("head", 0), ("abdomen", 3)])
def test_a_ward_covers_the_very_locations_that_were_chosen(location, lost):
    fight = duel(defender=person("broadsword", "heater shield")).turn_of("d").play("ward-location:d.2")
    (option,) = (o for o in fight.offered() if set(o.payload) == {"head", "chest", "left-arm"})
    fight.play(option.id).turn_of("A").attack(
        roll=30, effects=["press-advantage"], damage=3, location=location
    )
    assert fight.lost("d", location) == lost
