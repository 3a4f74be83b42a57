"""How the battle ended, and what became of everyone in it."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.ai import HUMAN
from game.api import Match
from game.core.display.view import FighterView
from game.core.events import Event, Kind
from game.core.fighter import Status
from game.core.sides import Side
from game.core.victory.endings import Ending, ending_of, is_maimed
from game.match.audience import Audience
from game.ui import keys, theme
from game.ui.app import App, Scene
from game.ui.battle.turning_points import turning_points
from game.ui.panels.common import FATES, face, side_index
from game.ui.panels.heading import bonus_line
from game.ui.play.seating import hides_numbers, players_side
from game.ui.widgets.buttons import PLAIN, PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Action, Tip

_LARGEST = (1120, 780)
_HEADER, _FOOTER = 104, 60
_ACROSS, _GUTTER = 3, 28
_ENDINGS = {Ending.CAPTURED: "Captured", Ending.DYING: "Dying", Ending.FINISHED_OFF: "Finished off"}
_NEXT = Tip("Next battle", "The briefing of the next scenario that you have not won, or of a new skirmish.")
_FIGHT_ON = Tip("Fight On", "Take the survivors, wounds and all, into another battle.")


class AftermathScene(Scene):
    caption = "Aftermath"
    see_through = True

    def __init__(self, app: App, match: Match, go_on: Action | None = None) -> None:
        """`go_on` is the one way forward from a battle that is part of something longer."""
        super().__init__(app)
        audience = Audience(players_side(match), numbers=not hides_numbers(match))
        self._match, self._go_on, self._veil = match, go_on, audience.veil(match.battle)
        self._log = audience.events(match.battle, match.log())
        self._fighters: dict[str, dict[FighterView, tuple[str, ...]]] = {}
        for side in match.sides:
            vantage = match.vantage(side)
            own = (fighter for fighter in vantage.view().fighters if fighter.side == side)
            self._fighters[side] = {each: self._days_after(each, vantage.aftermath(each.id)) for each in own}
        self._bonus = {each.side: each.bonus for each in match.vantage(None).view().objectives}
        self._everyone = [fighter for fighters in self._fighters.values() for fighter in fighters]
        self._turns = turning_points(self._log, self._everyone, match.winners)
        camps, people = match.setup.camps, [side for side in match.sides if match.seats[side] == HUMAN]
        self._own = [side for side in match.setup.sides if any(side.id in camps[each] for each in people)]
        self._own.sort(key=lambda side: side.id not in people)
        self._others = [side for side in match.setup.sides if side not in self._own]

    def draw(self, canvas: Canvas) -> None:
        rect = Rect((0, 0), _LARGEST).clip(canvas.rect.inflate(-40, -40).move(-20, -20))

        def contents(canvas: Canvas, x: int = 0, y: int = 0) -> int:
            y = self._sides(canvas, Rect(x, y, rect.width - 48, 0), self._own)
            y = self._turning_points(canvas, Rect(x, y, rect.width - 48, 0))
            return self._sides(canvas, Rect(x, y, rect.width - 48, 0), self._others)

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
        won = any(side.id in match.winners for side in self._own)
        step = row.width // 6
        places = (Rect(row.x + column * step + 4, row.y, step - 8, row.height) for column in range(6))
        button(canvas, next(places), "See the field", app.pop, key=keys.BACK)
        button(
            canvas,
            next(places),
            "Watch the replay",
            partial(app.router.replay, match),
            icon="movie-open-play",
        )
        if self._go_on:
            *_, first, last = places
            button(canvas, first.union(last), "Go on", self._go_on, key=keys.CONFIRM, style=PRIMARY)
            return
        button(canvas, next(places), "Main menu", app.router.title, icon="home")
        button(canvas, next(places), "Fight On", go_on, icon="chevron-triple-right", tip=_FIGHT_ON)
        again, onward = (PLAIN, PRIMARY) if won else (PRIMARY, PLAIN)
        button(canvas, next(places), "Rematch", self._rematch, icon="restart", style=again)
        go_next = partial(app.router.next_battle, match)
        button(canvas, next(places), "Next battle", go_next, icon="sword-cross", style=onward, tip=_NEXT)

    def _rematch(self) -> None:
        self.app.router.battle(self._match.restarted())

    def _sides(self, canvas: Canvas, row: Rect, sides: Sequence[Side]) -> int:
        """Side by side. One that has the row to itself sets its fighters out in columns."""
        if not sides:
            return row.y
        step, across = (row.width + _GUTTER) // len(sides), max(_ACROSS // len(sides), 1)
        places = (Rect(row.x + column * step, row.y, step - _GUTTER, 0) for column in range(len(sides)))
        return max(self._side(canvas, *each, across) for each in zip(places, sides, strict=True))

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
        if names and self._own and not any(side.id in match.winners for side in self._own):
            verdict = f"Defeated by {names}"
        colour = theme.side_colour(side_index(setup, match.winners[0])) if names else theme.GOLD
        canvas.text(verdict, room.centerx, room.y + 28, 42, colour, "title", "centre", room.width)
        reason = next((event.detail for event in reversed(self._log) if event.kind is Kind.END), "")
        when = f"{setup.rules.round_name.lower()} {match.vantage(None).view().round}"
        summary = f"{setup.title} ended in {when}. {reason[:1].upper()}{reason[1:]}."
        canvas.text(summary, room.centerx, room.y + 70, 17, theme.DIM, align="centre", room=room.width)
        canvas.rule(room.x, room.y + 94, room.width)

    def _side(self, canvas: Canvas, rect: Rect, side: Side, across: int) -> int:
        setup, fighters = self._match.setup, list(self._fighters[side.id])
        colour = theme.side_colour(side_index(setup, side.id))
        name = f"Your people: {side.name}" if side in self._own and self._others else side.name
        y = canvas.paragraph(name, rect.x, rect.y, rect.width, 20, colour, "bold")
        for words, ink in map(bonus_line, self._bonus[side.id]):
            y = canvas.paragraph(words, rect.x, y, rect.width, 15, ink, "semibold")
        fates = Counter(self._fate(fighter) for fighter in fighters)
        tally = " · ".join(f"{count} {fate.lower()}" for fate, count in fates.items())
        y = canvas.paragraph(tally, rect.x, y, rect.width)
        dice = luck(self._log, {fighter.id for fighter in fighters})
        y = canvas.paragraph(dice, rect.x, y, rect.width, 14, theme.DIM) + 12
        step = (rect.width + _GUTTER) // across
        for first in range(0, len(fighters), across):
            y = max(
                self._fighter(canvas, Rect(rect.x + column * step, y, step - _GUTTER, 0), fighter, side)
                for column, fighter in enumerate(fighters[first : first + across])
            )
        return y

    def _fighter(self, canvas: Canvas, rect: Rect, fighter: FighterView, side: Side) -> int:
        face(canvas, self._match.setup, fighter, Rect(rect.x + 5, rect.y + 4, 46, 46))
        left, room, y = rect.x + 62, rect.width - 62, rect.y + 12
        ink = theme.GOOD if fighter.status is Status.FIGHTING else theme.WARNING
        taken = canvas.text(self._fate(fighter), rect.right, y, 14, ink, "semibold", "right")
        canvas.text(fighter.title, left, y, 17, weight="semibold", room=room - taken - 6)
        y = canvas.paragraph("\n".join(self._fighters[side.id][fighter]), left, y + 12, room, 14, theme.DIM)
        return max(y, rect.y + 50) + 8

    def _ending(self, fighter: FighterView) -> Ending:
        if self._go_on and fighter.status is Status.DOWN:
            return Ending.FREE  # Whatever this battle is part of decides what becomes of the fallen.
        return ending_of(self._match.battle, self._match.battle.fighters[fighter.id])

    def _fate(self, fighter: FighterView) -> str:
        usual = "Got away" if fighter.got_away else FATES[fighter.status][0]
        return _ENDINGS.get(self._ending(fighter), usual)

    def _days_after(self, fighter: FighterView, by_the_system: tuple[str, ...]) -> tuple[str, ...]:
        battle = self._match.battle
        if self._ending(fighter) is Ending.FINISHED_OFF:
            return ("Left helpless among foes who give no quarter, and killed.",)
        if self._veil and not battle.setup.confides(fighter.side, players_side(self._match)):
            by_the_system = tuple(filter(None, map(self._veil.words, by_the_system)))
        if is_maimed(battle, battle.fighters[fighter.id]):
            return (f"Maimed: {battle.setup.rules.wear.maiming}.", *by_the_system)
        return by_the_system


def luck(log: list[Event], fighters: set[str]) -> str:
    """How a side's rolls went, against their chances. Within one standard deviation is fair."""
    rolls = [(e.passed, e.roll.chance) for e in log if e.actor in fighters and e.roll and e.roll.chance]
    if not rolls:
        return ""
    made, expected = (sum(column) for column in zip(*rolls, strict=True))
    spread = math.sqrt(sum(chance * abs(1 - chance) for _, chance in rolls))
    verdict = "Fair dice" if abs(made - expected) <= spread else "Lucky" if made > expected else "Unlucky"
    return f"{verdict}: passed {made} of {len(rolls)} rolls, against {expected:.1f} expected."
