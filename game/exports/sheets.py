"""Character sheets to print: a card for each fighter, and a fresh page for each side."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Collection, Iterable, Iterator

from game.api import Match
from game.core.display.view import FighterView, InPrint, Part, Track
from game.core.fighter import Status
from game.core.setup import Setup
from game.exports.markup import html_page, in_html, name_in_html
from game.files.scenario.parties import Party
from game.skirmish.draft import Draft, Team

_MOST_BOXES = 30
_ANY_MAP = "long-plain"

Portraits = Callable[[FighterView], bytes]
"""Gives a fighter's face as a PNG."""


def party_alone(party: Party) -> Setup:
    """With the party as its first side, so that the rules can fill in the sheets."""
    teams = Team(party.name, 0, party.fighters, heroes=True), Team("", 1)
    return Draft(party.rules, _ANY_MAP, teams, title=party.name).setup()


def sheets_page(match: Match, viewer: str | None, sides: Collection[str], portraits: Portraits) -> str:
    """Those of these sides whom the viewer knows of, as they are now."""
    setup, fighters, body = match.setup, match.vantage(viewer).view().fighters, []
    for index, side in enumerate(setup.sides):
        if side.id in sides and (own := [each for each in fighters if each.side == side.id]):
            about = f"{name_in_html(setup.title)} · " * (setup.title != side.name) + setup.rules.title
            body.append(f'<section class="sheets side-{index}">')
            body.append(f'<p class="about">{about}</p>\n<h2>{name_in_html(side.name)}</h2>')
            body += ["\n".join(_card(match, each, portraits(each))) for each in own]
            body.append("</section>")
    return html_page(setup.title, body)


def arrival(setup: Setup, fighter: FighterView) -> str:
    """When one who is awaited comes; empty for anyone else."""
    entrant = next((each for each in setup.entrants if each.id == fighter.id), None)
    if fighter.status is not Status.AWAITED or not entrant:
        return ""
    return (
        "arrives on the alarm"
        if entrant.on_alarm
        else f"arrives in {setup.rules.round_name.lower()} {entrant.arrives}"
    )


def _card(match: Match, fighter: FighterView, portrait: bytes) -> Iterator[str]:
    sheet, printed = fighter.sheet, match.setup.rules.panels.in_print(match.battle.fighters[fighter.id])
    out = fighter.status not in (Status.FIGHTING, Status.AWAITED)
    marks = ("hidden" * fighter.hidden, arrival(match.setup, fighter), fighter.status * out)
    tags = filter(None, (*map(str.capitalize, marks), *(each.name for each in sheet.conditions)))
    face = f"data:image/png;base64,{b64encode(portrait).decode()}"
    yield f'<article class="card">\n<header><img alt="" src="{face}">'
    yield f'<div><h3>{name_in_html(fighter.name)}</h3><p class="about">{in_html(sheet.summary)}</p>'
    yield from (f'<span class="tag">{in_html(tag)}</span>' for tag in tags)
    yield "</div></header>"
    spends = sheet.points
    points = (
        [(spends.label, f"{spends.most} {_boxes(spends.most, spends.most)}")]
        if spends and spends.most
        else []
    )
    yield from _table([*points, *((track.label, _track(track)) for track in sheet.tracks)])
    if sheet.parts:
        yield from _parts(sheet.parts, printed)
    yield from _table((label, in_html(value)) for label, value in (*sheet.facts, *printed.facts))
    yield "</article>"


def _table(rows: Iterable[tuple[str, str]]) -> Iterator[str]:
    """The labels are text, and the values HTML."""
    yield "<table>"
    yield from (f"<tr><th>{name_in_html(label)}</th><td>{value}</td></tr>" for label, value in rows)
    yield "</table>"


def _parts(parts: Iterable[Part], printed: InPrint) -> Iterator[str]:
    heads = ("Location", printed.location_die, "Armour", "Points", "")
    yield f"<table class=parts><thead><tr>{''.join(f'<th>{head}</th>' for head in heads)}</tr></thead>"
    for part in parts:
        first, last = printed.location_rolls.get(part.id, ("", ""))
        roll = first if first == last else f"{first}–{last}"
        figures = (roll, part.armor, f"{part.now}/{part.most}" if part.most else "")
        cells = "".join(f'<td class="figure">{figure}</td>' for figure in figures)
        yield f"<tr><th>{in_html(part.name)}</th>{cells}<td>{_boxes(part.now, part.most)}</td></tr>"
    yield "</table>"


def _track(track: Track) -> str:
    return f"{track.now}/{track.most} {_boxes(track.now, track.most)}"


def _boxes(now: int, most: int) -> str:
    """To cross off with a pencil. Too many are left to be written as a number."""
    if most > _MOST_BOXES:
        return ""
    return "".join(f'<span class="box{" spent" * (box >= now)}"></span>' for box in range(most))
