"""In the players' view, a foe has no numbers."""

import re
from dataclasses import replace

import pytest

from game.api import Match
from game.core.events import Kind
from game.match.audience import Audience
from game.match.players_view import Veil
from game.rules import SYSTEMS
from tests.support.table import setup_from
from tests.ui.positions import position

BRAWL = {"P": "spear", "Q": "archer", "p": "sword-and-shield", "q": "dagger"}


def brawl(system, seed=1):
    return Match.begin(position(system, "Q . P p q", BRAWL), {"blue": "recruit", "red": "recruit"}, seed)


@pytest.mark.parametrize("system", SYSTEMS)
def test_nothing_about_a_foe_has_a_figure(system):
    match = brawl(system)
    for answer in range(150):
        if match.over:
            break
        for foe in match.view("blue", numbers=False).fighters if answer % 10 == 0 else ():
            if foe.side == "red":
                sheet = foe.sheet
                assert not (sheet.points or sheet.tracks or sheet.parts)
                assert not re.search(r"\d", repr((sheet.summary, sheet.facts, sheet.conditions)))
        match.step()
    log, whole = match.log("blue", numbers=False), match.log("blue")
    wounds = [each for each in log if each.kind is Kind.WOUND and each.target in ("p", "q")]
    assert len(log) == len(whole) and wounds and all(each.text and each.amount <= 1 for each in wounds)
    for event in log:
        assert not re.search(r"\d", event.detail) and not (event.roll and event.roll.chance)
        if event.target in ("p", "q") or (event.actor in ("p", "q") and event.kind is not Kind.WOUND):
            assert not re.search(r"\d", event.text + event.callout)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_players_keep_their_own_sheets(system):
    match = brawl(system)
    assert match.view("blue", numbers=False).fighter("pp") == match.view("blue").fighter("pp")


@pytest.mark.parametrize(
    ("health", "looks"),
    [(1, "Unhurt"), (0.99, "Lightly hurt"), (0.6, "Hurt"), (0.3, "Badly hurt"), (0.1, "Barely standing")],
)
def test_a_foes_health_is_a_word(health, looks):
    match = brawl("mythcraft")
    view = match.vantage("blue").view()

    def seen(health):
        foe = view.fighter("p")
        hurt = replace(view, fighters=(replace(foe, sheet=replace(foe.sheet, health=health)),))
        return Veil(match.battle, "blue").view(hurt).fighters[0].sheet

    assert seen(health).summary.startswith(looks)
    assert seen(0.26) == seen(0.49)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_target_number_shows_only_if_it_is_the_players_own(system):
    match = brawl(system)
    while not (match.question.needs and match.question.side == "blue" and match.question.fighter == "pp"):
        match.step()
    own = Audience("blue", numbers=False).question(match.battle, match.question)
    assert (own.needs is None) is match.question.target.tells_of_foe
    assert Audience("red", numbers=False).question(match.battle, match.question).needs is None


def test_a_figure_in_a_name_is_no_number():
    match = brawl("mythras")
    match.battle.fighters["p"].name = "Bandit 2"
    words = Veil(match.battle, "blue").words
    assert (
        words("Knock Bandit 2 prone. Resisted by Brawn: 59% to work.")
        == "Knock Bandit 2 prone. Resisted by Brawn."
    )
    assert words("Bandit 2 hits (rolled 19 vs skill 76)") == "Bandit 2 hits"
    assert words("6 hit points, armour 1: a Serious wound.") == ""


@pytest.mark.parametrize(("weapons", "shown"), [(["dagger"], "Dagger"), ([], "Bare hand")])
def test_a_bare_hand_is_a_weapon_only_for_want_of_another(weapons, shown):
    foe = {"is": "spearman", "with": {"weapons": weapons}}
    match = Match.begin(setup_from("mythras", "P.p", {"P": "spearman", "p": foe}), {}, 1)
    assert dict(match.view("blue", numbers=False).fighter("p").sheet.facts)["Weapons"] == shown
