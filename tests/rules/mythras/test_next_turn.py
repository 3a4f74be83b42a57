"""Bans on attacking: they last until a turn is taken, and stop only what their rule names."""

import pytest

from game.core.questions import Intent
from game.rules.mythras.state.fighter import Hindrance
from tests.ai.positions import advised
from tests.support.mythras import duel, person, skirmish

CASTER = person("broadsword", spells=["heal", "avert", "disruption"], skills={"magic": 60})


def pressed(defender="broadsword", attacker="broadsword"):
    """It is the turn of `d`, who has a scratch."""
    return duel(attacker, defender).attack(roll=30, effects=["press-advantage"], damage=1, location="chest")


def spells(fight):
    return {option.payload.id for option in fight.offered("cast-magic")}


def test_delay_then_interrupt_gives_the_pressed_no_attack():
    fight = pressed().play("delay", "attack", "interrupt")
    assert fight.question.fighter == "d" and not fight.offered("attack")


def test_that_interrupt_is_the_turn_which_uses_the_ban_up():
    assert pressed().play("delay", "attack", "interrupt", "dither")["d"].injuries.hindrances == {}


@pytest.mark.parametrize(("action", "attacks"), [("delay", False), ("dither", True), ("brace", True)])
def test_a_delay_that_lapses_is_no_turn_taken(action, attacks):
    assert bool(pressed().play(action, "dither").offered("attack")) is attacks


@pytest.mark.parametrize("hindrance", list(Hindrance))
def test_delay_wears_no_hindrance_off(hindrance):
    fight = duel()
    fight["d"].injuries.hindrances[hindrance] = 1
    assert fight.restart_step().play("dither", "delay")["d"].injuries.hindrances == {hindrance: 1}


def test_the_way_to_pass_under_a_ban_is_to_dither():
    fight = pressed()
    assert fight.question.first(Intent.PASS).id == "dither" and advised(fight).id != "delay"


def test_the_pressed_cast_any_spell():
    assert spells(pressed(CASTER)) == {"heal", "disruption"}


def test_the_pressed_counter_spells():
    assert pressed(CASTER, CASTER).turn_of("A").play("cast-magic", 30).offered("counter-spell")


def test_shock_stops_the_start_of_any_spell_but_not_the_rest_of_one():
    slow = {"spells": {"slow": {"like": "disruption", "turns": 2}}}
    fight = duel(person("club", spells=["slow", "disruption"], skills={"magic": 60}), content=slow)
    fight.play("cast-magic:slow:d")["A"].injuries.hindrances[Hindrance.SHOCKED] = 2
    assert spells(fight.turn_of("A")) == {"slow"}


def test_the_surprised_cast_what_is_not_offensive():
    fight = duel(CASTER)
    fight["A"].this_round.surprised, fight["A"].injuries.lost["chest"] = True, 1
    assert spells(fight.restart_step()) == {"heal"}


def test_the_pressed_may_bar_the_way_though_not_strike():
    fight = skirmish(
        "A......\n.......\n...d...\n.......\n...B...", "dAB", A="dagger", B="club", d="shortspear"
    )
    fight["d"].injuries.hindrances[Hindrance.PRESSED] = 1
    fight.restart_step().play("delay").choose("move", cell=(4, 0))
    assert fight.ids() == ["interrupt:block", "keep-delaying"]
