from collections import Counter

import pytest
from fonticon_mdi7 import MDI7

from game.core.content import Profile
from game.core.display.overlays import Hold
from game.core.display.view import Tone
from game.core.map.terrain import Cover
from game.files.content import shipped_content
from game.rules.mythwatch import RULES
from tests.rules.mythwatch.positions import Fight, barrel, door, person, warrior
from tests.support.table import every_outcome


def walked(fight, verb, target=None):
    """Take the option, and follow every way that its dice can fall. A 3 stands for 1 to 3, a 4 for 4 to 6."""
    fight.choose(verb, target)
    return every_outcome(
        fight.timeline,
        lambda timeline: RULES.tactics.suggest(timeline.battle, timeline.question).id,
        lambda timeline: timeline.question.kind == "action" or timeline.question.dice == "1d3",
        lambda question: {3: 0.5, 4: 0.5},
    )


def test_five_dice_against_defence_three_hit_half_the_time():
    odds = Fight("Aa", A=warrior(body=5, weapons=["sword"]), a=warrior(armour="leather")).odds("attack")
    assert (odds.chance("hit"), odds.chance("strong-hit")) == pytest.approx((16 / 32, 1 / 32))
    assert odds.expected_damage == pytest.approx((15 * 3 + 1 * 4) / 32)


@pytest.mark.parametrize(
    ("diagram", "attacker", "target", "resolve"),
    [
        ("Aa..b", person(), person(), 3),
        ("AaB.b", warrior(weapons=["sword"]), warrior(armour="mail", shield=True), 7),
        ("bA.=a", warrior(weapons=["longbow"], agility=6), person(), 4),
        ("Aa..b", person(weapons=["dagger", "greataxe"]), warrior(armour="plate"), 8),
    ],
)
def test_an_attacks_forecast_matches_a_walk_of_the_rule(diagram, attacker, target, resolve):
    fight = Fight(diagram, A=attacker, a=target).given("a", resolve=resolve)
    odds, found = fight.odds("attack", "a"), Counter()
    for chance, end in walked(fight, "attack", "a"):
        left = end.battle.fighters["a"].resolve
        found["miss" if left == resolve else "hurt" if left else "broken"] += chance
        found["worn"] += chance * (left <= 5)
        wounds = (event for step in end.steps for event in step.events if event.kind == "wound")
        found["damage"] += chance * sum(wound.amount for wound in wounds)
    for key in ["miss", "hurt", "broken"] + ["worn"] * (resolve > 5):
        assert odds.chance(key) == pytest.approx(found[key])
    assert odds.expected_damage == pytest.approx(found["damage"])


@pytest.mark.parametrize("diagram", ["Aa..", "Aa_.", "Aa._", "Aa.!\n..._", "Aa$_"])
def test_a_shoves_forecast_matches_a_walk_of_the_rule(diagram):
    fight = Fight(diagram, A=person(body=5))
    odds = fight.odds("shove")
    ends = [(chance, end.battle.fighters["a"]) for chance, end in walked(fight, "shove")]
    assert odds.chance("success") == pytest.approx(sum(p for p, foe in ends if foe.cell != (1, 0)))
    assert odds.expected_damage == pytest.approx(sum(p * (10 - foe.resolve) for p, foe in ends))


@pytest.mark.parametrize(
    ("verb", "worked"),
    [
        ("trip", lambda battle: battle.fighters["a"].prone),
        ("throw-sand", lambda battle: battle.fighters["a"].dazzled),
        ("rally", lambda battle: battle.fighters["aa"].resolve == 9),
        ("tip-barrel", lambda battle: bool(battle.spills)),
        ("leap", lambda battle: battle.fighters["aa"].cell == (2, 0)),
        ("climb", lambda battle: battle.fighters["aa"].cell == (0, 1)),
    ],
)
def test_a_stunts_forecast_matches_a_walk_of_the_rule(verb, worked):
    fight = Fight("A...\n*a..\n....", scenario=barrel(1, 0), A=person(body=5, mind=3, talents=["trickster"]))
    odds = fight.given("A", resolve=7).odds(verb)
    found = sum(chance for chance, end in walked(fight, verb) if worked(end.battle))
    assert 0 < found < 1 and odds.chance("success") == pytest.approx(found)


def test_recovers_forecast_matches_a_walk_of_the_rule_and_names_its_three_risks():
    fight = Fight("A.a").given("A", resolve=0)
    odds, found = fight.odds("recover"), Counter()
    for chance, end in walked(fight, "recover"):
        found[f"regain-{end.battle.fighters['aa'].resolve}"] += chance
    assert {each.key: each.probability for each in odds.outcomes} == pytest.approx(found)
    assert len(odds.notes) == 3


