"""MythCraft as a veteran plays it: the most harm for the points, from a flank, and the rest banked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.core.map.distances import distances
from game.core.map.grid import Cell
from game.core.questions import Intent, Option, Question
from game.core.ruleset import Tactics
from game.core.tactics import Appraisal, Measure
from game.rules.common.tactics import (
    FREE_GAIN,
    IDLE,
    after_moving,
    among,
    as_seen,
    on_trust,
    out_of_the_melee,
    places_to_strike,
)
from game.rules.mythcraft.content import Ability, Condition, Weapon
from game.rules.mythcraft.play.abilities import HINDER, RAGE, SET_TRAP, SUMMON, VANISH
from game.rules.mythcraft.play.action_points import (
    allowance,
    bank_limit,
    banked,
    price_of,
)
from game.rules.mythcraft.play.attack import ATTACK, attack_price
from game.rules.mythcraft.play.attack_roll import aim
from game.rules.mythcraft.play.conditions import RINSE, STAND, STAND_APC
from game.rules.mythcraft.play.damage import STABILISE
from game.rules.mythcraft.play.defense import DEFEND
from game.rules.mythcraft.play.movement import MOVE, MOVE_APC, SLIP_TO, speed
from game.rules.mythcraft.play.reach import reaches, wields
from game.rules.mythcraft.play.unseen import SEARCH, clues
from game.rules.mythcraft.state import Battle, Fighter
from game.rules.mythcraft.tactics.last_points import BANKED, SPEND_ON_DEFENCE, LastPoints, can_spare
from game.rules.mythcraft.tactics.rescue import rescues
from game.rules.mythcraft.tactics.suggestions import suggest
from game.rules.mythcraft.tactics.threats import Threats, might, share

_GIFT = 0.6
_LOOKING_ROUND = 0.05
"""A search for one foe, while there are others to strike."""
_TRICK = 0.15
"""Sand, a net or a shove, which seldom does as much as a blow."""
_EXPOSURE = 0.5
"""How much the foes' answer counts in choosing where to strike from, since some may fall first."""
_LESSER_CONDITION = 0.02
_A_TURN = 0.35
"""One turn's share of all that a fighter does in a battle."""
_FLOORED = 1.1
"""What a foe's lying Prone does for the blows that follow."""


def measure(battle: Battle, fighter: Fighter) -> Measure:
    weapon = fighter.profile.weapons[0]
    return Measure(
        might=might(fighter),
        toughness=fighter.most_hp,
        fitness=fighter.hp / fighter.most_hp,
        reach=weapon.reach,
        lunge=speed(battle, fighter) + weapon.reach,
        range=weapon.range,
        poise=_poise(battle, fighter),
        striker=not fighter.monster and bool(fighter.profile.sneak or (weapon.range and not weapon.magic)),
    )


def _poise(battle: Battle, fighter: Fighter) -> float:
    """Points in hand are blows to come: those of its own turn, or else those that it will bank."""
    extra = fighter.points - allowance(fighter) if battle.acting == fighter.id else banked(fighter)
    setbacks = sum(map(fighter.has, (Condition.PRONE, Condition.BLINDED, Condition.DAZED)))
    return 0.85**setbacks * (1 + _A_TURN * extra / allowance(fighter))


def appraise(battle: Battle, question: Question) -> Iterable[Appraisal]:
    if SLIP_TO.matches(question):
        return [Appraisal(suggest(battle, question), _GIFT, "Out of reach, yet near enough to strike.")]
    return _actions(battle, battle.fighters[str(question.fighter)], question) if question.turn else ()


def traps(battle: Battle, side: str) -> Iterable[Cell]:
    return [trap.cell for trap in battle.traps if trap.side == side and not trap.found]


def _turn_worth(fighter: Fighter, weapon: Weapon, blow: float, points: int) -> float:
    """What so many points come to, in blows of this worth and in the bank."""
    price = attack_price(fighter, weapon).amount
    blows, spare = divmod(points + fighter.special_points, price)
    return blow * (blows + BANKED * min(spare, bank_limit(fighter)) / price)


def _blows_worth(
    battle: Battle, fighter: Fighter, weapon: Weapon, foe: Fighter, left: int
) -> tuple[float, float]:
    """What the rest of the turn's points would take off the foe, and the chance that each blow lands."""
    chances = aim(battle, fighter, weapon, foe).chances
    return _turn_worth(fighter, weapon, share(chances, foe), left), chances.lands


def _actions(battle: Battle, fighter: Fighter, question: Question) -> Iterator[Appraisal]:
    threats, moves, others = Threats(battle, fighter), list[Option](), list[Option]()
    for option in question.options:
        if option.routes:
            moves.append(option)
        elif HINDER.matches(option) and (option.payload.damage or option.payload.inflicts is Condition.PRONE):
            yield from _special_blow(threats, option)
        else:
            others.append(option)
    for attack in ATTACK.among(others):
        foe = battle.fighters[str(attack.target)]
        gain, lands = _blows_worth(battle, fighter, attack.payload, foe, fighter.points)
        reason = f"{lands:.0%} to hit {foe.name}, who has {foe.hp} hit points left."
        yield Appraisal(attack, gain, reason, foe.id, immediate=True)
    yield from _gifts(battle, fighter, among(question, (o for o in others if not STABILISE.matches(o))))
    yield from rescues(battle, fighter, others, moves)
    yield from LastPoints(threats, others, moves).appraisals()
    yield from _manoeuvres(threats, moves)
    yield from _closing_in(threats, moves)


