"""What the veteran knows, each on a small position."""

import pytest

import game
from game.ai import hint
from game.ai.master import master
from game.ai.veteran import ranking, veteran
from game.rules import SYSTEMS
from game.rules.mythras.state.fighter import Posture
from tests.ai.positions import advised, first_victim, position, stock, victims, watch
from tests.support.mythras import duel, person, skirmish

everywhere = pytest.mark.parametrize("rules", SYSTEMS)


def test_it_keeps_its_last_point_to_parry_rather_than_waste_it_on_a_poor_blow():
    fight = duel(person("dagger", skill=35), person("shortsword", skill=85, natural_armor=6))
    fight["A"].points = 1
    assert advised(fight.turn_of("A")).verb == "delay"


def test_it_spends_its_last_point_on_a_foe_who_cannot_answer():
    fight = duel()
    fight["A"].points, fight["d"].points = 1, 0
    assert advised(fight.turn_of("A")).verb == "attack"


def test_it_stops_a_spears_length_from_a_dagger_and_holds_it_there():
    fight = duel("longspear", "dagger", "A....d...")
    assert advised(fight).cell == (3, 0)
    fight = duel("dagger", "longspear", "..A.d..").choose("change-range:close:d")
    assert advised(fight).verb == "hold-distance"


def test_it_closes_on_a_pike():
    assert advised(duel("shortsword", "longspear", "..A.d..")).id == "change-range:close:d"


def test_it_wards_with_a_shield():
    assert hint(duel(person("broadsword", "heater shield")).vantage)[0].id.startswith("ward-location")


def test_it_parries_a_miss_for_the_effect():
    assert advised(duel().play("attack", 90)).verb == "parry"


def test_it_demands_the_surrender_of_a_foe_who_is_down():
    fight = duel()
    fight["d"].posture, fight["d"].points = Posture.PRONE, 0
    fight["d"].melee.kept_down = True
    assert advised(fight.turn_of("A").play("attack", 55)).verb == "compel-surrender"


def test_it_strikes_the_foe_who_has_no_point_left_to_parry():
    fight = skirmish("..dAe..", "Ade", A="broadsword", d="broadsword", e="broadsword")
    fight["e"].points = 0
    assert advised(fight.turn_of("A")).id == "attack:e"


def test_it_runs_across_open_ground_and_then_charges():
    fight = skirmish("a" + "." * 20 + "A", "aA", a="longspear", A="dagger")
    watch(fight, lambda events: victims(events, "a"))
    assert "charges" in fight.log


@everywhere
def test_it_gangs_up_on_the_foe_whom_a_friend_is_fighting(rules):
    diagram = """
        . . . . . . . . . . .
        . b A . . a . . B . .
        . . . . . . . . . . .
    """
    assert first_victim(position(rules, diagram), "a") == "aa"


@everywhere
def test_an_archer_facing_an_archer_gets_behind_cover(rules):
    diagram = """
        . . . . . . . . .
        . . = . . . . . A
        . . . . . . . . .
        . a . . . . . . .
    """
    table = position(rules, diagram, a="archer", A="archer")
    assert not table.rules.overlays.shelter(table.battle, table["A"], table["a"].cell).cover
    watch(table, lambda _: table.battle.round == 2)
    assert table.rules.overlays.shelter(table.battle, table["A"], table["a"].cell).cover


@everywhere
def test_it_walks_round_fire_and_through_a_door(rules):
    diagram = """
        . . ! . . # . . .
        a . ! . . . . . A
        . . . . . # . . .
    """
    table = position(rules, diagram, {"features": [{"kind": "door", "at": [5, 1]}]})
    events = watch(table, lambda events: victims(events, "a"))
    assert victims(events, "a") == ["aa"]
    assert not [e for e in events if e.kind == "move" and table.battle.board[e.cells[-1]].hazard]


@everywhere
def test_it_leaves_by_the_exit_when_told_to_escape_though_a_foe_is_nearer(rules):
    table = position(
        rules,
        ". . . . . . . . . a . . . . . . A",
        {"zones": {"gate": [0, 0, 1, 1]}},
        objective={"kind": "escape", "zone": "gate"},
    )
    assert not victims(watch(table, lambda _: False), "a")
    assert table.battle.outcome.winners == ("red",)


@everywhere
@pytest.mark.parametrize("player", [veteran, master])
def test_its_choices_do_not_depend_on_where_a_hidden_foe_is(rules, player):
    def first_choices(lair):
        diagram = """
            . . . . . . . . # B .
            a . . . A . . . # . .
            . . . . . . . . # . .
        """
        table = position(rules, diagram, B=stock(rules, "dagger", hidden=True))
        table.battle.place(table["B"], lair)
        table.restart_step()
        made = []

        def noted(vantage, rng):
            made.append(player(vantage, rng))
            return made[-1]

        watch(table, lambda _: len(made) == 4, red=noted)
        return [option.id for option in made]

    assert first_choices((9, 0)) == first_choices((10, 2))


@pytest.mark.parametrize("scenario", ["night-ambush", "witch-wood", "mirror-mythus"])
def test_it_weighs_every_option_the_same_when_the_enemys_secrets_are_different(scenario):
    def weights(match, side):
        return [(each.option.id, each.worth, each.reason) for each in ranking(match.vantage(side))]

    match = game.start(scenario, seed=1)
    for number in range(30):
        side = match.question.side
        assert weights(match.imagine(side, seed=number), side) == weights(match, side)
        match.answer(hint(match.vantage(side))[0].id)


def test_a_mythcraft_hero_banks_its_points_rather_than_walk_up_to_a_foe_without_a_blow():
    table = position(
        "mythcraft", "a . . . . . . . . . . . A", a=stock("mythcraft", "sword-and-shield", role="beefcake")
    )
    gaps = {}

    def struck(events):
        gaps[table.battle.round] = table.battle.gap(table["a"], table["A"])
        return victims(events, "a")

    assert victims(watch(table, struck), "a")
    assert gaps[table.battle.round - 1] > 1


@everywhere
def test_veterans_finish_a_mirror_match_with_a_reason_for_every_choice(rules):
    match = game.start(f"mirror-{rules}", seed=2)
    while not match.over:
        option, reason, _ = hint(match.vantage(match.question.side))
        assert reason.endswith("."), (option.id, reason)
        match.answer(option.id)
    assert match.winners


def test_under_mythwatch_it_does_not_spend_its_last_point_on_walking_up_to_a_foe():
    table = position("mythwatch", "a............A")
    watch(table, lambda _: table["a"].cell != (0, 0) and table.question.side == "blue")
    assert 1 < table.battle.gap(table["a"], table["A"]) <= table["a"].speed + 1


def test_it_does_not_wander_off_from_foes_who_are_all_broken():
    table = position("mythwatch", "aA..........\n............\n............")
    watch(table, lambda _: table.question.turn and table.question.side == "red")
    table["A"].hero, table["A"].resolve = True, 0
    advice = hint(table.restart_step().vantage)
    assert (advice.option.verb, advice.plan) == ("end-turn", "Stand over the beaten.")


def test_a_beldoran_rider_with_nowhere_to_go_rides_on_rather_than_halt():
    rows = ["." * 30] * 3
    table = position(
        "beldora",
        "\n".join([*rows, f"{'.' * 12}a{'.' * 16}A", *rows]),
        a={"is": "knight", "rides": "warhorse"},
    )
    watch(table, lambda _: table.question.turn and table.question.side == "red")
    worths = {each.option.verb: each.worth for each in table.vantage.appraise() if not each.foe}
    assert worths["move"] > worths["end-turn"]
