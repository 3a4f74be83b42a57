from dataclasses import replace

import pytest

from game.api import Match
from game.campaign.camp import make_camp
from game.campaign.contracts import post_contracts
from game.campaign.days import pass_days
from game.campaign.state import COMPANY, ENEMY, Standing, Ware
from game.campaign.strength import band_strength
from game.core.display.view import Injury
from game.core.rng import Rng
from game.files.campaign_content import career
from game.rules.mythras.career.healing import OpenWound
from tests.campaign.support import against, fight, ids, new_run


def item(run, name):
    return career().item_named(run.state.content, name)


def test_each_stop_offers_two_or_three_contracts_that_differ_and_every_road_ends_at_the_stronghold():
    stops = new_run().state.stops
    for stop in stops[:-1]:
        onward = [stops[each] for each in stop.roads]
        assert {each.leg for each in onward} == {stop.leg + 1}
        assert len(onward) in ((1,) if stop.leg == 11 else (2, 3))
        assert len({each.enemy for each in onward}) == len({each.grade for each in onward}) == len(onward)
    assert stops[-1].leg == 12


def test_rest_costs_wages_and_heals():
    run = new_run(silver=100)
    member = run.state.members[0]
    member.person = member.person.wounded(Injury.SERIOUS, Rng("any"))
    days = run.company[0].days_to_heal
    run.answer(f"rest:{days}")
    assert (run.day, run.state.silver, run.company[0].status) == (
        1 + days,
        100 - days * run.state.wages,
        "fit",
    )


def test_what_cannot_be_paid_for_is_not_offered():
    run = new_run(silver=24)
    assert "buy:dressings" in [option.id for option in run.too_dear()]
    with pytest.raises(ValueError, match="not on offer"):
        run.answer("buy:dressings")


def test_armour_is_bought_worn_by_location_and_handed_on_with_its_damage():
    run = new_run(silver=700)
    first, second = run.state.members[:2]
    run.state.wares = [Ware(item(run, "scale:legs").model_copy(update={"damage": 2}), 600)]
    run.answer("buy:0")
    run.answer(f"equip:{first.id}:0")
    assert first.person.profile.armor_points("left-leg") == 4 and run.state.silver == 100
    run.answer(f"stow:{first.id}:{len(first.person.items) - 1}")
    run.answer(f"equip:{second.id}:{len(run.state.stores) - 1}")
    assert second.person.wear.sundered == {"right-leg": 2, "left-leg": 2}
    run.answer(f"mend:{second.id}")
    assert second.person.wear.sundered == {} and run.state.silver == 100 - (1 + 600 * 0.3 / 2)


def test_a_roll_raises_each_skill_only_once_at_a_time():
    run = new_run()
    member = run.state.members[0]
    member.rolls, before = 2, member.person.skills[0].percent
    run.answer(f"train:{member.id}:combat")
    assert member.person.skills[0].percent > before and member.rolls == 1
    assert f"train:{member.id}:combat" not in ids(run, "train")


def test_a_master_teaches_a_trait_for_three_rolls():
    run = new_run()
    run.state.master, member = run.state.content.sections["masters"]["shield-wall"], run.state.members[0]
    member.rolls = 3
    run.answer(f"learn:{member.id}")
    assert member.person.has("shield-wall") and member.rolls == 0


def test_eight_are_kept_and_six_fielded_and_a_player_may_say_which():
    run = new_run(silver=2000)
    for option in ids(run, "hire"):
        run.answer(option)
    run.state.recruits.append(replace(run.state.members[0], id="ninth"))
    run.advance()
    assert len(run.company) == 8 and not ids(run, "hire")
    benched = next(each.id for each in run.company if not each.fielded)
    run.answer(f"field:{benched}")
    line = [each.id for each in run.company if each.fielded]
    assert len(line) == 6 and benched in line


def test_a_company_with_nobody_and_nothing_has_a_way_back():
    run = new_run(silver=-400)
    run.state.members.clear()
    run.advance()
    run.answer(ids(run, "hire")[0])
    assert ids(run, "march") and run.company[0].status is Standing.FIT


def test_when_time_is_short_the_straight_road_opens_and_then_the_game_says_that_there_is_none():
    run = new_run()
    last = f"march:{run.state.last_stop.id}"
    assert last not in ids(run, "march")
    run.state.day = run.state.difficulty.days - 25  # One day, and two for each of twelve legs.
    run.advance()
    assert last in ids(run, "march") and not ids(run, "rest")
    assert all(each.days <= 2 for each in run.view().contracts if not each.final)
    fight(run, won=False, stop=run.state.last_stop.id)
    assert run.over and not run.won and "no way left" in run.view().outlook


def test_names_can_be_changed_but_not_to_nothing():
    run = new_run()
    run.rename("  Big   Wat ", run.company[0].id)
    assert run.company[0].name == "Big Wat"
    with pytest.raises(ValueError, match="needs a letter"):
        run.rename("  ")


