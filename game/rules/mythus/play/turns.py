"""The Critical Turn: everyone declares, the dice are rolled, and the count rises to its cut-off."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.content import Content
from game.core.dice import D10, Dice, Formula
from game.core.events import Kind, Rolled
from game.core.questions import Flow, done, roll
from game.core.ruleset import Play
from game.rules.common.movement import suffer_ground
from game.rules.common.rounds import next_round
from game.rules.common.wording import number
from game.rules.mythus.content import Surprise
from game.rules.mythus.play import declaration, timing
from game.rules.mythus.play.actions import ACTIONS
from game.rules.mythus.play.damage import drop_out, suffer
from game.rules.mythus.play.deployment import kits
from game.rules.mythus.play.secrets import guess_declarations
from game.rules.mythus.play.stances import show_stance
from game.rules.mythus.play.surprise import check_surprise, prepare
from game.rules.mythus.state import ACTIONS_PER_TURN, Battle, Fighter, Phase


def step(battle: Battle, chosen: str | None = None) -> Flow[None]:
    asked, battle.acting = battle.acting, None
    match battle.phase:
        case Phase.BETWEEN_TURNS:
            yield from _open_turn(battle)
        case Phase.FREE_ACTIONS:
            yield from _free_action(battle, chosen)
        case Phase.DECLARATION:
            fighter = _undeclared(battle, asked)
            yield from declaration.declare(battle, fighter, chosen) if fighter else _roll_initiative(battle)
        case Phase.COUNT:
            yield from _count(battle, chosen, asked)
    settle(battle)


def _open_turn(battle: Battle) -> Flow[None]:
    yield from next_round(battle)
    if battle.outcome:
        return
    battle.beats, battle.free_turn = [], False
    for fighter in battle.fighters.values():
        fighter.refresh()
    battle.phase = Phase.DECLARATION
    if battle.round == 1:
        battle.phase = Phase.FREE_ACTIONS
        yield from check_surprise(battle)


def _free_action(battle: Battle, chosen: str | None) -> Flow[None]:
    if ambusher := next((p for p in battle.fighters.values() if p.free_action and p.holds_ground), None):
        yield from declaration.take_free_action(battle, ambusher, chosen)
        return
    for fighter in battle.fighters.values():
        if fighter.surprise is Surprise.FREE_ACTION:
            fighter.surprise = None
    battle.phase = Phase.DECLARATION


def _undeclared(battle: Battle, asked: str | None) -> Fighter | None:
    """Whoever was last `asked` finishes first. Then one side declares for all its fighters, and the next."""
    waiting = [p for p in battle.fighters.values() if not p.declared and p.holds_ground]
    sides = [side.id for side in battle.setup.sides]
    return min(waiting, key=lambda fighter: (fighter.id != asked, sides.index(fighter.side)), default=None)


def _roll_initiative(battle: Battle) -> Flow[None]:
    dice: dict[Fighter, int] = {}
    for fighter in timing.yet_to_act(battle):
        dice[fighter] = yield from roll(D10, f"{fighter.name}’s initiative", fighter)
        fighter.count = dice[fighter] + timing.bim(battle, fighter).total
    battle.phase = Phase.COUNT
    for fighter in battle.fighters.values():
        # A mount that loses its rider has no place on the count until the next turn.
        fighter.declared |= bool(fighter.carrying)
        show_stance(battle, fighter)
    for fighter in timing.queue(battle):
        assert fighter.next_act
        news, penalty = (
            f"{fighter.name} will act at count {number(timing.due(fighter))}",
            fighter.next_act.penalty,
        )
        detail = ", ".join(
            (f"1d10 {dice[fighter]}", *timing.bim(battle, fighter).listed(), f"first act +{penalty}")
        )
        battle.tell(Kind.NOTE, news, detail, fighter, roll=Rolled(dice[fighter], 10))


def _count(battle: Battle, chosen: str | None, asked: str | None) -> Flow[None]:
    undeclared, queue = _undeclared(battle, asked), timing.queue(battle)
    if timing.time_is_up(battle) or not (undeclared or queue):
        return _close_turn(battle)
    if undeclared:
        return declaration.declare(battle, undeclared, chosen)
    return declaration.carry_out(battle, queue[0])


def _close_turn(battle: Battle) -> Flow[None]:
    if battle.beats and not battle.free_turn:
        lost = [fighter.name for fighter in timing.queue(battle) if not fighter.hidden]
        detail = "The slowest has acted" + (f" · too late: {', '.join(lost)}" if lost else "")
        battle.tell(Kind.NOTE, f"Time is up at count {number(battle.beats[-1].count)} (Cut-off)", detail)
    for fighter in list(battle.fighters.values()):
        fighter.next_act = fighter.surprise = None
        if fighter.holds_ground:
            yield from suffer_ground(battle, fighter)
    battle.phase = Phase.BETWEEN_TURNS


def admit(battle: Battle, fighter: Fighter) -> Flow[None]:
    """Whoever arrives once the count has begun can parry, and declares in the next turn."""
    fighter.refresh()
    fighter.declared = battle.phase is Phase.COUNT
    return done()


def settle(battle: Battle) -> None:
    for fighter in battle.fighters.values():
        drop_out(battle, fighter)


def _equip(fighter: Fighter, content: Content) -> None:
    fighter.held, fighter.heka = fighter.profile.weapons, fighter.profile.heka


def _object_damage(fighter: Fighter) -> Formula:
    """One die with a third of the weapon's greatest damage for its sides: a long sword's 4d6 is 1d8."""
    heaviest = max((weapon.damage.maximum for weapon in fighter.held if weapon.melee), default=0)
    return Formula((Dice(1, max(2, heaviest // 3)),))


def _faults(battle: Battle) -> Iterator[str]:
    for fighter in battle.fighters.values():
        if not 0 <= fighter.actions <= ACTIONS_PER_TURN or fighter.strikes > ACTIONS_PER_TURN:
            yield f"{fighter.id} has {fighter.actions} actions left after {fighter.strikes} blows"
        if fighter.heka < 0:
            yield f"{fighter.id} has overspent its Heka"
        if fighter.fighting and fighter.damage >= fighter.profile.critical_level:
            yield f"{fighter.id} fights on past its Critical Level"
    counts = [past.count for past in battle.beats]
    if counts != sorted(counts) or (counts and any(timing.due(p) < counts[-1] for p in timing.queue(battle))):
        yield f"the count does not rise: {counts}"


def suppose_turn(battle: Battle, fighter: Fighter) -> None:
    battle.phase, battle.beats = Phase.DECLARATION, []
    for each in battle.fighters.values():
        each.refresh()
        each.declared = each is not fighter


PLAY = Play(
    verbs=ACTIONS.verbs,
    why_not=declaration.why_not,
    step=step,
    suppose_turn=suppose_turn,
    admit=admit,
    harm=suffer,
    object_damage=_object_damage,
    equip=_equip,
    kits=kits,
    prepare=prepare,
    settle=settle,
    guess_secrets=guess_declarations,
    faults=_faults,
)
