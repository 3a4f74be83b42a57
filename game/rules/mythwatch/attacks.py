"""The Attack action, and the free attacks that the Sentinel and Cleave talents give."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.questions import Flow, Intent, Option, Role, ask
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import face
from game.rules.mythwatch.content import Characteristic, Talent, Weapon
from game.rules.mythwatch.pools import Check, Tally, Term, hit_odds, pool, roll_pool
from game.rules.mythwatch.reach import cover_from, flanks, melee_weapons, reaches, threatens, touches
from game.rules.mythwatch.resolve import lose_resolve
from game.rules.mythwatch.state import FREE, NO_POINTS, ONE_POINT, Combatant, Fight

UNARMOURED_DEFENCE = 2
STRONG_HIT_MARGIN = 2
HEAVY_ATTACKS = 2


@dataclass(frozen=True, slots=True)
class Attack:
    attacker: Combatant
    target: Combatant
    weapon: Weapon
    check: Check
    protection: int

    def damage(self, hits: int) -> Tally | None:
        """What that many hits deal; None is a miss."""
        margin = hits - self.check.threshold.total
        if margin < 0:
            return None
        return Tally.of(
            (self.weapon.name, self.weapon.damage),
            ("strong hit", int(margin >= STRONG_HIT_MARGIN)),
            ("Protection", -self.protection),
        )

    @property
    def losses(self) -> dict[int, float]:
        """The chance of each loss of Resolve; 0 is a miss."""
        losses: dict[int, float] = {}
        for hits, chance in hit_odds(self.check.pool.total).items():
            loss = damage.total if (damage := self.damage(hits)) else 0
            losses[loss] = losses.get(loss, 0.0) + chance
        return losses

    @property
    def expected(self) -> float:
        return sum(loss * chance for loss, chance in self.losses.items())


def plan(
    fight: Fight, attacker: Combatant, target: Combatant, weapon: Weapon, *, free: bool = False
) -> Attack:
    """An attack as it would be rolled now. A free one stands outside the count of a turn's attacks."""
    earlier = 0 if free else fight.attacks_made(attacker)
    repeats = max(0, earlier - attacker.benefits(weapon, Characteristic.QUICK))
    shooting = weapon.range > 0
    crowded = shooting and any(
        foe.able and touches(fight, foe, fight.cells(attacker)) for foe in fight.known_foes(attacker)
    )
    dice = pool(
        attacker,
        weapon.stat,
        ("untrained", -(not attacker.masters(weapon))),
        ("repeated attack", -repeats),
        ("flanking", int(not shooting and flanks(fight, attacker, target))),
        ("higher ground", int(fight.height(attacker) > fight.height(target))),
        ("ambush", int(attacker.hidden)),
        ("enemy adjacent", -crowded),
    )
    threshold = defence(
        target,
        ("shield", int(not free and not earlier and shielded(fight, target))),
        ("cover", int(shooting and bool(cover_from(fight, attacker, fight.cells(target))))),
    )
    stopped = 0 if attacker.benefits(weapon, Characteristic.BLUNT) else protection(target)
    return Attack(attacker, target, weapon, Check(dice, threshold, "Defence"), stopped)


def armoured(fighter: Combatant) -> bool:
    """Without training, armour counts as simple clothing."""
    return fighter.trained or fighter.profile.armour.simple


def defence(fighter: Combatant, *modifiers: Term) -> Tally:
    armour = fighter.profile.armour
    base = (armour.name.lower(), armour.defence) if armoured(fighter) else ("untrained", UNARMOURED_DEFENCE)
    return Tally.of(base, ("Prone", -fighter.prone), *modifiers)


def protection(fighter: Combatant) -> int:
    return fighter.profile.armour.protection if armoured(fighter) else 0


def shielded(fight: Fight, fighter: Combatant) -> bool:
    return (fighter.profile.shield and fighter.trained) or any(
        ally.has(Talent.BULWARK) and ally.profile.shield and ally.able and fight.gap(fighter, ally) == 1
        for ally in fight.friends(fighter)
    )


def ways_to_attack(
    fight: Fight, attacker: Combatant, target: Combatant, weapons: Iterable[Weapon], *, free: bool = False
) -> list[Attack]:
    """One for each of these weapons that reaches the target, the best first."""
    cells = fight.cells(target)
    attacks = [
        plan(fight, attacker, target, w, free=free) for w in weapons if reaches(fight, attacker, w, cells)
    ]
    return sorted(attacks, key=lambda attack: -attack.expected) if len(attacks) > 1 else attacks


def ready_weapons(fight: Fight, fighter: Combatant) -> list[Weapon]:
    """Heavy is no advantage, so it binds the untrained too."""
    tired = fight.attacks_made(fighter) >= HEAVY_ATTACKS
    return [w for w in fighter.profile.weapons if not (tired and w.characteristic is Characteristic.HEAVY)]


