"""The verdict against what the rules then offer, and its reason against what is really in the way."""

import re
from random import Random

import pytest

import game
from game.api import Match
from game.core.map.terrain import OPEN
from game.core.questions import Intent
from game.lab.answers import about_pair
from game.lab.starting_positions import taken_from
from game.rules import SYSTEMS
from game.rules.mythcraft.content import Condition
from game.rules.mythcraft.state import Onset
from game.rules.mythras.state.fighter import Grasp, Hindrance, Posture, Restraint
from game.rules.mythus.content import Surprise
from game.rules.mythus.state import Phase
from tests.lab.positions import GRIDS, anyhow, in_battle, opening, terrain, turned

SEEDS = (*range(20), 28, 175)
"""The last two have a cart, and someone prone with a glaive."""


def adjacent(rules):
    position = opening(rules).moved("vesk", (12, 8))
    return turned(position, "vesk", range="Short") if rules == "mythras" else position


def archer(rules, cell=(8, 8)):
    bow = {"mythras": "short-bow", "mythcraft": "shortbow", "mythwatch": "longbow"}.get(rules, "bow")
    return opening(rules).armed("vesk", bow).moved("vesk", cell)


def ask(position):
    return about_pair(position, "vesk", "aldric")


def offered(position, fighter, foe):
    """The forecasts of the attacks that the fighter's own turn offers, by their verbs."""
    timeline = position.with_turn(fighter).at_its_turn()
    question = timeline.question
    passed_over = question is None or (len(timeline.steps) > 1 and not question.secret)
    if passed_over or question.fighter != fighter or timeline.battle.round != position.battle.round:
        return {}
    attacks = (each for each in question.options if each.target == foe and each.intent is Intent.ATTACK)
    return {each.verb: position.rules.odds.forecast(timeline.battle, question, each) for each in attacks}


def check(position, fighter, foe):
    answer, attacks = about_pair(position, fighter, foe), offered(position, fighter, foe)
    name, battle = position.fighters[fighter].name, position.battle
    claim = re.search(rf"(?:^|\. ){re.escape(name)} can (attack|strike|charge)", answer.verdict)
    assert bool(claim) == answer.attacks_now, answer.verdict
    if claim and claim[1] == "charge":
        assert answer.forecast.weapon == attacks["charge"].weapon
        assert answer.run and battle.gap(battle.fighters[fighter], battle.fighters[foe], answer.run[-1]) <= 3
    else:
        assert bool(claim) == bool(attacks.keys() - {"charge"}), answer.verdict
    if not claim:
        assert answer.refusal or answer.run, answer.verdict
    if answer.refusal.startswith("Another foe"):
        assert (
            len(position.foes(fighter)) > 1
            and battle.cells_apart(*map(battle.fighters.get, (fighter, foe))) > 1
        )
    own = position.weapon(fighter)
    if own and answer.forecast and not answer.hindered and own.name != answer.forecast.weapon:
        assert re.search(rf"{re.escape(answer.forecast.weapon.lower())}|can strike only", answer.verdict)
    return answer


@pytest.mark.parametrize("rules", SYSTEMS)
def test_the_verdict_the_odds_and_the_map_agree_with_the_turn(rules):
    kinds = set()
    for seed in SEEDS:
        position = anyhow(rules, list(GRIDS)[seed % 2], seed)
        answer, zones = check(position, "vesk", "aldric"), position.vantage.reach("vesk")
        kinds.add((answer.attacks_now, answer.hindered))
        weapons = {each.name: each for each in position.view.fighter("vesk").weapons}
        used = answer.attacks_now and weapons.get(answer.forecast.weapon)
        if used and not answer.run and "can strike only" not in answer.verdict:
            assert any("aldric" in zone.targets for zone in zones), (seed, answer.verdict)
        said = " ".join([answer.verdict, *(reason.text for reason in answer.reasons)])
        # The first weapon of which the words give a reach is Vesk's, and so is the map's longest.
        if told := re.search(r"apart: the [^;]* threatens (\d)|, and [^.]* reaches (\d)\.", said):
            cells = int(told[1] or told[2])
            shaded = {cell for zone in zones if not zone.ranged for cell in zone.cells}
            assert farthest(position, shaded) <= cells or rules != "mythras", (seed, said)
            assert farthest(position, shaded) >= min(cells, farthest(position, open_ground(position))), (
                seed,
                said,
            )
    assert kinds >= {(True, False), (False, False)}


