"""Small positions that hold under every system, and a way to watch the computer play them."""

from game.ai import hint, players_for
from game.core.events import Kind
from game.core.questions import Role
from game.files.content import shipped_content
from game.match.runner import Runner
from game.rules import ruleset
from tests.support.table import Table, fighter_id, setup_from


def stock(rules, archetype, hidden=False, **changes):
    """The system's own spear, dagger, archer and so on, with no character but the one given."""
    profiles = shipped_content(ruleset(rules)).sections["fighters"].values()
    profile = next(each for each in profiles if each.archetype == archetype)
    return {"is": profile.id, "hidden": hidden, "with": {"role": None, "temperament": None, **changes}}


def position(rules, diagram, scenario=None, objective=None, blue_objective=None, **fighters):
    """A letter is an archetype or a `stock(...)`; those not named carry sword and shield."""
    named = {c: fighters.get(c, "sword-and-shield") for c in diagram if c.isalpha()}
    specs = {c: stock(rules, spec) if isinstance(spec, str) else spec for c, spec in named.items()}
    scenario = dict(scenario or {})
    if objective or blue_objective:
        placed = {e.id: e for e in setup_from(rules, diagram, specs).entrants}
        rosters = [
            [
                {"name": placed[fighter_id(c)].name, "at": placed[fighter_id(c)].cell, **specs[c]}
                for c in specs
                if c.isupper() == blue
            ]
            for blue in (True, False)
        ]
        scenario["sides"] = [
            {"name": "Blue", "fighters": rosters[0], "objective": blue_objective or "defeat"},
            {"name": "Red", "fighters": rosters[1], "objective": objective or "defeat"},
        ]
    return Table(rules, diagram, specs, **scenario)


def advised(table):
    """Its choice, once it has taken whatever is free."""
    while (option := hint(table.vantage)[0]).verb == "ward-location" or table.question.kind == "ward":
        table.timeline.answer(option.id)
    return option


def idle(vantage, rng):
    """Stands where it is, and defends itself."""
    waits = [o for o in vantage.question.options if o.intent == "pass"]
    return waits[-1] if waits and vantage.question.role is Role.ACTION else vantage.suggest()


def watch(table, until, red="veteran", blue=idle, seed=1):
    """Play on until that holds or the battle ends, and return the events. Red has the small letters."""
    players = {
        side: players_for({side: seat})[side] if isinstance(seat, str) else seat
        for side, seat in (("red", red), ("blue", blue))
    }
    runner, events = Runner(table.timeline, seed, players), []
    while table.question and not until(events):
        events += table.timeline.answer(runner.decide())
    return events


def victims(events, letter):
    blows = (e for e in events if e.kind in (Kind.STRIKE, Kind.SHOOT) and e.actor == fighter_id(letter))
    return [event.target for event in blows]


def first_victim(table, letter):
    return victims(watch(table, lambda events: victims(events, letter)), letter)[0]
