"""Forecasts against sums done by hand, and against a walk of the real rule over every die."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial

import pytest

from game.api import Match
from game.core.events import Kind
from game.core.questions import Role
from game.match.runner import Runner
from game.match.standing_orders import Order
from game.match.vantage import Vantage
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.play.wounds import Wound, worst_wound, wound_at
from tests.support.mythras import duel, person, skirmish
from tests.support.table import every_outcome

POSITIONS = {
    "even": lambda: duel("shortsword", person("shortsword", armor={"torso": "leather"})),
    "half parried": lambda: duel("shortsword", person("dagger", skill=55, natural_armor=1)),
    "over 100": lambda: duel(person("shortsword", skill=125), person("dagger", skill=70)),
    "warded": lambda: duel("battleaxe two handed", person("broadsword", "buckler", wards="head")),
    "shot over a wall": lambda: duel("short bow", "dagger", "A...=d."),
    "surprised": lambda: duel("dagger", situation={"ambush": "blue"}),
    "rabble": lambda: duel(person("shortsword", rank="rabble"), person("dagger", rank="rabble")),
}
HARMLESS_EFFECTS = (
    "press-advantage",
    "overextend-opponent",
    "scar-foe",
    "rapid-reload",
    "pin-down",
    "remise",
    "prepare-counter",
    "stand-fast",
    "grip",
    "trip-opponent",
)


def walk(fight):
    """What comes of the attack on offer, against the suggested defence, if no effect touches the blow."""
    first = len(fight.timeline.steps) - 1
    attack, parry = (fight[letter].profile.styles["Style"].skill for letter in "Ad")
    cut = max(attack, parry, 100) - 100

    def choose(timeline):
        question = timeline.question
        if question.role is Role.DETAIL:
            return question.options[0].id
        if question.kind == "defense":
            return Vantage(timeline, question.side).suggest().id
        wanted = ("attack", *HARMLESS_EFFECTS)
        return next(option.id for verb in wanted for option in question.options if option.verb == verb)

    def faces(question):
        """One roll stands for each run of faces that is alike."""
        if question.dice == "1d20":
            return {
                place.roll[0]: (place.roll[1] - place.roll[0] + 1) / 20
                for place in fight["d"].body.locations.values()
            }
        if question.dice != "1d100":
            return None
        skill = (attack if question.fighter == "aa" else parry) - cut
        tops = [-(-skill // 10), min(skill, 95), 98, *[99] * bool(cut), 100]
        return {top: (top - below) / 100 for below, top in zip([0, *tops], tops, strict=False)}

    def finished(timeline):
        return len(timeline.steps) > first + 1 or any(
            e.kind is Kind.WOUND for e in timeline.steps[first].events
        )

    totals, cells = defaultdict(float), defaultdict(float)
    for chance, end in every_outcome(fight.timeline.copy(), choose, finished, faces):
        events, victim = end.steps[first].events, end.battle.fighters["d"]
        results = {e.kind: e.roll.result for e in events if e.roll}
        hit = results.get(Kind.STRIKE, results.get(Kind.SHOOT)) in ("success", "critical")
        picks, lost = (
            Counter(e.actor for e in events if " picks " in e.text),
            sum(victim.injuries.lost.values()),
        )
        totals["hit"] += chance * hit
        totals["parried"] += chance * (hit and results.get(Kind.PARRY) in ("success", "critical"))
        totals["win-effects"] += chance * bool(picks["aa"])
        totals["concede-effects"] += chance * bool(picks["d"])
        totals["serious-wound"] += chance * (
            lost >= 5 if victim.profile.rank == "rabble" else worst_wound(victim) >= Wound.SERIOUS
        )
        totals["hurt"] += chance * bool(lost)
        totals["damage"] += chance * lost
        for winner, count in picks.items():
            cells[end.battle.fighters[winner].name, str(count)] += chance
        for location in (name for name, points in victim.injuries.lost.items() if points):
            pooled = Wound.SERIOUS if lost >= 5 else Wound.MINOR
            level = pooled if victim.profile.rank == "rabble" else wound_at(victim, location)
            cells[spoken(location).capitalize(), str(level)] += chance
    return totals, cells


@pytest.mark.parametrize("name", POSITIONS)
def test_the_forecast_is_what_the_rule_does(name):
    fight = POSITIONS[name]()
    forecast = fight.vantage.forecast(fight.find("attack"))
    tables = list(fight.rules.explainer.tables(fight.battle, fight["A"], fight["d"]))
    walked, cells = walk(fight)
    assert forecast.expected_damage == pytest.approx(walked.pop("damage"))
    assert {key: forecast.chance(key) for key in walked} == pytest.approx(dict(walked))
    shown = {
        (row.label, column): chance
        for table in tables
        for row in table.rows
        for column, chance in zip(table.columns, row.chances, strict=True)
        if chance
    }
    assert shown == pytest.approx(dict(cells))


def test_the_forecast_of_an_even_fight_matches_sums_done_by_hand():
    fight = duel()
    forecast = fight.vantage.forecast(fight.find("attack"))
    # Four faces of 1d8 make a Serious wound of a leg or the head, three of the abdomen, two of the chest
    # and five of an arm.
    serious = (8 * 4 + 3 * 3 + 3 * 2 + 6 * 5) / (20 * 8)
    assert forecast.chance("clean-hit") == pytest.approx(0.6 * 0.4)
    assert forecast.chance("win-effects") == pytest.approx(0.06 * 0.94 + 0.54 * 0.4)
    assert forecast.chance("serious-wound") == pytest.approx(0.6 * 0.4 * serious)


def test_the_forecast_says_when_the_foe_cannot_parry():
    fight = duel()
    fight["d"].points = 0
    forecast = fight.restart_step().vantage.forecast(fight.find("attack"))
    assert (forecast.assumes, forecast.chance("parried")) == ("D has no action points, and cannot parry.", 0)


@pytest.mark.parametrize(("faces", "chance"), [((0, 0), 0.05 + 0.30), ((9, 0), 0.5 * (0.03 + 0.05))])
def test_the_chance_to_evade_a_roll_of_20_counts_the_rolls_that_beat_it(faces, chance):
    fight = duel(defender={**person("broadsword"), "faces": faces}).play("attack", 20)
    assert fight.vantage.forecast(fight.find("evade")).chance("success") == pytest.approx(chance)


def walk_to_the_damage(fight, answer, tops):
    """The chances that the attack on offer lands on `d`, and that each side wins an effect.

    `answer` gives a verb for the defender, and each of `tops` stands for the faces since the one before.
    """
    first = len(fight.timeline.steps) - 1

    def choose(timeline):
        question = timeline.question
        if question.kind == "defense":
            return answer(Vantage(timeline, question.side)).id
        return next((o.id for o in question.options if o.id == "attack:d"), question.options[0].id)

    def faces(question):
        runs = zip([0, *tops], tops, strict=False)
        return {top: (top - below) / 100 for below, top in runs} if question.dice == "1d100" else None

    def rolls_damage(question):
        return bool(question.rolls) and "damage" in question.prompt

    def finished(timeline):
        question = timeline.question
        return len(timeline.steps) > first + 1 or question.kind == "effect" or rolls_damage(question)

    totals = defaultdict(float)
    for chance, end in every_outcome(fight.timeline.copy(), choose, finished, faces):
        if end.question.kind == "effect":
            pick = end.question.options[0].payload
            totals["win-effects" if pick.attacking else "concede-effects"] += chance
            totals["lands"] += chance * pick.exchange.hits
        else:
            totals["lands"] += chance * rolls_damage(end.question)
    return totals


def parry_anything(vantage):
    return next((o for o in vantage.question.options if o.verb == "parry"), vantage.question.options[-1])


def test_a_shot_that_strays_in_a_melee_concedes_no_effect():
    fight = skirmish("A....dB.", A="short bow", d=person("broadsword", "heater shield"), B="broadsword")
    fight["d"].facing = fight.battle.board.grid.direction(fight["d"].cell, fight["A"].cell)
    forecast = fight.restart_step().vantage.forecast(fight.find("attack"))
    tops = [4, 6, 40, 60, 98, 100]
    suggested, parried = (walk_to_the_damage(fight, each, tops) for each in (Vantage.suggest, parry_anything))
    # Skill 60 is 40 into a melee, and 41 to 60 strays. A critical parry also wins against a plain hit.
    assert forecast.chance("concede-effects") == pytest.approx(0.02 * 0.6 + 0.36 * 0.06)
    assert forecast.chance("concede-effects") == pytest.approx(suggested["concede-effects"])
    assert forecast.chance("concede-on-a-miss") == pytest.approx(0.4 * 0.6 + 0.36 * 0.06)
    assert forecast.chance("concede-on-a-miss") == pytest.approx(parried["concede-effects"])


def nimble_beast():
    skills = {"acrobatics": 50, "evade": 50}
    return duel(person("broadsword", skill=10), person("rat-bite", abilities=["beast"], skills=skills))


def test_the_forecast_expects_a_beast_to_evade_and_shows_the_other_case():
    fight = nimble_beast()
    forecast = fight.vantage.forecast(fight.find("attack"))
    walked = walk_to_the_damage(fight, Vantage.suggest, [*range(1, 11), 50, 98, 100])
    assert forecast.foremost.key == "hurt"
    assert forecast.chance("hurt") == pytest.approx(walked["lands"])
    assert forecast.chance("win-effects") == pytest.approx(walked["win-effects"])
    assert forecast.chance("concede-effects") == pytest.approx(walked["concede-effects"])
    assert forecast.chance("hurt") < forecast.chance("hurt-undefended") == pytest.approx(0.1)
    assert forecast.chance("hit") == pytest.approx(0.1)


@pytest.mark.parametrize(
    ("seat", "order", "conceded"),
    [
        ("veteran", "ask", 0.4 * 0.6 + 0.54 * 0.06),
        ("recruit", "ask", 0.02 * 0.6 + 0.54 * 0.06),
        ("human", "auto", 0.4 * 0.6 + 0.54 * 0.06),
        ("human", "never", 0),
    ],
)
def test_the_forecast_assumes_the_defence_of_whoever_sits_there(seat, order, conceded):
    fight = duel()
    match = Match(Runner(fight.timeline, 0, orders={"d": {"defense": Order(order)}}), {"red": seat})
    assert match.forecast("attack:d").chance("concede-effects") == pytest.approx(conceded)
    answer = partial(match.runner.players["red"], rng=None) if seat != "human" else Vantage.best_reaction
    if order != "never":
        assert walk_to_the_damage(fight, answer, [6, 60, 98, 100])["concede-effects"] == pytest.approx(
            conceded
        )


def test_behind_a_wall_the_forecast_leads_with_the_chance_to_hurt():
    fight = POSITIONS["shot over a wall"]()
    forecast = fight.vantage.forecast(fight.find("attack"))
    assert forecast.foremost.key == "hurt"
    # A low wall hides the legs and the abdomen, which are 9 faces of the 20.
    assert forecast.chance("hurt-defended") < forecast.chance("hurt") == pytest.approx(0.6 * 11 / 20)
    assert forecast.chance("hit") == pytest.approx(0.6)


def test_the_forecast_says_who_has_the_higher_ground():
    fight = duel(diagram="....Ad....")
    cell, board = fight["A"].cell, fight.battle.board
    fight.battle.board = board.altered({cell: replace(board[cell], elevation=1)})
    forecast = fight.rules.odds.matchup(fight.battle, fight["A"], fight["d"])
    assert "Aa stands 1 level higher, so D’s defence is Hard at best." in forecast.notes
    assert forecast.chance("parried") == pytest.approx(0.6 * 0.4)


def test_closing_on_a_foe_who_will_strike_leads_with_the_chance_to_get_there_unhit():
    fight = duel("dagger", person("longspear", skill=90), "...A.d...")
    forecast = fight.vantage.forecast(fight.find("change-range", "d"))
    assert fight.choose("change-range", "d").vantage.suggest().verb == "strike"
    assert forecast.foremost.probability == pytest.approx(1 - forecast.chance("struck"))


@pytest.mark.parametrize(
    ("lucky", "answers", "option", "better", "worse"),
    [
        ("A", ("attack", 77), "use-luck:reroll", 0.6, 0.02),
        ("d", ("attack", 30), "use-luck:foe-rerolls", 0.4, 0.06),
        ("d", ("attack", 30, "no-defense", "press-advantage", 6, 20), "use-luck:damage", 4 / 8, 2 / 8),
    ],
)
def test_a_luck_reroll_says_how_likely_it_is_to_get_worse(lucky, answers, option, better, worse):
    fight = duel()
    fight[lucky].luck = 3
    offer = fight.restart_step().play(*answers).find(option)
    forecast = fight.vantage.forecast(offer)
    assert (forecast.chance("success"), forecast.chance("worse")) == pytest.approx((better, worse))
    assert f"It can get worse: {worse:.0%}" in offer.hint


def charge_at_a_spear(attacker, *, braced=False, order="ask"):
    fight = duel(attacker, "longspear", "A......d", situation={"running": ["blue"]})
    fight["d"].readiness.braced = braced
    runner = Runner(fight.restart_step().timeline, 0, orders={"d": {"charge": Order(order)}})
    return Match(runner, {"red": "human" if order == "never" else "veteran"}).forecast("charge:d")


def test_a_charge_counts_the_longer_weapon_that_may_stop_it():
    told = charge_at_a_spear("broadsword")
    # 1d10+1 is Serious on 4 or more in the arms (6 in 20), 5 in the head and legs (8), 6 in the abdomen (3)
    # and 7 in the chest (3). The spear has 60%, and the sword 40% for charging.
    stopped = 0.6 * (6 * 0.8 + 8 * 0.7 + 3 * 0.6 + 3 * 0.5) / 20
    assert "expected to counterattack, landing first" in told.assumes
    assert [told.chance(key) for key in ("struck", "stopped", "hit", "parried")] == pytest.approx(
        [0.6, stopped, 0.4 * (1 - stopped), 0]
    )
    assert sum(each.probability for each in told.outcomes) == pytest.approx(1)


def test_a_charge_at_one_who_will_await_it_shows_the_counterattack_as_the_other_case():
    told = charge_at_a_spear("broadsword", order="never")
    assert told.chance("hit") == pytest.approx(0.4)
    assert {"hurt-countered", "struck"} <= {each.key for each in told.otherwise}


def test_a_charge_says_what_a_braced_weapon_does():
    loose, braced = (charge_at_a_spear("broadsword", braced=each) for each in (False, True))
    assert braced.chance("struck-seriously") > loose.chance("struck-seriously")
    assert "1d10+1d2+1, not 1d10+1" in braced.notes[0]