def test_a_new_skill_takes_a_teacher_a_month_and_three_rolls():
    run = new_run(silver=2000)
    run.state.master, member = run.state.content.sections["masters"]["acrobatics"], run.state.members[0]
    member.rolls, stats = 3, member.person.sheet.stats
    run.answer(f"learn:{member.id}")
    pass_days(run.state, 29)
    assert member.rolls == 0 and not member.person.has("acrobatics")
    pass_days(run.state, 1)
    assert (member.person.skills[-1].id, member.person.skills[-1].percent) == (
        "acrobatics",
        stats.STR + stats.DEX,
    )


def test_on_the_march_the_laid_up_mend_and_a_light_wound_loses_a_point_every_two_days():
    run = new_run()
    walking, carried = run.state.members[:2]
    walking.person = walking.person.changed(wounds={"chest": OpenWound(lost=1)})
    carried.person = carried.person.changed(wounds={"left-leg": OpenWound(lost=30, treated=True)})
    before = carried.person.days_to_heal
    pass_days(run.state, 5, strenuous=True)
    assert walking.person.wear.lost == {"chest": 3} and carried.person.days_to_heal == before - 5
    assert not walking.scars


def test_a_wound_festers_no_further_than_serious_and_its_bearer_can_still_fight():
    run = new_run()
    member = run.state.members[0]
    member.person = member.person.changed(wounds={"left-leg": OpenWound(lost=1)})
    pass_days(run.state, 40, strenuous=True)
    assert member.person.wear.lost == {"left-leg": member.person.sheet.full_hit_points["left-leg"]}
    assert member.status is Standing.HURT and [each.part for each in member.scars] == ["left-leg"]


def test_the_suggestions_close_light_wounds_before_they_march():
    run = new_run()
    for member in run.state.members:
        member.person = member.person.changed(wounds={"head": OpenWound(lost=2)})
    run.advance()
    while (advice := run.suggest()).verb != "march":
        run.answer(advice.id)
    assert not any(each.hurts for each in run.company)


def test_a_company_that_has_fallen_behind_meets_smaller_bands_for_the_same_pay():
    whole, few = new_run(), new_run()
    del few.state.members[3:]
    for run in (whole, few):
        post_contracts(run.state)
    foes, pay = (
        [sum(map(figure, run.state.contracts[:-1])) for run in (whole, few)]
        for figure in (lambda each: band_strength(each.foes), lambda each: each.pay)
    )
    assert foes[1] < 0.7 * foes[0] and pay[1] == pytest.approx(pay[0], rel=0.2)


def test_blood_comes_back_on_the_march_and_the_next_surgeon_may_try():
    run = new_run()
    member = run.state.members[0]
    lost = member.person.sheet.full_hit_points["chest"]
    member.person = member.person.changed(
        wounds={"chest": OpenWound(lost=lost, tried_today=True)}, blood_loss=3
    )
    pass_days(run.state, 2, strenuous=True)
    assert member.person.blood_loss == 1 and member.person.hurts[0].treatable


def test_work_in_the_fields_pays_but_is_no_rest():
    run = new_run(silver=0)
    member = run.state.members[0]
    member.person = member.person.changed(wounds={"chest": OpenWound(lost=3)})
    run.answer("work")
    assert run.state.silver > 0 and member.person.wear.lost == {"chest": 3 + 2}


def test_the_market_has_maces_before_the_dead_and_the_suggestions_take_up_bludgeons():
    run = against(new_run(silver=1000), "dead")
    make_camp(run.state)
    assert "mace" in [each.id for each in run.view().wares]
    for place, contract in enumerate(run.state.contracts):
        skeleton = replace(contract.foes[0], name="", captain=False)
        run.state.contracts[place] = replace(contract, foes=(contract.foes[0], *[skeleton] * 5))
    run.advance()

    def bludgeons():
        return sum(each.gear[0].id in ("mace", "great-club") for each in run.company)

    before = bludgeons()
    while (advice := run.suggest()).verb != "march":
        run.answer(advice.id)
    assert bludgeons() > before


def test_an_epithet_goes_into_battle_and_its_replay_with_the_figure():
    run = new_run()
    member = run.state.members[0]
    member.epithet = "the Red"
    run.answer(ids(run, "march")[0])
    ours = run.match.view(COMPANY).fighters[:2]
    assert [each.title for each in ours] == [f"{member.name} the Red", run.state.members[1].name]
    assert ours[0].figure.look == run.company[0].figure.look
    run.retreat()
    assert Match.resumed(run.replay(0)).view(COMPANY).fighters[0].title == ours[0].title


def test_a_namesake_of_the_lord_can_fight_the_last_battle():
    run = new_run()
    lord = run.state.stronghold.lord.name
    run.rename(lord, run.company[0].id)
    setup = run.series(run.state.last_stop.id).setup
    [target] = setup.side(COMPANY).objective.target
    assert [(each.name, each.side) for each in setup.entrants if each.id == target] == [(lord, ENEMY)]


def test_the_stores_say_who_is_not_trained_in_a_weapon():
    run = new_run()
    sling, first = item(run, "sling"), run.state.members[0]
    run.state.stores, first.person = [sling, item(run, "leather:head")], first.person.drilled_with([sling])
    weapon, helm = run.view().stores
    assert first.id not in weapon.untrained and weapon.untrained and not helm.untrained
