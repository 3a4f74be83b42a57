import pytest

from game.core.fighter import Status
from tests.rules.mythcraft.positions import beast, encounter, given, hero
from tests.support.table import every_outcome

POSITIONS = {
    "plain": lambda: encounter("A a", "Aa", a=beast(monster={"hp": 14})),
    "a dodging hero in cover": lambda: encounter("A = . a", "Aa", a="goblin").choose("end-turn"),
    "sneak attack, vulnerability and DR": lambda: encounter(
        "A a B", "AaB", A="rogue", a=beast(vulnerable={"sharp": 1}, reduction=7)
    ),
    "the better of two dice": lambda: encounter("A a", "Aa", A=hero(weapons=["dagger"]) | {"hidden": True}),
    "the worse of two dice": lambda: (
        encounter("A a", "aA", A=hero(weapons=["dagger"]), a=beast(abilities=["miasma"]))
        .choose("hinder")
        .roll(19)
        .choose("end-turn")
    ),
}


@pytest.mark.parametrize("name", POSITIONS)
def test_the_forecast_matches_a_walk_of_the_rule_over_every_die_face(name):
    table = POSITIONS[name]().restart_step()
    option = table.find("attack")
    forecast = table.vantage.forecast(option)
    table.timeline.answer(option.id)
    walked = dict.fromkeys(("hit", "critical", "bloodied", "down", "damage"), 0.0)
    for chance, end in every_outcome(
        table.timeline, lambda t: t.question.options[0].id, lambda t: t.steps[1:]
    ):
        target, events = end.battle.fighters[option.target], end.steps[0].events
        walked["hit"] += chance * any(event.kind == "wound" for event in events)
        walked["critical"] += chance * any(event.callout == "Critical" for event in events)
        walked["bloodied"] += chance * target.bloodied
        walked["down"] += chance * (not target.fighting)
        walked["damage"] += chance * target.damage
    assert walked.pop("damage") == pytest.approx(forecast.expected_damage)
    assert walked == pytest.approx({key: forecast.chance(key) for key in walked})


def test_the_forecast_says_which_defence_it_assumes():
    table = encounter("A a", "Aa")
    assert (
        table.vantage.forecast(table.find("trip")).assumes
        == "A cannot dodge this, and relies on Reflexes (REF) 10."
    )
    table.choose("end-turn")
    forecast = table.vantage.forecast(table.find("attack"))
    assert forecast.assumes == "Aa spends 1 reactive point for +2 whenever that turns the hit."
    assert forecast.chance("dodged") == pytest.approx(2 / 20)


def test_the_forecast_shows_the_chance_should_the_target_not_dodge():
    table = encounter("A a", "Aa")
    assert table.vantage.forecast(table.find("attack")).otherwise == ()
    forecast = table.choose("end-turn").vantage.forecast(table.find("attack"))
    assert (forecast.chance("hit"), forecast.chance("hit-undefended")) == pytest.approx((9 / 20, 11 / 20))


def test_the_forecast_leads_with_the_chance_to_hurt_where_dr_can_stop_a_hit():
    def forecast(reduction):
        table = encounter("A a", "Aa", a=beast(reduction=reduction))
        return table.vantage.forecast(table.find("attack"))

    assert forecast(2).lead is None, "1d8 + 2 always gets past DR 2"
    assert forecast(6).chance("hit") == pytest.approx(11 / 20)
    assert forecast(6).foremost.probability == pytest.approx(10 / 20 * 4 / 8 + 1 / 20)


def test_searching_and_stabilising_have_forecasts():
    table = encounter("B A . a", "AaB", A=hero(attributes={"INT": 1, "AWR": 2}))
    given(table, "B", status=Status.DOWN, damage=13)
    chances = [table.vantage.forecast(table.find(verb)).chance("success") for verb in ("search", "stabilise")]
    assert chances == pytest.approx([10 / 20, 12 / 20])
