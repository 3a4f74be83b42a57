"""A battle's log for reading, as plain text, Markdown or HTML."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.api import Match
from game.core.display.view import FighterView
from game.core.events import Event, Kind
from game.core.fighter import Status
from game.core.setup import REFEREE
from game.core.victory.endings import Ending, ending_of
from game.exports.markup import html_page, in_html, in_markdown, name_in_html, plain


@dataclass(frozen=True)
class Line:
    text: str
    detail: str
    tags: tuple[str, ...]
    """The die that was rolled, and whose secret it was."""
    side: int | None
    folded: bool
    by_referee: bool


@dataclass(frozen=True)
class Passage:
    heading: str
    about: str
    lines: list[Line]


@dataclass(frozen=True)
class Log:
    title: str
    about: str
    passages: list[Passage]
    sides: list[tuple[str, list[tuple[str, str]]]]
    """Each one's name, and its fighters' names with what has become of them."""


def log_of(match: Match, viewer: str | None = None, *, numbers: bool = True) -> Log:
    """As that side knows it. None is what everybody knows, and REFEREE leaves nothing out.

    Without `numbers`, foes' figures are cut from its lines, as in the players' view.
    """
    setup, fighters = match.setup, match.vantage(viewer).view().fighters
    side_of = {fighter.id: match.sides.index(fighter.side) for fighter in fighters}
    passages = [Passage("Before the battle", "", [])]
    for event in (each for each in match.log(viewer, numbers=numbers) if each.text):
        if event.kind is Kind.ROUND:
            passages.append(Passage(event.text, event.detail, []))
        else:
            passages[-1].lines.append(_line(match, event, side_of.get(event.actor or event.target or "")))
    sides = [
        (side.name, [(each.name, _state(match, each)) for each in fighters if each.side == side.id])
        for side in setup.sides
    ]
    told = passages if passages[0].lines else passages[1:]
    return Log(setup.title, _about(match, viewer), told, [side for side in sides if side[1]])


def _line(match: Match, event: Event, side: int | None) -> Line:
    tags = []
    if roll := event.roll:
        tags.append(f"d{roll.sides}: {roll.total}" + (f", {roll.result}" if roll.result else ""))
    if event.only_for:
        tags.append(f"secret: {match.setup.side(event.only_for).name}")
    return Line(event.text, event.detail, tuple(tags), side, event.folded, event.kind is Kind.REFEREE)


def _about(match: Match, viewer: str | None) -> str:
    setup = match.setup
    when = f"{setup.rules.round_name.lower()} {match.battle.round}"
    winners = " and ".join(setup.side(side).name for side in match.winners)
    result = (
        f"{f'Won by {winners}' if winners else 'Drawn'} in {when}" if match.over else f"Unfinished, in {when}"
    )
    if viewer == REFEREE:
        knowledge = "The referee’s copy, with every secret"
    else:
        knowledge = f"As {setup.side(viewer).name} saw it" if viewer else "As every side saw it"
    return f"{setup.rules.title}. {result}. {knowledge}."


def _state(match: Match, fighter: FighterView) -> str:
    ending = ending_of(match.battle, match.battle.fighters[fighter.id]) if match.over else Ending.FREE
    if ending not in (Ending.FREE, Ending.KILLED):
        return ending.replace("-", " ")
    if fighter.got_away:
        return "got away"
    standing = "hidden" if fighter.hidden else "standing"
    return {Status.FIGHTING: standing, Status.AWAITED: "yet to come"}.get(fighter.status, fighter.status)


def as_text(log: Log) -> str:
    lines = [plain(log.title), plain(log.about)]
    for passage in log.passages:
        lines += ["", plain(_joined(passage.heading, passage.about))]
        for line in passage.lines:
            margin = ("> " if line.by_referee else "  ") + "  " * line.folded
            text = line.text + "".join(f" [{tag}]" for tag in line.tags)
            lines.append(margin + plain(_joined(text, line.detail)))
    for name, fighters in log.sides:
        lines += ["", plain(name), *(f"  {plain(fighter)}: {state}" for fighter, state in fighters)]
    return "\n".join(lines) + "\n"


def as_markdown(log: Log) -> str:
    lines = [f"# {in_markdown(log.title)}", "", in_markdown(log.about)]
    for passage in log.passages:
        lines += ["", f"## {in_markdown(passage.heading)}", ""]
        lines += [in_markdown(passage.about), ""] if passage.about else []
        for line in passage.lines:
            text = f"**{in_markdown(line.text)}**" if line.by_referee else in_markdown(line.text)
            text += "".join(f" ({in_markdown(tag)})" for tag in line.tags)
            lines.append(f"{'  ' * line.folded}- {_joined(text, in_markdown(line.detail))}")
    for name, fighters in log.sides:
        lines += ["", f"## {in_markdown(name)}", ""]
        lines += [f"- {in_markdown(fighter)}: {state}" for fighter, state in fighters]
    return "\n".join(lines) + "\n"


def as_html(log: Log) -> str:
    return html_page(log.title, _html_body(log))


def _html_body(log: Log) -> Iterator[str]:
    yield f'<h1>{name_in_html(log.title)}</h1>\n<p class="about">{in_html(log.about)}</p>'
    for passage in log.passages:
        yield f"<h2>{in_html(passage.heading)}</h2>"
        if passage.about:
            yield f'<p class="about">{in_html(passage.about)}</p>'
        yield from ('<ul class="log">', *map(_html_line, passage.lines), "</ul>")
    for name, fighters in log.sides:
        yield f"<h2>{name_in_html(name)}</h2>"
        yield from ("<ul>", *(f"<li>{name_in_html(each)}: {state}</li>" for each, state in fighters), "</ul>")


def _html_line(line: Line) -> str:
    kinds = {f"side-{line.side}": line.side is not None, "folded": line.folded, "referee": line.by_referee}
    classes = " ".join(kind for kind, applies in kinds.items() if applies)
    tags = "".join(f' <span class="tag">{in_html(tag)}</span>' for tag in line.tags)
    detail = f" <small>{in_html(line.detail)}</small>" if line.detail else ""
    return f'<li class="{classes}">{in_html(line.text)}{tags}{detail}</li>'


def _joined(text: str, detail: str) -> str:
    return f"{text} — {detail}" if detail else text


FORMATS: dict[str, Callable[[Log], str]] = {".md": as_markdown, ".html": as_html, ".txt": as_text}
"""By a file's suffix."""
