"""One side's window on a position: all that seats, hints and the screen are given."""

from __future__ import annotations

from collections.abc import Callable, Collection
from copy import copy
from functools import cached_property
from typing import Any

from game.core.battle import Battle
from game.core.display.engagements import Engagements
from game.core.display.forecast import Forecast
from game.core.display.overlays import Danger, Link, Omen, Shelter, Zone
from game.core.display.view import View
from game.core.features import Feature
from game.core.fighter import Fighter, Status
from game.core.hypothetical import concealed, suppose, without
from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.questions import Habit, Option, Question
from game.core.reinforcements import uncalled
from game.core.rng import Rng
from game.core.sides import Entrant
from game.core.standoff import spared_in, why_held_back
from game.core.storage import clone
from game.core.tactics import Appraisal, Piece, Traits
from game.core.victory.goals import Goal
from game.core.victory.judging import goals_of, rounds_left, time_favours
from game.core.victory.quarter import why_no_quarter
from game.match.imagining import imagine, try_option
from game.match.timeline import Timeline
from game.match.views import view_of


class Vantage:
    """Good until the next answer. A side of None is an onlooker."""

    def __init__(
        self,
        timeline: Timeline,
        side: str | None,
        supposed: Battle[Any] | None = None,
        habits: Callable[[Fighter, str], Habit] | None = None,
        leanings: Rng | None = None,
    ) -> None:
        self.side = side
        self._leanings = leanings
        self._habits = habits
        self._timeline = timeline
        self._battle = supposed or timeline.battle
        self._rules = self._battle.setup.rules

    @property
    def system(self) -> str:
        return self._rules.id

    @property
    def board(self) -> Board:
        return self._battle.board

    @property
    def ground(self) -> Board:
        """The board without its doors and other features."""
        return self._battle.setup.board

    def shut_doors(self) -> list[Feature]:
        """Those between cells."""
        return [each for each in self._battle.features.values() if each.border and each.blocks]

    @property
    def round(self) -> int:
        return self._battle.round

    @property
    def question(self) -> Question:
        """The question that this side has to answer now."""
        question = self._timeline.question
        if question is None or question.side != self.side:
            raise ValueError(f"side {self.side!r} has nothing to answer")
        return question

    def view(self) -> View:
        return view_of(self._battle, self.side)

    def place(self, fighter: str) -> Cell:
        cell: Cell = self._known(fighter).cell
        return cell

    def foes(self, fighter: str) -> dict[str, tuple[Cell, ...]]:
        """The cells of each enemy that this fighter knows to be fighting: far cheaper than a view."""
        foes = self._battle.known_foes(self._known(fighter))
        return {foe.id: self._battle.cells(foe) for foe in foes if not foe.steed}

    def goals(self, fighter: str) -> tuple[Goal, ...]:
        """What a fighter should do for its objective or against the enemy's, weightiest first."""
        return goals_of(self._battle, self._known(fighter))

    def suggest(self) -> Option:
        if self._battle.deploying:
            return self.question.options[0]
        return self._rules.tactics.suggest(self._battle, self.question)

    def appraise(self) -> list[Appraisal]:
        """What the system makes of the options on offer."""
        if self._battle.deploying:
            return []
        appraisals, spared = self._rules.tactics.appraise(self._battle, self.question), self.spared()
        return [each for each in appraisals if each.foe not in spared]

    def traits(self) -> list[tuple[Option, Traits]]:
        """The options that the system can describe for a learned judgement; as a rule, none."""
        spared = self.spared()
        described = self._rules.tactics.traits(self._battle, self.question)
        return [(option, traits) for option, traits in described if option.target not in spared]

    def best_reaction(self) -> Option:
        """The one that the system appraises highest, as the veteran takes it and the star marks it."""
        best = max(self.appraise(), key=lambda each: each.worth, default=None)
        return best.option if best else self.suggest()

    def spared(self) -> list[str]:
        """The foes whom a standoff keeps this side from striking in the turn that it is asked for."""
        sides = spared_in(self._battle, self.question)
        return (
            [f.id for f in self._battle.fighters.values() if f.side in sides and not f.hidden]
            if sides
            else []
        )

    def pieces(self) -> dict[str, Piece]:
        """Everyone known to be fighting, mounts apart, with the system's measure of each."""
        battle, camp = self._battle, self._battle.setup.camps.get(self.side or "", ())
        measure = self._rules.tactics.measure
        return {
            f.id: Piece(
                f.id,
                f.name,
                f.side,
                f.profile,
                f.cell,
                battle.cells(f),
                f.side in camp,
                f.hidden,
                measure(battle, f),
            )
            for f in battle.fighters.values()
            if f.fighting and not f.steed and battle.visible(f, self.side)
        }

    def obstacles(self) -> frozenset[Cell]:
        """The cells of those who are out of the fight but still in the way."""
        battle = self._battle
        idle = (f for f in battle.fighters.values() if f.holds_ground and not f.fighting)
        return frozenset(cell for f in idle if battle.visible(f, self.side) for cell in battle.cells(f))

    def traps(self) -> tuple[Cell, ...]:
        """Where this side has laid traps that its foes have yet to find."""
        return tuple(self._rules.tactics.traps(self._battle, self.side or ""))

    def claimed(self) -> frozenset[Cell]:
        """Where this side's fighters are already on their way to."""
        return frozenset(self._rules.tactics.claimed(self._battle, self.side or ""))

    @property
    def hopeless(self) -> float:
        """The share of the enemy's strength from which no side comes back, under this system."""
        return self._rules.tactics.hopeless

    def expects_help(self) -> bool:
        """Whether this side or an ally has reinforcements on the way."""
        camp = self._battle.setup.camps.get(self.side or "", ())
        waiting = {each.id for each in uncalled(self._battle)}
        own = (f for f in self._battle.fighters.values() if f.side in camp and f.id not in waiting)
        return any(f.status is Status.AWAITED for f in own)

    def may_hope_for_quarter(self, fighter: str) -> bool:
        return not why_no_quarter(self._battle, self._known(fighter))

    def rounds_left(self) -> int:
        return rounds_left(self._battle)

    def time_favours(self) -> bool:
        """Whether this side wins if the rounds merely run out."""
        return self.side is not None and time_favours(self._battle, self.side)

    def time_presses(self) -> bool:
        """Whether an enemy does."""
        setup = self._battle.setup
        camp = setup.camps.get(self.side or "", ())
        return any(time_favours(self._battle, each.id) for each in setup.sides if each.id not in camp)

    def entrants(self) -> dict[str, Entrant]:
        """How the scenario began its own camp, and the foes who stood in plain view."""
        setup = self._battle.setup
        camp = setup.camps.get(self.side or "", ())
        return {e.id: e for e in setup.entrants if e.side in camp or not (e.hidden or e.arrives)}

    def leaning(self, toward: str) -> float:
        """From -1 to 1, by the seed, and the same all battle: it settles what is otherwise near equal."""
        return self._leanings.fork(toward).below(201) / 100 - 1 if self._leanings else 0.0

    def losses(self) -> float:
        """The share of this side and its allies that is out of the fight."""
        camp = self._battle.setup.camps.get(self.side or "", ())
        own = [f for f in self._battle.fighters.values() if f.side in camp and not (f.steed or f.removed)]
        return sum(f.status not in (Status.FIGHTING, Status.AWAITED) for f in own) / max(1, len(own))

    def forecast(self, option: Option) -> Forecast | None:
        if self._battle.deploying:
            return None
        return self._rules.odds.forecast(self._told_habits(self._battle), self.question, option)

    def shows_odds(self, option: Option) -> bool:
        """Whether a screen may show this option's forecast."""
        return True

    def shown(self, words: str) -> str:
        """As much of some advice as a screen may show."""
        return words

    def matchup(self, attacker: str, target: str) -> Forecast | None:
        battle = self._told_habits(self._as_seen)
        return self._rules.odds.matchup(battle, self._seen(attacker), self._seen(target))

    def why_not(self, fighter: str, verb: str) -> str:
        why, question = (
            self._rules.play.why_not(self._battle, self._known(fighter), verb),
            self._timeline.question,
        )
        asked = question.options if question and question.turn and question.fighter == fighter else ()
        if asked and not why and all(option.verb != verb for option in asked):
            return why_held_back(self._battle, self.side)
        return why

    def reach(self, fighter: str, *, ranges: bool = True) -> tuple[Zone, ...]:
        return tuple(self._rules.overlays.reach(self._battle, self._known(fighter), ranges=ranges))

    def links(self) -> tuple[Link, ...]:
        return tuple(
            link for link in self._rules.overlays.links(self._as_seen) if self._sees(link.first, link.second)
        )

    def engagements(self, fighter: str) -> Engagements:
        return self._rules.panels.engagements(self._told_habits(self._as_seen), self._seen(fighter))

    def shelter(self, shooter: str, cell: Cell) -> Shelter:
        return self._rules.overlays.shelter(self._battle, self._known(shooter), cell)

    def danger(self, fighter: str) -> Danger:
        return self._rules.overlays.danger(self._as_seen, self._seen(fighter))

    def omens(self) -> tuple[Omen, ...]:
        """Those of the foes that this side can see; for an onlooker, everyone's."""
        battle, camp = self._as_seen, self._battle.setup.camps.get(self.side or "", ())
        foes = (f for f in battle.fighters.values() if f.fighting and f.side not in camp and self._sees(f.id))
        omens = (omen for foe in foes for omen in self._rules.overlays.omens(battle, foe))
        return tuple(omen for omen in omens if not omen.target or self._sees(omen.target))

    def aftermath(self, fighter: str) -> tuple[str, ...]:
        return tuple(self._rules.panels.aftermath(self._battle, self._battle.fighters[fighter]))

    def suppose(self, fighter: str, cell: Cell) -> Vantage:
        """The same window on a position in which the fighter has walked to `cell`."""
        return self._on(suppose(self._battle, self._known(fighter), cell))

    def detached(self) -> Vantage:
        """The same window on a copy of the battle, which another thread may read while play goes on."""
        return self._on(clone(self._battle))

    def imagine(self, guesses: Rng) -> Timeline:
        """A private copy to play forward, with others' secrets guessed."""
        if self.side is None:
            raise ValueError("an onlooker has no position to imagine")
        return imagine(self._timeline, self.side, guesses)

    def imagine_turn(self, fighter: str) -> Timeline:
        """Such a copy in which it is this fighter's turn, whoever's it really is."""
        if self.side is None:
            raise ValueError("an onlooker has no position to imagine")
        battle = concealed(self._battle, self.side)
        self._rules.play.suppose_turn(battle, battle.fighters[self._known(fighter).id])
        return Timeline(battle)

    def try_option(self, option: Option, guesses: Rng, among: Collection[str] | None = None) -> Timeline:
        """Search's way in: such a copy with the option taken, which halts once that action is over."""
        return try_option(self._timeline, str(self.question.side), option, guesses, among)

    @cached_property
    def _as_seen(self) -> Battle[Any]:
        """Without the unseen, since a way round one, or a flank that one makes, would give its place away."""
        fighters = self._battle.fighters.values()
        return without(self._battle, [f.id for f in fighters if f.on_board and not self._sees(f.id)])

    def _seen(self, fighter: str) -> Any:
        return self._as_seen.fighters[self._known(fighter).id]

    def _told_habits(self, battle: Battle[Any]) -> Battle[Any]:
        """Play must not depend on who sits where, so only this twin is told."""
        if self._habits is None:
            return battle
        twin = copy(battle)
        twin.habits = self._habits
        return twin

    def _on(self, battle: Battle[Any]) -> Vantage:
        return Vantage(self._timeline, self.side, battle, self._habits, self._leanings)

    def _sees(self, *fighters: str) -> bool:
        return all(self._battle.visible(self._battle.fighters[each], self.side) for each in fighters)

    def _known(self, fighter: str) -> Any:
        if not self._sees(fighter):
            raise KeyError(fighter)
        return self._battle.fighters[fighter]
