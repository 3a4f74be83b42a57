"""Quick Skirmish: a fair fight under a system of the player's choosing, and a briefing for it."""

from __future__ import annotations

from collections import Counter
from functools import partial
from random import Random

from pygame import Rect

from game.api import Match
from game.core.setup import Deployment
from game.files.lessons import lesson_listings
from game.rules import SYSTEMS, ruleset
from game.skirmish.draft import Team
from game.skirmish.matchmaking import quick_draft
from game.skirmish.survivors import next_draft
from game.ui import keys, theme
from game.ui.app import App, Scene
from game.ui.backdrop import draw_backdrop
from game.ui.menus.briefing import draw_facts, draw_field, draw_side
from game.ui.panels.common import caption
from game.ui.play.seating import dice_for
from game.ui.widgets.buttons import CHOSEN, GILDED, PLAIN, PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Tip

_LARGEST = (1480, 860)
_ROW = 42
_ANOTHER = Tip("Another fight", "A new field and new fighters, under the same rules.")


class QuickSkirmishScene(Scene):
    caption = "Quick Skirmish"
    is_menu = True

    def __init__(self, app: App, system: str = "") -> None:
        super().__init__(app)
        self._first_lessons = {each.system: each for each in reversed(lesson_listings())}
        self._deal(system or next(iter(SYSTEMS)))

    def _deal(self, system: str) -> None:
        draft = quick_draft(Random(), ruleset(system))
        self._draft, self._setup = draft, draft.setup()

    def _choose(self, system: str) -> None:
        self.app.attempt(partial(self._deal, system))

    def _match(self) -> Match:
        return Match.begin(self._setup, self._draft.seats, deployment=Deployment.IN_TURN)

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self._setup)
        whole = Rect((0, 0), _LARGEST).clip(canvas.rect.inflate(-32, -32).move(-16, -16))
        whole.center = canvas.rect.center
        left = Rect(whole.topleft, (290, whole.height))
        right = Rect(whole.right - 350, whole.y, 350, whole.height)
        middle = Rect(left.right + 12, whole.y, right.left - left.right - 24, whole.height)
        self._systems(canvas, canvas.panel(left))
        self._briefing(canvas, canvas.panel(middle))
        self._sides(canvas, canvas.panel(right))

    def _systems(self, canvas: Canvas, room: Rect) -> None:
        canvas.text(self.caption, room.x, room.y + 16, 26, theme.GOLD, "title", room=room.width)
        caption(canvas, "Under which rules?", room.x, room.y + 52)
        y, chosen = room.y + 68, self._setup.rules
        for system in SYSTEMS:
            place, style = Rect(room.x, y, room.width, _ROW - 5), CHOSEN if system == chosen.id else PLAIN
            choose = partial(self._choose, system)
            button(canvas, place, ruleset(system).title, choose, style=style, name=f"system:{system}")
            y += _ROW
        if lesson := self._first_lessons.get(chosen.title):
            taken = lesson.path.stem in self.app.settings.lessons_done
            canvas.rule(room.x, y + 6, room.width)
            caption(canvas, "Its lesson" if taken else f"New to {chosen.title}?", room.x, y + 26)
            words = f"{lesson.summary} The lesson takes a minute or two, and leads on to this fight."
            y = canvas.paragraph(words, room.x, y + 40, room.width, 15, theme.DIM) + 10
            place, style = Rect(room.x, y, room.width, 42), PLAIN if taken else GILDED
            button(canvas, place, "Take the lesson", self._take_lesson, icon="school", style=style)
        button(canvas, Rect(room.x, room.bottom - 44, room.width, 42), "Back", self.app.pop, key=keys.BACK)

    def _take_lesson(self) -> None:
        self.app.router.lesson(self._first_lessons[self._setup.rules.title].path, then=self._match())

    def _briefing(self, canvas: Canvas, room: Rect) -> None:
        setup, (own, foes) = self._setup, self._draft.teams
        y = draw_facts(canvas, room, setup)
        y = draw_field(canvas, Rect(room.x, y, room.width, room.height * 3 // 5), setup)
        words = (
            f"You lead {own.name}, in blue, and the computer leads {foes.name}. "
            f"The sides are matched to give an even fight. "
            f"First place your fighters; then {setup.sides[0].objective.text.lower()}."
        )
        canvas.paragraph(words, room.x, y + 12, room.width, 17)

    def _sides(self, canvas: Canvas, room: Rect) -> None:
        def contents(canvas: Canvas, y: int = 0) -> int:
            for side, team in zip(self._setup.sides, self._draft.teams, strict=True):
                y = draw_side(canvas, Rect(room.x, y, room.width, 0), self._setup, side)
                y = canvas.paragraph(_muster(team), room.x, y, room.width, 15) + 10
                canvas.rule(room.x, y, room.width)
                y += 6
            return y

        window = Rect(room.topleft, (room.width, room.height - 116))
        with scrolling(canvas, "sides", window, canvas.measure(contents)) as top:
            contents(canvas, top)
        place, again = Rect(room.x, room.bottom - 106, room.width, 42), self._setup.rules.id
        button(
            canvas, place, _ANOTHER.title, partial(self._choose, again), icon="dice-multiple", tip=_ANOTHER
        )
        place = Rect(room.x, room.bottom - 56, room.width, 54)
        button(
            canvas,
            place,
            "To battle",
            self._begin,
            icon="sword-cross",
            key=keys.CONFIRM,
            style=PRIMARY,
            size=21,
        )

    def _begin(self) -> None:
        self.app.router.battle(self._match())


def fight_on(app: App, match: Match) -> None:
    """Go straight to deploying the survivors, against foes to match what is left of them."""
    draft = next_draft(match.battle, match.seats, Random())
    if not draft:
        app.notify("Nobody is in a state to fight on.")
        return
    onward = Match.begin(draft.setup(), draft.seats, deployment=Deployment.IN_TURN)
    onward.players_view = match.players_view
    onward.real_dice = dice_for(onward, match.real_dice.mode)
    app.router.battle(onward)
    app.notify(f"The survivors go on as they are, and meet {draft.teams[-1].name}.")


def _muster(team: Team) -> str:
    """A line for each hero, and for each kind of foe."""
    lines = Counter(" · ".join(filter(None, (each.name, each.profile.name))) for each in team.fighters)
    return "\n".join(f"{line} × {count}" if count > 1 else line for line, count in lines.items())
