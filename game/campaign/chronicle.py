"""The company's story, told from what happened."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from game.campaign.battles import Result
from game.campaign.state import Campaign, Combatant, Contract, Member, Standing, capitalised
from game.core.display.view import Injury
from game.core.fighter import Status
from game.rules.common.wording import counted, listed

_NUMBERS = (
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)
_MEETINGS = (
    "At {place}, {ours} of the company met {captain} and {theirs} more.",
    "{captain} was waiting at {place} with {theirs} more, and the company had {ours} to put in the line.",
    "They came to {place} {ours} strong, and found {captain} there with {theirs} more.",
)
_QUICK, _LONG = 3, 8
"""Rounds."""


def in_words(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def grouped(band: Sequence[Combatant]) -> list[tuple[Combatant, int]]:
    """Each kind, with how many there are of it."""
    return list(Counter(band).items())


def battle_story(campaign: Campaign, contract: Contract, result: Result) -> str:
    if not result.company:
        return f"Nobody was fit to face {contract.foes[0].name}, and the contract was forfeit."
    meeting = _MEETINGS[len(campaign.battles) % len(_MEETINGS)].format(
        place=campaign.stops[contract.stop].name,
        ours=in_words(len(result.company)),
        captain=contract.foes[0].name,
        theirs=in_words(len(contract.foes) - 1),
    )
    return " ".join(map(capitalised, [meeting, *_deeds(campaign, contract, result), _ending(result)]))


def _deeds(campaign: Campaign, contract: Contract, result: Result) -> Iterator[str]:
    names = {each.member: campaign.member(each.member).name for each in result.company}
    best = max(result.company, key=lambda each: len(each.felled))
    if len(best.felled) > 1:
        yield f"{names[best.member]} accounted for {in_words(len(best.felled))}."
    if victor := next((each for each in result.company if 0 in each.felled), None):
        captain, name = contract.foes[0].name, names[victor.member]
        verb = {Status.SURRENDERED: "yielded to", Status.DEAD: "died at the hand of"}.get(
            result.foes[0], "fell to"
        )
        yield f"{captain} {verb} {name}."
    wounds: list[str] = []
    for showing in (each for each in result.company if each.status is not Status.DEAD):
        had = [(hurt.part, hurt.injury) for hurt in campaign.member(showing.member).person.hurts]
        bad = [
            h for h in showing.person.hurts if h.injury is not Injury.LIGHT and (h.part, h.injury) not in had
        ]
        if bad:
            part = max(bad, key=lambda hurt: hurt.days).part.replace("-", " ")
            wounds.append(f"{names[showing.member]}{'' if wounds else ' was badly hurt'} in the {part}")
    if wounds:
        yield f"{listed(wounds)}."


def _ending(result: Result) -> str:
    standing = sum(each.status in (Status.FIGHTING, Status.FLED) for each in result.company)
    if not result.won:
        return "The retreat was sounded." if result.retreated else "The line broke, and the day was lost."
    if standing * 2 <= len(result.company):
        return f"They won, with {in_words(standing)} still standing."
    if 0 < result.rounds <= _QUICK:
        return "It was won before the baggage had caught up."
    return (
        "It was long, slow work, but the day was theirs." if result.rounds >= _LONG else "The day was theirs."
    )


def _service(member: Member) -> str:
    return f"{member.calling.lower()}, {counted(member.battles, 'battle')}, {member.felled} felled"


def as_markdown(campaign: Campaign) -> str:
    lines = [f"# {campaign.name}", "", f"*A chronicle of the road through {campaign.region}*"]
    for day, passages in groupby(campaign.chronicle, key=lambda passage: passage.day):
        lines += ["", f"**Day {day}.** {' '.join(passage.text for passage in passages)}"]
    if dead := [each for each in campaign.departed if each.status is Standing.DEAD]:
        lines += ["", "## The roll of the dead", ""]
        lines += [
            f"- **{each.member.title}**, {_service(each.member)}:"
            f" {each.how}, on day {each.day}. {each.member.story}"
            for each in dead
        ]
    lines += ["", "## The company", ""]
    lines += [f"- **{each.title}**, {_service(each)}. {each.story}" for each in campaign.members]
    return "\n".join(lines) + "\n"
