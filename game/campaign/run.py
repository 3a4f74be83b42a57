"""Starting, playing, saving and loading a campaign."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from game.ai import DEFAULT_OPPONENT, HUMAN, players_for
from game.ai.simulation import Series, Tally
from game.api import Match
from game.campaign.advice import advise
from game.campaign.aftermath import conclude
from game.campaign.battles import ALLIES, Result, fighter_ids, result_of, setup_for
from game.campaign.camp import can_pay
from game.campaign.chores import chores_summed_up, next_chore
from game.campaign.chronicle import as_markdown
from game.campaign.days import is_last_chance
from game.campaign.estimate import Odds, simulated
from game.campaign.founding import found
from game.campaign.orders import Order
from game.campaign.questions import obey, offer, question_of
from game.campaign.retreat import RETREAT, should_retreat
from game.campaign.saves import SavedRun, packed, read_run, unpacked, write_run
from game.campaign.state import COMPANY, ENEMY, Banner, Campaign, Contract, Phase, SecondPlayer, Topic
from game.campaign.strength import fielded, marched
from game.campaign.view import CampaignView, MemberView, company_of, view_of
from game.core import storage
from game.core.content import slug, unknown
from game.core.fighter import Status
from game.core.questions import Option, Question
from game.files.mods import installed_mods
from game.files.safe_write import write_safely
from game.files.saves.records import blaming
from game.match.record import Record

Resolver = Callable[[Campaign, Contract], Result]
"""Gives a battle's result in place of its being fought, as `estimate.drawn` does."""

_LONGEST_NAME = 30


