"""The shipped fighters, and what only creatures can do."""

import pytest

from game.core.fighter import Status
from game.files.content import shipped_content
from game.rules import ruleset
from game.rules.mythras.content.characters import Ability, Character, Rank, Trait
from game.rules.mythras.content.gear import Spell
from game.rules.mythras.play.actions.breathe import cone
from game.rules.mythras.play.melee import modifier_of
from game.rules.mythras.state.fighter import Posture
from tests.support.mythras import duel, person, skirmish

CONTENT = shipped_content(ruleset("mythras"))
SKY = "..............\nA......d......\n.............."
LAIR = "A.d..\n..e..\n....."


def creature(name, **changes):
    return {"is": name, "with": {"luck_points": 0, **changes}}


def aloft(foe="broadsword"):
    return duel(creature("harpy"), foe, SKY).play("fly")


@pytest.mark.parametrize(
    ("name", "points", "modifier", "hit_points"),
    [
        ("goblin", 2, "0", {4, 5, 6, 7}),
        ("skeleton", 2, "0", {4, 5, 6, 7}),
        ("minotaur", 2, "1d6", {6, 7, 8, 9}),
        ("bear", 3, "1d12", {10, 11, 12}),
        ("horse", 2, "1d12", {8, 9, 10, 11}),
        ("dragon", 4, "2d8", {16, 17, 18, 19}),
        ("bandit", 2, "1d2", {4, 5, 6, 7}),
        ("giant-rat", 3, "-1d4", {3, 4, 5}),
        ("troll", 3, "1d10", {10, 11, 12, 13}),
        ("zombie", 2, "1d2", {5, 6, 7, 8}),
    ],
)
def test_a_published_creature_has_its_printed_values(name, points, modifier, hit_points):
    beast = duel(creature(name), diagram=SKY)["A"]
    assert (beast.points, str(modifier_of(beast)).replace("−", "-")) == (points, modifier)
    assert set(beast.profile.full_hit_points.values()) == hit_points


def test_every_trait_ability_rank_and_spell_belongs_to_someone():
    profiles = CONTENT.all(Character).values()
    assert [gift for gift in (*Trait, *Ability) if not any(each.has(gift) for each in profiles)] == []
    assert {each.rank for each in profiles} == set(Rank)
    assert {spell.id for each in profiles for spell in each.spells} == set(CONTENT.all(Spell))


def test_a_sweep_is_one_roll_that_each_foe_defends_against():
    fight = skirmish(LAIR, A=creature("ogre"), d="great axe", e="great axe").play("sweep", 90)
    defenders = [fight.question.fighter, fight.play("no-defense").question.fighter]
    assert (defenders, fight["A"].points) == (["d", "e"], 1)


def test_a_flier_swoops_only_from_the_round_after_taking_off_and_with_diving_strike():
    fight = aloft().play("dither")
    assert not fight.offered("charge")
    forecast = fight.next_round().vantage.forecast(fight.find("charge"))
    assert forecast.headline.probability == pytest.approx(0.68)
    assert (max(forecast.damage), "Large" in forecast.damage_label) == (6 + 4, True)


def test_a_flier_overhead_is_out_of_reach_until_it_swoops():
    fight = aloft().play("delay").choose("move", cell=(6, 1))
    assert (fight.question.kind, fight.offered("attack")) == ("action", [])
    fight.next_round().play("dither", "delay", "charge", "keep-delaying")
    assert fight.offered("interrupt:aa")


def test_a_horse_tramples_the_prone_for_twice_its_damage_modifier():
    fight = duel(person("broadsword") | {"rides": "horse"})
    fight["d"].posture = Posture.PRONE
    forecast = fight.restart_step().vantage.forecast(fight.find("trample"))
    assert (max(forecast.damage), "Enormous" in forecast.damage_label) == (24, True)
    assert forecast.headline.probability == pytest.approx(0.52)


def test_a_leaper_that_wins_also_bites():
    fight = duel(creature("wolf"), diagram="A...d.").play("leap", "allow", 45, 20, 2).strike("chest")
    assert (fight["d"].prone, fight.lost("d", "chest")) == (True, 3)


@pytest.mark.parametrize(
    ("monster", "willpower", "status", "cowed"),
    [
        ("minotaur", 30, Status.FIGHTING, False),
        ("minotaur", 90, Status.FIGHTING, True),
        ("minotaur", 100, Status.FLED, False),
        ("troll", 5, Status.FIGHTING, False),
        ("troll", 30, Status.FIGHTING, True),
        ("troll", 90, Status.FLED, False),
        ("troll", 100, Status.DOWN, False),
    ],
)
def test_terror_is_a_step_worse_than_intimidation(monster, willpower, status, cowed):
    fight = duel(creature(monster), diagram="A...d....").play("intimidate", willpower)
    assert (fight["d"].status, fight["d"].this_round.cowed) == (status, cowed)


