"""Casting, holding and countering, and each spell."""

import pytest

from game.rules.mythras.play.skills import light_at
from tests.ai.positions import advised
from tests.support.mythras import duel, person, skirmish


def caster(*spells, weapon="broadsword"):
    return person(weapon, spells=list(spells), skills={"magic": 60})


def casting(spell, weapon="broadsword", foe="broadsword", diagram="..Ad..", **scenario):
    return duel(caster(spell, weapon=weapon), foe, diagram, **scenario)


def next_attack(fight):
    return fight.turn_of("A").vantage.forecast(fight.find("attack"))


@pytest.mark.parametrize(
    ("dice", "cost", "works"), [((6,), 0, 1), ((60,), 1, 1), ((61,), 1, 0), ((99, 3), 3, 0)]
)
def test_the_casting_roll_sets_the_cost(dice, cost, works):
    fight = casting("bladesharp").play("cast-magic", *dice)
    assert (11 - fight["A"].magic, len(fight.battle.enchantments)) == (cost, works)


@pytest.mark.parametrize(("cells", "offered"), [(40, True), (41, False)])
def test_a_ranged_spell_carries_as_many_metres_as_the_skill(cells, offered):
    assert bool(casting("disruption", diagram="A" + "." * (cells - 1) + "d").offered("cast-magic")) is offered


def test_disruption_ignores_armour_unless_endurance_beats_the_casting():
    assert casting("disruption").play("cast-magic", 30, "no-defense", 45)["d"].injuries.lost == {}
    fight = casting("disruption", foe=person("dagger", natural_armor=8)).play(
        "cast-magic", 30, "no-defense", 20, 3
    )
    assert fight.strike("chest").lost("d", "chest") == 3


@pytest.mark.parametrize(
    ("spell", "weapon", "most"),
    [
        ("bladesharp", "broadsword", 10),
        ("bludgeon", "club", 8),
        ("fireblade", "mace", 11),
        ("firearrow", "short bow", 9),
    ],
)
def test_an_enchanted_weapon_does_more(spell, weapon, most):
    assert max(next_attack(casting(spell, weapon).play("cast-magic", 30)).damage) == most


def test_bladesharp_does_nothing_for_a_club():
    assert not casting("bladesharp", "club").offered("cast-magic")


def test_the_befuddled_only_defend_until_they_are_attacked():
    fight = casting("befuddle").play("cast-magic", 30, "no-defense", 90)
    assert not fight.offered("attack")
    assert fight.play("dither", "attack", 90, "no-defense").offered("attack")


def test_heal_mends_a_minor_wound_but_only_staunches_a_serious_one():
    fight = casting("heal")
    fight["A"].injuries.lost, fight["A"].injuries.bleeding = {"chest": 6, "left-arm": 4}, True
    fight.restart_step().play("cast-magic", 30)
    assert (fight["A"].injuries.lost, fight["A"].injuries.bleeding) == ({"left-arm": 4}, False)


def test_vigor_ignores_fatigue_from_exertion_but_not_from_blood_loss():
    fight = casting("vigor")
    fight["A"].injuries.exertion, fight["A"].injuries.blood_loss = 2, 1
    assert str(fight.restart_step().play("cast-magic", 20).battle.fatigue(fight["A"])) == "Winded"


def test_light_lifts_the_penalty_for_darkness():
    fight = casting("light", situation={"light": "dark"})
    assert next_attack(fight).headline.probability == pytest.approx(0.06)
    assert next_attack(fight.play("cast-magic", 30)).headline.probability == pytest.approx(0.6)


def test_darkness_dims_until_the_caster_is_disturbed():
    fight = casting("darkness").play("cast-magic", 30)
    assert next_attack(fight).headline.probability == pytest.approx(0.3)
    assert fight.turn_of("d").attack(90, parry=90).battle.enchantments == ()


def test_light_cast_on_darkness_ends_both():
    fight = casting("darkness", foe=caster("light"), diagram="A.....d").play("cast-magic", 30)
    assert fight.play("cast-magic", 30).battle.enchantments == ()


def test_a_counter_spell_costs_a_point_and_cancels_the_spell():
    fight = casting("disruption", foe=caster("avert")).play("cast-magic", 30, "counter-spell", 30)
    assert (fight["d"].injuries.lost, fight["d"].points, fight["d"].magic, fight.question.kind) == (
        {},
        2,
        10,
        "action",
    )


def test_avert_ends_a_spell_on_a_friend():
    fight = skirmish("A...de", "Aed", A=caster("befuddle"), d="dagger", e=caster("avert"))
    fight.choose("cast-magic", "d").play(30, "allow", "no-defense", 90, "cast-magic", 30)
    assert fight.battle.enchantments == ()


def test_a_held_spell_is_rolled_when_it_is_released_as_an_interrupt():
    fight = casting("befuddle").play("hold-magic", "attack", "interrupt", "cast-magic", 30, "no-defense", 90)
    assert (fight["A"].points, fight["d"].points, "can no longer attack" in fight.log) == (2, 2, True)