class Run:
    """A campaign in progress. `campaign` and `load_campaign` make one; docs/python.md has what is public."""

    def __init__(self, state: Campaign, resolver: Resolver | None = None) -> None:
        self.state = state
        """Only to be read."""
        self.resolver = resolver
        self.observer: Callable[[Campaign, Result], object] | None = None
        """Is shown the result of each battle that was fought, before it takes effect."""
        self.match: Match | None = None
        """The battle in progress. Whoever plays it directly calls `advance` afterwards."""
        self.autosave: Path | None = None
        """Where it is saved after every choice, if anywhere."""
        self._replays: list[Match | str | None] = []
        """A battle is packed only when it is first saved."""
        self._asked: Question[Order] | None = None

    @property
    def question(self) -> Question | None:
        """In a battle that is as good as lost, a turn has one more option: to sound the retreat."""
        if self.match and (asked := self.match.question):
            return replace(asked, options=(*asked.options, RETREAT)) if self.hopeless else asked
        if self.match:
            return None
        return None if self.over else self._question

    @property
    def hopeless(self) -> bool:
        """Whether the retreat is what is suggested, which it never is where it would end the run."""
        match, contract = self.match, self.state.contract
        if not (match and contract and match.question) or is_last_chance(self.state, contract):
            return False
        return should_retreat(contract, match.battle, match.question)

    @property
    def _question(self) -> Question[Order]:
        self._asked = self._asked or question_of(self.state)
        return self._asked

    @property
    def orders(self) -> tuple[Option[Order], ...]:
        """The options of a question outside a battle, with their payloads typed."""
        return () if self.match or self.over else self._question.options

    @property
    def over(self) -> bool:
        return self.state.phase is Phase.OVER

    @property
    def won(self) -> bool:
        return self.state.won

    @property
    def day(self) -> int:
        return self.state.day

    @property
    def company(self) -> tuple[MemberView, ...]:
        return company_of(self.state)

    @property
    def player(self) -> int:
        """Whose question it is: 0, or 1 for the second person."""
        state, question = self.state, self.question
        if question and question.side == ENEMY:
            return 1
        if state.second_player is not SecondPlayer.SHARES:
            return 0
        ours = fighter_ids(self.match.setup, COMPANY) if self.match else []
        if question and question.fighter in ours:
            return fielded(state)[ours.index(question.fighter)].player
        return len(state.battles) % 2

    def view(self) -> CampaignView:
        return view_of(self.state)

    def too_dear(self) -> list[Option[Order]]:
        """What would be on offer too, with more silver."""
        options = () if self.match or self.over else offer(self.state)[1]
        return [option for option in options if not can_pay(self.state, option)]

    def answer(self, answer: str | int) -> None:
        """Give an option's id, and play on to the next question."""
        if self.over:
            raise ValueError("the campaign is over")
        if self.match and answer == RETREAT.id and self.hopeless:
            self.match.concede(COMPANY)
        elif self.match:
            self.match.answer(answer)
        else:
            obey(self.state, self._question.option(answer))
            self._join_battle()
        self.advance()

    def advance(self) -> None:
        """Play the battle on to the caller's next question, and take its result once it is over."""
        if match := self.match:
            match.advance()
            if match.over:
                self.match = None
                self._conclude(result_of(self.state, match.battle, match.log(COMPANY)), match)
        self._changed()

    def suggest(self) -> Option:
        if self.over:
            raise ValueError("the campaign is over")
        if self.match:
            return RETREAT if self.hopeless else self.match.suggest()
        return advise(self.state, self.orders)

    def chore(self, kinds: tuple[type[Order], ...], stop: int) -> Option[Order] | None:
        """What is suggested next among these kinds of order in camp, for the contract at this stop."""
        return next_chore(self.state, self.orders, kinds, stop) if self.state.phase is Phase.CAMP else None

    def do_chores(self, kinds: tuple[type[Order], ...], stop: int) -> None:
        """Give each `chore` in turn. The news sums them up."""
        done, silver = [], self.state.silver
        while option := self.chore(kinds, stop):
            obey(self.state, option)
            self._asked = None
            done.append(option)
        self.state.news = []
        self.state.tell(Topic.NOTE, chores_summed_up(self.state, done, self.state.silver - silver))
        self._changed()

    def retreat(self) -> None:
        """Give up the battle. Each who is still standing can carry off one of the fallen."""
        if not self.match:
            raise ValueError("there is no battle to retreat from")
        self.match.concede(COMPANY)
        self.advance()

    def rename(self, name: str, member: str | None = None) -> None:
        """The company, or one of it by id."""
        name, ids = " ".join(name.split()), [each.id for each in self.state.members]
        if not slug(name) or len(name) > _LONGEST_NAME or not name.isprintable():
            raise ValueError(f"a name needs a letter, and at most {_LONGEST_NAME} characters")
        if member is not None and member not in ids:
            raise ValueError(unknown("member", member, ids))
        (self.state if member is None else self.state.member(member)).name = name
        self._changed()

    def set_banner(self, emblem: str, colour: str) -> None:
        self.state.banner = Banner(emblem, colour)
        self._changed()

    def series(self, stop: int) -> Series:
        """A contract's battle with the company as it would arrive, for `BackgroundOdds` or `play_series`."""
        arrived = storage.clone(self.state)
        contract = next(each for each in arrived.contracts if each.stop == stop)
        for member in arrived.members:
            member.person = marched(member.person, contract.days)
        arrived.deploy = False
        setup = setup_for(arrived, contract)
        return Series(setup, [DEFAULT_OPPONENT] * len(setup.sides))

    def odds(self, series: Series, tally: Tally) -> Odds:
        """What those battles come to."""
        return simulated(self.state, series.setup, tally)

    def replay(self, battle: int) -> Record | None:
        """Of a battle that the chronicle tells of."""
        kept = self._replays[battle]
        return kept.record() if isinstance(kept, Match) else unpacked(kept) if kept else None

    def chronicle(self) -> str:
        """The story so far, in Markdown."""
        return as_markdown(self.state)

    def export(self, path: str | PathLike[str]) -> None:
        write_safely(Path(path), self.chronicle().encode())

    def snapshot(self) -> dict[str, Any]:
        return {"state": storage.dump(self.state), "battle": self.match.snapshot() if self.match else None}

    def save(self, path: str | PathLike[str]) -> None:
        """A run with a single save keeps to the first path it is given, and saves itself from then on."""
        if self.state.single_save:
            if self.autosave and self.autosave.resolve() != Path(path).resolve():
                raise ValueError(f"this campaign has a single save, which is {self.autosave}")
            self.autosave = Path(path)
        replays = [packed(each.record()) if isinstance(each, Match) else each for each in self._replays]
        self._replays = list(replays)
        write_run(
            Path(path), SavedRun(self.state, packed(self.match.record()) if self.match else None, replays)
        )

    @classmethod
    def read(cls, path: Path) -> Run:
        """At the very question where it was saved, whoever has to answer it."""
        with blaming(path):
            saved = read_run(path, installed_mods().campaign_content)
            run = cls(saved.campaign)
            run._replays = list(saved.replays)
            run.match = Match.resumed(unpacked(saved.battle)) if saved.battle else None
            if run.match:
                run.match.allows_referee = False
            if (run.state.phase is Phase.BATTLE) != bool(run.match) or len(saved.replays) != len(
                run.state.battles
            ):
                raise ValueError("its battles do not fit its state")
            if run.match and not run.state.contract:
                raise ValueError("its battle has no contract")
            run.view(), run.question
        run.autosave = path if run.state.single_save else None
        return run

    def _join_battle(self) -> None:
        state = self.state
        if state.phase is not Phase.BATTLE:
            return
        assert state.contract
        if not fielded(state):
            self._conclude(Result(False, (), (Status.FIGHTING,) * len(state.contract.foes)), None)
        elif self.resolver:
            self._conclude(self.resolver(state, state.contract), None)
        else:
            seats = {ENEMY: HUMAN if state.second_player is SecondPlayer.ENEMY else state.opponent}
            seats |= {ALLIES: DEFAULT_OPPONENT} if state.contract.allies else {}
            self.match = Match.begin(
                setup_for(state, state.contract), seats, f"{state.seed}/battle/{len(state.battles)}"
            )
            self.match.allows_referee = False

    def _conclude(self, result: Result, match: Match | None) -> None:
        self._replays.append(match)
        if match:
            self.state.news = []
        if match and self.observer:
            self.observer(self.state, result)
        conclude(self.state, result)

    def _changed(self) -> None:
        self._asked = None
        if self.autosave:
            self.save(self.autosave)


def campaign(
    seed: int | None = None,
    difficulty: str = "fair",
    *,
    second_player: str = "none",
    single_save: bool = False,
    deploy: bool = False,
    opponent: str = DEFAULT_OPPONENT,
) -> Run:
    """Begin a run. The same seed and answers give the same run."""
    if second_player not in tuple(SecondPlayer):
        raise ValueError(unknown("second player", second_player, list(SecondPlayer)))
    players_for({ENEMY: opponent})
    state = found(
        installed_mods().campaign_content,
        secrets.randbelow(10**9) if seed is None else seed,
        difficulty,
        second_player=SecondPlayer(second_player),
        single_save=single_save,
        deploy=deploy,
        opponent=opponent,
    )
    return Run(state)


def load_campaign(path: str | PathLike[str]) -> Run:
    run = Run.read(Path(path))
    run.advance()
    return run
