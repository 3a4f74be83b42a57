"""The referee's changes and Rewind, as every system has them."""

from dataclasses import replace
from typing import get_args

import pytest

import game
from game.api import Match
from game.core.content import Archetype, Profile
from game.core.events import Kind
from game.core.questions import Intent
from game.core.setup import REFEREE, Opening
from game.files.content import shipped_content
from game.files.saves.journal import Journal
from game.rules import SYSTEMS, ruleset
from tests.match.matches import play_on
from tests.support.table import setup_from

FIELD = """
    . . . . . . .
    . A a . . . .
    . . . . # . b
    B . . . . . .
"""
every_system = pytest.mark.parametrize("system", SYSTEMS)


def swordsman(system):
    profiles = shipped_content(ruleset(system)).all(Profile).values()
    return next(each.id for each in profiles if each.archetype == "sword-and-shield")


def begin(system, field=FIELD, seats=None, fighters=None, **scenario):
    """With "aa" to act, beside "a"."""
    fighters = dict.fromkeys("ABab", swordsman(system)) | (fighters or {})
    setup = replace(setup_from(system, field, fighters, **scenario), opening=Opening(turn="aa"))
    match = Match.begin(setup, seats or {}, seed=3)
    match.advance()
    assert (match.question.turn, match.question.fighter) == (True, "aa")
    return match


def seen(match, fighter):
    return match.view(match.battle.fighters[fighter].side).fighter(fighter)


def settle(match):
    """Decline whatever a change has raised, such as luck."""
    while match.question and not match.question.turn:
        match.answer((match.question.first(Intent.PASS) or match.question.options[0]).id)


def attack_on(match, fighter):
    return next((o for o in match.question.options if o.verb == "attack" and o.target == fighter), None)


@every_system
def test_a_move_costs_nothing_and_the_question_is_asked_afresh(system):
    match = begin(system)
    points = seen(match, "aa").sheet.points
    assert attack_on(match, "a") and not attack_on(match, "b")
    match.amend("move", fighter="aa", cell=[5, 2])
    assert (match.question.fighter, seen(match, "aa").cell) == ("aa", (5, 2))
    assert seen(match, "aa").sheet.points == points
    assert attack_on(match, "b")
    assert all({link.first, link.second} != {"aa", "a"} for link in match.view("blue").links)


@pytest.mark.parametrize(
    ("change", "fields", "words"),
    [
        ("smite", {}, 'unknown change "smite"'),
        (None, {}, "unknown change"),
        ("move", {"fighter": "aa"}, 'move needs "cell"'),
        ("move", {"fighter": "aa", "cel": (0, 0)}, 'Did you mean "cell"'),
        ("move", {"fighter": "nobody", "cell": (0, 0)}, 'unknown fighter "nobody"'),
        ("move", {"fighter": "aa", "cell": (2, 1)}, "taken by A"),
        ("move", {"fighter": "aa", "cell": (4, 2)}, "blocked: wall"),
        ("move", {"fighter": "aa", "cell": (-1, 0)}, "off the map"),
        ("move", {"fighter": "aa", "cell": "a1"}, "a column and a row"),
        ("move", {"fighter": "aa", "cell": (1,)}, "a column and a row"),
        ("hurt", {"fighter": "a", "amount": -1}, '"amount" cannot be -1'),
        ("hurt", {"fighter": "a", "amount": True}, '"amount" cannot be True'),
        ("heal", {"fighter": "a", "amount": 1, "part": "tentacle"}, 'unknown part "tentacle"'),
        ("add", {"side": "green", "kind": "spear", "cell": (0, 0)}, 'unknown side "green"'),
        ("add", {"side": "red", "kind": "unicorn", "cell": (0, 0)}, 'unknown kind of fighter "unicorn"'),
        ("add", {"side": "red", "kind": "spear", "cell": (1, 1)}, "taken by Aa"),
        ("condition", {"fighter": "a", "condition": "smug"}, 'unknown condition "smug"'),
        ("condition", {"fighter": "a", "condition": "prone", "on": False}, "A is not prone"),
        ("restore", {"fighter": "aa", "pool": "mana"}, 'unknown pool "mana"'),
        ("ease", {"fighter": "a", "steps": 9}, '"steps" cannot be 9'),
        ("roll", {"fighter": "a", "skill": "lore"}, "needs a rating"),
        (
            "roll",
            {"fighter": "a", "skill": "x", "rating": 3, "against": "a", "against_rating": 3},
            "own roll",
        ),
        ("spend", {"fighter": "aa"}, "a note must say"),
        ("reveal", {"fighter": "a"}, "not hidden"),
        ("ground", {"cell": (1, 1), "terrain": "wall"}, "while Aa is there"),
        ("ground", {"cell": (0, 0), "terrain": "lava"}, 'unknown terrain "lava"'),
        ("wall", {"cell": (0, 0), "across": (1, 1)}, "share no edge"),
        ("wall", {"cell": (0, 0), "across": (1, 0), "terrain": "open"}, "nothing stands between"),
        ("wall", {"cell": (3, 2), "across": (4, 2), "terrain": "door"}, "needs ground to stand on"),
        ("wall", {"cell": (0, 0), "across": (1, 0), "terrain": "rubble"}, 'unknown terrain "rubble"'),
        ("light", {"light": "pink"}, '"light" cannot be'),
        ("light", {"light": "dark", "note": "a\x07b"}, "cannot be printed"),
    ],
)
def test_a_wrong_amendment_says_why_and_changes_nothing(change, fields, words):
    for system in ("mythras", "mythwatch"):
        match = begin(system)
        before = match.snapshot(), match.question, match.history, match.log(REFEREE)
        with pytest.raises(ValueError, match=words):
            match.amend(change, **fields)
        assert (match.snapshot(), match.question, match.history, match.log(REFEREE)) == before
        assert not match.overruled