def test_a_held_spell_is_lost_by_doing_anything_else():
    assert casting("heal").play("hold-magic", "dither", "brace")["A"].readiness.held_spell is None


def test_the_befuddled_stay_where_they_are():
    fight = casting("befuddle").play("cast-magic", 30, "no-defense", 90)
    assert not {"move", "run", "change-range"} & {option.verb for option in fight.question.options}


@pytest.mark.parametrize(("abilities", "worth_it"), [(["dark-sight"], True), ([], False)])
def test_the_computer_darkens_a_melee_only_if_its_friends_can_see_there(abilities, worth_it):
    fight = skirmish("A.....Bd", A=caster("darkness"), B=person("club", abilities=abilities), d="club")
    assert (advised(fight).id == "cast-magic:darkness:d") is worth_it


def test_the_computer_keeps_up_a_darkness_that_helps():
    friend = person("club", abilities=["dark-sight"])
    fight = skirmish("A.....Bd", A=caster("darkness", "disruption"), B=friend, d="club")
    assert advised(fight.play("cast-magic:darkness:d", 30).turn_of("A")).verb == "delay"


def test_the_computer_holds_avert_with_its_last_point_against_a_caster():
    fight = casting("avert", foe=caster("disruption"), diagram="A..........d")
    fight["A"].points = 1
    assert advised(fight.restart_step()).id == "hold-magic:avert"


@pytest.mark.parametrize(("magic", "offered"), [(1, True), (0, False)])
def test_the_last_magic_point_casts_and_counters(magic, offered):
    fight = casting("disruption", foe=caster("avert"))
    fight["A"].magic = magic
    assert bool(fight.restart_step().offered("cast-magic")) is offered
    fight["A"].magic, fight["d"].magic = 1, magic
    assert bool(fight.restart_step().play("cast-magic", 30).offered("counter-spell")) is offered


@pytest.mark.parametrize(("diagram", "touched"), [("AB....d", True), ("A.B...d", False)])
def test_a_spell_that_is_not_ranged_needs_a_touch(diagram, touched):
    fight = skirmish(diagram, A=caster("bladesharp"), B="broadsword", d="dagger")
    assert bool(fight.offered("cast-magic:bladesharp:bb")) is touched


def test_a_spell_of_one_action_is_not_ordered_as_a_series():
    fight = casting("bladesharp")
    assert (fight.find("cast-magic").repeats, fight.find("hold-magic").repeats) == (False, False)


@pytest.mark.parametrize("spell", ["vigor", "light"])
def test_no_spell_is_offered_against_tiredness_or_gloom_that_is_not_there(spell):
    assert not casting(spell).offered("cast-magic")


def test_light_carries_three_cells():
    fight = casting("light", diagram="A......d", situation={"light": "dark"}).play("cast-magic", 30)
    assert [str(light_at(fight.battle, fight["d"], (x, 0))) for x in (3, 4)] == ["Bright", "Dark"]


def test_darkness_covers_pow_square_metres():
    """POW 60 is 27 cells of 2.25 square metres."""
    mighty = person("club", spells=["darkness"], skills={"magic": 60}, stats={"POW": 60})
    rows = ["." * 9] * 4 + ["A...d...."] + ["." * 9] * 4
    assert (
        len(duel(mighty, diagram="\n".join(rows)).play("cast-magic", 30).battle.enchantments[0].cells) == 27
    )


def test_fireblade_eats_a_point_of_a_wooden_weapon_with_each_blow():
    fight = casting("fireblade", "battleaxe").play("cast-magic", 30).turn_of("A")
    fight.attack(roll=30, effects=["press-advantage"], damage=(1, 1), location="chest")
    assert fight["A"].items[0].hit_points == 8 - 1


@pytest.mark.parametrize("spell", ["befuddle", "disruption"])
def test_a_spell_aimed_at_a_foe_is_evaded_for_a_point_and_a_fall(spell):
    fight = casting(spell, diagram="A....d").play("cast-magic", 30)
    assert fight.vantage.forecast(fight.find("evade")).headline.probability == pytest.approx(0.25)
    assert fight.vantage.suggest().id == "no-defense"
    victim = fight.play("evade", 31)["d"]
    assert (victim.points, victim.prone, victim.injuries.lost, fight.battle.enchantments) == (2, True, {}, ())


def test_one_who_fails_to_evade_a_spell_still_resists_it():
    def befuddled(willpower):
        return bool(casting("befuddle").play("cast-magic", 30, "evade", 29, willpower).battle.enchantments)

    assert (befuddled(31), befuddled(29)) == (False, True)


def test_darkness_falls_on_the_ground_and_is_not_evaded():
    assert casting("darkness").play("cast-magic", 30).question.kind == "action"