def _gifts(battle: Battle, fighter: Fighter, question: Question) -> Iterator[Appraisal]:
    suggestion = suggest(battle, question)
    if SET_TRAP.matches(suggestion):
        if can_spare(fighter, suggestion):
            yield Appraisal(suggestion, _GIFT, suggestion.hint)
    elif SEARCH.matches(suggestion) and not clues(battle, fighter):
        yield Appraisal(suggestion, IDLE, "No foe is in sight, and these points cannot be banked.")
    elif SEARCH.matches(suggestion) and battle.targets(fighter):
        yield Appraisal(suggestion, _LOOKING_ROUND, suggestion.hint)
    elif any(action.matches(suggestion) for action in (SEARCH, VANISH, RAGE, SUMMON)):
        yield Appraisal(suggestion, _GIFT, suggestion.hint)
    elif DEFEND.matches(suggestion):
        yield Appraisal(suggestion, IDLE, SPEND_ON_DEFENCE)
    elif STAND.matches(suggestion) or RINSE.matches(suggestion):
        yield from on_trust(suggestion, FREE_GAIN)
    elif suggestion.intent is Intent.HINDER:
        yield from on_trust(suggestion, _TRICK)
    else:
        yield from on_trust(suggestion, _GIFT)


def _special_blow(threats: Threats, option: Option[Ability]) -> Iterator[Appraisal]:
    """One that wounds or floors is weighed like an attack: with the blows that the points left over buy."""
    battle, fighter, ability = threats.battle, threats.fighter, option.payload
    foe = battle.fighters[str(option.target)]
    chances, weapon = aim(battle, fighter, ability, foe).chances, fighter.weapon
    blow = share(aim(battle, fighter, weapon, foe).chances, foe)
    rest = _turn_worth(fighter, weapon, blow, fighter.points - option.price.amount)
    condition = _LESSER_CONDITION
    if ability.inflicts is Condition.PRONE:
        standing_up = price_of(foe, STAND_APC).amount / attack_price(foe, foe.weapon).amount
        lost = standing_up * threats.blow(foe, foe.weapon, fighter) / threats.stake(foe)
        condition = lost * max(0.0, 1 - rest) + rest * (_FLOORED - 1)
    worth = share(chances, foe) + chances.lands * condition + rest
    if worth > _turn_worth(fighter, weapon, blow, fighter.points) or ability.damage:
        reason = f"{chances.lands:.0%} to hit {foe.name} with {ability.name.lower()}."
        yield Appraisal(option, worth, reason, foe.id)


def _manoeuvres(threats: Threats, moves: list[Option]) -> Iterator[Appraisal]:
    """Moves to a better place to strike from: a flank, high ground, or for an archer out of the melee."""
    battle, fighter = threats.battle, threats.fighter
    weapon, left = fighter.profile.weapons[0], fighter.points - price_of(fighter, MOVE_APC).amount
    if left + fighter.special_points < attack_price(fighter, weapon).amount:
        return
    if weapon.range:
        moves = out_of_the_melee(battle, fighter, threats.foes, moves)
    places = list(places_to_strike(battle, fighter, moves, weapon.range or weapon.reach))
    if not places:
        return
    exposure = {move.cell: _EXPOSURE * threats.from_foes(move.cell) for move, _ in places if move.cell}
    least, marked = min(exposure.values()), threats.from_the_ground(fighter.cell)
    seen = as_seen(battle, fighter)
    mover = seen.fighters[fighter.id]
    for move, near in places:
        assert move.cell
        seen.place(mover, move.cell)
        peril = exposure[move.cell] - least + threats.from_the_ground(move.cell) - marked
        for foe in (seen.fighters[name] for name in near):
            if wields(mover, weapon) and reaches(seen, mover, weapon, seen.cells(foe)):
                gain, lands = _blows_worth(seen, mover, weapon, foe, left)
                gain = after_moving(gain, provokes=bool(move.provokes)) - peril / threats.stake(foe)
                yield Appraisal(move, gain, f"From there it is {lands:.0%} to hit {foe.name}.", foe.id)


def _closing_in(threats: Threats, moves: list[Option]) -> Iterator[Appraisal]:
    """The first of two moves that leave points for a blow, by what that gains over banking them."""
    battle, fighter, weapon = threats.battle, threats.fighter, threats.fighter.weapon
    price = attack_price(fighter, weapon).amount
    left = fighter.points - 2 * price_of(fighter, MOVE_APC).amount
    if weapon.range or left < price:
        return
    stride = speed(battle, fighter)
    walks = [move for move in MOVE.among(moves) if not move.risky]
    for foe in threats.foes:
        if stride < battle.gap(fighter, foe) - weapon.reach <= 2 * stride:
            walk = distances(battle.board, battle.cells(foe))
            steps = {cost: move for move in reversed(walks) if move.cell and (cost := walk.cost(move.cell))}
            if steps and min(steps) <= stride + weapon.reach:
                blow = share(aim(battle, fighter, weapon, foe).chances, foe)
                gain = after_moving(_turn_worth(fighter, weapon, blow, left), provokes=False)
                gain -= BANKED * banked(fighter) * blow / price
                yield Appraisal(steps[min(steps)], gain, f"Two moves leave a blow for {foe.name}.", foe.id)


TACTICS = Tactics(suggest=suggest, measure=measure, appraise=appraise, traps=traps)
