"""Rules of thumb for every question."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.core.questions import ACTION, Intent, Option, Question
from game.rules.beldora.content import Skill
from game.rules.beldora.odds import attack_behind, best_way, worth
from game.rules.beldora.play.attack import DAMAGE_TYPE, OPPORTUNITY_ATTACK, PART, Response
from game.rules.beldora.play.attack_actions import AIM
from game.rules.beldora.play.chances import AttackChances, least_worth_trying
from game.rules.beldora.play.defense import DEFEND, SIDESTEP, Defense, Hit
from game.rules.beldora.play.effort import RAGE
from game.rules.beldora.play.healing import DOUSE, MEDICINE, POTION
from game.rules.beldora.play.magic import CAST, SUSTAIN, Blessing, Casting
from game.rules.beldora.play.motion import (
    DASH_AWAY_TO,
    DASH_TO,
    HELD_ACTION,
    SPRINT_TO,
    TUMBLE_TO,
    WITHDRAW_TO,
)
from game.rules.beldora.play.movement import MOUNT, MOVE, PICK_UP, STAND
from game.rules.beldora.play.reach import threat_range, threats_to
from game.rules.beldora.play.speech import RALLY, WARN
from game.rules.beldora.play.surrender import FLEE, SURRENDER
from game.rules.beldora.play.turns import STAY_IN_MOTION, WHO_ACTS
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.handlers import Handlers
from game.rules.common.movement import PUSH, step_toward
from game.rules.common.zones import cells_in_reach

_HURT, _STEADY_MORALE = 0.5, 5

_suggestions = Handlers[Battle, Fighter, Option]()


def suggest(battle: Battle, question: Question) -> Option:
    if WHO_ACTS.matches(question):
        picks = [option for option in question.options if option.target]
        return min(picks, key=lambda option: _urgency(battle, battle.fighters[str(option.target)]))
    if PART.matches(question) or DAMAGE_TYPE.matches(question):
        return max(question.options, key=lambda option: worth(best_way(battle, option.payload)))
    return _suggestions(battle, question) or question.options[0]


@_suggestions.on(OPPORTUNITY_ATTACK)
@_suggestions.on(HELD_ACTION)
def _strike(battle: Battle, _: Fighter, question: Question[Response | None]) -> Option:
    return question.first(Intent.ATTACK) or question.options[-1]


@_suggestions.on(DEFEND)
def _likeliest_defense(battle: Battle, _: Fighter, question: Question[Defense | None, Hit]) -> Option:
    hit = question.context
    chances = [(hit.chance_to_stop(each.payload), each) for each in question.options if each.payload]
    chance, best = max(chances, key=lambda pair: pair[0])
    return best if chance >= least_worth_trying(battle, hit.attack.target) else question.options[-1]


@_suggestions.on(SIDESTEP)
def _safest_step(battle: Battle, fighter: Fighter, question: Question[None]) -> Option:
    def merit(option: Option) -> tuple[bool, int, int]:
        ground = battle.board[option.cell or fighter.cell]
        return not ground.hazard, ground.elevation, _nearest(battle, fighter, option)

    return max(reversed(question.options), key=merit)


@_suggestions.on(PUSH)
def _hardest_landing(battle: Battle, _: Fighter, question: Question[None, str]) -> Option:
    grounds = {option.id: battle.board[option.cell] for option in question.options if option.cell}
    return min(question.options, key=lambda each: (grounds[each.id].elevation, not grounds[each.id].hazard))


@_suggestions.on(WITHDRAW_TO)
@_suggestions.on(TUMBLE_TO)
@_suggestions.on(DASH_AWAY_TO)
def _away(battle: Battle, fighter: Fighter, question: Question) -> Option:
    return max(question.options, key=lambda option: _nearest(battle, fighter, option))


@_suggestions.on(DASH_TO)
@_suggestions.on(SPRINT_TO)
def _run(battle: Battle, fighter: Fighter, question: Question[None, None]) -> Option:
    if fighter.broken:
        return _away(battle, fighter, question)
    return _toward_foes(battle, fighter, question.options)


def _nearest(battle: Battle, fighter: Fighter, option: Option | None = None) -> int:
    at = option.cell if option else None
    return min((battle.gap(fighter, foe, at) for foe in battle.opponents(fighter)), default=0)


def _urgency(battle: Battle, fighter: Fighter) -> tuple[bool, int]:
    """Those nearest the foe go first, which clears the way; the broken go last, in case of a rally."""
    return fighter.broken, _nearest(battle, fighter)


def _toward_foes(battle: Battle, fighter: Fighter, moves: Sequence[Option]) -> Option:
    reach = max(1, threat_range(fighter))
    ends = [cell for foe in battle.opponents(fighter) for cell in cells_in_reach(battle, foe, reach)]
    return step_toward(battle.board, ends, moves) or moves[0]


@_suggestions.on(ACTION)
def _action(battle: Battle, fighter: Fighter, question: Question) -> Option:
    walks, deeds = MOVE.among(question.options), [each for each in question.options if not MOVE.matches(each)]
    engaged = bool(threats_to(battle, fighter))
    if fighter.broken:
        edges = [each for each in walks if each.cell and battle.board.on_edge(each.cell) and not engaged]
        if way_out := FLEE.among(deeds) or edges or SURRENDER.among(deeds):
            return way_out[0]
        return step_toward(battle.board, battle.board.edge_cells(), walks) or question.options[0]
    if urgent := [*_care(battle, fighter, deeds, engaged), *STAND.among(deeds)]:
        return urgent[0]
    if attacks := [(attack_worth(odds), each) for each in deeds if (odds := attack_behind(battle, each))]:
        return max(attacks, key=lambda pair: pair[0])[1]
    if not engaged and (aims := AIM.among(deeds)):
        return min(aims, key=lambda each: battle.gap(fighter, battle.fighters[str(each.target)]))
    if dropped := PICK_UP.among(deeds):
        return dropped[0]
    gap, reach = _nearest(battle, fighter), threat_range(fighter)
    if walks and fighter.owes_move:
        return min(walks, key=lambda each: abs(_nearest(battle, fighter, each) - max(1, reach)))
    if gap > max(1, reach) and any(_nearest(battle, fighter, each) < gap for each in walks):
        return _toward_foes(battle, fighter, walks)
    running = STAY_IN_MOTION.among(deeds) if reach and not fighter.movement and not engaged else []
    return running[0] if running else question.first(Intent.PASS) or question.options[0]


def attack_worth(chances: AttackChances) -> float:
    """A mount counts for half."""
    return worth(chances) / (1 + chances.declared.attack.target.steed)


def _care(battle: Battle, fighter: Fighter, deeds: Sequence[Option], engaged: bool) -> Iterator[Option]:
    """Whatever is worth more than an attack just now, the most pressing first."""
    yield from DOUSE.among(deeds)
    yield from WARN.among(deeds) if fighter.may_speak else ()
    yield from (each for each in RALLY.among(deeds) if each.payload.broken and not each.payload.steed)
    if engaged:
        steady = fighter.actions and not fighter.shield_up and fighter.morale >= _STEADY_MORALE
        yield from RAGE.among(deeds) if steady and threat_range(fighter) else ()
        return
    yield from (each for each in POTION.among(deeds) if each.payload.health < _HURT)
    yield from (each for each in MEDICINE.among(deeds) if each.payload.death_round or each.payload.bleed > 1)
    yield from MOUNT.among(deeds) if fighter.rating(Skill.RIDING) else ()
    yield from (each for each in CAST.among(deeds) if _blesses_well(battle, fighter, each.payload))
    if fighter.warding and fighter.actions and threats_to(battle, battle.fighters[fighter.warding]):
        yield from SUSTAIN.among(deeds)


def _blesses_well(battle: Battle, caster: Fighter, casting: Casting) -> bool:
    if not isinstance(casting, Blessing) or not caster.actions:
        return False
    if casting.spell.healing:
        return casting.ally.health < _HURT
    return not caster.warding and bool(threats_to(battle, casting.ally))
