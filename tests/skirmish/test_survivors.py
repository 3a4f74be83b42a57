"""Fight On: who goes on to the next battle, and in what state."""

from dataclasses import replace
from random import Random

import pytest

from game.api import Match
from game.core.fighter import Status
from game.core.start import first_state
from game.files.builder_files import skirmish_path
from game.files.safe_write import write_yaml
from game.files.scenario.reader import load_scenario
from game.rules import SYSTEMS
from game.skirmish.matchmaking import worth
from game.skirmish.survivors import next_draft, survivors
from tests.skirmish.drafts import draft_of


def carried_on(battle, seats):
    """The next battle's first state, by way of a saved file."""
    write_yaml(path := skirmish_path("next"), next_draft(battle, seats, Random(1)).scenario())
    return first_state(load_scenario(path))


def test_wounds_fatigue_luck_and_arrows_are_carried_on_and_the_fallen_are_not():
    battle = first_state(load_scenario("broken-ford"))
    maud = battle.fighters["maud"]
    maud.injuries.lost, maud.injuries.exertion, maud.luck = {"left-leg": 2}, 2, 0
    next(item for item in maud.items if item.weapon.shoots).ammunition = 3
    for name, status in {"aldric": Status.DEAD, "brenna": Status.SURRENDERED, "oswin": Status.FLED}.items():
        battle.fighters[name].status = status
    after = carried_on(battle, {"wardens": "human", "raiders": "recruit"})
    assert [each.id for each in after.fighters.values() if each.hero] == ["oswin", "maud"]
    maud = after.fighters["maud"]
    assert (maud.injuries.lost, maud.injuries.exertion, maud.luck) == ({"left-leg": 2}, 2, 0)
    assert [item.ammunition for item in maud.items if item.weapon.shoots] == [3]
    assert after.setup.scenery != "broken-ford"


def test_a_scenarios_own_fighters_and_their_mounts_go_on():
    battle = first_state(setup := load_scenario("cavalry-charge"))
    seats = {side.id: "recruit" for side in setup.sides} | {"riders": "human"}
    before = [(e.name, e.profile.stats, bool(e.carrying)) for e in setup.entrants if e.side == "riders"]
    after = carried_on(battle, seats).setup.entrants
    assert [(e.name, e.profile.stats, bool(e.carrying)) for e in after if e.hero] == before
    assert any(carried for _, _, carried in before)


@pytest.mark.parametrize("system", SYSTEMS)
def test_after_a_real_battle_the_survivors_start_as_hurt_as_they_ended(system):
    setup = load_scenario(f"mirror-{system}")
    match = Match.begin(setup, {side.id: "recruit" for side in setup.sides}, seed=2)
    match.runner.advance()
    battle, rules, side = match.runner.timeline.battle, setup.rules, match.winners[0]
    downed = {each.name for each in battle.fighters.values() if each.down}
    names = {each.name for each in survivors(battle, side)} - downed

    def health(state):
        return {
            f.name: rules.panels.sheet(state, f, f.side).health
            for f in state.fighters.values()
            if f.name in names
        }

    after = carried_on(battle, match.seats)
    assert health(after) == pytest.approx(health(battle), abs=0.11)  # The Broken recover one point.
    assert min(health(after).values()) < 1


@pytest.mark.parametrize("system", ["mythus", "mythcraft", "beldora"])
def test_the_downed_go_on_barely_standing_if_a_friend_is_left_to_tend_them(system):
    battle = first_state(setup := load_scenario(f"mirror-{system}"))
    fallen, *friends = (each for each in battle.fighters.values() if each.side == setup.sides[0].id)
    fallen.status = Status.DOWN
    if system == "beldora":
        fallen.wounds |= {part.id: part.limit for part in fallen.parts if part.vital}
    else:
        fallen.damage = fallen.most_hp if system == "mythcraft" else fallen.profile.critical_level
    after = carried_on(battle, {side.id: "recruit" for side in setup.sides} | {fallen.side: "human"})
    risen = next(iter(after.fighters.values()))
    assert (risen.name, risen.status) == (fallen.name, Status.FIGHTING)
    assert setup.rules.panels.sheet(after, risen, risen.side).health < 0.35
    for friend in friends:
        friend.status = Status.FLED
    assert [each.name for each in survivors(battle, fallen.side)] == [each.name for each in friends]


def test_the_wounded_meet_weaker_foes():
    battle = first_state(draft_of("mythwatch", "warden warden scout reaver", "wolf").setup())
    seats = {"blue": "human", "orange": "master"}
    fresh = next_draft(battle, seats, Random(1))
    for fighter in battle.fighters.values():
        fighter.resolve = 3
    worn = next_draft(battle, seats, Random(1))
    weaker, stronger = (worth(each.rules, each.teams[1].fighters, hero=False) for each in (worn, fresh))
    assert weaker < 0.8 * stronger
    assert worn.teams[1].seat == "master"


def test_nobody_fights_on_when_nobody_can():
    battle = first_state(draft_of("mythwatch", "warden", "wolf").setup())
    for fighter in battle.fighters.values():
        fighter.status = Status.DOWN
    assert next_draft(battle, {"blue": "human", "orange": "recruit"}, Random(1)) is None


def test_fresh_wolves_are_not_given_the_number_of_one_that_survived():
    draft = draft_of("mythwatch", "wolf", "wolf wolf")
    draft = draft.with_fighters(0, 0, replace(draft.teams[0].fighters[0], name="Wolf 2"))
    assert [each.name for each in draft.setup().entrants] == ["Wolf 2", "Wolf 1", "Wolf 3"]
