"""What a manoeuvre, a withdrawal or a change of fighter is worth, by the blows that it sets up or avoids."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.core.dice import D12
from game.core.questions import Option
from game.core.storage import clone
from game.core.tactics import Appraisal
from game.rules.beldora.odds import best_way, worth
from game.rules.beldora.play import effort, rounds
from game.rules.beldora.play.damage import CRIPPLING_FALL, knock_down
from game.rules.beldora.play.manoeuvres import DISARM, FEINT, SHOVE, TRIP, OpposedRoll, manoeuvres_against
from game.rules.beldora.play.modifiers import Manner, PossibleAttack, possible_attack
from game.rules.beldora.play.movement import half_move
from game.rules.beldora.play.reach import hazard_at, threat_range, threatens, threats_to
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.movement import push_cells
from game.rules.common.tactics import FREE_GAIN, as_seen

_FOLLOWED_UP = 0.75
"""The share of a side's blows that still come, since the foe may fall first or a better mark turn up."""
_AFTER_A_WALK = 0.4
"""The same for a friend who must walk over first."""
_HARD_LANDING = 0.15
"""An injury roll on a bare part, for each level of a fall or for a hazard. Armour takes half of that."""
_LEFT_LYING = 0.4
"""The chance that a foe in motion, who must move on before it can stoop, goes a turn without its weapon."""
_BLOWS_A_TURN = 2
_WORTH_A_SWITCH = 0.01


def blow(battle: Battle, attacker: Fighter, target: Fighter) -> float:
    """The worth of one attack with the weapon in hand, from where the two stand."""
    possible = possible_attack(battle, attacker, target, [attacker.wielded])
    return worth(best_way(battle, possible)) if possible else 0.0


def _blows_left(fighter: Fighter) -> int:
    return 0 if fighter.broken else fighter.actions + len(effort.exertions(fighter, furious=False))


def _blow_on_arrival(battle: Battle, attacker: Fighter, target: Fighter) -> float:
    """The same wherever the two stand, for one who can close the gap."""
    return worth(best_way(battle, PossibleAttack(attacker, target, (attacker.wielded,), Manner.TARGETED)))


def _gains(battle: Battle, after: Battle, foe: Fighter, spender: Fighter) -> list[float]:
    """For each blow that the side can still strike at the foe, how much better it is `after`."""
    gains, victim = [], after.fighters[foe.id]
    for friend in rounds.waiting(battle):
        if not battle.hostile(friend, foe) or (blows := _blows_left(friend) - (friend is spender)) <= 0:
            continue
        twin, before = after.fighters[friend.id], blow(battle, friend, foe)
        if before and (then := blow(after, twin, victim)):
            gains += [then - before] * blows
        elif _can_close(after, twin, victim):
            gain = _blow_on_arrival(after, twin, victim) - (before or _blow_on_arrival(battle, friend, foe))
            gains += [gain * _AFTER_A_WALK] * blows
        else:
            gains += [-before] * blows
    return gains


def _can_close(battle: Battle, fighter: Fighter, foe: Fighter) -> bool:
    reach = threat_range(fighter)
    return bool(reach) and not fighter.prone and battle.gap(fighter, foe) <= reach + fighter.movement


def _spared(battle: Battle, after: Battle, foe: Fighter, fighter: Fighter) -> float:
    """In the foe's own turn: how much less its blows do, unless it has the Movement to put things right."""
    victim, reactor = after.fighters[foe.id], after.fighters[fighter.id]
    mending = half_move(victim).amount * (victim.prone + (victim.wielded.weapon != foe.wielded.weapon))
    if not battle.acts(foe) or victim.movement >= max(1, mending):
        return 0.0
    return _blows_left(foe) * (blow(battle, foe, fighter) - blow(after, victim, reactor))


