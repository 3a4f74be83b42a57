"""From a contract to a battle, by way of a scenario like any other, and from its end to a result."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.campaign.state import COMPANY, ENEMY, Campaign, Combatant, Contract, Member
from game.campaign.strength import combatant_entry, entry_of, fielded
from game.core.battle import Battle
from game.core.career import Person
from game.core.content import normalized, slug
from game.core.events import Event, Kind
from game.core.fighter import Fighter, Status
from game.core.setup import Deployment, Setup
from game.files.campaign_content import campaign_rules
from game.files.fields import Battlefield, FieldId, generate
from game.files.mods import playable_content
from game.files.scenario.fighters import FighterEntry, FighterWriter, without_empty
from game.files.scenario.reader import read_scenario
from game.files.yaml_reader.documents import Document
from game.rules.common.wording import listed

ALLIES = "allies"
_ROUND_LIMIT = 20


@dataclass(frozen=True)
class Showing:
    """How one of the company came out of a battle."""

    member: str
    person: Person
    status: Status
    dying: bool = False
    felled: tuple[int, ...] = ()
    """Places among the contract's foes."""
    felled_by: str = ""


@dataclass(frozen=True)
class Result:
    """All that a campaign needs to know of a battle, whether it was fought or drawn from the estimate."""

    won: bool
    company: tuple[Showing, ...]
    foes: tuple[Status, ...]
    rounds: int = 0
    retreated: bool = field(default=False, kw_only=True)


def field_of(contract: Contract) -> Battlefield:
    name = FieldId.parse(contract.field_name)
    assert name
    return generate(*name)


def task_of(campaign: Campaign, contract: Contract) -> str:
    job = campaign.stops[contract.stop].job
    prize = field_of(contract).prize if "{prize}" in job.task else ""
    return job.task.format(captain=contract.foes[0].name, prize=prize)


def warning_of(campaign: Campaign, contract: Contract) -> str:
    return campaign.stops[contract.stop].enemy.problem + " They give no quarter." * (not contract.quarter)


def setup_for(campaign: Campaign, contract: Contract) -> Setup:
    """The battle as it would be with the company as it is now."""
    stop, rules = campaign.stops[contract.stop], campaign_rules()
    writer, job = FighterWriter(playable_content(rules)), stop.job

    def written(band: Sequence[Combatant]) -> list[dict[str, Any]]:
        extras = (without_empty({"post": each.post, "arrives": each.arrives}) for each in band)
        return [
            writer.fighter(combatant_entry(each)) | extra for each, extra in zip(band, extras, strict=True)
        ]

    objective = job.objective.model_dump(mode="json", exclude_unset=True) | {
        "text": task_of(campaign, contract)
    }
    if objective.get("target") in ("captain", ["captain"]):
        objective["target"] = contract.foes[0].name
    ours = [writer.fighter(_entry(each, contract)) for each in fielded(campaign)]
    company = {
        "id": COMPANY,
        "name": campaign.name,
        "zone": job.start,
        "heroes": True,
        "objective": objective,
    }
    sides: list[dict[str, Any]] = [
        company | {"fighters": ours},
        {"id": ENEMY, "name": stop.enemy.name, "zone": job.enemy_start, "fighters": written(contract.foes)},
    ]
    if contract.allies:
        friends = {"id": ALLIES, "name": "Friends", "zone": job.start, "allies": [COMPANY]}
        sides.append(friends | {"fighters": written(contract.allies)})
    won = listed(each.name.lower() for each in campaign.advantages) if campaign.advantages else ""
    earned = f"Won on the road: {won}." if won and stop is campaign.last_stop else ""
    scenario = {
        "title": stop.name,
        "rules": rules.id,
        "map": contract.field_name,
        "briefing": "\n\n".join(filter(None, (contract.reason, warning_of(campaign, contract), earned))),
        "round_limit": max(_ROUND_LIMIT, job.objective.rounds or 0),
        "standoff": True,
        "situation": contract.situation,
        "sides": sides,
        "content": writer.content,
    }
    setup = read_scenario(Document(Path(f"campaign-{slug(stop.name)}.yaml"), scenario))
    return replace(setup, deployment=Deployment.IN_TURN) if campaign.deploy else setup


def _entry(member: Member, contract: Contract) -> FighterEntry:
    """An objective names the enemy's captain, so a namesake has to be told apart."""
    namesake = normalized(member.name) == normalized(contract.foes[0].name)
    entry = entry_of(member.person, f"Our {member.name}" if namesake else member.name)
    if not member.epithet:
        return entry
    look = entry.profile.look.model_copy(update={"epithet": member.epithet})
    return replace(entry, profile=entry.profile.model_copy(update={"look": look}))


def fighter_ids(setup: Setup, side: str) -> list[str]:
    """In the order of those fielded, or of the contract's foes."""
    return [each.id for each in setup.entrants if each.side == side and not each.carrying]


def result_of(campaign: Campaign, battle: Battle[Any], log: Sequence[Event]) -> Result:
    contract = campaign.contract
    assert battle.outcome and contract
    foes, fellers, rng = fighter_ids(battle.setup, ENEMY), dict(_fellings(log)), campaign.rng()

    def showing(member: Member, key: str) -> Showing:
        fighter, feller = battle.fighters[key], battle.fighters.get(fellers.get(key, ""))
        return Showing(
            member.id,
            member.person.after(battle, fighter, rng),
            fighter.status,
            dying=not fighter.dead and battle.setup.rules.wear.is_mortal(fighter),
            felled=tuple(place for place, foe in enumerate(foes) if fellers.get(foe) == key),
            felled_by=_called(contract, feller) if feller and feller.side == ENEMY else "",
        )

    company = tuple(map(showing, fielded(campaign), fighter_ids(battle.setup, COMPANY)))
    won = COMPANY in battle.outcome.winners
    standing = any(each.status is Status.FIGHTING for each in company)
    statuses = tuple(battle.fighters[key].status for key in foes)
    return Result(won, company, statuses, battle.round, retreated=standing and not won)


def _called(contract: Contract, foe: Fighter) -> str:
    """By name, or else as "a spearman"."""
    if any(each.name == foe.name for each in contract.foes):
        return foe.name
    kind = foe.profile.name.lower()
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"


def _fellings(log: Sequence[Event]) -> Iterator[tuple[str, str]]:
    """Whoever fell or yielded, with the last to have struck at it."""
    struck: dict[str, str] = {}
    for event in log:
        if event.kind in (Kind.STRIKE, Kind.SHOOT, Kind.CAST) and event.actor and event.target:
            struck[event.target] = event.actor
        elif event.status in (Status.DOWN, Status.DEAD, Status.SURRENDERED) and event.actor in struck:
            yield event.actor, struck[event.actor]
