"""What a manoeuvre, a withdrawal or a change of fighter is worth, by the blows that it sets up or avoids."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.core.questions import Option
from game.core.storage import clone
from game.core.tactics import Appraisal
from game.rules.beldora.odds import best_way, worth
from game.rules.beldora.play import effort, rounds
from game.rules.beldora.play.damage import CRIPPLING_FALL, knock_down
from game.rules.beldora.play.manoeuvres import DISARM, FEINT, SHOVE, TRIP, OpposedRoll, manoeuvres_against
from game.rules.beldora.play.modifiers import possible_attack
from game.rules.beldora.play.reach import hazard_at, threatens, threats_to
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.movement import push_cells
from game.rules.common.tactics import FREE_GAIN

_FOLLOWED_UP = 0.75
"""The share of a side's blows that still come, since the foe may fall first or a better mark turn up."""
_HARD_LANDING = 0.15
"""The injury roll of a short fall or of a hazard."""


def blow(battle: Battle, attacker: Fighter, target: Fighter) -> float:
    """The worth of one attack with the weapon in hand, from where the two stand."""
    possible = possible_attack(battle, attacker, target, [attacker.wielded])
    return worth(best_way(battle, possible)) if possible else 0.0


def _blows_left(fighter: Fighter) -> int:
    return 0 if fighter.broken else fighter.actions + len(effort.exertions(fighter, furious=False))


def _gains(battle: Battle, after: Battle, foe: Fighter, spender: Fighter) -> list[float]:
    """For each blow that the side can still strike at the foe, how much better it is `after`."""
    gains = []
    for friend in rounds.waiting(battle):
        if battle.hostile(friend, foe) and (blows := _blows_left(friend) - (friend is spender)) > 0:
            gain = blow(after, after.fighters[friend.id], after.fighters[foe.id]) - blow(battle, friend, foe)
            gains += [gain] * blows
    return gains


def _landing(battle: Battle, pusher: Fighter, foe: Fighter) -> float:
    """The harm of the worst place that a shove could put the foe in."""
    cells = push_cells(battle, pusher, foe)
    drop = (
        0 if foe.flying else battle.board[foe.cell].elevation - min(battle.board[c].elevation for c in cells)
    )
    if drop >= CRIPPLING_FALL:
        return 1.0
    return _HARD_LANDING * (drop or any(hazard_at(battle, foe, cell) for cell in cells))


def manoeuvre_worth(battle: Battle, contest: OpposedRoll) -> float:
    manoeuvre, fighter, foe = contest.manoeuvre, contest.fighter, contest.foe
    if manoeuvre is SHOVE:
        return contest.chance * _landing(battle, fighter, foe)
    if not battle.acts(fighter):
        return 0.0
    after = clone(battle)
    victim = after.fighters[foe.id]
    if manoeuvre is TRIP:
        knock_down(after, victim)
    elif manoeuvre is DISARM:
        victim.wielded.dropped_at = victim.cell
    victim.off_guard |= manoeuvre is FEINT
    gains = _gains(battle, after, foe, fighter)
    return contest.chance * (max(gains, default=0.0) if manoeuvre is FEINT else _FOLLOWED_UP * sum(gains))


def manoeuvres(battle: Battle, options: Sequence[Option]) -> Iterator[Appraisal]:
    for option in options:
        contest = option.payload
        if isinstance(contest, OpposedRoll) and (gain := manoeuvre_worth(battle, contest)) > 0:
            pays = "for a hard landing" if contest.manoeuvre is SHOVE else "and the next blows land better"
            reason = f"{contest.chance:.0%} to {option.verb} {contest.foe.name}, {pays}."
            yield Appraisal(option, gain, reason, option.target)


def switches(battle: Battle, fighter: Fighter, options: Sequence[Option]) -> Iterator[Appraisal]:
    """Let an ally go first whose manoeuvre would set up this fighter's blow, or who makes more of a feint."""
    if battle.idle_switches or not _blows_left(fighter):
        return
    foes = [foe for foe in battle.opponents(fighter) if threatens(battle, fighter, foe)]
    for option in options:
        ally = battle.fighters[str(option.target)]
        for foe in foes if _blows_left(ally) and not ally.owes_move else ():
            if threatens(battle, ally, foe) and (reason := _why_first(battle, ally, fighter, foe)):
                yield Appraisal(option, FREE_GAIN, reason, foe.id)


def _why_first(battle: Battle, ally: Fighter, fighter: Fighter, foe: Fighter) -> str:
    if foe.off_guard:
        harder = blow(battle, ally, foe) > blow(battle, fighter, foe)
        return f"{ally.name} can make more of {foe.name}’s dropped guard." * harder
    theirs = _opening(battle, ally, foe)
    better = theirs > 0 and theirs > _opening(battle, fighter, foe)
    return f"Let {ally.name} set {foe.name} up first, and then strike." * better


def _opening(battle: Battle, fighter: Fighter, foe: Fighter) -> float:
    """By how much its best manoeuvre beats its own blow."""
    contests = (option.payload for option in manoeuvres_against(battle, fighter, foe))
    return max((manoeuvre_worth(battle, each) for each in contests), default=0.0) - blow(battle, fighter, foe)


def withdrawal(battle: Battle, archer: Fighter, option: Option) -> Iterator[Appraisal]:
    """It spares an archer the blows of foes who cannot follow without leaving a friend's threat range."""
    foes = threats_to(battle, archer)
    pinned = all(any(each is not archer for each in threats_to(battle, foe)) for foe in foes)
    if archer.wielded.weapon.ranged and pinned:
        spared = sum(blow(battle, foe, archer) for foe in foes)
        yield Appraisal(option, spared, "A friend holds the foe, so step clear and shoot unhindered.")
