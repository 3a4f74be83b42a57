"""Versus: two people draft from equal purses and fight the best of three. Players are numbered 0 and 1."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from random import Random
from statistics import mean
from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from game.ai import HUMAN
from game.core.content import Profile, Schema, unknown
from game.core.ruleset import Ruleset
from game.files.fields import FieldId
from game.files.folders import user_folder
from game.files.mods import playable_content
from game.files.safe_write import write_yaml
from game.files.scenario.fighters import FighterEntry
from game.files.yaml_reader.documents import read_document
from game.rules import SYSTEMS, ruleset
from game.skirmish.draft import Draft, Team
from game.skirmish.matchmaking import fighter_pools, worth

Player = Literal[0, 1]
PLAYERS: tuple[Player, ...] = (0, 1)
PURSES = (300, 450, 600)
BATTLES = 3
LARGEST_BAND = 8
_AVERAGE_PRICE, _SMALLEST_COIN = 100, 5
_ENDS = ("west", "east")


def entry(rules: Ruleset[Any, Any], kind: str) -> FighterEntry:
    return FighterEntry(playable_content(rules).get(Profile, kind))


@cache
def prices(rules: Ruleset[Any, Any]) -> dict[str, int]:
    """By the fighter's id, the cheapest first."""
    worths = {
        kind: worth(rules, [entry(rules, kind)], hero=True)
        for kind in fighter_pools().systems[rules.id].heroes
    }
    coins = _AVERAGE_PRICE / _SMALLEST_COIN / mean(worths.values())
    return {
        kind: max(round(worths[kind] * coins), 1) * _SMALLEST_COIN
        for kind in sorted(worths, key=worths.__getitem__)
    }


class Pick(Schema):
    player: Player
    fighter: str = ""
    """Without one, the player has stopped."""
    price: NonNegativeInt = 0


class Series(Schema):
    names: tuple[str, str]
    rules: str
    purse: PositiveInt
    field: str
    picks: tuple[Pick, ...] = ()
    winners: Annotated[tuple[Player | None, ...], Field(max_length=BATTLES)] = ()
    """Of each battle so far; None for a draw."""

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if self.rules not in SYSTEMS:
            raise ValueError(unknown("system", self.rules, list(SYSTEMS)))
        if not FieldId.parse(self.field):
            raise ValueError(f'"{self.field}" is not the name of a generated field')
        for pick in self.picks:
            if pick.fighter and pick.fighter not in self.prices:
                raise ValueError(unknown("fighter", pick.fighter, list(self.prices)))
        return self

    @classmethod
    def begin(cls, names: tuple[str, str], rules: str, purse: int, rng: Random) -> Self:
        return cls(names=names, rules=rules, purse=purse, field=str(FieldId.draw(rng)))

    @property
    def prices(self) -> dict[str, int]:
        return prices(ruleset(self.rules))

    # The draft

    def band(self, player: int) -> list[str]:
        return [pick.fighter for pick in self.picks if pick.player == player and pick.fighter]

    def left(self, player: int) -> int:
        return self.purse - sum(pick.price for pick in self.picks if pick.player == player)

    def affordable(self, player: int) -> list[str]:
        stopped = any(pick.player == player and not pick.fighter for pick in self.picks)
        if stopped or len(self.band(player)) >= LARGEST_BAND:
            return []
        return [kind for kind, price in self.prices.items() if price <= self.left(player)]

    @property
    def picker(self) -> Player | None:
        """Whoever has more to spend, so that a dear pick gives the other two. None once both are done."""
        return max(filter(self.affordable, PLAYERS), key=self.left, default=None)

    @property
    def may_stop(self) -> bool:
        return self.picker is not None and bool(self.band(self.picker))

    def picked(self, kind: str = "") -> Self:
        """Without a `kind`, the picker keeps what is left and picks no more."""
        player = self.picker
        if player is None or not (kind in self.affordable(player) if kind else self.may_stop):
            raise ValueError(f"{kind or 'stopping'} is not on offer")
        pick = Pick(player=player, fighter=kind, price=self.prices.get(kind, 0))
        return self.model_copy(update={"picks": (*self.picks, pick)})

    def unpicked(self) -> Self:
        return self.model_copy(update={"picks": self.picks[:-1]})

    # The battles

    def wins(self, player: int) -> int:
        return self.winners.count(player)

    @property
    def over(self) -> bool:
        return len(self.winners) == BATTLES or any(2 * self.wins(player) > BATTLES for player in PLAYERS)

    @property
    def leader(self) -> int | None:
        return None if self.wins(0) == self.wins(1) else max(PLAYERS, key=self.wins)

    def end_of(self, player: int) -> str:
        return _ENDS[(player + len(self.winners)) % 2]

    def draft(self) -> Draft:
        """The next battle. Its sides are in the players' order."""
        rules = ruleset(self.rules)
        teams = tuple(
            Team(
                name,
                n,
                tuple(entry(rules, kind) for kind in self.band(n)),
                HUMAN,
                heroes=True,
                terms={"zone": self.end_of(n)},
            )
            for n, name in enumerate(self.names)
        )
        return Draft(rules, self.field, teams, title=f"Versus, battle {len(self.winners) + 1}")