def farthest(position, cells):
    return max(
        (position.setup.board.grid.distance(position.fighters["vesk"].cell, c) for c in cells), default=0
    )


def open_ground(position):
    """The cells two steps from Vesk at most, along straight lines with nothing and nobody on them."""
    board, start = position.setup.board, position.fighters["vesk"].cell

    def free(cell):
        return cell in board and board[cell] == board[start] == OPEN and not position.battle.occupant(cell)

    for way, first in enumerate(board.grid.neighbours(start)):
        if first in board.grid.sides(start) and free(first):
            yield from filter(free, (first, board.grid.neighbours(first)[way]))


@pytest.mark.parametrize("rules", SYSTEMS)
def test_the_verdict_agrees_with_the_turn_all_through_a_random_battle(rules):
    setup = game.start(f"mirror-{rules}", seed=5, seats={}).setup
    match = Match.begin(setup, {side.id: "recruit" for side in setup.sides}, 5)
    timeline, chance, asked = match.runner.timeline, Random(5), 0
    while timeline.question and asked < 12:
        if timeline.question.turn and chance.random() < 0.25:
            position = taken_from(timeline.start, timeline.question, None)
            fighter = chance.choice(list(position.fighters))
            check(position.with_turn(fighter), fighter, position.foes(fighter)[0])
            asked += 1
        timeline.answer(match.runner.decide())
    assert asked >= 5


def setting(path, value):
    def change(battle, vesk, aldric):
        *owners, field = path.split(".")
        owner = {"battle": battle, "vesk": vesk, "aldric": aldric}[owners[0]]
        for name in owners[1:]:
            owner = owner[int(name)] if name.isdecimal() else getattr(owner, name)
        setattr(owner, field, value)

    return change


def ambushed(kind, phase):
    def change(battle, vesk, aldric):
        vesk.surprise, aldric.free_action, battle.phase = kind, phase is Phase.FREE_ACTIONS, phase

    return change


def pinned(battle, vesk, aldric):
    vesk.melee.holds = (Restraint(Grasp.PIN, "aldric", item=vesk.items[0].id),)