@pytest.mark.parametrize(("answer", "burn"), [(("no-defense",), 8 - 5), (("evade", 45), 0)])
def test_flame_strikes_every_location_through_armour_and_evading_halves_it(answer, burn):
    fight = duel(creature("dragon"), person("dagger", natural_armor=5), SKY).play("breathe", 30, 8, *answer)
    assert [fight.lost("d", name) for name in fight["d"].body.locations] == [burn] * 7


def test_a_troll_regains_a_hit_point_a_round():
    fight = duel(creature("troll"))
    fight["A"].injuries.lost["chest"] = 3
    assert fight.next_round().lost("A", "chest") == 2


def test_facing_a_formation_costs_an_action_point():
    drilled = person("broadsword", traits=["formation-fighting"])
    fight = skirmish("..d\n.Ae\n..f", A="broadsword", d=drilled, e=drilled, f=drilled)
    assert fight["A"].points == 2
    assert "Aa faces a formation" in fight.next_round().log


def test_the_log_tells_a_trample_from_a_kick():
    fight = duel(person("broadsword") | {"rides": "horse"})
    fight["d"].posture = Posture.PRONE
    assert "tries to trample D" in fight.restart_step().play("trample", 90, "no-defense").log


def test_fire_is_not_breathed_at_one_who_has_outmaneuvered_the_breather():
    fight = duel(person("club", breath={"damage": "4d6", "skill": 80}))
    assert fight.offered("breathe")
    fight["A"].this_round.outmaneuvered_by = ("d",)
    assert not fight.restart_step().offered("breathe")


def breather(**stats):
    return person("club", breath={"damage": "1d6", "skill": 80}, stats=stats)


@pytest.mark.parametrize(("cells", "offered"), [(8, True), (9, False)])
def test_fire_carries_as_many_metres_as_con(cells, offered):
    assert bool(duel(breather(), diagram="A" + "." * (cells - 1) + "d").offered("breathe")) is offered


@pytest.mark.parametrize("across", [False, True])
def test_the_cone_is_a_quarter_as_wide_as_it_is_long(across):
    """With CON 18 it is 12 cells long, and from the eighth on it takes in a cell on either side."""
    rows = ["." * 16, "." * 16, "..A" + "." * 12 + "d", "." * 16, "." * 16]
    fight = duel(
        breather(CON=18), diagram="\n".join(map("".join, zip(*rows, strict=True)) if across else rows)
    )
    burnt = {cell[::-1] if across else cell for cell in cone(fight.battle, fight["A"], fight["d"].cell)}
    assert {x - 2 for x, y in burnt if y == 2} == set(range(1, 13))
    assert [{x - 2 for x, y in burnt if y == side} - {8, 12} for side in (1, 3)] == [{9, 10, 11}] * 2
    assert {y for _, y in burnt} == {1, 2, 3}


def test_a_slanting_cone_lies_toward_its_target():
    fight = duel(breather(), diagram=".......\n.A.....\n.......\n...d...\n.......")
    assert set(cone(fight.battle, fight["A"], fight["d"].cell)) == {(2, 2), (3, 3), (4, 4)}


def test_fire_is_back_every_third_round():
    fight = duel(breather(), diagram="A...d").play("breathe", 90)
    assert [bool(fight.next_round().offered("breathe")) for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize(("size", "offered"), [(15, True), (16, False)])
def test_only_a_foe_of_at_most_half_its_size_is_trampled(size, offered):
    fight = duel(
        person("club", abilities=["trample"], stats={"SIZ": 30}), person("club", stats={"SIZ": size})
    )
    fight["d"].posture = Posture.PRONE
    assert bool(fight.restart_step().offered("trample")) is offered


@pytest.mark.parametrize(("diagram", "offered"), [("A...d", True), ("A....d", False)])
def test_a_display_reaches_four_cells(diagram, offered):
    assert (
        bool(duel(person("club", abilities=["intimidate"]), diagram=diagram).offered("intimidate")) is offered
    )


def test_a_sweep_needs_two_foes_in_its_arc():
    assert not skirmish("d.A..e\n......", A=creature("ogre"), d="great axe", e="great axe").offered("sweep")


def test_two_are_no_formation():
    drilled = person("broadsword", traits=["formation-fighting"])
    assert skirmish("..d\n.Ae", A="broadsword", d=drilled, e=drilled)["A"].points == 3


def test_a_printed_damage_modifier_steps_up_from_its_own_column():
    beast = duel(person("club", damage_modifier="1d6"))["A"]
    assert (str(modifier_of(beast)), str(modifier_of(beast, 1))) == ("1d6", "1d8")