class Score(Schema):
    """One pair's wins, in the order of their names."""

    names: tuple[str, str]
    series: tuple[NonNegativeInt, NonNegativeInt] = (0, 0)
    battles: tuple[NonNegativeInt, NonNegativeInt] = (0, 0)


class Scorebook(Schema):
    version: Literal[1] = 1
    series: Series | None = None
    """The one in hand, or else the last."""
    scores: tuple[Score, ...] = ()
    """The pair who played last come first."""

    def score(self, names: tuple[str, str]) -> Score:
        """Whichever of the two sits first, and however they capitalise their names."""
        for each in self.scores:
            if _folded(each.names) == _folded(names):
                return Score(names=names, series=each.series, battles=each.battles)
            if _folded(each.names) == _folded(names)[::-1]:
                return Score(names=names, series=each.series[::-1], battles=each.battles[::-1])
        return Score(names=names)

    def with_series(self, series: Series | None) -> Scorebook:
        return self.model_copy(update={"series": series})

    def after_battle(self, winner: int | None) -> Scorebook:
        assert self.series and not self.series.over
        series = self.series.model_copy(update={"winners": (*self.series.winners, winner)})
        old = self.score(series.names)
        new = Score(
            names=series.names,
            series=_one_more(old.series, series.leader if series.over else None),
            battles=_one_more(old.battles, winner),
        )
        others = (each for each in self.scores if sorted(_folded(each.names)) != sorted(_folded(new.names)))
        return Scorebook(series=series, scores=(new, *others))


def _folded(names: tuple[str, str]) -> list[str]:
    return [name.casefold() for name in names]


def _one_more(wins: tuple[int, int], winner: int | None) -> tuple[int, int]:
    return wins[0] + (winner == 0), wins[1] + (winner == 1)


def scorebook_path() -> Path:
    return user_folder() / "versus.yaml"


def battle_path() -> Path:
    """The battle in hand."""
    return user_folder() / "versus-battle.json"


def read_scorebook() -> Scorebook:
    if not scorebook_path().exists():
        return Scorebook()
    document = read_document(scorebook_path())
    document.refuse_newer_than(Scorebook().version)
    return document.validate(Scorebook, document.data)


def keep_series(series: Series | None) -> None:
    """This and `score_battle` go by the scores on disk, to which another window may have added."""
    write_scorebook(read_scorebook().with_series(series))


def score_battle(series: Series, winner: int | None) -> None:
    write_scorebook(read_scorebook().with_series(series).after_battle(winner))


def write_scorebook(book: Scorebook) -> None:
    write_yaml(scorebook_path(), book.model_dump(mode="json"))
