"""How the battle ended, and what became of everyone in it."""

from __future__ import annotations

import math
from collections import Counter
from functools import partial

from pygame import Rect

from game.api import Match
from game.core.display.view import FighterView
from game.core.events import Event, Kind
from game.core.fighter import Status
from game.core.sides import Side
from game.ui import keys, theme
from game.ui.app import App, Scene
from game.ui.battle.turning_points import passed, turning_points
from game.ui.panels.common import FATES, face, side_index
from game.ui.panels.heading import bonus_line
from game.ui.widgets.buttons import PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Tip

_LARGEST = (1120, 780)
_HEADER, _FOOTER = 104, 60
_FIGHT_ON = Tip("Fight On", "Take the survivors, wounds and all, into another battle.")


class AftermathScene(Scene):
    caption = "Aftermath"
    see_through = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match, self._log = match, match.log()
        self._fighters: dict[str, dict[FighterView, tuple[str, ...]]] = {}
        for side in match.sides:
            vantage = match.vantage(side)
            own = (fighter for fighter in vantage.view().fighters if fighter.side == side)
            self._fighters[side] = {fighter: vantage.aftermath(fighter.id) for fighter in own}
        self._bonus = {each.side: each.bonus for each in match.vantage(None).view().objectives}
        self._everyone = [fighter for fighters in self._fighters.values() for fighter in fighters]
        self._turns = turning_points(self._log, self._everyone, match.winners)

    def draw(self, canvas: Canvas) -> None:
        sides = self._match.setup.sides
        rect = Rect((0, 0), _LARGEST).clip(canvas.rect.inflate(-40, -40).move(-20, -20))
        width = (rect.width - 48 - 28 * (len(sides) - 1)) // len(sides)

        def contents(canvas: Canvas, x: int = 0, y: int = 0) -> int:
            y = self._turning_points(canvas, Rect(x, y, rect.width - 48, 0))
            places = (Rect(x + column * (width + 28), y, width, 0) for column in range(len(sides)))
            return max(self._side(canvas, place, side) for place, side in zip(places, sides, strict=True))

        height = canvas.measure(contents)
        rect.height = min(rect.height, height + _HEADER + _FOOTER + 32)
        rect.center = canvas.rect.center
        room = canvas.panel(rect).inflate(-20, -8)
        self._verdict(canvas, room)
        window = Rect(room.x, room.y + _HEADER, room.width, room.height - _HEADER - _FOOTER)
        self._buttons(canvas, Rect(room.x, room.bottom - 46, room.width, 44))
        with scrolling(canvas, "fates", window, height) as top:
            contents(canvas, room.x, top)

    def _buttons(self, canvas: Canvas, row: Rect) -> None:
        app, match = self.app, self._match
        survivors = any(f.status is Status.FIGHTING or f.got_away for f in self._everyone)
        go_on = partial(app.router.fight_on, match) if survivors else None
        step = row.width // 5
        places = (Rect(row.x + column * step + 5, row.y, step - 10, row.height) for column in range(5))
        button(canvas, next(places), "See the field", app.pop, icon="map", key=keys.BACK)
        watch = partial(app.router.replay, match)
        button(canvas, next(places), "Watch the replay", watch, icon="movie-open-play")
        button(
            canvas, next(places), "Rematch", partial(_rematch, app, match), icon="sword-cross", style=PRIMARY
        )
        button(canvas, next(places), "Fight On", go_on, icon="chevron-triple-right", tip=_FIGHT_ON)
        button(canvas, next(places), "Main menu", app.router.title, icon="home")

    def _turning_points(self, canvas: Canvas, row: Rect) -> int:
        if not self._turns:
            return row.y
        step, round_name = (row.width + 10) // len(self._turns), self._match.setup.rules.round_name
        height = 50 + 18 * max(len(canvas.wrap(turn.words, step - 30, 14)) for turn in self._turns)
        for column, turn in enumerate(self._turns):
            card = Rect(row.x + column * step, row.y, step - 10, height)
            canvas.box(card, theme.RAISED, theme.RULE)
            canvas.icon(turn.icon, card.x + 22, card.y + 22, 24, theme.GOLD)
            canvas.text(turn.title, card.x + 42, card.y + 14, 16, theme.GOLD, "semibold")
            canvas.text(f"{round_name} {turn.round}", card.x + 42, card.y + 32, 13, theme.DIM)
            canvas.paragraph(turn.words, card.x + 10, card.y + 43, step - 30, 14)
        return row.y + height + 12

    def _verdict(self, canvas: Canvas, room: Rect) -> None:
        match, setup = self._match, self._match.setup
        names = " and ".join(match.names.get(side) or setup.side(side).name for side in match.winners)
        verdict = f"Victory for {names}" if names else "A draw"
        colour = theme.side_colour(side_index(setup, match.winners[0])) if names else theme.GOLD
        canvas.text(verdict, room.centerx, room.y + 28, 42, colour, "title", "centre", room.width)
        reason = next((event.detail for event in reversed(self._log) if event.kind is Kind.END), "")
        when = f"{setup.rules.round_name.lower()} {match.vantage(None).view().round}"
        summary = f"{setup.title} ended in {when}. {reason}."
        canvas.text(summary, room.centerx, room.y + 70, 17, theme.DIM, align="centre", room=room.width)
        canvas.rule(room.x, room.y + 94, room.width)

    def _side(self, canvas: Canvas, rect: Rect, side: Side) -> int:
        setup, fighters = self._match.setup, self._fighters[side.id]
        colour = theme.side_colour(side_index(setup, side.id))
        y = canvas.paragraph(side.name, rect.x, rect.y, rect.width, 20, colour, "bold")
        for words, ink in map(bonus_line, self._bonus[side.id]):
            y = canvas.paragraph(words, rect.x, y, rect.width, 15, ink, "semibold")
        fates = Counter(self._fate(fighter, side) for fighter in fighters)
        tally = " · ".join(f"{count} {fate.lower()}" for fate, count in fates.items())
        y = canvas.paragraph(tally, rect.x, y, rect.width)
        dice = luck(self._log, {fighter.id for fighter in fighters})
        y = canvas.paragraph(dice, rect.x, y, rect.width, 14, theme.DIM) + 12
        for fighter, lines in fighters.items():
            face(canvas, setup, fighter, Rect(rect.x + 5, y + 4, 46, 46))
            left, room, top = rect.x + 62, rect.width - 62, y
            ink = theme.GOOD if fighter.status is Status.FIGHTING else theme.WARNING
            taken = canvas.text(self._fate(fighter, side), rect.right, y + 12, 14, ink, "semibold", "right")
            canvas.text(fighter.name, left, y + 12, 17, weight="semibold", room=room - taken - 6)
            y = canvas.paragraph("\n".join(lines), left, y + 24, room, 14, theme.DIM)
            y = max(y, top + 50) + 8
        return y

    def _fate(self, fighter: FighterView, side: Side) -> str:
        if fighter.got_away:
            return "Got away"
        status = fighter.status
        beaten = self._match.winners and side.id not in self._match.winners
        return "Captured" if beaten and status is Status.SURRENDERED else FATES[status][0]


def luck(log: list[Event], fighters: set[str]) -> str:
    """How a side's rolls went, against their chances. Within one standard deviation is fair."""
    rolls = [(passed(e), e.roll.chance) for e in log if e.actor in fighters and e.roll and e.roll.chance]
    if not rolls:
        return ""
    made, expected = (sum(column) for column in zip(*rolls, strict=True))
    spread = math.sqrt(sum(chance * abs(1 - chance) for _, chance in rolls))
    verdict = "Fair dice" if abs(made - expected) <= spread else "Lucky" if made > expected else "Unlucky"
    return f"{verdict}: passed {made} of {len(rolls)} rolls, against {expected:.1f} expected."


def _rematch(app: App, match: Match) -> None:
    again = Match.begin(match.setup, match.seats, manual_dice=match.manual_dice)
    again.names = match.names
    app.router.battle(again)
