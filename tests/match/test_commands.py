"""One door: whoever plays, a battle changes only by the commands of `Match`."""

import ast
import gc
from hashlib import blake2b
from pathlib import Path

import pytest

import game
from game.api import Match
from game.core.rng import Rng
from game.rules import SYSTEMS
from tests.match.matches import begin, play_on


def test_choose_and_step_each_answer_one_question():
    match = begin("Aa")
    before = len(match.history)
    match.choose("attack:a")
    while not match.question.rolls:
        match.choose(match.question.options[0].id)
        before += 1
    assert match.automatic and len(match.history) == before + 1
    total = match.decide()
    match.step()
    assert [(each.value, each.by_hand) for each in match.history[before + 1 :]] == [(total, False)]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_history_given_again_as_commands_is_the_same_battle(system, tmp_path):
    play_on(game.start(f"mirror-{system}", seed=4), 12).save(tmp_path / "saved.json")
    played = play_on(game.load(tmp_path / "saved.json"), 3)
    again = Match.begin(played.setup, {}, seed=99, manual_dice=True)
    for command in played.history:
        again.roll(command.value) if again.question.rolls else again.choose(command.value)
    assert (again.snapshot(), again.log()) == (played.snapshot(), played.log())


def test_the_screen_and_the_commands_never_reach_past_the_match():
    root = Path(game.__file__).parent
    reaching = [
        f"{path.name}:{node.lineno}"
        for path in (*root.glob("ui/**/*.py"), *root.glob("cli/*.py"))
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("runner", "timeline")
    ]
    assert reaching == []


def test_nothing_that_a_seat_is_given_holds_the_seed():
    seed, given = 918273645, []

    def seat(vantage, rng):
        given.extend((vantage, rng, rng.fork("search")))
        return vantage.suggest()

    match = begin(seed=seed)
    match.runner.players["blue"] = seat
    match.step()
    seen, ahead = {}, list(given)
    while ahead:
        thing = ahead.pop()
        if id(thing) not in seen and not callable(thing):
            seen[id(thing)] = thing
            ahead += gc.get_referents(thing)
    words = [str(thing) for thing in seen.values() if isinstance(thing, str | bytes | int)]
    assert "blue" in words and not any(str(seed) in each for each in words)


def test_a_stream_and_its_forks_draw_what_their_keys_hash_to():
    def hashed(words):
        return int.from_bytes(blake2b(words, digest_size=8).digest()) % 10**9

    stream = Rng("7/red/12")
    assert [stream.below(10**9) for _ in range(2)] == [hashed(b"7/red/12#1"), hashed(b"7/red/12#2")]
    assert stream.fork("guesses").below(10**9) == hashed(b"7/red/12/guesses#1")
