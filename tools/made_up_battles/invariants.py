"""What holds at every question of every battle, in any system."""

from __future__ import annotations

from math import isclose

from game.api import Match
from game.core import storage
from game.core.questions import Intent, Question, Role


class Broken(Exception):
    """An invariant does not hold."""


def need(holds: object, otherwise: str) -> None:
    if not holds:
        raise Broken(otherwise)


def check_position(match: Match) -> None:
    """Cheap enough for every question."""
    question = match.runner.timeline.question
    for fault in match.battle_before_action.faults():
        raise Broken(fault)
    if question is None or question.rolls:
        return
    ids = [option.id for option in question.options]
    need(len(set(ids)) == len(ids) > 1, f"{question.kind} offers one option, or the same one twice")
    need(question.role is not Role.REACTION or question.first(Intent.PASS), f"{question.kind} is forced")
    if question.role is Role.ACTION and question.fighter:
        strays = {each.verb for each in question.options} - {verb.id for verb in match.setup.rules.play.verbs}
        need(not strays, f"no button has the verbs {sorted(strays)}")


def check_advice(match: Match, question: Question) -> None:
    vantage = match.vantage(question.side)
    need(vantage.suggest() in question.options, f"what is suggested for {question.kind} is not on offer")
    for option in question.options:
        if option.intent is Intent.ATTACK:
            forecast = vantage.forecast(option)
            if forecast is None:
                raise Broken(f"{option.verb} has no forecast")
            need(0 <= forecast.headline.probability <= 1, f"the chance of {option.verb} is no probability")
            total = sum(chance.probability for chance in forecast.outcomes)
            need(isclose(total, 1, rel_tol=1e-6), f"the outcomes of {option.verb} add up to {total}")


def check_panels(match: Match, side: str | None) -> None:
    """Everything that the screen may ask for can be answered, and asking changes nothing."""
    before, vantage = storage.dump(match.battle), match.vantage(side)
    view = vantage.view()
    standing = {each.id: each.cell for each in view.fighters if each.cell and each.status == "fighting"}
    for name in standing:
        need(0 <= view.fighter(name).sheet.health <= 1, f"the health of {name} is not from 0 to 1")
        marked = [cell for zone in vantage.reach(name) for cell in zone.cells]
        marked += vantage.danger(name).strikes
        need(all(cell in vantage.board for cell in marked), f"{name} reaches off the board")
        vantage.shelter(name, next(iter(standing.values())))
        need(all(vantage.aftermath(name)), f"{name} has an empty line in its aftermath")
    shown = {fighter.id for fighter in view.fighters}
    need(all(set(link.pair) <= shown for link in vantage.links()), "a link ends at nobody")
    need(storage.dump(match.battle) == before, "asking for the panels changed the battle")