def test_only_a_turn_can_be_amended():
    match = begin("mythwatch")
    match.manual_dice = True
    match.answer(attack_on(match, "a").id)
    with pytest.raises(ValueError, match="at a fighter's turn"):
        match.amend("light", light="dark")
    match.concede("blue")
    with pytest.raises(ValueError, match="over"):
        match.amend("light", light="dark")


@every_system
def test_healing_undoes_a_hurt_and_brings_back_the_fallen(system):
    match = begin(system)
    match.amend("hurt", fighter="b", amount=1)
    assert 0 < seen(match, "b").sheet.health < 1
    match.amend("hurt", fighter="b", amount=10**6)
    settle(match)
    assert seen(match, "b").status != "fighting"
    for _ in range(2):
        match.amend("heal", fighter="b", amount=1000)
    assert (seen(match, "b").status, seen(match, "b").sheet.health) == ("fighting", 1)
    assert match.question.fighter == "aa"


@every_system
@pytest.mark.parametrize("change", ["remove", "condition"])
def test_the_turn_passes_from_one_who_is_taken_out_and_the_last_ends_the_battle(system, change):
    match, fields = begin(system), {"condition": "surrendered"} if change == "condition" else {}
    match.amend(change, fighter="aa", **fields)
    settle(match)
    assert match.question.fighter != "aa"
    assert ("aa" in [each.id for each in match.view("blue").fighters]) == bool(fields)
    match.amend(change, fighter="bb", **fields)
    assert (match.over, match.winners) == (True, ["red"])


@every_system
def test_those_added_have_ids_of_their_own_get_turns_and_are_saved(system, tmp_path):
    match = begin(system)
    added = [match.amend("add", side="blue", kind="archer", cell=(x, 0))[0].actor for x in (5, 6)]
    assert len({*added}) == 2 and match.question.fighter == "aa"
    match.save(tmp_path / "added.json")
    match, asked = game.load(tmp_path / "added.json"), set()
    while match.battle.round < 3:
        asked.add(fighter := match.question.fighter)
        match.answer(((fighter and match.question.first(Intent.PASS)) or match.question.options[0]).id)
    assert asked >= {*added}


@every_system
def test_what_is_done_to_the_hidden_is_told_only_to_their_side(system):
    match = begin(system)
    match.amend("hide", fighter="b")
    told = len(match.log("blue"))
    match.amend("move", fighter="b", cell=(6, 0))
    match.amend("add", side="red", kind="spear", cell=(6, 3), name="Lurker", hidden=True)
    match.amend("roll", fighter="aa", skill="Notice", rating=3, against="lurker", against_rating=3)
    settle(match)
    match.amend("remove", fighter="lurker")
    assert not any("Lurker" in e.text or e.actor in ("b", "lurker") for e in match.log("blue")[told:])
    assert [each.id for each in match.view("blue").fighters if each.side == "red"] == ["a"]
    assert sum(event.kind is Kind.REFEREE for event in match.log("red")) == 5
    match.amend("reveal", fighter="b")
    assert match.view("blue").fighter("b").cell == (6, 0)


@every_system
def test_new_ground_is_this_battles_alone_and_bars_the_way(system, tmp_path):
    match = begin(system, "A......a")
    twin = match.copy()
    match.amend("ground", cell=(2, 0), terrain="wall")
    match.save(tmp_path / "walled.json")
    for each in (match, game.load(tmp_path / "walled.json")):
        assert max(option.cell for option in each.question.options if option.verb == "move") == (1, 0)
    assert not twin.view("blue").board.terrain((2, 0)).blocks_movement
    assert match.rewind() and match.question == twin.question


