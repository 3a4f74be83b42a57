"""Fair fights, made at once from what each fighter has been measured to be worth."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from statistics import mean
from typing import Any

from pydantic import Field

from game.ai import HUMAN
from game.core.content import Profile, Schema
from game.core.ruleset import Ruleset
from game.files.content import base_id
from game.files.fields import FieldId
from game.files.folders import ASSETS
from game.files.mods import playable_content
from game.files.scenario.fighters import FighterEntry
from game.files.yaml_reader.documents import read_document
from game.rules import SYSTEMS, ruleset
from game.skirmish.draft import Draft, Team
from game.skirmish.roster import preview_of

WORTH = ASSETS / "skirmish" / "worth.yaml"

_HEROES = (3, 5)
_MOST_FOES_TO_A_HERO = 2
_LARGEST_BAND = 40
_NEAR_ENOUGH = 0.025
_TRIES = 300
_SHARE_OF_FIELDS = 2 / 3


class SystemPools(Schema):
    heroes: tuple[str, ...]
    foes: dict[str, tuple[str, ...]]
    """By the band's name."""


class FighterPools(Schema):
    maps: tuple[str, ...]
    companies: tuple[str, ...]
    names: tuple[str, ...]
    systems: dict[str, SystemPools]


class Corrections(Schema):
    """What a system's valuation of each fighter must be multiplied by, going by the battles it wins."""

    heroes: dict[str, float] = Field(default_factory=dict)
    foes: dict[str, float] = Field(default_factory=dict)

    def of(self, kind: str, *, hero: bool) -> float:
        """One who has not been measured counts as the average of those who have."""
        known = self.heroes if hero else self.foes
        return known.get(kind, sum(known.values()) / len(known) if known else 1)


@cache
def fighter_pools() -> FighterPools:
    document = read_document(ASSETS / "skirmish" / "bands.yaml")
    return document.validate(FighterPools, document.data)


@cache
def corrections(rules: Ruleset[Any, Any]) -> Corrections:
    document = read_document(WORTH)
    return document.validate(Corrections, document.get(rules.id) or {})


def worth(rules: Ruleset[Any, Any], fighters: Iterable[FighterEntry], *, hero: bool) -> float:
    return sum(
        preview_of(rules, each, hero=hero).strength * corrections(rules).of(base_id(each.profile), hero=hero)
        for each in fighters
    )


def quick_draft(rng: Random, rules: Ruleset[Any, Any] | None = None) -> Draft:
    """A few heroes against a band that matches them, on any map and, unless told, under any system."""
    rules = rules or ruleset(rng.choice(list(SYSTEMS)))
    pool, count = _pool(rules, fighter_pools().systems[rules.id].heroes), rng.randint(*_HEROES)
    heroes = tuple(map(FighterEntry, rng.sample(pool, count), rng.sample(fighter_pools().names, count)))
    company = Team(rng.choice(fighter_pools().companies), 0, heroes, HUMAN, heroes=True)
    return with_opponents(Draft(rules, any_map(rng), (company,)), rng)


def any_map(rng: Random, but: str = "") -> str:
    """A generated field more often than not, or else a shipped map."""
    if rng.random() < _SHARE_OF_FIELDS:
        return str(FieldId.draw(rng))
    return rng.choice([name for name in fighter_pools().maps if name != but])


def with_opponents(draft: Draft, rng: Random, handicap: float = 1) -> Draft:
    """The draft's sides, with one more that matches them all together."""
    opposed = replace(draft, teams=(*draft.teams, Team("", draft.free_camp)))
    draft = balanced(opposed, len(draft.teams), rng, handicap)
    return replace(draft, title=draft.teams[-1].name)


def balanced(draft: Draft, index: int, rng: Random, handicap: float = 1) -> Draft:
    """One side filled afresh, so that with its allies it is worth `handicap` times its strongest enemy."""
    rules, team = draft.rules, draft.teams[index]
    camps = dict.fromkeys((each.camp for each in draft.teams), 0.0)
    for each in draft.teams:
        camps[each.camp] += 0 if each is team else worth(rules, each.fighters, hero=each.heroes)
    allied = camps.pop(team.camp)
    wanted = max(max(camps.values()) * handicap - allied, 0)
    most = _MOST_FOES_TO_A_HERO * max(len(each.fighters) for each in draft.teams if each is not team)
    pools = fighter_pools().systems[rules.id]
    choices = [(team.name, pools.heroes)] if team.heroes else list(pools.foes.items())
    offers = []
    for name, kinds in rng.sample(choices, len(choices)):
        prices = {each: worth(rules, [FighterEntry(each)], hero=team.heroes) for each in _pool(rules, kinds)}
        miss, band = _band(prices, wanted, most, rng)
        offers.append((max(miss, _NEAR_ENOUGH * wanted), name, band))
    _, name, band = min(offers, key=lambda offer: offer[0])
    usual = not team.name or team.name in pools.foes
    return draft.with_team(index, name=name if usual else team.name, fighters=tuple(map(FighterEntry, band)))


def _pool(rules: Ruleset[Any, Any], kinds: Sequence[str]) -> list[Profile]:
    content = playable_content(rules)
    return [content.get(Profile, kind) for kind in kinds]


def _band(prices: dict[Profile, float], wanted: float, most: int, rng: Random) -> tuple[float, list[Profile]]:
    """Fighters whose prices come to about `wanted`, the mightiest first, and by how much they miss it."""
    best: tuple[float, list[Profile]] = (float("inf"), [])
    commonness = [1 / max(price, 1) for price in prices.values()]
    most = max(most, 1, min(round(wanted / mean(prices.values())), _LARGEST_BAND))
    for _ in range(_TRIES):
        band = rng.choices(list(prices), commonness, k=rng.randint(1, most))
        if len(band) > 2 * len(set(band)) and len(set(band)) < len(prices):
            continue  # Too many of one kind.
        if (miss := abs(sum(map(prices.__getitem__, band)) - wanted)) < best[0]:
            best = miss, sorted(band, key=prices.__getitem__, reverse=True)
        if miss <= _NEAR_ENOUGH * wanted:
            break
    return best