def _land(after: Battle, pusher: Fighter, foe: Fighter) -> float:
    """Put the foe in the worst place that a shove could, and give the harm of that."""
    board, cells = after.board, push_cells(after, pusher, foe)
    cell = min(cells, key=lambda each: (board[each].elevation, not board[each].hazard))
    drop = 0 if foe.flying else board[foe.cell].elevation - board[cell].elevation
    after.place(foe, cell)
    if drop >= CRIPPLING_FALL:
        return 1.0
    if drop:
        knock_down(after, foe)
    bare = sum(part.faces for part in foe.parts if not foe.armor[part.id]) / D12.sides
    # A hazard strikes again as the round ends, unless the foe has a turn before that.
    burns = bool(hazard_at(after, foe, cell)) * (1 + (after.turn == after.sides[-1] != foe.side))
    return _HARD_LANDING * (1 + bare) / 2 * (drop + burns)


def manoeuvre_worth(battle: Battle, contest: OpposedRoll) -> float:
    """By the harm that it does, the blows that it sets up and those that it spoils."""
    manoeuvre, fighter, foe = contest.manoeuvre, contest.fighter, contest.foe
    if manoeuvre is FEINT and not battle.acts(fighter):
        return 0.0
    after, harm = as_seen(battle, fighter), 0.0
    victim = after.fighters[foe.id]
    if manoeuvre is SHOVE:
        harm = _land(after, after.fighters[fighter.id], victim)
    elif manoeuvre is TRIP:
        knock_down(after, victim)
    elif manoeuvre is DISARM:
        victim.wielded.dropped_at = victim.cell
    victim.off_guard |= manoeuvre is FEINT
    if harm >= 1:
        return contest.chance
    if manoeuvre is DISARM and foe.motion and not battle.acts(foe):
        lost = blow(battle, foe, fighter) - blow(after, victim, after.fighters[fighter.id])
        harm = _LEFT_LYING * _BLOWS_A_TURN * max(0.0, lost)
    if not battle.acts(fighter):
        return contest.chance * (harm + _spared(battle, after, foe, fighter))
    gains = _gains(battle, after, foe, fighter)
    set_up = max(gains, default=0.0) if manoeuvre is FEINT else _FOLLOWED_UP * sum(gains)
    return contest.chance * (harm + set_up)


def _purpose(battle: Battle, contest: OpposedRoll) -> str:
    if contest.manoeuvre is SHOVE:
        return "into a worse place"
    if contest.manoeuvre is DISARM:
        return "who then can neither parry nor strike with the weapon"
    return "and the next blows land better" if battle.acts(contest.fighter) else "and spoil the attack"


def manoeuvres(battle: Battle, options: Sequence[Option]) -> Iterator[Appraisal]:
    for option in options:
        contest = option.payload
        if isinstance(contest, OpposedRoll) and (gain := manoeuvre_worth(battle, contest)) > 0:
            reason = f"{contest.chance:.0%} to {option.verb} {contest.foe.name}, {_purpose(battle, contest)}."
            yield Appraisal(option, gain, reason, option.target)


def switches(battle: Battle, fighter: Fighter, options: Sequence[Option]) -> Iterator[Appraisal]:
    """Let an ally go first whose manoeuvre sets up this fighter's blow, or whose blow draws the defence."""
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
    if better:
        return f"Let {ally.name} set {foe.name} up first, and then strike."
    if _opening(battle, fighter, foe) <= 0 and _draws_the_defence(battle, ally, fighter, foe):
        return f"Let {ally.name} draw {foe.name}’s last defence, and then strike where there is none."
    return ""


def _draws_the_defence(battle: Battle, ally: Fighter, fighter: Fighter, foe: Fighter) -> bool:
    """Whether the foe has one defence left, and it is better spent on the ally's blow than on this one."""
    if not effort.alert(foe) or foe.reactions + foe.has_exert != 1:
        return False
    after = clone(battle)
    bare = after.fighters[foe.id]
    bare.reactions, bare.has_exert = 0, False

    def gain_by_following(first: Fighter, second: Fighter) -> float:
        opener = possible_attack(battle, first, foe, [first.wielded])
        hit = best_way(battle, opener).to_hit if opener else None
        draws = hit.stopped + hit.plain + hit.critical if hit else 0.0
        return draws * (blow(after, after.fighters[second.id], bare) - blow(battle, second, foe))

    return gain_by_following(ally, fighter) > gain_by_following(fighter, ally) + _WORTH_A_SWITCH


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
