"""Making skill rolls: plain, opposed and resisted, each with its chance to spend luck."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from game.core.dice import D100
from game.core.events import Kind
from game.core.needs import Target
from game.core.questions import Flow, Option, roll
from game.rules.mythras.play.luck import Gamble, has_luck, offer_luck, reroll, spend_luck
from game.rules.mythras.play.rolls import FACES, Check, Level, Skill, excess
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter


def attempt(
    battle: Battle,
    fighter: Fighter,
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
    check = yield from _rolled(battle, fighter, skill, purpose, cut, enough, grave, differential)
    if check.level is Level.FUMBLE and skill.name not in fighter.fumbled:
        fighter.fumbled += (skill.name,)
    return check


def _rolled(
    battle: Battle,
    fighter: Fighter,
    skill: Skill,
    purpose: str,
    cut: int,
    enough: Callable[[Check], bool],
    grave: bool,
    differential: bool,
) -> Flow[Check]:
    target = target_of(skill, cut, lambda check: enough(check) and (check.succeeded or not differential))
    check = Check(skill, (yield from roll(D100, f"{fighter.name}: {purpose}", fighter, target)), cut)
    fighter.ease = 0
    if not has_luck(battle, fighter):
        return check
    swapped = replace(check, die=int(f"{check.die % 100:02}"[::-1]) or 100)
    swap = Option(
        "use-luck:swap", f"Swap the digits to {swapped.die:02}", hint="Sure to work.", payload=Gamble(1.0)
    )
    rolled, uses = f"{check.die:02} vs {skill.value - cut}", []
    if not enough(check):
        beaten = " succeeds, but the opposing roll is better" if check.succeeded else ""
        news = f"{fighter.name} fails to {purpose}: {rolled}{beaten}"
        if chance := sum(enough(replace(check, die=die)) for die in FACES) / len(FACES):
            lower = sum(p for level, p in skill.odds(cut).items() if level < check.level)
            fear = "a fumble" if check.level is Level.FAILURE else "a lower level of success"
            again = reroll("reroll", "Roll again", Gamble(chance, lower * differential), "to come good", fear)
            uses = [swap, again] if enough(swapped) else [again]
    elif differential and swapped.level is Level.CRITICAL and check.level is not Level.CRITICAL:
        news, grave = f"{fighter.name} rolls {rolled} to {purpose}", False
        uses = [replace(swap, hint="A critical, which is worth a special effect.")]
    if not uses or not (use := (yield from offer_luck(battle, fighter, news, uses, grave=grave))):
        return check
    if use.id == swap.id:
        spend_luck(battle, fighter, f"{rolled} to {purpose}: the digits are swapped")
        return swapped
    spend_luck(battle, fighter, f"{rolled} to {purpose}: rolled again")
    return replace(check, die=(yield from roll(D100, f"{fighter.name}: {purpose}, again", fighter, target)))


def target_of(
    skill: Skill, cut: int, enough: Callable[[Check], bool] = lambda check: check.succeeded
) -> Target:
    return Target(
        lambda die: enough(Check(skill, die, cut)),
        lambda die: skill.level(die, cut) is Level.CRITICAL,
        tells_of_foe=cut > excess(skill.value),
    )


def report(battle: Battle, fighter: Fighter, check: Check, text: str, against: Check | None = None) -> None:
    shown = check.shown_against(against)
    news = f"{fighter.name} {text}{why_it_failed(check, against)}"
    battle.tell(Kind.NOTE, news, account(check, against), fighter, roll=shown)


def why_it_failed(check: Check, against: Check | None = None) -> str:
    """The end of a log line, for a roll that fails although it is within the fighter's skill."""
    skill, die = check.skill, f"{check.die:02}"
    if not skill.rolled:
        return ""
    if check.succeeded:
        if not (against and against.beats(check)):
            return ""
        if against.level > check.level:
            return f": {die} succeeds, but the opposing {against.die:02} is a critical"
        if against.die == check.die:
            return f": both succeed on {die}, and the higher skill wins"
        return f": {die} succeeds, but so does the opposing {against.die:02}, and the higher roll wins"
    if check.die <= skill.value - check.cut:
        return ": 96 and over always fails"
    if check.die <= skill.value:
        return f": a skill over 100 in the contest takes {check.cut} off everyone’s"
    if check.die <= skill.base and skill.reasons:
        return f": skill {skill.base} is cut to {skill.value} ({', '.join(skill.reasons)})"
    return ""


def account(check: Check, against: Check | None = None) -> str:
    """A roll as the log shows it, with the roll that it had to beat."""
    if not (against and against.succeeded):
        return str(check)
    text = f"{check} · opposing a {against.level} on {against.die:02}"
    if check.level is against.level and not against.beats(check):
        text += f", and the higher {'skill' if check.die == against.die else 'roll'} wins"
    return text


def passes(
    battle: Battle, fighter: Fighter, skill: Skill, purpose: str, *, grave: bool = False
) -> Flow[bool]:
    """A plain roll. `purpose` completes "tries to ..."."""
    return resists(battle, fighter, skill, None, purpose, grave=grave)


def resists(
    battle: Battle,
    fighter: Fighter,
    skill: Skill,
    against: Check | None,
    purpose: str,
    *,
    grave: bool = False,
) -> Flow[bool]:
    """Only the victim rolls; the roll that it opposes stands as it fell."""
    check = yield from attempt(
        battle,
        fighter,
        skill,
        purpose,
        cut=resisting_cut(against),
        enough=lambda c: c.withstands(against),
        grave=grave,
    )
    held = check.withstands(against)
    report(battle, fighter, check, f"{'manages' if held else 'fails'} to {purpose}", against)
    return held


def resisting_cut(against: Check | None) -> int:
    """A roll that stands is not graded afresh, but a skill over 100 behind it weighs on the resister."""
    return excess(against.skill.value) if against else 0


def opposed(
    battle: Battle, actor: Fighter, skill: Skill, purpose: str, rival: Fighter, rival_skill: Skill
) -> Flow[tuple[Check, Check]]:
    """Both roll. The actor has its way only if its check `beats` the other."""
    cut = excess(skill.value, rival_skill.value)
    mine = yield from attempt(battle, actor, skill, purpose, cut=cut)
    report(battle, actor, mine, f"tries to {purpose}")
    theirs = yield from attempt(
        battle, rival, rival_skill, f"stop {actor.name}", cut=cut, enough=lambda c: not mine.beats(c)
    )
    if mine.beats(theirs):
        outcome = f"fails to stop {actor.name}"
    else:
        outcome = f"stops {actor.name}" if theirs.succeeded else "fails too, so nothing changes"
    report(battle, rival, theirs, outcome, mine)
    return mine, theirs