@every_system
def test_a_wall_or_a_door_goes_between_two_cells_and_comes_away_again(system, tmp_path):
    match = begin(system, "A......a")
    for terrain, crossed, doors in [("wall", 0, 0), ("door", 0, 1), ("open-door", 1, 1), ("open", 1, 0)]:
        match.amend("wall", cell=(1, 0), across=(0, 0), terrain=terrain)
        match.save(tmp_path / "walled.json")
        match = game.load(tmp_path / "walled.json")
        board, verbs = match.view("blue").board, {option.verb for option in match.question.options}
        assert board.can_step((0, 0), (1, 0)) == board.sees((0, 0), (7, 0)) == ("move" in verbs) == crossed
        assert ("interact" in verbs) == doors
    assert match.rewind() and match.rewind() and not match.view("blue").board.can_step((0, 0), (1, 0))


def test_a_door_may_be_taken_from_one_who_has_declared_that_he_opens_it():
    match = begin("mythus", "A......a")
    match.amend("wall", cell=(0, 0), across=(1, 0), terrain="door")
    match.answer(next(option.id for option in match.question.options if option.verb == "interact"))
    match.amend("wall", cell=(0, 0), across=(1, 0), terrain="wall")
    while match.view("blue").round < 2:
        match.answer((match.question.first(Intent.PASS) or match.suggest()).id)
    assert not match.view("blue").board.can_step((0, 0), (1, 0))


@every_system
@pytest.mark.parametrize("archetype", get_args(Archetype))
def test_each_archetype_can_be_added(system, archetype):
    match = begin(system)
    match.amend("add", side="red", kind=archetype, cell=(4, 0))
    added = next(event.actor for event in match.log("red") if event.kind is Kind.REFEREE)
    assert (match.battle.fighters[added].profile.archetype, seen(match, added).cell) == (archetype, (4, 0))


@every_system
def test_a_part_is_hurt_where_the_system_has_them_and_is_refused_where_it_has_none(system):
    match = begin(system)
    before, parts = match.snapshot(), seen(match, "a").sheet.parts
    if parts:
        match.amend("hurt", fighter="a", amount=1, part=parts[-1].id)
        assert [each.most - each.now for each in seen(match, "a").sheet.parts] == [0] * len(parts[1:]) + [1]
        return
    with pytest.raises(ValueError, match="keeps no count by location"):
        match.amend("hurt", fighter="a", amount=1, part="head")
    assert match.snapshot() == before


@every_system
@pytest.mark.parametrize("steps", [1, -1])
def test_ease_counts_in_the_forecast_until_a_roll_has_used_it(system, steps):
    match = begin(system)
    usual = match.forecast(attack_on(match, "a").id).headline.probability
    match.amend("ease", fighter="aa", steps=steps)
    assert (match.forecast(attack_on(match, "a").id).headline.probability - usual) * steps > 0
    assert {"easier", "harder"} & {each.id for each in seen(match, "aa").sheet.conditions}
    skill = next(iter(match.setup.rules.refereeing.skills(match.battle.fighters["aa"])))
    match.amend("roll", fighter="aa", skill=skill)
    settle(match)
    assert match.forecast(attack_on(match, "a").id).headline.probability == usual


@every_system
def test_an_eased_attack_is_rolled_at_the_chance_that_its_forecast_gave(system):
    match = begin(system)
    match.amend("ease", fighter="aa", steps=-1)
    option = attack_on(match, "a")
    outcomes = match.forecast(option.id).outcomes
    misses = sum(each.probability for each in outcomes if each.key in ("miss", "fumble", "stumble"))
    match.answer(option.id)
    while not (blows := [e for e in match.log() if e.kind is Kind.STRIKE and e.actor == "aa"]):
        own = match.question.fighter == "aa"
        match.answer((match.suggest() if own else match.question.first(Intent.PASS)).id)
    assert blows[0].roll.chance == pytest.approx(1 - misses)


@every_system
def test_an_action_that_is_spent_can_be_given_back(system):
    match = begin(system)
    before = seen(match, "aa").sheet.points.now
    events = match.amend("spend", fighter="aa", note="Cuts the rope")
    assert (events[0].kind, events[0].detail) == ("referee", "Cuts the rope")
    assert seen(match, "aa").sheet.points.now == before - 1
    match.amend("restore", fighter="aa")
    assert seen(match, "aa").sheet.points.now == before


