"""The least that a system can be, so that shared rules are tested without any system's own."""

from dataclasses import replace
from types import SimpleNamespace

from game.core.battle import Battle
from game.core.fighter import Fighter
from game.core.questions import done
from game.core.start import begin
from tests.support.table import fighter_id, setup_from


def plain_rules(calls):
    """They note in `calls` what the shared rules ask of them."""

    def harm(battle, fighter, harm):
        calls.append((fighter.id, harm.cause, harm.severity))
        return done()

    def admit(battle, fighter):
        calls.append((fighter.id, "admitted"))
        return done()

    play = SimpleNamespace(
        harm=harm,
        admit=admit,
        settle=lambda battle: calls.append("settled"),
        equip=lambda fighter, content: None,
        prepare=lambda battle: None,
    )
    return SimpleNamespace(
        round_name="Round", battle_type=Battle, fighter_type=Fighter, play=play, calls=calls
    )


def position(diagram, scenario=None, **fields):
    """A battle, then its fighters in the order A, B, a, b. `fields` gives a letter a scenario's fields."""
    letters = sorted({letter for letter in diagram if letter.isalpha()})
    fighters = {letter: {"is": "bandit"} | fields.get(letter, {}) for letter in letters}
    setup = replace(setup_from("mythwatch", diagram, fighters, **scenario or {}), rules=plain_rules([]))
    battle = begin(setup)
    return battle, *(battle.fighters[fighter_id(letter)] for letter in letters)


def play(flow):
    """Run a rule to its result, taking the first option of each question."""
    try:
        question = next(flow)
        while True:
            question = flow.send(question.options[0])
    except StopIteration as end:
        return end.value


LARGE = {"is": "ogre"}
HIDDEN = {"hidden": True}
