"""The attack sequence from declaration to injury, with criticals, stumbles and attacks in reaction."""

from __future__ import annotations

from game.core.dice import D20
from game.core.events import Kind, Result, Rolled
from game.core.questions import Flow, Intent, Option, Role, ask, worded
from game.rules.beldora.content import Damage, Part, WeaponKind
from game.rules.beldora.play import effort
from game.rules.beldora.play.chances import Opening, Plan, best, opening, to_hit
from game.rules.beldora.play.checks import Edge, Tally, Throw, throw
from game.rules.beldora.play.damage import injure, roll_location, wear_weapon
from game.rules.beldora.play.defense import defend, keep_moving, least_worth_trying
from game.rules.beldora.play.effort import Effort
from game.rules.beldora.play.modifiers import CRITICAL, Attack, Manner, hits, is_critical
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.movement import face
from game.rules.common.wording import signed

_DEEDS = {
    WeaponKind.MELEE: (Kind.STRIKE, "strikes"),
    WeaponKind.NATURAL: (Kind.STRIKE, "strikes"),
    WeaponKind.MISSILE: (Kind.SHOOT, "shoots"),
    WeaponKind.SPELL: (Kind.CAST, "casts"),
}


def make_attack(battle: Battle, chance: Opening) -> Flow[None]:
    plan = yield from declare_attack(battle, chance)
    yield from resolve_attack(plan)


def declare_attack(battle: Battle, chance: Opening) -> Flow[Plan]:
    """Name the part, unless the attack is reckless, and then the weapon and its damage type."""
    decider, plans = battle.rider_or_self(chance.attacker), chance.plans(battle)
    if chance.manner is not Manner.RECKLESS:
        by_part = [best(plan for plan in plans if plan.part is part) for part in chance.target.parts]
        part = (
            yield from _pick("part", decider, "Aim at which part?", list(map(_part_option, by_part)))
        ).part
        plans = [plan for plan in plans if plan.part is part]
    return (yield from _pick("damage-type", decider, "Attack how?", list(map(_damage_option, plans))))


def _pick(kind: str, decider: Fighter, prompt: str, options: list[Option]) -> Flow[Plan]:
    advice = max(options, key=lambda option: option.value.worth)
    plan: Plan = (yield from ask(kind, decider, prompt, options, Role.DETAIL, context=advice)).value
    return plan


def _part_option(plan: Plan) -> Option:
    part, target = plan.part, plan.attack.target
    assert part
    armor = f"{target.armor[part.id]} armour" if target.armor[part.id] else "bare"
    hint = (
        f"AC {plan.attack.armor_class(part).total}, {armor}, {target.wounds[part.id]} of {part.limit} wounds."
    )
    return _plan_option(f"part:{part.id}", part.name.capitalize(), hint, plan)


def _damage_option(plan: Plan) -> Option:
    attack, hurt = plan.attack, plan.hurt
    armaments, weapon = attack.attacker.armaments, attack.weapon
    slot = f"-{armaments.index(attack.armament)}" if attack.armament in armaments else ""
    label = f"{weapon.name}: {plan.damage} {signed(weapon.damage[plan.damage])}"
    hint = f"On average {hurt.wounds:.1f} wounds and {hurt.wear:.1f} points off the armour."
    return _plan_option(f"{plan.damage}:{weapon.id}{slot}", label, hint, plan)


def _plan_option(option_id: str, label: str, hint: str, plan: Plan) -> Option:
    shown = plan.attack.battle.rider_or_self(plan.attack.target)
    return Option(option_id, label, Intent.ATTACK, shown.id, hint=hint, value=plan)


def resolve_attack(plan: Plan) -> Flow[None]:
    attack = plan.attack
    battle, attacker, target = attack.battle, attack.attacker, attack.target
    part = plan.part or (yield from roll_location(battle, target, attacker))
    ac = attack.armor_class(part).total
    blow = yield from throw(D20, attack.bonus, attack.edge, f"Attack on {target.name}", attacker)
    _commit(attack)
    _report(plan, part, blow)
    if blow.natural == 1:
        yield from _stumble(attack)
    elif hits(blow.natural, blow.total, ac):
        stopped, paid = yield from defend(attack, plan.damage, blow)
        if not stopped:
            critical = is_critical(blow.natural, blow.total, ac)
            edge = attack.edge.plus(CRITICAL) if critical else attack.edge
            rolls = attack.injury_rolls(plan.damage, critical=critical)
            yield from injure(battle, target, part, rolls, edge, attacker)
        if paid:
            yield from keep_moving(battle, target)
            yield from effort.bear(battle, target, paid)


