"""Runs of answers that are given all at once, since there is nothing in them to watch."""

from __future__ import annotations

from game.api import Match
from game.core.deployment import DEPLOY
from game.core.events import Event, Kind


def keep_computers_places(match: Match) -> list[Event]:
    events = []
    while match.question and DEPLOY.matches(match.question) and match.automatic:
        events += match.step()
    return events


def through_plain_rolls(match: Match, events: list[Event]) -> list[Event]:
    """Dice that only add notes, as everyone's initiative does, are not worth a new view each."""
    latest = events
    while latest and all(e.kind is Kind.NOTE and not e.callout for e in latest):
        if not (match.question and match.question.rolls and match.automatic):
            break
        events = events + (latest := match.step())
    return events
