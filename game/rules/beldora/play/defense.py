"""The reactions to a hit: parry, block and dodge; and the step that a fighter in motion owes."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from game.core.dice import D12, D20
from game.core.events import Kind, Rolled
from game.core.map.grid import Cell
from game.core.questions import Flow, Intent, Option, Role, ask, worded
from game.rules.beldora.content import Damage, Skill, WeaponKind
from game.rules.beldora.play import effort
from game.rules.beldora.play.checks import Edge, Tally, Throw, chance_of, throw
from game.rules.beldora.play.damage import knock_down, on_the_table, table_for, wear_weapon
from game.rules.beldora.play.effort import Effort
from game.rules.beldora.play.modifiers import Attack, Manner, hindrances
from game.rules.beldora.state import WEARY_VIGOR, Battle, Fighter, Gait
from game.rules.common.movement import cell_options, free_steps, walk
from game.rules.common.wording import counted

WORTH_AN_EXERT = 0.3


class Defence(StrEnum):
    PARRY = "parry"
    BLOCK = "block"
    DODGE = "dodge"


_HINTS = {
    Defence.PARRY: "A natural 20 on either side notches the other weapon.",
    Defence.BLOCK: "The shield takes the wear.",
    Defence.DODGE: "Then step a tile.",
}
_PAST = {Defence.PARRY: "Parried", Defence.BLOCK: "Blocked", Defence.DODGE: "Dodged"}


@dataclass(frozen=True, slots=True)
class Guard:
    defence: Defence
    bonus: Tally
    edge: Edge


def defenses_against(attack: Attack) -> list[Guard]:
    """The defences open to the target."""
    target = attack.target
    if attack.manner is Manner.COUNTER or not effort.for_reaction(target):
        return []
    edge = Edge(*hindrances(target), ("was reckless", -target.reckless))
    held, shield, arms = target.wielded.weapon, target.profile.shield, target.good_arms
    found = []
    if shield and target.shield_up and not target.rage:
        bonus = Tally(target.skill(Skill.DEFENSE), (shield.name.lower(), shield.block))
        found.append(Guard(Defence.BLOCK, bonus, edge.plus(("hurt arm", -target.hampered(arms[1:])))))
    if held.kind is WeaponKind.MELEE and not attack.weapon.ranged and not target.rage:
        hurt = ("hurt arm", -target.hampered(arms[: held.hands]))
        found.append(Guard(Defence.PARRY, Tally(target.skill(Skill.MELEE)), edge.plus(hurt)))
    if not target.prone:
        found.append(Guard(Defence.DODGE, Tally(target.skill(Skill.REFLEX)), edge))
    return found


def face_needed(bonus: int, natural: int, total: int) -> int:
    """A defence must equal the attack. A natural 20 always does, and nothing else stops one."""
    return 20 if natural == 20 else min(20, total - bonus)


def least_worth_trying(target: Fighter) -> float:
    """The rule of thumb: always defend with a Reaction, but Exert only for a fair chance, and while fresh."""
    if effort.for_reaction(target) is Effort.REACTION:
        return 0.0
    return WORTH_AN_EXERT if target.vigor > WEARY_VIGOR + 1 else 2.0


def defend(attack: Attack, damage: Damage, blow: Throw) -> Flow[tuple[bool, Effort | None]]:
    """Offer the target its defences. Returns whether the hit is stopped, and what the attempt cost."""
    battle, target = attack.battle, attack.target
    paid = effort.for_reaction(target)
    needs = {
        guard: face_needed(guard.bonus.total, blow.natural, blow.total) for guard in defenses_against(attack)
    }
    if not needs or not paid:
        return False, None
    chances = {guard: chance_of(need, guard.edge.net) for guard, need in needs.items()}
    options = [
        Option(
            guard.defence.value,
            f"{guard.defence.capitalize()} ({chance:.0%})",
            Intent.DEFEND,
            attack.attacker.id,
            price=worded(paid.value),
            hint=effort.priced(
                f"Needs {max(1, needs[guard])} on the d20. {_HINTS[guard.defence]}", target, paid
            ),
            value=guard,
        )
        for guard, chance in chances.items()
    ]
    best = max(options, key=lambda option: chances[option.value])
    options.append(Option("take-hit", "Take the hit", Intent.PASS, hint=f"Keep the {paid} for later."))
    advice = best if chances[best.value] >= least_worth_trying(target) else options[-1]
    prompt = f"{attack.attacker.name} hits {target.name} with {blow.total}. Defend?"
    decider = battle.rider_or_self(target)
    guard = (yield from ask("defend", decider, prompt, options, Role.REACTION, context=advice)).value
    if not guard:
        return False, None

    effort.spend(battle, target, paid)
    thrown = yield from throw(D20, guard.bonus, guard.edge, guard.defence.capitalize(), target)
    stopped = thrown.natural >= needs[guard]
    battle.tell(
        Kind.DODGE if guard.defence is Defence.DODGE else Kind.PARRY,
        f"{target.name}’s {guard.defence} {'stops the blow' if stopped else 'fails'}",
        f"{paid}: {thrown} against {'a natural 20' if blow.natural == 20 else blow.total}",
        target,
        attack.attacker,
        roll=thrown.shown(stopped, chances[guard]),
        callout=_PAST[guard.defence] * stopped,
    )
    if guard.defence is Defence.PARRY:
        yield from _clash(attack, blow, thrown)
    elif stopped and guard.defence is Defence.BLOCK:
        yield from _batter_shield(attack, damage)
    elif stopped and battle.turn != target.side and not battle.motion(target):
        yield from sidestep(battle, decider, may_stay=True)
    return stopped, paid


def _clash(attack: Attack, blow: Throw, parry: Throw) -> Flow[None]:
    why = "A natural 20 in a parry"
    if blow.natural == 20:
        yield from wear_weapon(attack.battle, attack.target, attack.target.wielded, why)
    if parry.natural == 20:
        yield from wear_weapon(attack.battle, attack.attacker, attack.armament, why)


def _batter_shield(attack: Attack, damage: Damage) -> Flow[None]:
    battle, bearer = attack.battle, attack.target
    for each, bonus in attack.injury_rolls(damage, critical=False):
        if bearer.shield:
            thrown = yield from throw(D12, bonus, attack.edge, "Wear on the shield", attack.attacker)
            wear = table_for(battle, each).row(on_the_table(thrown.total)).armor
            bearer.shield = max(0, bearer.shield - wear)
            news = f"has {counted(bearer.shield, 'point')} left" if bearer.shield else "splinters"
            battle.tell(
                Kind.EFFECT,
                f"{bearer.name}’s shield {news}",
                f"{each.capitalize()}: {thrown}; it loses {wear}",
                bearer,
                roll=Rolled(thrown.natural, 12),
                callout="" if bearer.shield else "Shield breaks",
            )


def keep_moving(battle: Battle, reactor: Fighter) -> Flow[None]:
    """Whoever stayed in motion must move as part of every reaction, and falls if there is no room."""
    mover = battle.rider_or_self(reactor)
    if mover.fighting and battle.turn != mover.side and battle.motion(mover) is not Gait.STILL:
        stepped = yield from sidestep(battle, mover, may_stay=False)
        if not stepped and not mover.flying:
            knock_down(battle, mover, "In motion, with nowhere to go")


def sidestep(battle: Battle, mover: Fighter, *, may_stay: bool) -> Flow[bool]:
    """One tile, which provokes nothing and does not count as moving."""
    board, foes = battle.board, battle.opponents(mover)
    options = cell_options("step", free_steps(battle, mover))
    for option in options:
        option.hint = "Provokes nothing."
    if may_stay:
        options.append(Option("stay", "Stay put", Intent.PASS, hint="Duck the blow where you stand."))
    if not options:
        return False

    def merit(cell: Cell) -> tuple[bool, int, int]:
        nearest = min((battle.gap(mover, foe, cell) for foe in foes), default=0)
        return not board[cell].hazard, board[cell].elevation, nearest

    advice = max(reversed(options), key=lambda option: merit(option.cell or mover.cell))
    cell = (yield from ask("step", mover, "Step where?", options, Role.DETAIL, context=advice)).cell
    if cell:
        facing, mover.crouched = mover.facing, False
        yield from walk(battle, mover, [cell], flying=mover.flying)
        mover.facing = facing
    return bool(cell)