def _commit(attack: Attack) -> None:
    """What making an attack changes, hit or miss."""
    battle, attacker = attack.battle, attack.attacker
    if attack.armament in attacker.armaments and (attack.weapon.made or not attacker.wielded.weapon.made):
        attacker.in_hand = attacker.armaments.index(attack.armament)
    if attack.weapon.kind is WeaponKind.MISSILE:
        attack.armament.ammunition -= 1
    attacker.reckless |= attack.reckless
    attack.target.off_guard = False
    face(battle, battle.rider_or_self(attacker), attack.target)
    battle.reveal(battle.rider_or_self(attacker), "They attack")


def _report(plan: Plan, part: Part, blow: Throw) -> None:
    attack = plan.attack
    ac = attack.armor_class(part)
    if blow.natural == 1:
        result, outcome, callout = Result.FUMBLE, "stumbles", "Stumble"
    elif not hits(blow.natural, blow.total, ac.total):
        result, outcome, callout = Result.FAILURE, "misses", "Miss"
    elif is_critical(blow.natural, blow.total, ac.total):
        result, outcome, callout = Result.CRITICAL, "scores a critical", "Critical"
    else:
        result, outcome, callout = Result.SUCCESS, "hits", ""
    odds = to_hit(attack.bonus.total, ac.total, attack.edge.net)
    kind, deed = _DEEDS[attack.weapon.kind]
    deed = {Manner.RECKLESS: f"{deed} recklessly", Manner.COUNTER: f"{deed} back"}.get(attack.manner, deed)
    attack.battle.tell(
        kind,
        f"{attack.attacker.name} {deed} at {attack.target.name}’s {part.name} and {outcome}",
        f"{attack.weapon.name}, {plan.damage}: {blow} against {ac}",
        attack.attacker,
        attack.target,
        roll=Rolled(blow.natural, 20, result, odds.plain + odds.critical),
        part=part.id,
        callout=callout,
    )


def _stumble(attack: Attack) -> Flow[None]:
    battle, attacker, target = attack.battle, attack.attacker, attack.target
    if attack.weapon.made:
        yield from wear_weapon(battle, attacker, attack.armament, "A natural 1")
    elif attack.weapon.kind is WeaponKind.SPELL:
        yield from backlash(battle, attacker)
    else:
        limb = attacker.profile.body.part(attack.weapon.part)
        yield from injure(battle, attacker, limb, [(Damage.CRUSH, Tally())], Edge(("stumble", -1)))
    if (
        attack.manner is not Manner.COUNTER
        and attacker.fighting
        and effort.alert(target)
        and not target.broken
    ):
        chance = opening(battle, target, attacker, target.usable, Manner.COUNTER)
        if chance:
            prompt = f"{attacker.name} stumbles. Counterattack?"
            yield from offer_attack(battle, chance, "counterattack", prompt, None)


def backlash(battle: Battle, caster: Fighter) -> Flow[None]:
    battle.announce(caster, "loses hold of the spell", "Backlash", "A natural 1")
    hand = caster.good_arms[0] if caster.good_arms else caster.parts[-1]
    yield from injure(battle, caster, hand, [(Damage.FIRE, Tally())])


def opportunity_attack(battle: Battle, reactor: Fighter, target: Fighter, why: str) -> Flow[None]:
    """House rule: a Reaction buys one attack, with the weapon in hand, on a foe who lays itself open."""
    paid = effort.for_reaction(reactor)
    if paid and target.fighting and (chance := opening(battle, reactor, target, [reactor.wielded])):
        yield from offer_attack(battle, chance, "opportunity-attack", f"{target.name} {why}. Attack?", paid)


def reaction_option(battle: Battle, chance: Opening, verb: str, paid: Effort | None) -> Option:
    hint = "One targeted attack." if paid else "A free attack, which allows no defence."
    return Option(
        verb,
        verb.replace("-", " ").capitalize(),
        Intent.ATTACK,
        battle.rider_or_self(chance.target).id,
        price=worded(paid.value if paid else "Free"),
        hint=effort.priced(hint, chance.attacker, paid) if paid else hint,
        value=chance,
    )


def offer_attack(battle: Battle, chance: Opening, kind: str, prompt: str, paid: Effort | None) -> Flow[None]:
    strike = reaction_option(battle, chance, kind, paid)
    decline = Option("decline", "Let it pass", Intent.PASS, hint="Spend nothing and stay as you are.")
    advice = decline if paid is Effort.EXERT and least_worth_trying(chance.attacker) > 1 else strike
    decider = battle.rider_or_self(chance.attacker)
    if (yield from ask(kind, decider, prompt, [strike, decline], Role.REACTION, context=advice)).value:
        yield from attack_in_reaction(battle, chance, strike.label, paid)


def attack_in_reaction(battle: Battle, chance: Opening, callout: str, paid: Effort | None) -> Flow[None]:
    reactor = chance.attacker
    battle.announce(reactor, f"reacts: {callout.lower()}", callout, paid or "Free")
    deed = make_attack(battle, chance)
    yield from effort.paying(battle, reactor, [paid], deed) if paid else deed
    yield from keep_moving(battle, reactor)
