"""The reactions to a hit: parry, block and dodge; and the step that a fighter in motion owes."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.core.dice import D12, D20
from game.core.events import Kind, Rolled
from game.core.needs import Target
from game.core.questions import Decision, Flow, Intent, Option, Role
from game.rules.beldora.content import Damage, Skill, WeaponKind
from game.rules.beldora.play import effort
from game.rules.beldora.play.checks import Advantage, Throw, chance_of, throw
from game.rules.beldora.play.damage import knock_down, on_the_table, table_for, wear_weapon
from game.rules.beldora.play.effort import Effort
from game.rules.beldora.play.modifiers import Attack, Manner, hindrances
from game.rules.beldora.play.reach import hazard_at
from game.rules.beldora.state import Battle, Fighter, Gait
from game.rules.common.modifiers import Modifiers
from game.rules.common.movement import cell_options, free_steps, walk
from game.rules.common.wording import counted


class DefenseKind(StrEnum):
    PARRY = "parry"
    BLOCK = "block"
    DODGE = "dodge"


_HINTS = {
    DefenseKind.PARRY: "A natural 20 on either side notches the other weapon.",
    DefenseKind.BLOCK: "The shield takes the wear.",
    DefenseKind.DODGE: "Then step a tile.",
}
_PAST = {DefenseKind.PARRY: "Parried", DefenseKind.BLOCK: "Blocked", DefenseKind.DODGE: "Dodged"}


@dataclass(frozen=True, slots=True)
class Defense:
    kind: DefenseKind
    bonus: Modifiers
    advantage: Advantage


def defenses_against(attack: Attack) -> list[Defense]:
    """The defences open to the target."""
    target = attack.target
    if attack.manner is Manner.COUNTER or not effort.for_reaction(target):
        return []
    advantage = Advantage(*hindrances(target), ("was reckless", -target.reckless))
    held, shield, arms = target.wielded.weapon, target.profile.shield, target.good_arms
    found = []
    if shield and target.shield_up and not target.rage:
        bonus = Modifiers(attack.target_defense, (shield.name.lower(), shield.block))
        hurt = ("hurt arm", -target.hampered(arms[1:]))
        found.append(Defense(DefenseKind.BLOCK, bonus, advantage.plus(hurt)))
    if held.kind is WeaponKind.MELEE and not attack.weapon.ranged and not target.rage:
        hurt = ("hurt arm", -target.hampered(arms[: held.hands]))
        found.append(Defense(DefenseKind.PARRY, Modifiers(target.skill(Skill.MELEE)), advantage.plus(hurt)))
    if not target.prone:
        found.append(Defense(DefenseKind.DODGE, Modifiers(target.skill(Skill.REFLEX)), advantage))
    return [each for each in found if each.kind == target.defends_by] or found


def face_needed(bonus: int, natural: int, total: int) -> int:
    """A defence must equal the attack. A natural 20 always does, and nothing else stops one."""
    return 20 if natural == 20 else min(20, total - bonus)


class Hit(NamedTuple):
    attack: Attack
    blow: Throw

    def face_to_stop(self, defense: Defense) -> int:
        return face_needed(defense.bonus.total, self.blow.natural, self.blow.total)

    def chance_to_stop(self, defense: Defense) -> float:
        return chance_of(self.face_to_stop(defense), defense.advantage.total)


DEFEND = Decision[Defense | None, Hit]("defend", Role.REACTION)
SIDESTEP = Decision[None]("step", Role.DETAIL)


def _choose_defense(hit: Hit, paid: Effort) -> Flow[Defense | None]:
    attacker, target, price = hit.attack.attacker, hit.attack.target, paid.price
    options: list[Option[Defense | None]] = []
    warning = warning_of_a_fall(hit.attack.battle, target)
    for defense in defenses_against(hit.attack):
        label = f"{defense.kind.capitalize()} ({hit.chance_to_stop(defense):.0%})"
        name, needed = defense.kind.value, max(1, hit.face_to_stop(defense))
        hint = f"Needs {needed} on the d20. {warning or _HINTS[defense.kind]}"
        options.append(Option(name, label, Intent.DEFEND, attacker.id, None, price, hint, payload=defense))
    options.append(Option("take-hit", "Take the hit", Intent.PASS, hint=f"Keep the {paid} for later."))
    prompt = f"{attacker.name} hits {target.name} with {hit.blow.total}. Defend?"
    return (yield from DEFEND.ask(hit.attack.battle.rider_or_self(target), prompt, options, hit)).payload


def defend(attack: Attack, damage: Damage, blow: Throw) -> Flow[tuple[bool, bool]]:
    """Offer the target its defences. Returns whether the hit is stopped, and whether the target reacted."""
    battle, target, hit = attack.battle, attack.target, Hit(attack, blow)
    paid = effort.for_reaction(target)
    if not paid or not (defense := (yield from _choose_defense(hit, paid))):
        return False, False
    effort.spend(battle, target, paid)
    to_stop = Target(lambda natural: natural >= hit.face_to_stop(defense))
    thrown = yield from throw(
        D20, defense.bonus, defense.advantage, defense.kind.capitalize(), target, to_stop
    )
    stopped = to_stop.passes(thrown.natural)
    battle.tell(
        Kind.DODGE if defense.kind is DefenseKind.DODGE else Kind.PARRY,
        f"{target.name}’s {defense.kind} {'stops the blow' if stopped else 'fails'}",
        f"{paid}: {thrown} against {'a natural 20' if blow.natural == 20 else blow.total}",
        target,
        attack.attacker,
        roll=thrown.shown(stopped, hit.chance_to_stop(defense)),
        callout=_PAST[defense.kind] * stopped,
    )
    if defense.kind is DefenseKind.PARRY:
        yield from _clash(attack, blow, thrown)
    elif stopped and defense.kind is DefenseKind.BLOCK:
        yield from _batter_shield(attack, damage)
    elif stopped and battle.turn != target.side and not battle.motion(target):
        yield from sidestep(battle, battle.rider_or_self(target), may_stay=True)
    return stopped, True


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
            thrown = yield from throw(D12, bonus, attack.advantage, "Wear on the shield", attack.attacker)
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


def _owes_a_step(battle: Battle, mover: Fighter) -> bool:
    return mover.fighting and battle.turn != mover.side and battle.motion(mover) is not Gait.STILL


def warning_of_a_fall(battle: Battle, reactor: Fighter) -> str:
    mover = battle.rider_or_self(reactor)
    falls = _owes_a_step(battle, mover) and not mover.flying and not free_steps(battle, mover)
    return "In motion with nowhere to step, you then fall prone." * falls


def keep_moving(battle: Battle, reactor: Fighter) -> Flow[None]:
    """Whoever stayed in motion must move as part of every reaction, and falls if there is no room."""
    mover = battle.rider_or_self(reactor)
    if _owes_a_step(battle, mover):
        stepped = yield from sidestep(battle, mover, may_stay=False)
        if not stepped and not mover.flying:
            knock_down(battle, mover, "In motion, with nowhere to go")


def sidestep(battle: Battle, mover: Fighter, *, may_stay: bool) -> Flow[bool]:
    """One tile, which provokes nothing and does not count as moving."""
    options = cell_options(battle, mover, "step", free_steps(battle, mover))
    for option in options:
        option.hazard = hazard_at(battle, mover, option.cell)
        option.hint = f"Into {option.hazard}." if option.hazard else "Provokes nothing."
    if may_stay:
        options.append(Option("stay", "Stay put", Intent.PASS, hint="Duck the blow where you stand."))
    if not options:
        return False
    cell = (yield from SIDESTEP.ask(mover, "Step where?", options)).cell
    if cell:
        facing, mover.crouched = mover.facing, False
        yield from walk(battle, mover, [cell], flying=mover.flying, sure=True)
        mover.facing = facing
    return bool(cell)
