"""Making skill rolls: plain, opposed and resisted, each with its chance to spend luck."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from game.core.dice import D100
from game.core.events import Kind
from game.core.questions import Flow, Intent, Option, Role, ask, roll
from game.rules.mythras.prices import LUCK
from game.rules.mythras.rolls import FACES, Check, Level, Skill, excess
from game.rules.mythras.state import Fight, Warrior

_KEEP_LUCK = Option("keep-luck", "Let it stand", Intent.PASS, hint="Keep the luck point for later.")
_ODDS_IN_PERIL, _ODDS_OTHERWISE = 0.25, 0.6


@dataclass(frozen=True)
class Stakes:
    """What hangs on a luck question."""

    grave: bool
    """Whether the fighter's part in the fight is at risk, rather than one blow."""


def has_luck(fight: Fight, warrior: Warrior) -> bool:
    return warrior.luck > 0 and warrior.id not in fight.lucky


def spend_luck(fight: Fight, warrior: Warrior, on: str) -> None:
    warrior.luck -= 1
    fight.lucky += (warrior.id,)
    fight.tell(
        Kind.EFFECT, f"{warrior.name} spends luck", f"{on} · {warrior.luck} left", warrior, callout="Luck"
    )


def worth_asking(fight: Fight, warrior: Warrior, chance: float, *, grave: bool) -> bool:
    if fight.table.luck_on_every_roll:
        return True
    return chance >= _ODDS_IN_PERIL if grave else chance >= _ODDS_OTHERWISE and warrior.luck > 1


def offer_luck(
    fight: Fight, warrior: Warrior, news: str, uses: Sequence[Option], *, grave: bool
) -> Flow[Option | None]:
    """The use that is picked for a luck point, if any. The best is first; its value is its chance to help."""
    if not uses or not worth_asking(fight, warrior, round(uses[0].value, 6), grave=grave):
        return None
    options = [*(replace(use, price=LUCK) for use in uses), _KEEP_LUCK]
    prompt = f"{news}. Spend luck? ({warrior.luck} left)"
    choice = yield from ask("luck", warrior, prompt, options, Role.REACTION, context=Stakes(grave))
    return next((use for use in uses if use.id == choice.id), None)


def attempt(
    fight: Fight,
    warrior: Warrior,
    skill: Skill,
    purpose: str,
    *,
    cut: int = 0,
    enough: Callable[[Check], bool] = lambda check: check.succeeded,
    grave: bool = False,
    differential: bool = False,
) -> Flow[Check]:
    """Roll a skill. If the result is not `enough` and another could be, its owner may spend luck.

    In a `differential` roll each level counts, so luck may also swap a success into a critical.
    """
    if not skill.rolled:
        return Check(skill, min(skill.value, 95), cut)
    check = Check(skill, (yield from roll(D100, f"{warrior.name}: {purpose}", warrior)), cut)
    if not has_luck(fight, warrior):
        return check
    swapped = replace(check, die=int(f"{check.die % 100:02}"[::-1]) or 100)
    swap = Option("use-luck:swap", f"Swap the digits to {swapped.die:02}", hint="Sure to work.", value=1.0)
    rolled, uses = f"{check.die:02} vs {skill.value - cut}", []
    if not enough(check):
        news = f"{warrior.name} fails to {purpose}: {rolled}"
        if chance := sum(enough(replace(check, die=die)) for die in FACES) / len(FACES):
            again = Option("use-luck:reroll", "Roll again", hint=f"{chance:.0%} to come good.", value=chance)
            uses = [swap, again] if enough(swapped) else [again]
    elif differential and swapped.level is Level.CRITICAL and check.level is not Level.CRITICAL:
        news, grave = f"{warrior.name} rolls {rolled} to {purpose}", False
        uses = [replace(swap, hint="A critical, which is worth a special effect.")]
    if not uses or not (use := (yield from offer_luck(fight, warrior, news, uses, grave=grave))):
        return check
    if use.id == swap.id:
        spend_luck(fight, warrior, f"{rolled} to {purpose}: the digits are swapped")
        return swapped
    spend_luck(fight, warrior, f"{rolled} to {purpose}: rolled again")
    return replace(check, die=(yield from roll(D100, f"{warrior.name}: {purpose}, again", warrior)))


def report(fight: Fight, warrior: Warrior, check: Check, text: str, against: Check | None = None) -> None:
    shown = check.shown_against(against)
    fight.tell(Kind.NOTE, f"{warrior.name} {text}", account(check, against), warrior, roll=shown)


def account(check: Check, against: Check | None = None) -> str:
    """A roll as the log shows it, with the roll that it had to beat."""
    if not (against and against.succeeded):
        return str(check)
    text = f"{check} · opposing a {against.level} on {against.die:02}"
    if check.level is against.level:
        text += f", and the higher {'skill' if check.die == against.die else 'roll'} wins"
    return text


def passes(fight: Fight, warrior: Warrior, skill: Skill, purpose: str, *, grave: bool = False) -> Flow[bool]:
    """A plain roll. `purpose` completes "tries to ..."."""
    return resists(fight, warrior, skill, None, purpose, grave=grave)


def resists(
    fight: Fight, warrior: Warrior, skill: Skill, against: Check | None, purpose: str, *, grave: bool = False
) -> Flow[bool]:
    """Only the victim rolls; the roll that it opposes stands as it fell."""
    check = yield from attempt(
        fight,
        warrior,
        skill,
        purpose,
        cut=resisting_cut(against),
        enough=lambda c: c.withstands(against),
        grave=grave,
    )
    held = check.withstands(against)
    report(fight, warrior, check, f"{'manages' if held else 'fails'} to {purpose}", against)
    return held


def resisting_cut(against: Check | None) -> int:
    """A roll that stands is not graded afresh, but a skill over 100 behind it weighs on the resister."""
    return excess(against.skill.value) if against else 0


def opposed(
    fight: Fight, actor: Warrior, skill: Skill, purpose: str, rival: Warrior, rival_skill: Skill
) -> Flow[tuple[Check, Check]]:
    """Both roll. The actor has its way only if its check `beats` the other."""
    cut = excess(skill.value, rival_skill.value)
    mine = yield from attempt(fight, actor, skill, purpose, cut=cut)
    report(fight, actor, mine, f"tries to {purpose}")
    theirs = yield from attempt(
        fight, rival, rival_skill, f"stop {actor.name}", cut=cut, enough=lambda c: not mine.beats(c)
    )
    if mine.beats(theirs):
        outcome = f"fails to stop {actor.name}"
    else:
        outcome = f"stops {actor.name}" if theirs.succeeded else "fails too, so nothing changes"
    report(fight, rival, theirs, outcome, mine)
    return mine, theirs
