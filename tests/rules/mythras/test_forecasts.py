"""Forecasts against sums done by hand, and against a walk of the real rule over every die."""

from collections import Counter, defaultdict

import pytest

from game.core.events import Kind
from game.core.questions import Role
from game.match.vantage import Vantage
from game.rules.mythras.content.bodies import spoken
from game.rules.mythras.play.wounds import Wound, worst_wound, wound_at
from tests.support.mythras import duel, person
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
    """What comes of the attack on offer, if the defender takes the suggestion and no effect touches the blow."""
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
        tops = [-(-skill // 10), min(skill, 95), 98, 100]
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