@every_system
def test_every_condition_that_is_set_shows_on_the_sheet_and_can_be_cleared(system):
    match = begin(system)
    for each in match.setup.rules.refereeing.conditions:
        if not each.bar(match.battle.fighters["b"], True):
            match.amend("condition", fighter="b", condition=each.id)
            assert each.id in [badge.id for badge in seen(match, "b").sheet.conditions]
            match.amend("condition", fighter="b", condition=each.id, on=False)
            assert each.id not in [badge.id for badge in seen(match, "b").sheet.conditions]


@every_system
def test_darkness_is_shown_everywhere_and_hinders_where_there_is_a_rule(system):
    match = begin(system)
    by_day = match.forecast(attack_on(match, "a").id).headline.probability
    match.amend("light", light="dark")
    assert "darkness" in [each.id for each in match.vantage("blue").view().surroundings]
    hindered = match.forecast(attack_on(match, "a").id).headline.probability < by_day
    assert hindered == (system in ("mythras", "mythus"))


@pytest.mark.parametrize(
    ("system", "mount"), [("mythras", "horse"), ("mythus", "wolf"), ("beldora", "horse")]
)
@pytest.mark.parametrize("gone", [0, 1])
def test_a_rider_moves_with_its_mount_and_either_stays_when_the_other_is_removed(system, mount, gone):
    match = begin(
        system, "A.....\n...a..\n......\n.....b", fighters={"a": {"is": swordsman(system), "rides": mount}}
    )
    pair = ["a", match.battle.fighters["a"].carried_by]
    match.amend("move", fighter=pair[1], cell=(3, 0))
    match.amend("remove", fighter=pair.pop(gone))
    assert seen(match, pair[0]).cell == (3, 0)
    assert not list(match.battle_before_action.faults())


def test_one_who_is_removed_from_the_way_out_has_not_got_away():
    match = game.start("mirror-mythwatch", seed=1)
    side, foe = match.setup.sides
    target = next(each for each in match.setup.entrants if each.side == foe.id)
    aim = {"kind": "assassinate", "target": [target.id], "text": "Kill"}
    sides = (side.model_validate(side.model_dump() | {"objective": aim}), foe)
    match = Match.begin(replace(match.setup, sides=sides), {}, 1)
    match.advance()
    match.amend("move", fighter=target.id, cell=match.battle.board.edge_cells()[0])
    match.amend("remove", fighter=target.id)
    assert match.winners == [side.id]


def test_rewind_goes_back_past_dice_the_computer_the_end_and_a_save(tmp_path):
    match, earlier = begin("mythwatch", seats={"red": "recruit"}), []
    for _ in range(8):
        earlier.append((match.snapshot(), match.log(REFEREE)))
        play_on(match, 1, seed=len(earlier))
    earlier.append((match.snapshot(), match.log(REFEREE)))
    match.concede("blue")
    match.save(tmp_path / "over.json")
    match = game.load(tmp_path / "over.json")
    while earlier:
        assert match.rewind()
        assert (match.snapshot(), match.log(REFEREE)) == earlier.pop()
    assert not match.rewind()


def test_the_autosave_follows_amendments_and_rewinds(tmp_path):
    match, journal = begin("mythras"), Journal(tmp_path / "auto.json")
    for command in (
        lambda: match.amend("add", side="red", kind="brute", cell=(5, 0)),
        lambda: match.amend("hurt", fighter="a", amount=2),
        match.rewind,
        match.rewind,
        lambda: match.amend("light", light="dim"),
    ):
        command()
        journal.write(match.record())
        loaded = game.load(journal.path)
        assert (loaded.snapshot(), loaded.history, loaded.overruled) == (
            match.snapshot(),
            match.history,
            True,
        )


def test_taking_back_a_choice_is_the_referees_act_and_a_mistyped_roll_is_not():
    match = begin("mythwatch")
    match.manual_dice = True
    match.answer(attack_on(match, "a").id)
    match.answer(6)
    assert match.rewind() and not match.overruled
    assert match.rewind() and match.overruled


def test_a_campaigns_battle_allows_no_referee(tmp_path):
    run = game.campaign(seed=7)
    while not (run.match and run.match.question.turn and run.match.history):
        run.answer(run.suggest().id)
    run.save(tmp_path / "run.json")
    for match in (run.match, game.load_campaign(tmp_path / "run.json").match):
        with pytest.raises(ValueError, match="allows no referee"):
            match.amend("light", light="dark")
        assert not match.rewind()


def test_the_players_view_tells_of_a_ruling_on_a_foe_without_its_figures():
    match = begin("mythus")
    for fighter in ("aa", "a"):
        match.amend("hurt", fighter=fighter, amount=7)
    told = [event.text for event in match.log("blue", numbers=False) if event.kind is Kind.REFEREE]
    assert told == ["Referee: Aa is hurt for 7", "Referee: a ruling on A"]
