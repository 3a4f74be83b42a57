"""Rules of thumb for every question."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.questions import Intent, Option, Question
from game.rules.beldora.content import Skill
from game.rules.beldora.odds import plan_behind
from game.rules.beldora.play.magic import Blessing
from game.rules.beldora.play.reach import threat_range, threats_to
from game.rules.beldora.state import Battle, Fighter

_HURT, _STEADY_MORALE = 0.5, 5


def suggest(battle: Battle, question: Question) -> Option:
    """A reaction or a detail brings its own advice as the question's context."""
    options = question.options
    if isinstance(question.context, Option):
        return question.context
    if question.fighter is None:
        picks = [option for option in options if option.target]
        return min(picks, key=lambda option: _urgency(battle, battle.fighters[str(option.target)]))
    fighter = battle.fighters[question.fighter]
    if question.kind == "action":
        return _action(battle, fighter, question)
    if question.kind in ("dash", "sprint"):
        return _away(battle, fighter, options) if fighter.broken else _toward(battle, fighter, options)
    if question.kind in ("withdraw", "tumble", "dash-away"):
        return _away(battle, fighter, options)
    if question.kind == "push":
        grounds = {option.id: battle.board[option.cell] for option in options if option.cell}
        return min(options, key=lambda option: (grounds[option.id].elevation, not grounds[option.id].hazard))
    return options[0]


def _nearest(battle: Battle, fighter: Fighter, option: Option | None = None) -> int:
    at = option.cell if option else None
    return min((battle.gap(fighter, foe, at) for foe in battle.opponents(fighter)), default=0)


def _urgency(battle: Battle, fighter: Fighter) -> tuple[bool, int]:
    """Those nearest the foe go first, which clears the way; the broken go last, in case of a rally."""
    return fighter.broken, _nearest(battle, fighter)


def _toward(battle: Battle, fighter: Fighter, options: Sequence[Option]) -> Option:
    reach = max(1, threat_range(fighter))
    return min(options, key=lambda option: abs(_nearest(battle, fighter, option) - reach))


def _away(battle: Battle, fighter: Fighter, options: Sequence[Option]) -> Option:
    return max(options, key=lambda option: _nearest(battle, fighter, option))


def _action(battle: Battle, fighter: Fighter, question: Question) -> Option:
    offered: dict[str, list[Option]] = {}
    for option in question.options:
        offered.setdefault(option.verb, []).append(option)
    walks, engaged = offered.get("move", []), bool(threats_to(battle, fighter))
    if fighter.broken:
        edges = [each for each in walks if each.cell and battle.board.on_edge(each.cell) and not engaged]
        return (offered.get("flee") or edges or offered.get("surrender") or question.options)[0]
    if care := _care(battle, fighter, offered, engaged):
        return care
    if "stand" in offered:
        return offered["stand"][0]
    if attack := _best_attack(battle, question):
        return attack
    if "aim" in offered and not engaged:
        return min(offered["aim"], key=lambda each: battle.gap(fighter, battle.fighters[str(each.target)]))
    if "pick-up" in offered:
        return offered["pick-up"][0]
    if walks and (fighter.owes_move or _nearest(battle, fighter) > max(1, threat_range(fighter))):
        closer = _toward(battle, fighter, walks)
        if fighter.owes_move or _nearest(battle, fighter, closer) < _nearest(battle, fighter):
            return closer
    if "stay-in-motion" in offered and not fighter.movement and not engaged and threat_range(fighter):
        return offered["stay-in-motion"][0]
    return question.first(Intent.PASS) or question.options[0]


def _best_attack(battle: Battle, question: Question) -> Option | None:
    plans = [(plan_behind(battle, each), each) for each in question.options if each.intent is Intent.ATTACK]
    worths = [(plan.worth / (1 + plan.attack.target.steed), option) for plan, option in plans if plan]
    return max(worths, key=lambda pair: pair[0])[1] if worths else None


def _care(battle: Battle, fighter: Fighter, offered: dict[str, list[Option]], engaged: bool) -> Option | None:
    """Whatever is worth more than an attack just now."""
    fresh = fighter.actions > 0
    worthwhile = [
        *offered.get("douse", []),
        *(each for each in offered.get("warn", []) if fighter.may_speak),
        *(each for each in offered.get("rally", []) if each.value.broken and not each.value.steed),
    ]
    if engaged and fresh and not fighter.shield_up and fighter.morale >= _STEADY_MORALE:
        worthwhile += offered.get("rage", []) if threat_range(fighter) else []
    if not engaged:
        worthwhile += [each for each in offered.get("potion", []) if each.value.health < _HURT]
        worthwhile += [
            each for each in offered.get("medicine", []) if each.value.dying or each.value.bleed > 1
        ]
        worthwhile += [each for each in offered.get("mount", []) if fighter.profile.skills.get(Skill.RIDING)]
        worthwhile += [each for each in offered.get("cast", []) if _blesses_well(battle, fighter, each)]
        if fighter.warding and fresh and threats_to(battle, battle.fighters[fighter.warding]):
            worthwhile += offered.get("sustain", [])
    return next(iter(worthwhile), None)


def _blesses_well(battle: Battle, caster: Fighter, option: Option) -> bool:
    if not isinstance(option.value, Blessing) or not caster.actions:
        return False
    spell, ally = option.value.spell, option.value.ally
    return ally.health < _HURT if spell.healing else not caster.warding and bool(threats_to(battle, ally))
