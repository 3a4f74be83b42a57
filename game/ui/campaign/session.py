"""A run as the screen holds it: what to show, what may be ordered, and where it is saved."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from game.api import Match
from game.campaign.orders import Order
from game.campaign.run import Run
from game.campaign.state import Phase, SecondPlayer
from game.campaign.view import ContractView, MemberView
from game.core.questions import Option
from game.files.errors import BadFile
from game.ui.app import App
from game.ui.campaign.slots import battle_path, campaigns_folder, fresh_path
from game.ui.dialogs.dialog import Confirmation
from game.ui.widgets.input_state import Action

PLAYERS = ("First player", "Second player")


@dataclass(frozen=True)
class Offer:
    option: Option[Any]
    take: Action | None
    """None if the company cannot pay for it."""


class Session:
    def __init__(self, app: App, run: Run, path: Path) -> None:
        self.app, self.run, self.path = app, run, path
        self._member, self._stop = "", -1
        self._refresh()
        self.unread = bool(self.view.news)
        """Whether there is news that should be read before anything else is done."""

    @classmethod
    def begin(cls, app: App, run: Run) -> Session:
        session = cls(app, run, fresh_path(campaigns_folder(), run.state.name))
        session.save()
        return session

    @classmethod
    def resume(cls, app: App, path: Path) -> Session:
        """A file from elsewhere is left as it is, unless it is a single save."""
        run = Run.read(path)
        if not run.state.single_save and path.resolve().parent != campaigns_folder().resolve():
            return cls(app, run, fresh_path(campaigns_folder(), run.state.name))
        if run.match and battle_path(path).exists():
            try:
                later = Match.read(battle_path(path))
                run.match = later if later.seed == run.match.seed else run.match
            except BadFile as problem:
                app.notify(f"{problem}\nThe battle goes on from the campaign’s own save.")
        return cls(app, run, path)

    def save(self) -> None:
        if self.app.attempt(partial(self.run.save, self.path)):
            self.app.attempt(partial(battle_path(self.path).unlink, missing_ok=True))

    def change(self, action: Callable[[], object]) -> None:
        """Do something to the run, save it, and see that its news is told."""
        was, news = self.view.phase, self.view.news
        self.run.autosave = None  # A save that fails must not interrupt the change.
        action()
        self._refresh()
        self.save()
        in_passing = was in (Phase.CAMP, Phase.PRISONER)
        self.unread = not in_passing and bool(self.view.news)
        if in_passing and self.view.phase is Phase.CAMP and self.view.news and self.view.news != news:
            self.app.notify("\n".join(passage.text for passage in self.view.news))

    def _refresh(self) -> None:
        run = self.run
        self.view, question = run.view(), None if run.match else run.question
        self._chores: dict[object, bool] = {}
        self.prompt = question.prompt if question else ""
        self._offers = [
            *(Offer(each, partial(self._consider, each)) for each in (question.options if question else ())),
            *(Offer(each, None) for each in run.too_dear()),
        ]

    def _consider(self, option: Option[Any]) -> None:
        """An order that would lose something for good is asked about first."""
        take = partial(self._take, option.id)
        if losses := option.payload.losses(self.run.state):
            self.app.push(Confirmation(self.app, "Go ahead", "\n".join([f"{option.label}:", *losses]), take))
        else:
            take()

    def _take(self, option_id: str) -> None:
        self.app.toast = ""
        self.change(partial(self.run.answer, option_id))

    def chores(self, *kinds: type[Order]) -> Action | None:
        """Gives every order of these kinds that is suggested for the selected contract, if there is any."""
        if not self.contract:
            return None
        stop = self.contract.stop
        if (kinds, stop) not in self._chores:
            self._chores[kinds, stop] = self.run.chore(kinds, stop) is not None
        return partial(self._do_chores, kinds, stop) if self._chores[kinds, stop] else None

    def _do_chores(self, kinds: tuple[type[Order], ...], stop: int) -> None:
        self.app.toast = ""
        self.change(partial(self.run.do_chores, kinds, stop))

    def offers(self, *kinds: type[Order], **fields: object) -> list[Offer]:
        """Those of these kinds, or of any, whose orders have these fields."""
        return [
            offer
            for offer in self._offers
            if isinstance(offer.option.payload, kinds or Order)
            and all(getattr(offer.option.payload, name) == value for name, value in fields.items())
        ]

    def offer(self, kind: type[Order], **fields: object) -> Offer | None:
        return next(iter(self.offers(kind, **fields)), None)

    @property
    def player(self) -> str:
        """Whose choice it is, where two share the company."""
        return PLAYERS[self.run.player] if self.run.state.second_player is SecondPlayer.SHARES else ""

    # What is selected

    @property
    def member(self) -> MemberView | None:
        company = self.view.company
        return next((each for each in company if each.id == self._member), company[0] if company else None)

    @property
    def contract(self) -> ContractView | None:
        contracts = self.view.contracts
        return next(
            (each for each in contracts if each.stop == self._stop), contracts[0] if contracts else None
        )

    def select_member(self, member: str) -> None:
        self._member = member

    def select_contract(self, stop: int) -> None:
        self._stop = stop

    def step_selection(self, across: int, down: int) -> None:
        """Along the company, and down the map."""
        company = self.view.company
        contracts = sorted(self.view.contracts, key=lambda each: self.view.stops[each.stop].y)
        if self.member:
            self._member = company[(company.index(self.member) + across) % len(company)].id
        if self.contract:
            self._stop = contracts[(contracts.index(self.contract) + down) % len(contracts)].stop