def test_a_sound_attack_is_suggested_and_a_stunt_once_attacks_are_hopeless():
    fight = Fight("Aa", A=warrior(weapons=["sword"], agility=3), a=warrior(weapons=["greataxe"]))
    assert fight.vantage.suggest().verb == "attack"
    assert fight.given("A", major_setbacks=["body"] * 3).vantage.suggest().intent == "hinder"


def test_recovering_is_not_suggested_while_it_could_take_a_friend_down():
    fight = Fight("A.B.C.a").given("A", resolve=0)
    assert fight.vantage.suggest().verb == "recover"
    assert fight.given("B", resolve=2).vantage.suggest().verb != "recover"


def test_a_door_in_the_way_is_opened_and_then_left_alone():
    fight = Fight("A.....a", scenario=door(1, 0))
    assert fight.vantage.suggest().verb == "interact"
    assert fight.suggested().vantage.suggest().cell == (4, 0)


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("weapon", ["sword", "spear", "sling", "longbow"])
def test_the_reach_overlay_shows_exactly_where_a_foe_could_be_attacked(grid, weapon):
    diagram = "A.#.........\n.B.=........\n*b.........a"
    fight = Fight(diagram, scenario={"grid": grid}, A=warrior(weapons=[weapon]))
    (zone,) = fight.vantage.reach("aa")
    board, taken = fight.battle.board, {fight[letter].cell for letter in "ABb"}
    for cell in board.terrain:
        if board.fits(cell) and cell not in taken:
            assert ("a" in fight.given("a", cell=cell).targets()) == (cell in zone.cells)


def test_links_show_who_outreaches_whom_and_who_is_flanked():
    (link,) = Fight("a.A", A=warrior(weapons=["spear"])).vantage.links()
    assert (link.first, link.second, link.hold) == ("aa", "a", Hold.KEEPS_OFF)
    assert [link.label for link in Fight("AaB").vantage.links()] == ["Flanked", "Flanked"]
    assert Fight("Aa.B").given("A", resolve=0).vantage.links() == ()


def test_the_cover_overlay_shows_obstacles_undergrowth_and_walls():
    vantage = Fight('A.=.."#a').vantage
    covers = [vantage.shelter("aa", (column, 0)).cover for column in (1, 3, 4, 5, 7)]
    assert covers == [Cover.NONE, Cover.LOW, Cover.NONE, Cover.LOW, Cover.FULL]


@pytest.mark.parametrize(("resolve", "farthest"), [(10, 9), (5, 5)])
def test_danger_is_as_far_as_a_foe_can_run_and_still_attack(resolve, farthest):
    fight = Fight("a............A").given("a", resolve=resolve)
    assert max(fight.vantage.danger("a").strikes) == (farthest, 0)


def test_danger_does_not_reach_down_a_cliff_or_give_away_the_hidden():
    assert set(Fight("a._A").vantage.danger("a").strikes) == {(0, 0), (1, 0)}
    assert (2, 0) in Fight("a.b.#A", b=person() | {"hidden": True}).vantage.danger("a").moves


def test_every_icon_exists_and_the_bar_is_not_crowded():
    fight = Fight("ABa", A=person(talents=["sentinel"]), B=warrior("bulwark", shield=True))
    fight.given("A", prone=True, dazzled=True, rallied=True).given("a", resolve=0, defiant=True)
    fight["a"].major_setbacks.append("mind")
    conditions = [c for each in fight.vantage.view().fighters for c in each.sheet.conditions]
    assert len(conditions) == 9
    assert all(hasattr(MDI7, each.icon) for each in (*RULES.play.verbs, *conditions))
    slots = [verb.slot for verb in RULES.play.verbs if verb.slot]
    assert len(set(slots)) == len(slots) and max(slots) <= 10


@pytest.mark.parametrize("profile", shipped_content(RULES).all(Profile))
def test_every_fighter_can_attack_from_either_side(profile):
    for letter, foe in ("Aa", "aA"):
        fight = Fight(f"{letter}.{foe}.\n....", first=letter, **{letter: profile})
        if not fight.offered("attack"):
            fight.choose("move", cell=(1, 0))
        assert fight.odds("attack").expected_damage > 0


def test_a_forecast_is_coloured_from_the_attackers_side():
    outcomes = Fight("Aa").given("a", resolve=3).odds("attack").outcomes
    assert [(each.key, each.tone) for each in outcomes] == [
        ("miss", Tone.BAD),
        ("hurt", Tone.GOOD),
        ("broken", Tone.GOOD),
    ]