def strike(fight: Fight, attack: Attack) -> Flow[None]:
    attacker, target, weapon, check = attack.attacker, attack.target, attack.weapon, attack.check
    fight.reveal(attacker)
    face(fight, attacker, target)
    attacker.in_hand = attacker.profile.weapons.index(weapon)
    throw = yield from roll_pool(attacker, check.pool, f"{attacker.name} attacks {target.name}")
    damage = attack.damage(throw.hits)
    fight.tell(
        Kind.SHOOT if weapon.range else Kind.STRIKE,
        f"{attacker.name} {'hits' if damage else 'misses'} {target.name} with {weapon.name.lower()}",
        f"{throw} · {check}",
        attacker,
        target,
        roll=check.shown(throw),
    )
    if damage:
        yield from lose_resolve(fight, target, damage.total, str(damage))
    elif throw.hits == check.threshold.total - 1 and ("shield", 1) in check.threshold.terms:
        fight.tell(Kind.PARRY, actor=target, target=attacker, callout="Shield")
    else:
        fight.tell(Kind.DODGE, actor=target, target=attacker, callout="Miss")


def _option(option_id: str, label: str, attack: Attack, cost: str) -> Option:
    hint = f"{attack.weapon.name}: {attack.check.brief}, damage {attack.weapon.damage}"
    return Option(option_id, label, Intent.ATTACK, attack.target.id, cost=cost, hint=hint, value=attack)


def _offer(fight: Fight, fighter: Combatant) -> Offer:
    if fighter.broken:
        return "The Broken may not attack."
    if not fight.points(fighter):
        return NO_POINTS
    weapons = ready_weapons(fight, fighter)
    if not weapons:
        return f"A Heavy weapon attacks at most {HEAVY_ATTACKS} times a turn."
    options = [
        _option(f"attack:{foe.id}", f"Attack {foe.name}", ways[0], ONE_POINT)
        for foe in fight.known_foes(fighter)
        if (ways := ways_to_attack(fight, fighter, foe, weapons))
    ]
    return options or "No enemy who is a threat is in reach and in sight."


def _attack(fight: Fight, attacker: Combatant, option: Option) -> Flow[None]:
    target = option.value.target
    weapons = [
        _option(f"weapon:{way.weapon.id}", way.weapon.name, way, ONE_POINT)
        for way in ways_to_attack(fight, attacker, target, ready_weapons(fight, attacker))
    ]
    attack: Attack = (yield from ask("weapon", attacker, "With which weapon?", weapons, Role.DETAIL)).value
    fight.spend_point()
    fight.turn.attacks += 1
    yield from strike(fight, attack)
    if target.broken and not attack.weapon.range:
        yield from _cleave(fight, attacker, attack.weapon)


def _cleave(fight: Fight, attacker: Combatant, weapon: Weapon) -> Flow[None]:
    if not attacker.has(Talent.CLEAVE) or fight.turn.cleaved:
        return
    options = [
        _option(f"cleave:{foe.id}", f"Cleave into {foe.name}", attack, FREE)
        for foe in fight.known_foes(attacker)
        for attack in ways_to_attack(fight, attacker, foe, [weapon], free=True)
    ]
    if options:
        chosen = yield from ask("cleave", attacker, "Cleave into whom?", options)
        fight.turn.cleaved = True
        fight.tell(Kind.EFFECT, f"{attacker.name} cleaves on", "A free attack", attacker, callout="Cleave")
        yield from strike(fight, chosen.value)


def watches(fighter: Combatant) -> bool:
    return fighter.has(Talent.SENTINEL) and fighter.on_watch and fighter.able


def pass_sentinels(fight: Fight, mover: Combatant, to: Cell | None) -> Flow[None]:
    """Each Sentinel whose reach this step would leave may attack first. None is a step off the map."""
    for sentinel in filter(watches, fight.foes(mover)):
        if not mover.threat or mover.hidden or (to and threatens(fight, sentinel, mover, to)):
            continue
        if ways := ways_to_attack(fight, sentinel, mover, melee_weapons(sentinel), free=True):
            options = [
                _option(f"sentinel:{mover.id}", f"Strike {mover.name}", ways[0], FREE),
                Option("pass", "Let them go", Intent.PASS, hint="Keep this round’s free attack for another."),
            ]
            prompt = f"{mover.name} is leaving {sentinel.name}’s reach"
            chosen = yield from ask("sentinel", sentinel, prompt, options, Role.REACTION)
            if chosen.intent is Intent.ATTACK:
                sentinel.on_watch = False
                fight.reveal(sentinel)
                fight.tell(Kind.EFFECT, prompt, "Sentinel: a free attack", sentinel, callout="Sentinel")
                yield from strike(fight, chosen.value)


ATTACK = Action(
    Verb("attack", "Attack", "sword", "Roll hits to meet Defence. Each repeat in a turn loses a die.", True),
    _offer,
    _attack,
)
