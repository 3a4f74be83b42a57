"""The sheet and the overlays."""

from game.core.map.terrain import Cover
from game.rules.mythras.state.fighter import Posture
from tests.support.mythras import duel, person, skirmish


def sheet(fight, name):
    return next(fighter for fighter in fight.vantage.view().fighters if fighter.id == name).sheet


def test_the_sheet_shows_hit_points_armour_and_the_ward_by_location():
    fight = duel(defender=person("broadsword", "buckler", armor="leather", wards="head"))
    fight.attack(roll=30, effects=["press-advantage"], damage=5, location="left leg")
    parts = {part.id: part for part in sheet(fight, "d").parts}
    assert (parts["left-leg"].now, parts["left-leg"].armor) == (2, 2)
    assert [name for name, part in parts.items() if part.warded] == ["chest", "head"]


def test_the_sheet_lists_what_ails_a_fighter_gravest_first():
    fight = duel().attack(roll=6, effects=["bleed", "press-advantage"], damage=1, location="chest").play(90)
    badges = [(badge.name, badge.hint) for badge in sheet(fight, "d").conditions]
    assert badges == [
        ("Bleeding", "A level of fatigue each round."),
        ("Pressed", "Cannot attack for 1 turn."),
    ]


def test_a_spears_reach_passes_a_friend_but_not_a_foe():
    fight = skirmish("eBAdf", A="shortspear", B="dagger", d="broadsword", e="broadsword", f="broadsword")
    zone = fight.vantage.reach("aa")[0]
    assert (set(zone.cells), set(zone.targets)) == ({(0, 0), (1, 0), (3, 0)}, {"d", "e"})


def test_cover_has_a_direction():
    vantage = duel("short bow", diagram="A.=d.#.").vantage
    covers = [vantage.shelter("aa", (column, 0)).cover for column in (1, 3, 4, 6)]
    assert covers == [Cover.NONE, Cover.LOW, Cover.NONE, Cover.FULL]


def test_a_foes_danger_is_its_move_and_then_its_reach():
    danger = duel(defender="shortspear", diagram="A........d").vantage.danger("d")
    assert (min(danger.moves), min(danger.strikes)) == ((5, 0), (3, 0))


def test_a_javelin_shows_whom_it_can_be_thrown_at():
    fight = skirmish("A...d#e", A="javelin", d="dagger", e="dagger")
    zone = fight.vantage.reach("aa")[-1]
    assert (zone.label, zone.targets, zone.ranged) == ("Javelin · thrown 20 m", ("d",), True)


def test_a_cart_has_wheels_and_a_body():
    fight = duel(defender={"is": "cart"})
    assert list(fight["d"].body.locations) == ["wheels", "body"]


def test_a_sheet_gives_bots_each_weapon_and_the_id_of_each_condition():
    fight = duel(person("short bow", "shortspear"), diagram="A.....d")
    fight["A"].posture, fight["A"].injuries.bleeding, fight["A"].injuries.blood_loss = Posture.PRONE, True, 2
    shown = sheet(fight, "aa")
    assert [condition.id for condition in shown.conditions] == ["bleeding", "fatigued", "prone"]
    assert [(each.name, each.reach, each.ready, each.ranged) for each in shown.weapons] == [
        ("Short bow", 200 * 2 // 3, True, True),
        ("Shortspear", 2, False, False),
        ("Bare hand", 1, True, False),
    ]
