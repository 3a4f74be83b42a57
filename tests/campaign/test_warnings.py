"""Nothing is lost for good without a word beforehand, and the word is true."""

import pytest

from game.campaign.days import CREDIT
from game.campaign.state import Phase, Standing
from game.rules.mythras.career.healing import OpenWound
from tests.campaign.support import fight, ids, new_run

ELEVEN_LEGS = 23
"""Days of forced march: one, and two for each leg."""


def losses(run, option):
    run.advance()
    return " ".join(run.question.option(option).payload.losses(run.state))


def at_event(run, name):
    state = run.state
    state.phase, state.event = Phase.EVENT, state.content.sections["events"][name]
    state.contract, state.event_about = state.contracts[0], state.members[0].id
    run.advance()
    return run


@pytest.mark.parametrize(("waited", "maimed"), [(2, False), (3, True)])
def test_a_day_too_long_without_a_surgeon(waited, maimed):
    run = new_run()
    member = run.state.members[0]
    member.person = member.person.changed(wounds={"left-arm": OpenWound(lost=30, days=waited)})
    assert (f"{member.name}’s left arm will be maimed" in losses(run, "rest:1")) is maimed
    run.answer("rest:1")
    assert bool(member.person.maimed) is maimed


@pytest.mark.parametrize(("spare", "bad"), [(3, False), (2, True)])
def test_five_days_of_work_on_a_wound_that_is_nearly_serious(spare, bad):
    run = new_run()
    member = run.state.members[0]
    wound = OpenWound(lost=member.person.sheet.full_hit_points["chest"] - spare)
    member.person = member.person.changed(wounds={"chest": wound})
    assert (f"{member.name}’s chest will turn bad" in losses(run, "work")) is bad
    assert not losses(run, "rest:1")
    run.answer("work")
    assert (f"{member.name}’s chest had been given no rest" in run.chronicle()) is bad


@pytest.mark.parametrize(("spare", "sold"), [(0, False), (-1, True)])
def test_a_march_past_the_last_day_for_a_ransom(spare, sold):
    run = new_run()
    member, march = run.state.members[0], ids(run, "march")[0]
    member.held_until = run.day + run.state.contracts[0].days + spare
    assert (f"too late to ransom {member.name}" in losses(run, march)) is sold
    fight(run)
    assert (member not in run.state.members) is sold


def test_a_debt_that_someone_will_not_stand_unless_the_company_works():
    run = new_run(silver=-CREDIT)
    assert not losses(run, "work")
    warning = losses(run, "rest:1")
    run.answer("rest:1")
    [gone] = run.state.departed
    assert gone.status is Standing.GONE and warning == f"{gone.member.name} will leave for want of pay."


@pytest.mark.parametrize(("spare", "final"), [(3, False), (2, True)])
def test_a_contract_says_when_a_defeat_would_end_the_run(spare, final):
    run = new_run()
    run.state.day = run.state.difficulty.days - run.state.contracts[0].days - ELEVEN_LEGS - spare
    run.advance()
    assert run.view().contracts[0].last_chance is final
    fight(run, won=False)
    assert run.over is final


@pytest.mark.parametrize(("spare", "late"), [(4, False), (3, True)])
def test_a_choice_on_the_road_that_would_let_the_snow_come_first(spare, late):
    run = at_event(new_run(), "the-envoy")
    run.state.day = run.state.difficulty.days - ELEVEN_LEGS - spare
    assert ("no time left" in losses(run, "choice:0")) is late and not losses(run, "choice:2")


def test_an_event_says_in_figures_what_it_did_and_tells_of_a_name():
    run = at_event(new_run(), "a-letter-from-home")
    name = run.state.members[0].name
    run.answer("choice:0")
    assert f"{name}: combat +5, willpower +15." in [each.text for each in run.view().news]
    assert f"was called {name} the Beholden" in run.chronicle()


def test_a_choice_says_if_its_advantage_has_been_won_already():
    run = at_event(new_run(silver=500), "the-beacon-keeper")
    assert not run.question.option("choice:0").hint and run.suggest().id != "choice:2"
    run.state.advantages.append(run.state.content.sections["advantages"]["beacon"])
    run.advance()
    assert (
        run.question.option("choice:0").hint == "Won already: a dark beacon."
        and run.suggest().id == "choice:2"
    )
