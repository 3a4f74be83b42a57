from dataclasses import replace

import pytest

from game.campaign import aftermath
from game.campaign.aftermath import Tend
from game.campaign.contracts import post_contracts
from game.campaign.questions import obey
from game.campaign.state import COMPANY, ENEMY, SecondPlayer
from game.core.display.view import Injury
from game.core.fighter import Status
from game.core.rng import Rng
from tests.campaign.support import against, fight, ids, new_run

DOWN, FLED, YIELDS = ({"status": each} for each in (Status.DOWN, Status.FLED, Status.SURRENDERED))


def test_a_win_pays_and_earns_rolls_and_a_deed_earns_a_name():
    run = new_run(silver=0)
    contract = run.state.contracts[0]
    fight(run, company=[{"felled": (0, 1)}])
    assert run.state.silver == contract.pay - contract.days * run.state.wages
    assert sum(each.rolls for each in run.company) >= 6
    assert [bool(each.epithet) for each in run.company] == [True, *[False] * 5]


@pytest.mark.parametrize(("chance", "left"), [(100, 6), (0, 5)])
def test_tending_decides_who_lives(chance, left):
    run = new_run()
    hurt, other = run.state.members[:2]
    fight(run, company=[DOWN | {"dying": True, "person": hurt.person.wounded(Injury.RUINED, Rng("any"))}])
    assert run.question.kind == "tend" and len(run.question.options) == 5
    obey(run.state, replace(run.question.options[0], payload=Tend(hurt.id, other.id, chance)))
    assert len(run.company) == left
    assert ("The roll of the dead" in run.chronicle()) == (left == 5)


def test_each_who_stands_carries_one_and_the_rest_are_held_to_ransom():
    run = against(new_run(silver=0), "pikes")
    post_contracts(run.state)
    first, second, third = run.state.members[:3]
    days = run.state.contracts[0].days
    fight(run, won=False, company=[DOWN, DOWN, YIELDS, FLED, FLED])
    assert ids(run, "carry") == [f"carry:{first.id}", f"carry:{second.id}"]
    gear = len(first.person.items)
    run.answer(f"carry:{second.id}")
    assert [each.id for each in run.company if each.status == "captive"] == [first.id, third.id]
    assert len(first.person.items) == gear - 1 and run.day == 1 + days + 3 and not run.over
    run.answer(f"ransom:{first.id}")
    assert run.company[0].status == "fit" and run.state.silver < 0
    while third in run.state.members:
        run.answer("rest:1")
    assert run.day == 1 + days + 21 and run.state.lost_for_good == 1


@pytest.mark.parametrize("sentence", ["ransom", "free", "hire"])
def test_a_prisoner_is_ransomed_freed_or_hired(sentence):
    run = against(new_run(), "pikes")
    post_contracts(run.state)
    fight(run, foes=[Status.DEAD, Status.SURRENDERED])
    silver = run.state.silver
    run.answer(sentence)
    gains = run.state.silver > silver, run.state.spared == 1, len(run.company) == 7
    assert gains == tuple(each == sentence for each in ("ransom", "free", "hire"))


def test_a_captain_who_escapes_comes_back_scarred():
    run = against(new_run(), "pikes")
    post_contracts(run.state)
    name = run.state.contracts[0].foes[0].name
    fight(run, foes=[Status.FLED])
    contract = run.view().contracts[0]
    assert (contract.foes[0].name, contract.foes[0].escapes) == (name, 1)
    captain = next(each for each in run.series(contract.stop).setup.entrants if each.name == name)
    assert captain.wear["scars"]


def test_what_was_won_on_the_road_changes_the_last_battle():
    run = new_run()
    before, advantages = run.state.contracts[-1], run.state.content.sections["advantages"]
    run.state.advantages = [advantages[each] for each in ("unpaid", "militia", "postern")]
    post_contracts(run.state)
    setup = run.series(run.state.last_stop.id).setup
    assert len(run.state.contracts[-1].foes) == len(before.foes) - 1
    assert setup.camps[COMPANY] == (COMPANY, "allies") and setup.unawares == [ENEMY]


def test_wounds_go_into_a_real_battle_and_come_out_of_a_retreat():
    run = new_run(second_player=SecondPlayer.ENEMY)
    member = run.state.members[0]
    member.person = member.person.wounded(Injury.SERIOUS, Rng("chest"))
    run.answer(f"bench:{member.id}")
    run.answer(f"field:{member.id}")
    run.answer(ids(run, "march")[0])
    lost = member.person.wear.lost
    assert lost and run.match.battle.fighters[member.name.lower()].injuries.lost == lost
    assert run.match.seats[ENEMY] == "human" and run.player == (run.question.side == ENEMY)
    run.match.battle.fighters[member.name.lower()].injuries.lost["head"] = 11
    run.retreat()
    assert run.match is None and run.question.kind == "camp" and "head" in member.person.wear.lost
    assert run.replay(0).setup.title == run.state.here.name


@pytest.mark.parametrize("enemy", ["beasts", "dead"])
def test_beasts_and_the_dead_take_no_captives_and_may_finish_those_who_are_left(enemy, monkeypatch):
    run = against(new_run(), enemy)
    post_contracts(run.state)
    assert "no quarter" in run.view().contracts[0].enemy.about
    monkeypatch.setattr(aftermath, "happens", lambda _, chance: chance > 0.6)
    dying = [each.id for each in run.state.members[:3]]
    fight(run, won=False, company=[*[DOWN | {"dying": True}] * 3, DOWN, FLED, FLED])
    assert set(dying) == {each.member.id for each in run.state.departed}
    assert "captive" not in [each.status for each in run.company]


def test_the_retreat_is_offered_and_suggested_only_once_the_day_is_as_good_as_lost():
    run = new_run()
    run.answer(ids(run, "march")[0])
    while not run.question.turn:
        run.answer(run.suggest().id)
    assert not ids(run, "retreat")
    for fighter in run.match.battle.fighters.values():
        if fighter.side == COMPANY and fighter.id != run.question.fighter:
            fighter.status = Status.DOWN
    day, run.state.day = run.state.day, run.state.day + run.state.days_left
    assert not ids(run, "retreat"), "it would end the run"
    run.state.day = day
    assert ids(run, "retreat") == [run.suggest().id]
    run.answer("retreat")
    assert run.question.kind == "carry" and "The retreat was sounded" in run.chronicle()
