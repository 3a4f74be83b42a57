"""What a click would mean, for one question. It goes by roles and intents, and knows no system."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from game.ai import Hint, hint
from game.core.display.engagements import Engagements
from game.core.display.forecast import Forecast
from game.core.display.view import View
from game.core.events import Event
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.core.questions import UNPRICED, Intent, Option, Role
from game.core.ruleset import Verb
from game.match.lookahead import first_detail, usual_attack
from game.match.vantage import Vantage
from game.rules.common.interact import feature_used
from game.ui.play.approach import approach, can_reach
from game.ui.play.running_orders import (
    March,
    Repeat,
    RunningOrder,
    Strike,
    move_toward,
    moves_by_cell,
)

SLOTS_IN_SIGHT = 8
_MOST_LISTED_CELLS = 8
_CELLS_AHEAD = 2
_HOSTILE = (Intent.ATTACK, Intent.HINDER)


@dataclass(frozen=True)
class ClickPlan:
    """An option to give now, and what follows from it."""

    option: Option
    caption: str
    """Such as "Click to move and attack"."""
    forecast: Forecast | None = None
    then: RunningOrder | None = None
    rivals: tuple[Option, ...] = ()
    """All the options that the click could mean, if the player has to pick among them."""


@dataclass(frozen=True)
class VerbButton:
    verb: Verb
    options: tuple[Option, ...]
    why_not: str = ""


class OrderInput:
    def __init__(
        self, vantage: Vantage, view: View, verbs: tuple[Verb, ...], advise: Callable[[], Hint] | None = None
    ) -> None:
        self._advise = advise or partial(hint, vantage)
        self.vantage, self.view, self.question = vantage, view, vantage.question
        self.verb: str | None = None
        """The verb that the player has picked, and has yet to aim."""
        self.shortlist: tuple[Option, ...] = ()
        """Options that the last click could not tell apart."""
        self._verbs = verbs
        self._plans: dict[tuple[str | None, Cell | None, str | None], ClickPlan | None] = {}
        self._forecasts: dict[str, Forecast | None] = {}
        self._engagements: dict[str, Engagements] = {}
        self._details: dict[tuple[str, str | None], str] = {}

    @property
    def is_turn(self) -> bool:
        """Whether a fighter is to act, as against a side picking one, or a prompt."""
        return self.question.role is Role.ACTION and self.question.fighter is not None

    @cached_property
    def hint(self) -> Hint:
        option, reason, plan = self._advise()
        return Hint(self.question.option(option.id), self.vantage.shown(reason), self.vantage.shown(plan))

    @cached_property
    def suggestion(self) -> Option:
        return self.hint.option

    @cached_property
    def end_turn(self) -> Option | None:
        return self.question.first(Intent.PASS)

    @cached_property
    def buttons(self) -> tuple[VerbButton, ...]:
        """Every verb in the system's order, on offer or not. One with no slot is left to End turn."""
        offered: dict[str, list[Option]] = {}
        slotted = {verb.id for verb in self._verbs if verb.slot}
        for option in self.question.options:
            if option is not self.end_turn or option.verb in slotted:
                offered.setdefault(option.verb, []).append(option)
        buttons = []
        for verb in self._verbs:
            if options := offered.pop(verb.id, None):
                buttons.append(VerbButton(verb, tuple(options)))
            elif self.question.fighter and not (self.end_turn and self.end_turn.verb == verb.id):
                reason = self.vantage.why_not(self.question.fighter, verb.id)
                buttons.append(VerbButton(verb, (), reason or "Not at this point of the turn."))
        unlisted = (VerbButton(Verb(v, o[0].label, "", o[0].hint), tuple(o)) for v, o in offered.items())
        return (*buttons, *unlisted)

    @cached_property
    def slots(self) -> dict[int, VerbButton]:
        """The verbs that have a place of their own, by its number."""
        return {button.verb.slot: button for button in self.buttons if button.verb.slot}

    @cached_property
    def extras(self) -> tuple[VerbButton, ...]:
        """Those whose slots are in sight only while they are on offer, as they are now."""
        return tuple(b for slot, b in sorted(self.slots.items()) if slot > SLOTS_IN_SIGHT and b.options)

    @cached_property
    def more(self) -> tuple[VerbButton, ...]:
        """All other verbs, in an order that does not depend on what is on offer."""
        return tuple(sorted((b for b in self.buttons if not b.verb.slot), key=lambda b: b.verb.label))

    @cached_property
    def needs(self) -> tuple[Option, ...]:
        """What would get the fighter fighting again, such as reloading, or further its objective."""
        shown = {button.verb.id for button in self.extras}
        options = (o for o in self.question.options if o.verb not in shown)
        wanted = (o for o in options if o.intent in (Intent.READY, Intent.OBJECTIVE))
        return tuple(sorted(wanted, key=lambda option: option.intent is not Intent.OBJECTIVE))

    @cached_property
    def usual_options(self) -> tuple[Option, ...]:
        """What the map should mark before any verb is picked."""
        return tuple(o for o in self.question.options if o.intent in (Intent.MOVE, Intent.ATTACK))

    @property
    def aimed(self) -> tuple[Option, ...]:
        """The options that the map should mark."""
        options = self.shortlist or self.question.options
        return tuple(o for o in options if o.verb == self.verb) if self.verb else options

    @property
    def aims_at_the_map(self) -> bool:
        return any(o.cell is not None or o.target is not None for o in self.aimed)

    @property
    def listed(self) -> tuple[Option, ...]:
        """The options to show as a list. A crowd of cells is left to the map."""
        if self.shortlist:
            return self.shortlist
        if self.is_turn and not self.verb:
            return ()
        options = self.aimed
        if sum(o.cell is not None and o.target is None for o in options) > _MOST_LISTED_CELLS:
            options = tuple(o for o in options if o.cell is None or o.target is not None)
        return options

    def target_cells(self) -> list[Cell]:
        """Where the fighters stand whom an order could be aimed at, nearest first."""
        actor = self.question.fighter
        free = actor and self.is_turn and not self.verb
        targets = self.vantage.foes(actor) if actor and free else {o.target for o in self.aimed}
        cells = [f.cell for f in self.view.fighters if f.id in targets and f.cell]
        if actor:
            cells.sort(key=partial(self.vantage.board.grid.span, self.vantage.place(actor)))
        return cells

    def concerned(self, log: Sequence[Event]) -> list[Cell]:
        """Where the fighters stand whom the player has to see in order to answer, with the decider last."""
        fighters = {self.question.fighter, *(o.target for o in self.question.options)}
        if self.question.role is not Role.ACTION:
            fighters |= {slot.fighter for slot in self.view.order if slot.current}
            fighters |= {who for event in log[-1:] for who in (event.actor, event.target)}
        needed = sorted(
            (f for f in self.view.fighters if f.id in fighters), key=lambda f: f.id == self.question.fighter
        )
        nearest = self.target_cells()[:1] if self.is_turn else []
        if (actor := self.question.fighter) and any(f.id == actor and f.cell for f in needed):
            linked = [row.foe for row in self.engagements(actor).foes if row.link]
            if self.is_turn:
                # Others whom only a rarer verb could reach come into view once it is aimed at them.
                aimed = self.aimed if self.verb else self.usual_options
                needed = [f for f in needed if f.id in (actor, *(o.target for o in aimed))]
            nearest += [cell for foe in linked for cell in self.view.fighter(foe).cells]
        return nearest + [cell for fighter in needed for cell in fighter.cells]

    def wording(self, option: Option) -> str:
        """For an option that the map is pointing out. A move's own label would give its bearing instead."""
        if option.intent is Intent.MOVE and option.cell and not option.target and self.is_turn:
            verb = next((each.label for each in self._verbs if each.id == option.verb), "Move")
            return f"{verb} to the place shown"
        return option.label

    def forecast(self, option: Option) -> Forecast | None:
        if option.id not in self._forecasts:
            self._forecasts[option.id] = (
                self.vantage.forecast(option) if self.vantage.shows_odds(option) else None
            )
        return self._forecasts[option.id]

    def engagements(self, fighter: str) -> Engagements:
        if fighter not in self._engagements:
            self._engagements[fighter] = self.vantage.engagements(fighter)
        return self._engagements[fighter]

    def look_ahead(self, cell: Cell) -> None:
        """For a frame with time to spare: work out the engagements of one whom the mouse is nearing."""
        near = self.vantage.board.grid.within(cell, _CELLS_AHEAD)
        unknown = (each for each in map(self._standing.get, near) if each and each not in self._engagements)
        if fighter := next(unknown, None):
            self.engagements(fighter)

    @cached_property
    def _standing(self) -> dict[Cell, str]:
        return {cell: f.id for f in self.view.fighters if f.status is Status.FIGHTING for cell in f.cells}

    def detail_of(self, plan: ClickPlan) -> str:
        """The first question that choosing this plan's details would bring, if there is any."""
        key = plan.option.id, plan.then.target if isinstance(plan.then, Strike) else None
        if key not in self._details:
            self._details[key] = first_detail(self.vantage, plan.option, key[1])
        return self._details[key]

    def plan_for(self, option: Option) -> ClickPlan:
        then = Repeat(option.id) if option.repeats and self.is_turn else None
        return ClickPlan(option, f"Click: {option.label}", self.forecast(option), then)

    def pick_verb(self, button: VerbButton) -> ClickPlan | None:
        """A verb with nothing to aim is a plan at once. Any other waits for its target."""
        only = button.options[0]
        self.shortlist = ()
        if len(button.options) == 1 and only.cell is None and only.target in (None, self.question.fighter):
            return self.plan_for(only)
        self.verb = None if self.verb == button.verb.id else button.verb.id
        return None

    def step_back(self) -> bool:
        """Drop the shortlist, or else the verb. Says whether there was either."""
        if self.shortlist:
            self.shortlist = ()
        elif self.verb:
            self.verb = None
        else:
            return False
        return True

    def plan_at(self, cell: Cell | None, fighter: str | None, door: str | None = None) -> ClickPlan | None:
        """What a click on this cell, or on this fighter, would do. A door comes before all but a foe."""
        if use := self._use_of(door, fighter):
            return self.plan_for(use)
        key = self.verb, cell, fighter
        if key not in self._plans:
            usual = self.is_turn and not self.verb
            self._plans[key] = self._usual(cell, fighter) if usual else self._aimed(cell, fighter)
        return self._plans[key]

    def why_no_plan(self, cell: Cell | None, fighter: str | None) -> str:
        """Why a click there does nothing, in the rules' own words as far as they have any."""
        actor = self.question.fighter
        if not self.is_turn or self.verb or not actor:
            return "That is not one of the marked choices." if self.verb else ""
        if fighter and fighter not in self.vantage.foes(actor):
            return ""
        if cell and not fighter and not self.vantage.board.fits(cell):
            return "Nobody can stand there."
        reasons = {button.verb.id: button.why_not for button in self.buttons}
        stuck = reasons.get("move") or "No move leads any nearer."
        if not fighter:
            return stuck
        zones, name = self.vantage.reach(actor, ranges=False), self.view.fighter(fighter).name
        shoots = "shoot" in reasons and any(zone.ranged for zone in zones)
        if reason := reasons.get("shoot" if shoots else "attack"):
            return reason
        if any(fighter in zone.targets for zone in zones):
            return f"{name} cannot be attacked just now."
        return f"{name} is out of reach. {stuck}"

    @cached_property
    def _rule_of_thumb(self) -> Option:
        return self.vantage.suggest()

    def _use_of(self, door: str | None, fighter: str | None) -> Option | None:
        actor = self.question.fighter
        if not door or not actor or fighter in self.vantage.foes(actor):
            return None
        return next((option for option in self.aimed if feature_used(option) == door), None)

    def _aimed(self, cell: Cell | None, fighter: str | None) -> ClickPlan | None:
        options = [o for o in self.question.options if self.verb in (None, o.verb)]
        # A parry names the attacker too, but a stray click on a foe must not answer such a prompt.
        about_whom = self.is_turn or len({o.target for o in options if o.target}) > 1
        found = [o for o in options if about_whom and fighter and o.target == fighter]
        found = found or [o for o in options if cell and o.cell == cell]
        if len(found) > 1:
            return ClickPlan(found[0], "Click to choose how", self.forecast(found[0]), rivals=tuple(found))
        if found:
            return self.plan_for(found[0])
        moving = self.is_turn and any(o.intent is Intent.MOVE and o.cell for o in options)
        return self._move(cell) if moving and cell and not fighter else None

    def _usual(self, cell: Cell | None, fighter: str | None) -> ClickPlan | None:
        assert self.question.fighter
        deed = next(
            (o for o in self.question.options if o.intent is Intent.OBJECTIVE and o.cell == cell), None
        )
        if deed and fighter != self.question.fighter:
            return self.plan_for(deed)
        if fighter in self.vantage.foes(self.question.fighter):
            return self._against(self.question.fighter, fighter)
        if cell is None:
            return None
        if move := moves_by_cell(self.question).get(cell):
            return ClickPlan(move, "Click to move", self.forecast(move))
        options = self.question.options
        if leap := next((o for o in options if o.cell == cell and o.intent is Intent.MOVE), None):
            return self.plan_for(leap)
        thing = not self.vantage.board.fits(cell) or any(each.cell == cell for each in self.view.features)
        here = [o for o in options if o.cell == cell and (thing or o.intent is Intent.OBJECTIVE)]
        if fighter and fighter != self.question.fighter:
            here += [o for o in options if o.target == fighter and o.intent not in _HOSTILE]
        if len(here) == 1 and here[0].price == UNPRICED:
            return self.plan_for(here[0])
        if here:
            return ClickPlan(here[0], "Click to choose what to do", rivals=tuple(here))
        return None if fighter else self._move(cell)

    def _move(self, goal: Cell) -> ClickPlan | None:
        assert self.question.fighter
        if not self.vantage.board.fits(goal):
            return None
        step = move_toward(self.vantage, self.question.fighter, (goal,))
        return (
            ClickPlan(step, "Click to start a long move", then=March(goal, self.view.round)) if step else None
        )

    def _against(self, actor: str, foe: str) -> ClickPlan | None:
        close = next((o for o in self.question.options if o.intent is Intent.CLOSE and o.target == foe), None)
        if attack := usual_attack(self.vantage, foe):
            odds, then = self.forecast(attack), Repeat(attack.id) if attack.repeats else None
            # One who is held off may be able to strike only at the weapon, and had better close in.
            if not close or (odds and odds.expected_damage):
                return ClickPlan(attack, f"Click to {attack.verb.replace('-', ' ')}", odds, then)
        if close:
            return self.plan_for(close)
        if self._rule_of_thumb.intent is Intent.READY:
            return self.plan_for(self._rule_of_thumb)
        if way := approach(self.vantage, actor, foe):
            odds = way.odds if self.vantage.shows_odds(way.move) else None
            if way.strikes:
                return ClickPlan(way.move, "Click to move and attack", odds, Strike(foe))
            return ClickPlan(way.move, "Click to move within reach. The attack has to wait", odds)
        if can_reach(self.vantage, actor, foe):
            return None
        step = move_toward(self.vantage, actor, self.view.fighter(foe).cells)
        return ClickPlan(step, "Click to advance") if step else None
