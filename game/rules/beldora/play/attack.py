"""The attack sequence from declaration to injury, with criticals, stumbles and blows in reaction."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from game.core.dice import D20
from game.core.events import Kind, Result, Rolled
from game.core.needs import Target
from game.core.questions import Decision, Flow, Intent, Option, Role
from game.rules.beldora.content import BodyPart, Damage, WeaponKind
from game.rules.beldora.play import effort
from game.rules.beldora.play.chances import AttackChances, chances_of, to_hit
from game.rules.beldora.play.checks import CRITICAL, Advantage, Throw, hits, is_critical, throw
from game.rules.beldora.play.damage import injure, roll_location, wear_weapon
from game.rules.beldora.play.defense import defend, keep_moving, warning_of_a_fall
from game.rules.beldora.play.effort import NO_COST, Effort
from game.rules.beldora.play.manoeuvres import OpposedRoll, manoeuvres_against
from game.rules.beldora.play.modifiers import Attack, DeclaredAttack, Manner, PossibleAttack, possible_attack
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.modifiers import Modifiers
from game.rules.common.movement import face
from game.rules.common.roll_off import MOST_ROLLS
from game.rules.common.wording import signed

_DEEDS = {
    WeaponKind.MELEE: (Kind.STRIKE, "strikes"),
    WeaponKind.NATURAL: (Kind.STRIKE, "strikes"),
    WeaponKind.MISSILE: (Kind.SHOOT, "shoots"),
    WeaponKind.SPELL: (Kind.CAST, "casts"),
}

Response = PossibleAttack | OpposedRoll
ReactionAttack = Decision[Response | None]
"""A chance to strike or to manoeuvre, which may be declined."""
PART = Decision[PossibleAttack]("part", Role.DETAIL)
DAMAGE_TYPE = Decision[DeclaredAttack]("damage-type", Role.DETAIL)
COUNTERATTACK = ReactionAttack("counterattack", Role.REACTION)
OPPORTUNITY_ATTACK = ReactionAttack("opportunity-attack", Role.REACTION)


def make_attack(battle: Battle, possible: PossibleAttack, stumbles: int = 0) -> Flow[None]:
    yield from resolve_attack((yield from declare_attack(battle, possible)), stumbles)


def declare_attack(battle: Battle, possible: PossibleAttack) -> Flow[DeclaredAttack]:
    """Name the part, unless the attack is reckless, and then the weapon and its damage type."""
    decider = battle.rider_or_self(possible.attacker)
    if possible.manner is not Manner.RECKLESS:
        parts = list(_part_options(battle, possible))
        possible = (yield from PART.ask(decider, "Aim at which part?", parts)).payload
    options = [_damage_option(battle, each) for each in chances_of(possible.ways(battle))]
    return (yield from DAMAGE_TYPE.ask(decider, "Attack how?", options)).payload


def describe_part(fighter: Fighter, part: BodyPart) -> str:
    armor = f"{fighter.armor[part.id]} armour" if fighter.armor[part.id] else "bare"
    return f"{armor}, {fighter.wounds[part.id]} of {part.limit} wounds"


def _part_options(battle: Battle, possible: PossibleAttack) -> Iterator[Option[PossibleAttack]]:
    target, shown = possible.target, battle.rider_or_self(possible.target).id
    attack = Attack(battle, possible.attacker, target, possible.armaments[0], possible.manner)
    for part in target.parts:
        hint = f"Armour class {attack.armor_class(part).total}, {describe_part(target, part)}."
        label, aimed = part.name.capitalize(), replace(possible, part=part)
        yield Option(f"part:{part.id}", label, Intent.ATTACK, shown, hint=hint, payload=aimed)


def _damage_option(battle: Battle, chances: AttackChances) -> Option[DeclaredAttack]:
    (attack, damage, _), hurt = chances.declared, chances.hurt
    armaments, weapon, shown = attack.attacker.armaments, attack.weapon, battle.rider_or_self(attack.target)
    slot = f"-{armaments.index(attack.armament)}" if attack.armament in armaments else ""
    name, label = f"{damage}:{weapon.id}{slot}", f"{weapon.name}: {damage} {signed(weapon.damage[damage])}"
    hint = f"On average {hurt.wounds:.1f} wounds and {hurt.wear:.1f} points off the armour."
    return Option(name, label, Intent.ATTACK, shown.id, hint=hint, payload=chances.declared)


def resolve_attack(declared: DeclaredAttack, stumbles: int = 0) -> Flow[None]:
    """`stumbles` counts those that have led to it, each answered by a counterattack."""
    attack = declared.attack
    battle, attacker, target = attack.battle, attack.attacker, attack.target
    part = declared.part or (yield from roll_location(battle, target, attacker))
    ac = attack.armor_class(part).total
    to_hit = Target(
        lambda natural: hits(natural, natural + attack.bonus.total, ac),
        lambda natural: is_critical(natural, natural + attack.bonus.total, ac),
        tells_of_foe=True,
    )
    blow = yield from throw(D20, attack.bonus, attack.advantage, f"Attack on {target.name}", attacker, to_hit)
    _commit(attack)
    _report(declared, part, blow)
    if blow.natural == 1:
        yield from _stumble(attack, stumbles + 1)
    elif hits(blow.natural, blow.total, ac):
        stopped, reacted = yield from defend(attack, declared.damage, blow)
        if not stopped:
            critical = is_critical(blow.natural, blow.total, ac)
            advantage = attack.advantage.plus(CRITICAL) if critical else attack.advantage
            rolls = attack.injury_rolls(declared.damage, critical=critical)
            yield from injure(battle, target, part, rolls, advantage, attacker)
        if reacted:
            yield from keep_moving(battle, target)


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


def _report(declared: DeclaredAttack, part: BodyPart, blow: Throw) -> None:
    attack = declared.attack
    ac = attack.armor_class(part)
    if blow.natural == 1:
        result, outcome, callout = Result.FUMBLE, "stumbles", "Stumble"
    elif not hits(blow.natural, blow.total, ac.total):
        result, outcome, callout = Result.FAILURE, "misses", "Miss"
    elif is_critical(blow.natural, blow.total, ac.total):
        result, outcome, callout = Result.CRITICAL, "scores a critical", "Critical"
    else:
        result, outcome, callout = Result.SUCCESS, "hits", ""
    odds = to_hit(attack.bonus.total, ac.total, attack.advantage.total)
    kind, deed = _DEEDS[attack.weapon.kind]
    deed = {Manner.RECKLESS: f"{deed} recklessly", Manner.COUNTER: f"{deed} back"}.get(attack.manner, deed)
    attack.battle.tell(
        kind,
        f"{attack.attacker.name} {deed} at {attack.target.name}’s {part.name} and {outcome}",
        f"{attack.weapon.name}, {declared.damage}: {blow} against {ac}",
        attack.attacker,
        attack.target,
        roll=Rolled(blow.natural, 20, result, odds.plain + odds.critical),
        part=part.id,
        callout=callout,
    )


def _stumble(attack: Attack, stumbles: int) -> Flow[None]:
    battle, attacker, target = attack.battle, attack.attacker, attack.target
    if attack.weapon.made:
        yield from wear_weapon(battle, attacker, attack.armament, "A natural 1")
    elif attack.weapon.kind is WeaponKind.SPELL:
        yield from backlash(battle, attacker)
    else:
        limb = attacker.profile.body.part(attack.weapon.part)
        yield from injure(battle, attacker, limb, [(Damage.CRUSH, Modifiers())], Advantage(("stumble", -1)))
    if not attacker.fighting or not effort.alert(target) or target.broken or stumbles >= MOST_ROLLS:
        return
    if counter := possible_attack(battle, target, attacker, target.usable, Manner.COUNTER):
        options = [_strike_option(battle, counter, COUNTERATTACK.kind, None)]
        prompt = f"{attacker.name} stumbles. Counterattack?"
        yield from _offer(battle, COUNTERATTACK, target, prompt, options, None, stumbles)


def backlash(battle: Battle, caster: Fighter) -> Flow[None]:
    battle.announce(caster, "loses hold of the spell", "Backlash", "A natural 1")
    hand = caster.good_arms[0] if caster.good_arms else caster.parts[-1]
    yield from injure(battle, caster, hand, [(Damage.FIRE, Modifiers())])


def opportunity_attack(battle: Battle, reactor: Fighter, target: Fighter, why: str) -> Flow[None]:
    """House rule: a Reaction buys one attack or manoeuvre against a foe who lays itself open."""
    paid = effort.for_reaction(reactor)
    if paid and target.fighting:
        options = responses(battle, reactor, target, OPPORTUNITY_ATTACK.kind, paid)
        yield from _offer(battle, OPPORTUNITY_ATTACK, reactor, f"{target.name} {why}. React?", options, paid)


def responses(
    battle: Battle, reactor: Fighter, foe: Fighter, verb: str, paid: Effort
) -> list[Option[Response | None]]:
    """An attack with the weapon in hand, which goes by `verb`, and every manoeuvre that is possible."""
    possible = possible_attack(battle, reactor, foe, [reactor.wielded])
    options = [_strike_option(battle, possible, verb, paid)] if possible else []
    for option in manoeuvres_against(battle, reactor, foe):
        option.price, option.hint = paid.price, warning_of_a_fall(battle, reactor) or option.hint
        options.append(option)
    return options


def _strike_option(
    battle: Battle, possible: PossibleAttack, verb: str, paid: Effort | None
) -> Option[Response | None]:
    price = paid.price if paid else NO_COST
    hint = "One targeted attack." if paid else "A free attack, which allows no defence."
    hint = warning_of_a_fall(battle, possible.attacker) or hint
    label, shown = "Attack" if paid else "Counterattack", battle.rider_or_self(possible.target)
    return Option(verb, label, Intent.ATTACK, shown.id, None, price, hint, payload=possible)


def _offer(
    battle: Battle,
    decision: ReactionAttack,
    reactor: Fighter,
    prompt: str,
    options: list[Option[Response | None]],
    paid: Effort | None,
    stumbles: int = 0,
) -> Flow[None]:
    options.append(Option("decline", "Let it pass", Intent.PASS, hint="Spend nothing and stay as you are."))
    chosen = yield from decision.ask(battle.rider_or_self(reactor), prompt, options)
    if chosen.payload:
        yield from respond(battle, reactor, chosen.payload, chosen.verb, paid, stumbles)


def respond(
    battle: Battle, reactor: Fighter, response: Response, verb: str, paid: Effort | None, stumbles: int = 0
) -> Flow[None]:
    name = verb.replace("-", " ")
    battle.announce(reactor, f"reacts: {name}", name.capitalize(), paid or "Free")
    deed = (
        response.play(battle)
        if isinstance(response, OpposedRoll)
        else make_attack(battle, response, stumbles)
    )
    yield from effort.paying(battle, reactor, [paid], deed) if paid else deed
    yield from keep_moving(battle, reactor)