@pytest.mark.parametrize(
    ("rules", "start", "change", "reason"),
    [
        ("mythras", adjacent, setting("vesk.this_round.surprised", True), "Vesk is surprised"),
        ("mythras", adjacent, setting("vesk.this_round.cowed", True), "Vesk is cowed"),
        ("mythras", adjacent, setting("vesk.injuries.stunned", {"head": 2}), "stunned senseless"),
        ("mythras", adjacent, setting("vesk.injuries.stunned", {"chest": 2}), "stunned, and can only defend"),
        ("mythras", adjacent, setting("vesk.injuries.hindrances", {Hindrance.PRESSED: 1}), "is pressed"),
        ("mythras", adjacent, setting("vesk.points", 0), "no action points"),
        ("mythras", adjacent, setting("vesk.this_round.outmaneuvered_by", ("aldric",)), "outmanoeuvred"),
        ("mythras", adjacent, setting("vesk.this_round.running", True), "is running"),
        ("mythras", adjacent, setting("aldric.posture", Posture.ALOFT), "Aldric is in the air"),
        ("mythras", archer, setting("vesk.items.0.loading", 2), "not loaded"),
        ("mythras", archer, setting("vesk.items.0.ammunition", 0), "out of ammunition"),
        ("mythras", archer, setting("vesk.injuries.hindrances", {Hindrance.PINNED_DOWN: 1}), "pinned down"),
        ("mythus", adjacent, ambushed(Surprise.FREE_TURN, Phase.DECLARATION), "a whole free turn"),
        ("mythus", adjacent, ambushed(Surprise.FREE_ACTION, Phase.FREE_ACTIONS), "one free action"),
        ("mythus", adjacent, setting("vesk.held", ()), "no weapon in hand"),
        ("mythcraft", archer, setting("vesk.conditions", {Condition.BLINDED: Onset("aldric", 9)}), "Blinded"),
        ("mythwatch", adjacent, setting("vesk.resolve", 0), "Vesk is Broken"),
        ("beldora", adjacent, setting("vesk.morale", 0), "Morale is broken"),
        ("beldora", adjacent, setting("vesk.owes_move", True), "In motion"),
        ("beldora", archer, setting("vesk.armaments.0.ammunition", 0), "out of ammunition"),
        ("beldora", archer, setting("vesk.armaments.0.dropped_at", (1, 1)), "dropped the bow"),
        *((rules, adjacent, setting("battle.standoff", ("orange",)), "Standoff") for rules in SYSTEMS[2:]),
        ("mythras", adjacent, setting("battle.standoff", ("orange",)), "Standoff"),
    ],
)
def test_what_a_battle_has_done_to_a_fighter_is_given_as_the_reason(rules, start, change, reason):
    assert ask(start(rules)).attacks_now
    answer = check(in_battle(start(rules), change), "vesk", "aldric")
    assert not answer.attacks_now
    assert reason in answer.verdict


def test_a_pinned_weapon_leaves_a_fist_and_says_so():
    verdict = ask(in_battle(adjacent("mythras"), pinned)).verdict
    assert verdict.startswith("Vesk can attack Aldric with the bare hand")
    assert "The dagger is pinned" in verdict


@pytest.mark.parametrize(
    ("rules", "make", "reason"),
    [
        ("mythus", lambda: turned(adjacent("mythus"), "vesk", points="0"), "no actions left"),
        ("mythus", lambda: turned(adjacent("mythus"), "vesk", attacks="0"), "no attacks left"),
        ("mythus", lambda: archer("mythus", (11, 8)), "within a foe’s reach"),
        ("mythcraft", lambda: turned(adjacent("mythcraft"), "vesk", points="0"), "and Vesk has 0"),
        (
            "mythcraft",
            lambda: turned(adjacent("mythcraft").armed("vesk", "greataxe"), "vesk", posture="Prone"),
            "is Prone",
        ),
        ("mythwatch", lambda: archer("mythwatch", (12, 8)), "cannot shoot at someone adjacent"),
    ],
)
def test_what_the_knobs_have_done_is_given_as_the_reason(rules, make, reason):
    answer = check(make(), "vesk", "aldric")
    assert not answer.attacks_now
    assert reason in answer.verdict


@pytest.mark.parametrize("rules", SYSTEMS)
def test_walls_and_heights_are_given_as_the_reason(rules):
    assert "The wall blocks the line" in ask(archer(rules).painted((10, 8), terrain("wall"))).verdict
    cliff = opening(rules).moved("vesk", (12, 8)).painted((13, 8), OPEN.at_level(3))
    assert "Aldric is 3 levels higher, and the dagger reaches 1." in ask(cliff).verdict


def test_an_archer_behind_a_wall_steps_aside_to_shoot_and_does_not_go_up_to_punch():
    answer = ask(archer("mythras").painted((9, 8), terrain("wall")))
    assert answer.forecast.weapon == "Short bow"
    assert "After a move of 1 cell" in answer.verdict


def test_whoever_is_held_or_prone_is_told_why_there_is_no_closing():
    gripped = in_battle(
        opening(), setting("vesk.melee.holds", (Restraint(Grasp.ENTANGLE, None, "left-leg"),))
    )
    assert ask(gripped).verdict.endswith("There is no closing: Vesk is entangled.")
    assert ask(turned(opening(), "vesk", posture="Prone")).verdict.endswith("no closing: Vesk is prone.")
